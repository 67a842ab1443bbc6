package collide

import (
	"math"

	"signloop/assets"
	"signloop/geom"
)

// ampleOverlap is more than an arm can have, in metres.
const ampleOverlap = 0.1

// forgiveArmpit notes, for each point of an upper arm, the overlap with the torso that is the rig's own: any at all above
// the armpit, and below it what it has as the arm hangs, and the little by which flesh and cloth press together unseen.
func (m *Model) forgiveArmpit(side assets.Side) {
	// Any more than this unseen, and folds of cloth between the points pass the 5 mm that counts.
	const unseen, doubt = 0.0005, 0.02 // metres; a share of the bone
	// A long triangle beside the armpit reaches into it, by about this share of its length past coarseEdge.
	const coarse = 0.2
	axis := newLimbAxis(m.rig, side)
	armpit := m.armpit(side, &axis) - doubt
	for i := range ElbowCapsule + 1 {
		for k := range m.limbs[side].slabs[i].clusters {
			c := &m.limbs[side].slabs[i].clusters[k]
			c.own = math.Inf(1)
			for n := range c.points {
				p := &c.points[n]
				if p.own = ampleOverlap; p.lowest >= armpit {
					p.own = unseen + max(0, -m.torso.at(axis.hung(side, p.from).Lerp(axis.hung(side, p.to), p.share)))
					p.own -= coarse * max(0, p.edge-coarseEdge) * (1 - geom.Smoothstep(armpit, 1, axis.along(p.rest())))
				}
				c.own = min(c.own, p.own)
			}
		}
	}
}

// hung is where a vertex lies when the whole arm hangs at ease.
func (a *limbAxis) hung(side assets.Side, v *assets.Vertex) geom.Vec {
	const hanging = 16 * geom.Degree // from the vertical
	out, down := math.Sincos(hanging)
	hang := geom.Between(a.elbow.Sub(a.shoulder).Unit(), geom.V(side.Outward()*out, -down, 0))
	return v.Pos.Lerp(a.shoulder.Add(hang.Rotate(v.Pos.Sub(a.shoulder))), armWeight(v))
}

// armpit returns how far down the upper arm its skin is one with the torso: moved by it, or inside it while the arm hangs.
func (m *Model) armpit(side assets.Side, axis *limbAxis) float64 {
	const highest, lowest = 0.5, 0.8 // shares of the bone
	const joined = 0.35              // of a vertex's weight
	rig := m.rig
	armpit := highest
	for t, owner := range rig.Skin.Owner {
		if owner != side.Bone(assets.UpperArm) {
			continue
		}
		for _, corner := range rig.Skin.Triangles[t] {
			v := &rig.Skin.Vertices[corner]
			if along := axis.along(v.Pos); along > armpit && (1-armWeight(v) >= joined || m.torso.at(axis.hung(side, v)) < 0) {
				armpit = along
			}
		}
	}
	return min(armpit, lowest)
}

func armWeight(v *assets.Vertex) (weight float64) {
	for k, b := range v.Bones {
		if _, bone, onArm := b.Arm(); onArm && bone > assets.Clavicle {
			weight += float64(v.Weights[k])
		}
	}
	return weight
}
