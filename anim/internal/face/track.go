package face

import (
	"math"

	"signloop/anim/internal/curve"
)

// The least seconds for a change of shape, at any speed.
const (
	// changeTime allows a mouth seven shapes a second. Two reversals within 0.1 s are a flicker.
	changeTime = 0.135
	// swingTime is for a channel's whole range. Under 0.125 s that is a jump.
	swingTime = 0.165
)

// track is a run of held shapes, with at least changeTime between any two.
type track struct{ holds []hold }

type hold struct {
	from, to float64
	weights  Weights
}

func newTrack(opening Weights) *track { return &track{[]hold{{weights: opening}}} }

func (t *track) last() *hold { return &t.holds[len(t.holds)-1] }

// soonest is when the next shape can be reached.
func (t *track) soonest() float64 { return t.last().from + changeTime }

// hold keeps a shape between two times. To reach it the last one is cut short, and if that is not enough this one is late.
func (t *track) hold(from, to float64, w Weights) {
	last := t.last()
	if last.weights == w {
		last.to = max(last.to, to)
		return
	}
	change := changeTime
	for c := range w {
		change = max(change, swingTime*math.Abs(w[c]-last.weights[c]))
	}
	from = max(from, last.from+change)
	last.to = min(last.to, from-change)
	t.holds = append(t.holds, hold{from, max(from, to), w})
}

func (t *track) curve() *curve.Curve {
	c := curve.New(len(Weights{}))
	for i := range t.holds {
		h := &t.holds[i]
		c.Add(h.from, true, h.weights[:]...)
		c.Add(h.to, true, h.weights[:]...)
	}
	c.Fit(curve.Monotone)
	return c
}
