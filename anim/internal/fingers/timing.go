package fingers

import (
	"math"

	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
)

const (
	// legSeconds is the least time between a fingertip's turns. Under 100 ms they read as flicker.
	legSeconds = 0.112
	// slightLeg is the travel, in metres, below which a leg cannot be seen.
	slightLeg = 0.0007
	// fastestJoint is in radians a second. A plain blend from a fist in 150 ms peaks at 1,000°/s.
	fastestJoint = 1400 * geom.Degree
	// longestRoute caps, in seconds, the time that a small hook at one end of a route can claim.
	longestRoute = 0.36
)

// pace times a route. One that turns back is quickest when the way out and the way back take equally long.
func (s *solver) pace(r *Route) {
	r.Seconds, r.Quickest = s.leastSeconds(r)
	trial := *r
	for _, trial.haste = range [...]float64{0.1, -0.1, 0.2, -0.2, 0.35, -0.35, 0.5, -0.5} {
		if r.Seconds <= 2*legSeconds {
			return
		}
		if trial.Seconds, trial.Quickest = s.leastSeconds(&trial); trial.Seconds < r.Seconds {
			*r = trial
		}
	}
}

// leastSeconds is the time in which no joint is too fast and no fingertip turns back too soon, and the time for the first alone.
func (s *solver) leastSeconds(r *Route) (seconds, quickest float64) {
	const steps = 32
	var tips [assets.DigitCount][steps + 1]geom.Vec
	var angles, before ik.Fingers
	var bones ik.DigitPose
	for i := range steps + 1 {
		r.At(float64(i)/steps, &angles)
		s.hand.Pose(&angles, &bones)
		for d, tip := range s.hand.Tips(&bones) {
			tips[d][i] = tip
		}
		for _, free := range &freedoms {
			if i > 0 {
				seconds = max(seconds, math.Abs(*free.in(&angles)-*free.in(&before))*steps/fastestJoint)
			}
		}
		before = angles
	}
	quickest = min(seconds, longestRoute)
	for d := range tips {
		if share := shortestLeg(tips[d][:]); share < 1 {
			seconds = max(seconds, legSeconds/share)
		}
	}
	return min(seconds, longestRoute), quickest
}

// shortestLeg returns the least share of a path's time that a visible leg takes, between its ends and its sharp turns.
func shortestLeg(path []geom.Vec) float64 {
	steps := len(path) - 1
	// The turn is taken across two steps, so that it is found wherever the solver's steps fall.
	turn := func(i int) float64 {
		if i < 2 || i > steps-2 {
			return 1
		}
		return path[i-1].Sub(path[i-2]).Unit().Dot(path[i+1].Sub(path[i]).Unit())
	}
	shortest, start := steps, 0
	for i := 1; i <= steps; i++ {
		if here := turn(i); i == steps || here < 0 && here <= turn(i-1) && here < turn(i+1) {
			if path[i].Dist(path[start]) > slightLeg {
				shortest = min(shortest, i-start)
			}
			start = i
		}
	}
	return float64(shortest) / float64(steps)
}
