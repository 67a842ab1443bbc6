// Package meshopt decompresses the buffer views of EXT_meshopt_compression and
// KHR_meshopt_compression, following the bitstream in Khronos's specifications.
package meshopt

import (
	"errors"
	"fmt"
)

// Format says how a view was compressed. Its fields are those of the glTF extension.
type Format struct {
	Count      int
	ByteStride int
	Mode       string // ATTRIBUTES, TRIANGLES or INDICES
	Filter     string // empty, NONE, OCTAHEDRAL, QUATERNION, EXPONENTIAL or COLOR
}

const (
	maxStride = 256
	// maxElementsPerByte bounds what a stream can expand to: a block of 256 unchanging elements takes a byte.
	maxElementsPerByte = 256
)

var (
	errHeader   = errors.New("meshopt data starts with an unknown header")
	errShort    = errors.New("meshopt data ends too early")
	errLeftover = errors.New("meshopt data goes on past its last element")
)

// Decode returns the Count × ByteStride bytes that src holds.
func Decode(src []byte, f Format) ([]byte, error) {
	var decode func(dst, src []byte, stride int) error
	switch indexStride := f.ByteStride == 2 || f.ByteStride == 4; {
	case f.Mode == "ATTRIBUTES" && f.ByteStride > 0 && f.ByteStride <= maxStride && f.ByteStride%channelSize == 0:
		decode = decodeAttributes
	case f.Mode == "TRIANGLES" && indexStride && f.Count%3 == 0:
		decode = decodeTriangles
	case f.Mode == "INDICES" && indexStride:
		decode = decodeIndices
	default:
		return nil, fmt.Errorf("meshopt has no mode %.40q for %d elements of %d bytes", f.Mode, f.Count, f.ByteStride)
	}
	filter, err := findFilter(f)
	if err != nil {
		return nil, err
	}
	if len(src) == 0 || f.Count < 0 || f.Count/maxElementsPerByte > len(src) {
		return nil, errShort
	}
	dst := make([]byte, f.Count*f.ByteStride)
	if err := decode(dst, src, f.ByteStride); err != nil {
		return nil, err
	}
	if filter != nil {
		for i := 0; i < len(dst); i += f.ByteStride {
			filter(dst[i : i+f.ByteStride])
		}
	}
	return dst, nil
}

// stream hands out bytes. Past its end it gives zeros and remembers, so that callers need check only once.
type stream struct {
	data  []byte
	short bool
}

// take returns the next n bytes; n is at most maxBlockElements.
func (s *stream) take(n int) []byte {
	if n > len(s.data) {
		s.short = true
		return zeros[:n]
	}
	taken := s.data[:n]
	s.data = s.data[n:]
	return taken
}

var zeros [maxBlockElements]byte

func (s *stream) next() byte { return s.take(1)[0] }

// varint reads an unsigned LEB128 number of at most five bytes.
func (s *stream) varint() uint32 {
	var v uint32
	for shift := 0; shift < 32; shift += 7 {
		b := s.next()
		v |= uint32(b&0x7f) << shift
		if b < 0x80 {
			break
		}
	}
	return v
}

// finish reports whether the stream was exactly used up.
func (s *stream) finish() error {
	switch {
	case s.short:
		return errShort
	case len(s.data) > 0:
		return errLeftover
	}
	return nil
}

func unzigzag[T uint8 | uint16 | uint32](v T) T { return v>>1 ^ -(v & 1) }
