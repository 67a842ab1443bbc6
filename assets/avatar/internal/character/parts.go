package character

import (
	"signloop/assets/avatar/internal/palette"
	"signloop/geom"
)

// Material is a plain surface, whose colour the vertices' own multiply.
type Material struct {
	Name      string
	Color     geom.Vec // linear
	Roughness float64
}

// The parts, as the materials of the model's faces.
const (
	partHead = iota
	partHands
	partTop
	partTrousers
	partNails
	partHair
	partBrows
	partLashes
	partEyes
	partMouth
	partTeeth
)

var defaultColors = palette.Materials(palette.DefaultSkin, palette.TopFor(palette.DefaultSkin))

// recolourable is a material that a look can change.
func recolourable(name string, roughness float64) Material {
	return Material{name, defaultColors[name], roughness}
}

// parts names each part. The loader knows by these names which are not skin.
var parts = [...]struct {
	name     string
	material Material
}{
	partHead:     {"head", recolourable(palette.Skin, 0.6)},
	partHands:    {"hands", recolourable(palette.Skin, 0.6)},
	partTop:      {"top", recolourable(palette.Top, 0.9)},
	partTrousers: {"trousers", Material{"trousers", geom.V(0.022, 0.026, 0.04), 0.9}},
	partNails:    {"nails", recolourable(palette.Nails, 0.35)},
	partHair:     {"hair", recolourable(palette.Hair, 0.6)},
	partBrows:    {"eyebrows", recolourable(palette.Brows, 0.9)},
	partLashes:   {"eyelashes", Material{"eyelashes", geom.V(0.016, 0.009, 0.007), 0.9}},
	partEyes:     {"eyes", Material{"eyes", grey(1), 0.9}},
	partMouth:    {"tongue", Material{"tongue", geom.V(0.66, 0.15, 0.17), 0.5}},
	partTeeth:    {"teeth", Material{"teeth", geom.V(0.95, 0.93, 0.88), 0.4}},
}

// Tints of the skin.
var (
	flush     = geom.V(1, 0.74, 0.72)
	skinShade = geom.V(0.55, 0.36, 0.32)
)
