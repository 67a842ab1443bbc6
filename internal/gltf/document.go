// Package gltf reads and writes glTF 2.0. A Document mirrors the file's JSON,
// with extensions and extras kept as raw JSON so that they survive a rewrite.
//
// A Document that Open or Parse returns stands alone and is consistent: every
// index is in range, the nodes form trees, every accessor fits its buffer view,
// views are decompressed, and every image lies in a view.
package gltf

import "encoding/json"

// Property is what every glTF object may carry.
type Property struct {
	Extensions map[string]json.RawMessage `json:"extensions,omitempty"`
	Extras     json.RawMessage            `json:"extras,omitempty"`
}

// Extension decodes the named extension into v and reports whether it is present.
func (p *Property) Extension(name string, v any) (bool, error) {
	raw, ok := p.Extensions[name]
	if !ok {
		return false, nil
	}
	if err := json.Unmarshal(raw, v); err != nil {
		return true, malformed("extension %s: %v", name, err)
	}
	return true, nil
}

// SetExtra sets one field of the extras. It replaces extras that are not an object.
func (p *Property) SetExtra(name string, value any) (err error) {
	var fields map[string]json.RawMessage
	if json.Unmarshal(p.Extras, &fields) != nil || fields == nil {
		fields = map[string]json.RawMessage{}
	}
	if fields[name], err = json.Marshal(value); err != nil {
		return err
	}
	p.Extras, err = json.Marshal(fields)
	return err
}

// Document is a glTF file.
type Document struct {
	Asset              Asset             `json:"asset"`
	ExtensionsUsed     []string          `json:"extensionsUsed,omitempty"`
	ExtensionsRequired []string          `json:"extensionsRequired,omitempty"`
	Scene              *int              `json:"scene,omitempty"`
	Scenes             []Scene           `json:"scenes,omitempty"`
	Nodes              []Node            `json:"nodes,omitempty"`
	Meshes             []Mesh            `json:"meshes,omitempty"`
	Skins              []Skin            `json:"skins,omitempty"`
	Animations         []Animation       `json:"animations,omitempty"`
	Materials          []Material        `json:"materials,omitempty"`
	Textures           []Texture         `json:"textures,omitempty"`
	Images             []Image           `json:"images,omitempty"`
	Samplers           []json.RawMessage `json:"samplers,omitempty"`
	Cameras            []json.RawMessage `json:"cameras,omitempty"`
	Accessors          []Accessor        `json:"accessors,omitempty"`
	BufferViews        []BufferView      `json:"bufferViews,omitempty"`
	Buffers            []Buffer          `json:"buffers,omitempty"` // nil outside reading and writing: views hold the bytes
	Property
}

// Asset describes the file.
type Asset struct {
	Version    string `json:"version"`
	MinVersion string `json:"minVersion,omitempty"`
	Generator  string `json:"generator,omitempty"`
	Copyright  string `json:"copyright,omitempty"`
	Property
}

// Scene lists root nodes.
type Scene struct {
	Name  string `json:"name,omitempty"`
	Nodes []int  `json:"nodes,omitempty"`
	Property
}

// Node is a transform in the scene. It has a Matrix or any of the other three, or neither.
type Node struct {
	Name        string       `json:"name,omitempty"`
	Children    []int        `json:"children,omitempty"`
	Matrix      *[16]float64 `json:"matrix,omitempty"` // column-major
	Translation *[3]float64  `json:"translation,omitempty"`
	Rotation    *[4]float64  `json:"rotation,omitempty"` // x, y, z, w
	Scale       *[3]float64  `json:"scale,omitempty"`
	Mesh        *int         `json:"mesh,omitempty"`
	Skin        *int         `json:"skin,omitempty"`
	Camera      *int         `json:"camera,omitempty"`
	Weights     []float64    `json:"weights,omitempty"`
	Property
}

// Mesh is a set of primitives that share morph weights.
type Mesh struct {
	Name       string      `json:"name,omitempty"`
	Primitives []Primitive `json:"primitives"`
	Weights    []float64   `json:"weights,omitempty"`
	Property
}

// Attributes maps a name such as POSITION to an accessor.
type Attributes map[string]int

// Primitive is geometry with one material.
type Primitive struct {
	Attributes Attributes   `json:"attributes"`
	Indices    *int         `json:"indices,omitempty"`
	Material   *int         `json:"material,omitempty"`
	Mode       *int         `json:"mode,omitempty"` // nil means ModeTriangles
	Targets    []Attributes `json:"targets,omitempty"`
	Property
}

// The primitive modes that make surfaces.
const (
	ModeTriangles     = 4
	ModeTriangleStrip = 5
	ModeTriangleFan   = 6
)

// Skin lists the joints that a mesh's JOINTS_n attributes index.
type Skin struct {
	Name                string `json:"name,omitempty"`
	Joints              []int  `json:"joints"`
	InverseBindMatrices *int   `json:"inverseBindMatrices,omitempty"`
	Skeleton            *int   `json:"skeleton,omitempty"`
	Property
}

// Animation drives nodes from samplers.
type Animation struct {
	Name     string             `json:"name,omitempty"`
	Channels []AnimationChannel `json:"channels"`
	Samplers []AnimationSampler `json:"samplers"`
	Property
}

// AnimationChannel joins a sampler to one property of a node.
type AnimationChannel struct {
	Sampler int             `json:"sampler"`
	Target  AnimationTarget `json:"target"`
	Property
}

// AnimationTarget names a node's translation, rotation, scale or weights.
type AnimationTarget struct {
	Node *int   `json:"node,omitempty"`
	Path string `json:"path"`
	Property
}

