package sites

import (
	"slices"

	"signloop/assets/internal/skel"
	"signloop/assets/internal/surface"
	"signloop/geom"
)

// segment is one bone of a digit at rest.
type segment struct {
	from, to    geom.Vec
	axis        geom.Vec
	pad, radial geom.Vec // at right angles to the axis: toward the pad, and toward the thumb's side of the hand
	skin        surface.Surface
}

// handSurveyor finds the sites of one hand.
type handSurveyor struct {
	rig                 *survey
	side                skel.Side
	wrist               geom.Vec
	along, palm, radial geom.Vec
	whole, body         surface.Surface // body is the hand without its digits, but with the ball of the thumb
	digits              [skel.DigitCount][skel.Segments]segment
}

const (
	// sideCosine lets a side of a hand or digit run a little round its edges.
	sideCosine = 0.15
	// handReach is the longest ray, in metres, from inside a hand to its skin.
	handReach = 0.07
	// endShare is how much of a digit's last segment counts as its end.
	endShare = 0.65
)

func (r *survey) surveyHand(skin surface.Surface, side skel.Side) *handSurveyor {
	frame := r.Hands[side].Frame
	h := &handSurveyor{
		rig: r, side: side, wrist: r.Rest[side.Bone(skel.Hand)],
		along: frame.Rotate(geom.Up), palm: frame.Rotate(geom.Forward), radial: frame.Rotate(geom.Left).Scale(-side.Outward()),
	}
	h.whole = skin.Where(func(f *surface.Facet) bool {
		s, bone, onArm := f.Owner.Arm()
		return onArm && s == side && bone == skel.Hand
	})
	h.body = h.whole.Of(side.Bone(skel.Hand), side.DigitBone(skel.Thumb, 0)).Or(h.whole)
	ring := r.Rest[side.DigitBone(skel.Ring, 0)]
	// A thumb's pad faces across the palm, at a point in front of the ring finger's knuckle.
	faced := ring.AddScaled(h.palm, ring.Dist(h.wrist)/2)
	for d := range skel.DigitCount {
		for i := range skel.Segments {
			bone := side.DigitBone(d, i)
			s := segment{from: r.Rest[bone], to: r.Hands[side].Tips[d]}
			if i < skel.Segments-1 {
				s.to = r.Rest[bone+1]
			}
			s.axis = s.to.Sub(s.from).Unit()
			s.pad = h.radial.Cross(s.axis).Scale(-side.Outward())
			if d == skel.Thumb {
				s.pad = faced.Sub(r.Rest[side.DigitBone(skel.Thumb, 1)])
			}
			own := geom.Frame(s.axis, s.pad)
			s.pad, s.radial = own.Rotate(geom.Forward), own.Rotate(geom.Left).Scale(-side.Outward())
			s.skin = h.whole.Of(bone).Or(surface.Surface{h.whole.Nearest(s.from.Lerp(s.to, 0.5)).On})
			h.digits[d][i] = s
		}
	}
	return h
}

// facing is a side of a segment.
type facing func(*segment) geom.Vec

func padSide(s *segment) geom.Vec    { return s.pad }
func backSide(s *segment) geom.Vec   { return s.pad.Scale(-1) }
func radialSide(s *segment) geom.Vec { return s.radial }
func ulnarSide(s *segment) geom.Vec  { return s.radial.Scale(-1) }

// strip is one side of the segments first to last of some digits.
func (h *handSurveyor) strip(side facing, first, last int, digits ...skel.Digit) (patch surface.Surface) {
	for _, d := range digits {
		for i := first; i <= last; i++ {
			s := &h.digits[d][i]
			patch = append(patch, s.skin.Facing(side(s), sideCosine)...)
		}
	}
	return patch
}

// ends is the far part of the digits' last segments, all round.
func (h *handSurveyor) ends(digits ...skel.Digit) (patch surface.Surface) {
	for _, d := range digits {
		s := &h.digits[d][skel.Segments-1]
		patch = append(patch, s.skin.Within(s.to, endShare*s.from.Dist(s.to))...)
	}
	return patch
}

func (h *handSurveyor) add(name string, at surface.Spot, normal geom.Vec, patches ...surface.Surface) {
	h.rig.setSite(h.rig.newSite(name, at, normal, slices.Concat(patches...)), h.side)
}

// onDigit anchors a site on one side of a segment, a share of the way along it.
func (h *handSurveyor) onDigit(name string, d skel.Digit, i int, share float64, side facing, patches ...surface.Surface) {
	s := &h.digits[d][i]
	skin := s.skin
	if i > 0 {
		skin = slices.Concat(skin, h.digits[d][i-1].skin)
	}
	h.add(name, skin.Probe(s.from.Lerp(s.to, share), side(s), handReach), side(s), patches...)
}

func (h *handSurveyor) onTip(name string, d skel.Digit, digits ...skel.Digit) {
	s := &h.digits[d][skel.Segments-1]
	h.add(name, s.skin.Nearest(s.to), s.axis, h.ends(digits...))
}

