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

// clearestGlass is the least opacity of a material that lets light through, so that a lens still shows.
const clearestGlass = 0.08

// of returns a primitive's material, and the file's description of it.
func (ms *materials) of(p *gltf.Primitive) (*Material, gltf.Look, error) {
	if p.Material == nil {
		return &plainMaterial, gltf.Look{VertexColors: true}, nil
	}
	from := &ms.doc.Materials[*p.Material]
	look, err := ms.doc.Look(*p.Material)
	if m, ok := ms.made[*p.Material]; ok || err != nil {
		return m, look, err
	}
	m := &Material{Name: from.Name, Roughness: unit(look.Roughness), Blend: from.AlphaMode == "BLEND", DoubleSided: from.DoubleSided}
	for i, x := range look.Color {
		m.Color[i] = unit(x)
	}
	if from.AlphaMode == "MASK" {
		m.AlphaCutoff = unit(valueOr(from.AlphaCutoff, 0.5))
	}
	if look.Transmission > 0 {
		// Glass passes light of its own colour, so dark glass hides more.
		passed := unit(look.Transmission) * (m.Color[0] + m.Color[1] + m.Color[2]) / 3
		m.Blend, m.AlphaCutoff, m.Color[3] = true, 0, m.Color[3]*max(1-passed, clearestGlass)
	}
	if info := look.Texture; info != nil {
		if ms.textures[info.Index] == nil {
			ms.textures[info.Index] = sync.OnceValues(func() (image.Image, error) { return ms.doc.DecodeTexture(info.Index) })
		}
		m.Texture, m.Sampler = ms.textures[info.Index], ms.doc.SamplerOf(info.Index)
	}
	ms.made[*p.Material] = m
	return m, look, nil
}

func unit(x float64) float32 { return float32(min(max(x, 0), 1)) }

// SeeThrough reports whether any of the material may be clear.
func (m *Material) SeeThrough() bool { return m.Blend || m.AlphaCutoff > 0 }

// opacitySamples are the points of a triangle, as shares of its corners, at which its alpha is read.
var opacitySamples = [][3]float32{{1. / 3, 1. / 3, 1. / 3}, {4. / 6, 1. / 6, 1. / 6}, {1. / 6, 4. / 6, 1. / 6}, {1. / 6, 1. / 6, 4. / 6}}

// opaqueTriangles lists the triangles that hide at least half of what is behind them.
// A texture that cannot be decoded counts as opaque: drawing reports it.
func (m *Mesh) opaqueTriangles() (opaque [][3]int32) {
	if !m.Material.SeeThrough() {
		return m.Triangles
	}
	var picture image.Image
	if m.Material.Texture != nil {
		picture, _ = m.Material.Texture()
	}
	for _, t := range m.Triangles {
		var cover float32
		for _, shares := range opacitySamples {
			if alpha := m.alphaAt(t, shares, picture); m.Material.Blend {
				cover += alpha
			} else if alpha >= m.Material.AlphaCutoff {
				cover++
			}
		}
		if 2*cover >= float32(len(opacitySamples)) {
			opaque = append(opaque, t)
		}
	}
	return opaque
}

func (m *Mesh) alphaAt(t [3]int32, shares [3]float32, picture image.Image) float32 {
	var alpha, u, v float32
	for corner, share := range shares {
		if m.Colors == nil {
			alpha += share
		} else {
			alpha += share * m.Colors[t[corner]][3]
		}
		if picture != nil {
			u, v = u+share*m.UVs[t[corner]][0], v+share*m.UVs[t[corner]][1]
		}
	}
	if picture != nil {
		box, sampler := picture.Bounds(), m.Material.Sampler
		_, _, _, a := picture.At(box.Min.X+sampler.WrapS.Texel(u, box.Dx()), box.Min.Y+sampler.WrapT.Texel(v, box.Dy())).RGBA()
		alpha *= float32(a) / math.MaxUint16
	}
	return alpha * m.Material.Color[3]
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
