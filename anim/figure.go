package anim

import (
	"slices"

	"signloop/anim/internal/fingers"
	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// figure is all that is measured from a rig, whatever the settings. Planning
// happens in the space of its unposed trunk; the torso's sway is added last.
type figure struct {
	rig      *assets.Rig
	arms     [2]*ik.Arm
	hands    [2]*fingers.Shaper
	shapes   *collide.Model
	rest     stance
	standing assets.Pose // rest, as a pose
	sites    [2]map[string]*site
}

// site is a patch of skin with the shapes that stand for it.
type site struct {
	*assets.Site
	parts  collide.Parts // on an arm
	onHead bool
	radius float64      // of the patch
	region *assets.Site // all the skin that a hand can slide to from here
}

func newFigure(rig *assets.Rig) *figure {
	f := &figure{rig: rig, hands: fingers.NewShapers(rig)}
	body := poser{figure: f}
	for _, side := range assets.Sides {
		f.arms[side] = ik.NewArm(rig, side)
		f.rest.arms[side] = f.hanging(side)
		l := &f.rest.arms[side]
		body.bendFingers(side, &l.shape.Angles)
		body.bendArm(side, l)
	}
	f.standing = body.trunkPose()
	f.shapes = collide.NewModel(rig, &f.standing)
	f.clearRest()

	join := func(a, b string, side assets.Side) *assets.Site {
		whole := *rig.Site(a, side)
		whole.Patch = slices.Concat(whole.Patch, rig.Site(b, side).Patch)
		return &whole
	}
	trunk := join("torso", "head", assets.Right)
	for _, side := range assets.Sides {
		arm := join("hand", "arm", side)
		f.sites[side] = map[string]*site{}
		for _, name := range slices.Concat(asl.BodySites, asl.ArmSites, asl.HandSites) {
			f.sites[side][name] = f.measureSite(name, side, trunk, arm)
		}
	}
	return f
}

// hanging is an arm at ease: beside the hip, a little bent.
func (f *figure) hanging(side assets.Side) limb {
	shoulder := f.rig.Rest[side.Bone(assets.UpperArm)]
	return limb{
		wrist:  shoulder.AddScaled(geom.V(0.13*side.Outward(), -0.86, 0.29), f.arms[side].Length()),
		swivel: 22 * geom.Degree,
		angles: ik.Wrist{Supination: -15 * geom.Degree, Flexion: 5 * geom.Degree, Radial: -8 * geom.Degree},
		shape:  f.hands[side].Shape("relaxed"),
	}
}

// clearRest moves the hanging arms out until wide hips or clothes leave them room to sway.
func (f *figure) clearRest() {
	const handRoom, elbowRoom, stride = 0.02, 0.008, 0.004 // metres
	body := f.newPoser()
	for _, side := range assets.Sides {
		l := &f.rest.arms[side]
		for range 40 {
			body.place(side, l)
			switch {
			case body.scene.FromTorso(side, collide.WholeHand, handRoom).Gap < handRoom:
				l.wrist = l.wrist.AddScaled(geom.V(side.Outward(), 0.4, 0.4), stride)
			case body.scene.FromTorso(side, collide.LowerLimb, elbowRoom).Gap < elbowRoom:
				l.wrist = l.wrist.AddScaled(geom.V(side.Outward(), 0.4, 0), stride/2)
				l.swivel += 1.5 * geom.Degree
			}
		}
	}
	body.assume(&f.rest)
	f.standing = body.trunkPose()
}

func (f *figure) measureSite(name string, side assets.Side, trunk, arm *assets.Site) *site {
	s := &site{Site: f.rig.Site(name, side), region: arm}
	skin := &f.rig.Skin
	for _, t := range s.Patch {
		s.parts |= collide.PartsOf(skin.Owner[t])
		s.radius = max(s.radius, skin.Vertices[skin.Triangles[t][0]].Pos.Dist(s.Anchor.Pos))
	}
	switch _, _, onArm := s.Anchor.Bones[0].Arm(); {
	case slices.Contains(asl.HandSites, name):
		s.parts &= collide.WholeHand
	case slices.Contains(asl.ArmSites, name):
		s.parts &= collide.WholeLimb
	default:
		s.region, s.parts, s.onHead = trunk, 0, !onArm && s.Anchor.Bones[0] >= assets.Head
	}
	return s
}

// space returns a place in signing space. Rigs are scaled to one length of arm, so metres carry over.
func (f *figure) space(name string, side assets.Side) geom.Vec {
	shoulder := f.rig.Rest[side.Bone(assets.UpperArm)]
	width := shoulder.X * side.Outward()
	var out, up, ahead float64
	switch name {
	case "center":
		up, ahead = -0.15, 0.225
	case "front":
		out, up, ahead = 0.14, -0.15, 0.225
	case "side":
		out, up, ahead = width+0.13, -0.11, 0.19
	case "high":
		out, up, ahead = width, f.sites[side]["chin"].Anchor.Pos.Y-shoulder.Y, 0.17
	case "low":
		out, up, ahead = 0.14, -0.32, 0.20
	case "spelling":
		out, up, ahead = width+0.035, -0.05, 0.15
	case "partner":
		out, up, ahead = 0.06, -0.11, 0.33
	}
	// A deep chest must not push the places out of reach.
	chest := min(f.sites[side]["chest"].Anchor.Pos.Z, shoulder.Z+0.3*f.arms[side].Length())
	return geom.V(out*side.Outward(), shoulder.Y+up, chest+ahead)
}
