// Package assets loads an avatar and measures it. Whatever the file's axes,
// scale and skeleton, a Rig is in metres with +Y up, faces +Z, and is skinned
// to one canonical skeleton.
package assets

import (
	"image"

	"signloop/geom"
)

// Rig is a measured avatar. It is read-only, so goroutines may share it.
// "Rest" is the pose in which the mesh was bound, which may be a T, an A or any other.
type Rig struct {
	Name     string // the file's base name, or "built-in"
	SHA256   string
	Warnings []string

	Rest   [BoneCount]geom.Vec // joint positions at rest; a missing bone sits at its parent
	Has    [BoneCount]bool
	Hands  [2]HandRest
	Meshes []Mesh // what is drawn
	Skin   Skin   // what can touch and be touched

	sites  map[string][2]*Site
	source source
}

// HandRest describes a hand and its arm at rest, in world space.
//
// Hand space has its origin at the wrist, +Y toward the middle knuckle and +Z out of the
// palm. The thumb lies toward +X on a right hand and −X on a left.
type HandRest struct {
	Frame     geom.Quat            // from hand space to world
	Tips      [DigitCount]geom.Vec // where each digit's axis leaves the skin
	ElbowAxis geom.Vec             // a positive turn about it bends the elbow
}

// Vertex is a point at rest and the bones that move it, heaviest first. The weights sum to one.
type Vertex struct {
	Pos     geom.Vec
	Bones   [4]Bone
	Weights [4]float32
}

// Skin is the welded surface of body and clothes, without separate hair, teeth, eyes or lashes.
// Triangles wind anticlockwise seen from outside.
type Skin struct {
	Vertices  []Vertex
	Triangles [][3]int32
	Owner     []Bone // for each triangle, the bone with most weight; legs belong to Hips
}

// Site is a named patch of skin.
type Site struct {
	Name   string
	Anchor Vertex   // the middle of the patch, on the skin
	Normal geom.Vec // outward at rest; it turns with Anchor.Bones[0]
	Patch  []int32  // indexes Skin.Triangles
}

// Site finds a site by name, or returns nil. A site on the midline is the same for both sides.
func (r *Rig) Site(name string, side Side) *Site { return r.sites[name][side] }

// Mesh is one drawable primitive at rest.
type Mesh struct {
	Name      string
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
	Channel  Channel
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
	// Texture decodes the sRGB base colour on first use, since most commands draw nothing. It may be nil.
	Texture func() (image.Image, error)
}