// onBody anchors a site on one side of the body of the hand.
func (h *handSurveyor) onBody(name string, from, normal geom.Vec, patches ...surface.Surface) {
	h.add(name, h.whole.Of(h.side.Bone(skel.Hand)).Or(h.body).Probe(from, normal, handReach), normal, patches...)
}

func (r *survey) handSites(skin surface.Surface, side skel.Side) {
	h := r.surveyHand(skin, side)
	fingers, two := []skel.Digit{skel.Index, skel.Middle, skel.Ring, skel.Little}, []skel.Digit{skel.Index, skel.Middle}
	knuckle := func(d skel.Digit) geom.Vec { return h.digits[d][0].from }
	knuckles := knuckle(skel.Index).Lerp(knuckle(skel.Little), 0.5).Lerp(knuckle(skel.Middle), 0.5)
	length := knuckles.Dist(h.wrist)
	back, ulnar := h.palm.Scale(-1), h.radial.Scale(-1)

	// Each number below is a share of the way along a bone or from one joint to another.
	palm := h.body.Facing(h.palm, sideCosine)
	heel := h.wrist.Lerp(knuckles, 0.22)
	h.onBody("palm", h.wrist.Lerp(knuckles, 0.68), h.palm, palm, h.strip(padSide, 0, 2, fingers...))
	h.add("heel", h.body.Probe(heel, h.palm, handReach), h.palm,
		h.body.Facing(h.palm, patchCosine).Where(func(f *surface.Facet) bool { return f.Center.Sub(h.wrist).Dot(h.along) < length/2 }))
	h.onBody("back", h.wrist.Lerp(knuckles, 0.62), back, h.body.Facing(back, sideCosine), h.strip(backSide, 0, 0, fingers...))
	h.onBody("ulnarEdge", h.wrist.Lerp(knuckle(skel.Little), 0.8), ulnar, h.body.Facing(ulnar, sideCosine), h.strip(ulnarSide, 0, 2, skel.Little))
	thumb := slices.Concat(h.digits[skel.Thumb][1].skin, h.digits[skel.Thumb][2].skin)
	indexBase := &h.digits[skel.Index][0]
	h.add("radialEdge", slices.Concat(h.whole.Of(side.Bone(skel.Hand)), indexBase.skin).Probe(indexBase.from, h.radial, handReach/2), h.radial,
		h.body.Facing(h.radial, sideCosine), h.strip(radialSide, 0, 2, skel.Index), thumb)

	gap := h.digits[skel.Thumb][1].axis.Add(indexBase.axis).Add(h.radial.Scale(0.5)).Unit()
	web := slices.Concat(h.body, indexBase.skin).Probe(h.digits[skel.Thumb][1].from.Lerp(indexBase.from, 0.5).Lerp(h.digits[skel.Thumb][0].from, 0.3), gap, handReach/2)
	h.add("web", web, gap, h.whole.Within(web.Pos, broadPatch).Facing(gap, patchCosine))

	h.onDigit("knuckles", skel.Middle, 0, 0.5, backSide, h.strip(backSide, 0, 0, fingers...))
	h.onDigit("fingerBacks", skel.Middle, 1, 0.5, backSide, h.strip(backSide, 1, 2, fingers...))
	h.onDigit("fingerPads", skel.Middle, 2, 0.45, padSide, h.strip(padSide, 1, 2, fingers...), h.ends(fingers...))
	h.onDigit("twoPads", skel.Middle, 2, 0.3, padSide, h.strip(padSide, 1, 2, two...), h.ends(two...))
	h.onDigit("twoBacks", skel.Middle, 1, 0.5, backSide, h.strip(backSide, 0, 2, two...))
	h.onDigit("thumbBack", skel.Thumb, 2, 0.25, backSide, h.strip(backSide, 1, 2, skel.Thumb))
	h.onDigit("indexBack", skel.Index, 1, 0.5, backSide, h.strip(backSide, 0, 2, skel.Index))
	h.onDigit("indexSide", skel.Index, 1, 0.4, radialSide, h.strip(radialSide, 0, 2, skel.Index))
	h.onDigit("middleSide", skel.Middle, 1, 0.4, ulnarSide, h.strip(ulnarSide, 0, 2, skel.Middle))
	middleJoint := &h.digits[skel.Index][1]
	h.onDigit("indexKnuckle", skel.Index, 1, 0, backSide, slices.Concat(indexBase.skin, middleJoint.skin).Within(middleJoint.from, smallPatch))
	for _, d := range []skel.Digit{skel.Thumb, skel.Index, skel.Middle} {
		h.onDigit(d.String()+"Pad", d, 2, 0.5, padSide, h.strip(padSide, 2, 2, d), h.ends(d))
	}
	for d := range skel.DigitCount {
		h.onTip(d.String()+"Tip", d, d)
	}
	h.onTip("fingertips", skel.Middle, fingers...)
	h.onTip("twoTips", skel.Middle, two...)
	r.setRegion("hand", "palm", h.whole, side)
}
