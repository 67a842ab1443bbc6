package body

import (
	"math"
	"math/rand/v2"
	"testing"

	"signloop/assets"
	"signloop/geom"
	"signloop/internal/testrig"
)

func TestACellSkipsNoTriangleThatIsNearest(t *testing.T) {
	testrig.Each(t, []string{"quaternius-woman.glb"}, func(t *testing.T, rig *assets.Rig) {
		var palette assets.Palette
		var placed placedCell
		rest, r := rig.RestPose(), rand.New(rand.NewPCG(1, 1))
		palette.Set(rig, &rest)
		for _, site := range []string{"palm", "chest"} {
			for _, c := range newPatch(&rig.Skin, rig.Site(site, assets.Right).Patch).cells {
				placed.set(&c, &rig.Skin, &palette, geom.Vec{})
				for range 50 {
					to, want := c.centre.Pos.AddScaled(geom.V(r.NormFloat64(), r.NormFloat64(), r.NormFloat64()), 0.02*r.Float64()), math.Inf(1)
					for _, v := range c.triangles {
						want = min(want, geom.ClosestOnTriangle(placed.points[v[0]], placed.points[v[1]], placed.points[v[2]], to).Dist(to))
					}
					if got := placed.nearest(to).Dist(to); got > want+1e-12 {
						t.Fatalf("%s: %v is %v from the cell, not %v", site, to, want, got)
					}
				}
			}
		}
	})
}
