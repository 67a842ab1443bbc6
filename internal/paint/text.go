// Package paint draws text and smooth flat shapes on images, for labels, captions and overlays.
package paint

import (
	"image"
	"image/color"
	"strings"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensed"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// typeface has the letters of every living language that is written in Latin, Greek or Cyrillic. Go's own fonts lack those of Vietnamese and Yoruba.
var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(dejavusanscondensed.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return parsed
})

// Font is the typeface at one size. It is not safe for concurrent use.
type Font struct {
	face font.Face
	// LineHeight is the distance between lines, in pixels.
	LineHeight int
	baseline   int
}

// NewFont returns the typeface at a size in pixels.
func NewFont(size float64) *Font {
	face, err := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err) // NewFace has no failing path
	}
	return &Font{face: unkerned{face}, LineHeight: int(1.4*size + 0.5), baseline: int(1.05*size + 0.5)}
}

// unkerned leaves kerning out, since package opentype does not scale it to the size, and small letters run into each other.
type unkerned struct{ font.Face }

func (unkerned) Kern(_, _ rune) fixed.Int26_6 { return 0 }

// drawable joins accents to their letters, and gives the plain letter for a form that the typeface lacks, such as a full-width one.
func (f *Font) drawable(text string) string {
	var drawn strings.Builder
	for _, r := range norm.NFC.String(text) {
		if _, has := f.face.GlyphAdvance(r); has {
			drawn.WriteRune(r)
		} else {
			drawn.WriteString(norm.NFKD.String(string(r)))
		}
	}
	return drawn.String()
}

// Width measures one line, in pixels.
func (f *Font) Width(text string) int { return font.MeasureString(f.face, f.drawable(text)).Ceil() }

// Draw writes one line whose top left corner is at, and returns where the next word would go.
func (f *Font) Draw(dst *image.RGBA, at image.Point, text string, ink color.Color) image.Point {
	d := font.Drawer{Dst: dst, Src: image.NewUniform(ink), Face: f.face, Dot: fixed.P(at.X, at.Y+f.baseline)}
	d.DrawString(f.drawable(text))
	return image.Pt(d.Dot.X.Round(), at.Y)
}

// Fit shortens text to a width, ending it with an ellipsis if anything is cut.
func (f *Font) Fit(text string, width int) string {
	if f.Width(text) <= width {
		return text
	}
	width -= f.Width("…")
	for i, r := range text {
		if width -= f.Width(string(r)); width < 0 {
			return text[:i] + "…"
		}
	}
	return text
}
