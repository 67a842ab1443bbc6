package meshopt

import "encoding/binary"

const (
	trianglesHeader = 0xe1
	indicesHeader   = 0xd1
	indicesTailSize = 4
	codeTableSize   = 16
	fifoSize        = 16
)

func putIndex(dst []byte, stride int, index uint32) {
	if stride == 2 {
		binary.LittleEndian.PutUint16(dst, uint16(index))
	} else {
		binary.LittleEndian.PutUint32(dst, index)
	}
}

func decodeIndices(dst, src []byte, stride int) error {
	if src[0] != indicesHeader {
		return errHeader
	}
	if len(src) < 1+len(dst)/stride+indicesTailSize {
		return errShort
	}
	in := stream{data: src[1 : len(src)-indicesTailSize]}
	var baselines [2]uint32
	for at := 0; at < len(dst); at += stride {
		v := in.varint()
		baselines[v&1] += unzigzag(v >> 1)
		putIndex(dst[at:], stride, baselines[v&1])
	}
	return in.finish()
}

// fifo remembers the last things pushed.
type fifo[T any] struct {
	items  [fifoSize]T
	pushed uint
}

func (f *fifo[T]) push(item T) {
	f.items[f.pushed%fifoSize] = item
	f.pushed++
}

// recent returns the item pushed age pushes before the last.
func (f *fifo[T]) recent(age byte) T { return f.items[(f.pushed-1-uint(age))%fifoSize] }

type triangleDecoder struct {
	in         stream
	table      []byte
	next, last uint32
	edges      fifo[[2]uint32]
	vertices   fifo[uint32]
}

func decodeTriangles(dst, src []byte, stride int) error {
	if src[0] != trianglesHeader {
		return errHeader
	}
	codesEnd, tableStart := 1+len(dst)/stride/3, len(src)-codeTableSize
	if tableStart < codesEnd {
		return errShort
	}
	d := triangleDecoder{in: stream{data: src[codesEnd:tableStart]}, table: src[tableStart:]}
	for _, code := range src[1:codesEnd] {
		var triangle [3]uint32
		if code < 0xf0 {
			triangle = d.onRecentEdge(code>>4, code&0xf)
		} else {
			triangle = d.apart(code & 0xf)
		}
		d.edges.push([2]uint32{triangle[2], triangle[1]})
		d.edges.push([2]uint32{triangle[0], triangle[2]})
		for _, index := range triangle {
			putIndex(dst, stride, index)
			dst = dst[stride:]
		}
	}
	return d.in.finish()
}

// A corner's code is one of these two, or refers to a recent vertex.
const (
	freshCorner    = 0
	explicitCorner = 0xf
)

// newVertex decodes a corner whose code is freshCorner or explicitCorner.
func (d *triangleDecoder) newVertex(code byte) uint32 {
	if code == freshCorner {
		d.next++
		return d.next - 1
	}
	d.last += unzigzag(d.in.varint())
	return d.last
}

func (d *triangleDecoder) onRecentEdge(age, corner byte) [3]uint32 {
	const beforeLast, afterLast = 0xd, 0xe
	edge := d.edges.recent(age)
	var third uint32
	switch corner {
	case freshCorner, explicitCorner:
		third = d.newVertex(corner)
	case beforeLast:
		d.last--
		third = d.last
	case afterLast:
		d.last++
		third = d.last
	default:
		return [3]uint32{edge[0], edge[1], d.vertices.recent(corner)}
	}
	d.vertices.push(third)
	return [3]uint32{edge[0], edge[1], third}
}

// apart decodes a triangle that shares no recent edge.
func (d *triangleDecoder) apart(code byte) (triangle [3]uint32) {
	const firstUntabled = 0xe
	first, others := byte(freshCorner), d.table[code]
	if code >= firstUntabled {
		if others = d.in.next(); others == 0 {
			d.next = 0
		}
		if code == explicitCorner {
			first = explicitCorner
		}
	}
	before := d.vertices // ages count from before this triangle's own pushes
	for i, corner := range [3]byte{first, others >> 4, others & 0xf} {
		if corner == freshCorner || corner == explicitCorner {
			triangle[i] = d.newVertex(corner)
			d.vertices.push(triangle[i])
		} else {
			triangle[i] = before.recent(corner - 1)
		}
	}
	d.edges.push([2]uint32{triangle[1], triangle[0]})
	return triangle
}
