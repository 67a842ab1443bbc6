package video

import (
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
	const allOpaque = opaque<<24 | opaque<<56
	size, halfWidth := picture.Rect.Size(), (f.width+1)/2
	var last block
	made := last.convert()
	for top := 0; top < size.Y; top += 2 {
		bottom := min(top+1, size.Y-1) // an odd size repeats its last row and column
		upper, lower := picture.Pix[top*picture.Stride:][:4*size.X], picture.Pix[bottom*picture.Stride:][:4*size.X]
		above, below := (corner.Y+top)*f.width+corner.X, (corner.Y+bottom)*f.width+corner.X
		colours := (corner.Y+top)/2*halfWidth + corner.X/2
		for left := 0; left < size.X; left += 2 {
			right := left + 1
			var b block
			if right < size.X {
				b = block{binary.LittleEndian.Uint64(upper[4*left:]), binary.LittleEndian.Uint64(lower[4*left:])}
			} else {
				const twice = 1<<32 + 1
				right = left
				b = block{twice * uint64(binary.LittleEndian.Uint32(upper[4*left:])), twice * uint64(binary.LittleEndian.Uint32(lower[4*left:]))}
			}
			if f.alpha == nil && b[0]&b[1]&allOpaque != allOpaque {
				if b != (block{}) {
					f.blend(b, [4]int{above + left, above + right, below + left, below + right}, colours+left/2)
				}
				continue
			}
			if b != last { // most of a picture is its plain background
				last, made = b, b.convert()
			}
			f.y[above+left], f.y[above+right], f.y[below+left], f.y[below+right] = made.y[0], made.y[1], made.y[2], made.y[3]
			f.cb[colours+left/2], f.cr[colours+left/2] = made.cb, made.cr
			if f.alpha != nil {
				f.alpha[above+left], f.alpha[above+right], f.alpha[below+left], f.alpha[below+right] = made.alpha[0], made.alpha[1], made.alpha[2], made.alpha[3]
			}
		}
	}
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

// blend lays a block that is partly transparent over the frame.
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
