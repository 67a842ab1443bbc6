// Package mesh turns shapes into triangles, and cuts, lofts and joins surfaces.
package mesh

import (
	"slices"

	"signloop/geom"
)

// Vertex is a point of a surface.
type Vertex struct {
	Pos, Normal geom.Vec
	Color       geom.Vec // linear; multiplies the material's
	Tag         int      // the modeller's own mark; 0 unless set
}

// Face is a triangle, anticlockwise seen from outside.
type Face struct {
	V        [3]int
	Material int
}

// Mesh is a set of triangles.
type Mesh struct {
	Vertices []Vertex
	Faces    []Face
}

// Loop lists vertices along a ring or a line.
type Loop []int

// Reversed returns the loop in the other direction.
func (l Loop) Reversed() Loop {
	r := slices.Clone(l)
	slices.Reverse(r)
	return r
}

// White is the colour that changes nothing.
var White = geom.V(1, 1, 1)

// Add appends a vertex and returns its index.
func (m *Mesh) Add(v Vertex) int {
	m.Vertices = append(m.Vertices, v)
	return len(m.Vertices) - 1
}

// Ring appends n vertices, passing each its share of the way round.
func (m *Mesh) Ring(n int, at func(turn float64) Vertex) Loop {
	loop := make(Loop, n)
	for i := range loop {
		loop[i] = m.Add(at(float64(i) / float64(n)))
	}
	return loop
}

// Line appends n vertices, passing each its share of the way from first to last.
func (m *Mesh) Line(n int, at func(t float64) Vertex) Loop {
	return m.Ring(n, func(turn float64) Vertex { return at(min(1, turn*float64(n)/float64(n-1))) })
}

func (m *Mesh) triangle(a, b, c, material int) {
	if a != b && b != c && c != a {
		m.Faces = append(m.Faces, Face{[3]int{a, b, c}, material})
	}
}

// Strip joins lines of equal length. Seen from outside, each next line lies to the left of the last.
func (m *Mesh) Strip(material int, lines ...Loop) {
	for k := 1; k < len(lines); k++ {
		a, b := lines[k-1], lines[k]
		for i := 1; i < len(a); i++ {
			if m.span(a[i-1], b[i]) < m.span(a[i], b[i-1])+1e-9 {
				m.triangle(a[i-1], a[i], b[i], material)
				m.triangle(a[i-1], b[i], b[i-1], material)
			} else {
				m.triangle(a[i-1], a[i], b[i-1], material)
				m.triangle(a[i], b[i], b[i-1], material)
			}
		}
	}
}

// Loft is Strip for closed rings.
func (m *Mesh) Loft(material int, rings ...Loop) {
	for k := 1; k < len(rings); k++ {
		a, b := rings[k-1], rings[k]
		m.Strip(material, append(slices.Clone(a), a[0]), append(slices.Clone(b), b[0]))
	}
}

// Cap closes a ring with a fan around a new vertex on its left.
func (m *Mesh) Cap(material int, ring Loop, centre Vertex) {
	m.Loft(material, ring, slices.Repeat(Loop{m.Add(centre)}, len(ring)))
}

// Zip is Loft for two rings of any lengths that run the same way.
func (m *Mesh) Zip(material int, a, b Loop) {
	start := 0
	for j := range b {
		if m.span(a[0], b[j]) < m.span(a[0], b[start]) {
			start = j
		}
	}
	onA := func(i int) int { return a[i%len(a)] }
	onB := func(j int) int { return b[(start+j)%len(b)] }
	for i, j := 0, 0; i < len(a) || j < len(b); {
		if j == len(b) || i < len(a) && m.span(onA(i+1), onB(j)) < m.span(onA(i), onB(j+1)) {
			m.triangle(onA(i), onA(i+1), onB(j), material)
			i++
		} else {
			m.triangle(onA(i), onB(j+1), onB(j), material)
			j++
		}
	}
}

