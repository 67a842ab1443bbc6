//go:build cgo

package render

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"signloop/assets"
	"signloop/geom"
	"signloop/internal/gltf"
)

// halves is a material whose texture has one colour on the left and another on the right.
func halves(left, right color.NRGBA) assets.Material {
	texture := image.NewNRGBA(image.Rect(0, 0, 16, 16))
	for i := range 256 {
		texture.SetNRGBA(i%16, i/16, [2]color.NRGBA{left, right}[i%16/8])
	}
	material := white
	material.Texture = func() (image.Image, error) { return texture, nil }
	return material
}

func TestATextureWrapsAsItsSamplerSays(t *testing.T) {
	material := halves(color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 255, 0, 255})
	// Past the right edge, a repeat has red and then green.
	for wrap, want := range map[gltf.Wrap][2]bool{gltf.Repeat: {true, false}, gltf.ClampToEdge: {false, false}, gltf.MirroredRepeat: {false, true}} {
		material.Sampler.WrapS = wrap
		mesh := card(assets.Chest, geom.Vec{}, 0.4, material)
		for i := range mesh.UVs {
			mesh.UVs[i][0]++
		}
		r, f := stage(t, navy, mesh)
		at := look(t, r, f)
		for i, x := range []float64{-0.2, 0.2} {
			if c := at(x, 0, 0); c.R > c.G != want[i] || wrap.Texel(1.25+float32(i)/2, 2) == 0 != want[i] {
				t.Errorf("wrap %d: half %d is %v", wrap, i, c)
			}
		}
	}
}

func TestSheerLayersShowWhatIsBehindThemInAnyOrder(t *testing.T) {
	sheer := func(z float64, c [4]float32) assets.Mesh {
		return card(assets.Head, geom.V(0, 0, z), 0.3, assets.Material{Color: c, Blend: true, Roughness: 1})
	}
	layers := []assets.Mesh{sheer(0.1, [4]float32{0, 1, 0, 0.3}), sheer(0.05, [4]float32{0, 0, 1, 0.4}), sheer(0, [4]float32{1, 0, 0, 1})}
	var seen []color.RGBA
	for range 2 {
		r, f := stage(t, color.Black, layers...)
		seen = append(seen, look(t, r, f)(0, 0, 0))
		slices.Reverse(layers)
	}
	if c := seen[0]; c != seen[1] || min(c.R, c.G, c.B) < 40 {
		t.Errorf("red under blue under green is %v", seen)
	}
}

func TestTheClearPartOfLaceHasNoOutlineOrShadow(t *testing.T) {
	for _, blend := range []bool{false, true} {
		lace := halves(color.NRGBA{}, color.NRGBA{255, 255, 255, 255})
		lace.AlphaCutoff, lace.Blend, lace.DoubleSided = 0.5, blend, true
		front, back := card(hand, geom.V(0, 0, 0.02), 0.3, lace), card(hand, geom.V(0, 0, 0.01), 0.3, lace)
		back.Triangles = [][3]int32{{2, 1, 0}, {3, 1, 2}}
		r, f := stage(t, navy, card(assets.Chest, geom.V(0, 0, -0.02), 0.48, white), front, back)
		if at := look(t, r, f); int(at(-0.2, 0, 0).G) < int(at(-0.42, 0, 0).G)-4 {
			t.Errorf("blended %v: the chest is %v behind clear lace, and %v beside it", blend, at(-0.2, 0, 0), at(-0.42, 0, 0))
		}
	}
}
