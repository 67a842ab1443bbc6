package humanoid

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/assets/internal/skel"
	"signloop/geom"
	"signloop/internal/gltf"
)

// ReadInverseBinds returns each skin's inverse bind matrices.
func ReadInverseBinds(doc *gltf.Document) ([][]mgl64.Mat4, error) {
	all := make([][]mgl64.Mat4, len(doc.Skins))
	for s, skin := range doc.Skins {
		all[s] = slices.Repeat([]mgl64.Mat4{mgl64.Ident4()}, len(skin.Joints))
		if skin.InverseBindMatrices == nil {
			continue
		}
		stored, err := doc.Mat4s(*skin.InverseBindMatrices)
		if err != nil {
			return nil, err
		}
		for j := range all[s] {
			for i, x := range stored[j] {
				all[s][j][i] = float64(x)
			}
		}
	}
	return all, nil
}

// restPose places every node as the mesh was bound, so that the pose in which a file was saved does
// not matter. Bind matrices hold that pose only up to one transform for each skin, into which a
// quantized file folds a scale and an offset, so each skin is pinned by a joint that is already placed.
// meshSpace is that transform for the main skin: its axes are those that the artist modelled along.
func restPose(doc *gltf.Document, h *Hierarchy, nodes *BoneNodes, inverseBinds [][]mgl64.Mat4) (rest []mgl64.Mat4, meshSpace mgl64.Mat4) {
	saved := doc.Worlds()
	rest = slices.Clone(saved)
	placed := make([]bool, len(rest))
	meshSpace = mgl64.Ident4()
	for i, s := range skinsByBones(doc, nodes) {
		joints := doc.Skins[s].Joints
		pin := -1
		for _, node := range nodes {
			if pin < 0 && node != NoNode && (i == 0 || placed[node]) {
				pin = slices.Index(joints, node)
			}
		}
		if pin < 0 {
			continue
		}
		toWorld := rest[joints[pin]].Mul4(inverseBinds[s][pin])
		if i == 0 {
			meshSpace = toWorld
		}
		for j, node := range joints {
			if bind := inverseBinds[s][j].Inv(); !placed[node] && bind != (mgl64.Mat4{}) {
				rest[node], placed[node] = toWorld.Mul4(bind), true
			}
		}
	}
	for _, node := range h.Order {
		if parent := h.Parent[node]; !placed[node] && parent != NoNode {
			rest[node] = rest[parent].Mul4(doc.Nodes[node].Local())
		}
	}
	if !sameBuild(nodes, rest, saved) {
		return saved, mgl64.Ident4()
	}
	return rest, meshSpace
}

// skinsByBones lists the skins, those with the most canonical bones first.
func skinsByBones(doc *gltf.Document, nodes *BoneNodes) []int {
	skins, bones := make([]int, len(doc.Skins)), make([]int, len(doc.Skins))
	for s, skin := range doc.Skins {
		skins[s] = s
		for _, node := range nodes {
			if slices.Contains(skin.Joints, node) {
				bones[s]++
			}
		}
	}
	slices.SortStableFunc(skins, func(a, b int) int { return bones[b] - bones[a] })
	return skins
}

// buildTolerance is the share by which a bone's length or size may differ between two poses of one body.
const buildTolerance = 0.03

// sameBuild reports whether two poses differ only by turning joints. Where they do not, the
// file's nodes set its proportions, or its bind matrices are not those of any one pose.
func sameBuild(nodes *BoneNodes, a, b []mgl64.Mat4) bool {
	alike := func(x, y float64) bool { return math.Abs(x-y) <= buildTolerance*math.Abs(y) }
	for bone := range skel.BoneCount {
		if !bone.Required() {
			continue
		}
		node, parent := nodes[bone], nodes[bone.Parent()]
		if !alike(math.Cbrt(a[node].Det()), math.Cbrt(b[node].Det())) {
			return false
		}
		if bone.Parent().Required() && bone != skel.Hips &&
			!alike(Origin(a[node]).Dist(Origin(a[parent])), Origin(b[node]).Dist(Origin(b[parent]))) {
			return false
		}
	}
	return true
}

// leanLimit is how far the line from hips to shoulders may lean from an axis that is taken as up.
const leanLimit = 20 * geom.Degree

// maxTrunkRatio is how many times the trunk's area may differ from the square of the arm's length.
const maxTrunkRatio = 100.0

// normalise returns the transform that stands the rig upright, facing +Z, at life size.
func normalise(nodes *BoneNodes, at []geom.Vec, meshSpace mgl64.Mat4) (mgl64.Mat4, error) {
	var arm float64
	for _, side := range skel.Sides {
		elbow := at[nodes[side.Bone(skel.Forearm)]]
		arm += (elbow.Dist(at[nodes[side.Bone(skel.UpperArm)]]) + elbow.Dist(at[nodes[side.Bone(skel.Hand)]])) / 2
	}
	hips, right, left := at[nodes[skel.Hips]], at[nodes[skel.Right.Bone(skel.UpperArm)]], at[nodes[skel.Left.Bone(skel.UpperArm)]]
	trunk := left.Lerp(right, 0.5).Sub(hips)
	if span := left.Sub(right).Cross(trunk).Len() / (arm * arm); !(span > 1/maxTrunkRatio && span < maxTrunkRatio) {
		return mgl64.Mat4{}, errors.New("cannot sign: its hips, shoulders and arms do not make a body; check their places, and the bones in any mapping file")
	}

	up := trunk.Unit()
	axes := Affine(meshSpace)
	for _, axis := range []geom.Vec{axes.Y, axes.Z, axes.X, geom.Up, geom.Forward, geom.Left} {
		if axis = axis.Scale(axis.Dot(trunk)).Unit(); axis != (geom.Vec{}) && axis.Angle(trunk) < leanLimit {
			up = axis
			break
		}
	}
	x := left.Sub(right).Reject(up).Unit()
	z := x.Cross(up)
	if meshSpace.Det() < 0 {
		z = z.Scale(-1) // the scene mirrors the avatar, and would give it a left hand on the right
	}
	scale := skel.ArmLength / arm
	turn := mgl64.Mat3FromRows(x.Array(), up.Array(), z.Array()).Mul(scale).Mat4()
	return mgl64.Translate3D(0, skel.HipsHeight, 0).Mul4(turn).Mul4(mgl64.Translate3D(-hips.X, -hips.Y, -hips.Z)), nil
}
