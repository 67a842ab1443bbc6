package fit

import (
	"math"
	"slices"

	"signloop/anim/internal/body"
	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// smooth evens out solved waypoints. Each was solved alone, so a hand that followed them exactly would ride every bump of
// the mesh, and seem to tremble. It takes the plainest curve that touches about as well, or else only draws them taut.
func (f *fitter) smooth(path []waypoint, closed bool, bendFingers func(i int)) {
	solved := f.outcomes(path, bendFingers)
	const mostWaves = 2
	for waves := range mostWaves + 1 {
		f.trial = append(f.trial[:0], path...)
		try := f.trial
		for _, side := range assets.Sides {
			f.keepWaves(try, side, closed, waves)
		}
		if f.asGood(try, solved, bendFingers) {
			copy(path, try)
			return
		}
	}
	for _, side := range assets.Sides {
		f.tighten(path, solved, side, closed)
	}
	f.outcomes(path, bendFingers)
}

// outcome is how well a waypoint is clear and touches.
type outcome struct {
	gaps   collide.Gaps
	misses [2]float64
}

// outcome poses a waypoint whose fingers are bent, measures it, and notes its slack.
func (f *fitter) outcome(w *waypoint) (o outcome) {
	f.poseArms(&w.Key)
	for side := range w.Hands {
		if w.Hands[side].Touches {
			o.misses[side] = f.miss(&w.Hands[side].Goal)
		}
	}
	shapes := f.Gaps(0)
	for p, gap := range shapes {
		w.Slack[p] = -gap
	}
	o.gaps = f.OnSkin(shapes, 0)
	return o
}

func (f *fitter) outcomes(path []waypoint, bendFingers func(i int)) []outcome {
	all := make([]outcome, len(path))
	for i := range path {
		bendFingers(i)
		all[i] = f.outcome(&path[i])
	}
	return all
}

// deeper is the metres by which evening out a path may deepen a gap of the shapes: little, once it is nearly seen.
func deeper(gap float64) float64 {
	const least, most, nearlySeen = 0.0003, 0.0012, 0.0018
	return geom.Clamp(nearlySeen+gap, least, most)
}

// asGood reports whether a path is about as clear, and touches about as well, as one that was measured.
func (f *fitter) asGood(try []waypoint, solved []outcome, bendFingers func(i int)) bool {
	const wider = 0.0007 // metres
	for i := range try {
		bendFingers(i)
		o := f.outcome(&try[i])
		for p, gap := range solved[i].gaps {
			if o.gaps[p] < gap-deeper(gap) {
				return false
			}
		}
		if o.misses[0] > max(0, solved[i].misses[0])+wider || o.misses[1] > max(0, solved[i].misses[1])+wider {
			return false
		}
	}
	return true
}

// keepWaves keeps the longest waves of an arm's deviation: sines along a path with ends, and the mean and harmonics round a closed one.
func (f *fitter) keepWaves(path []waypoint, side assets.Side, closed bool, waves int) {
	var shapes []func(i int) float64
	count := float64(len(path))
	for n := 1.0; n <= float64(waves); n++ {
		if closed {
			shapes = append(shapes, func(i int) float64 { return math.Sin(2 * math.Pi * n * float64(i) / count) },
				func(i int) float64 { return math.Cos(2 * math.Pi * n * float64(i) / count) })
		} else {
			shapes = append(shapes, func(i int) float64 { return math.Sin(math.Pi * n * body.Ease(float64(i+1)/(count+1))) })
		}
	}
	if closed {
		shapes = append(shapes, func(int) float64 { return 1 })
	}
	kept := make([]deviation, len(path))
	for _, shape := range shapes {
		var amount deviation
		var norm float64
		for i := range path {
			amount, norm = amount.plus(path[i].deviation(side), shape(i)), norm+square(shape(i))
		}
		for i := range kept {
			kept[i] = kept[i].plus(amount, shape(i)/norm)
		}
	}
	f.deviateAll(path, side, kept)
}

func (f *fitter) deviateAll(path []waypoint, side assets.Side, to []deviation) {
	const unmoved = 1e-6 // metres
	for i := range path {
		if path[i].Hands[side].Signing && to[i].dist(path[i].deviation(side)) > unmoved {
			f.deviate(&path[i], side, to[i])
		}
	}
}

// tighten draws an arm's path taut within a narrow tube round its solved poses.
func (f *fitter) tighten(path []waypoint, outcomes []outcome, side assets.Side, closed bool) {
	const passes = 24
	solved := make([]deviation, len(path))
	for i := range path {
		solved[i] = path[i].deviation(side)
	}
	taut := slices.Clone(solved)
	for range passes {
		for i := range taut {
			mean := around(i, len(taut), closed, func(j int) deviation { return taut[j] })
			taut[i] = solved[i].toward(&mean, &path[i].Hands[side], deeper(slices.Min(outcomes[i].gaps[:])))
		}
	}
	f.deviateAll(path, side, taut)
}

// toward goes as far from d toward another deviation as the tube allows, and by at most in metres into a contact.
func (d *deviation) toward(to *deviation, hand *Placement, in float64) deviation {
	const out, aside, turn = 0.0014, 0.0015, 0.5 * geom.Degree // metres out of a contact and along it
	reach := geom.V(2*geom.Degree, 0.003, 0.003)
	within := func(v geom.Vec, radius float64) geom.Vec { return v.Scale(min(1, radius/(v.Len()+1e-12))) }
	move := within(to.wrist.Sub(d.wrist), aside)
	if normal, way := hand.Goal.normal, to.wrist.Sub(d.wrist); hand.Touches {
		if hand.Goal.owner == asl.Space { // both hands move
			way = way.AddScaled(normal, geom.Clamp(way.Dot(normal), -in/2, out/2)-way.Dot(normal))
		}
		move = within(way.Reject(normal), aside).AddScaled(normal, geom.Clamp(way.Dot(normal), -in, out))
	}
	return deviation{d.wrist.Add(move), d.turn.Add(within(to.turn.Sub(d.turn), turn)), to.limb.Max(d.limb.Sub(reach)).Min(d.limb.Add(reach))}
}
