package video

import (
	"bytes"
	"encoding/binary"
	"image"
)

// planar is a frame as encoders take it: BT.709 Y′CbCr in video range, with one colour sample to each block of 2×2 pixels.
// Making it here costs less than sending ffmpeg 2.7 times the bytes to convert, and does not depend on its version.
type planar struct {
	pix              []byte // the planes, one after another
	y, cb, cr, alpha []byte // alpha is nil unless the video is transparent
	width            int
}

func newPlanar(size image.Point, transparent bool) *planar {
	full, half := size.X*size.Y, (size.X+1)/2*((size.Y+1)/2)
	total := full + 2*half
	if transparent {
		total += full
	}
	f := &planar{pix: make([]byte, total), width: size.X}
	f.y, f.cb, f.cr = f.pix[:full], f.pix[full:full+half], f.pix[full+half:full+2*half]
	if transparent {
		f.alpha = f.pix[full+2*half:]
	}
	return f
}

// BT.709's weights for red, green and blue, scaled from 0–255 to video range, in 65,536ths.
const (
	yR, yG, yB    = 11966, 40254, 4064
	cbR, cbG, cbB = -6596, -22189, 28785
	crR, crG, crB = 28785, -26146, -2639

	black, grey = 16, 128 // the lowest luma, and the chroma of no colour
	unit        = 1 << 16
	opaque      = 0xff
)

// block is 2×2 pixels of a picture, premultiplied: the top pair and the bottom pair.
type block [2]uint64

// samples are what a block adds to a frame.
type samples struct {
	y, alpha [4]uint8
	cb, cr   uint8
}

// paste puts a picture at a corner whose coordinates are even. It lies over what an opaque frame holds,
// and replaces what a transparent one does.
func (f *planar) paste(picture *image.RGBA, corner image.Point) {
	size, halfWidth := picture.Rect.Size(), (f.width+1)/2
	for top := 0; top < size.Y; top += 2 {
		bottom := min(top+1, size.Y-1) // an odd size repeats its last row and column
		upper, lower := picture.Pix[top*picture.Stride:][:4*size.X], picture.Pix[bottom*picture.Stride:][:4*size.X]
		at := place{(corner.Y+top)*f.width + corner.X, (corner.Y+bottom)*f.width + corner.X, (corner.Y+top)/2*halfWidth + corner.X/2}
		for len(upper) > 0 {
			done := f.pasteSolid(upper, lower, at)
			if done == 0 {
				done = f.pasteBlock(upper, lower, at)
			}
			upper, lower = upper[4*done:], lower[4*done:]
			at = place{at.above + done, at.below + done, at.colour + done/2}
		}
	}
}

// place is where a block goes: its two rows in the planes of luma and alpha, and its sample in those of colour.
type place struct{ above, below, colour int }

const allOpaque = opaque<<24 | opaque<<56

// pasteSolid is the quick way, for a stretch that is all one colour or that is opaque. It returns how many pixels it took.
func (f *planar) pasteSolid(upper, lower []byte, at place) (pixels int) {
	const stretch = 32 // pixels
	if len(upper) < 4*stretch {
		return 0
	}
	const n = 4 * stretch
	plain := func(pixels int) bool { // most of a picture is its background
		return bytes.Equal(upper[4*pixels:][:n], lower[4*pixels:][:n]) && bytes.Equal(upper[4*pixels+4:][:n-4], upper[:n-4]) &&
			bytes.Equal(upper[4*pixels:][:4], upper[:4])
	}
	for 4*pixels+n <= len(upper) && plain(pixels) {
		pixels += stretch
	}
	pair := binary.LittleEndian.Uint64(upper)
	switch {
	case pixels > 0 && f.alpha == nil && pair == 0:
		return pixels
	case pixels > 0 && (f.alpha != nil || pair&allOpaque == allOpaque):
		f.fill(at, pixels, block{pair, pair}.convert())
		return pixels
	case f.alpha != nil:
		return 0
	}
	above, below := (*[stretch]byte)(f.y[at.above:]), (*[stretch]byte)(f.y[at.below:])
	cb, cr := (*[stretch / 2]byte)(f.cb[at.colour:]), (*[stretch / 2]byte)(f.cr[at.colour:])
	for i := range stretch / 2 {
		a, b := binary.LittleEndian.Uint64(upper[8*i:]), binary.LittleEndian.Uint64(lower[8*i:])
		if a&b&allOpaque != allOpaque {
			return 2 * i
		}
		// Each half of a word is a pixel, so one product weighs two.
		const channel, half = 0xff<<32 | 0xff, (black*unit + unit/2) * (1<<32 + 1)
		ra, ga, ba, rb, gb, bb := a&channel, a>>8&channel, a>>16&channel, b&channel, b>>8&channel, b>>16&channel
		ya, yb := yR*ra+yG*ga+yB*ba+half, yR*rb+yG*gb+yB*bb+half
		above[2*i], above[2*i+1], below[2*i], below[2*i+1] = uint8(ya>>16), uint8(ya>>48), uint8(yb>>16), uint8(yb>>48)
		sum := func(pairs uint64) int { return int(uint32(pairs + pairs>>32)) }
		red, green, blue := sum(ra+rb), sum(ga+gb), sum(ba+bb)
		cb[i] = uint8((4*grey*unit + 2*unit + cbR*red + cbG*green + cbB*blue) >> 18)
		cr[i] = uint8((4*grey*unit + 2*unit + crR*red + crG*green + crB*blue) >> 18)
	}
	return stretch
}

