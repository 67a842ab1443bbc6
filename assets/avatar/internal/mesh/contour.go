package mesh

import (
	"math"

	"signloop/assets/avatar/internal/sdf"
	"signloop/geom"
)

// Sampling says where to look for a surface and how finely to keep it.
type Sampling struct {
	Min, Max geom.Vec // the box that is searched; the surface is closed across its walls
	Cell     float64  // metres; under the thinnest part and the narrowest gap
	// Edge gives the length of an edge where the surface is flat, and the
	// turn of the normal along one where it is tightly curved.
	Edge func(p geom.Vec) (length, turn float64)
}

// FromShape returns a closed mesh of a shape with the shape's own normals.
func FromShape(shape sdf.Shape, s Sampling) *Mesh {
	boxed := func(p geom.Vec) float64 {
		out := s.Min.Sub(p).Max(p.Sub(s.Max))
		return -sdf.SmoothMin(-shape(p), -max(out.X, out.Y, out.Z), 2*s.Cell)
	}
	m := contour(boxed, s)
	remesh(m, boxed, s)
	return m
}

// grid holds a shape's distance at the corners of cubic cells.
type grid struct {
	origin   geom.Vec
	cell     float64
	size     [3]int
	distance []float64
}

func (g *grid) point(i int) geom.Vec {
	x, y, z := i%g.size[0], i/g.size[0]%g.size[1], i/(g.size[0]*g.size[1])
	return g.origin.AddScaled(geom.V(float64(x), float64(y), float64(z)), g.cell)
}

func sample(shape sdf.Shape, s Sampling) *grid {
	g := &grid{origin: s.Min.AddScaled(White, -0.77*s.Cell), cell: s.Cell}
	for axis, extent := range s.Max.Sub(s.Min).Array() {
		g.size[axis] = int(extent/s.Cell+0.001) + 3
	}
	g.distance = make([]float64, g.size[0]*g.size[1]*g.size[2])
	for i := range g.distance {
		// Far from the surface only the sign matters, and a neighbour's distance vouches for that.
		if i%g.size[0] > 0 && math.Abs(g.distance[i-1]) > 6*g.cell {
			g.distance[i] = g.distance[i-1] - math.Copysign(2*g.cell, g.distance[i-1])
		} else {
			g.distance[i] = shape(g.point(i))
		}
	}
	return g
}

// contour is marching tetrahedra, which unlike cubes or surface nets always gives a manifold.
func contour(shape sdf.Shape, s Sampling) *Mesh {
	g := sample(shape, s)
	m := &Mesh{}
	crossings := map[[2]int]int{}
	cross := func(in, out int) int {
		v, done := crossings[[2]int{in, out}]
		if !done {
			t := geom.Clamp(g.distance[in]/(g.distance[in]-g.distance[out]), 0.02, 0.98)
			p := g.point(in).Lerp(g.point(out), t)
			v = m.Add(Vertex{Pos: p, Normal: shape.Normal(p), Color: White})
			crossings[[2]int{in, out}] = v
		}
		return v
	}
	x, y, z := 1, g.size[0], g.size[0]*g.size[1]
	for i := range len(g.distance) - x - y - z {
		if math.Abs(g.distance[i]) > 4*g.cell {
			continue
		}
		for _, path := range [...][2]int{{x, y}, {x, z}, {y, x}, {y, z}, {z, x}, {z, y}} {
			in, out := make([]int, 0, 4), make([]int, 0, 4)
			for _, corner := range [...]int{i, i + path[0], i + path[0] + path[1], i + x + y + z} {
				if g.distance[corner] < 0 {
					in = append(in, corner)
				} else {
					out = append(out, corner)
				}
			}
			if len(in) == 0 || len(out) == 0 {
				continue
			}
			polygon := make([]int, 0, 4)
			for _, a := range in {
				for _, b := range out {
					polygon = append(polygon, cross(a, b))
				}
			}
			if len(polygon) == 4 {
				polygon[2], polygon[3] = polygon[3], polygon[2]
			}
			m.fan(polygon, g.point(out[0]).Sub(g.point(in[0])))
		}
	}
	return m
}

// fan fills a convex polygon so that it faces outward.
func (m *Mesh) fan(polygon Loop, outward geom.Vec) {
	a, b, c := m.Vertices[polygon[0]].Pos, m.Vertices[polygon[1]].Pos, m.Vertices[polygon[2]].Pos
	if b.Sub(a).Cross(c.Sub(a)).Dot(outward) < 0 {
		polygon = polygon.Reversed()
	}
	for i := 2; i < len(polygon); i++ {
		m.triangle(polygon[0], polygon[i-1], polygon[i], 0)
	}
}
