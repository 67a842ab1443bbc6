package ik

import (
	"math"

	"signloop/assets"
	"signloop/geom"
)

// The angles of a digit, in radians. With all at zero it is straight, points along +Y of
// hand space and has its pad toward +Z. They mean the same on either hand.
const (
	BaseBend   = iota // toward the palm: a finger's knuckle, the root of the thumb
	Spread            // toward the thumb's side, after BaseBend
	MiddleBend        // toward the digit's own pad
	LastBend
	Roll // about the digit's own length, turning its pad toward the little finger
	Sway // sideways at the middle joint, in the sense of Spread; only a thumb can
	DigitAngleCount
)

// DigitAngles holds one digit's angles.
type DigitAngles [DigitAngleCount]float64

// Fingers holds the angles of a whole hand.
type Fingers [assets.DigitCount]DigitAngles

// Blend sets f to the share t of the way from a to b.
func (f *Fingers) Blend(a, b *Fingers, t float64) {
	for d := range f {
		for k := range f[d] {
			f[d][k] = a[d][k] + (b[d][k]-a[d][k])*t
		}
	}
}

// DigitBones is the number of bones in a hand's digits.
const DigitBones = int(assets.DigitCount) * assets.Segments

// DigitPose holds each digit bone, at index digit*3+segment, in hand space. Pos is its joint, and
// the hand frame's rotation times Rot is the bone's turn from rest in world space.
type DigitPose [DigitBones]geom.Transform

// Hand poses the digits of one hand of a rig. It is read-only, so goroutines may share it.
type Hand struct {
	thumbSide float64 // the sign of X on the thumb's side
	bases     [assets.DigitCount]geom.Vec
	tips      [assets.DigitCount]geom.Vec // from the last joint, at rest
	lengths   [DigitBones]float64
	// toSegment turns rest space into a segment's own axes: +Y along it, +Z out of its pad.
	toSegment [DigitBones]geom.Quat
}

// NewHand measures a hand's joint axes from where its joints lie at rest.
func NewHand(rig *assets.Rig, side assets.Side) *Hand {
	h := &Hand{thumbSide: -side.Outward()}
	rest := &rig.Hands[side]
	toHand := geom.Transform{Rot: rest.Frame, Pos: rig.Rest[side.Bone(assets.Hand)]}.Inverse()
	for d := range assets.DigitCount {
		var joints [assets.Segments + 1]geom.Vec
		for s := range assets.Segments {
			joints[s] = toHand.Apply(rig.Rest[side.DigitBone(d, s)])
		}
		joints[assets.Segments] = toHand.Apply(rest.Tips[d])
		h.bases[d] = joints[0]

		// Each segment takes its axes from the one before by the shortest turn, which is
		// exact for a hinge however far it is bent at rest.
		axes := geom.Identity
		if d == assets.Thumb {
			axes = h.restingThumbAxes(joints[assets.Segments].Sub(joints[1]).Unit())
		}
		for s := range assets.Segments {
			along := joints[s+1].Sub(joints[s])
			axes = geom.Between(axes.Rotate(geom.Up), along.Unit()).Mul(axes)
			i := int(d)*assets.Segments + s
			h.lengths[i] = along.Len()
			h.toSegment[i] = rest.Frame.Mul(axes).Inverse()
		}
		h.tips[d] = rest.Frame.Rotate(joints[assets.Segments].Sub(joints[assets.Segments-1]))
	}
	return h
}

// restingThumbAxes supplies what the joints of a straight thumb cannot show: which way its pad faces.
func (h *Hand) restingThumbAxes(along geom.Vec) geom.Quat {
	const roll = 60 * geom.Degree
	return geom.Between(geom.Up, along).Mul(geom.AxisAngle(geom.Up, -h.thumbSide*roll))
}

