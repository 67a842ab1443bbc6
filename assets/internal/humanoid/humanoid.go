// Package humanoid finds the canonical skeleton among a file's nodes, by their names or by
// their shape, and stands it up at life size. A glTF document goes in, and a Binding comes out.
package humanoid

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"signloop/assets/internal/skel"
	"signloop/internal/gltf"
)

// NoNode stands for a missing node.
const NoNode = -1

// Hierarchy is a file's nodes, as far as finding a humanoid needs them.
type Hierarchy struct {
	Names   []string
	Parent  []int
	Depth   []int
	Order   []int // parents first
	IsJoint []bool
	roles   map[int]role
}

// BoneNodes gives the file's node for each canonical bone.
type BoneNodes [skel.BoneCount]int

// NoBones returns a skeleton in which nothing is found yet.
func NoBones() (nodes BoneNodes) {
	for b := range nodes {
		nodes[b] = NoNode
	}
	return nodes
}

// NewHierarchy reads a file's nodes.
func NewHierarchy(doc *gltf.Document) *Hierarchy {
	count := len(doc.Nodes)
	h := &Hierarchy{
		Names: make([]string, count), Depth: make([]int, count), IsJoint: make([]bool, count),
		Parent: doc.Parents(), Order: doc.ParentsFirst(),
	}
	for _, node := range h.Order {
		h.Names[node] = doc.Nodes[node].Name
		if parent := h.Parent[node]; parent != NoNode {
			h.Depth[node] = h.Depth[parent] + 1
		}
	}
	for _, skin := range doc.Skins {
		for _, joint := range skin.Joints {
			h.IsJoint[joint] = true
		}
	}
	h.readRoles()
	return h
}

// Outline yields the joints depth first, each with its depth.
func (h *Hierarchy) Outline() iter.Seq2[int, int] {
	children := map[int][]int{}
	for node, parent := range slices.Backward(h.Parent) {
		children[parent] = append(children[parent], node)
	}
	return func(yield func(int, int) bool) {
		for stack := slices.Clone(children[NoNode]); len(stack) > 0; {
			node := stack[len(stack)-1]
			stack = append(stack[:len(stack)-1], children[node]...)
			if h.IsJoint[node] && !yield(node, h.Depth[node]) {
				return
			}
		}
	}
}

// Above reports whether a is an ancestor of b.
func (h *Hierarchy) Above(a, b int) bool {
	for b != NoNode {
		if b = h.Parent[b]; b == a {
			return a != NoNode
		}
	}
	return false
}

// jointRank puts a joint above any mesh that is named for a body part.
const jointRank = 3

func (h *Hierarchy) readRoles() {
	split := make([][]string, len(h.Names))
	var ofJoints [][]string
	for node, name := range withoutSerials(h.Names, h.IsJoint) {
		split[node] = Words(japanese.Replace(name))
		if h.IsJoint[node] {
			ofJoints = append(ofJoints, split[node])
		}
	}
	shared := sharedWords(ofJoints)
	h.roles = map[int]role{}
	for node, name := range split {
		if r, ok := readRole(name, shared); ok {
			if h.IsJoint[node] {
				r.rank += jointRank
			}
			h.roles[node] = r
		}
	}
}

// chain lists the best-ranked nodes that play a role, parents first.
func (h *Hierarchy) chain(bone skel.Bone) []int {
	var nodes []int
	for _, node := range h.Order {
		if r, ok := h.roles[node]; ok && r.bone == bone {
			nodes = append(nodes, node)
		}
	}
	_, _, onArm := bone.Arm()
	slices.SortStableFunc(nodes, func(a, b int) int {
		// Numbers run outward along an arm, but either way along a spine.
		byNumber := 0
		if onArm {
			byNumber = cmp.Compare(h.roles[a].number, h.roles[b].number)
		}
		return cmp.Or(h.roles[b].rank-h.roles[a].rank, byNumber, h.Depth[a]-h.Depth[b])
	})
	if end := slices.IndexFunc(nodes, func(n int) bool { return h.roles[n].rank < h.roles[nodes[0]].rank }); end >= 0 {
		nodes = nodes[:end]
	}
	// A file may hold the skeleton once for each mesh.
	seen := map[string]bool{}
	return slices.DeleteFunc(nodes, func(n int) bool {
		repeated := seen[h.Names[n]]
		seen[h.Names[n]] = true
		return repeated
	})
}

// byName finds the bones that the names of the joints give away.
func (h *Hierarchy) byName() BoneNodes {
	nodes := NoBones()
	for b := range skel.BoneCount {
		if chain := h.chain(b); len(chain) > 0 {
			nodes[b] = chain[0]
		}
	}
	for _, side := range skel.Sides {
		for d := range skel.DigitCount {
			copy(nodes[side.DigitBone(d, 0):][:skel.Segments], h.digit(side, d))
		}
		h.findUpperArm(&nodes, side)
	}
	h.nameTrunk(&nodes)
	return nodes
}

// findUpperArm stands in for an upper arm that has no name of its own.
func (h *Hierarchy) findUpperArm(nodes *BoneNodes, side skel.Side) {
	clavicle, upperArm := side.Bone(skel.Clavicle), side.Bone(skel.UpperArm)
	shoulders := h.chain(clavicle)
	if nodes[upperArm] != NoNode || len(shoulders) == 0 {
		return
	}
	last := shoulders[len(shoulders)-1]
	if !h.roles[last].collar {
		// In clavicle, shoulder, elbow, wrist, the shoulder is the upper arm.
		if nodes[upperArm] = last; len(shoulders) == 1 {
			nodes[clavicle] = NoNode
		}
		return
	}
	// Whatever leads from a collarbone toward the forearm is.
	if forearm := nodes[side.Bone(skel.Forearm)]; h.Above(last, forearm) {
		for node := h.Parent[forearm]; node != last; node = h.Parent[node] {
			nodes[upperArm] = node
		}
	}
}

