package humanoid

import (
	"cmp"
	"math"
	"slices"

	"signloop/assets/internal/skel"
	"signloop/geom"
)

// guesser finds a humanoid by the shape of a skeleton, whatever its joints are called.
type guesser struct {
	*Hierarchy
	at       []geom.Vec
	children [][]int // joints, and the nodes that lead to joints
	rays     [][]int // for each node, the starts of the unbranched chains below it that could be digits
}

// GuessBones finds a humanoid by where the nodes are.
func GuessBones(h *Hierarchy, at []geom.Vec) BoneNodes {
	g := guesser{h, at, make([][]int, len(at)), make([][]int, len(at))}
	for _, node := range slices.Backward(h.Order) {
		parent := h.Parent[node]
		if parent != NoNode && (h.IsJoint[node] || g.children[node] != nil) {
			g.children[parent] = append(g.children[parent], node)
		}
	}
	for _, node := range slices.Backward(h.Order) {
		for _, child := range g.children[node] {
			chain := g.unbranched(child)
			if len(g.children[node]) > 1 && len(chain) >= skel.Segments && g.children[chain[len(chain)-1]] == nil {
				g.rays[node] = append(g.rays[node], child)
			} else if len(g.rays[node]) <= int(skel.DigitCount) {
				g.rays[node] = append(g.rays[node], g.rays[child]...)
			}
		}
	}

	nodes := NoBones()
	hands, ok := g.hands()
	if !ok {
		return nodes
	}
	chest := g.commonAncestor(hands[0], hands[1])
	var thumbward geom.Vec
	for _, side := range skel.Sides {
		g.arm(&nodes, side, chest, hands[side], at[hands[side]].Sub(at[hands[side.Other()]]).Unit())
		thumbward = thumbward.Add(at[nodes[side.DigitBone(skel.Thumb, 2)]].Sub(at[nodes[side.DigitBone(skel.Little, 0)]]))
	}
	up := g.trunk(&nodes, chest, hands)
	// Thumbs point forward in a T-pose, in an A-pose and at the sides.
	left := at[hands[skel.Left]].Sub(at[hands[skel.Right]])
	if left.Cross(up).Dot(thumbward) < 0 {
		left = left.Scale(-1)
		for b := range skel.BonesPerArm {
			r, l := skel.Right.Bone(skel.Clavicle)+b, skel.Left.Bone(skel.Clavicle)+b
			nodes[r], nodes[l] = nodes[l], nodes[r]
		}
	}
	g.eyes(&nodes, left, up)
	return nodes
}

// The least cosines between the direction from the head's joint to an eye's, and forward and outward.
const (
	eyeForward = 0.3
	eyeOutward = 0.1
)

// eyes takes the joints above and in front of the head's, if there is just one on each side.
func (g *guesser) eyes(nodes *BoneNodes, left, up geom.Vec) {
	if nodes[skel.Head] == NoNode {
		return
	}
	var found [2][]int
	for _, child := range g.children[nodes[skel.Head]] {
		offset := g.at[child].Sub(g.at[nodes[skel.Head]]).Unit()
		for _, side := range skel.Sides {
			if offset.Dot(up) > 0 && offset.Dot(left.Cross(up).Unit()) > eyeForward && offset.Dot(left.Unit())*side.Outward() > eyeOutward {
				found[side] = append(found[side], child)
			}
		}
	}
	if len(found[skel.Right]) == 1 && len(found[skel.Left]) == 1 {
		nodes[skel.RightEye], nodes[skel.LeftEye] = found[skel.Right][0], found[skel.Left][0]
	}
}

// unbranched follows a node down to the first that has no children, or several.
func (g *guesser) unbranched(node int) []int {
	chain := []int{node}
	for len(g.children[node]) == 1 {
		node = g.children[node][0]
		chain = append(chain, node)
	}
	return chain
}

