package sites

import (
	"slices"

	"signloop/assets/internal/skel"
	"signloop/assets/internal/surface"
	"signloop/geom"
)

// The bounds on the length from shoulders to hips, as shares of the arm's.
const shortestTrunk, longestTrunk = 0.75, 0.95

// overShoulder is where the top of the shoulder lies, as a share of the way out to its joint.
const overShoulder = 0.8

func (r *survey) trunkSites(skin, trunk surface.Surface) {
	shoulder := r.Rest[skel.Left.Bone(skel.UpperArm)].Lerp(r.Rest[skel.Right.Bone(skel.UpperArm)].Mirror(), 0.5)
	// Rigs put the hips anywhere from the crotch to the navel, so the arm bounds the trunk's length.
	length := geom.Clamp(shoulder.Y-r.Rest[skel.Hips].Y, shortestTrunk*skel.ArmLength, longestTrunk*skel.ArmLength)
	// inside is a point in the trunk: out from the midline and down from the shoulders, as shares.
	inside := func(out, down float64) geom.Vec {
		return geom.V(out*shoulder.X, shoulder.Y-down*length, min(shoulder.Z, r.Rest[skel.Hips].Z))
	}
	front := geom.Forward
	hair := r.soft(skin.Of(skel.Head, skel.Neck))
	r.addPlaces(trunk, hair, []place{
		{"collar", inside(0.5, 0.03), front, geom.V(0.1, 0.35, 1), broadPatch},
		{"chest", inside(0, 0.19), front, geom.V(0, 0.1, 1), chestPatch},
		{"chestSide", inside(0.52, 0.16), front, geom.V(0.15, 0.15, 1), widePatch},
		{"stomach", inside(0, 0.62), front, front, chestPatch},
		{"waist", inside(0.3, 0.74), geom.V(0.55, 0, 1), geom.V(0.55, 0, 1), widePatch},
		{"hip", inside(0.35, 0.95), geom.V(0.7, 0, 1), geom.V(0.7, 0, 1), widePatch},
	})
	shoulders := slices.Concat(trunk, skin.Of(skel.Right.Bone(skel.UpperArm), skel.Left.Bone(skel.UpperArm)))
	r.addPlaces(shoulders, hair, []place{
		{"shoulder", geom.V(overShoulder*shoulder.X, shoulder.Y, shoulder.Z), geom.V(0, 0.8, 1), geom.V(0, 0.7, 1), broadPatch},
	})
	r.setRegion("torso", "chest", trunk, skel.Right, skel.Left)
}

// armFrom is the share of the way down the upper arm at which a hand can first touch it.
const armFrom = 0.5

func (r *survey) armSites(skin surface.Surface, side skel.Side) {
	shoulder, elbow, wrist := r.Rest[side.Bone(skel.UpperArm)], r.Rest[side.Bone(skel.Forearm)], r.Rest[side.Bone(skel.Hand)]
	upper, fore := elbow.Sub(shoulder).Unit(), wrist.Sub(elbow).Unit()
	arm := skin.Of(side.Bone(skel.UpperArm), side.Bone(skel.Forearm), side.Bone(skel.ForearmTwist1), side.Bone(skel.ForearmTwist2)).
		Where(func(f *surface.Facet) bool {
			return f.Owner != side.Bone(skel.UpperArm) || geom.ClosestOnSegment(shoulder, elbow, f.Center) > armFrom-f.Radius/shoulder.Dist(elbow)
		})
	withHand := slices.Concat(arm, skin.Of(side.Bone(skel.Hand))).Or(skin)

	hand := &r.Hands[side]
	// The hand's sides, as they lie along the forearm when the wrist is straight.
	straight := geom.Between(hand.Frame.Rotate(geom.Up), fore).Mul(hand.Frame)
	inner, ulnar := straight.Rotate(geom.Forward), straight.Rotate(geom.Left).Scale(side.Outward())
	crook := hand.ElbowAxis.Cross(fore)
	for _, p := range []struct {
		name         string
		from, normal geom.Vec
		radius       float64
	}{
		{"upperArm", shoulder.Lerp(elbow, 0.68), hand.ElbowAxis.Cross(upper), broadPatch},
		{"elbow", elbow.Lerp(wrist, 0.04), crook.Scale(-1), broadPatch},
		{"elbowCrook", elbow.Lerp(wrist, 0.25), crook, broadPatch},
		{"forearm", elbow.Lerp(wrist, 0.55), inner.Scale(-1), chestPatch},
		{"forearmInner", elbow.Lerp(wrist, 0.55), inner, chestPatch},
		{"forearmEdge", elbow.Lerp(wrist, 0.55), ulnar, chestPatch},
		{"wristBack", elbow.Lerp(wrist, 0.96), inner.Scale(-1), broadPatch},
		{"wristInner", elbow.Lerp(wrist, 0.96), inner, broadPatch},
	} {
		at := withHand.Probe(p.from, p.normal, limbReach)
		r.setSite(r.newSite(p.name, at, p.normal, r.patchAround(at, withHand, p.name, p.normal, p.radius)), side)
	}
	r.setRegion("arm", "forearm", arm.Or(withHand), side)
}

// limbReach is the longest ray, in metres, from a limb's bone to its sleeve.
const limbReach = 0.15
