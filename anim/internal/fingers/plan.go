package fingers

import (
	"math"
	"sync"

	"signloop/asl"
	"signloop/assets"
	"signloop/ik"
)

const (
	// routeOverlap is how far, in metres, capsules may overlap in passing.
	routeOverlap = 0.0015
	// routeAim is the overlap that refinement aims for, short of routeOverlap so that it stops early.
	routeAim     = 0.0005
	routeSamples = 24
	// checkSamples is for accepting a route whole. At 24 a quick thumb clips a fingertip by 4 mm between samples.
	checkSamples = 48
	// briskSeconds is the length of a route that goes out and back once. No better one is looked for.
	briskSeconds = 2.2 * legSeconds
)

// planning is the search for one route.
type planning struct {
	*solver
	from, to  *Shape
	allowed   float64 // overlap in metres
	equations *equations
}

var spareEquations = sync.Pool{New: func() any { return newEquations(detourPoints * freedomCount) }}

// plan tries the plain blend, then blends in which some digits lead, then detours.
func (s *solver) plan(from, to *Shape) *Route {
	p := planning{solver: s, from: from, to: to, allowed: routeOverlap}
	var h posedHand
	for _, end := range [...]*Shape{from, to} {
		s.pose(&end.Angles, &h)
		p.allowed = max(p.allowed, s.deepest(&h)+routeAim)
	}
	plain := Direct(from, to)
	if p.isClear(plain) {
		return plain
	}
	for _, lead := range [...]float64{0.4, -0.4, 0.7, -0.7, 1, -1} {
		if r := p.route(p.thumbLeading(lead)); p.isClear(r) {
			s.pace(r)
			return r
		}
	}

	p.equations = spareEquations.Get().(*equations)
	defer spareEquations.Put(p.equations)
	var best *Route
	bestCost := math.Inf(1)
	for _, seed := range p.seeds() {
		r := p.route(seed)
		overlap := p.refine(r)
		s.pace(r)
		const secondsPerMetre = 200
		if cost := r.Seconds + secondsPerMetre*max(overlap-p.allowed, 0); best == nil || cost < bestCost {
			best, bestCost = r, cost
		}
		if bestCost <= briskSeconds {
			break
		}
	}
	return best
}

func (p *planning) route(d *detour) *Route {
	return &Route{from: &p.from.Angles, to: &p.to.Angles, detour: d}
}

func (p *planning) isClear(r *Route) bool {
	var angles ik.Fingers
	var h posedHand
	var buffer [32]contact
	for i := range checkSamples - 1 {
		// Eleven shares no factor with the count, so this visits every sample, far apart ones first.
		r.along(float64(1+(i+1)*11%(checkSamples-1))/checkSamples, &angles)
		if p.pose(&angles, &h); len(p.contacts(&h, p.allowed, buffer[:0])) > 0 {
			return false
		}
	}
	return true
}

// thumbLeading keeps every joint on its way, but hurries the thumb and holds back the fingers, or the reverse.
func (p *planning) thumbLeading(lead float64) *detour {
	var d detour
	for _, free := range freedoms {
		early := lead
		if free.digit != assets.Thumb {
			early = -lead
		}
		travel := *free.in(&p.to.Angles) - *free.in(&p.from.Angles)
		for i := range d {
			share := float64(i+1) / (detourPoints + 1)
			if early > 0 {
				share = 1 - share
			}
			*free.in(&d[i]) = travel * early * share
		}
	}
	return &d
}

// seeds returns rough detours, likeliest first. Refinement cannot take a digit to the
// other side of another, so between them they must offer every way round.
func (p *planning) seeds() []*detour {
	return []*detour{
		p.throughOpenHand(0.6, 0.6), p.throughOpenHand(1, 1), p.throughOpenHand(0.3, 1), {},
		p.throughOpenHand(1.3, 1.3),
	}
}

