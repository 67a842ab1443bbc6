package anim

import (
	"math"

	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// circle goes round a solved key, starting and ending at the circle's first point.
func (b *builder) circle(s *script, step int, centre *key, turns int) *leg {
	const points, easing = 12, 2.0 // keys in a turn; how many of them it takes to get up to speed
	var round [points]key
	for i := range round {
		k := &round[i]
		*k = *centre
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / points)
		b.assume(&k.stance)
		var by [2]geom.Vec
		for side, cues := range s.cues {
			if len(cues) > 0 {
				by[side] = cues[step].circle[0].Scale(cos).AddScaled(cues[step].circle[1], sin)
			}
		}
		if s.Symmetry == asl.Parallel {
			by[b.dominant.Other()] = by[b.dominant]
		}
		for _, side := range assets.Sides {
			hand := &k.hands[side]
			hand.aim.slid = hand.aim.slid || hand.aim.owner != asl.Space && by[side] != geom.Vec{}
			if hand.aim.owner == asl.OtherArm && by[side] == (geom.Vec{}) {
				by[side] = by[side.Other()]
			}
			if hand.signing && !hand.touches {
				b.slideAlong(&hand.aim, &k.arms[side], hand.frame, by[side])
			}
		}
		b.eachTouching(k, func(_ *placing, side assets.Side) { b.reseat(k, side, by[side]) })
		b.finish(k, s.Symmetry != asl.Asymmetric)
	}
	l := b.wait(&round[0], 0)
	var stances []stance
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
		stances, at = append(stances, round[i%points].stance), append(at, u)
	}
	l.passThrough(stances, at)
	b.takeSamples(l)
	b.measure(l, 2.4*b.reversalTime*float64(turns), 0)
	l.seconds = circleTime*float64(turns) + 0.25*l.travel
	return l
}
