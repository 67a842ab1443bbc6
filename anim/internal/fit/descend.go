package fit

import (
	"math"
	"slices"

	"signloop/anim/internal/body"
	"signloop/assets"
	"signloop/geom"
)

// unknowns counts the controls of both arms.
const unknowns = 2 * body.ControlCount

// term is one thing that a pose is scored on, to first order. Its value is in points, and costs its square.
type term struct {
	value    float64
	slopes   [2]body.Controls // for each arm; points for a metre or a radian
	oneSided bool             // a negative value costs nothing
	knee     float64          // past this many points the cost grows only in proportion; 0 for never
}

// cost returns the term's cost at a value, and its slope over twice that value.
func (t *term) cost(value float64) (cost, weight float64) {
	switch {
	case t.oneSided && value <= 0:
		return 0, 0
	case t.knee == 0:
		return value * value, 1
	}
	root := math.Sqrt(1 + value*value/(t.knee*t.knee)) // the pseudo-Huber loss
	return 2 * t.knee * t.knee * (root - 1), 1 / root
}

// row is a term's slopes for the controls that are free and that move it. Most terms have one.
type row struct {
	unknowns [unknowns]uint8
	slopes   [unknowns]float64
	count    int
	weight   float64 // after the step in hand
}

func (r *row) set(t *term, free [2]bool) {
	r.count = 0
	for side := range t.slopes {
		for i := 0; i < body.ControlCount && free[side]; i++ {
			if slope := t.slopes[side][i]; slope != 0 {
				r.unknowns[r.count], r.slopes[r.count] = uint8(side*body.ControlCount+i), slope
				r.count++
			}
		}
	}
	_, r.weight = t.cost(t.value)
}

func (r *row) after(value float64, step *[unknowns]float64) float64 {
	for k, i := range r.unknowns[:r.count] {
		value += r.slopes[k] * step[i]
	}
	return value
}

// addTo adds a row to the lower triangle of the normal equations.
func (r *row) addTo(matrix *[unknowns * unknowns]float64, rhs *[unknowns]float64, value float64) {
	for a, i := range r.unknowns[:r.count] {
		x, line := r.weight*r.slopes[a], matrix[int(i)*unknowns:][:unknowns]
		rhs[i] -= x * value
		for b, j := range r.unknowns[:a+1] {
			line[j] += x * r.slopes[b]
		}
	}
}

// score is a pose's terms and their total. Of that, trouble is what a viewer would call a fault, and cramp is want of margin.
type score struct {
	terms                []term
	cost, trouble, cramp float64
	rows                 []row // scratch
}

// strides is how far each control may go in a step for the same damping: metres or radians.
var strides = body.Controls{
	body.WristX: 0.01, body.WristY: 0.01, body.WristZ: 0.01, body.Swivel: 6 * geom.Degree, body.ShrugAhead: 0.012, body.ShrugUp: 0.012,
	body.Supination: 6 * geom.Degree, body.Flexion: 5 * geom.Degree, body.Radial: 5 * geom.Degree,
}

// step returns the change of the free arms' controls that lowers the terms most, if they were straight, and the cost that it promises.
func (s *score) step(free [2]bool, damping float64) (best [2]body.Controls, promised float64) {
	const rounds, longest = 5, 3 // of finding which one-sided terms act; strides
	s.rows = slices.Grow(s.rows[:0], len(s.terms))[:len(s.terms)]
	for k := range s.rows {
		s.rows[k].set(&s.terms[k], free)
	}
	promised = s.cost
	for range rounds {
		var matrix [unknowns * unknowns]float64
		var next [unknowns]float64
		for i := range unknowns {
			matrix[i*unknowns+i] = damping / square(strides[i%body.ControlCount])
		}
		for k := range s.rows {
			if s.rows[k].weight > 0 {
				s.rows[k].addTo(&matrix, &next, s.terms[k].value)
			}
		}
		geom.SolveSymmetric(matrix[:], next[:])
		length := 0.0
		for i, x := range next {
			length = max(length, math.Abs(x)/strides[i%body.ControlCount])
		}
		for i := range next {
			next[i] *= min(1, longest/length)
		}
		cost := 0.0
		for k := range s.terms {
			c, weight := s.terms[k].cost(s.rows[k].after(s.terms[k].value, &next))
			cost, s.rows[k].weight = cost+c, weight
		}
		const settled = 0.01 // points
		last := promised
		if cost < promised {
			best, promised = [2]body.Controls{body.Controls(next[:]), body.Controls(next[body.ControlCount:])}, cost
		}
		if math.Abs(cost-last) < settled {
			break
		}
	}
	return best, promised
}

// descend moves the posed arms of a key down to the nearest least cost, by Levenberg and Marquardt's method.
// The first of the fitter's scores must be theirs. It leaves them posed, and returns their cost and trouble.
func (f *fitter) descend(k *Key, o *objective) (cost, trouble float64) {
	const rounds, progress, share = 24, 0.03, 0.004 // a step must promise this many points, and this share of the cost
	const leastDamping, mostDamping = 0.02, 300.0   // points for a stride squared
	now, next := &f.scores[0], &f.scores[1]
	damping := 0.2
	for round := 0; round < rounds && damping < mostDamping; round++ {
		step, promised := now.step(o.free, damping)
		if now.cost-promised < progress+share*now.cost {
			break
		}
		before := k.Arms
		for _, side := range assets.Sides {
			if o.free[side] {
				f.moveControls(side, &k.Arms[side], &step[side])
			}
		}
		if f.score(k, o, next); next.cost < now.cost {
			if now.cost-next.cost > (now.cost-promised)/2 {
				damping = max(damping/3, leastDamping)
			}
			now, next = next, now
		} else {
			k.Arms, damping = before, max(damping*5, 1)
		}
	}
	f.poseArms(k)
	return now.cost, now.trouble
}

func (f *fitter) moveControls(side assets.Side, l *body.Arm, by *body.Controls) {
	controls := l.Controls()
	for i := range controls {
		controls[i] += by[i]
	}
	if l.SetControls(&controls); f.cfg.On.WristLimit {
		l.Angles = l.Angles.Limited()
	}
	f.BendArm(side, l)
	f.PlaceShapes(side)
}

// poseArms poses a key's arms, and leaves the fingers as they are.
func (f *fitter) poseArms(k *Key) {
	for _, side := range assets.Sides {
		f.BendArm(side, &k.Arms[side])
		f.PlaceShapes(side)
	}
}
