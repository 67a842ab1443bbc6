package export

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/assets/internal/face"
	"signloop/assets/internal/humanoid"
	"signloop/assets/internal/skel"
	"signloop/geom"
	"signloop/internal/gltf"
)

const (
	// keyTolerance is how far, in metres, dropping one joint's keys may move anything that it carries.
	// About ten joints lie between the hips and a fingertip, which must stay within a millimetre.
	keyTolerance = 0.08e-3
	// faceTolerance is the same for a face channel's weight: about 0.1 mm on a wide-open jaw.
	faceTolerance = 0.004
	// How far, in metres, skin lies from the last joint of a chain.
	tipReach  = 0.04
	headReach = 0.25
)

// jointTrack records a node's transform in its parent.
type jointTrack struct {
	node                  int
	bone, parentBone      skel.Bone // parentBone is BoneCount for a parent that stays still
	frame, toParent       mgl64.Mat4
	restPosition          geom.Vec
	restRotation, current geom.Quat
	positions             track[geom.Vec]
	rotations             track[geom.Quat]
}

func (e *Exporter) jointTracks() []*jointTrack {
	reach := slices.Repeat([]float64{tipReach}, len(e.frames))
	reach[e.binding.Nodes[skel.Head]] = headReach
	for _, node := range slices.Backward(e.still.ParentsFirst()) {
		if parent := e.parents[node]; parent != humanoid.NoNode {
			reach[parent] = max(reach[parent], reach[node]+humanoid.Origin(e.frames[node]).Dist(humanoid.Origin(e.frames[parent])))
		}
	}

	var tracks []*jointTrack
	for node, parent := range e.parents {
		if !e.turns(node) {
			continue
		}
		t := &jointTrack{
			node: node, bone: e.carrier[node], parentBone: e.carrier[parent],
			frame: e.frames[node], toParent: e.frames[parent].Inv(),
		}
		t.restPosition, t.restRotation, _ = decompose(t.toParent.Mul4(t.frame))
		t.current = t.restRotation
		metresPerUnit := humanoid.Affine(e.frames[parent]).Y.Len()
		t.positions = track[geom.Vec]{blend: geom.Vec.Lerp, distance: geom.Vec.Dist, tolerance: keyTolerance / metresPerUnit}
		t.rotations = track[geom.Quat]{blend: geom.Quat.Slerp, distance: geom.Quat.Angle, tolerance: keyTolerance / reach[node]}
		tracks = append(tracks, t)
	}
	return tracks
}

func (t *jointTrack) record(palette *[skel.BoneCount]geom.Matrix) {
	motion := homogeneous(&palette[t.bone])
	if t.parentBone != skel.BoneCount {
		motion = homogeneous(&palette[t.parentBone]).Inv().Mul4(motion)
	}
	position, q, _ := decompose(t.toParent.Mul4(motion).Mul4(t.frame))
	if q.Dot(t.current) < 0 { // not every player takes the short way round
		q = geom.Quat{W: -q.W, X: -q.X, Y: -q.Y, Z: -q.Z}
	}
	t.current = q
	t.positions.add(position)
	t.rotations.add(q)
}

func (t *jointTrack) write(out *animationWriter) {
	writeKeys(out, t.node, "translation", gltf.Vec3, t.positions.finish(t.restPosition), func(p geom.Vec) []float64 {
		return []float64{p.X, p.Y, p.Z}
	})
	writeKeys(out, t.node, "rotation", gltf.Vec4, t.rotations.finish(t.restRotation), func(q geom.Quat) []float64 {
		return []float64{q.X, q.Y, q.Z, q.W}
	})
}

type faceWeights = [face.ChannelCount]float64

// faceTrack records the channels that move one node's mesh.
type faceTrack struct {
	node     int
	base     []float64 // the file's own weight for each morph target
	uses     [face.ChannelCount][]face.Use
	channels track[faceWeights]
}

func (e *Exporter) faceTracks() []*faceTrack {
	var tracks []*faceTrack
	for node, n := range e.still.Nodes {
		if n.Mesh == nil {
			continue
		}
		mesh := &e.still.Meshes[*n.Mesh]
		t := &faceTrack{node: node, base: make([]float64, mesh.TargetCount())}
		t.channels = track[faceWeights]{blend: blendFaces, distance: faceDistance, tolerance: faceTolerance}
		copy(t.base, mesh.Weights)
		copy(t.base, n.Weights)
		moved := false
		for channel, uses := range e.morphs {
			for _, use := range uses {
				if use.Mesh == *n.Mesh && use.Target >= 0 && use.Target < len(t.base) {
					t.uses[channel], moved = append(t.uses[channel], use), true
				}
			}
		}
		if moved {
			tracks = append(tracks, t)
		}
	}
	return tracks
}

func blendFaces(a, b faceWeights, t float64) faceWeights {
	for c := range a {
		a[c] += (b[c] - a[c]) * t
	}
	return a
}

func faceDistance(a, b faceWeights) (largest float64) {
	for c := range a {
		largest = max(largest, math.Abs(a[c]-b[c]))
	}
	return largest
}

func (t *faceTrack) record(all *faceWeights) {
	var weights faceWeights
	for channel, uses := range t.uses {
		if len(uses) > 0 {
			weights[channel] = all[channel]
		}
	}
	t.channels.add(weights)
}

func (t *faceTrack) write(out *animationWriter) {
	writeKeys(out, t.node, "weights", gltf.Scalar, t.channels.finish(faceWeights{}), func(strengths faceWeights) []float64 {
		weights := slices.Clone(t.base)
		for channel, uses := range t.uses {
			for _, use := range uses {
				weights[use.Target] += strengths[channel] * use.Weight
			}
		}
		return weights
	})
}

type animationWriter struct {
	doc       *gltf.Document
	rate      float64
	animation gltf.Animation
}

// writeKeys adds a channel, unless there are no keys.
func writeKeys[T any](out *animationWriter, node int, path string, element gltf.Type, keys []key[T], components func(T) []float64) {
	if len(keys) == 0 {
		return
	}
	var times, values []float32
	for _, k := range keys {
		times = append(times, float32(float64(k.sample)/out.rate))
		for _, x := range components(k.value) {
			values = append(values, float32(x))
		}
	}
	a := &out.animation
	a.Channels = append(a.Channels, gltf.AnimationChannel{Sampler: len(a.Samplers), Target: gltf.AnimationTarget{Node: &node, Path: path}})
	a.Samplers = append(a.Samplers, gltf.AnimationSampler{
		Input:  out.doc.AddFloats(times, gltf.Scalar, gltf.NoTarget),
		Output: out.doc.AddFloats(values, element, gltf.NoTarget),
	})
}
