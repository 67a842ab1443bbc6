package assets

import (
	"github.com/go-gl/mathgl/mgl64"

	"signloop/geom"
	"signloop/internal/gltf"
)

// source ties a Rig to the file that it came from. In a pose, a node's transform
// in the file's world is toRig⁻¹ · Palette[carrier[node]] · toRig · rest[node].
type source struct {
	doc     *gltf.Document
	toRig   mgl64.Mat4   // from the file's world to the rig's: a turn, a scale and a shift
	nodes   boneNodes    // noNode for a bone that the file lacks
	rest    []mgl64.Mat4 // each node in the file's world, in the pose that Rig.Rest describes
	carrier []Bone       // the bone that each node follows
	morphs  [ChannelCount][]morphUse
}

// morphUse says that a channel at full strength adds weight to a morph target of one of the file's meshes.
type morphUse struct {
	mesh, target int
	weight       float64 // gain included, so it may pass 1
}

func origin(m mgl64.Mat4) geom.Vec { return geom.V(m[12], m[13], m[14]) }

func origins(matrices []mgl64.Mat4) []geom.Vec {
	points := make([]geom.Vec, len(matrices))
	for i, m := range matrices {
		points[i] = origin(m)
	}
	return points
}

func affine(m mgl64.Mat4) geom.Matrix {
	return geom.Matrix{X: geom.V(m[0], m[1], m[2]), Y: geom.V(m[4], m[5], m[6]), Z: geom.V(m[8], m[9], m[10]), Pos: origin(m)}
}

func wide(v [3]float32) geom.Vec { return geom.V(float64(v[0]), float64(v[1]), float64(v[2])) }

func narrow(v geom.Vec) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }

func newHierarchy(doc *gltf.Document) *hierarchy {
	count := len(doc.Nodes)
	h := &hierarchy{
		names: make([]string, count), depth: make([]int, count), isJoint: make([]bool, count),
		parent: doc.Parents(), order: doc.ParentsFirst(),
	}
	for _, node := range h.order {
		h.names[node] = doc.Nodes[node].Name
		if parent := h.parent[node]; parent != noNode {
			h.depth[node] = h.depth[parent] + 1
		}
	}
	for _, skin := range doc.Skins {
		for _, joint := range skin.Joints {
			h.isJoint[joint] = true
		}
	}
	h.readRoles()
	return h
}
