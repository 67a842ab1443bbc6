// Package draco decodes KHR_draco_mesh_compression with Google's library, in a build with the tag draco.
// A compressed mesh goes in, and its indices and attributes come out as plain arrays.
package draco

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// ErrNotBuilt is the error of a build that lacks the decoder.
var ErrNotBuilt = errors.New("this signloop was built without Draco")

// Attribute asks for one of a mesh's attributes.
type Attribute struct {
	ID            int // as the extension gives it
	ComponentType int // glTF's number for it
	Components    int
	Stride        int // bytes from one element to the next
}

// Mesh is what was decoded.
type Mesh struct {
	Vertices   int
	Indices    []byte   // three 32-bit integers for each triangle
	Attributes [][]byte // in the order asked for
}

// header starts version 2.2 of the stream, which is glTF's, for a triangle mesh.
const header = "DRACO\x02\x02\x01"

// Triangles reads from the header how many triangles a mesh has, so that a caller can refuse it before it takes any memory.
// It also returns the number of vertices, before any are split at seams.
func Triangles(data []byte) (triangles, vertices uint32, err error) {
	const (
		sequential = 0
		afterFlags = 3 // bytes for the method and the flags
	)
	rest, ok := bytes.CutPrefix(data, []byte(header))
	if !ok || len(rest) <= afterFlags || binary.LittleEndian.Uint16(rest[1:]) != 0 {
		return 0, 0, errors.New("its Draco data is not a mesh of version 2.2 without metadata")
	}
	counts := []*uint32{&triangles, &vertices}
	method, rest := rest[0], rest[afterFlags:]
	if method != sequential { // Edgebreaker names its traversal, and then gives the counts the other way round
		rest, counts = rest[1:], []*uint32{&vertices, &triangles}
	}
	for _, count := range counts {
		n, size := binary.Uvarint(rest)
		if size <= 0 || n != uint64(uint32(n)) {
			return 0, 0, errors.New("its Draco header is damaged")
		}
		*count, rest = uint32(n), rest[size:]
	}
	return triangles, vertices, nil
}
