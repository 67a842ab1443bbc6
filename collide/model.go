// Package collide measures signed clearance between a signer's parts, and keeps them apart.
//
// A rig goes in once, and gives a Model of its trunk and arms and a HandModel of each hand. Posed arms then go into a
// Scene, which answers with a Hit: a gap, and the way to widen it. A Resolver turns the hits of each step into a Nudge
// for each arm. Everything is in metres, in the space of the unposed trunk.
package collide

import (
	"math"
	"slices"
	"sync"

	"signloop/assets"
	"signloop/geom"
)

// Grid steps and margins of the distance fields, in metres. The head's is finer for the nose and lips.
const (
	headCell, headMargin   = 0.005, 0.035
	torsoCell, torsoMargin = 0.010, 0.080
	shoulderCap            = 0.07 // skin this near the shoulder joint counts as torso
	belowHips              = 0.25 // a hanging hand reaches no lower
)

// Model holds the shapes measured from one rig. It is read-only.
type Model struct {
	rig         *assets.Rig
	torso, head *field
	sections    [2][LimbCapsules + 1]section
	limbRadii   [2][LimbCapsules]float64 // of spheres that hold each capsule in any pose
	upperArms   [2]upperArmSkin
	trunk       surface
	arms        [2]surface
}

// section is a round cross-section of an arm.
type section struct {
	bone   assets.ArmBone
	centre geom.Vec // from the bone's joint, at rest
	radius float64
}

// NewModel measures a rig's skin as it lies in a pose with the arms down.
func NewModel(rig *assets.Rig, standing *assets.Pose) *Model {
	m := &Model{rig: rig}
	var palette assets.Palette
	palette.Set(rig, standing)
	var torso, head []triangle
	var trunk []int32
	var arms [2][]int32
	for i, corners := range rig.Skin.Triangles {
		var t triangle
		for k, v := range corners {
			t[k] = palette.Place(&rig.Skin.Vertices[v])
		}
		owner := rig.Skin.Owner[i]
		side, bone, onArm := owner.Arm()
		_, top := t.bounds()
		switch {
		case onArm && bone > assets.Clavicle && t[0].Dist(standing.Bones[side.Bone(assets.UpperArm)].Pos) > shoulderCap:
			arms[side] = append(arms[side], int32(i))
		case !onArm && owner >= assets.Head:
			head, trunk = append(head, t), append(trunk, int32(i))
		case top.Y > rig.Rest[assets.Hips].Y-belowHips:
			torso, trunk = append(torso, t), append(trunk, int32(i))
		}
	}
	var fields sync.WaitGroup
	fields.Go(func() { m.head = newField(head, headCell, headMargin) })
	m.torso = newField(torso, torsoCell, torsoMargin)
	m.trunk = trunkSurface(rig, trunk, &palette)
	for _, side := range assets.Sides {
		m.arms[side] = armSurface(rig, arms[side])
		m.measureLimb(side)
		m.sampleUpperArm(side)
	}
	fields.Wait()
	return m
}

func (m *Model) measureLimb(side assets.Side) {
	joint := func(b assets.ArmBone) geom.Vec { return m.rig.Rest[side.Bone(b)] }
	shoulder, elbow, wrist := joint(assets.UpperArm), joint(assets.Forearm), joint(assets.Hand)
	const twistLead = 0.03 // metres before its joint from which a twist bone carries the skin
	var lastPoint geom.Vec
	var lastOffset float64
	for i, at := range [...]struct {
		from, to geom.Vec
		along    float64 // a share of the bone
	}{{shoulder, elbow, 0.2}, {shoulder, elbow, 0.5}, {elbow, wrist, 0.05}, {elbow, wrist, 0.35}, {elbow, wrist, 0.65}, {elbow, wrist, 0.93}} {
		point := at.from.Lerp(at.to, at.along)
		bone := assets.UpperArm
		for b := assets.Forearm; i > ElbowCapsule && b < assets.Hand; b++ {
			if m.rig.Has[side.Bone(b)] && joint(b).Dist(elbow) < point.Dist(elbow)+twistLead {
				bone = b
			}
		}
		centre, radius := m.arms[side].section(point, at.to.Sub(at.from).Unit())
		m.sections[side][i] = section{bone, centre.Sub(joint(bone)), radius}
		offset := centre.Dist(point)
		if i > 0 {
			m.limbRadii[side][i-1] = (point.Dist(lastPoint)+offset+lastOffset)/2 + max(radius, m.sections[side][i-1].radius)
		}
		lastPoint, lastOffset = point, offset
	}
}

// section returns about the smallest circle round the resting surface, where a plane cuts it.
func (s surface) section(point, axis geom.Vec) (centre geom.Vec, radius float64) {
	const widest, bare = 0.12, 0.02 // metres: farther skin is another part; an arm with no skin here
	var cut []geom.Vec
	for _, p := range s {
		for _, t := range p.triangles {
			for k := range t {
				a, b := p.vertices[t[k]].Pos, p.vertices[t[(k+1)%3]].Pos
				if da, db := a.Sub(point).Dot(axis), b.Sub(point).Dot(axis); (da < 0) != (db < 0) {
					if p := a.Lerp(b, da/(da-db)); p.Dist(point) < widest {
						cut = append(cut, p)
					}
				}
			}
		}
	}
	if len(cut) == 0 {
		return point, bare
	}
	centre = point
	const steps, firstShare = 40, 6 // the first step goes one part in six of the way
	for i := range steps {          // Bădoiu and Clarkson: step toward the farthest point, by less each time
		farthest := slices.MaxFunc(cut, func(a, b geom.Vec) int { return int(math.Copysign(1, a.Dist(centre)-b.Dist(centre))) })
		radius = farthest.Dist(centre)
		centre = centre.Lerp(farthest, 1/float64(i+firstShare))
	}
	return centre, radius
}

// Outline returns points on the surfaces of the torso's and the head's fields, at rest.
func (m *Model) Outline() (torso, head []geom.Vec) {
	const every = 3 // rows of cells
	return m.torso.outline(every), m.head.outline(every)
}

func (f *field) outline(every int) (points []geom.Vec) {
	for z := range f.size[2] {
		for y := 0; y < f.size[1]; y += every {
			for x := range f.size[0] {
				p := f.node(x, y, z)
				if d := f.at(p); d >= 0 && d < f.cell {
					points = append(points, p.AddScaled(f.normal(p), -d))
				}
			}
		}
	}
	return points
}
