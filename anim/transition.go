package anim

import (
	"signloop/assets"
	"signloop/geom"
)

// transition is the leg from the end of one sign to the start of the next.
func (b *builder) transition(from, to *stance) *leg {
	const unseen, bounce = 0.01, 0.025 // metres
	l := b.newLeg(from, to)
	for _, side := range assets.Sides {
		// A wrist swings round the shoulder. On the chord, the elbow would fold and unfold on the way.
		shoulder := b.rig.Rest[side.Bone(assets.UpperArm)]
		start, end := from.arms[side].wrist.Sub(shoulder), to.arms[side].wrist.Sub(shoulder)
		middle := start.Lerp(end, 0.5)
		l.arc[side] = middle.Unit().Scale((start.Len()+end.Len())/2 - middle.Len())
	}
	if a, z := &from.arms[b.dominant], &to.arms[b.dominant]; a.shape == z.shape && a.angles == z.angles && a.wrist.Dist(z.wrist) < unseen {
		l.arc[b.dominant] = geom.V(0, 0.5, 1).Unit().Scale(bounce) // or two like signs would read as one
	}
	b.takeSamples(l)
	b.findDetour(l, b.routeMargin)
	b.measure(l, b.transitionTime, transitionLeeway)
	l.seconds = b.transitionTime + 0.15*max(0, l.travel-0.15)
	return l
}
