package assets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"signloop/geom"
)

// noNode stands for a missing node.
const noNode = -1

// hierarchy is a file's nodes, as far as finding a humanoid needs them.
type hierarchy struct {
	names   []string
	parent  []int
	depth   []int
	order   []int // parents first
	isJoint []bool
	roles   map[int]role
}

// boneNodes gives the file's node for each canonical bone.
type boneNodes [BoneCount]int

func noBones() (nodes boneNodes) {
	for b := range nodes {
		nodes[b] = noNode
	}
	return nodes
}

// above reports whether a is an ancestor of b.
func (h *hierarchy) above(a, b int) bool {
	for b != noNode {
		if b = h.parent[b]; b == a {
			return a != noNode
		}
	}
	return false
}

func (h *hierarchy) readRoles() {
	split := make([][]string, len(h.names))
	var ofJoints [][]string
	for node, name := range h.names {
		split[node] = words(name)
		if h.isJoint[node] {
			ofJoints = append(ofJoints, split[node])
		}
	}
	shared := sharedWords(ofJoints)
	h.roles = map[int]role{}
	for node, name := range split {
		if r, ok := readRole(name, shared); ok {
			if h.isJoint[node] {
				r.rank += 3 // above any mesh that is named for a body part
			}
			h.roles[node] = r
		}
	}
}

// chain lists the best-ranked nodes that play a role, parents first.
func (h *hierarchy) chain(bone Bone) []int {
	var nodes []int
	for _, node := range h.order {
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
		return cmp.Or(h.roles[b].rank-h.roles[a].rank, byNumber, h.depth[a]-h.depth[b])
	})
	if end := slices.IndexFunc(nodes, func(n int) bool { return h.roles[n].rank < h.roles[nodes[0]].rank }); end >= 0 {
		nodes = nodes[:end]
	}
	// A file may hold the skeleton once for each mesh.
	seen := map[string]bool{}
	return slices.DeleteFunc(nodes, func(n int) bool {
		repeated := seen[h.names[n]]
		seen[h.names[n]] = true
		return repeated
	})
}

// byName finds the bones that the names of the joints give away.
func (h *hierarchy) byName() boneNodes {
	nodes := noBones()
	for b := range BoneCount {
		if chain := h.chain(b); len(chain) > 0 {
			nodes[b] = chain[0]
		}
	}
	for _, side := range Sides {
		for d := range DigitCount {
			copy(nodes[side.DigitBone(d, 0):][:Segments], h.digit(side, d))
		}
		clavicle, upperArm := side.Bone(Clavicle), side.Bone(UpperArm)
		if shoulders := h.chain(clavicle); nodes[upperArm] == noNode && len(shoulders) > 0 {
			// In clavicle, shoulder, elbow, wrist, the shoulder is the upper arm.
			if nodes[upperArm] = shoulders[len(shoulders)-1]; len(shoulders) == 1 {
				nodes[clavicle] = noNode
			}
		}
	}
	h.nameTrunk(&nodes)
	return nodes
}

func (h *hierarchy) digit(side Side, d Digit) []int {
	chain := h.chain(side.DigitBone(d, 0))
	if len(chain) > Segments {
		// A segment may be split in two, and a finger may start with a metacarpal numbered 0.
		if whole := slices.CompactFunc(slices.Clone(chain), func(a, b int) bool {
			return h.roles[a].number == h.roles[b].number
		}); len(whole) >= Segments {
			chain = whole
		}
		if len(chain) > Segments && d != Thumb && h.roles[chain[0]].number == 0 {
			chain = chain[1:]
		}
	}
	return chain
}

// rigifyNeck is the place of the neck among Rigify's "spine" joints, which run from hips to head.
const rigifyNeck = 4

func (h *hierarchy) nameTrunk(nodes *boneNodes) {
	spine := h.chain(Spine)
	nodes[Spine] = noNode
	// Beside its DEF- spine, Rigify has controls called hips, neck and head that move no skin.
	for _, b := range []Bone{Hips, Neck, Head} {
		if len(spine) > 0 && nodes[b] != noNode && h.isJoint[nodes[b]] && h.roles[nodes[b]].rank < h.roles[spine[0]].rank {
			nodes[b] = noNode
		}
	}
	if nodes[Hips] == noNode && len(spine) > rigifyNeck {
		if first := h.roles[spine[0]]; first.number < 1 || nodes[Head] == noNode {
			nodes[Hips] = spine[0]
			if nodes[Head] == noNode {
				nodes[Head], spine = spine[len(spine)-1], spine[:len(spine)-1]
			}
			if len(spine) > rigifyNeck && nodes[Neck] == noNode {
				nodes[Neck], spine = spine[rigifyNeck], spine[:rigifyNeck]
			}
			spine = spine[1:]
		}
	}
	if len(spine) == 0 {
		return
	}
	if nodes[Hips] == noNode {
		nodes[Hips] = h.parent[spine[0]]
	}
	nodes[Spine] = spine[0]
	if len(spine) > 1 {
		nodes[Chest] = spine[len(spine)-1]
	}
}

