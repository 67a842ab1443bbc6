package avatar

import (
	"bytes"
	"fmt"
	"image/color"
	"strings"

	"golang.org/x/image/colornames"

	"signloop/assets/avatar/internal/palette"
	"signloop/internal/colour"
	"signloop/internal/gltf"
)

// Look colours the signer. The zero value is the default.
type Look struct {
	// Skin is one of SkinTones, or #rrggbb.
	Skin string
	// Top is a CSS colour name, or #rrggbb. Left empty, it is dark or light, whichever stands out from the skin.
	Top string
}

// SkinTones lists the named tones from lightest to darkest.
func SkinTones() []string {
	var names []string
	for _, tone := range palette.SkinTones {
		names = append(names, tone.Name)
	}
	return names
}

// apply recolours the file itself, so that an export has the look too.
func (l Look) apply(glb []byte) ([]byte, error) {
	tones := map[string]color.RGBA{}
	for _, tone := range palette.SkinTones {
		tones[tone.Name] = tone.Color
	}
	skin, ok := colourOr(l.Skin, tones, palette.DefaultSkin)
	if !ok {
		return nil, fmt.Errorf("%q is not a skin tone: use #rrggbb or one of %s", l.Skin, strings.Join(SkinTones(), ", "))
	}
	top, ok := colourOr(l.Top, colornames.Map, palette.TopFor(skin))
	if !ok {
		return nil, fmt.Errorf("%q is not a colour for the top: use #rrggbb or a CSS name such as navy or maroon", l.Top)
	}

	doc, err := gltf.Parse(glb)
	if err != nil {
		return nil, err
	}
	colors := palette.Materials(skin, top)
	for _, material := range doc.Materials {
		if c, ok := colors[material.Name]; ok {
			material.PBR.BaseColorFactor = &[4]float64{c.X, c.Y, c.Z, 1}
		}
	}
	var out bytes.Buffer
	if err := doc.WriteGLB(&out); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func colourOr(text string, named map[string]color.RGBA, ifEmpty color.RGBA) (c color.RGBA, ok bool) {
	if strings.TrimSpace(text) == "" {
		return ifEmpty, true
	}
	return colour.Parse(text, named)
}