// throughOpenHand undoes the first shape in the reverse of the order that made it, and then makes the second.
// Swing is the share of the way that the thumb goes to thumbClear, and lift scales how far fingers rise off it.
func (p *planning) throughOpenHand(swing, lift float64) *detour {
	points := [detourPoints]ik.Fingers{p.from.Angles, {}, p.to.Angles}
	points[1].Blend(&p.from.Angles, &p.to.Angles, 0.5)
	out := thumbClear.radians()
	swingOut := func(thumb *ik.DigitAngles) {
		for k := range thumb {
			thumb[k] += swing * (out[k] - thumb[k])
		}
	}
	ends := [...]*Shape{p.from, p.to}
	tucked := [...]bool{isTucked(p.from), isTucked(p.to)}
	if !tucked[0] || !tucked[1] {
		swingOut(&points[1][assets.Thumb])
	}
	for e, shape := range ends {
		near, far := &points[2*e], ends[1-e]
		if !tucked[e] {
			swingOut(&near[assets.Thumb])
		}
		for d := assets.Index; d < assets.DigitCount; d++ {
			if covers(&shape.written, d) {
				for _, finger := range [...]*ik.DigitAngles{&near[d], &points[1][d]} {
					finger[ik.BaseBend] = min(finger[ik.BaseBend], shape.Angles[d][ik.BaseBend]-0.8*lift)
					finger[ik.MiddleBend] = min(finger[ik.MiddleBend], shape.Angles[d][ik.MiddleBend]-0.5*lift)
				}
			}
		}
		if shape.written.Crossed && !far.written.Crossed {
			for _, d := range [...]assets.Digit{assets.Index, assets.Middle} {
				near[d][ik.Spread] = -0.5 * lift * shape.Angles[d][ik.Spread]
			}
		}
	}
	var d detour
	for i := range d {
		var plain ik.Fingers
		plain.Blend(&p.from.Angles, &p.to.Angles, float64(i+1)/(detourPoints+1))
		for _, free := range freedoms {
			*free.in(&d[i]) = *free.in(&points[i]) - *free.in(&plain)
		}
	}
	return &d
}

func isTucked(shape *Shape) bool { return shape.written.Thumb == asl.ThumbUnder }

// refine pushes a route out of its collisions while pulling it taut, and returns the overlap that is left.
func (p *planning) refine(r *Route) float64 {
	const rounds, longest = 14, 0.3 // radians
	best, least := *r.detour, math.Inf(1)
	for round := range rounds {
		overlap := p.linearise(r)
		if overlap < least || overlap <= p.allowed {
			best, least = *r.detour, overlap
		}
		if overlap <= p.allowed && round >= 3 {
			break
		}
		step, _ := p.equations.solve(1.2, longest)
		for i, x := range step {
			*freedoms[i%freedomCount].in(&r.detour[i/freedomCount]) += x
		}
	}
	*r.detour = best
	return least
}

// linearise fills the equations and returns the deepest overlap.
func (p *planning) linearise(r *Route) (deepest float64) {
	const (
		tautness      = 0.6 // per radian of bend in the control polygon
		overlapWeight = 700 // per metre
		limitWeight   = 10  // per radian
	)
	e := p.equations
	e.reset()
	for j, free := range freedoms {
		for i := range detourPoints {
			var buffer [3]term
			terms, bend := buffer[:0], 0.0
			for k, share := range [...]float64{1, -2, 1} {
				if n := i + k - 1; n >= 0 && n < detourPoints {
					terms = append(terms, term{n*freedomCount + j, share})
					bend += share * *free.in(&r.detour[n])
				}
			}
			e.add(terms, -bend, tautness)
		}
	}
	var angles ik.Fingers
	var h posedHand
	var buffer [48]contact
	for i := 1; i < routeSamples; i++ {
		s := float64(i) / routeSamples
		shares := detourShares(s)
		r.along(s, &angles)
		p.pose(&angles, &h)
		for _, c := range p.contacts(&h, routeAim, buffer[:0]) {
			slope := p.separation(&h, &c)
			e.addSlope(&slope, shares[:], c.depth-routeAim, overlapWeight)
			deepest = max(deepest, c.depth)
		}
		for _, free := range &freedoms {
			if over := ranges(free.digit)[free.angle].excess(*free.in(&angles)); over != 0 {
				var slope ik.Fingers
				*free.in(&slope) = 1
				e.addSlope(&slope, shares[:], -over, limitWeight)
			}
		}
	}
	return deepest
}
