package collide

import (
	"math"
	"math/rand/v2"
	"testing"

	"signloop/geom"
)

func globe(radius float64, keep func(at geom.Vec) bool) (skin []triangle) {
	const bands = 40
	at := func(i, j int) geom.Vec {
		return geom.AxisAngle(geom.Up, math.Pi*float64(j)/bands).Mul(geom.AxisAngle(geom.Left, math.Pi*float64(i)/bands)).Rotate(geom.Up).Scale(radius)
	}
	for i := range bands {
		for j := range 2 * bands {
			if keep(at(i, j)) {
				skin = append(skin, triangle{at(i, j), at(i+1, j), at(i+1, j+1)}, triangle{at(i, j), at(i+1, j+1), at(i, j+1)})
			}
		}
	}
	return skin
}

func TestFieldIsSignedDistanceDespiteHolesAndInnerSkin(t *testing.T) {
	const radius = 0.08
	neckless := func(at geom.Vec) bool { return at.Y > -0.95*radius }
	f := newField(append(globe(radius, neckless), globe(radius/2, neckless)...), headCell, headMargin)
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		way, want := geom.V(r.NormFloat64(), math.Abs(r.NormFloat64()), r.NormFloat64()).Unit(), r.Float64()*0.06-0.03
		p := way.Scale(radius + want)
		if got := f.at(p); math.Abs(got-want) > max(0.001, -want/5) || f.normal(p).Dot(way) < 0.95 {
			t.Fatalf("at %v: distance %v, want %v; normal %v", p, got, want, f.normal(p))
		}
	}
	if far := f.at(geom.V(1, 0, 0)); far > 1-radius || far < 0.8 {
		t.Errorf("a metre out, the distance is %v", far)
	}
}

func TestFieldFindsTheMiddleOfALongCapsule(t *testing.T) {
	f := newField(globe(0.05, func(geom.Vec) bool { return true }), headCell, headMargin)
	hit := Hit{Gap: 0.01}
	f.nearest(&geom.Capsule{A: geom.V(-0.2, 0.055, 0), B: geom.V(0.13, 0.055, 0), RA: 0.01, RB: 0.01}, &hit)
	if math.Abs(hit.Gap+0.005) > 0.0006 || math.Abs(hit.At.X) > 0.005 {
		t.Errorf("got %+v, want 5 mm of overlap over the top", hit)
	}
}

// A small ball can hide between the points that the bound looks at.
func TestLeastGapNeverOverstates(t *testing.T) {
	const radius, interpolation = 0.012, 0.001
	f := newField(globe(radius, func(geom.Vec) bool { return true }), limbCell, torsoMargin)
	r, proven := rand.New(rand.NewPCG(1, 3)), 0
	for range 2000 {
		c := randomCapsule(r, 0.03, 0.04)
		bound, gap := f.leastGap(&c, f.at(c.A.Lerp(c.B, 0.5))), c.Distance(geom.Vec{})-radius
		if bound > 0 && bound > gap+interpolation {
			t.Fatalf("%+v is %v away, and its bound is %v", c, gap, bound)
		}
		if bound > 0 {
			proven++
		}
	}
	if proven < 500 {
		t.Errorf("only %d capsules were proven clear", proven)
	}
}