// AnimationSampler pairs an accessor of times with one of values.
type AnimationSampler struct {
	Input         int    `json:"input"`
	Output        int    `json:"output"`
	Interpolation string `json:"interpolation,omitempty"` // empty means LINEAR
	Property
}

// Material is a glTF material. A nil factor has glTF's default.
type Material struct {
	Name             string       `json:"name,omitempty"`
	PBR              *PBR         `json:"pbrMetallicRoughness,omitempty"`
	NormalTexture    *TextureInfo `json:"normalTexture,omitempty"`
	OcclusionTexture *TextureInfo `json:"occlusionTexture,omitempty"`
	EmissiveTexture  *TextureInfo `json:"emissiveTexture,omitempty"`
	EmissiveFactor   *[3]float64  `json:"emissiveFactor,omitempty"`
	AlphaMode        string       `json:"alphaMode,omitempty"` // OPAQUE or empty, MASK, BLEND
	AlphaCutoff      *float64     `json:"alphaCutoff,omitempty"`
	DoubleSided      bool         `json:"doubleSided,omitempty"`
	Property
}

// PBR is the metallic-roughness part of a material.
type PBR struct {
	BaseColorFactor          *[4]float64  `json:"baseColorFactor,omitempty"`
	BaseColorTexture         *TextureInfo `json:"baseColorTexture,omitempty"`
	MetallicFactor           *float64     `json:"metallicFactor,omitempty"`
	RoughnessFactor          *float64     `json:"roughnessFactor,omitempty"`
	MetallicRoughnessTexture *TextureInfo `json:"metallicRoughnessTexture,omitempty"`
	Property
}

// TextureInfo is a material's use of a texture.
type TextureInfo struct {
	Index    int      `json:"index"`
	TexCoord int      `json:"texCoord,omitempty"`
	Scale    *float64 `json:"scale,omitempty"`    // normal textures only
	Strength *float64 `json:"strength,omitempty"` // occlusion textures only
	Property
}

// Texture joins an image to a sampler.
type Texture struct {
	Name    string `json:"name,omitempty"`
	Sampler *int   `json:"sampler,omitempty"`
	Source  *int   `json:"source,omitempty"`
	Property
}

// Image is an encoded picture.
type Image struct {
	Name       string `json:"name,omitempty"`
	URI        string `json:"uri,omitempty"`
	MimeType   string `json:"mimeType,omitempty"`
	BufferView *int   `json:"bufferView,omitempty"`
	Property
}

// Accessor is a typed array in a buffer view. With no view it is all zeros before Sparse applies.
type Accessor struct {
	Name          string        `json:"name,omitempty"`
	BufferView    *int          `json:"bufferView,omitempty"`
	ByteOffset    int           `json:"byteOffset,omitempty"`
	ComponentType ComponentType `json:"componentType"`
	Normalized    bool          `json:"normalized,omitempty"`
	Count         int           `json:"count"`
	Type          Type          `json:"type"`
	Min           []float64     `json:"min,omitempty"`
	Max           []float64     `json:"max,omitempty"`
	Sparse        *Sparse       `json:"sparse,omitempty"`
	Property
}

// Sparse replaces some of an accessor's elements.
type Sparse struct {
	Count   int         `json:"count"`
	Indices SparseArray `json:"indices"`
	Values  SparseArray `json:"values"`
	Property
}

// SparseArray locates a sparse accessor's indices or values.
type SparseArray struct {
	BufferView    int           `json:"bufferView"`
	ByteOffset    int           `json:"byteOffset,omitempty"`
	ComponentType ComponentType `json:"componentType,omitempty"` // indices only
	Property
}

// BufferView is a run of bytes. Buffer, ByteOffset and ByteLength matter only in the file.
type BufferView struct {
	Name       string `json:"name,omitempty"`
	Buffer     int    `json:"buffer"`
	ByteOffset int    `json:"byteOffset,omitempty"`
	ByteLength int    `json:"byteLength"`
	ByteStride int    `json:"byteStride,omitempty"`
	Target     Target `json:"target,omitempty"`
	Data       []byte `json:"-"`
	Property
}

// Buffer is where a file keeps its bytes.
type Buffer struct {
	URI        string `json:"uri,omitempty"`
	ByteLength int    `json:"byteLength"`
	Property
}

// Target says how a GPU would use a buffer view.
type Target int

// The targets. NoTarget is for animations, matrices and images.
const (
	NoTarget     Target = 0
	VertexTarget Target = 34962
	IndexTarget  Target = 34963
)

// ComponentType is the encoding of one number.
type ComponentType int

// The component types.
const (
	Int8    ComponentType = 5120
	Uint8   ComponentType = 5121
	Int16   ComponentType = 5122
	Uint16  ComponentType = 5123
	Uint32  ComponentType = 5125
	Float32 ComponentType = 5126
)

// Size is the number of bytes in a component, or 0 for an unknown type.
func (c ComponentType) Size() int {
	switch c {
	case Int8, Uint8:
		return 1
	case Int16, Uint16:
		return 2
	case Uint32, Float32:
		return 4
	}
	return 0
}

// Type is the shape of an accessor's element.
type Type string

// The element types.
const (
	Scalar Type = "SCALAR"
	Vec2   Type = "VEC2"
	Vec3   Type = "VEC3"
	Vec4   Type = "VEC4"
	Mat2   Type = "MAT2"
	Mat3   Type = "MAT3"
	Mat4   Type = "MAT4"
)

var componentCounts = map[Type]int{Scalar: 1, Vec2: 2, Vec3: 3, Vec4: 4, Mat2: 4, Mat3: 9, Mat4: 16}

// Components is the number of components in an element, or 0 for an unknown type.
func (t Type) Components() int { return componentCounts[t] }
