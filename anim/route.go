package anim

import (
	"cmp"
	"math"
	"slices"

	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// sample is a leg at one instant, with all that a detour does not change.
type sample struct {
	stance
	u       float64
	weights weights
	grips   [2]collide.Grip
	tips    [2][assets.DigitCount]geom.Vec // in hand space
	// A detour pushes toward aim wherever the clearance is under accept.
	aim, accept collide.Gaps
}

// takeSamples samples a leg closely enough that no finger passes through another between two.
func (b *builder) takeSamples(l *leg) {
	const spacing, fewest, most, perStance = 0.018, 12, 56, 3 // metres; counts
	var travel float64
	for _, side := range assets.Sides {
		from, to := &l.stances[0].arms[side], &l.stances[len(l.stances)-1].arms[side]
		turn := geom.V(from.angles.Supination-to.angles.Supination, from.angles.Flexion-to.angles.Flexion, from.angles.Radial-to.angles.Radial)
		b.idle[side] = len(l.stances) == 2 && *from == *to && l.arc[side] == geom.Vec{} && l.wiggle[side] == 0
		b.parked[side] = false
		travel = max(travel, from.wrist.Dist(to.wrist)+2*l.arc[side].Len()+0.1*turn.Len())
	}
	n := max(perStance*(len(l.stances)-1), min(most, fewest+int(travel/spacing)))
	b.samples = slices.Grow(b.samples[:0], n+1)[:n+1]
	for i := range b.samples {
		s := &b.samples[i]
		s.u = float64(i) / float64(n)
		s.stance, s.weights = l.written(s.u), weightsAt(s.u)
		for _, side := range assets.Sides {
			if i > 0 && b.idle[side] {
				s.tips[side] = b.samples[0].tips[side]
				continue
			}
			b.moveFingers(side, l, s.u, wiggleTime)
			s.grips[side] = b.grips[side]
			s.tips[side] = b.hands[side].Hand.Tips(&b.digits[side])
		}
	}
}

func (b *builder) bendSample(s *sample, d *detour, side assets.Side) {
	l, nudge := &s.arms[side], d.at(side, &s.weights)
	b.arms[side].Reach(l.wrist.Add(nudge.Wrist), l.swivel+nudge.Swivel, &b.posed[side])
	b.arms[side].Bend(l.angles, &b.posed[side])
	b.parked[side] = false
}

// stays reports whether an arm of the sampled leg keeps one pose under a detour.
func (b *builder) stays(side assets.Side, d *detour) bool {
	return b.idle[side] && d[side] == [detourControls]collide.Nudge{}
}

func (b *builder) placeSample(s *sample, d *detour) {
	for _, side := range assets.Sides {
		stays, grips := b.stays(side, d), &s.grips
		if stays && b.parked[side] {
			continue
		}
		if b.idle[side] {
			grips = &b.samples[0].grips
		}
		b.bendSample(s, d, side)
		b.scene.PlaceLimb(side, &b.posed[side])
		b.scene.PlaceHand(side, b.posed[side].Hand, &grips[side])
		b.parked[side] = stays
	}
}

// tightest measures a pair in the placed sample, up to the clearance that the sample accepts.
func (b *builder) tightest(s *sample, p int) collide.Hit {
	pair := &collide.Pairs[p]
	if b.parked[pair.Side] && !pair.BetweenArms() {
		return collide.Hit{Gap: s.accept[p]}
	}
	return b.scene.Clearance(pair, s.accept[p])
}

// setRoom says how much room each sample needs. It grows to margin away from the ends, which may touch.
func (b *builder) setRoom(margin float64) {
	const ramp, noise = 0.3, 0.0006 // share of the way; metres
	var ends [2]collide.Gaps
	for end, s := range [2]*sample{&b.samples[0], &b.samples[len(b.samples)-1]} {
		b.placeSample(s, &detour{})
		ends[end] = b.gaps(margin)
	}
	for i := range b.samples {
		s := &b.samples[i]
		t := ease(s.u)
		for p := range collide.Pairs {
			from, to, room := ends[0][p], ends[1][p], margin
			if collide.Pairs[p].Kind == collide.Swivel {
				room /= 3 // an elbow passes close by the ribs all the time
			}
			s.aim[p] = min(room, from+max(0, room-from)*t/ramp, to+max(0, room-to)*(1-t)/ramp)
			floor := min(s.aim[p], 0, max(from, to))
			s.accept[p] = floor + 0.4*(s.aim[p]-floor) - noise
		}
	}
}

// shortfall sums, over the samples, how far a detour leaves each from the room it needs. It stops once past limit.
func (b *builder) shortfall(d *detour, limit float64) (sum float64) {
	for i := 1; i < len(b.samples)-1 && sum <= limit; i++ {
		s := &b.samples[i]
		b.placeSample(s, d)
		for p := range collide.Pairs {
			sum += s.accept[p] - b.tightest(s, p).Gap
		}
	}
	return sum
}

// basis turns a sample's weights into how far each control moves for a unit push there.
type basis func(w *weights) weights

// broad moves the controls as those of a cubic: one for leaving, one for arriving.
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

// local moves each control alone.
func local(w *weights) (moves weights) {
	sum := endDamping
	for _, x := range w {
		sum += x * x
	}
	for i, x := range w {
		moves[i] = x / sum
	}
	return moves
}

// endDamping keeps a push near an end, where the controls have almost no say, from flinging them.
const endDamping = 0.002

// bounded keeps a control within what an arm can do. At the end of its reach a push has no effect, and would be repeated without end.
func bounded(n collide.Nudge) collide.Nudge {
	const widest, highest = 0.25, 70 * geom.Degree
	if length := n.Wrist.Len(); length > widest {
		n.Wrist = n.Wrist.Scale(widest / length)
	}
	n.Swivel = geom.Clamp(n.Swivel, -highest, highest)
	return n
}

// relax pushes a detour out of each collision in turn, and returns the best that it passed through.
func (b *builder) relax(d detour, spread basis, freedom [2]float64) (best detour, least float64) {
	const rounds, longestPush = 10, 0.012 // metres
	best, least = d, math.Inf(1)
	for round := range rounds {
		start, sum := d, 0.0
		for n := 1; n < len(b.samples)-1; n++ {
			s := &b.samples[n]
			if round%2 == 1 {
				s = &b.samples[len(b.samples)-1-n]
			}
			b.placeSample(s, &d)
			for p := range collide.Pairs {
				hit := b.tightest(s, p)
				if hit.Gap == s.accept[p] {
					continue
				}
				sum += s.accept[p] - hit.Gap
				moves, depth := spread(&s.weights), min(s.aim[p]-hit.Gap, longestPush)
				for side, escape := range b.scene.Escape(&collide.Pairs[p], &hit, freedom) {
					for i, move := range moves {
						d[side][i] = bounded(d[side][i].Plus(escape, move*depth))
					}
				}
			}
		}
		if sum == 0 {
			return start, 0
		}
		if round >= rounds-3 {
			if left := b.shortfall(&d, least); left < least {
				best, least = d, left
			}
		}
	}
	return best, least
}

// findDetour bends a sampled leg round whatever it would hit.
func (b *builder) findDetour(l *leg, margin float64) {
	if b.off[route] && b.off[anticipate] {
		return
	}
	b.setRoom(margin)
	var freedom [2]float64
	for side := range freedom {
		// A hand that is on its way gives way before one that is holding still.
		freedom[side] = 0.05 + min(1, l.stances[0].arms[side].wrist.Dist(l.stances[1].arms[side].wrist)/0.05)
	}
	freedom[b.dominant] += 0.5
	freedom = [2]float64{freedom[0] / max(freedom[0], freedom[1]), freedom[1] / max(freedom[0], freedom[1])}

	type attempt struct {
		detour
		left float64
	}
	// A millimetre of overlap at one sample is worth this many of detour.
	cost := func(a attempt) float64 { return 30*a.left + a.size() }
	polish := func(seed detour) attempt {
		a := attempt{seed, math.Inf(1)}
		if !b.off[route] {
			a.detour, a.left = b.relax(seed, broad, freedom)
		}
		if a.left > 0 && !b.off[anticipate] {
			if d, left := b.relax(a.detour, local, freedom); cost(attempt{d, left}) < cost(a) {
				a = attempt{d, left}
			}
		}
		return a
	}
	best := polish(detour{})
	if plain := (attempt{}); best.left > 0 {
		if plain.left = b.shortfall(&plain.detour, math.Inf(1)); cost(plain) < cost(best) {
			best = plain
		}
	}
	const modest, tries = 0.07, 4 // metres of cost; seeds polished
	if cost(best) > modest && !b.off[route] {
		// Pushing cannot take one hand round the far side of the other, so start again from each side.
		var seeds []attempt
		for _, seed := range b.seeds(freedom) {
			seeds = append(seeds, attempt{seed, b.shortfall(&seed, math.Inf(1))})
		}
		slices.SortStableFunc(seeds, func(x, y attempt) int { return cmp.Compare(3*x.left+x.size(), 3*y.left+y.size()) })
		for _, seed := range seeds[:tries] {
			if seed.size() < cost(best) {
				if a := polish(seed.detour); cost(a) < cost(best) {
					best = a
				}
			}
		}
	}
	l.detour, l.shortfall = best.detour, best.left
}

// seeds are the plain ways round: apart, over, under, in front and behind, narrowly and widely.
func (b *builder) seeds(freedom [2]float64) (seeds []detour) {
	out := geom.V(b.dominant.Outward(), 0, 0)
	up, ahead := geom.Up, geom.Forward
	ways := [][2]geom.Vec{
		{out, out.Scale(-1)}, {up, up.Scale(-1)}, {up.Scale(-1), up}, {ahead, {}}, {{}, ahead}, {ahead, ahead},
		{out.Add(up).Unit(), out.Add(up).Unit().Scale(-1)}, {out.Add(ahead).Unit(), ahead.Sub(out).Unit()},
		{out.Sub(up).Unit(), up.Sub(out).Unit()}, {ahead.Add(up).Unit(), up.Scale(-0.5)},
	}
	for _, width := range []float64{0.04, 0.1} {
		for _, way := range ways {
			var d detour
			for hand, side := range [2]assets.Side{b.dominant, b.dominant.Other()} {
				for i, share := range (weights{0.8, 1.1, 1.1, 0.8}) {
					d[side][i].Wrist = way[hand].Scale(width * share * freedom[side])
				}
			}
			seeds = append(seeds, d)
		}
	}
	return seeds
}
