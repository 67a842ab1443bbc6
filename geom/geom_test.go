package geom

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomVec(r *rand.Rand) Vec { return V(r.NormFloat64(), r.NormFloat64(), r.NormFloat64()) }

func TestRotationsAgreeInEveryForm(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		q, v := Exp(randomVec(r).Scale(2)), randomVec(r)
		move := Transform{q, randomVec(r)}
		m := move.Matrix()
		for name, miss := range map[string]float64{
			"Log":     Exp(q.Log()).Angle(q),
			"Frame":   Frame(q.Rotate(Up), q.Rotate(Forward)).Angle(q),
			"Between": Between(v.Unit(), q.Rotate(v).Unit()).Rotate(v).Dist(q.Rotate(v)),
			"Matrix":  m.Apply(v).Dist(move.Apply(v)),
			"Inverse": move.Inverse().Mul(move).Apply(v).Dist(v),
		} {
			if !(miss < 1e-7) {
				t.Fatalf("%s misses by %v for %v", name, miss, q)
			}
		}
	}
}

func TestBetweenOpposites(t *testing.T) {
	for _, v := range []Vec{Up, Left, Forward} {
		if got := Between(v, v.Scale(-1)).Rotate(v); got.Add(v).Len() > 1e-9 {
			t.Errorf("%v turns to %v", v, got)
		}
	}
}

func TestNoSampledPointIsNearerThanTheClosest(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		a, b, c, d := randomVec(r), randomVec(r), randomVec(r), randomVec(r)
		s, u := ClosestSegments(a, b, c, d)
		segments, triangle := a.Lerp(b, s).Dist(c.Lerp(d, u)), ClosestOnTriangle(a, b, c, d).Dist(d)
		for range 200 {
			x, y := r.Float64(), r.Float64()
			if a.Lerp(b, x).Dist(c.Lerp(d, y)) < segments-1e-9 || a.Lerp(b, x).Lerp(c, y).Dist(d) < triangle-1e-9 {
				t.Fatalf("found a nearer point for %v %v %v %v", a, b, c, d)
			}
		}
	}
}

func TestFartherThanNeverOverstatesAGap(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	proofs := 0
	for range 5000 {
		c, d := Capsule{randomVec(r), randomVec(r), r.Float64() / 4, r.Float64() / 4}, Capsule{randomVec(r), randomVec(r), 0.1, 0.2}
		if limit := r.Float64() - 0.3; c.FartherThan(&d, limit) {
			proofs++
			if gap, _, _ := c.Clearance(&d); gap < limit {
				t.Fatalf("a gap of %v passed for over %v", gap, limit)
			}
		}
	}
	if proofs < 100 {
		t.Errorf("it proved only %d gaps", proofs)
	}
}

func TestDegenerateCapsules(t *testing.T) {
	bar := Capsule{V(-1, 0, 0), V(1, 0, 0), 0.1, 0.1}
	for name, c := range map[string]struct {
		other Capsule
		gap   float64
	}{
		"parallel": {Capsule{V(0, 1, 0), V(3, 1, 0), 0.2, 0.2}, 0.7},
		"a point":  {Capsule{V(2, 0, 0), V(2, 0, 0), 0.2, 0.2}, 0.7},
		"crossing": {Capsule{V(0, -1, 0), V(0, 1, 0), 0.2, 0.2}, -0.3},
	} {
		if gap, normal, _ := bar.Clearance(&c.other); math.Abs(gap-c.gap) > 1e-9 || math.Abs(normal.Len()-1) > 1e-9 {
			t.Errorf("%s: gap %v, normal %v", name, gap, normal)
		}
	}
}
