package fingers

import (
	"math"

	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
)

const (
	shortestDip = 2 * legSeconds // down and up again
	// Each finger trails its neighbour by at least leastLag seconds, and by the share easyLag of a dip where there is time.
	leastLag = 0.028
	easyLag  = 0.25
)

// Wiggle adds a flutter of the extended fingers to f, which holds shape or is near it, at the share u
// of a movement that lasts the given seconds. Each finger makes whole dips, so it starts and ends at
// rest: fading a steady flutter in and out would add short reversals that read as flicker.
func (s *Shaper) Wiggle(f *ik.Fingers, shape *Shape, u, seconds float64) {
	const lags = float64(assets.Little - assets.Index)
	if seconds < shortestDip {
		return
	}
	dips := max(math.Floor((seconds-lags*leastLag)/shortestDip), 1)
	period := max(seconds/(dips+lags*easyLag), shortestDip)
	lag := (seconds - dips*period) / lags
	reach := shape.flutter()
	for d := assets.Index; d < assets.DigitCount; d++ {
		done := geom.Clamp((u*seconds-lag*float64(assets.Little-d))/period, 0, dips)
		swing := (1 - math.Cos(2*math.Pi*done)) / 2
		for k, x := range reach[d] {
			f[d][k] += swing * x
		}
	}
}

// roomToFlutter finds how far each finger can dip without meeting the thumb or a neighbour.
func (s *solver) roomToFlutter(shape *Shape) *ik.Fingers {
	var reach ik.Fingers
	var posed posedHand
	s.pose(&shape.Angles, &posed)
	allowed := max(s.deepest(&posed), routeOverlap)
	for d := assets.Index; d < assets.DigitCount; d++ {
		if isClosed(shape.written.Fingers[d-assets.Index]) {
			continue
		}
		for dip := 4 * geom.Degree; dip < 30*geom.Degree; dip += 4 * geom.Degree {
			trial := shape.Angles
			trial[d][ik.BaseBend] += dip
			trial[d][ik.MiddleBend] += dip / 3
			s.pose(&trial, &posed)
			if s.deepest(&posed) > allowed || trial[d][ik.BaseBend] > ranges(d)[ik.BaseBend].high {
				break
			}
			reach[d] = ik.DigitAngles{ik.BaseBend: dip, ik.MiddleBend: dip / 3}
		}
	}
	return &reach
}
