package render

import (
	"fmt"
	"image/color"

	"golang.org/x/image/colornames"

	"signloop/internal/colour"
)

// DefaultBackground is a slate blue, against which both pale and dark skin stand out.
var DefaultBackground = color.RGBA{0x5b, 0x7c, 0x99, 0xff}

// ParseBackground reads #rrggbb, #rgb, a CSS colour name or "transparent".
func ParseBackground(text string) (color.RGBA, error) {
	c, ok := colour.Parse(text, colornames.Map, map[string]color.RGBA{"transparent": {}})
	if !ok {
		return c, fmt.Errorf("%q is not a colour: use #rrggbb, a name such as navy, or transparent", text)
	}
	return c, nil
}