func (g *guesser) commonAncestor(a, b int) int {
	for a != b && a != NoNode {
		if g.Depth[a] < g.Depth[b] {
			a, b = b, a
		}
		a = g.Parent[a]
	}
	return a
}

// between lists the nodes under top, down to and including bottom.
func (g *guesser) between(top, bottom int) (path []int) {
	for ; bottom != top; bottom = g.Parent[bottom] {
		path = append(path, bottom)
	}
	slices.Reverse(path)
	return path
}

// maxHandCandidates bounds the search among skeletons that are all hair or feathers.
const maxHandCandidates = 64

// hands finds two nodes that fan out alike into digits, each at the end of a limb. Toes do
// too, on some rigs, but hands lie farther apart.
func (g *guesser) hands() (best [2]int, ok bool) {
	var candidates []int
	for _, node := range g.Order {
		if n := len(g.rays[node]); len(g.children[node]) > 1 && n >= int(skel.DigitCount)-1 && n <= int(skel.DigitCount) && len(candidates) < maxHandCandidates {
			candidates = append(candidates, node)
		}
	}
	digits, span := 0, 0.0
	for i, a := range candidates {
		for _, b := range candidates[:i] {
			const limbJoints = 3
			fork, n := g.commonAncestor(a, b), len(g.rays[a])
			if fork == NoNode || n != len(g.rays[b]) || min(g.Depth[a], g.Depth[b])-g.Depth[fork] < limbJoints {
				continue
			}
			if d := g.at[a].Dist(g.at[b]); n > digits || n == digits && d > span {
				best, digits, span = [2]int{a, b}, n, d
			}
		}
	}
	return best, digits > 0
}

// A typical arm, as shares of the forearm's length.
const (
	typicalUpperArm = 1.15
	typicalPalm     = 0.38
	typicalShoulder = 0.65 // from the midline
)

// maxArmJoints bounds the joints, from chest to hand, among which an arm is sought.
const maxArmJoints = 12

func (g *guesser) arm(nodes *BoneNodes, side skel.Side, chest, fan int, outward geom.Vec) {
	knuckle := g.at[g.digits(nodes, side, fan)]
	path := g.between(chest, fan)
	// Twist and helper joints may lie between those that bend, so take the three with an arm's proportions.
	path = path[max(len(path)-maxArmJoints, 0):]
	misfit := func(a, b, share float64) float64 { return math.Abs(math.Log(a / b / share)) }
	best, least := [3]int{0, len(path) - 2, len(path) - 1}, math.Inf(1)
	for wrist := range path {
		for elbow := range wrist {
			for shoulder := range elbow {
				s, e, w := g.at[path[shoulder]], g.at[path[elbow]], g.at[path[wrist]]
				cost := misfit(s.Dist(e), e.Dist(w), typicalUpperArm) + misfit(w.Dist(knuckle), e.Dist(w), typicalPalm) +
					misfit(math.Abs(s.Sub(g.at[chest]).Dot(outward)), e.Dist(w), typicalShoulder)/2
				if cost < least {
					best, least = [3]int{shoulder, elbow, wrist}, cost
				}
			}
		}
	}
	for i, bone := range []skel.ArmBone{skel.UpperArm, skel.Forearm, skel.Hand} {
		nodes[side.Bone(bone)] = path[best[i]]
	}
	if best[0] > 0 {
		nodes[side.Bone(skel.Clavicle)] = path[0]
	}
}

