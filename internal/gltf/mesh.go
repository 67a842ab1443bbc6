package gltf

import (
	"encoding/json"
	"maps"
	"slices"
)

// VertexCount is the length of every attribute and morph target of p.
func (d *Document) VertexCount(p *Primitive) int {
	if position, ok := p.Attributes["POSITION"]; ok {
		return d.Accessors[position].Count
	}
	return 0
}

func (p *Primitive) mode() int {
	if p.Mode == nil {
		return ModeTriangles
	}
	return *p.Mode
}

func (d *Document) triangleCount(p *Primitive) int {
	corners := d.VertexCount(p)
	if corners > 0 && p.Indices != nil {
		corners = d.Accessors[*p.Indices].Count
	}
	switch p.mode() {
	case ModeTriangles:
		return corners / 3
	case ModeTriangleStrip, ModeTriangleFan:
		return max(corners-2, 0)
	}
	return 0
}

// Triangles returns a primitive's triangles, whether it is indexed or not, a list,
// a strip or a fan. Points and lines give none. Every index is below VertexCount.
func (d *Document) Triangles(p *Primitive) ([][3]int32, error) {
	triangles := make([][3]int32, d.triangleCount(p))
	corner := func(i int) int32 { return int32(i) }
	if p.Indices != nil && len(triangles) > 0 {
		indices, err := d.Indices(*p.Indices)
		if err != nil {
			return nil, err
		}
		vertices := d.VertexCount(p)
		for _, index := range indices {
			if index >= uint32(vertices) {
				return nil, malformed("accessor %d: index %d is past the mesh's %d vertices", *p.Indices, index, vertices)
			}
		}
		corner = func(i int) int32 { return int32(indices[i]) }
	}
	for i := range triangles {
		switch p.mode() {
		case ModeTriangleStrip:
			triangles[i] = [3]int32{corner(i), corner(i + 1 + i%2), corner(i + 2 - i%2)}
		case ModeTriangleFan:
			triangles[i] = [3]int32{corner(i + 1), corner(i + 2), corner(0)}
		default:
			triangles[i] = [3]int32{corner(3 * i), corner(3*i + 1), corner(3*i + 2)}
		}
	}
	return triangles, nil
}

// targetNames is the convention by which exporters name morph targets in extras.
type targetNames struct {
	Names []string `json:"targetNames"`
}

// TargetCount is the number of morph weights that the mesh takes.
func (m *Mesh) TargetCount() int {
	count := 0
	for i := range m.Primitives {
		count = max(count, len(m.Primitives[i].Targets))
	}
	return count
}

// TargetNames returns a name, possibly empty, for each morph target, from the
// extras of the mesh or else of a primitive.
func (m *Mesh) TargetNames() []string {
	extras := []json.RawMessage{m.Extras}
	for i := range m.Primitives {
		extras = append(extras, m.Primitives[i].Extras)
	}
	names := make([]string, m.TargetCount())
	for _, raw := range extras {
		var found targetNames
		if json.Unmarshal(raw, &found) == nil && copy(names, found.Names) > 0 {
			break
		}
	}
	return names
}

// SetTargetNames names the morph targets in the mesh's extras.
func (m *Mesh) SetTargetNames(names []string) {
	_ = m.SetExtra("targetNames", names) // strings always encode
}

// AddTarget adds a share of a morph target's attribute to values, which it makes if they are nil.
func (d *Document) AddTarget(p *Primitive, values [][3]float32, name string, target int, weight float64) ([][3]float32, error) {
	if target >= len(p.Targets) {
		return values, nil
	}
	accessor, ok := p.Targets[target][name]
	if !ok {
		return values, nil
	}
	offsets, err := d.Vec3s(accessor)
	if err != nil {
		return nil, err
	}
	if values == nil {
		values = make([][3]float32, len(offsets))
	}
	for v, offset := range offsets {
		for axis, x := range offset {
			values[v][axis] += x * float32(weight)
		}
	}
	return values, nil
}

// Clone returns a copy whose accessors can be renumbered alone.
func (p Primitive) Clone() Primitive {
	p.Attributes, p.Targets = maps.Clone(p.Attributes), slices.Clone(p.Targets)
	for i, target := range p.Targets {
		p.Targets[i] = maps.Clone(target)
	}
	if p.Indices != nil {
		p.Indices = new(*p.Indices)
	}
	return p
}
