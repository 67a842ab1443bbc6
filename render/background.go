package render

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"

	"golang.org/x/image/colornames"
)

// DefaultBackground is a slate blue, against which both pale and dark skin stand out.
var DefaultBackground = color.RGBA{0x5b, 0x7c, 0x99, 0xff}

// ParseBackground reads #rrggbb, #rgb, a CSS colour name or "transparent".
func ParseBackground(text string) (color.RGBA, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if name == "transparent" {
		return color.RGBA{}, nil
	}
	if c, ok := colornames.Map[name]; ok {
		return c, nil
	}
	digits := strings.TrimPrefix(name, "#")
	if d := digits; len(d) == 3 {
		digits = string([]byte{d[0], d[0], d[1], d[1], d[2], d[2]})
	}
	if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == 3 {
		return color.RGBA{rgb[0], rgb[1], rgb[2], 0xff}, nil
	}
	return color.RGBA{}, fmt.Errorf("%q is not a colour: use #rrggbb, a name such as navy, or transparent", text)
}
