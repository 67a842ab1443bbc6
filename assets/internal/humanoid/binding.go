package humanoid

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/assets/internal/skel"
	"signloop/geom"
	"signloop/internal/gltf"
)

// Binding ties the canonical skeleton to a file. In a pose, a node's transform in the
// file's world is ToRig⁻¹ · palette[Carrier[node]] · ToRig · Rest[node].
type Binding struct {
	Doc          *gltf.Document
	ToRig        mgl64.Mat4   // from the file's world to the rig's: a turn, a scale and a shift
	Nodes        BoneNodes    // NoNode for a bone that the file lacks
	Rest         []mgl64.Mat4 // each node in the file's world, in the pose in which the mesh was bound
	InverseBinds [][]mgl64.Mat4
	Carrier      []skel.Bone // the bone that each node follows

	Joints [skel.BoneCount]geom.Vec // at rest, in the rig's world; a missing bone sits at its parent
	Has    [skel.BoneCount]bool
}

// Bind finds the pose in which the mesh was bound, and stands it up. FindTwists and PlaceBones finish the binding.
func Bind(doc *gltf.Document, h *Hierarchy, nodes BoneNodes) (*Binding, error) {
	inverseBinds, err := ReadInverseBinds(doc)
	if err != nil {
		return nil, err
	}
	rest, meshSpace := restPose(doc, h, &nodes, inverseBinds)
	at := Origins(rest)
	toRig, err := normalise(&nodes, at, meshSpace)
	if err != nil {
		return nil, err
	}
	return &Binding{Doc: doc, ToRig: toRig, Nodes: nodes, Rest: rest, InverseBinds: inverseBinds, Carrier: h.carriers(&nodes, at)}, nil
}

// FindTwists promotes the joints that move skin and lie along a forearm to twist bones.
func (s *Binding) FindTwists(h *Hierarchy, weighted []bool) {
	h.findTwists(&s.Nodes, s.Carrier, Origins(s.Rest), weighted)
}

// PlaceBones fills in Joints and Has, and refuses a skeleton that no solver could move.
func (s *Binding) PlaceBones(h *Hierarchy) error {
	for b, node := range s.Nodes {
		if s.Has[b] = node != NoNode; s.Has[b] {
			s.Joints[b] = Origin(s.ToRig.Mul4(s.Rest[node]))
		} else {
			s.Joints[b] = s.Joints[skel.Bone(b).Parent()]
		}
	}
	apart := func(a, b skel.Bone, least float64) error {
		if length := s.Joints[a].Dist(s.Joints[b]); !(length >= least && length <= skel.LongestBone) {
			return fmt.Errorf("cannot sign: %s (joint %q) is %.3g m from %s at life size; move the joint in a 3D editor, or map another with --map",
				a, h.Names[s.Nodes[a]], length, b)
		}
		return nil
	}
	for b := skel.Spine; b < skel.BoneCount; b++ {
		least := 0.0
		if _, bone, onArm := b.Arm(); onArm && (bone == skel.Forearm || bone == skel.Hand) {
			least = skel.ShortestBone
		}
		if digit, segment, ok := b.Digit(); ok && digit == skel.Thumb && segment == 0 {
			least = 0 // some thumbs start at the wrist
		}
		if s.Has[b] {
			if err := apart(b, b.Parent(), least); err != nil {
				return err
			}
		}
	}
	for _, side := range skel.Sides {
		if err := apart(side.DigitBone(skel.Little, 0), side.DigitBone(skel.Index, 0), skel.ShortestBone); err != nil {
			return err
		}
	}
	return nil
}

// Origin is where a transform puts the origin.
func Origin(m mgl64.Mat4) geom.Vec { return geom.V(m[12], m[13], m[14]) }

// Origins is Origin of each.
func Origins(matrices []mgl64.Mat4) []geom.Vec {
	points := make([]geom.Vec, len(matrices))
	for i, m := range matrices {
		points[i] = Origin(m)
	}
	return points
}

// Affine drops a transform's last row.
func Affine(m mgl64.Mat4) geom.Matrix {
	return geom.Matrix{X: geom.V(m[0], m[1], m[2]), Y: geom.V(m[4], m[5], m[6]), Z: geom.V(m[8], m[9], m[10]), Pos: Origin(m)}
}
