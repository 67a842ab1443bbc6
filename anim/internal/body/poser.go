package body

import (
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// Poser holds a model's bones and shapes in one pose. It is scratch space for one goroutine.
type Poser struct {
	*Model
	Posed  [2]ik.ArmPose // but for the bones from the elbow down, which are for Limb to give
	Digits [2]ik.DigitPose
	Scene  collide.Scene

	fingers    [2]ik.Fingers
	grips      [2]collide.Grip
	tips       [2][assets.DigitCount]geom.Vec
	supination [2]float64
	// Most poses are asked only where the hand is, so the rest waits until it is wanted.
	// These say that Digits match fingers, that grips and tips match Digits, and that the forearm has its twist.
	bent, gripped, tipped, twisted [2]bool
	plain, dipped                  ik.Fingers // scratch
	skin                           *skinScratch
}

// NewPoser returns a poser with the arms still to be placed.
func (m *Model) NewPoser() *Poser { return new(Poser).Reset(m) }

// Reset makes a poser as new, for any model, and returns it.
func (p *Poser) Reset(m *Model) *Poser {
	*p = Poser{Model: m, Scene: m.Shapes.NewScene(), skin: p.skin}
	return p
}

// BendFingers poses a hand's digits, and reports whether they moved.
func (p *Poser) BendFingers(side assets.Side, angles *ik.Fingers) (moved bool) {
	if p.bent[side] && p.fingers[side] == *angles {
		return false
	}
	p.fingers[side], p.bent[side], p.gripped[side], p.tipped[side] = *angles, true, false, false
	p.Hands[side].Hand.Pose(angles, &p.Digits[side])
	return true
}

// Grip returns a hand's shapes as its digits are now bent.
func (p *Poser) Grip(side assets.Side) *collide.Grip {
	if !p.gripped[side] {
		p.gripped[side] = true
		p.grips[side].Set(p.Hands[side].Model, &p.Digits[side])
	}
	return &p.grips[side]
}

// Tips returns the ends of a hand's digits as they are now bent, in hand space.
func (p *Poser) Tips(side assets.Side) *[assets.DigitCount]geom.Vec {
	if !p.tipped[side] {
		p.tipped[side], p.tips[side] = true, p.Hands[side].Hand.Tips(&p.Digits[side])
	}
	return &p.tips[side]
}

// MoveFingers bends the fingers as they are at u, on a path that lasts so many seconds.
func (p *Poser) MoveFingers(side assets.Side, l *Path, u, seconds float64) (moved bool) {
	l.Fingers[side].At(u, &p.plain)
	if l.Wiggle[side] != 0 {
		p.dipped = p.plain
		p.Hands[side].Wiggle(&p.dipped, l.End().Arms[side].Shape, u, seconds)
		p.plain.Blend(&p.plain, &p.dipped, l.Wiggle[side])
	}
	return p.BendFingers(side, &p.plain)
}

// BendArm poses an arm's bones, but not its shapes.
func (p *Poser) BendArm(side assets.Side, l *Arm) {
	p.BendNudged(side, l, collide.Nudge{})
}

// BendNudged is BendArm with the wrist and elbow moved.
func (p *Poser) BendNudged(side assets.Side, l *Arm, by collide.Nudge) {
	arm, posed := p.Arms[side], &p.Posed[side]
	arm.ReachFrom(l.Shrug, l.Wrist.Add(by.Wrist), l.Swivel+by.Swivel, posed)
	posed.Hand.Rot, p.supination[side], p.twisted[side] = arm.FrameFor(l.Angles, posed), l.Angles.Supination, false
}

// Limb returns a posed arm with all its bones.
func (p *Poser) Limb(side assets.Side) *ik.ArmPose {
	if !p.twisted[side] {
		p.twisted[side] = true
		p.Arms[side].Twist(p.supination[side], &p.Posed[side])
	}
	return &p.Posed[side]
}

// AimArm moves an arm to l's wrist and swivel, and sets l's angles to turn the hand as near to frame as it may go.
func (p *Poser) AimArm(side assets.Side, l *Arm, frame geom.Quat, limited bool) (reached bool) {
	arm, posed := p.Arms[side], &p.Posed[side]
	arm.ReachFrom(l.Shrug, l.Wrist, l.Swivel, posed)
	wanted := arm.WristFor(frame, posed)
	if l.Angles = wanted; limited {
		l.Angles = wanted.Limited()
	}
	if reached = l.Angles == wanted; !reached {
		frame = arm.FrameFor(l.Angles, posed)
	}
	posed.Hand.Rot, p.supination[side], p.twisted[side] = frame.Unit(), l.Angles.Supination, false
	return reached
}

// PlaceShapes brings an arm's shapes to its bones.
func (p *Poser) PlaceShapes(side assets.Side) {
	p.Scene.PlaceLimb(side, p.Limb(side))
	p.Scene.PlaceHand(side, p.Posed[side].Hand, p.Grip(side))
}

// Place poses an arm's fingers, bones and shapes.
func (p *Poser) Place(side assets.Side, l *Arm) {
	p.BendFingers(side, &l.Shape.Angles)
	p.BendArm(side, l)
	p.PlaceShapes(side)
}

// Assume places both arms.
func (p *Poser) Assume(s *KeyPose) {
	for _, side := range assets.Sides {
		p.Place(side, &s.Arms[side])
	}
}

// Gaps measures every pair, up to limit.
func (p *Poser) Gaps(limit float64) (gaps collide.Gaps) {
	for i := range collide.Pairs {
		gaps[i] = p.Scene.Clearance(&collide.Pairs[i], limit).Gap
	}
	return gaps
}

func (p *Poser) bone(b assets.Bone) geom.Transform {
	side, bone, onArm := b.Arm()
	if !onArm {
		return geom.Transform{Rot: geom.Identity, Pos: p.Rig.Rest[b]}
	}
	if digit, segment, ok := b.Digit(); ok {
		return p.Posed[side].Hand.Mul(p.Digits[side][int(digit)*assets.Segments+segment])
	}
	return p.Limb(side).Bones[bone]
}

// Pose returns every bone, with the trunk at rest.
func (p *Poser) Pose() (pose assets.Pose) {
	for b := range assets.BoneCount {
		pose.Bones[b] = p.bone(b)
	}
	return pose
}

// SitePoint is where a site now lies.
func (p *Poser) SitePoint(s *Site) geom.Vec {
	return s.Anchor.Blend(func(b assets.Bone) geom.Vec { return p.bone(b).Apply(s.Anchor.Pos.Sub(p.Rig.Rest[b])) })
}

// SiteNormal is the way that a site of an arm now faces.
func (p *Poser) SiteNormal(s *Site) geom.Vec {
	return s.Anchor.Blend(func(b assets.Bone) geom.Vec { return p.bone(b).Rot.Rotate(s.Normal) }).Unit()
}
