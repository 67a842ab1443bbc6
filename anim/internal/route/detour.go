package route

import (
	"math"
	"slices"

	"signloop/anim/internal/body"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// detourControls is the number of inner control points of a detour.
const detourControls = 4

// detour is a Bézier curve of nudges that starts and ends at none.
type detour [2][detourControls]collide.Nudge

// weights are the Bernstein polynomials of degree five, less the outer two.
type weights [detourControls]float64

func weightsAt(u float64) weights {
	t := body.Ease(u)
	r := 1 - t
	return weights{5 * t * r * r * r * r, 10 * t * t * r * r * r, 10 * t * t * t * r * r, 5 * t * t * t * t * r}
}

func (d *detour) at(side assets.Side, w *weights) (n collide.Nudge) {
	for i, control := range &d[side] {
		n = n.Plus(control, w[i])
	}
	return n
}

func (d *detour) size() (sum float64) {
	for side := range d {
		for _, control := range &d[side] {
			sum += control.Size() / detourControls
		}
	}
	return sum
}

// broad turns a sample's weights into how far each control moves for a unit push there. They move as those of a cubic: one
// for leaving, one for arriving. Refining each alone afterwards removes no artifact on any avatar.
func broad(w *weights) (moves weights) {
	leave, arrive := weights{0.6, 0.6, 0.3, 0}, weights{0, 0.3, 0.6, 0.6}
	var a, b float64
	for i := range w {
		a, b = a+leave[i]*w[i], b+arrive[i]*w[i]
	}
	for i := range moves {
		moves[i] = (a*leave[i] + b*arrive[i]) / (a*a + b*b + endDamping)
	}
	return moves
}

// endDamping keeps a push near an end, where the controls have almost no say, from flinging them.
const endDamping = 0.002

// bounded keeps a control within what an arm can do. At the end of its reach a push has no effect, and would be repeated without end.
func (r *router) bounded(side, control int, n collide.Nudge) collide.Nudge {
	const highest = 70 * geom.Degree // of swivel
	// A Bézier curve stays among its controls, so this bounds the whole way from the written path.
	from, to := r.samples[0].Arms[side].Shift, r.samples[len(r.samples)-1].Arms[side].Shift
	shift := from.Lerp(to, float64(control+1)/(detourControls+1))
	if whole, widest := shift.Add(n.Wrist), max(r.widest, shift.Len()); whole.Len() > widest {
		n.Wrist = whole.Scale(widest / whole.Len()).Sub(shift)
	}
	n.Swivel = geom.Clamp(n.Swivel, -highest, highest)
	return n
}

// relax pushes a detour out of each collision in turn, and returns the best that it passed through.
func (r *router) relax(d detour, freedom [2]float64) (best detour, least float64) {
	const rounds, scored, longestPush = 10, 3, 0.012 // only the last rounds are scored; metres
	best, least = d, math.Inf(1)
	for round := range rounds {
		start, sum := d, 0.0
		for n := 1; n < len(r.samples)-1; n++ {
			s := &r.samples[n]
			if round%2 == 1 {
				s = &r.samples[len(r.samples)-1-n]
			}
			r.placeSample(s, &d)
			for p := range collide.Pairs {
				hit := r.tightest(s, p)
				if hit.Gap == s.accept[p] {
					continue
				}
				sum += s.accept[p] - hit.Gap
				moves, depth := broad(&s.weights), min(s.aim[p]-hit.Gap, longestPush)
				for side, escape := range r.Scene.Escape(&collide.Pairs[p], &hit, freedom) {
					for i, move := range moves {
						d[side][i] = r.bounded(side, i, d[side][i].Plus(escape, move*depth))
					}
				}
			}
		}
		if sum == 0 {
			return start, 0
		}
		if round >= rounds-scored {
			if left := r.shortfall(&d, least); left < least {
				best, least = d, left
			}
		}
	}
	return best, least
}

// findDetour bends a sampled segment round whatever it would hit.
func (r *router) findDetour(l *Segment, margin, widest float64) {
	if !r.cfg.On.Route {
		return
	}
	r.setRoom(margin)
	r.widest = widest
	const stillFreedom, dominantFreedom, underWay = 0.05, 0.5, 0.05 // shares of a moving hand's; metres of travel
	var freedom [2]float64
	for side := range freedom {
		// A hand that is on its way gives way before one that is holding still.
		freedom[side] = stillFreedom + min(1, l.Poses[0].Arms[side].Wrist.Dist(l.Poses[1].Arms[side].Wrist)/underWay)
	}
	freedom[r.cfg.Dominant] += dominantFreedom
	freedom = [2]float64{freedom[0] / max(freedom[0], freedom[1]), freedom[1] / max(freedom[0], freedom[1])}

	type attempt struct {
		detour
		left float64
	}
	// A millimetre of overlap at one sample is worth this many of detour.
	const overlapCost = 30
	cost := func(a attempt) float64 { return overlapCost*a.left + a.size() }
	polish := func(start detour) (a attempt) {
		a.detour, a.left = r.relax(start, freedom)
		return a
	}
	best := polish(detour{})
	if plain := (attempt{}); best.left > 0 {
		if plain.left = r.shortfall(&plain.detour, math.Inf(1)); cost(plain) < cost(best) {
			best = plain
		}
	}
	const modest, tries = 0.07, 4 // metres of cost; seeds polished
	const stubborn = 0.004        // metres of overlap, summed over the samples, for which every seed is worth a try
	if cost(best) > modest {
		// Pushing cannot take one hand round the far side of the other, so start again from each side.
		seeds := r.seeds(freedom)
		mayWin := func(s seed) bool { return s.size() < cost(best) }
		for i := 0; (i < tries || best.left >= stubborn) && slices.ContainsFunc(seeds, mayWin); i++ {
			next := r.likeliest(seeds)
			if mayWin(seeds[next]) {
				if a := polish(seeds[next].detour); cost(a) < cost(best) {
					best = a
				}
			}
			seeds = slices.Delete(seeds, next, next+1)
		}
	}
	l.detour, l.shortfall = best.detour, best.left
}
