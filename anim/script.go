package anim

import (
	"slices"

	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// variant is a sign as one token calls for it.
type variant struct {
	sign            *asl.Sign
	subject, object asl.Person
	doubled         int // how many times running this letter or digit came just before
}

// cue is a written posture in the rig's axes, for one side.
type cue struct {
	asl.Posture
	frame                    geom.Quat
	from, slide, offset, arc geom.Vec
	circle                   [2]geom.Vec // from the centre to the first point, and a quarter turn on
	yaw                      geom.Quat   // turns signing space toward a third person
}

// script is one part of a sign, with a cue for each hand at each step. A resting hand has none.
type script struct {
	*asl.Part
	cues [2][]cue
}

const (
	thirdPersonYaw = 35 * geom.Degree
	doubledSlide   = 0.03 // metres outward for each repeat of a letter
)

func (c *config) scripts(v variant) (all []script) {
	parts := v.sign.Parts
	if v.object == asl.First && v.sign.ToMe != nil {
		parts = v.sign.ToMe
	}
	for i := range parts {
		part := &parts[i]
		s := script{Part: part}
		steps := max(len(part.Hand), len(part.Other))
		for step := range steps {
			s.cues[c.dominant] = append(s.cues[c.dominant], c.cue(postureAt(part.Hand, step), v, c.dominant))
			if other := c.dominant.Other(); part.Symmetry != asl.Asymmetric {
				s.cues[other] = append(s.cues[other], c.cue(reflected(part, step), v, other))
			} else if len(part.Other) > 0 {
				s.cues[other] = append(s.cues[other], c.cue(postureAt(part.Other, step), v, c.dominant))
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

// cue reads a posture with "right" meaning the side given.
func (c *config) cue(p asl.Posture, v variant, right assets.Side) cue {
	person := asl.Unspecified
	switch {
	case p.Place.Site == "partner" && v.object == asl.First, p.Place.Site != "partner" && p.Place.Owner == asl.Space && v.object != asl.First:
		person = v.subject
	case p.Place.Site == "partner", p.Place.Offset != (asl.Direction{}) && v.object != asl.First:
		person = v.object
	}
	q := cue{Posture: p, yaw: geom.Identity}
	if person == asl.Third && v.sign.ToMe != nil {
		q.yaw = geom.AxisAngle(geom.Up, thirdPersonYaw*c.dominant.Outward())
	}
	vec := func(d asl.Direction) geom.Vec { return q.yaw.Rotate(geom.V(d.Right*right.Outward(), d.Up, d.Forward)) }
	q.frame = geom.Frame(vec(p.Knuckles), vec(p.Palm))
	q.from, q.slide, q.arc = vec(p.Place.From), vec(p.Place.Slide), vec(p.Arc)
	q.offset = vec(p.Place.Offset).Add(vec(asl.Direction{Right: doubledSlide * float64(v.doubled)}))
	start := vec(p.Circle.Start)
	q.circle = [2]geom.Vec{start.Scale(p.Circle.Radius), vec(p.Circle.Next).Reject(start).Unit().Scale(p.Circle.Radius)}
	return q
}
