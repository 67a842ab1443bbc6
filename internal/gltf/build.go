package gltf

import (
	"encoding/binary"
	"math"
	"slices"
)

// New returns an empty document.
func New(generator string) *Document {
	return &Document{Asset: Asset{Version: "2.0", Generator: generator}}
}

// AddView appends a buffer view that holds data and returns its index.
func (d *Document) AddView(data []byte, target Target) int {
	d.BufferViews = append(d.BufferViews, BufferView{Data: data, Target: target})
	return len(d.BufferViews) - 1
}

// AddImage appends an encoded image and a texture that shows it, and returns the texture's index.
func (d *Document) AddImage(encoded []byte, mimeType string) int {
	d.Images = append(d.Images, Image{MimeType: mimeType, BufferView: new(d.AddView(encoded, NoTarget))})
	d.Textures = append(d.Textures, Texture{Source: new(len(d.Images) - 1)})
	return len(d.Textures) - 1
}

func (d *Document) addAccessor(a Accessor) int {
	d.Accessors = append(d.Accessors, a)
	return len(d.Accessors) - 1
}

// littleEndian encodes a slice of numbers or of arrays of numbers.
func littleEndian(values any) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, values) // fails only for types without a fixed size
	return data
}

func flatten[E any](elements []E, parts func(*E) []float32) []float32 {
	var flat []float32
	for i := range elements {
		flat = append(flat, parts(&elements[i])...)
	}
	return flat
}

// floatAccessor describes components, with the bounds that positions and key times must have.
func floatAccessor(components []float32, t Type) Accessor {
	n := t.Components()
	a := Accessor{ComponentType: Float32, Type: t, Count: len(components) / n}
	if t == Scalar || t == Vec3 {
		a.Min, a.Max = slices.Repeat([]float64{math.MaxFloat32}, n), slices.Repeat([]float64{-math.MaxFloat32}, n)
		for i, x := range components {
			a.Min[i%n], a.Max[i%n] = min(a.Min[i%n], float64(x)), max(a.Max[i%n], float64(x))
		}
	}
	return a
}

// AddFloats appends an accessor of elements of type t, given one component
// after another, and returns its index, as do all the methods that add one.
func (d *Document) AddFloats(components []float32, t Type, target Target) int {
	a := floatAccessor(components, t)
	a.BufferView = new(d.AddView(littleEndian(components), target))
	return d.addAccessor(a)
}

// AddVec2s appends a vertex attribute.
func (d *Document) AddVec2s(v [][2]float32) int {
	return d.AddFloats(flatten(v, func(e *[2]float32) []float32 { return e[:] }), Vec2, VertexTarget)
}

// AddVec3s appends a vertex attribute.
func (d *Document) AddVec3s(v [][3]float32) int {
	return d.AddFloats(flatten(v, func(e *[3]float32) []float32 { return e[:] }), Vec3, VertexTarget)
}

// AddVec4s appends a vertex attribute.
func (d *Document) AddVec4s(v [][4]float32) int {
	return d.AddFloats(flatten(v, func(e *[4]float32) []float32 { return e[:] }), Vec4, VertexTarget)
}

// AddMat4s appends inverse bind matrices.
func (d *Document) AddMat4s(m [][16]float32) int {
	return d.AddFloats(flatten(m, func(e *[16]float32) []float32 { return e[:] }), Mat4, NoTarget)
}

// AddSparseVec3s appends morph offsets, storing only those that are not zero.
func (d *Document) AddSparseVec3s(v [][3]float32) int {
	a := floatAccessor(flatten(v, func(e *[3]float32) []float32 { return e[:] }), Vec3)
	var indices []uint32
	var values []float32
	for i, e := range v {
		if e != [3]float32{} {
			indices, values = append(indices, uint32(i)), append(values, e[:]...)
		}
	}
	if len(indices) > 0 {
		data, component := packIndices(indices)
		a.Sparse = &Sparse{
			Count:   len(indices),
			Indices: SparseArray{BufferView: d.AddView(data, NoTarget), ComponentType: component},
			Values:  SparseArray{BufferView: d.AddView(littleEndian(values), NoTarget)},
		}
	}
	return d.addAccessor(a)
}

// AddJoints appends a JOINTS_n attribute.
func (d *Document) AddJoints(joints [][4]uint16) int {
	view := d.AddView(littleEndian(joints), VertexTarget)
	return d.addAccessor(Accessor{BufferView: &view, ComponentType: Uint16, Type: Vec4, Count: len(joints)})
}

// AddTriangles appends the indices of a triangle list.
func (d *Document) AddTriangles(triangles [][3]int32) int {
	indices := make([]uint32, 0, 3*len(triangles))
	for _, t := range triangles {
		indices = append(indices, uint32(t[0]), uint32(t[1]), uint32(t[2]))
	}
	data, component := packIndices(indices)
	view := d.AddView(data, IndexTarget)
	return d.addAccessor(Accessor{BufferView: &view, ComponentType: component, Type: Scalar, Count: len(indices)})
}

// packIndices uses 16 bits where it can. The largest 16-bit value is reserved for restarting a strip.
func packIndices(indices []uint32) ([]byte, ComponentType) {
	short := make([]uint16, len(indices))
	for i, index := range indices {
		if index >= math.MaxUint16 {
			return littleEndian(indices), Uint32
		}
		short[i] = uint16(index)
	}
	return littleEndian(short), Uint16
}
