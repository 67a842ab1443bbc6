// Package export writes a rig's own file again, with animations. A humanoid.Binding and frames go in, and a GLB comes out.
package export

import (
	"cmp"
	"encoding/json"
	"io"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/assets/internal/face"
	"signloop/assets/internal/humanoid"
	"signloop/assets/internal/skel"
	"signloop/geom"
	"signloop/internal/gltf"
)

// Clip is an animation to export.
type Clip struct {
	Name   string
	Extras any     // stored with the animation as JSON; may be nil
	Rate   float64 // frames a second; the first is at time zero
	Frames iter.Seq2[*Frame, error]
}

// Frame is one moment of a clip.
type Frame struct {
	Palette [skel.BoneCount]geom.Matrix // for each bone, from rest to the posed world
	Face    faceWeights
}

// Exporter writes a rig's own file again, with a clip in place of any animations that it had.
// One new root node stands it in the rig's world space. It is safe for concurrent use.
type Exporter struct {
	binding *humanoid.Binding
	morphs  *face.Uses
	still   *gltf.Document // at rest
	parents []int          // in still
	frames  []mgl64.Mat4   // each node of still, in the rig's world
	carrier []skel.Bone    // the bone that each node follows, or BoneCount for none
}

// New does the work that all of a rig's exports share.
func New(binding *humanoid.Binding, morphs *face.Uses) (*Exporter, error) {
	doc, err := binding.Doc.Clone()
	if err != nil {
		return nil, err
	}
	doc.Asset.Generator, doc.Animations = "signloop", nil
	if err := doc.MakePortable(); err != nil {
		return nil, err
	}
	e := &Exporter{binding: binding, morphs: morphs, still: doc}
	e.wrap()
	if err := e.squareUp(); err != nil {
		return nil, err
	}
	e.poseAtRest()
	doc.Prune()
	return e, nil
}

// wrap puts the scene under a node that holds toRig, and says what moves each node.
func (e *Exporter) wrap() {
	doc, s := e.still, e.binding
	scene := gltf.Scene{}
	if len(doc.Scenes) > 0 {
		scene = doc.Scenes[*cmp.Or(doc.Scene, new(0))]
	}
	wrapper, listed := gltf.Node{Name: "signloop"}, scene.Nodes
	scene.Nodes = []int{len(doc.Nodes)}
	isJoint := make([]bool, len(doc.Nodes))
	for _, skin := range doc.Skins {
		for _, joint := range skin.Joints {
			isJoint[joint] = true
		}
	}
	for node, parent := range doc.Parents() {
		switch n := &doc.Nodes[node]; {
		case parent != humanoid.NoNode || (len(doc.Scenes) > 0 && !slices.Contains(listed, node)):
		case n.Skin != nil && len(n.Children) == 0:
			scene.Nodes = append(scene.Nodes, node) // only its joints place a skinned mesh
		default:
			wrapper.Children = append(wrapper.Children, node)
		}
	}
	doc.Nodes, doc.Scenes, doc.Scene = append(doc.Nodes, wrapper), []gltf.Scene{scene}, new(0)

	e.parents = doc.Parents()
	e.frames = slices.Repeat([]mgl64.Mat4{s.ToRig}, len(doc.Nodes))
	e.carrier = slices.Repeat([]skel.Bone{skel.BoneCount}, len(doc.Nodes))
	for _, node := range s.Doc.ParentsFirst() {
		e.frames[node] = s.ToRig.Mul4(s.Rest[node])
		parent := e.parents[node]
		if parent != humanoid.NoNode && (e.carrier[parent] != skel.BoneCount || isJoint[node] ||
			slices.Contains(s.Nodes[:], node) || isRigidMesh(&doc.Nodes[node])) {
			e.carrier[node] = s.Carrier[node]
		}
	}
}

func isRigidMesh(n *gltf.Node) bool { return n.Mesh != nil && n.Skin == nil }

// squareUp moves uneven scales from the nodes into the bind matrices. A
// joint that turned under such a scale would shear, which glTF cannot animate.
func (e *Exporter) squareUp() error {
	inverseBinds, err := humanoid.ReadInverseBinds(e.still)
	if err != nil {
		return err
	}
	stretches := map[int]mgl64.Mat4{}
	for node, frame := range e.frames {
		if even := evenlyScaled(frame); !nearlyEqual(even, frame) && invertible(even) && !isRigidMesh(&e.still.Nodes[node]) {
			e.frames[node], stretches[node] = even, even.Inv().Mul4(frame)
		}
	}
	for s, skin := range e.still.Skins {
		matrices, changed := make([][16]float32, len(skin.Joints)), false
		for j, joint := range skin.Joints {
			m := inverseBinds[s][j]
			if stretch, ok := stretches[joint]; ok {
				m, changed = stretch.Mul4(m), true
			}
			for i, x := range m {
				matrices[j][i] = float32(x)
			}
			matrices[j][15] = 1
		}
		if changed {
			e.still.Skins[s].InverseBindMatrices = new(e.still.AddMat4s(matrices))
		}
	}
	return nil
}

// poseAtRest gives the nodes the pose that the rig was measured in, touching only those that need it.
func (e *Exporter) poseAtRest() {
	for node := range e.still.Nodes {
		n, local := &e.still.Nodes[node], e.frames[node]
		if parent := e.parents[node]; parent != humanoid.NoNode {
			local = e.frames[parent].Inv().Mul4(local)
		} else if node < len(e.binding.Doc.Nodes) {
			continue
		}
		if invertible(local) && (!nearlyEqual(local, n.Local()) || (n.Matrix != nil && e.turns(node))) {
			position, rotation, scale := decompose(local)
			n.Matrix, n.Translation, n.Scale = nil, new(position.Array()), new(scale.Array())
			n.Rotation = &[4]float64{rotation.X, rotation.Y, rotation.Z, rotation.W}
		}
	}
}

// turns reports whether a node can move relative to its parent.
func (e *Exporter) turns(node int) bool {
	parent := e.parents[node]
	return parent != humanoid.NoNode && e.carrier[node] != e.carrier[parent] && invertible(e.frames[node]) && invertible(e.frames[parent])
}

// Write writes the avatar and the clip as a GLB.
func (e *Exporter) Write(w io.Writer, clip Clip) error {
	joints, faces := e.jointTracks(), e.faceTracks()
	for frame, err := range clip.Frames {
		if err != nil {
			return err
		}
		for _, joint := range joints {
			joint.record(&frame.Palette)
		}
		for _, track := range faces {
			track.record(&frame.Face)
		}
	}

	doc := *e.still
	doc.Accessors, doc.BufferViews = slices.Clip(doc.Accessors), slices.Clip(doc.BufferViews)
	out := animationWriter{doc: &doc, rate: clip.Rate, animation: gltf.Animation{Name: clip.Name}}
	for _, joint := range joints {
		joint.write(&out)
	}
	for _, track := range faces {
		track.write(&out)
	}
	if clip.Extras != nil {
		var err error
		if out.animation.Extras, err = json.Marshal(clip.Extras); err != nil {
			return err
		}
	}
	if len(out.animation.Channels) > 0 {
		doc.Animations = []gltf.Animation{out.animation}
	}
	return doc.WriteGLB(w)
}