func (m *Mesh) span(a, b int) float64 { return m.Vertices[a].Pos.Dist(m.Vertices[b].Pos) }

// Border returns the open edge nearest a point, running with the surface on its right,
// so that it can be the first ring of a Loft or a Zip.
func (m *Mesh) Border(near geom.Vec) Loop {
	edges := map[[2]int]bool{}
	for _, f := range m.Faces {
		for i := range 3 {
			edges[[2]int{f.V[i], f.V[(i+1)%3]}] = true
		}
	}
	next, start := map[int]int{}, -1
	for _, f := range m.Faces {
		for i := range 3 {
			if a, b := f.V[i], f.V[(i+1)%3]; !edges[[2]int{b, a}] {
				next[b] = a
				if start < 0 || m.Vertices[b].Pos.Dist(near) < m.Vertices[start].Pos.Dist(near) {
					start = b
				}
			}
		}
	}
	loop := Loop{start}
	for v := next[start]; v != start && len(loop) < len(next); v = next[v] {
		loop = append(loop, v)
	}
	return loop
}

// Append adds a copy of another mesh.
func (m *Mesh) Append(other *Mesh) {
	base := len(m.Vertices)
	m.Vertices = append(m.Vertices, other.Vertices...)
	for _, f := range other.Faces {
		m.triangle(base+f.V[0], base+f.V[1], base+f.V[2], f.Material)
	}
}

// Mirror adds the mesh's reflection in X. Vertices on the mirror are shared.
func (m *Mesh) Mirror() {
	twin := make([]int, len(m.Vertices))
	for i := range twin {
		v := &m.Vertices[i]
		if v.Pos.X > -onCut && v.Pos.X < onCut {
			v.Pos.X, twin[i] = 0, i
			v.Normal = v.Normal.Reject(geom.Left).Unit()
			continue
		}
		twin[i] = m.Add(Vertex{v.Pos.Mirror(), v.Normal.Mirror(), v.Color, v.Tag})
	}
	for _, f := range m.Faces {
		m.triangle(twin[f.V[0]], twin[f.V[2]], twin[f.V[1]], f.Material)
	}
}

// Move applies a rigid transform.
func (m *Mesh) Move(t geom.Transform) {
	for i := range m.Vertices {
		v := &m.Vertices[i]
		v.Pos, v.Normal = t.Apply(v.Pos), t.Rot.Rotate(v.Normal)
	}
}

// SetMaterial gives every face one material.
func (m *Mesh) SetMaterial(material int) {
	for i := range m.Faces {
		m.Faces[i].Material = material
	}
}

// FacetNormals averages the faces around each vertex, by the angle that they make there.
func (m *Mesh) FacetNormals() []geom.Vec {
	normals := make([]geom.Vec, len(m.Vertices))
	for _, f := range m.Faces {
		for i, v := range f.V {
			p := m.Vertices[v].Pos
			a, b := m.Vertices[f.V[(i+1)%3]].Pos.Sub(p), m.Vertices[f.V[(i+2)%3]].Pos.Sub(p)
			normals[v] = normals[v].AddScaled(a.Cross(b).Unit(), a.Angle(b))
		}
	}
	for i := range normals {
		normals[i] = normals[i].Unit()
	}
	return normals
}

// FillNormals gives each vertex that has no normal that of its faces.
func (m *Mesh) FillNormals() {
	for i, n := range m.FacetNormals() {
		if v := &m.Vertices[i]; v.Normal == (geom.Vec{}) {
			v.Normal = n
		}
	}
}

// compact drops the vertices that no face uses.
func (m *Mesh) compact() {
	index := slices.Repeat([]int{-1}, len(m.Vertices))
	var kept []Vertex
	for i := range m.Faces {
		for k, v := range m.Faces[i].V {
			if index[v] < 0 {
				index[v] = len(kept)
				kept = append(kept, m.Vertices[v])
			}
			m.Faces[i].V[k] = index[v]
		}
	}
	m.Vertices = kept
}