func (h *Hierarchy) digit(side skel.Side, d skel.Digit) []int {
	chain := h.chain(side.DigitBone(d, 0))
	if len(chain) > skel.Segments {
		// A segment may be split in two, and a finger may start with a metacarpal numbered 0.
		if whole := slices.CompactFunc(slices.Clone(chain), func(a, b int) bool {
			return h.roles[a].number == h.roles[b].number
		}); len(whole) >= skel.Segments {
			chain = whole
		}
		if len(chain) > skel.Segments && d != skel.Thumb && h.roles[chain[0]].number == 0 {
			chain = chain[1:]
		}
	}
	return chain
}

// rigifyNeck is the place of the neck among Rigify's "spine" joints, which run from hips to head.
const rigifyNeck = 4

func (h *Hierarchy) nameTrunk(nodes *BoneNodes) {
	spine := h.chain(skel.Spine)
	nodes[skel.Spine] = NoNode
	// Beside its DEF- spine, Rigify has controls called hips, neck and head that move no skin.
	for _, b := range []skel.Bone{skel.Hips, skel.Neck, skel.Head} {
		if len(spine) > 0 && nodes[b] != NoNode && h.IsJoint[nodes[b]] && h.roles[nodes[b]].rank < h.roles[spine[0]].rank {
			nodes[b] = NoNode
		}
	}
	if nodes[skel.Hips] == NoNode && len(spine) > rigifyNeck {
		if first := h.roles[spine[0]]; first.number < 1 || nodes[skel.Head] == NoNode {
			nodes[skel.Hips] = spine[0]
			if nodes[skel.Head] == NoNode {
				nodes[skel.Head], spine = spine[len(spine)-1], spine[:len(spine)-1]
			}
			if len(spine) > rigifyNeck && nodes[skel.Neck] == NoNode {
				nodes[skel.Neck], spine = spine[rigifyNeck], spine[:rigifyNeck]
			}
			spine = spine[1:]
		}
	}
	if len(spine) == 0 {
		return
	}
	if nodes[skel.Hips] == NoNode {
		nodes[skel.Hips] = h.Parent[spine[0]]
	}
	nodes[skel.Spine] = spine[0]
	if len(spine) > 1 {
		nodes[skel.Chest] = spine[len(spine)-1]
	}
}

// Missing lists the required bones that have no node, a whole digit as one.
func (nodes *BoneNodes) Missing() []string {
	var names []string
	for b := skel.Bone(0); b < skel.BoneCount; b++ {
		if nodes[b] != NoNode || !b.Required() {
			continue
		}
		if digit, segment, ok := b.Digit(); ok && segment == 0 && slices.Max(nodes[b:b+skel.Segments]) == NoNode {
			side, _, _ := b.Arm()
			name := fmt.Sprintf("%s %s finger", side, digit)
			if digit == skel.Thumb {
				name = fmt.Sprintf("%s thumb", side)
			}
			names = append(names, name)
			b += skel.Segments - 1
			continue
		}
		names = append(names, b.String())
	}
	return names
}

// Check refuses a skeleton that cannot sign.
func (nodes *BoneNodes) Check(h *Hierarchy) error {
	const fix = "If the rig has them under other names, draft a mapping file with `signloop rig FILE --write-map map.yaml`, " +
		"check it and pass it as --map; if not, add them in a 3D editor"
	missing := nodes.Missing()
	switch {
	case nodes[skel.Right.Bone(skel.Hand)] == NoNode && nodes[skel.Left.Bone(skel.Hand)] == NoNode && nodes[skel.Right.DigitBone(skel.Index, 0)] == NoNode:
		return fmt.Errorf("cannot sign: no hands or fingers were recognised among its joints (missing: %s). %s",
			strings.Join(missing, ", "), fix)
	case len(missing) > 0:
		return fmt.Errorf("cannot sign: missing %s. Signing needs hips, a head, two arms and five digits of three joints on each hand. %s",
			strings.Join(missing, ", "), fix)
	}
	for b, node := range nodes {
		if first := slices.Index(nodes[:], node); node != NoNode && first < b {
			return fmt.Errorf("joint %q is both %s and %s: give each its own joint in a mapping file (--map)", h.Names[node], skel.Bone(first), skel.Bone(b))
		}
	}
	return nil
}

// Recognise finds the bones that the file declares, by VRM 1.0's names, or else that their names give away.
func (h *Hierarchy) Recognise(declared map[string]int) BoneNodes {
	if len(declared) == 0 {
		return h.byName()
	}
	nodes := NoBones()
	use := func(b skel.Bone, name string) {
		if node, ok := declared[name]; ok && node >= 0 && node < len(h.Names) {
			nodes[b] = node
		}
	}
	for b := range skel.BoneCount {
		use(b, b.String())
	}
	use(skel.Chest, "upperChest")
	return nodes
}

// ErrNoSkeleton is the error for a file with no skin.
var ErrNoSkeleton = errors.New("cannot sign: it has no skeleton. Signing needs a humanoid with five fingers on each hand: " +
	"rig the model (Mixamo and Blender's Rigify both can) and export it as GLB with its skin")
