package humanoid

import (
	"cmp"
	"slices"

	"signloop/assets/internal/skel"
	"signloop/geom"
)

// carriers gives each node the canonical bone that it follows: its own, the one that it is named
// for, or its parent's. Rigify's exports leave limbs outside the hierarchy, and those go by place.
func (h *Hierarchy) carriers(nodes *BoneNodes, at []geom.Vec) []skel.Bone {
	carrier := make([]skel.Bone, len(h.Names))
	attached := make([]bool, len(h.Names))
	for _, node := range h.Order {
		parent := h.Parent[node]
		attached[node] = true
		if b := slices.Index(nodes[:], node); b >= 0 {
			carrier[node] = skel.Bone(b)
		} else if twin, ok := h.twin(node, nodes, at); ok {
			carrier[node] = twin
		} else if parent != NoNode && attached[parent] {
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
func (h *Hierarchy) twin(node int, nodes *BoneNodes, at []geom.Vec) (skel.Bone, bool) {
	r, named := h.roles[node]
	if !named {
		return 0, false
	}
	near := twinDistance * at[nodes[skel.Right.Bone(skel.Hand)]].Dist(at[nodes[skel.Right.Bone(skel.Forearm)]])
	for b, other := range nodes {
		if o, ok := h.roles[other]; ok && o.bone == r.bone && at[other].Dist(at[node]) < near {
			return skel.Bone(b), true
		}
	}
	return 0, false
}

// nearest returns the bone whose shaft lies nearest p. All that is below the hips is theirs.
func (nodes *BoneNodes) nearest(p geom.Vec, at []geom.Vec) skel.Bone {
	hips, head := at[nodes[skel.Hips]], at[nodes[skel.Head]]
	if p.Sub(hips).Dot(head.Sub(hips)) <= 0 {
		return skel.Hips
	}
	best, least := skel.Head, p.Dist(head)
	for b := skel.Spine; b < skel.BoneCount; b++ {
		if nodes[b] == NoNode {
			continue
		}
		parent := b.Parent()
		for nodes[parent] == NoNode {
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
func (h *Hierarchy) findTwists(nodes *BoneNodes, carrier []skel.Bone, at []geom.Vec, weighted []bool) {
	for _, side := range skel.Sides {
		first, second := side.Bone(skel.ForearmTwist1), side.Bone(skel.ForearmTwist2)
		if nodes[first] != NoNode || nodes[second] != NoNode {
			continue
		}
		forearm := nodes[side.Bone(skel.Forearm)]
		elbow, wrist := at[forearm], at[nodes[side.Bone(skel.Hand)]]
		along := func(node int) float64 { return geom.ClosestOnSegment(elbow, wrist, at[node]) }
		var twists []int
		for _, node := range h.Order {
			if node != forearm && weighted[node] && carrier[node] == side.Bone(skel.Forearm) &&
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
			if carrier[node] = bone; nodes[bone] == NoNode || bone == second {
				nodes[bone] = node
			}
		}
	}
}
