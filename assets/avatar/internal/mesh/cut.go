package mesh

import (
	"math"
	"slices"

	"signloop/assets/avatar/internal/sdf"
)

// onCut is how near a cut, in metres, a vertex counts as on it.
const onCut = 1e-6

// Cut removes what lies inside the knife and leaves a clean edge. It renumbers the vertices.
func (m *Mesh) Cut(knife sdf.Shape) {
	side := make([]float64, len(m.Vertices))
	for i, v := range m.Vertices {
		side[i] = knife(v.Pos)
	}
	m.snap(knife, side)

	crossings := map[[2]int]int{}
	faces := m.Faces
	m.Faces = nil
	for _, f := range faces {
		if side[f.V[0]] <= 0 && side[f.V[1]] <= 0 && side[f.V[2]] <= 0 {
			continue
		}
		var kept []int
		for i, a := range f.V {
			b := f.V[(i+1)%3]
			if side[a] >= 0 {
				kept = append(kept, a)
			}
			if side[a]*side[b] < 0 {
				edge := [2]int{min(a, b), max(a, b)}
				if _, done := crossings[edge]; !done {
					crossings[edge] = m.Add(m.crossing(knife, a, b))
				}
				kept = append(kept, crossings[edge])
			}
		}
		for i := 2; i < len(kept); i++ {
			m.triangle(kept[0], kept[i-1], kept[i], f.Material)
		}
	}
	m.compact()
}

// snap slides vertices that the knife only just misses onto it, so that it leaves no slivers.
func (m *Mesh) snap(knife sdf.Shape, side []float64) {
	const within = 0.35 // of an edge
	nearest := slices.Repeat([]float64{within}, len(side))
	moved := slices.Clone(m.Vertices)
	for _, f := range m.Faces {
		for i, a := range f.V {
			b := f.V[(i+1)%3]
			if share := side[a] / (side[a] - side[b]); side[a]*side[b] < 0 && share < nearest[a] {
				nearest[a], moved[a] = share, m.crossing(knife, a, b)
			}
		}
	}
	m.Vertices = moved
	for i := range side {
		if nearest[i] < within || math.Abs(side[i]) < onCut {
			side[i] = 0
		}
	}
}

// crossing finds where the knife's surface meets an edge.
func (m *Mesh) crossing(knife sdf.Shape, from, to int) Vertex {
	a, b := m.Vertices[from], m.Vertices[to]
	start := knife(a.Pos)
	lo, hi := 0.0, 1.0
	for range 24 {
		if t := (lo + hi) / 2; knife(a.Pos.Lerp(b.Pos, t))*start > 0 {
			lo = t
		} else {
			hi = t
		}
	}
	return Vertex{a.Pos.Lerp(b.Pos, lo), a.Normal.Lerp(b.Normal, lo).Unit(), a.Color.Lerp(b.Color, lo), a.Tag}
}
