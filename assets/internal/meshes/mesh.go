// Package meshes reads a file's primitives into the rig's space, skinned to the canonical skeleton,
// and welds the skin that can be touched. A humanoid.Binding goes in, and meshes and a Skin come out.
package meshes

import (
	"image"

	"signloop/assets/internal/face"
	"signloop/assets/internal/skel"
	"signloop/geom"
	"signloop/internal/gltf"
)

// Vertex is a point at rest and the bones that move it, heaviest first. The weights sum to one.
type Vertex struct {
	Pos     geom.Vec
	Bones   [4]skel.Bone
	Weights [4]float32
}

// Blend is linear blend skinning: it weighs what each of the vertex's bones makes of a point or a direction.
func (v *Vertex) Blend(movedBy func(skel.Bone) geom.Vec) (sum geom.Vec) {
	for i := 0; i < len(v.Weights) && v.Weights[i] > 0; i++ {
		sum = sum.AddScaled(movedBy(v.Bones[i]), float64(v.Weights[i]))
	}
	return sum
}

// Skin is the welded surface of body and clothes, opaque hair included, without teeth, eyes, lashes or props.
// Triangles wind anticlockwise seen from outside.
type Skin struct {
	Vertices  []Vertex
	Triangles [][3]int32
	Owner     []skel.Bone // for each triangle, the bone with most weight; legs belong to Hips, and a cuff to the forearm
	Kind      []Kind      // for each triangle: Flesh, Hard, Cloth or Hair
	Piece     []int32     // for each triangle; those that are joined by their corners have the same
}

// Mesh is one drawable primitive at rest.
type Mesh struct {
	Name      string
	Kind      Kind
	Why       string // it is of that kind, for a person to read; may be empty
	Marked    bool   // by a mapping file, so that nothing overrules its kind
	Vertices  []Vertex
	Normals   [][3]float32
	UVs       [][2]float32 // nil without a texture
	Colors    [][4]float32 // linear; nil if the file has none
	Triangles [][3]int32
	Morphs    []Morph // only those that a face channel drives
	Material  *Material
}

// Morph is what one face channel does to a mesh at full strength, gain included.
type Morph struct {
	Channel  face.Channel
	Vertices []int32
	Offsets  [][3]float32
	Normals  [][3]float32 // nil if the file has none
}

// Material is the part of a glTF material that the renderer uses.
type Material struct {
	Name        string
	Color       [4]float32 // linear
	Roughness   float32
	AlphaCutoff float32 // 0 when opaque
	Blend       bool
	DoubleSided bool
	Sampler     gltf.Sampler // of the texture
	// Texture decodes the sRGB base colour on first use, since most commands draw nothing. It may be nil.
	Texture func() (image.Image, error)
}

// Wide converts a file's vector.
func Wide(v [3]float32) geom.Vec { return geom.V(float64(v[0]), float64(v[1]), float64(v[2])) }

func narrow(v geom.Vec) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
