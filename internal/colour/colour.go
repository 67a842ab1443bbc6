// Package colour reads a colour as a user types it.
package colour

import (
	"encoding/hex"
	"image/color"
	"strings"
)

// Parse reads one of the lower-case names, #rrggbb or #rgb, in any letter case.
// The # may be left off, since a shell takes it for a comment.
func Parse(text string, names ...map[string]color.RGBA) (c color.RGBA, ok bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	for _, named := range names {
		if c, ok := named[text]; ok {
			return c, true
		}
	}
	digits := strings.TrimPrefix(text, "#")
	if d := digits; len(d) == 3 {
		digits = string([]byte{d[0], d[0], d[1], d[1], d[2], d[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if err != nil || len(rgb) != 3 {
		return color.RGBA{}, false
	}
	return color.RGBA{rgb[0], rgb[1], rgb[2], 0xff}, true
}
