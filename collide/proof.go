package collide

import (
	"math"

	"signloop/assets"
	"signloop/geom"
)

// A scene remembers how far each piece of an arm was from the torso, and does not measure it again until the two have
// moved that far. Most of an arm is far away, and one pose is usually much like the last.

// slip is how many times as far as a piece moves its gap may shrink: it also moves among the weights that drag the torso.
// The corpus is signed the same with 1, and with no proofs at all, which takes 2.3 times the look-ups in a step.
const slip = 1.25

// The parts of the trunk whose bending is counted apart. The first two are the shoulders, by side.
const (
	waistBend = len(assets.Sides) + iota
	neckBend
	bendCount
)

// bendOf gives the part that each of draggers bends.
var bendOf = [len(draggers)]int{int(assets.Right), int(assets.Right), int(assets.Left), int(assets.Left), waistBend, waistBend, neckBend, neckBend}

// bending is how far, in metres, the skin of each part of the trunk has travelled since the scene was made.
type bending [bendCount]float64

// near sums the parts that one of an arm's capsules can meet.
func (b *bending) near(side assets.Side, capsule int) float64 {
	if capsule <= ElbowCapsule {
		return b[side] + b[waistBend]
	}
	return b[assets.Right] + b[assets.Left] + b[waistBend] + b[neckBend]
}

// ballProof is the last look at a sphere.
type ballProof struct {
	centre geom.Vec
	clear  float64 // the centre's distance, plus the bending until then
}

// holds reports whether a sphere is still a gap clear, after so much bending in all.
func (p *ballProof) holds(b *sphere, gap, bent float64) bool {
	room, moved := p.clear-bent-b.radius-gap, b.centre.Sub(p.centre).Scale(slip)
	return room > 0 && moved.Dot(moved) < room*room
}

// capsuleProof is the last look at a capsule.
type capsuleProof struct {
	a, b  geom.Vec
	clear float64 // its gap, plus the bending until then
}

func (p *capsuleProof) holds(c *geom.Capsule, gap, bent float64) bool {
	room, a, b := (p.clear-bent-gap)*(1/slip), c.A.Sub(p.a), c.B.Sub(p.b)
	return room > 0 && a.Dot(a) < room*room && b.Dot(b) < room*room
}

// slabProof is the last look at each cluster of a slab.
type slabProof struct {
	a, b      geom.Vec // the ends of the slab, when it was last asked about
	turns     [assets.Hand + 1]geom.Quat
	travelled float64               // metres by any point of its skin, until then
	clear     [mostClusters]float64 // each one's gap, plus the travel and bending until it was measured
}

// follow brings the proof to where a slab now is, and returns how far its skin has travelled in all.
func (p *slabProof) follow(arm *Arm, i int, slab *slab) float64 {
	outer, cosine := &arm.outer[i], 1.0
	for k := 0; k < len(slab.carrier.Bones) && slab.carrier.Weights[k] > 0; k++ {
		bone := slab.bones[k]
		cosine = lesser(cosine, math.Abs(p.turns[bone].Dot(arm.turns[bone])))
		p.turns[bone] = arm.turns[bone]
	}
	a, b := outer.A.Sub(p.a), outer.B.Sub(p.b)
	p.a, p.b = outer.A, outer.B
	p.travelled += slip * (math.Sqrt(max(a.Dot(a), b.Dot(b))) + chord(cosine)*max(outer.RA, outer.RB))
	return p.travelled
}

// chord is the farthest that a point at unit distance moves between two rotations, given their scalar product.
func chord(cosine float64) float64 { return 2 * math.Sqrt(math.Abs(1-cosine*cosine)) }

// lesser is min without its care for NaN and −0, which takes several times as long.
func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}
