package assets

import (
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/internal/gltf"
)

// Clip is an animation to export.
type Clip struct {
	Name   string
	Extras any     // stored with the animation as JSON; may be nil
	Rate   float64 // poses a second; the first is at time zero
	Poses  iter.Seq2[*Pose, error]
}

// Exporter writes a rig's own file again, with a clip in place of any animations that it had.
// One new root node stands it in the rig's world space. It is safe for concurrent use.
type Exporter struct {
	rig     *Rig
	still   *gltf.Document // at rest
	parents []int          // in still
	frames  []mgl64.Mat4   // each node of still, in the rig's world
	carrier []Bone         // the bone that each node follows, or BoneCount for none
}

// NewExporter does the work that all of a rig's exports share.
func NewExporter(r *Rig) (*Exporter, error) {
	doc, err := r.source.doc.Clone()
	if err != nil {
		return nil, err
	}
	doc.Asset.Generator, doc.Animations = "signloop", nil
	if err := doc.MakePortable(); err != nil {
		return nil, fmt.Errorf("%s: %w", r.Name, err)
	}
	e := &Exporter{rig: r, still: doc}
	e.wrap()
	if err := e.squareUp(); err != nil {
		return nil, fmt.Errorf("%s: %w", r.Name, err)
	}
	e.poseAtRest()
	doc.Prune()
	return e, nil
}

// wrap puts the scene under a node that holds toRig, and says what moves each node.
func (e *Exporter) wrap() {
	doc, s := e.still, &e.rig.source
	scene := gltf.Scene{}
	if len(doc.Scenes) > 0 {
		scene = doc.Scenes[valueOr(doc.Scene, 0)]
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
		case parent != noNode || (len(doc.Scenes) > 0 && !slices.Contains(listed, node)):
		case n.Skin != nil && len(n.Children) == 0:
			scene.Nodes = append(scene.Nodes, node) // only its joints place a skinned mesh
		default:
			wrapper.Children = append(wrapper.Children, node)
		}
	}
	doc.Nodes, doc.Scenes, doc.Scene = append(doc.Nodes, wrapper), []gltf.Scene{scene}, new(0)

	e.parents = doc.Parents()
	e.frames = slices.Repeat([]mgl64.Mat4{s.toRig}, len(doc.Nodes))
	e.carrier = slices.Repeat([]Bone{BoneCount}, len(doc.Nodes))
	for _, node := range s.doc.ParentsFirst() {
		e.frames[node] = s.toRig.Mul4(s.rest[node])
		parent := e.parents[node]
		if parent != noNode && (e.carrier[parent] != BoneCount || isJoint[node] ||
			slices.Contains(s.nodes[:], node) || isRigidMesh(&doc.Nodes[node])) {
			e.carrier[node] = s.carrier[node]
		}
	}
}

func isRigidMesh(n *gltf.Node) bool { return n.Mesh != nil && n.Skin == nil }

// squareUp moves uneven scales from the nodes into the bind matrices. A
// joint that turned under such a scale would shear, which glTF cannot animate.
func (e *Exporter) squareUp() error {
	inverseBinds, err := readInverseBinds(e.still)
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
		if parent := e.parents[node]; parent != noNode {
			local = e.frames[parent].Inv().Mul4(local)
		} else if node < len(e.rig.source.doc.Nodes) {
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
	return parent != noNode && e.carrier[node] != e.carrier[parent] && invertible(e.frames[node]) && invertible(e.frames[parent])
}

// Write writes the avatar and the clip as a GLB.
func (e *Exporter) Write(w io.Writer, clip Clip) error {
	joints, faces := e.jointTracks(), e.faceTracks()
	var palette Palette
	for pose, err := range clip.Poses {
		if err != nil {
			return err
		}
		palette.Set(e.rig, pose)
		for _, joint := range joints {
			joint.record(&palette)
		}
		for _, face := range faces {
			face.record(pose)
		}
	}

	doc := *e.still
	doc.Accessors, doc.BufferViews = slices.Clip(doc.Accessors), slices.Clip(doc.BufferViews)
	out := animationWriter{doc: &doc, rate: clip.Rate, animation: gltf.Animation{Name: clip.Name}}
	for _, joint := range joints {
		joint.write(&out)
	}
	for _, face := range faces {
		face.write(&out)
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