// missing lists the required bones that have no node, a whole digit as one.
func (nodes *boneNodes) missing() []string {
	var names []string
	for b := Bone(0); b < BoneCount; b++ {
		if nodes[b] != noNode || !b.Required() {
			continue
		}
		if digit, segment, ok := b.Digit(); ok && segment == 0 && slices.Max(nodes[b:b+Segments]) == noNode {
			side, _, _ := b.Arm()
			name := fmt.Sprintf("%s %s finger", side, digit)
			if digit == Thumb {
				name = fmt.Sprintf("%s thumb", side)
			}
			names = append(names, name)
			b += Segments - 1
			continue
		}
		names = append(names, b.String())
	}
	return names
}

// check refuses a skeleton that cannot sign.
func (nodes *boneNodes) check(h *hierarchy) error {
	const fix = "If the rig has them under other names, draft a mapping file with `signloop rig FILE --write-map map.yaml`, " +
		"check it and pass it as --map; if not, add them in a 3D editor"
	missing := nodes.missing()
	switch {
	case nodes[Right.Bone(Hand)] == noNode && nodes[Left.Bone(Hand)] == noNode && nodes[Right.DigitBone(Index, 0)] == noNode:
		return fmt.Errorf("cannot sign: no hands or fingers were recognised among its joints (missing: %s). %s",
			strings.Join(missing, ", "), fix)
	case len(missing) > 0:
		return fmt.Errorf("cannot sign: missing %s. Signing needs hips, a head, two arms and five digits of three joints on each hand. %s",
			strings.Join(missing, ", "), fix)
	}
	for b, node := range nodes {
		if first := slices.Index(nodes[:], node); node != noNode && first < b {
			return fmt.Errorf("joint %q is both %s and %s: give each its own joint in a mapping file (--map)", h.names[node], Bone(first), Bone(b))
		}
	}
	return nil
}

// carriers gives each node the canonical bone that it follows: its own, the one that it is named
// for, or its parent's. Rigify's exports leave limbs outside the hierarchy, and those go by place.
func (h *hierarchy) carriers(nodes *boneNodes, at []geom.Vec) []Bone {
	carrier := make([]Bone, len(h.names))
	attached := make([]bool, len(h.names))
	for _, node := range h.order {
		parent := h.parent[node]
		attached[node] = true
		if b := slices.Index(nodes[:], node); b >= 0 {
			carrier[node] = Bone(b)
		} else if twin, ok := h.twin(node, nodes, at); ok {
			carrier[node] = twin
		} else if parent != noNode && attached[parent] {
			carrier[node] = carrier[parent]
		} else {
			carrier[node] = nodes.nearest(at[node], at)
			attached[node] = false
		}
	}
	return carrier
}

// twinDistance is how near, as a share of the forearm's length, two joints must lie to be one.
const twinDistance = 0.01

// twin finds the bone that a node duplicates, as ORG-hand.L does DEF-hand.L.
func (h *hierarchy) twin(node int, nodes *boneNodes, at []geom.Vec) (Bone, bool) {
	r, named := h.roles[node]
	if !named {
		return 0, false
	}
	near := twinDistance * at[nodes[Right.Bone(Hand)]].Dist(at[nodes[Right.Bone(Forearm)]])
	for b, other := range nodes {
		if o, ok := h.roles[other]; ok && o.bone == r.bone && at[other].Dist(at[node]) < near {
			return Bone(b), true
		}
	}
	return 0, false
}

// nearest returns the bone whose shaft lies nearest p. All that is below the hips is theirs.
func (nodes *boneNodes) nearest(p geom.Vec, at []geom.Vec) Bone {
	hips, head := at[nodes[Hips]], at[nodes[Head]]
	if p.Sub(hips).Dot(head.Sub(hips)) <= 0 {
		return Hips
	}
	best, least := Head, p.Dist(head)
	for b := Spine; b < BoneCount; b++ {
		if nodes[b] == noNode {
			continue
		}
		parent := b.Parent()
		for nodes[parent] == noNode {
			parent = parent.Parent()
		}
		from, to := at[nodes[parent]], at[nodes[b]]
		if d := from.Lerp(to, geom.ClosestOnSegment(from, to, p)).Dist(p); d < least {
			best, least = parent, d
		}
	}
	return best
}

// twistOffAxis is how far a twist joint may lie from the forearm's axis, as a share of its length.
const twistOffAxis = 0.08

// findTwists promotes the weighted joints that lie along a forearm to twist bones.
func (h *hierarchy) findTwists(nodes *boneNodes, carrier []Bone, at []geom.Vec, weighted []bool) {
	for _, side := range Sides {
		first, second := side.Bone(ForearmTwist1), side.Bone(ForearmTwist2)
		if nodes[first] != noNode || nodes[second] != noNode {
			continue
		}
		forearm := nodes[side.Bone(Forearm)]
		elbow, wrist := at[forearm], at[nodes[side.Bone(Hand)]]
		along := func(node int) float64 { return geom.ClosestOnSegment(elbow, wrist, at[node]) }
		var twists []int
		for _, node := range h.order {
			if node != forearm && weighted[node] && carrier[node] == side.Bone(Forearm) &&
				elbow.Lerp(wrist, along(node)).Dist(at[node]) < twistOffAxis*elbow.Dist(wrist) {
				twists = append(twists, node)
			}
		}
		slices.SortStableFunc(twists, func(a, b int) int { return cmp.Compare(along(a), along(b)) })
		for i, node := range twists {
			bone := first
			if 2*i >= len(twists) {
				bone = second
			}
			if carrier[node] = bone; nodes[bone] == noNode || bone == second {
				nodes[bone] = node
			}
		}
	}
}
