// Package palette holds the colours that the signer's generator and its looks share.
package palette

import (
	"image/color"
	"math"

	"signloop/geom"
)

// The names of the materials that a look recolours.
const (
	Skin  = "skin"
	Nails = "nails"
	Top   = "top"
	Hair  = "hair"
	Brows = "eyebrows"
)

// Swatch is a named sRGB colour.
type Swatch struct {
	Name  string
	Color color.RGBA
}

// SkinTones runs from lightest to darkest.
var SkinTones = []Swatch{
	{"pale", color.RGBA{0xf3, 0xd0, 0xba, 0xff}},
	{"light", color.RGBA{0xec, 0xbf, 0xa0, 0xff}},
	{"medium", DefaultSkin},
	{"tan", color.RGBA{0xc6, 0x8e, 0x64, 0xff}},
	{"brown", color.RGBA{0x9e, 0x6a, 0x48, 0xff}},
	{"dark", color.RGBA{0x7c, 0x52, 0x3b, 0xff}},
}

// The default look.
var (
	DefaultSkin = color.RGBA{0xe0, 0xaa, 0x85, 0xff}
	darkTop     = color.RGBA{0x14, 0x4f, 0x59, 0xff}
	lightTop    = color.RGBA{0xc8, 0xdc, 0xd6, 0xff}
)

// TopFor returns the top that contrasts more with a skin tone.
func TopFor(skin color.RGBA) color.RGBA {
	if Contrast(skin, lightTop) > Contrast(skin, darkTop) {
		return lightTop
	}
	return darkTop
}

// Contrast is the ratio of two colours' luminances, from 1 to 21, as WCAG defines it.
func Contrast(a, b color.RGBA) float64 {
	x, y := luminance(linear(a))+0.05, luminance(linear(b))+0.05
	return max(x, y) / min(x, y)
}

// Materials gives the linear colour of each material that follows from the skin and the top.
func Materials(skin, top color.RGBA) map[string]geom.Vec {
	tone := linear(skin)
	// Brows carry grammar, so they darken with the skin to stay visible on it.
	darker := geom.Clamp(luminance(tone)/luminance(linear(DefaultSkin)), 0.15, 1)
	return map[string]geom.Vec{
		Skin:  tone,
		Nails: tone.Lerp(geom.V(1, 0.68, 0.64), 0.2+0.2*darker),
		Top:   linear(top),
		Hair:  geom.V(0.1, 0.046, 0.024).Scale(darker),
		Brows: geom.V(0.04, 0.019, 0.011).Scale(darker),
	}
}

func luminance(c geom.Vec) float64 { return c.Dot(geom.V(0.2126, 0.7152, 0.0722)) }

func linear(c color.RGBA) geom.Vec {
	decode := func(level uint8) float64 {
		v := float64(level) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		// Rounded, since Pow's last bits differ between processors and these numbers go into a file.
		return math.Round(math.Pow((v+0.055)/1.055, 2.4)*1e5) / 1e5
	}
	return geom.V(decode(c.R), decode(c.G), decode(c.B))
}
