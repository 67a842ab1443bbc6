package fingers

import (
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
)

// skinOf lists the vertices of a hand.
func skinOf(rig *assets.Rig, side assets.Side) (vertices []int32) {
	listed := make([]bool, len(rig.Skin.Vertices))
	for _, t := range rig.Site("hand", side).Patch {
		for _, v := range rig.Skin.Triangles[t] {
			if !listed[v] {
				listed[v], vertices = true, append(vertices, v)
			}
		}
	}
	return vertices
}

// place returns where a vertex of the posed hand lies, in its hand space.
func (h *claspHand) place(v *assets.Vertex) geom.Vec {
	return v.Blend(func(b assets.Bone) geom.Vec {
		if digit, segment, ok := b.Digit(); ok {
			return h.posed.bones[bone(digit, segment)].Apply(v.Pos.Sub(h.rig.Rest[b]))
		}
		return h.rig.Hands[h.side].Frame.Inverse().Rotate(v.Pos.Sub(h.rig.Rest[h.side.Bone(assets.Hand)]))
	})
}

// feel measures by how much the skin of each pair of capsules is nearer than they are. Where a thumb drags a palm that is 4 mm,
// and so much room everywhere would leave fingers floating.
func (c *clasping) feel() {
	const sight, most = 0.003, 0.005 // metres
	var nearer [2][claspCapsules][claspCapsules]float64
	c.pose()
	for hand := range c.hands {
		h, other := &c.hands[hand], &c.hands[1-hand]
		var near []int // the other's capsules that are worth a look
		c.meetings(sight+most, func(m meeting) {
			if !slices.Contains(near, m.capsules[1-hand]) {
				near = append(near, m.capsules[1-hand])
			}
		})
		for _, v := range h.skin {
			at := h.place(&h.rig.Skin.Vertices[v])
			if hand == Mover {
				at = c.hand.Apply(at)
			}
			for _, theirs := range near {
				if distance := other.placed[theirs].Distance(at); distance < sight {
					pair, own := [2]int{theirs, theirs}, h.capsuleUnder(at)
					gap, _, _ := h.placed[own].Clearance(&other.placed[theirs])
					pair[hand] = own
					by := &nearer[hand][pair[Mover]][pair[Base]]
					*by = geom.Clamp(gap-distance, *by, most)
				}
			}
		}
	}
	for i := range c.swelling {
		for j, was := range &c.swelling[i] {
			c.swelling[i][j] = max(was, nearer[Mover][i][j]+nearer[Base][i][j])
		}
	}
}

func (h *claspHand) capsuleUnder(at geom.Vec) (nearest int) {
	least := math.Inf(1)
	for i := range h.placed {
		if distance := h.placed[i].Distance(at); distance < least {
			nearest, least = i, distance
		}
	}
	return nearest
}
