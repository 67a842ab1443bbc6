package anim

import (
	"signloop/anim/internal/curve"
	"signloop/anim/internal/fingers"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// leg is one move of both arms, from one stop to the next. Its shape is given over u, which runs
// from 0 to 1, so that it can be found clear once and then played at any speed.
type leg struct {
	stances   []stance
	at        []float64    // each stance's u
	through   *curve.Curve // of the stances, when there are more than two
	routes    [2]*fingers.Route
	arc       [2]geom.Vec // the written bulge, at its widest
	detour    detour
	shortfall float64    // what the detour leaves of its collisions
	wiggle    [2]float64 // how far the fingers flutter: 1 dips them, a negative lifts them

	to       *key    // nil for a transition
	touching [2]bool // the hand keeps its contact throughout
	roams    [2]bool // and leaves the patches that it ends on
	leans    bool    // it changes the torso's lean, which other legs keep
	links    bool    // it joins two parts of a compound
	flows    bool    // it runs on into the next leg without stopping

	travel  float64 // the longest path of a wrist or fingertip, in metres
	tail    float64 // the share of it that follows its last reversal; 0 if it has none
	least   float64 // seconds that it needs at any speed
	seconds float64 // that it takes at normal speed
}

func ease(u float64) float64 { return u * u * (3 - 2*u) }

func (b *builder) newLeg(from, to *stance) *leg {
	l := &leg{stances: []stance{*from, *to}, at: []float64{0, 1}}
	for _, side := range assets.Sides {
		if start, end := from.arms[side].shape, to.arms[side].shape; b.off[fingerOrder] {
			l.routes[side] = fingers.Direct(start, end)
		} else {
			l.routes[side] = b.hands[side].Route(start, end)
		}
	}
	return l
}

// passThrough gives a leg stances on its way.
func (l *leg) passThrough(stances []stance, at []float64) {
	l.stances, l.at, l.through = stances, at, curve.New(stanceChannels)
	for i := range stances {
		values := stances[i].channels()
		l.through.Add(at[i], false, values[:]...)
	}
	l.through.Fit(curve.Monotone)
}

// written is the stance at u, before any detour.
func (l *leg) written(u float64) (s stance) {
	if len(l.stances) == 2 {
		s = l.stances[0].toward(&l.stances[1], ease(u))
	} else {
		var values channels
		l.through.At(u, new(int), values[:])
		s = l.stances[0]
		s.read(&values)
	}
	l.bow(&s, u)
	return s
}

// bow adds the written arcs.
func (l *leg) bow(s *stance, u float64) {
	t := ease(u)
	for side := range s.arms {
		s.arms[side].wrist = s.arms[side].wrist.AddScaled(l.arc[side], 4*t*(1-t))
	}
}

// detourControls is the number of inner control points of a detour.
const detourControls = 4

// detour is a Bézier curve of nudges that starts and ends at none.
type detour [2][detourControls]collide.Nudge

// weights are the Bernstein polynomials of degree five, less the outer two.
type weights [detourControls]float64

func weightsAt(u float64) weights {
	t := ease(u)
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
