package filmstrip

import (
	"math"
	"slices"
	"testing"

	"signloop/geom"
)

func TestTellingSteps(t *testing.T) {
	wave := func(u, cycles float64) float64 { return (1 - math.Cos(2*math.Pi*cycles*u)) / 2 }
	for name, c := range map[string]struct {
		path     func(u float64) geom.Vec
		compound bool
		want     []int
	}{
		"still":                        {func(u float64) geom.Vec { return geom.V(0.002*u, 0, 0) }, false, []int{20}},
		"straight":                     {func(u float64) geom.Vec { return geom.V(0.2*u, 0, 0) }, false, []int{0, 40}},
		"two taps that end in contact": {func(u float64) geom.Vec { return geom.V(0.04*wave(u, 1.5), 0, 0) }, false, []int{0, 40}},
		"there and back twice":         {func(u float64) geom.Vec { return geom.V(0.04*wave(u, 2), 0, 0) }, false, []int{0, 10}},
		"circle": {func(u float64) geom.Vec {
			return geom.AxisAngle(geom.Forward, 2*math.Pi*u).Rotate(geom.V(0.05, 0, 0))
		}, false, []int{0, 20}},
		"compound": {func(u float64) geom.Vec {
			return geom.V(0.1*geom.Smoothstep(0, 0.5, u), 0.2*geom.Smoothstep(0.5, 1, u), 0)
		}, true, []int{0, 19, 40}},
	} {
		got := tellingSteps(41, c.compound, func(a, b int) float64 { return c.path(float64(a) / 40).Dist(c.path(float64(b) / 40)) })
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: picked %v, want %v", name, got, c.want)
		}
	}
}

func TestSheetWrapsAndRefusesTheHuge(t *testing.T) {
	s, err := newSheet("title", 15, 3, 0)
	if err != nil || s.Rect.Dx() > sheetWidth || s.columns != 5 {
		t.Errorf("15 cells give %d columns in %v, %v; want three even bands", s.columns, s.Rect, err)
	}
	if _, err := newSheet("title", 5000, 4, 0); err == nil {
		t.Error("20,000 cells were accepted")
	}
}