// Pose places every digit bone.
func (h *Hand) Pose(f *Fingers, out *DigitPose) {
	for d := range f {
		angles, i := &f[d], d*assets.Segments
		axes := turnAboutZ(turnAboutX(geom.Identity, angles[BaseBend]), -h.thumbSide*angles[Spread])
		if angles[Roll] != 0 {
			sin, cos := halfSincos(-h.thumbSide * angles[Roll])
			axes = axes.Mul(geom.Quat{W: cos, Y: sin})
		}
		joint := h.bases[d]
		out[i].Rot, out[i].Pos = axes.Mul(h.toSegment[i]), joint

		joint = joint.AddScaled(lengthwise(axes), h.lengths[i])
		axes = turnAboutX(axes, angles[MiddleBend])
		if angles[Sway] != 0 {
			axes = turnAboutZ(axes, -h.thumbSide*angles[Sway])
		}
		out[i+1].Rot, out[i+1].Pos = axes.Mul(h.toSegment[i+1]), joint

		joint = joint.AddScaled(lengthwise(axes), h.lengths[i+1])
		axes = turnAboutX(axes, angles[LastBend])
		out[i+2].Rot, out[i+2].Pos = axes.Mul(h.toSegment[i+2]), joint
	}
}

// Tips returns the end of each digit in hand space.
func (h *Hand) Tips(p *DigitPose) (tips [assets.DigitCount]geom.Vec) {
	for d := range tips {
		i := (d+1)*assets.Segments - 1
		tips[d] = p[i].Pos.Add(p[i].Rot.Rotate(h.tips[d]))
	}
	return tips
}

// Length returns the length of a digit bone.
func (h *Hand) Length(bone int) float64 { return h.lengths[bone] }

// Direction carries a direction into hand space from a bone's own axes: +Y along it,
// +Z out of its pad and, on either hand, +X the way that Spread moves it.
func (h *Hand) Direction(p *DigitPose, bone int, v geom.Vec) geom.Vec {
	v.X *= h.thumbSide
	return p[bone].Rot.Mul(h.toSegment[bone].Inverse()).Rotate(v)
}

// AngleSegment gives the segment at whose base each angle acts.
var AngleSegment = [DigitAngleCount]int{MiddleBend: 1, Sway: 1, LastBend: 2}

// Axes returns, in hand space, the axis about which each angle of a posed digit turns it anticlockwise.
func (h *Hand) Axes(f *Fingers, p *DigitPose, d assets.Digit) (axes [DigitAngleCount]geom.Vec) {
	i := int(d) * assets.Segments
	sin, cos := math.Sincos(f[d][BaseBend])
	axes[BaseBend] = geom.Vec{X: 1}
	axes[Spread] = geom.V(0, sin, -cos).Scale(h.thumbSide)
	axes[Roll] = h.Direction(p, i, geom.Vec{Y: -h.thumbSide})
	axes[MiddleBend] = h.Direction(p, i, geom.Vec{X: h.thumbSide})
	axes[Sway] = h.Direction(p, i+1, geom.Vec{Z: -h.thumbSide})
	axes[LastBend] = h.Direction(p, i+1, geom.Vec{X: h.thumbSide})
	return axes
}

func turnAboutX(q geom.Quat, angle float64) geom.Quat {
	s, c := halfSincos(angle)
	return geom.Quat{W: q.W*c - q.X*s, X: q.X*c + q.W*s, Y: q.Y*c + q.Z*s, Z: q.Z*c - q.Y*s}
}

func turnAboutZ(q geom.Quat, angle float64) geom.Quat {
	s, c := halfSincos(angle)
	return geom.Quat{W: q.W*c - q.Z*s, X: q.X*c + q.Y*s, Y: q.Y*c - q.X*s, Z: q.Z*c + q.W*s}
}

// lengthwise is q applied to +Y.
func lengthwise(q geom.Quat) geom.Vec {
	return geom.V(2*(q.X*q.Y-q.W*q.Z), 1-2*(q.X*q.X+q.Z*q.Z), 2*(q.Y*q.Z+q.W*q.X))
}

// halfSincos is math.Sincos(angle/2) by its series, which needs no range reduction
// and is within 1e-7 up to a half turn.
func halfSincos(angle float64) (sin, cos float64) {
	x := angle / 2
	xx := x * x
	sin = x * (1 + xx*(-1.0/6+xx*(1.0/120+xx*(-1.0/5040+xx*(1.0/362880-xx*(1.0/39916800))))))
	cos = 1 + xx*(-1.0/2+xx*(1.0/24+xx*(-1.0/720+xx*(1.0/40320+xx*(-1.0/3628800+xx*(1.0/479001600))))))
	return sin, cos
}
