package body

import (
	"iter"
	"math"
	"slices"
	"sync"

	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// waitingPlaces are where a hand waits between its signs, in metres out from the midline and down from the shoulder:
// before the stomach, and then further out of the way.
var waitingPlaces = [...]struct{ out, down float64 }{{0.145, 0.305}, {0.19, 0.345}, {0.24, 0.385}}

// readiness is how a waiting hand answers to the signing one: it is drawn up after it, and turns its palm in as it rises.
type readiness struct {
	below  float64 // metres over the shoulder, which the signing wrist is under
	raised float64 // metres
	angles ik.Wrist
}

// There are few, so that the hand keeps still through a spelled word or a run of signs in one place.
var readinesses = [...]readiness{
	{-0.1, 0.008, ik.Wrist{Supination: -18 * geom.Degree, Flexion: 6 * geom.Degree, Radial: 10 * geom.Degree}},
	{-0.005, 0.028, ik.Wrist{Supination: -4 * geom.Degree, Flexion: 14 * geom.Degree, Radial: 6 * geom.Degree}},
	{math.Inf(1), 0.055, ik.Wrist{Supination: 14 * geom.Degree, Flexion: 16 * geom.Degree, Radial: 6 * geom.Degree}},
}

var sparePosers = sync.Pool{New: func() any { return new(Poser) }}

// Waiting yields the poses in which a loose hand waits before the body while the other is in a key, the most usual first.
// A place that this body leaves no room for is passed over.
func (m *Model) Waiting(side assets.Side, key *KeyPose) iter.Seq[Arm] {
	const handRoom, elbowRoom, nearest, stride = 0.03, 0.008, 0.19, 0.008 // metres; nearest is ahead of the shoulder
	const lift, strides = 3 * geom.Degree, 30                             // of the elbow in a stride; at most
	return func(yield func(Arm) bool) {
		poser, shoulder := sparePosers.Get().(*Poser).Reset(m), m.Rig.Rest[side.Bone(assets.UpperArm)]
		defer sparePosers.Put(poser)
		_, farthest := m.Arms[side].ExactReach()
		// Pictures end at the hips, so on a short trunk the hand waits higher.
		const overHips, highest = 0.095, 0.235 // metres for a usual hand; below the shoulder
		lowest := max(highest, shoulder.Y-m.Rig.Rest[assets.Hips].Y-overHips*m.Proportions.Hand)
		height := key.Arms[side.Other()].Wrist.Y - shoulder.Y
		ready := &readinesses[slices.IndexFunc(readinesses[:], func(r readiness) bool { return height < r.below })]
		raised := max(ready.raised, waitingPlaces[0].down-lowest)
		for _, place := range waitingPlaces {
			arm := m.Rest.Arms[side]
			place.down -= raised
			arm.Wrist, arm.Swivel = geom.V(place.out*side.Outward(), shoulder.Y-place.down, shoulder.Z+nearest), 8*geom.Degree
			arm.Shape, arm.Angles = m.Hands[side].Shape(asl.LooseHandshape), ready.angles
			for range strides {
				poser.Place(side, &arm)
				handFree := poser.Scene.FromTorso(side, collide.WholeHand, handRoom).Gap >= handRoom
				if arm.Wrist.Dist(shoulder) >= farthest {
					break
				}
				if handFree && poser.Scene.FromTorso(side, collide.LowerLimb, elbowRoom).Gap >= elbowRoom {
					if !yield(arm) {
						return
					}
					break
				}
				if arm.Wrist.Z += stride; handFree {
					arm.Wrist.Z, arm.Swivel = arm.Wrist.Z-stride/2, arm.Swivel+lift
				}
			}
		}
	}
}
