package collide

import (
	"cmp"
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
)

// The slabs of a limb, from the shoulder down. Each has a capsule.
const (
	upperCapsule = iota
	ElbowCapsule
	nearForearmCapsule
	midForearmCapsule
	farForearmCapsule
	wristCapsule
	cuffCapsule
	LimbCapsules
)

// cuts are the planes between slabs: how far along the upper arm (0 to 1) or the forearm (1 to 2), and the radius there of
// a stout human arm, in metres. Every rig has one length of arm. The last moves out to the end of a long cuff.
var cuts = [LimbCapsules + 1]struct{ along, human float64 }{
	{0.2, 0.055}, {0.5, 0.050}, {1.05, 0.044}, {1.35, 0.044}, {1.62, 0.037}, {1.85, 0.031}, {1.97, 0.030}, {2.03, 0.030},
}

// limb is an arm from the shoulder to the cuff. Its outermost skin is held twice: as a field, for what presses on it, and as
// points, for what it presses on. Round shapes will not do: one that holds a biceps or loose cloth lifts the elbow up to 11°
// too far on average, and one that holds a flared cuff swallows the heel of the hand.
type limb struct {
	sections [LimbCapsules + 1]section
	slabs    [LimbCapsules]slab
	field    *field
	toField  geom.Transform // from rest space
	cloth    float64        // the thickest on the forearm, on average round a slab
}

// section is where a cut meets the middle of the limb.
type section struct {
	centre assets.Vertex
	core   float64 // radius
}

// slab is the limb between two cuts.
type slab struct {
	outer    [2]float64        // the radii at each end of a capsule that holds all its skin
	bound    float64           // the radius of a sphere that holds that capsule
	carrier  assets.Vertex     // its middle, weighted as its skin is on average
	bones    [4]assets.ArmBone // the carrier's
	cloth    float64           // how far its skin lies outside a human arm, on average
	clusters []cluster
	folds    bool // any of them does
}

// limbAxis is an arm's bones at rest.
type limbAxis struct{ shoulder, elbow, wrist geom.Vec }

func newLimbAxis(rig *assets.Rig, side assets.Side) limbAxis {
	return limbAxis{rig.Rest[side.Bone(assets.UpperArm)], rig.Rest[side.Bone(assets.Forearm)], rig.Rest[side.Bone(assets.Hand)]}
}

// at returns the point so far along, as in cuts, and the bone's direction there.
func (a *limbAxis) at(along float64) (point, direction geom.Vec) {
	if along < 1 {
		return a.shoulder.Lerp(a.elbow, along), a.elbow.Sub(a.shoulder).Unit()
	}
	return a.elbow.Lerp(a.wrist, along-1), a.wrist.Sub(a.elbow).Unit()
}

// along is the inverse of at, for a point near the arm.
func (a *limbAxis) along(p geom.Vec) float64 {
	upper, fore := a.elbow.Sub(a.shoulder), a.wrist.Sub(a.elbow)
	if p = p.Sub(a.elbow); p.Dot(upper.Unit().Add(fore.Unit())) < 0 {
		return 1 + min(0, p.Dot(upper)/upper.Dot(upper))
	}
	return 1 + max(0, p.Dot(fore)/fore.Dot(fore))
}

func newLimb(rig *assets.Rig, side assets.Side, triangles []int32) limb {
	axis := newLimbAxis(rig, side)
	// A grid that lies along the arm is smaller, and finds the inside of an open sleeve.
	l := limb{toField: geom.Transform{Rot: geom.Frame(axis.wrist.Sub(axis.elbow), geom.Forward), Pos: axis.elbow}.Inverse()}
	l.field = newCappedField(placeTriangles(rig, triangles, func(v *assets.Vertex) geom.Vec { return l.toField.Apply(v.Pos) }), limbCell, limbMargin)
	points := l.outermost(edgePoints(rig, triangles, &axis), &axis)

	var bySlab [LimbCapsules][]skinPoint
	end := cuts[LimbCapsules].along
	for _, p := range points {
		along, slab := axis.along(p.rest()), 0
		if p.lowest >= cuts[ElbowCapsule].along { // a long triangle is taken whole
			slab = ElbowCapsule
		}
		for slab < cuffCapsule && along >= cuts[slab+1].along {
			slab++
		}
		if along >= cuts[0].along || slab > 0 {
			bySlab[slab], end = append(bySlab[slab], p), max(end, along)
		}
	}
	for i, cut := range cuts {
		if i == LimbCapsules {
			cut.along = end
		}
		l.sections[i] = l.cut(side, &axis, cut.along, cut.human, points)
	}
	hard := mostlyHard(rig, triangles)
	for i := range l.slabs {
		l.slabs[i] = l.measureSlab(i, bySlab[i], hard)
		if i > ElbowCapsule {
			l.cloth = max(l.cloth, l.slabs[i].cloth)
		}
	}
	return l
}

