package collide

import (
	"math/rand/v2"
	"testing"

	"signloop/geom"
)

func randomCapsule(r *rand.Rand, spread, length float64) geom.Capsule {
	point := func() geom.Vec { return geom.V(r.NormFloat64(), r.NormFloat64(), r.NormFloat64()) }
	a := point().Scale(spread)
	return geom.Capsule{A: a, B: a.AddScaled(point(), length), RA: 0.02 * r.Float64(), RB: 0.02 * r.Float64()}
}

func TestBoxesKeepEveryNearCapsuleAndDropMostOthers(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var near, kept, asked int
	for range 500 {
		var arm Arm
		for i := range ArmCapsules {
			*arm.bounding(i) = randomCapsule(r, 0.05, 0.02)
		}
		parts, other, limit := Parts(r.Uint64())&WholeArm, randomCapsule(r, 0.05, 0.02), 0.04*r.Float64()-0.01
		arm.box(parts)
		got := arm.overlapping(parts, boxRound(&other), limit)
		if got&^parts != 0 {
			t.Fatalf("of %b, it kept %b", parts, got)
		}
		for ; parts != 0; parts &= parts - 1 {
			i, isKept := parts.first(), got&parts&-parts != 0
			if gap, _, _ := arm.bounding(i).Clearance(&other); gap < limit {
				if near++; !isKept {
					t.Fatalf("capsule %d is %v away, and was dropped at a limit of %v", i, gap, limit)
				}
			}
			if asked++; isKept {
				kept++
			}
		}
	}
	if near < 100 || kept > asked/3 {
		t.Errorf("of %d capsules, %d were near and %d kept", asked, near, kept)
	}
}
