package lexcheck

import (
	"maps"
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
	"signloop/internal/skin"
)

// location is one of ASL-LEX's major locations, other than neutral space.
type location struct {
	name   string
	region string            // the site that covers it
	minors map[string]string // its minor location at each site; nil for the hand
}

var (
	head = &location{onHead, "head", map[string]string{
		"headTop": "HeadTop", "forehead": "Forehead", "brow": "Forehead", "temple": "Forehead", "eye": "Eye",
		"nose": "CheekNose", "noseSide": "CheekNose", "cheek": "CheekNose", "upperLip": "UpperLip", "mouth": "Mouth",
		"mouthCorner": "Mouth", "chin": "Chin", "jaw": "Chin", "underChin": "UnderChin", "ear": other,
		"throat": neck, "neck": neck,
	}}
	body = &location{onBody, "torso", map[string]string{
		"throat": neck, "neck": neck, "shoulder": "Shoulder", "collar": "Clavicle", "chest": "TorsoTop", "chestSide": "TorsoTop",
		"stomach": "TorsoBottom", "waist": "Waist", "hip": "Hips",
	}}
	arm = &location{onArm, "arm", map[string]string{
		"upperArm": "UpperArm", "elbow": "ElbowBack", "elbowCrook": "ElbowFront", "forearm": "ForearmBack",
		"forearmInner": "ForearmFront", "forearmEdge": "ForearmUlnar", "wristBack": "WristBack", "wristInner": "WristFront",
	}}
	hand = &location{name: onHand, region: "hand"}
)

// neck belongs to the body in ASL-LEX, and to the head in a rig.
const neck = "Neck"

// atlas is a rig's skin with ASL-LEX's minor locations drawn on it. It is read-only.
type atlas struct {
	rig   *assets.Rig
	model *skin.Model
	minor []string  // for each triangle; empty outside every location
	area  []float64 // likewise
}

func newAtlas(rig *assets.Rig) *atlas {
	count := len(rig.Skin.Triangles)
	a := &atlas{rig, skin.NewModel(rig), make([]string, count), make([]float64, count)}
	for _, place := range []*location{head, body} {
		a.draw(place, assets.Right, a.byAnchors(place, assets.Right, assets.Left))
	}
	for _, side := range assets.Sides {
		a.draw(arm, side, a.byAnchors(arm, side))
		a.draw(hand, side, a.byPartOfHand(side))
	}
	return a
}

// namer gives the minor location of a triangle at rest.
type namer func(center, normal geom.Vec, owner assets.Bone) string

func (a *atlas) draw(place *location, side assets.Side, name namer) {
	s := &a.rig.Skin
	for _, i := range a.rig.Site(place.region, side).Patch {
		t := s.Triangles[i]
		p, q, r := s.Vertices[t[0]].Pos, s.Vertices[t[1]].Pos, s.Vertices[t[2]].Pos
		cross := q.Sub(p).Cross(r.Sub(p))
		a.minor[i], a.area[i] = name(p.Add(q).Add(r).Scale(1.0/3), cross.Unit(), s.Owner[i]), cross.Len()/2
	}
}

// byAnchors names skin after the nearest site.
func (a *atlas) byAnchors(place *location, sides ...assets.Side) namer {
	var (
		anchors []geom.Vec
		minors  []string
	)
	at := func(site string, side assets.Side) geom.Vec { return a.rig.Site(site, side).Anchor.Pos }
	for _, side := range sides {
		for _, site := range slices.Sorted(maps.Keys(place.minors)) {
			anchors, minors = append(anchors, at(site, side)), append(minors, place.minors[site])
		}
		// Two places of ASL-LEX's have no site, or more than one site's worth of skin.
		switch place {
		case body:
			anchors, minors = append(anchors, at("chest", side).Lerp(at("stomach", side), 0.7)), append(minors, "TorsoMid")
		case head:
			anchors, minors = append(anchors, at("underChin", side).Lerp(at("neck", side), 0.4)), append(minors, "UnderChin")
		}
	}
	return func(center, _ geom.Vec, _ assets.Bone) string {
		best := 0
		for i, anchor := range anchors {
			if anchor.Dist(center) < anchors[best].Dist(center) {
				best = i
			}
		}
		return minors[best]
	}
}

// byPartOfHand names skin by its bone and the way that it faces. The thumb is the radial side.
func (a *atlas) byPartOfHand(side assets.Side) namer {
	rig, frame := a.rig, a.rig.Hands[side].Frame
	wrist, across := rig.Rest[side.Bone(assets.Hand)], frame.Rotate(geom.Left)
	palmLength := rig.Rest[side.DigitBone(assets.Middle, 0)].Dist(wrist)
	return func(center, normal geom.Vec, owner assets.Bone) string {
		digit, segment, onDigit := owner.Digit()
		axis := frame.Rotate(geom.Up)
		if onDigit = onDigit && (digit != assets.Thumb || segment > 0); onDigit {
			axis = rig.Hands[side].Tips[digit].Sub(rig.Rest[owner]).Unit()
		}
		front, radial := normal.Dot(across.Cross(axis)), -side.Outward()*normal.Dot(across)
		switch {
		case onDigit && segment == assets.Segments-1 && normal.Dot(axis) > 0.5:
			return "FingerTip"
		case onDigit && digit == assets.Thumb || radial > math.Abs(front):
			return "FingerRadial"
		case -radial > math.Abs(front):
			return "FingerUlnar"
		case onDigit && front > 0:
			return "FingerFront"
		case onDigit:
			return "FingerBack"
		case front < 0:
			return "PalmBack"
		case center.Sub(wrist).Dot(axis) < palmLength/4:
			return "Heel"
		}
		return "Palm"
	}
}
