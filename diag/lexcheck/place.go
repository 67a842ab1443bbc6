package lexcheck

import (
	"math"

	"signloop/assets"
	"signloop/assets/geom"
	"signloop/diag/skin"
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

// approach is how near the dominant hand is to a location, and where.
type approach struct {
	*location
	gap float64
	at  geom.Vec
}

// locator measures a stroke's places on the skin.
type locator struct {
	*stroke
	posed *skin.Posed
}

// nearest returns the nearest of some locations, whose location is nil if none is within reach.
func (l *locator) nearest(pose *assets.Pose, within float64, among ...*location) approach {
	l.posed.Set(pose)
	best := approach{gap: within}
	for _, place := range among {
		if gap, at, ok := l.posed.Nearest(l.rig.Site("hand", l.dominant), l.rig.Site(place.region, l.dominant.Other()), best.gap); ok {
			best = approach{place, gap, at}
		}
	}
	return best
}

// contactStride is the number of solver steps between searches for a contact. A hand slows as it touches.
const contactStride = 2

// firstTouch returns the first contact with any of some locations, and the pose in which it is made.
func (l *locator) firstTouch(among ...*location) (approach, *assets.Pose) {
	for i := range l.poses {
		if i%contactStride == 0 || i == len(l.poses)-1 {
			if touch := l.nearest(&l.poses[i], touching, among...); touch.location != nil {
				return touch, &l.poses[i]
			}
		}
	}
	return approach{}, nil
}

// major finds the sign's location: what the hand touches, or else what it starts near. The other
// hand is a location only as a base; two hands that move alike are in neutral space.
func (l *locator) major(symmetry string) (place *location, touched bool) {
	onset := &l.poses[0]
	var base []*location
	if symmetry == asymmetric {
		base = []*location{hand, arm}
	}
	if touch, pose := l.firstTouch(append(base, head, body)...); pose != nil {
		if touch.location == head && l.minor(pose, touch) == neck {
			return body, true
		}
		return touch.location, true
	}
	if near := l.nearest(onset, nearHead, append(base, head)...); near.location != nil {
		if near.location != head || l.minor(onset, near) != neck {
			return near.location, false
		}
	}
	if near := l.nearest(onset, lookout, base...); near.location != nil {
		return near.location, false
	}
	return l.nearest(onset, nearBody, body).location, false
}

// locate fills in the places and the contact, given the hands.
func (s *stroke) locate(posed *skin.Posed, c *Coding) {
	l := locator{s, posed}
	place, touched := l.major(c[Symmetry])
	if !touched && c[Symmetry] == symmetric {
		_, pose := l.firstTouch(hand, arm)
		touched = pose != nil
	}
	c[Contact] = yesNo(touched)
	if place == nil {
		c[Place], c[Start], c[End] = neutral, neutral, neutral
		return
	}
	if place == arm {
		c[Hands], c[Symmetry] = oneHand, "" // an arm is a place, not a second hand
	}
	c[Place], c[Start], c[End] = place.name, l.setting(&s.poses[0], place), l.setting(&s.poses[len(s.poses)-1], place)
}

// setting is the minor location in one pose.
func (l *locator) setting(pose *assets.Pose, place *location) string {
	among := []*location{place}
	if place == body {
		among = append(among, head) // for the neck
	}
	near := l.nearest(pose, atPlace, among...)
	if near.location == nil {
		return place.name + away
	}
	return l.minor(pose, near)
}

func (l *locator) minor(pose *assets.Pose, near approach) string {
	if near.location == hand {
		return l.onBaseHand(pose, near.at)
	}
	sides := assets.Sides[:]
	if near.location == arm {
		sides = []assets.Side{l.dominant.Other()}
	}
	best, least := "", math.Inf(1)
	consider := func(minor string, p geom.Vec) {
		if d := p.Dist(near.at); d < least || d == least && minor < best {
			best, least = minor, d
		}
	}
	anchor := func(site string, side assets.Side) geom.Vec { return l.rig.Place(pose, &l.rig.Site(site, side).Anchor) }
	for site, minor := range near.minors {
		for _, side := range sides {
			consider(minor, anchor(site, side))
		}
	}
	if near.location == body {
		consider("TorsoMid", anchor("chest", assets.Right).Lerp(anchor("stomach", assets.Right), 0.65))
	}
	return best
}

// onBaseHand names the part of the other hand on which a point lies.
func (l *locator) onBaseHand(pose *assets.Pose, p geom.Vec) string {
	side := l.dominant.Other()
	p = l.rig.HandFrame(pose, side).Inverse().Apply(p)
	if side == assets.Left {
		p = p.Mirror()
	}
	var (
		least         = math.Inf(1)
		digit         assets.Digit
		segment       int // −1 in the body of the hand
		axis, outward geom.Vec
		share         float64
	)
	for d := range assets.DigitCount {
		shape := l.digit(pose, side, d)
		for i := -1; i < assets.Segments; i++ {
			from, to := geom.V(shape.joints[0].X/2, 0, 0), shape.joints[i+1]
			if i >= 0 {
				from = shape.joints[i]
			}
			t := geom.ClosestOnSegment(from, to, p)
			if off := p.Sub(from.Lerp(to, t)); off.Len() < least {
				least, digit, segment, axis, outward, share = off.Len(), d, i, to.Sub(from).Unit(), off.Unit(), t
			}
		}
	}
	if digit == assets.Thumb && segment <= 0 {
		segment, axis = -1, geom.Up
	}
	front := outward.Dot(geom.Left.Cross(axis))
	switch {
	case segment == assets.Segments-1 && share == 1 && outward.Dot(axis) > math.Sqrt2/2:
		return "FingerTip"
	case outward.X > math.Abs(front) || digit == assets.Thumb && segment > 0:
		return "FingerRadial"
	case -outward.X > math.Abs(front):
		return "FingerUlnar"
	case segment >= 0 && front > 0:
		return "FingerFront"
	case segment >= 0:
		return "FingerBack"
	case front < 0:
		return "PalmBack"
	case p.Y < l.digit(pose, side, assets.Middle).joints[0].Y/3:
		return "Heel"
	}
	return "Palm"
}
