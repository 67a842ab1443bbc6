package meshopt

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
)

// findFilter returns the function that finishes one element in place, or nil if there is nothing to do.
func findFilter(f Format) (func(element []byte), error) {
	fourComponents := f.ByteStride == 4 || f.ByteStride == 8
	switch {
	case f.Filter == "" || f.Filter == "NONE":
		return nil, nil
	case f.Mode != "ATTRIBUTES":
	case f.Filter == "OCTAHEDRAL" && fourComponents:
		return octahedral, nil
	case f.Filter == "QUATERNION" && f.ByteStride == 8:
		return quaternion, nil
	case f.Filter == "EXPONENTIAL":
		return exponential, nil
	case f.Filter == "COLOR" && fourComponents:
		return color, nil
	}
	return nil, fmt.Errorf("meshopt has no filter %.40q for %s of %d bytes", f.Filter, f.Mode, f.ByteStride)
}

// quad is an element of four 8-bit or four 16-bit components.
type quad []byte

func (q quad) unsigned(i int) int {
	if len(q) == 4 {
		return int(q[i])
	}
	return int(binary.LittleEndian.Uint16(q[2*i:]))
}

func (q quad) signed(i int) int {
	if len(q) == 4 {
		return int(int8(q[i]))
	}
	return int(int16(q.unsigned(i)))
}

func (q quad) set(i int, x float64) {
	if len(q) == 4 {
		q[i] = byte(int(math.Round(x)))
	} else {
		binary.LittleEndian.PutUint16(q[2*i:], uint16(int(math.Round(x))))
	}
}

func (q quad) maxUnsigned() int { return 1<<(2*len(q)) - 1 }

func octahedral(element []byte) {
	q := quad(element)
	x, y := float64(q.signed(0)), float64(q.signed(1))
	z := float64(q.signed(2)) - math.Abs(x) - math.Abs(y)
	fold := min(z, 0)
	x, y = x-math.Copysign(fold, x), y-math.Copysign(fold, y)
	scale := float64(q.maxUnsigned()/2) / max(math.Sqrt(x*x+y*y+z*z), math.SmallestNonzeroFloat32)
	q.set(0, x*scale)
	q.set(1, y*scale)
	q.set(2, z*scale)
}

func quaternion(element []byte) {
	q := quad(element)
	largest, scale := q.signed(3)&3, 1/(math.Sqrt2*float64(q.signed(3)|3))
	x, y, z := float64(q.signed(0))*scale, float64(q.signed(1))*scale, float64(q.signed(2))*scale
	for i, component := range [4]float64{math.Sqrt(max(0, 1-x*x-y*y-z*z)), x, y, z} {
		q.set((largest+i)%4, component*math.MaxInt16)
	}
}

func exponential(element []byte) {
	for at := 0; at < len(element); at += 4 {
		v := int32(binary.LittleEndian.Uint32(element[at:]))
		mantissa, exponent := v<<8>>8, v>>24
		binary.LittleEndian.PutUint32(element[at:], math.Float32bits(float32(math.Ldexp(float64(mantissa), int(exponent)))))
	}
}

// color converts from YCoCg. The highest set bit of alpha gives the precision of all four components.
func color(element []byte) {
	q := quad(element)
	full := max(1<<bits.Len(uint(q.unsigned(3)))-1, 1)
	y, co, cg, alpha := q.unsigned(0), q.signed(1), q.signed(2), q.unsigned(3)&(full>>1)
	for i, component := range [4]int{y + co - cg, y + cg, y - co - cg, alpha<<1 | alpha&1} {
		q.set(i, float64(component)*float64(q.maxUnsigned())/float64(full))
	}
}
