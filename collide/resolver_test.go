package collide

import (
	"math"
	"slices"
	"testing"

	"signloop/assets"
	"signloop/geom"
)

// wall is a right hand that its sign sinks depth metres into the chest.
type wall struct {
	scene         Scene
	depth, lifted float64
}

func (w *wall) Solve(nudges *[2]Nudge) *Scene {
	w.lifted = nudges[assets.Right].Wrist.Z
	w.scene.Arms[assets.Right].elbow = geom.V(0, -1, 0)
	return &w.scene
}

func (w *wall) Room(p int) Hit {
	if Pairs[p].Kind != Body || Pairs[p].Side != assets.Right {
		return Hit{Gap: 1}
	}
	return Hit{Gap: w.lifted - w.depth, Normal: geom.Forward}
}

func (w *wall) run(r *Resolver, depth float64, steps int) (lifts []float64) {
	w.depth = depth
	for range steps {
		r.Step(w, 1.0/120)
		lifts = append(lifts, w.lifted)
	}
	return lifts
}

func resolver(speculative bool) *Resolver {
	return &Resolver{Enabled: [KindCount]bool{Body: true}, Speculative: speculative, HalfLife: 0.1, EscapeSpeed: 2, Most: 0.05}
}

func TestACorrectionHoldsWhileNeededAndThenSettles(t *testing.T) {
	r, w := resolver(true), new(wall)
	if held := w.run(r, 0.01, 30); slices.Min(held) < 0.01 || slices.Max(held) != slices.Min(held) || r.Released != 0 || r.Refused == 0 {
		t.Errorf("held at %v, with %d releases and %d refusals", held, r.Released, r.Refused)
	}
	settling := w.run(r, -1, 200)
	if math.Abs(settling[11]-0.005) > 0.0002 || settling[199] != 0 || r.Released == 0 {
		t.Errorf("after a half-life %v, at the end %v, with %d releases", settling[11], settling[199], r.Released)
	}
}

func TestUncheckedDecaySawsAcrossTheSurface(t *testing.T) {
	if lifts := new(wall).run(resolver(false), 0.03, 30)[5:]; slices.Min(lifts) >= 0.03 {
		t.Errorf("the hand never sank back: %v", lifts)
	}
}

func TestACorrectionGrowsNoFasterThanTheEscapeSpeed(t *testing.T) {
	r := resolver(true)
	if lifts := new(wall).run(r, 0.04, 3); math.Abs(lifts[0]-r.EscapeSpeed/120) > 1e-9 || lifts[2] < 0.04 {
		t.Errorf("it grew as %v", lifts)
	}
}

func TestACorrectionStopsAtItsCapAndRestsThere(t *testing.T) {
	r := resolver(true)
	if lifts := new(wall).run(r, 0.4, 30)[5:]; math.Abs(slices.Min(lifts)-r.Most) > 1e-9 || math.Abs(slices.Max(lifts)-r.Most) > 1e-9 {
		t.Errorf("it went as %v", lifts)
	}
}

func TestADisabledResolverDoesNothing(t *testing.T) {
	r := resolver(true)
	r.Enabled = [KindCount]bool{HandHand: true, HandLimb: true, Swivel: true}
	if lifts := new(wall).run(r, 0.01, 3); slices.Max(lifts) != 0 {
		t.Errorf("it lifted by %v", lifts)
	}
}
