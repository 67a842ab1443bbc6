package anim

import (
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// poser holds a figure's bones and shapes in one pose. It is scratch space for one goroutine.
type poser struct {
	*figure
	posed   [2]ik.ArmPose
	fingers [2]ik.Fingers
	bent    [2]bool // digits and grips match fingers
	digits  [2]ik.DigitPose
	grips   [2]collide.Grip
	scene   collide.Scene

	plain, dipped ik.Fingers // scratch
}

func (f *figure) newPoser() *poser { return &poser{figure: f, scene: f.shapes.NewScene()} }

func (p *poser) bendFingers(side assets.Side, angles *ik.Fingers) (moved bool) {
	if p.bent[side] && p.fingers[side] == *angles {
		return false
	}
	p.fingers[side], p.bent[side] = *angles, true
	p.hands[side].Hand.Pose(angles, &p.digits[side])
	p.grips[side].Set(p.hands[side].Model, &p.digits[side])
	return true
}

// moveFingers bends the fingers as they are at u, on a leg that lasts so many seconds.
func (p *poser) moveFingers(side assets.Side, l *leg, u, seconds float64) (moved bool) {
	l.routes[side].At(u, &p.plain)
	if l.wiggle[side] != 0 {
		p.dipped = p.plain
		p.hands[side].Wiggle(&p.dipped, l.stances[len(l.stances)-1].arms[side].shape, u, seconds)
		p.plain.Blend(&p.plain, &p.dipped, l.wiggle[side])
	}
	return p.bendFingers(side, &p.plain)
}

func (p *poser) bendArm(side assets.Side, l *limb) {
	p.arms[side].Reach(l.wrist, l.swivel, &p.posed[side])
	p.arms[side].Bend(l.angles, &p.posed[side])
}

// aimArm moves an arm to l's wrist and swivel, and sets l's angles to turn the hand as near to frame as it may go.
func (p *poser) aimArm(side assets.Side, l *limb, frame geom.Quat, limited bool) (reached bool) {
	arm, posed := p.arms[side], &p.posed[side]
	arm.Reach(l.wrist, l.swivel, posed)
	wanted := arm.WristFor(frame, posed)
	if l.angles = wanted; limited {
		l.angles = wanted.Limited()
	}
	arm.Bend(l.angles, posed)
	return l.angles == wanted
}

// placeShapes brings an arm's shapes to its bones.
func (p *poser) placeShapes(side assets.Side) {
	p.scene.PlaceLimb(side, &p.posed[side])
	p.scene.PlaceHand(side, p.posed[side].Hand, &p.grips[side])
}

func (p *poser) place(side assets.Side, l *limb) {
	p.bendFingers(side, &l.shape.Angles)
	p.bendArm(side, l)
	p.placeShapes(side)
}

func (p *poser) assume(s *stance) {
	for _, side := range assets.Sides {
		p.place(side, &s.arms[side])
	}
}

// gaps measures every pair, up to limit.
func (p *poser) gaps(limit float64) (gaps collide.Gaps) {
	for i := range collide.Pairs {
		gaps[i] = p.scene.Clearance(&collide.Pairs[i], limit).Gap
	}
	return gaps
}

func (p *poser) bone(b assets.Bone) geom.Transform {
	side, bone, onArm := b.Arm()
	if !onArm {
		return geom.Transform{Rot: geom.Identity, Pos: p.rig.Rest[b]}
	}
	if digit, segment, ok := b.Digit(); ok {
		return p.posed[side].Hand.Mul(p.digits[side][int(digit)*assets.Segments+segment])
	}
	return p.posed[side].Bones[bone]
}

func (p *poser) trunkPose() (pose assets.Pose) {
	for b := range assets.BoneCount {
		pose.Bones[b] = p.bone(b)
	}
	return pose
}

// point is where a site of an arm now lies.
func (p *poser) point(s *site) (at geom.Vec) {
	for i, w := range s.Anchor.Weights {
		if b := s.Anchor.Bones[i]; w > 0 {
			at = at.AddScaled(p.bone(b).Apply(s.Anchor.Pos.Sub(p.rig.Rest[b])), float64(w))
		}
	}
	return at
}

// normal is the way that a site of an arm now faces.
func (p *poser) normal(s *site) (n geom.Vec) {
	for i, w := range s.Anchor.Weights {
		if w > 0 {
			n = n.AddScaled(p.bone(s.Anchor.Bones[i]).Rot.Rotate(s.Normal), float64(w))
		}
	}
	return n.Unit()
}
