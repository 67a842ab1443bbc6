package sites

import (
	"fmt"

	"signloop/assets/internal/skel"
	"signloop/assets/internal/surface"
	"signloop/geom"
)

// plainBend is the angle past which an elbow's bend at rest shows its axis. A smaller one may
// be the carrying angle, or a hint for an IK solver.
const plainBend = 20 * geom.Degree

// armForward is the angle from straight ahead within which a straight arm bends upward, not forward.
const armForward = 45 * geom.Degree

func (r *survey) measureHand(skin surface.Surface, side skel.Side) (HandRest, error) {
	wrist := r.Rest[side.Bone(skel.Hand)]
	along := r.Rest[side.DigitBone(skel.Middle, 0)].Sub(wrist)
	toThumb := r.Rest[side.DigitBone(skel.Index, 0)].Sub(r.Rest[side.DigitBone(skel.Little, 0)])
	hand := HandRest{Frame: geom.Frame(along, toThumb.Scale(-side.Outward()).Cross(along))}

	elbow := r.Rest[side.Bone(skel.Forearm)]
	upper, fore := elbow.Sub(r.Rest[side.Bone(skel.UpperArm)]).Unit(), wrist.Sub(elbow).Unit()
	bendsToward := geom.Forward
	if upper.Angle(fore) > plainBend {
		bendsToward = fore
	} else if upper.Angle(geom.Forward) < armForward {
		bendsToward = geom.Up
	}
	hand.ElbowAxis = upper.Cross(bendsToward).Unit()

	for d := range skel.DigitCount {
		last := side.DigitBone(d, skel.Segments-1)
		digit := skin.Of(last).Or(skin.Of(last-2, last-1))
		if len(digit) == 0 {
			return hand, fmt.Errorf("cannot sign: no skin is weighted to the %s hand's %s; paint its weights in a 3D editor", side, d)
		}
		hand.Tips[d] = digitTip(digit, r.Rest[last-1], r.Rest[last])
	}
	return hand, nil
}

// digitTip follows a digit's last segment to where it leaves the skin. Tip joints are not used:
// many rigs have none, and exporters put them anywhere.
func digitTip(skin surface.Surface, before, joint geom.Vec) geom.Vec {
	const (
		shortestShare  = 0.25 // of the segment before
		rounds         = 4
		farFrom, farBy = 0.2, 0.7 // shares of the length over which skin comes to count as its far half
	)
	axis := joint.Sub(before).Unit()
	shortest := shortestShare * joint.Dist(before)
	length := shortest
	// Aim at the middle of the skin's far half, which finds the axis of a bent segment in a few rounds.
	for range rounds {
		length = max(skin.Extreme(axis).Sub(joint).Dot(axis), shortest)
		var sum geom.Vec
		for _, f := range skin {
			offset := f.Center.Sub(joint)
			sum = sum.AddScaled(offset, f.Area*geom.Smoothstep(farFrom, farBy, offset.Dot(axis)/length))
		}
		if sum != (geom.Vec{}) {
			axis = sum.Unit()
		}
	}
	if hit, ok := skin.Exit(joint, axis, 2*length); ok && hit.Pos.Dist(joint) > length/2 {
		return hit.Pos
	}
	return joint.AddScaled(axis, length)
}