func (f *planar) fill(at place, pixels int, s samples) {
	set := func(plane []byte, from, count int, level uint8) {
		plane = plane[from:][:count]
		plane[0] = level
		for done := 1; done < count; done *= 2 {
			copy(plane[done:], plane[:done])
		}
	}
	set(f.cb, at.colour, pixels/2, s.cb)
	set(f.cr, at.colour, pixels/2, s.cr)
	for _, row := range [2]int{at.above, at.below} {
		if set(f.y, row, pixels, s.y[0]); f.alpha != nil {
			set(f.alpha, row, pixels, s.alpha[0])
		}
	}
}

// pasteBlock takes any one block, and returns its width: 2, or 1 at the end of an odd row.
func (f *planar) pasteBlock(upper, lower []byte, at place) (pixels int) {
	right := min(len(upper)/4, 2) - 1
	pair := func(row []byte) uint64 {
		return uint64(binary.LittleEndian.Uint32(row)) | uint64(binary.LittleEndian.Uint32(row[4*right:]))<<32
	}
	b, places := block{pair(upper), pair(lower)}, [4]int{at.above, at.above + right, at.below, at.below + right}
	if f.alpha == nil {
		f.blend(b, places, at.colour)
		return right + 1
	}
	s := b.convert()
	for i, place := range places {
		f.y[place], f.alpha[place] = s.y[i], s.alpha[i]
	}
	f.cb[at.colour], f.cr[at.colour] = s.cb, s.cr
	return right + 1
}

// weigh returns each pixel's luma above black and its alpha, and the sums of the chroma and alpha of all four.
func (b block) weigh() (y, alpha [4]int, cb, cr, cover int) {
	var red, green, blue int
	for i := range y {
		pixel := b[i/2] >> (i % 2 * 32)
		r, g, b := int(uint8(pixel)), int(uint8(pixel>>8)), int(uint8(pixel>>16))
		y[i], alpha[i] = yR*r+yG*g+yB*b, int(uint8(pixel>>24))
		red, green, blue, cover = red+r, green+g, blue+b, cover+alpha[i]
	}
	return y, alpha, cbR*red + cbG*green + cbB*blue, crR*red + crG*green + crB*blue, cover
}

// convert gives a block's own colours. They are not premultiplied, or a transparent video would have dark fringes.
func (b block) convert() (s samples) {
	y, alpha, cb, cr, cover := b.weigh()
	if cover == 4*opaque {
		cb, cr = cb/4, cr/4
	} else {
		for i, a := range alpha {
			y[i] = y[i] * opaque / max(a, 1)
		}
		cb, cr = cb*opaque/max(cover, 1), cr*opaque/max(cover, 1)
	}
	for i := range y {
		s.y[i], s.alpha[i] = level(black*unit+y[i]), uint8(alpha[i])
	}
	s.cb, s.cr = level(grey*unit+cb), level(grey*unit+cr)
	return s
}

// blend lays a block over an opaque frame.
func (f *planar) blend(b block, pixels [4]int, colour int) {
	y, alpha, cb, cr, cover := b.weigh()
	under := [4]uint8{f.y[pixels[0]], f.y[pixels[1]], f.y[pixels[2]], f.y[pixels[3]]}
	for i, at := range pixels {
		f.y[at] = level(black*unit + y[i] + (int(under[i])-black)*unit*(opaque-alpha[i])/opaque)
	}
	showing := unit * (4*opaque - cover) / (4 * opaque)
	f.cb[colour] = level(grey*unit + cb/4 + (int(f.cb[colour])-grey)*showing)
	f.cr[colour] = level(grey*unit + cr/4 + (int(f.cr[colour])-grey)*showing)
}

func level(scaled int) uint8 { return uint8(min(max((scaled+unit/2)>>16, 0), 0xff)) }
