package fit

import (
	"signloop/anim/internal/body"

	"math"

	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// circle goes round a solved key, starting and ending at the circle's first point.
func (f *fitter) circle(s *movement, step int, centre *Key, turns int) *Move {
	const points, easing = 12, 2.0 // keys in a turn; how many of them it takes to get up to speed
	var round [points]waypoint
	for i := range round {
		k := &round[i].Key
		*k = *centre
		k.between = true
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / points)
		f.Assume(&k.KeyPose)
		var by [2]geom.Vec
		for side, postures := range s.postures {
			if len(postures) > 0 {
				by[side] = postures[step].circle[0].Scale(cos).AddScaled(postures[step].circle[1], sin)
			}
		}
		if s.Symmetry == asl.Parallel {
			by[f.cfg.Dominant.Other()] = by[f.cfg.Dominant]
		}
		for _, side := range assets.Sides {
			hand := &k.Hands[side]
			hand.Goal.Slid = hand.Goal.Slid || hand.Goal.owner != asl.Space && by[side] != geom.Vec{}
			if hand.Goal.owner != asl.Space {
				hand.Goal.slide = hand.Goal.slide.Add(by[side])
			}
			if hand.Goal.owner == asl.OtherArm && by[side] != (geom.Vec{}) {
				hand.Goal.slide = hand.Goal.slide.Sub(by[side.Other()])
			}
			if hand.Goal.owner == asl.OtherArm && by[side] == (geom.Vec{}) {
				by[side] = by[side.Other()]
			}
			if hand.Signing {
				f.slideAlong(&hand.Goal, &k.Arms[side], hand.Frame, by[side])
			}
		}
		f.notePlain(&round[i])
	}
	f.solvePath(round[:], nil, s.Symmetry, func(int) {})
	l := Hold(&round[0].Key)
	l.Kind, l.Turns = Circling, turns
	for side, postures := range s.postures {
		if len(postures) > 0 {
			l.Circle[side] = postures[step].circle
		}
	}
	if s.Symmetry == asl.Parallel {
		l.Circle[f.cfg.Dominant.Other()] = l.Circle[f.cfg.Dominant]
	}
	var poses []body.KeyPose
	var at []float64
	n := float64(turns * points)
	clock := func(i float64) float64 { // in units of one key at full speed
		if i < easing {
			return 2 * math.Sqrt(i*easing)
		}
		return i + easing
	}
	for i := range turns*points + 1 {
		u := clock(float64(i)) / (n + 2*easing)
		if float64(i) > n/2 {
			u = 1 - clock(n-float64(i))/(n+2*easing)
		}
		poses, at = append(poses, round[i%points].KeyPose), append(at, u)
	}
	l.PassThrough(poses, at)
	return l
}
