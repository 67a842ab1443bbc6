package anim

import (
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// stepSolver poses one instant for the resolvers.
type stepSolver struct {
	poser
	limited bool
	planned stance
	frames  [2]geom.Quat // of the hands, uncorrected
	nudged  [2]collide.Nudge
	still   [2]bool                  // nothing is yet known to have moved the arm since it was placed
	kept    [2]bool                  // this step has left it as the last one did
	clear   [len(collide.Pairs)]bool // the pair had room when last measured, and has not moved since
	head    geom.Transform
}

// prepare poses the planned stance, with the hands that follow the head moved along with it.
func (s *stepSolver) prepare(planned *stance, head geom.Transform) {
	for _, side := range assets.Sides {
		l := &planned.arms[side]
		s.still[side] = s.still[side] && *l == s.planned.arms[side] && l.follow == 0 && s.nudged[side] == collide.Nudge{}
	}
	for i := range collide.Pairs {
		p := &collide.Pairs[i]
		s.clear[i] = s.clear[i] && s.still[p.Side] && (s.still[p.Side.Other()] || !p.BetweenArms()) && planned.slack == s.planned.slack &&
			(head == s.head || p.Kind != collide.Body || planned.arms[p.Side].wrist == s.rest.arms[p.Side].wrist)
	}
	s.planned, s.nudged, s.head = *planned, [2]collide.Nudge{}, head
	s.scene.PlaceHead(head)
	for _, side := range assets.Sides {
		if s.kept[side] = s.still[side]; s.kept[side] {
			continue
		}
		l, hand := &s.planned.arms[side], &s.posed[side].Hand
		s.still[side] = true
		if s.limited {
			l.angles = l.angles.Limited()
		}
		s.bendArm(side, l)
		if l.follow > 0 {
			pivot := hand.Apply(l.pivot)
			pivot = pivot.Lerp(head.Apply(pivot), l.follow)
			frame := geom.Identity.Nlerp(head.Rot, l.follow).Mul(hand.Rot)
			l.wrist = l.wrist.Add(pivot.Sub(frame.Rotate(l.pivot)).Sub(hand.Pos))
			for range 3 { // a wrist at its limit cannot turn with the head, so the arm makes it up
				s.aimArm(side, l, frame, s.limited)
				l.wrist = l.wrist.AddScaled(pivot.Sub(hand.Apply(l.pivot)), 0.65)
			}
			s.aimArm(side, l, frame, s.limited)
		}
		s.frames[side] = hand.Rot
		s.placeShapes(side)
	}
}

func (s *stepSolver) Solve(nudges *[2]collide.Nudge) *collide.Scene {
	for _, side := range assets.Sides {
		if s.nudged[side] != nudges[side] {
			l := s.planned.arms[side]
			l.nudge(nudges[side])
			s.aimArm(side, &l, s.frames[side], s.limited)
			s.placeShapes(side)
			s.kept[side], s.clear = false, [len(collide.Pairs)]bool{}
		}
	}
	s.nudged = *nudges
	return &s.scene
}

// allowance is the overlap of shapes in metres that the resolvers let pass: less than the shapes' own error.
const allowance = 0.001

// signedRoom turns a gap into room. A test clamps it, to show that the sweep notices.
var signedRoom = func(room float64) float64 { return room }

func (s *stepSolver) Room(p int) collide.Hit {
	const sight = 1e-4
	floor := -allowance - s.planned.slack[p]
	hit := collide.Hit{Gap: floor + sight}
	if !s.clear[p] {
		hit = s.scene.Clearance(&collide.Pairs[p], hit.Gap)
		s.clear[p] = hit.Gap == floor+sight
	}
	hit.Gap = signedRoom(hit.Gap - floor)
	return hit
}

func (s *stepSolver) poseArm(side assets.Side, torso geom.Transform, pose *assets.Pose) {
	for b := range s.posed[side].Bones {
		from, to := &s.posed[side].Bones[b], &pose.Bones[side.Bone(assets.ArmBone(b))]
		to.Rot, to.Pos = torso.Rot.Mul(from.Rot), torso.Rot.Rotate(from.Pos).Add(torso.Pos)
	}
	hand := torso.Mul(s.posed[side].Hand)
	digits := pose.Bones[side.DigitBone(assets.Thumb, 0):]
	toWorld := hand.Matrix()
	for i := range s.digits[side] {
		bone := &s.digits[side][i]
		digits[i].Rot, digits[i].Pos = hand.Rot.Mul(bone.Rot), toWorld.Apply(bone.Pos)
	}
}
