package route

import (
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// seed is a rough detour to push clear.
type seed struct {
	detour
	measured int     // inner samples
	cost     float64 // metres: its size, and its overlap at those samples
}

// seeds are the plain ways round: apart, over, under, in front and behind, narrowly and widely.
func (r *router) seeds(freedom [2]float64) (seeds []seed) {
	out := geom.V(r.cfg.Dominant.Outward(), 0, 0)
	up, ahead := geom.Up, geom.Forward
	ways := [][2]geom.Vec{
		{out, out.Scale(-1)}, {up, up.Scale(-1)}, {up.Scale(-1), up}, {ahead, {}}, {{}, ahead}, {ahead, ahead},
		{out.Add(up).Unit(), out.Add(up).Unit().Scale(-1)}, {out.Add(ahead).Unit(), ahead.Sub(out).Unit()},
		{out.Sub(up).Unit(), up.Sub(out).Unit()}, {ahead.Add(up).Unit(), up.Scale(-0.5)},
	}
	const narrow, wide = 0.04, 0.1 // metres
	for _, width := range []float64{narrow, wide} {
		for _, way := range ways {
			var d detour
			for hand, side := range [2]assets.Side{r.cfg.Dominant, r.cfg.Dominant.Other()} {
				for i, share := range (weights{0.8, 1.1, 1.1, 0.8}) {
					d[side][i] = r.bounded(int(side), i, collide.Nudge{Wrist: way[hand].Scale(width * share * freedom[side])})
				}
			}
			seeds = append(seeds, seed{detour: d, cost: d.size()})
		}
	}
	return seeds
}

// likeliest returns the index of the seed that costs least. A cost only grows as its samples are measured,
// so only the seed that is cheapest so far is measured further.
func (r *router) likeliest(seeds []seed) int {
	const overlapCost = 3 // millimetres of detour that one of overlap is worth, before any push
	for {
		best := 0
		for i := range seeds {
			if seeds[i].cost < seeds[best].cost {
				best = i
			}
		}
		s := &seeds[best]
		if s.measured == len(r.samples)-2 {
			return best
		}
		s.measured++
		s.cost += overlapCost * r.lack(&r.samples[s.measured], &s.detour)
	}
}
