package meshes

import (
	"image"
	"math"
	"sync"

	"signloop/internal/gltf"
)

// plainMaterial is for a mesh that has none. glTF's own default, white metal, hides the fingers' shading.
var plainMaterial = Material{Color: [4]float32{0.62, 0.42, 0.31, 1}, Roughness: 0.7}

// materials converts each of a file's materials once, and shares the textures between them.
type materials struct {
	doc      *gltf.Document
	made     map[int]*Material
	textures map[int]func() (image.Image, error)
}

func newMaterials(doc *gltf.Document) *materials {
	return &materials{doc, map[int]*Material{}, map[int]func() (image.Image, error){}}
}

func valueOr[T any](p *T, otherwise T) T {
	if p == nil {
		return otherwise
	}
	return *p
}

// of returns a primitive's material, and how that uses its texture if it has one.
func (ms *materials) of(p *gltf.Primitive) (*Material, *gltf.TextureInfo) {
	if p.Material == nil {
		return &plainMaterial, nil
	}
	from := &ms.doc.Materials[*p.Material]
	pbr := valueOr(from.PBR, gltf.PBR{})
	if m, ok := ms.made[*p.Material]; ok {
		return m, pbr.BaseColorTexture
	}
	unit := func(x float64) float32 { return float32(min(max(x, 0), 1)) }
	m := &Material{
		Name: from.Name, Roughness: unit(valueOr(pbr.RoughnessFactor, 1)),
		Blend: from.AlphaMode == "BLEND", DoubleSided: from.DoubleSided,
	}
	for i, x := range valueOr(pbr.BaseColorFactor, [4]float64{1, 1, 1, 1}) {
		m.Color[i] = unit(x)
	}
	if from.AlphaMode == "MASK" {
		m.AlphaCutoff = unit(valueOr(from.AlphaCutoff, 0.5))
	}
	if info := pbr.BaseColorTexture; info != nil {
		if ms.textures[info.Index] == nil {
			ms.textures[info.Index] = sync.OnceValues(func() (image.Image, error) { return ms.doc.DecodeTexture(info.Index) })
		}
		m.Texture = ms.textures[info.Index]
	}
	ms.made[*p.Material] = m
	return m, pbr.BaseColorTexture
}

// textureTransform is the extension KHR_texture_transform, with which quantized files restore their coordinates.
type textureTransform struct {
	Offset, Scale [2]float64
	Rotation      float64
	TexCoord      int
}

func readTextureTransform(info *gltf.TextureInfo) (textureTransform, error) {
	t := textureTransform{Scale: [2]float64{1, 1}, TexCoord: info.TexCoord}
	_, err := info.Extension("KHR_texture_transform", &t)
	return t, err
}

func (t *textureTransform) apply(uvs [][2]float32) {
	sin, cos := math.Sincos(t.Rotation)
	for i, uv := range uvs {
		u, v := float64(uv[0])*t.Scale[0], float64(uv[1])*t.Scale[1]
		uvs[i] = [2]float32{float32(cos*u + sin*v + t.Offset[0]), float32(cos*v - sin*u + t.Offset[1])}
	}
}
