// Package paint draws text and smooth flat shapes on images, for labels, captions and overlays.
package paint

import (
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gomedium.TTF)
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
	return &Font{face: face, LineHeight: int(1.4*size + 0.5), baseline: int(1.05*size + 0.5)}
}

// Width measures one line, in pixels.
func (f *Font) Width(text string) int { return font.MeasureString(f.face, text).Ceil() }

// Draw writes one line whose top left corner is at, and returns where the next word would go.
func (f *Font) Draw(dst *image.RGBA, at image.Point, text string, ink color.Color) image.Point {
	d := font.Drawer{Dst: dst, Src: image.NewUniform(ink), Face: f.face, Dot: fixed.P(at.X, at.Y+f.baseline)}
	d.DrawString(text)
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