// digits names the chains under a hand, and returns the middle knuckle.
func (g *guesser) digits(nodes *BoneNodes, side skel.Side, hand int) int {
	var chains [][]int
	for _, ray := range g.rays[hand] {
		chains = append(chains, g.unbranched(ray))
	}
	end := func(chain []int) geom.Vec { return g.at[chain[len(chain)-1]] }
	// The thumb ends nearest the wrist and farthest from the others.
	thumbness := func(chain []int) float64 {
		apart := math.Inf(1)
		for _, other := range chains {
			if other[0] != chain[0] {
				apart = min(apart, end(chain).Dist(end(other)))
			}
		}
		return apart - end(chain).Dist(g.at[hand])
	}
	thumb := slices.MaxFunc(chains, func(a, b []int) int { return cmp.Compare(thumbness(a), thumbness(b)) })
	chains = slices.DeleteFunc(chains, func(chain []int) bool { return chain[0] == thumb[0] })
	for i, chain := range chains {
		if len(chain) > skel.Segments && g.at[chain[0]].Dist(g.at[chain[1]]) > g.at[chain[0]].Dist(g.at[hand]) {
			chains[i] = chain[1:] // a metacarpal
		}
	}
	var knuckles geom.Vec
	for _, chain := range chains {
		knuckles = knuckles.AddScaled(g.at[chain[0]], 1/float64(len(chains)))
	}
	fromThumb := knuckles.Sub(g.at[thumb[skel.Segments-1]]).Reject(knuckles.Sub(g.at[hand]).Unit())
	slices.SortFunc(chains, func(a, b []int) int { return cmp.Compare(g.at[a[0]].Dot(fromThumb), g.at[b[0]].Dot(fromThumb)) })
	for i, chain := range append([][]int{thumb}, chains...) {
		if i == len(chains) {
			i = int(skel.Little) // a hand with three fingers lacks the ring finger
		}
		copy(nodes[side.DigitBone(skel.Digit(i), 0):][:skel.Segments], chain)
	}
	return chains[1][0]
}

// trunk names the joints from hips to head, and returns the direction from hips to shoulders.
func (g *guesser) trunk(nodes *BoneNodes, chest int, hands [2]int) geom.Vec {
	// The hips are where both legs branch off, or else the top of the skeleton.
	hips := chest
	for g.Parent[hips] != NoNode && g.IsJoint[g.Parent[hips]] {
		if hips = g.Parent[hips]; g.forksIntoLegs(hips, chest) {
			break
		}
	}
	nodes[skel.Hips] = hips
	if spine := g.between(hips, chest); len(spine) > 0 {
		if nodes[skel.Spine] = spine[0]; len(spine) > 1 {
			nodes[skel.Chest] = chest
		}
	}
	up := g.at[nodes[skel.Right.Bone(skel.UpperArm)]].Lerp(g.at[nodes[skel.Left.Bone(skel.UpperArm)]], 0.5).Sub(g.at[hips])

	var neck []int
	for _, child := range g.children[chest] {
		chain := g.unbranched(child)
		if !g.Above(child, hands[0]) && !g.Above(child, hands[1]) &&
			(neck == nil || g.at[chain[len(chain)-1]].Dot(up) > g.at[neck[len(neck)-1]].Dot(up)) {
			neck = chain
		}
	}
	// A skeleton that marks its fingertips marks the crown too. In another, the step to the crown outdoes the neck.
	if n := len(neck); n > 2 && g.children[neck[n-1]] == nil && g.children[nodes[skel.Right.DigitBone(skel.Index, skel.Segments-1)]] != nil {
		neck = neck[:n-1]
	}
	for i := 2; i < len(neck); i++ {
		if g.at[neck[i]].Dist(g.at[neck[i-1]]) > g.at[neck[i-1]].Dist(g.at[neck[0]]) {
			neck = neck[:i]
		}
	}
	if len(neck) > 0 {
		if nodes[skel.Head] = neck[len(neck)-1]; len(neck) > 1 {
			nodes[skel.Neck] = neck[0]
		}
	}
	return up
}

// forksIntoLegs reports whether two of a node's branches lead farther from the chest than it lies.
func (g *guesser) forksIntoLegs(node, chest int) bool {
	legs := 0
	for _, child := range g.children[node] {
		chain := g.unbranched(child)
		if !g.Above(child, chest) && g.at[chain[len(chain)-1]].Dist(g.at[chest]) > 2*g.at[node].Dist(g.at[chest]) {
			legs++
		}
	}
	return legs >= 2
}
