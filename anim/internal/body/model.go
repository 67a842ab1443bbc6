// Package body poses one rig from a few controls. A rig goes in, and is measured once into a Model.
// A Poser then turns a KeyPose into bones and collision shapes, and a Solver does so for each step of playback.
package body

import (
	"slices"
	"sync"

	"signloop/anim/internal/fingers"
	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// Model is all that is measured from a rig, whatever the settings. Planning
// happens in the space of its unposed trunk; the torso's sway is added last.
type Model struct {
	Rig      *assets.Rig
	Arms     [2]*ik.Arm
	Hands    [2]*fingers.Shaper
	Shapes   *collide.Model
	Rest     KeyPose
	Standing assets.Pose // Rest, as bones
	Sites    [2]map[string]*Site

	Proportions Proportions

	elbows [2]func() *patch
	coarse [2]bool // of each elbow
}

// Site is a patch of skin with the shapes that stand for it.
type Site struct {
	*assets.Site
	Parts  collide.Parts  // on an arm
	Bone   assets.ArmBone // that carries most of it, on an arm
	OnHead bool
	Radius float64      // of the patch, in metres
	Region *assets.Site // all the skin that a hand can slide to from here

	patch func() *patch
}

// NewModel measures a rig.
func NewModel(rig *assets.Rig) *Model {
	m := &Model{Rig: rig, Hands: fingers.NewShapers(rig), Proportions: measureProportions(rig)}
	poser := Poser{Model: m}
	for _, side := range assets.Sides {
		m.Arms[side] = ik.NewArm(rig, side)
		m.Rest.Arms[side] = m.hanging(side)
		l := &m.Rest.Arms[side]
		poser.BendFingers(side, &l.Shape.Angles)
		poser.BendArm(side, l)
	}
	m.Standing = poser.Pose()
	m.Shapes = collide.NewModel(rig, &m.Standing)
	m.clearRest()

	join := func(a, b string, side assets.Side) *assets.Site {
		whole := *rig.Site(a, side)
		whole.Patch = slices.Concat(whole.Patch, rig.Site(b, side).Patch)
		return &whole
	}
	trunk := join("torso", "head", assets.Right)
	for _, side := range assets.Sides {
		arm := join("hand", "arm", side)
		m.elbows[side] = sync.OnceValue(func() *patch { return m.elbowSkin(side) })
		m.coarse[side] = m.isCoarse(rig.Site("elbowCrook", side))
		m.Sites[side] = map[string]*Site{}
		for _, name := range slices.Concat(asl.BodySites, asl.ArmSites, asl.HandSites) {
			m.Sites[side][name] = m.measureSite(name, side, trunk, arm)
		}
	}
	return m
}

// WithElbowLimit returns the model with elbows that keep to their range, or may leave it.
func (m *Model) WithElbowLimit(limited bool) *Model {
	other := *m
	for _, side := range assets.Sides {
		if other.Arms[side] = ik.NewArm(m.Rig, side); !limited {
			other.Arms[side] = other.Arms[side].Unlimited()
		}
	}
	return &other
}

// hanging is an arm at ease: beside the hip, a little bent.
func (m *Model) hanging(side assets.Side) Arm {
	const out, down, ahead = 0.13, 0.86, 0.29 // arm lengths from the shoulder
	shoulder := m.Rig.Rest[side.Bone(assets.UpperArm)]
	return Arm{
		Wrist:  shoulder.AddScaled(geom.V(out*side.Outward(), -down, ahead), m.Arms[side].Length()),
		Swivel: 22 * geom.Degree,
		Angles: ik.Wrist{Supination: -15 * geom.Degree, Flexion: 5 * geom.Degree, Radial: -8 * geom.Degree},
		Shape:  m.Hands[side].Shape("relaxed"),
	}
}

// clearRest moves the hanging arms out until wide hips or clothes leave them room to sway.
func (m *Model) clearRest() {
	const handRoom, elbowRoom, stride = 0.02, 0.008, 0.004 // metres
	const rise, lift, strides = 0.4, 1.5 * geom.Degree, 40 // metres up or ahead for each one out; of the elbow in a stride; at most
	poser := m.NewPoser()
	for _, side := range assets.Sides {
		l := &m.Rest.Arms[side]
		for range strides {
			poser.Place(side, l)
			switch {
			case poser.Scene.FromTorso(side, collide.WholeHand, handRoom).Gap < handRoom:
				l.Wrist = l.Wrist.AddScaled(geom.V(side.Outward(), rise, rise), stride)
			case poser.Scene.FromTorso(side, collide.LowerLimb, elbowRoom).Gap < elbowRoom:
				l.Wrist = l.Wrist.AddScaled(geom.V(side.Outward(), rise, 0), stride/2)
				l.Swivel += lift
			}
		}
	}
	poser.Assume(&m.Rest)
	m.Standing = poser.Pose()
}

func (m *Model) measureSite(name string, side assets.Side, trunk, arm *assets.Site) *Site {
	s := &Site{Site: m.Rig.Site(name, side), Region: arm}
	skin := &m.Rig.Skin
	s.patch = sync.OnceValue(func() *patch { return newPatch(skin, s.Patch) })
	for _, t := range s.Patch {
		s.Parts |= collide.PartsOf(skin.Owner[t])
		to := skin.Vertices[skin.Triangles[t][0]].Pos.Sub(s.Anchor.Pos)
		if s.Brim > 0 {
			to = to.Reject(s.Normal)
		}
		s.Radius = max(s.Radius, to.Len())
	}
	var onArm bool
	switch _, s.Bone, onArm = s.Anchor.Bones[0].Arm(); {
	case slices.Contains(asl.HandSites, name):
		s.Parts &= collide.WholeHand
	case slices.Contains(asl.ArmSites, name):
		s.Parts &= collide.WholeLimb
	default:
		s.Region, s.Parts, s.OnHead = trunk, 0, !onArm && s.Anchor.Bones[0] >= assets.Head
	}
	return s
}
