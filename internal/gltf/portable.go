package gltf

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image/jpeg"
	"image/png"
	"maps"
	"math"
	"slices"
	"strings"
)

// Clone returns a copy that shares only the bytes of its views, which nothing changes.
func (d *Document) Clone() (*Document, error) {
	text, err := json.Marshal(d)
	if err != nil {
		return nil, err
	}
	var clone Document
	if err := json.Unmarshal(text, &clone); err != nil {
		return nil, err
	}
	for i := range clone.BufferViews {
		clone.BufferViews[i].Data = d.BufferViews[i].Data
	}
	return &clone, nil
}

// MakePortable rewrites what only some importers read. Quantized attributes
// become floats, a WebP texture gets a PNG or JPEG beside it, and a
// specular-glossiness material gets a metallic-roughness one.
func (d *Document) MakePortable() error {
	if slices.Contains(d.ExtensionsUsed, extQuantization) {
		if err := d.dequantize(); err != nil {
			return err
		}
		d.DropExtension(extQuantization)
	}
	return cmp.Or(d.addMaterialFallbacks(), d.addWebPFallbacks())
}

func (d *Document) addMaterialFallbacks() error {
	for i := range d.Materials {
		m := &d.Materials[i]
		if _, old := m.Extensions[extSpecularGlossiness]; !old || m.PBR != nil {
			continue
		}
		look, err := d.Look(i)
		if err != nil {
			return err
		}
		m.PBR = &PBR{BaseColorFactor: &look.Color, BaseColorTexture: look.Texture, MetallicFactor: new(0.0), RoughnessFactor: &look.Roughness}
	}
	d.ExtensionsRequired = slices.DeleteFunc(d.ExtensionsRequired, func(name string) bool { return name == extSpecularGlossiness })
	return nil
}

func (d *Document) dequantize() error {
	budget := MaxDecodedBytes
	for _, mesh := range d.Meshes {
		for _, p := range mesh.Primitives {
			for i, attributes := range append([]Attributes{p.Attributes}, p.Targets...) {
				for _, name := range slices.Sorted(maps.Keys(attributes)) {
					a := &d.Accessors[attributes[name]]
					if a.ComponentType == Float32 {
						continue
					}
					if budget -= a.Count * a.Type.Components() * Float32.Size(); budget < 0 {
						return tooLarge("bytes of attributes as floats", MaxDecodedBytes-budget, MaxDecodedBytes)
					}
					if err := d.dequantizeAttribute(name, attributes[name], i > 0); err != nil {
						return err
					}
				}
			}
		}
	}
	return nil
}

// dequantizeAttribute keeps the accessor's index, since primitives may share it.
func (d *Document) dequantizeAttribute(name string, accessor int, isMorph bool) error {
	var err error
	switch {
	case strings.HasPrefix(name, "TEXCOORD_"):
		err = convert(accessor, d.Vec2s, nil, d.AddVec2s)
	case isMorph && (name == "POSITION" || name == "NORMAL" || name == "TANGENT"):
		err = convert(accessor, d.Vec3s, nil, d.AddSparseVec3s)
	case name == "POSITION":
		err = convert(accessor, d.Vec3s, nil, d.AddVec3s)
	case name == "NORMAL":
		err = convert(accessor, d.Vec3s, func(n *[3]float32) { normalize(n[:]) }, d.AddVec3s)
	case name == "TANGENT":
		err = convert(accessor, d.Vec4s, func(t *[4]float32) { normalize(t[:3]) }, d.AddVec4s)
	default:
		return nil
	}
	if err == nil {
		last := len(d.Accessors) - 1
		d.Accessors[accessor], d.Accessors = d.Accessors[last], d.Accessors[:last]
	}
	return err
}

// convert adds a copy of an accessor, with adjust, if it is not nil, applied to each element.
func convert[E any](accessor int, read func(int) ([]E, error), adjust func(*E), add func([]E) int) error {
	elements, err := read(accessor)
	if err != nil {
		return err
	}
	if adjust != nil {
		for i := range elements {
			adjust(&elements[i])
		}
	}
	add(elements)
	return nil
}

