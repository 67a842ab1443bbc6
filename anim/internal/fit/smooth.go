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
	const deeper, wider = 0.0012, 0.0007 // metres by which a smooth path may overlap or miss more than the solved one
	type outcome struct {
		gaps   collide.Gaps
		misses [2]float64
	}
	measure := func(w *waypoint, i int) (o outcome) {
		bendFingers(i)
		f.poseArms(&w.Key)
		for side := range w.Hands {
			if w.Hands[side].Touches {
				o.misses[side] = f.miss(&w.Hands[side].Goal)
			}
		}
		o.gaps = f.Gaps(0)
		for p, gap := range o.gaps {
			w.Slack[p] = -gap
		}
		return o
	}
	solved := make([]outcome, len(path))
	for i := range path {
		solved[i] = measure(&path[i], i)
	}
	asGood := func(try []waypoint) bool {
		for i := range try {
			o := measure(&try[i], i)
			for p, gap := range o.gaps {
				if gap < solved[i].gaps[p]-deeper {
					return false
				}
			}
			if o.misses[0] > max(0, solved[i].misses[0])+wider || o.misses[1] > max(0, solved[i].misses[1])+wider {
				return false
			}
		}
		return true
	}
	const mostWaves = 2
	for waves := range mostWaves + 1 {
		try := slices.Clone(path)
		for _, side := range assets.Sides {
			f.keepWaves(try, side, closed, waves)
		}
		if asGood(try) {
			copy(path, try)
			return
		}
	}
	for _, side := range assets.Sides {
		f.tighten(path, side, closed)
	}
	for i := range path {
		measure(&path[i], i)
	}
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
func (f *fitter) tighten(path []waypoint, side assets.Side, closed bool) {
	const passes = 24
	solved := make([]deviation, len(path))
	for i := range path {
		solved[i] = path[i].deviation(side)
	}
	taut := slices.Clone(solved)
	for range passes {
		for i := range taut {
			mean := around(i, len(taut), closed, func(j int) deviation { return taut[j] })
			taut[i] = solved[i].toward(&mean, &path[i].Hands[side])
		}
	}
	f.deviateAll(path, side, taut)
}

// toward goes as far from d toward another deviation as the tube allows.
func (d *deviation) toward(to *deviation, hand *Placement) deviation {
	const in, out, aside, turn = 0.001, 0.0014, 0.0015, 0.5 * geom.Degree // metres into a contact, out of it and along it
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
