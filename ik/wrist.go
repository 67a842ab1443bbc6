package ik

import (
	"math"

	"signloop/assets"
	"signloop/geom"
)

// Wrist is the hand's orientation on the forearm, in radians. All three are
// zero with straight fingers in line with the forearm, as in a handshake.
// Blending these angles turns a hand through the range that a forearm has,
// which is not always the shortest arc.
type Wrist struct {
	Supination float64 // turns the palm up; negative is pronation
	Flexion    float64 // bends toward the palm; negative is extension
	Radial     float64 // bends toward the thumb; negative is ulnar
}

// The range of the wrist. Supination is 30° more than a forearm's own, standing in for the shoulder.
var (
	wristMin = Wrist{-80 * geom.Degree, -70 * geom.Degree, -35 * geom.Degree}
	wristMax = Wrist{110 * geom.Degree, 75 * geom.Degree, 20 * geom.Degree}
)

// WristRange returns the least and the greatest of each angle.
func WristRange() (least, greatest Wrist) { return wristMin, wristMax }

// Limited returns the nearest angles in range. Each is clamped alone, so the
// corners allow a little more than a real wrist does.
func (w Wrist) Limited() Wrist { return w.within(1) }

func (w Wrist) within(share float64) Wrist {
	return Wrist{
		geom.Clamp(w.Supination, wristMin.Supination*share, wristMax.Supination*share),
		geom.Clamp(w.Flexion, wristMin.Flexion*share, wristMax.Flexion*share),
		geom.Clamp(w.Radial, wristMin.Radial*share, wristMax.Radial*share),
	}
}

// Excess is how far the worst angle is out of range, or 0.
func (w Wrist) Excess() float64 {
	l := w.Limited()
	return max(math.Abs(w.Supination-l.Supination), math.Abs(w.Flexion-l.Flexion), math.Abs(w.Radial-l.Radial))
}

// Easy returns the nearest angles in the easy middle of the range.
func (w Wrist) Easy() Wrist {
	const easyShare = 0.6
	return w.within(easyShare)
}

// Strain is the squared angle by which the wrist is outside the easy middle of its range.
func (w Wrist) Strain() float64 {
	easy := w.Easy()
	d := geom.V(w.Supination-easy.Supination, w.Flexion-easy.Flexion, w.Radial-easy.Radial)
	return d.Dot(d)
}

// rotation takes the neutral hand frame to the bent one: twist, then swing.
func (w Wrist) rotation(side assets.Side) geom.Quat {
	handed := -side.Outward()
	return geom.AxisAngle(geom.Up, handed*w.Supination).Mul(geom.Exp(geom.V(w.Flexion, 0, -handed*w.Radial)))
}

// wristOf is the inverse of rotation.
func wristOf(q geom.Quat, side assets.Side) Wrist {
	handed := -side.Outward()
	twist := geom.Identity
	if q.W*q.W+q.Y*q.Y > 1e-18 { // twist is undefined at a half-turn swing
		twist = geom.Quat{W: q.W, Y: q.Y}.Unit()
	}
	swing := twist.Inverse().Mul(q).Log()
	// The seam lies opposite the middle of the range, as far from both limits as it can be.
	middle := (wristMin.Supination + wristMax.Supination) / 2
	supination := handed * 2 * math.Atan2(twist.Y, twist.W)
	supination -= 2 * math.Pi * math.Round((supination-middle)/(2*math.Pi))
	return Wrist{supination, swing.X, -handed * swing.Z}
}

// MeasureWrist reads the wrist's angles from a posed rig.
func MeasureWrist(rig *assets.Rig, pose *assets.Pose, side assets.Side) Wrist {
	upper := pose.Bones[side.Bone(assets.UpperArm)]
	hand := rig.HandFrame(pose, side)
	along := hand.Pos.Sub(pose.Bones[side.Bone(assets.Forearm)].Pos)
	neutral := limbFrame(along, upper.Rot.Rotate(restHinge(rig, side)), side)
	return wristOf(neutral.Inverse().Mul(hand.Rot), side)
}

// Stops names the ends of the range at which the wrist stands.
func (w Wrist) Stops() (names []string) {
	const near = 0.98 // of the range
	inner := w.within(near)
	for i, over := range [...]float64{w.Supination - inner.Supination, w.Flexion - inner.Flexion, w.Radial - inner.Radial} {
		if over > 0 {
			names = append(names, [...]string{"supination", "flexion", "radial"}[i])
		} else if over < 0 {
			names = append(names, [...]string{"pronation", "extension", "ulnar"}[i])
		}
	}
	return names
}