func normalize(v []float32) {
	length := float32(math.Sqrt(float64(v[0]*v[0] + v[1]*v[1] + v[2]*v[2])))
	for i := range v {
		v[i] /= max(length, math.SmallestNonzeroFloat32)
	}
}

const fallbackQuality = 92

func (d *Document) addWebPFallbacks() error {
	fallbacks, pixels := map[int]int{}, 0
	for i := range d.Textures {
		if _, isWebP := d.Textures[i].Extensions[extWebP]; !isWebP || d.Textures[i].Source != nil {
			continue
		}
		encoded, image, err := d.textureData(i)
		if err != nil {
			return err
		}
		if _, done := fallbacks[image]; !done {
			count, err := pixelCount(encoded, image)
			if err != nil {
				return err
			}
			if pixels += count; pixels > MaxTexturePixels {
				return tooLarge("pixels in the WebP textures", pixels, MaxTexturePixels)
			}
			if fallbacks[image], err = d.addFallback(i); err != nil {
				return fmt.Errorf("texture %d: %w", i, err)
			}
		}
		d.Textures[i].Source = new(fallbacks[image])
	}
	d.ExtensionsRequired = slices.DeleteFunc(d.ExtensionsRequired, func(name string) bool { return name == extWebP })
	return nil
}

// addFallback adds a texture's picture again in a core format, and returns the new image's index.
func (d *Document) addFallback(texture int) (int, error) {
	picture, err := d.DecodeTexture(texture)
	if err != nil {
		return 0, err
	}
	var encoded bytes.Buffer
	if p, ok := picture.(interface{ Opaque() bool }); ok && p.Opaque() {
		err = jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: fallbackQuality})
	} else {
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture)
	}
	d.Images = append(d.Images, Image{MimeType: mimeType(encoded.Bytes()), BufferView: new(d.AddView(encoded.Bytes(), NoTarget))})
	return len(d.Images) - 1, err
}

// Prune drops the meshes, accessors and buffer views that nothing uses. It leaves
// alone a document with an extension that might refer to them by index.
func (d *Document) Prune() {
	if slices.ContainsFunc(d.ExtensionsUsed, func(name string) bool { return !readable(name) }) {
		return
	}
	d.Meshes = keepUsed(d.Meshes, func(visit func(*int)) {
		for _, n := range d.Nodes {
			visit(n.Mesh)
		}
	})
	d.Accessors = keepUsed(d.Accessors, d.eachAccessorUse)
	d.BufferViews = keepUsed(d.BufferViews, d.eachViewUse)
}

// keepUsed returns the items that eachUse refers to, and renumbers the references.
func keepUsed[T any](items []T, eachUse func(visit func(index *int))) []T {
	var kept []T
	renumbered := map[int]int{}
	eachUse(func(index *int) {
		if index == nil {
			return
		}
		if _, seen := renumbered[*index]; !seen {
			renumbered[*index], kept = len(kept), append(kept, items[*index])
		}
		*index = renumbered[*index]
	})
	return kept
}

func (d *Document) eachAccessorUse(visit func(*int)) {
	for _, mesh := range d.Meshes {
		for _, p := range mesh.Primitives {
			visit(p.Indices)
			for _, attributes := range append([]Attributes{p.Attributes}, p.Targets...) {
				for _, name := range slices.Sorted(maps.Keys(attributes)) {
					index := attributes[name]
					visit(&index)
					attributes[name] = index
				}
			}
		}
	}
	for _, skin := range d.Skins {
		visit(skin.InverseBindMatrices)
	}
	for _, animation := range d.Animations {
		for i := range animation.Samplers {
			visit(&animation.Samplers[i].Input)
			visit(&animation.Samplers[i].Output)
		}
	}
}

func (d *Document) eachViewUse(visit func(*int)) {
	for _, a := range d.Accessors {
		visit(a.BufferView)
		if a.Sparse != nil {
			visit(&a.Sparse.Indices.BufferView)
			visit(&a.Sparse.Values.BufferView)
		}
	}
	for _, image := range d.Images {
		visit(image.BufferView)
	}
}