// outermost drops the points that another layer hides. The field is nearly zero on a layer that lies close under another,
// so it is also read a little further out. Without that, half the points of a sleeve may be the shirt's, 8 mm too deep.
func (l *limb) outermost(points []skinPoint, axis *limbAxis) []skinPoint {
	const hidden = 0.004 // metres under the surface
	return slices.DeleteFunc(points, func(p skinPoint) bool {
		at := p.rest()
		onBone, direction := axis.at(axis.along(at))
		out := at.Sub(onBone).Reject(direction).Unit()
		return l.field.at(l.toField.Apply(at)) < -hidden || l.field.at(l.toField.Apply(at.AddScaled(out, hidden))) < 0
	})
}

// cut finds the middle of the limb near a point of its bone, and the core there: of human thickness, and no thicker than the mesh.
func (l *limb) cut(side assets.Side, axis *limbAxis, along, human float64, points []skinPoint) section {
	const band, offBone, thinnest = 0.02, 0.02, 0.012 // metres: of skin on each side of the cut; from the bone to the middle; of a core
	onBone, direction := axis.at(along)
	var ring []skinPoint
	for _, p := range points {
		if at := p.rest(); math.Abs(at.Sub(onBone).Dot(direction)) < band && math.Abs(axis.along(at)-along) < 0.5 {
			ring = append(ring, p)
		}
	}
	bone := side.Bone(assets.UpperArm + assets.ArmBone(min(1, along)))
	if len(ring) == 0 {
		return section{assets.Vertex{Pos: onBone, Bones: [4]assets.Bone{bone}, Weights: [4]float32{1}}, thinnest}
	}
	const steps, firstShare = 40, 6 // the first step goes one part in six of the way
	var off geom.Vec
	across := func(p *skinPoint) geom.Vec { return p.rest().Sub(onBone).Reject(direction) }
	for i := range steps { // Bădoiu and Clarkson: step toward the farthest point, by less each time
		farthest := slices.MaxFunc(ring, func(a, b skinPoint) int { return cmp.Compare(across(&a).Dist(off), across(&b).Dist(off)) })
		off = off.Lerp(across(&farthest), 1/float64(i+firstShare))
	}
	off = off.Unit().Scale(min(off.Len(), offBone))
	core := human
	for i := range ring {
		core = min(core, across(&ring[i]).Dist(off))
	}
	return section{meanVertex(onBone.Add(off), ring, side, bone), max(core, thinnest)}
}

// meanVertex weights a position as some points are on average, counting only the arm's own bones.
func meanVertex(pos geom.Vec, points []skinPoint, side assets.Side, fallback assets.Bone) assets.Vertex {
	const slight = 0.04 // a weight that is not worth posing
	var sums [assets.Hand + 1]float32
	var total float32
	for _, p := range points {
		for k, b := range p.from.Bones {
			if s, bone, onArm := b.Arm(); onArm && s == side && bone > assets.Clavicle {
				sums[bone] += p.from.Weights[k]
				total += p.from.Weights[k]
			}
		}
	}
	v := assets.Vertex{Pos: pos, Bones: [4]assets.Bone{fallback}, Weights: [4]float32{1}}
	var kept float32
	for k := range v.Bones {
		heaviest := slices.Index(sums[:], slices.Max(sums[:]))
		if sums[heaviest] > slight*total {
			v.Bones[k], v.Weights[k] = side.Bone(assets.ArmBone(heaviest)), sums[heaviest]
			kept, sums[heaviest] = kept+sums[heaviest], 0
		}
	}
	for k := 0; k < len(v.Weights) && kept > 0; k++ {
		v.Weights[k] /= kept
	}
	return v
}

func (l *limb) measureSlab(i int, points []skinPoint, hard bool) slab {
	const swell, fold = 0.003, 0.014 // metres by which posing may take skin out of a capsule; and more if it folds
	from, to := &l.sections[i], &l.sections[i+1]
	a, b := from.centre.Pos, to.centre.Pos
	side, _, _ := from.centre.Bones[0].Arm()
	s := slab{outer: [2]float64{from.core, to.core}, carrier: meanVertex(a.Lerp(b, 0.5), points, side, from.centre.Bones[0])}
	for k, bone := range s.carrier.Bones {
		_, s.bones[k], _ = bone.Arm()
	}
	radial := func(p *skinPoint) (t, radius float64) {
		t = geom.ClosestOnSegment(a, b, p.rest())
		return t, a.Lerp(b, t).Dist(p.rest())
	}
	for k := range points {
		p := &points[k]
		t, radius := radial(p)
		if end := int(math.Round(t)); math.Abs(t-0.5) > 0.4 {
			s.outer[end] = max(s.outer[end], radius)
		}
		if !hard {
			p.cloth = max(0, radius-cuts[i].human-(cuts[i+1].human-cuts[i].human)*t)
			s.cloth += p.cloth / float64(len(points))
		}
	}
	bulge := 0.0
	for k := range points {
		t, radius := radial(&points[k])
		bulge = max(bulge, radius-s.outer[0]-(s.outer[1]-s.outer[0])*t)
	}
	s.clusters = clusterPoints(spreadOut(points))
	s.folds = slices.ContainsFunc(s.clusters, func(c cluster) bool { return c.folds })
	if bulge += swell; s.folds {
		bulge += fold
	}
	s.outer = [2]float64{s.outer[0] + bulge, s.outer[1] + bulge}
	s.bound = a.Dist(b)/2 + max(s.outer[0], s.outer[1])
	return s
}
