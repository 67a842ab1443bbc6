package meshes

import (
	"slices"
	"testing"

	"signloop/assets/internal/skel"
	"signloop/geom"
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
		if err := skin.CheckWhole(); (err != nil) != c.torn {
			t.Errorf("%d triangles of %v m: got %v", c.count, c.edge, err)
		}
	}
}

func TestAFingerIsTornByFewerLongTriangles(t *testing.T) {
	skin := Skin{Vertices: []Vertex{{}, {Pos: geom.V(2*longEdge, 0, 0)}, {Pos: geom.V(0, 0.01, 0)}}}
	skin.Vertices[1].Bones[0] = skel.Right.DigitBone(skel.Index, 1)
	for count, torn := range map[int]bool{maxLongOnFingers: false, maxLongOnFingers + 1: true} {
		skin.Triangles = slices.Repeat([][3]int32{{0, 1, 2}}, count)
		if err := skin.CheckWhole(); (err != nil) != torn {
			t.Errorf("%d triangles: got %v", count, err)
		}
	}
}
