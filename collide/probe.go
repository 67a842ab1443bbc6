package collide

import (
	"signloop/assets"
	"signloop/geom"
)

// ContactProbe measures on the skin how far an arm can move before it touches. Shapes are good to about 2 mm,
// which keeps parts apart; making them touch takes the skin itself. It is scratch space for one goroutine.
type ContactProbe struct {
	palette assets.Palette
	seen    [2]seenSkin // the mover's and the target's
	grid    pointGrid
}

// Travel returns how far parts of an arm can move against the normal before their skin, around a point, meets that of
// parts of the other arm, or the body's if theirs is none. It is negative if they overlap, and reach if they are no nearer. The scene must be in the pose.
func (f *ContactProbe) Travel(s *Scene, pose *assets.Pose, side assets.Side, own, theirs Parts, around, normal geom.Vec, reach float64) float64 {
	otherArm := theirs != 0
	const shapeError, shrug = 0.004, 0.025 // metres; the last is how far a shoulder moves the chest
	sight := reach + shapeError
	view, viewed := geom.Transform{Rot: geom.Frame(normal.Perpendicular(), normal), Pos: around}.Inverse(), *pose
	for b := range viewed.Bones {
		viewed.Bones[b] = view.Mul(viewed.Bones[b])
	}
	f.palette.Set(s.model.rig, &viewed)
	mover, still := f.seen[0].reset(), f.seen[1].reset()
	var near Parts
	for i := range s.model.arms[side] {
		p := &s.model.arms[side][i]
		if p.parts&own == 0 {
			continue
		}
		if otherArm && s.FromOtherArm(side, p.parts, theirs, sight).Gap < sight || !otherArm && s.FromBody(side, p.parts, sight).Gap < sight {
			near |= p.parts
			mover.add(p, &f.palette)
		}
	}
	target := s.model.trunk
	if otherArm {
		target = s.model.arms[side.Other()]
	}
	for i := range target {
		p := &target[i]
		if p.parts&theirs != 0 && s.FromOtherArm(side, near, p.parts, sight).Gap < sight || !otherArm && s.Arms[side].near(near, &p.bound, shrug) != 0 {
			still.add(p, &f.palette)
		}
	}
	return f.grid.cast(still, mover, -1, f.grid.cast(mover, still, 1, reach))
}
