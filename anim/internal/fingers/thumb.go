package fingers

import (
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
)

// thumbPose is in degrees.
type thumbPose struct{ forward, spread, roll, middle, last float64 }

func (p thumbPose) radians() ik.DigitAngles {
	return ik.DigitAngles{
		ik.BaseBend: p.forward * geom.Degree, ik.Spread: p.spread * geom.Degree, ik.Roll: p.roll * geom.Degree,
		ik.MiddleBend: p.middle * geom.Degree, ik.LastBend: p.last * geom.Degree,
	}
}

// thumbPoses gives the look of each place. Where the place is on the hand, its goals bend the pose to reach it.
var thumbPoses = [...]thumbPose{
	asl.ThumbRelaxed:   {28, 30, 75, 14, 12},
	asl.ThumbOut:       {12, 58, 60, -8, -6},
	asl.ThumbOpen:      {14, 46, 58, 4, 0},
	asl.ThumbAlongside: {12, 32, 60, 8, -6},
	asl.ThumbClawed:    {30, 50, 70, 18, 55},
	asl.ThumbCupped:    {42, 36, 88, 10, 20},
	asl.ThumbOpposed:   {58, 20, 122, 6, 26},
	asl.ThumbParallel:  {47, 22, 108, 8, 0},
	asl.ThumbAcross:    {35, 0, 90, 42, 25},
	asl.ThumbBeside:    {24, 30, 72, 20, -12},
	asl.ThumbOver:      {48, 10, 96, 42, 48},
	asl.ThumbUnder:     {34, 8, 90, 25, 10},
	asl.ThumbBelowTips: {38, 10, 90, 50, 60},
	asl.ThumbTipToTip:  {46, 12, 115, 14, 26},
	asl.ThumbPadToPad:  {42, 10, 115, 12, 2},
	asl.ThumbOnNail:    {45, 0, 105, 30, 20},
	asl.ThumbInFork:    {30, 12, 100, 12, 0},
	asl.ThumbInHook:    {36, 22, 95, 18, 12},
}

// spot is a point a share of the way along a capsule's axis.
type spot struct {
	capsule int
	along   float64
}

func (p spot) find(h *posedHand) (centre geom.Vec, radius float64) {
	c := &h.capsules[p.capsule]
	return c.A.Lerp(c.B, p.along), c.RA + (c.RB-c.RA)*p.along
}

// goal asks for the skin at one spot to touch the skin at another.
type goal struct {
	from, to spot
	// side is where on to the touch is, in the terms of ik.hand.Direction. Zero allows any.
	side   geom.Vec
	weight float64
}

// Weights of goals, per metre.
const (
	loosely = 60
	firmly  = 400
)

// thumbGoals turns a named place into touches.
func thumbGoals(shape *asl.Handshape) []goal {
	finger := assets.Digit(shape.Finger)
	tip, pad := spot{bone(assets.Thumb, last), 1}, spot{bone(assets.Thumb, last), 0.4}
	on := func(d assets.Digit, segment int, along float64) spot { return spot{bone(d, segment), along} }
	touch := func(from, to spot, side geom.Vec) []goal {
		return []goal{{from, to, side.Unit(), 2 * loosely}, {from, to, geom.Vec{}, firmly}}
	}
	switch shape.Thumb {
	case asl.ThumbAcross:
		return []goal{{tip, on(assets.Ring, base, -0.35), geom.V(0, 0, 1), loosely}}
	case asl.ThumbBeside:
		return touch(pad, on(assets.Index, base, 0.65), geom.V(1, 0, 0))
	case asl.ThumbOver:
		return []goal{{tip, on(finger, middle, 0.6), geom.V(-0.15, 0, -1).Unit(), 2 * loosely}}
	case asl.ThumbUnder:
		return []goal{{tip, on(finger+1, base, 0.95), geom.V(0.4, 0.25, -0.9).Unit(), 2 * loosely}}
	case asl.ThumbBelowTips:
		return []goal{
			{tip, on(assets.Ring, last, 1), geom.V(0, 0.9, -0.44), 2 * loosely},
			{on(assets.Thumb, last, 0), on(assets.Index, last, 1), geom.V(0, 0.9, -0.44), loosely},
		}
	case asl.ThumbTipToTip:
		return append(touch(tip, on(finger, last, 1), geom.V(0.25, 0.8, 0.55)), gathered(shape, tip)...)
	case asl.ThumbPadToPad:
		return append(touch(tip, on(finger, last, 0.9), geom.V(0.3, 0, 1)), gathered(shape, tip)...)
	case asl.ThumbOnNail:
		return touch(tip, on(finger, last, 1), geom.V(0.3, 0.6, -0.7))
	case asl.ThumbInFork:
		return touch(tip, on(assets.Middle, base, 0.8), geom.V(0.9, 0, 0.3))
	case asl.ThumbInHook:
		return touch(tip, on(assets.Index, middle, 0.5), geom.V(0.75, 0, 0.65))
	default:
		return nil
	}
}

// gathered brings the tip of the index to the thumb too, where it is held together with the middle finger.
func gathered(shape *asl.Handshape, thumbTip spot) []goal {
	if shape.Finger != asl.MiddleFinger || !besideNext(shape, assets.Index) {
		return nil
	}
	return []goal{{from: thumbTip, to: spot{bone(assets.Index, last), 1}, weight: 2 * loosely}}
}
