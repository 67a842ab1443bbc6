package route

import (
	"signloop/anim/internal/body"
	"signloop/anim/internal/fit"
	"signloop/assets"
	"signloop/geom"
)

// transition is the segment from the end of one sign to the start of the next.
func (r *router) transition(from, to *body.KeyPose) *Segment {
	const unseen, bounce = 0.01, 0.025    // metres
	const shortWay, perMetre = 0.15, 0.15 // metres that take no longer than none; seconds for each one more
	l := &Segment{Move: fit.Move{Path: r.NewPath(from, to, r.cfg.On.FingerOrder)}}
	for _, side := range assets.Sides {
		// A wrist swings round the shoulder. On the chord, the elbow would fold and unfold on the way.
		shoulder := r.Rig.Rest[side.Bone(assets.UpperArm)]
		start, end := from.Arms[side].Wrist.Sub(shoulder), to.Arms[side].Wrist.Sub(shoulder)
		middle := start.Lerp(end, 0.5)
		l.Arc[side] = middle.Unit().Scale((start.Len()+end.Len())/2 - middle.Len())
	}
	if a, z := &from.Arms[r.cfg.Dominant], &to.Arms[r.cfg.Dominant]; a.Shape == z.Shape && a.Angles == z.Angles && a.Wrist.Dist(z.Wrist) < unseen {
		l.Arc[r.cfg.Dominant] = geom.V(0, 0.5, 1).Unit().Scale(bounce) // or two like signs would read as one
	}
	r.takeSamples(l)
	r.findDetour(l, r.cfg.RouteMargin)
	r.measure(l, r.cfg.TransitionTime, transitionLeeway)
	l.Seconds = r.cfg.TransitionTime + perMetre*max(0, l.Travel-shortWay)
	return l
}
