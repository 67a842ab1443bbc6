package diag

import (
	"math"
	"strconv"

	"signloop/geom"
)

// jsonBuffer builds JSON without allocating. Printing numbers is most of the cost of a trace.
type jsonBuffer struct {
	bytes      []byte
	afterValue bool
	notFinite  bool
}

func (b *jsonBuffer) reset(afterValue bool) {
	*b = jsonBuffer{bytes: b.bytes[:0], afterValue: afterValue}
}

func (b *jsonBuffer) separate() {
	if b.afterValue {
		b.bytes = append(b.bytes, ',')
	}
	b.afterValue = false
}

func (b *jsonBuffer) open(bracket byte) {
	b.separate()
	b.bytes = append(b.bytes, bracket)
}

func (b *jsonBuffer) close(bracket byte) { b.bytes, b.afterValue = append(b.bytes, bracket), true }

// key takes a name that needs no escaping.
func (b *jsonBuffer) key(name string) *jsonBuffer {
	b.open('"')
	b.bytes = append(append(b.bytes, name...), '"', ':')
	return b
}

func (b *jsonBuffer) point(p geom.Vec) {
	b.open('[')
	b.number(p.X, perMetre)
	b.number(p.Y, perMetre)
	b.number(p.Z, perMetre)
	b.close(']')
}

// number appends x to one part in scale, a power of ten, without trailing zeros.
func (b *jsonBuffer) number(x float64, scale uint64) {
	b.separate()
	b.afterValue = true
	rounded := math.Abs(x)*float64(scale) + 0.5
	if !(rounded < math.MaxInt64) {
		b.notFinite = true
		return
	}
	parts := uint64(rounded)
	if x < 0 && parts > 0 {
		b.bytes = append(b.bytes, '-')
	}
	b.bytes = strconv.AppendUint(b.bytes, parts/scale, 10)
	if fraction := parts % scale; fraction > 0 {
		// Adding scale keeps the fraction's leading zeros, behind a 1 that becomes the point.
		point := len(b.bytes)
		b.bytes = strconv.AppendUint(b.bytes, scale+fraction, 10)
		b.bytes[point] = '.'
		for b.bytes[len(b.bytes)-1] == '0' {
			b.bytes = b.bytes[:len(b.bytes)-1]
		}
	}
}
