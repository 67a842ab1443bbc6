package anim

import (
	"signloop/anim/internal/body"
	"signloop/collide"
)

// PlantOvershoot gives a planner's arms Catmull–Rom curves.
func PlantOvershoot(p *Planner) {
	p.slope = func(before, after float64, _ bool) float64 { return (before + after) / 2 }
}

// PlantClampedClearance hides all room to spare from a planner's resolvers.
func PlantClampedClearance(p *Planner) {
	p.resolving = func(s *body.Solver) collide.Solver { return clamped{s} }
}

type clamped struct{ *body.Solver }

func (c clamped) Room(pair int) collide.Hit {
	hit := c.Solver.Room(pair)
	hit.Gap = min(hit.Gap, 0)
	return hit
}
