package fit

import (
	"slices"

	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// Variant is a sign as one token calls for it.
type Variant struct {
	Sign            *asl.Sign
	Subject, Object asl.Person
	Doubled         int // how many times running this letter or digit came just before
}

// posture is a written posture in the rig's axes, for one side.
type posture struct {
	asl.Posture
	Frame                    geom.Quat
	from, slide, offset, arc geom.Vec
	circle                   [2]geom.Vec // from the centre to the first point, and a quarter turn on
	yaw                      geom.Quat   // turns signing space toward a third person
}

// movement is one part of a sign, with a posture for each hand at each step. A resting hand has none.
type movement struct {
	*asl.Part
	postures [2][]posture
}

const (
	thirdPersonYaw = 35 * geom.Degree
	doubledSlide   = 0.03 // metres outward for each repeat of a letter
)

func (f *fitter) movements(v Variant) (all []movement) {
	parts := v.Sign.Parts
	if v.Object == asl.First && v.Sign.ToMe != nil {
		parts = v.Sign.ToMe
	}
	for i := range parts {
		part := &parts[i]
		s := movement{Part: part}
		steps := max(len(part.Hand), len(part.Other))
		for step := range steps {
			s.postures[f.cfg.Dominant] = append(s.postures[f.cfg.Dominant], f.posture(postureAt(part.Hand, step), v, f.cfg.Dominant))
			if other := f.cfg.Dominant.Other(); part.Symmetry != asl.Asymmetric {
				s.postures[other] = append(s.postures[other], f.posture(reflected(part, step), v, other))
			} else if len(part.Other) > 0 {
				s.postures[other] = append(s.postures[other], f.posture(postureAt(part.Other, step), v, f.cfg.Dominant))
			}
		}
		all = append(all, s)
	}
	return all
}

// postureAt holds a list's last posture past its end.
func postureAt(list []asl.Posture, step int) asl.Posture {
	if step < len(list) {
		return list[step]
	}
	return still(list[len(list)-1])
}

// still strips a posture of the way to it.
func still(p asl.Posture) asl.Posture {
	p.Arc, p.Circle, p.Wiggle, p.Hold = asl.Direction{}, asl.Circle{}, false, false
	return p
}

// reflected is the dominant hand's posture that the other hand mirrors at a step.
func reflected(part *asl.Part, step int) asl.Posture {
	p := part.Hand[step]
	if part.Symmetry != asl.Alternate {
		return p
	}
	if slices.ContainsFunc(part.Hand, func(p asl.Posture) bool { return p.Circle.Radius > 0 }) {
		p.Circle.Radius = -p.Circle.Radius
		return p
	}
	cycle := len(part.Hand)
	if cycle > 2 && still(part.Hand[0]) == still(part.Hand[cycle-1]) {
		cycle--
	}
	behind := part.Hand[(step+cycle/2)%cycle]
	behind.Wiggle, behind.Hold = p.Wiggle, p.Hold
	return behind
}

// posture reads a posture with "right" meaning the side given.
func (f *fitter) posture(p asl.Posture, v Variant, right assets.Side) posture {
	person := asl.Unspecified
	switch {
	case p.Place.Site == "partner" && v.Object == asl.First, p.Place.Site != "partner" && p.Place.Owner == asl.Space && v.Object != asl.First:
		person = v.Subject
	case p.Place.Site == "partner", p.Place.Offset != (asl.Direction{}) && v.Object != asl.First:
		person = v.Object
	}
	q := posture{Posture: p, yaw: geom.Identity}
	if person == asl.Third && v.Sign.ToMe != nil {
		q.yaw = geom.AxisAngle(geom.Up, thirdPersonYaw*f.cfg.Dominant.Outward())
	}
	vec := func(d asl.Direction) geom.Vec { return q.yaw.Rotate(geom.V(d.Right*right.Outward(), d.Up, d.Forward)) }
	q.Frame = geom.Frame(vec(p.Knuckles), vec(p.Palm))
	q.from, q.slide, q.arc = vec(p.Place.From), vec(p.Place.Slide), vec(p.Arc)
	q.offset = vec(p.Place.Offset).Add(vec(asl.Direction{Right: doubledSlide * float64(v.Doubled)}))
	start := vec(p.Circle.Start)
	q.circle = [2]geom.Vec{start.Scale(p.Circle.Radius), vec(p.Circle.Next).Reject(start).Unit().Scale(p.Circle.Radius)}
	return q
}
