package collide

import "math"

// Resolver carries a correction for each arm from step to step. A correction
// grows as fast as a collision needs, and settles slowly.
type Resolver struct {
	Enabled [KindCount]bool
	// Speculative makes a smaller correction prove itself clear. Without it the correction decays unchecked.
	Speculative bool
	HalfLife    float64 // seconds, of a correction that is free to settle
	EscapeSpeed float64 // the most that a correction grows, in metres a second
	Most        float64 // the largest Size of a correction. Past it the overlap stays, since a hand that is shoved far makes another sign.

	Corrections       [2]Nudge
	Released, Refused int
}

// Solver poses a signer with its arms nudged, and measures it.
type Solver interface {
	Solve(nudges *[2]Nudge) *Scene
	// Room is how far a pair is from needing a push; negative when it does. Clamped
	// at zero it would never show room to release into.
	Room(p int) Hit
}

const (
	// settled is the size in metres below which a correction is dropped whole.
	settled = 2e-5
	// overshoot is how far past clear a push goes, in metres, so that it does not repeat.
	overshoot = 2e-5
	// passes bounds the pushes in a step; one push can cause another collision.
	passes = 3
)

// Step resolves one instant, dt after the last, and leaves the solver in the pose to show.
func (r *Resolver) Step(solver Solver, dt float64) {
	keep := math.Exp2(-dt / r.HalfLife)
	pushed := r.push(solver, solver.Solve(&r.Corrections), r.EscapeSpeed*dt)
	switch {
	case r.Speculative:
		r.release(solver, keep)
	case !pushed:
		r.shrink(keep)
		solver.Solve(&r.Corrections)
	}
}

// push moves the arms out of what they overlap, by at most budget metres, and reports whether it had to.
func (r *Resolver) push(solver Solver, scene *Scene, budget float64) (pushed bool) {
	for range passes {
		moved := false
		for i := range Pairs {
			if !r.Enabled[Pairs[i].Kind] || budget <= 0 {
				continue
			}
			hit := solver.Room(i)
			if hit.Gap >= 0 {
				continue
			}
			escape := scene.Escape(&Pairs[i], &hit, [2]float64{1, 1})
			size := max(escape[0].Size(), escape[1].Size(), 1e-9)
			depth := min(overshoot-hit.Gap, budget/size)
			budget -= depth * size
			for side, nudge := range escape {
				grown := r.Corrections[side].Plus(nudge, depth)
				r.Corrections[side] = Nudge{}.Plus(grown, min(1, r.Most/(grown.Size()+1e-300)))
			}
			solver.Solve(&r.Corrections)
			moved, pushed = true, true
		}
		if !moved {
			break
		}
	}
	return pushed
}

// release proposes a smaller correction, and keeps it only if the pose is still clear.
func (r *Resolver) release(solver Solver, keep float64) {
	if r.Corrections == ([2]Nudge{}) {
		return
	}
	before := r.Corrections
	r.shrink(keep)
	solver.Solve(&r.Corrections)
	for i := range Pairs {
		if r.Enabled[Pairs[i].Kind] && solver.Room(i).Gap <= 0 {
			r.Corrections = before
			r.Refused++
			solver.Solve(&r.Corrections)
			return
		}
	}
	r.Released++
}

func (r *Resolver) shrink(keep float64) {
	for side, c := range r.Corrections {
		if r.Corrections[side] = (Nudge{}).Plus(c, keep); c.Size() < settled {
			r.Corrections[side] = Nudge{}
		}
	}
}
