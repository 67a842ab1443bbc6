package syntax

import "encoding/binary"

// weights is a linear model with hashed features. A feature's hash picks an offset, and the bytes from there on are its
// weights for each class, plus zeroWeight. Rows overlap and no keys are kept: most weights are zero, and training
// in the same table makes up for the collisions.
type weights struct {
	cells []byte
	known []byte // a bit for each feature that has weights, by another hash; the rest would only add noise

	meet func(f feature) // in training, is told of each feature that is not known
}

const (
	zeroWeight = 128
	widestRow  = 2 * relationColumns // bytes
	lanes      = 8                   // weights that are added at once
)

// feature is the sum of the atoms that it conjoins.
type feature = uint64

// atom hashes a value, and the slot that says what it is a value of.
func atom[T uint8 | int32 | uint16 | uint32 | uint64 | int](slot uint64, value T) feature {
	z := (uint64(value) + slot*0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
	return (z ^ z>>32) * 0x94d049bb133111eb
}

// hashText is FNV-1a, started from a salt.
func hashText(salt byte, text string) uint32 {
	const prime = 16777619
	h := (2166136261 ^ uint32(salt)) * prime
	for i := range len(text) {
		h = (h ^ uint32(text[i])) * prime
	}
	return h
}

// rows appends the offsets of features. The salt keeps apart classifiers that share a table and features.
func (w *weights) rows(rows []uint32, salt feature, features ...feature) []uint32 {
	size := uint64(len(w.cells) - widestRow)
	for _, f := range features {
		f += salt
		if bit := w.bitOf(f); w.known[bit/8]>>(bit%8)&1 != 0 {
			rows = append(rows, uint32(f>>32*size>>32))
		} else if w.meet != nil {
			w.meet(f)
		}
	}
	return rows
}

func (w *weights) bitOf(f feature) uint64 { return uint64(uint32(f)) * uint64(8*len(w.known)) >> 32 }

// score sums up to 256 rows into scores, whose length is a multiple of lanes.
// Eight weights are added at once, as the 16-bit halves of two machine words.
func (w *weights) score(rows []uint32, scores []int32) {
	const everyOtherByte = 0x00ff00ff00ff00ff
	bias := int32(zeroWeight * len(rows))
	for column := 0; column < len(scores); column += lanes {
		var even, odd uint64
		rest := w.cells[column:]
		for _, row := range rows {
			v := binary.LittleEndian.Uint64(rest[row : int(row)+lanes])
			even += v & everyOtherByte
			odd += v >> 8 & everyOtherByte
		}
		out := scores[column : column+lanes]
		for i := 0; i < lanes; i, even, odd = i+2, even>>16, odd>>16 {
			out[i], out[i+1] = int32(uint16(even))-bias, int32(uint16(odd))-bias
		}
	}
}

// scoreOf sums one column of some rows.
func (w *weights) scoreOf(rows []uint32, column uint8) int32 {
	var sum int32
	for _, row := range rows {
		sum += int32(w.cells[row+uint32(column)]) - zeroWeight
	}
	return sum
}
