//go:build draco && cgo

package draco

/*
#cgo pkg-config: draco
#cgo CXXFLAGS: -std=c++17
#include "decode.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"unsafe"
)

// Built reports whether Decode works.
const Built = true

func start(data []byte) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(data)) }

// Decode decodes a mesh whose attributes may take at most maxBytes.
func Decode(data []byte, attributes []Attribute, maxBytes int) (Mesh, error) {
	var vertices, triangles C.uint32_t
	decoded := C.draco_decode(start(data), C.size_t(len(data)), &vertices, &triangles)
	if decoded == nil {
		return Mesh{}, errors.New("its Draco data cannot be decoded")
	}
	defer C.draco_free(decoded)

	const triangleBytes = 3 * 4
	mesh := Mesh{Vertices: int(vertices), Indices: make([]byte, triangleBytes*int(triangles))}
	C.draco_indices(decoded, start(mesh.Indices))
	for _, a := range attributes {
		if maxBytes -= mesh.Vertices * a.Stride; maxBytes < 0 {
			return Mesh{}, fmt.Errorf("its %d Draco vertices take too much memory", mesh.Vertices)
		}
		values := make([]byte, mesh.Vertices*a.Stride)
		if !C.draco_attribute(decoded, C.uint32_t(a.ID), C.int(a.ComponentType), C.int(a.Components), C.size_t(a.Stride), start(values)) {
			return Mesh{}, fmt.Errorf("its Draco attribute %d is missing, or is not what its accessor says", a.ID)
		}
		mesh.Attributes = append(mesh.Attributes, values)
	}
	return mesh, nil
}
