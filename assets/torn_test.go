package assets

import (
	"slices"
	"testing"

	"signloop/assets/geom"
)

func TestOnlyManyLongTrianglesMakeATornSkin(t *testing.T) {
	for _, c := range []struct {
		edge  float64
		count int
		torn  bool
	}{{2 * longEdge, maxLongTriangles + 1, true}, {2 * longEdge, maxLongTriangles, false}, {longEdge / 2, 2 * maxLongTriangles, false}} {
		skin := Skin{
			Vertices:  []Vertex{{}, {Pos: geom.V(c.edge, 0, 0)}, {Pos: geom.V(0, 0.01, 0)}},
			Triangles: slices.Repeat([][3]int32{{0, 1, 2}}, c.count),
		}
		if err := skin.checkWhole(); (err != nil) != c.torn {
			t.Errorf("%d triangles of %v m: got %v", c.count, c.edge, err)
		}
	}
}
