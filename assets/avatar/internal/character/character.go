// Package character models the built-in signer: its skeleton, surfaces, skin weights and expressions.
//
// Lengths are in metres, and written in millimetres with mm and at. Whatever comes in
// pairs is modelled once, on the signer's left (+X), and mirrored.
package character

import (
	"math"

	"signloop/assets/avatar/internal/mesh"
	"signloop/geom"
)

// Model is the finished character at rest.
type Model struct {
	Joints []Joint // parents first
	Parts  []Part
}

// Part is a surface of one material.
type Part struct {
	Name      string
	Material  Material
	Vertices  []mesh.Vertex
	Weights   [][]Weight // for each vertex, at most four, heaviest first
	Triangles [][3]int32
	Morphs    []Morph
}

// Morph is how far an expression moves each vertex of a part and its normal.
type Morph struct {
	Name             string
	Offsets, Normals []geom.Vec
}

// Build models the signer.
func Build() *Model {
	face := newFace()
	m := face.model()
	for i, v := range m.Vertices {
		m.Vertices[i].Pos = fromHead(v.Pos)
	}
	m.Append(hands())
	dress(m)
	m.FillNormals()

	c := &Model{Joints: skeleton()}
	morphs := face.morphs(m)
	for id := range parts {
		c.Parts = append(c.Parts, extract(m, id, morphs))
	}
	return c
}

// extract takes one part out of the whole model.
func extract(m *mesh.Mesh, id int, morphs []Morph) Part {
	part := Part{Name: parts[id].name, Material: parts[id].material}
	var used []int
	index := map[int]int32{}
	for _, f := range m.Faces {
		if f.Material != id {
			continue
		}
		var triangle [3]int32
		for i, v := range f.V {
			if _, seen := index[v]; !seen {
				index[v] = int32(len(used))
				used = append(used, v)
				part.Vertices = append(part.Vertices, m.Vertices[v])
				part.Weights = append(part.Weights, weigh(id, m.Vertices[v].Pos).heaviest())
			}
			triangle[i] = index[v]
		}
		part.Triangles = append(part.Triangles, triangle)
	}
	for _, whole := range morphs {
		morph, moves := Morph{Name: whole.Name}, false
		for _, v := range used {
			morph.Offsets, morph.Normals = append(morph.Offsets, whole.Offsets[v]), append(morph.Normals, whole.Normals[v])
			moves = moves || whole.Offsets[v] != (geom.Vec{})
		}
		if moves {
			part.Morphs = append(part.Morphs, morph)
		}
	}
	return part
}

const (
	mm     = 0.001
	degree = geom.Degree
)

// at is a point given in millimetres.
func at(x, y, z float64) geom.Vec { return geom.V(x, y, z).Scale(mm) }

func mix(a, b, t float64) float64 { return a + (b-a)*t }

// ramp goes smoothly from 0 at one place to 1 at another, which may be the lower.
func ramp(zero, one, x float64) float64 { return geom.Smoothstep(zero, one, x) }

// bump is 1 at zero and falls smoothly to 0 at ±1.
func bump(x float64) float64 {
	h := max(0, 1-x*x)
	return h * h
}

// blob is 1 at a centre and falls smoothly to 0 on the ellipsoid of the given radii.
func blob(p, centre, radii geom.Vec) float64 {
	d := p.Sub(centre)
	return bump(geom.V(d.X/radii.X, d.Y/radii.Y, d.Z/radii.Z).Len())
}

// arch is 1 at zero and 0 at ±1: a parabola, or an ellipse as roundness nears 1.
func arch(x, roundness float64) float64 {
	h := max(0, 1-x*x)
	return mix(h, math.Sqrt(h), roundness)
}

// circle is the point of the unit circle a share of the way round.
func circle(turn float64) (x, y float64) {
	y, x = math.Sincos(2 * math.Pi * turn)
	return x, y
}

// curve is a smooth function through points in order of x, level beyond the ends.
type curve [][2]float64

func (c curve) at(x float64) float64 {
	last := len(c) - 1
	x = geom.Clamp(x, c[0][0], c[last][0])
	i := 0
	for i < last-1 && x > c[i+1][0] {
		i++
	}
	slope := func(k int) float64 {
		a, b := c[max(k-1, 0)], c[min(k+1, last)]
		return (b[1] - a[1]) / (b[0] - a[0])
	}
	width := c[i+1][0] - c[i][0]
	t := (x - c[i][0]) / width
	return mix(c[i][1], c[i+1][1], ramp(0, 1, t)) + width*t*(1-t)*((1-t)*slope(i)-t*slope(i+1))
}

// tint multiplies a vertex's colour by some share of another.
func tint(v *mesh.Vertex, color geom.Vec, share float64) {
	c := mesh.White.Lerp(color, geom.Clamp(share, 0, 1))
	v.Color = geom.V(v.Color.X*c.X, v.Color.Y*c.Y, v.Color.Z*c.Z)
}

func grey(level float64) geom.Vec { return mesh.White.Scale(level) }
