package gltf

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
)

// Look is a material's colour, whichever of glTF's shading models holds it.
type Look struct {
	Color        [4]float64   // linear
	Texture      *TextureInfo // multiplies Color; may be nil
	VertexColors bool         // whether COLOR_0 does too
	Roughness    float64
	Transmission float64 // the share of light that passes through, as it does through glass
}

const extSpecularGlossiness = "KHR_materials_pbrSpecularGlossiness"

// black is the most that a colour may have in any channel and still show nothing.
const black = 0.004

// Look reads a material. One that is black but glows, as toon models are often exported, has its glow for a colour.
func (d *Document) Look(material int) (Look, error) {
	m, white := &d.Materials[material], &[4]float64{1, 1, 1, 1}
	pbr := cmp.Or(m.PBR, &PBR{})
	look := Look{
		Color: *cmp.Or(pbr.BaseColorFactor, white), Texture: pbr.BaseColorTexture,
		Roughness: *cmp.Or(pbr.RoughnessFactor, new(1.0)), VertexColors: !d.isMToon(m),
	}

	specular := struct {
		DiffuseFactor    [4]float64
		DiffuseTexture   *TextureInfo
		GlossinessFactor float64
	}{DiffuseFactor: *white, GlossinessFactor: 1}
	if found, err := m.Extension(extSpecularGlossiness, &specular); err != nil {
		return look, err
	} else if found {
		look.Color, look.Texture, look.Roughness = specular.DiffuseFactor, specular.DiffuseTexture, 1-specular.GlossinessFactor
	}
	if glow := m.EmissiveFactor; glow != nil && slices.Max(look.Color[:3]) <= black && slices.Max(glow[:]) > black {
		look.Color, look.Texture = [4]float64{glow[0], glow[1], glow[2], look.Color[3]}, m.EmissiveTexture
	}

	var glass struct {
		TransmissionFactor  float64
		TransmissionTexture *TextureInfo
	}
	_, err := m.Extension("KHR_materials_transmission", &glass)
	if glass.TransmissionTexture == nil { // with a texture, most of the material may be opaque
		look.Transmission = glass.TransmissionFactor
	}
	return look, err
}

// isMToon reports whether a material has VRM's shader. All the shaders of VRM 0.x ignore vertex colours as it does.
func (d *Document) isMToon(m *Material) bool {
	_, current := m.Extensions["VRMC_materials_mtoon"]
	_, old := d.Extensions["VRM"]
	return current || old
}

// Sampler says how a texture is read. Its numbers are OpenGL's.
type Sampler struct {
	WrapS, WrapT Wrap
	MagFilter    int
}

// Wrap says what lies beyond a texture's edge.
type Wrap int

// The wrap modes.
const (
	Repeat         Wrap = 10497
	ClampToEdge    Wrap = 33071
	MirroredRepeat Wrap = 33648
)

// The filters that magnify a texture.
const (
	Nearest = 9728
	Linear  = 9729
)

// SamplerOf returns a texture's sampler, with glTF's defaults for whatever is missing or invalid.
func (d *Document) SamplerOf(texture int) Sampler {
	var s Sampler
	if i := d.Textures[texture].Sampler; i != nil && *i >= 0 && *i < len(d.Samplers) {
		_ = json.Unmarshal(d.Samplers[*i], &s) // what cannot be read is left zero
	}
	for _, wrap := range []*Wrap{&s.WrapS, &s.WrapT} {
		if *wrap != ClampToEdge && *wrap != MirroredRepeat {
			*wrap = Repeat
		}
	}
	if s.MagFilter != Nearest {
		s.MagFilter = Linear
	}
	return s
}

// Texel returns the texel that a coordinate falls on, along a side of size texels.
func (w Wrap) Texel(coordinate float32, size int) int {
	x := float64(coordinate)
	switch w {
	case Repeat:
		x -= math.Floor(x)
	case MirroredRepeat:
		x = math.Abs(x - 2*math.Round(x/2))
	}
	return min(max(int(min(x, 1)*float64(size)), 0), size-1)
}
