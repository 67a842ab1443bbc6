package mesh

import (
	"math"
	"testing"

	"signloop/assets/avatar/internal/sdf"
	"signloop/geom"
)

func ball(t *testing.T) *Mesh {
	t.Helper()
	return FromShape(sdf.Sphere(geom.Vec{}, 0.1), Sampling{
		Min: White.Scale(-0.15), Max: White.Scale(0.15), Cell: 0.01,
		Edge: func(geom.Vec) (length, turn float64) { return 0.02, 1 },
	})
}

// volume also checks that every edge has one face on each side.
func volume(t *testing.T, m *Mesh) float64 {
	t.Helper()
	sum, edges := 0.0, map[[2]int]int{}
	for _, f := range m.Faces {
		sum += m.Vertices[f.V[0]].Pos.Dot(m.Vertices[f.V[1]].Pos.Cross(m.Vertices[f.V[2]].Pos)) / 6
		for i, v := range f.V {
			edges[[2]int{v, f.V[(i+1)%3]}]++
		}
	}
	for edge, uses := range edges {
		if uses != 1 || edges[[2]int{edge[1], edge[0]}] != 1 {
			t.Fatalf("not closed at %v", m.Vertices[edge[0]].Pos)
		}
	}
	return sum
}

func expectBalls(t *testing.T, m *Mesh, want float64) {
	t.Helper()
	if got := volume(t, m) / (4.0 / 3 * math.Pi * 0.001); math.Abs(got-want) > 0.03*want {
		t.Errorf("the volume is that of %.3f balls, want %v", got, want)
	}
}

func TestFromShapeGivesAnEvenClosedSurface(t *testing.T) {
	m := ball(t)
	expectBalls(t, m, 1)
	for _, f := range m.Faces {
		if length := m.span(f.V[0], f.V[1]); length < 0.01 || length > 0.04 {
			t.Fatalf("an edge is %.3f long", length)
		}
	}
}

func TestMirrorClosesAHalf(t *testing.T) {
	m := ball(t)
	m.Cut(sdf.HalfSpace(geom.Vec{}, geom.Left))
	m.Mirror()
	expectBalls(t, m, 1)
}

func TestZipAndCapCloseACut(t *testing.T) {
	m := ball(t)
	m.Cut(sdf.HalfSpace(geom.Vec{}, geom.Forward.Scale(-1)))
	border := m.Border(geom.Vec{})
	ring := m.Ring(7, func(turn float64) Vertex {
		y, x := math.Sincos(2 * math.Pi * turn)
		return Vertex{Pos: geom.V(x, y, 0).Scale(0.07)}
	})
	m.Zip(0, border, ring)
	m.Cap(0, ring, Vertex{})
	expectBalls(t, m, 0.5)
}
