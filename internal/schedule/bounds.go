package schedule

import (
	"context"
	"math"
	"slices"

	"signloop/anim"
)

// bounds are what the clock asks of a line, in the film's time. What it does not ask is infinite.
type bounds struct {
	start, end float64
	nextStart  float64 // of the next line that has one

	// At its quickest, a line takes lead to reach its first stroke, strokes from there to the end of the last, and tail to hand over.
	lead, strokes, tail float64

	startBy    float64 // its first stroke, for every line from here on to be within the limit
	handOverBy float64 // for the lines after it to be signed with no more than the easy lag
}

// measure looks ahead, so that the signer hurries before a dense passage and not only once it is too late.
func (f *fitter) measure(ctx context.Context) error {
	never := math.Inf(1)
	f.bounds = make([]bounds, len(f.lines))
	timed := slices.ContainsFunc(f.lines, func(l Line) bool { return l.Start != nil || l.End != nil })
	var before *anim.Performance
	for i, line := range f.lines {
		b := &f.bounds[i]
		if b.start, b.end = never, never; line.Start != nil {
			b.start = *line.Start
		}
		if line.End != nil {
			b.end = *line.End
		}
		if timed && !line.Filler {
			perf, err := f.Perform(ctx, before, line.shortest(), f.Fastest)
			if err != nil {
				return &LineError{i, err}
			}
			first, last := perf.Signs[0].Start, perf.Signs[len(perf.Signs)-1].End
			b.lead, b.strokes, b.tail, before = first, last-first, perf.Handover-last, perf
		}
		f.report(i + 1)
	}

	// Backward, these are when the way to the next line must begin: within the limit, with ease, and to be on time.
	limitBy, easyBy, punctualBy, nextStart := never, never, never, never
	for i, line := range slices.Backward(f.lines) {
		b := &f.bounds[i]
		// Hurry cannot help the next line once that starts on time.
		b.nextStart, b.handOverBy, b.startBy = nextStart, max(easyBy, punctualBy), never
		if line.Filler {
			continue
		}
		firstStrokeBy := func(lag, nextBy float64) float64 {
			return min(b.start+lag, b.end+lag-b.strokes, nextBy-b.tail-b.strokes)
		}
		b.startBy = firstStrokeBy(MostBehind-leeway, limitBy)
		// Nor can it help the lines beyond one that starts as soon as it may.
		limitBy, easyBy, punctualBy = b.startBy-b.lead, firstStrokeBy(easyLag, b.handOverBy)-b.lead, -never
		if line.Start != nil {
			limitBy = max(b.startBy, b.start-mostAhead) - b.lead
			punctualBy, nextStart = min(max(b.startBy, b.start-mostAhead), b.start)-b.lead, b.start
		}
	}
	return nil
}
