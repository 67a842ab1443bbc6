package gltf

import (
	"encoding/binary"
	"math"
)

// elementSize is the number of bytes in one element, without padding after it.
func (a *Accessor) elementSize() int { return a.Type.Components() * a.ComponentType.Size() }

func (d *Document) stride(a *Accessor) int {
	if s := d.BufferViews[*a.BufferView].ByteStride; s != 0 {
		return s
	}
	return a.elementSize()
}

// each calls visit with the bytes of every stored element. Sparse elements come last, so they win.
func (d *Document) each(index int, visit func(element int, data []byte)) error {
	a := &d.Accessors[index]
	size := a.elementSize()
	if a.BufferView != nil {
		data, stride := d.BufferViews[*a.BufferView].Data[a.ByteOffset:], d.stride(a)
		for i := range a.Count {
			visit(i, data[i*stride:i*stride+size])
		}
	}
	if s := a.Sparse; s != nil {
		indices := d.BufferViews[s.Indices.BufferView].Data[s.Indices.ByteOffset:]
		values := d.BufferViews[s.Values.BufferView].Data[s.Values.ByteOffset:]
		for i := range s.Count {
			element := s.Indices.ComponentType.unsigned(indices, i)
			if element >= uint32(a.Count) {
				return malformed("accessor %d: sparse index %d is past its %d elements", index, element, a.Count)
			}
			visit(int(element), values[i*size:(i+1)*size])
		}
	}
	return nil
}

func (c ComponentType) isUnsigned() bool { return c == Uint8 || c == Uint16 || c == Uint32 }

// unsigned returns the bits of component i.
func (c ComponentType) unsigned(data []byte, i int) uint32 {
	switch c {
	case Int8, Uint8:
		return uint32(data[i])
	case Int16, Uint16:
		return uint32(binary.LittleEndian.Uint16(data[2*i:]))
	default:
		return binary.LittleEndian.Uint32(data[4*i:])
	}
}

// float returns component i as a number.
func (c ComponentType) float(data []byte, i int, normalized bool) float32 {
	bits := c.unsigned(data, i)
	var value, full float32
	switch c {
	case Int8:
		value, full = float32(int8(bits)), math.MaxInt8
	case Uint8:
		value, full = float32(bits), math.MaxUint8
	case Int16:
		value, full = float32(int16(bits)), math.MaxInt16
	case Uint16:
		value, full = float32(bits), math.MaxUint16
	case Uint32:
		value, full = float32(bits), math.MaxUint32
	default:
		return math.Float32frombits(bits)
	}
	if normalized {
		return max(value/full, -1)
	}
	return value
}

// accessor returns accessor index if its elements are of the wanted type.
func (d *Document) accessor(index int, want Type) (*Accessor, error) {
	if index < 0 || index >= len(d.Accessors) {
		return nil, malformed("accessor %d does not exist", index)
	}
	a := &d.Accessors[index]
	if a.Type != want {
		return nil, malformed("accessor %d holds %s where %s is needed", index, a.Type, want)
	}
	return a, nil
}

// readFloats decodes an accessor into elements of type E, whose components are the slice that parts returns.
func readFloats[E any](d *Document, index int, want Type, parts func(*E) []float32) ([]E, error) {
	a, err := d.accessor(index, want)
	if err != nil {
		return nil, err
	}
	out := make([]E, a.Count)
	var nonFinite float32 // x×0 is 0 for a finite x and NaN otherwise
	err = d.each(index, func(element int, data []byte) {
		components := parts(&out[element])
		for i := range components {
			x := a.ComponentType.float(data, i, a.Normalized)
			components[i] = x
			nonFinite += x * 0
		}
	})
	if err != nil {
		return nil, err
	}
	if nonFinite != 0 {
		return nil, malformed("accessor %d holds NaN or infinity", index)
	}
	return out, nil
}

// Scalars reads an accessor of single numbers. Like all the readers of floats, it
// converts quantized and normalized integers, and refuses NaN and infinity.
func (d *Document) Scalars(accessor int) ([]float32, error) {
	elements, err := readFloats(d, accessor, Scalar, func(e *[1]float32) []float32 { return e[:] })
	if err != nil {
		return nil, err
	}
	out := make([]float32, len(elements))
	for i, e := range elements {
		out[i] = e[0]
	}
	return out, nil
}

// Vec2s reads texture coordinates.
func (d *Document) Vec2s(accessor int) ([][2]float32, error) {
	return readFloats(d, accessor, Vec2, func(e *[2]float32) []float32 { return e[:] })
}

// Vec3s reads positions, normals or morph offsets.
func (d *Document) Vec3s(accessor int) ([][3]float32, error) {
	return readFloats(d, accessor, Vec3, func(e *[3]float32) []float32 { return e[:] })
}

// Vec4s reads weights or rotations.
func (d *Document) Vec4s(accessor int) ([][4]float32, error) {
	return readFloats(d, accessor, Vec4, func(e *[4]float32) []float32 { return e[:] })
}

// Mat4s reads column-major matrices.
func (d *Document) Mat4s(accessor int) ([][16]float32, error) {
	return readFloats(d, accessor, Mat4, func(e *[16]float32) []float32 { return e[:] })
}

// Colors reads vertex colours, which are opaque if the file gives no alpha.
func (d *Document) Colors(accessor int) ([][4]float32, error) {
	if _, err := d.accessor(accessor, Vec3); err != nil {
		return d.Vec4s(accessor)
	}
	colors, err := readFloats(d, accessor, Vec3, func(e *[4]float32) []float32 { return e[:3] })
	for i := range colors {
		colors[i][3] = 1
	}
	return colors, err
}

// Joints reads a JOINTS_n attribute. The caller checks the values against its skin.
func (d *Document) Joints(accessor int) ([][4]uint16, error) {
	a, err := d.accessor(accessor, Vec4)
	if err != nil {
		return nil, err
	}
	if a.ComponentType != Uint8 && a.ComponentType != Uint16 {
		return nil, malformed("accessor %d: joints must be unsigned 8- or 16-bit integers", accessor)
	}
	out := make([][4]uint16, a.Count)
	return out, d.each(accessor, func(element int, data []byte) {
		for i := range out[element] {
			out[element][i] = uint16(a.ComponentType.unsigned(data, i))
		}
	})
}

// Indices reads an accessor of unsigned integers.
func (d *Document) Indices(accessor int) ([]uint32, error) {
	a, err := d.accessor(accessor, Scalar)
	if err != nil {
		return nil, err
	}
	if !a.ComponentType.isUnsigned() {
		return nil, malformed("accessor %d: indices must be unsigned integers", accessor)
	}
	out := make([]uint32, a.Count)
	return out, d.each(accessor, func(element int, data []byte) {
		out[element] = a.ComponentType.unsigned(data, 0)
	})
}
