package body

import (
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// Solver poses one instant for the resolvers.
type Solver struct {
	Poser
	limited    bool
	planned    KeyPose
	frames     [2]geom.Quat // of the hands, uncorrected
	nudged     [2]collide.Nudge
	still      [2]bool // nothing is yet known to have moved the arm since it was posed
	trunk      TrunkPose
	fingerings [2]fingering // the latest
	// Shapes are placed only when Room needs them. These say that the scene has the arms and the trunk as they now are.
	armPlaced   [2]bool
	trunkPlaced bool
}

// fingering is what MoveFingers is asked.
type fingering struct {
	path       *Path
	u, seconds float64
}

// Reset makes a solver as new, for any model. If limited, it keeps the wrists in their range.
func (s *Solver) Reset(m *Model, limited bool) *Solver {
	*s = Solver{limited: limited}
	s.Poser.Reset(m)
	return s
}

// MoveFingers is Poser.MoveFingers, before Prepare.
func (s *Solver) MoveFingers(side assets.Side, path *Path, u, seconds float64) {
	now := fingering{path, u, seconds}
	if now == s.fingerings[side] {
		return
	}
	if s.fingerings[side] = now; s.Poser.MoveFingers(side, path, u, seconds) {
		s.still[side] = false
	}
}

// Planned returns an arm as Prepare posed it.
func (s *Solver) Planned(side assets.Side) *Arm { return &s.planned.Arms[side] }

// Prepare poses the planned pose, with the hands that follow the head moved along with it.
func (s *Solver) Prepare(planned *KeyPose, trunk *TrunkPose) {
	for _, side := range assets.Sides {
		l := &planned.Arms[side]
		s.still[side] = s.still[side] && *l == s.planned.Arms[side] && l.Follow == 0 && s.nudged[side] == collide.Nudge{}
	}
	s.planned, s.nudged, s.trunk, s.trunkPlaced = *planned, [2]collide.Nudge{}, *trunk, false
	head := &trunk.Head
	for _, side := range assets.Sides {
		if s.still[side] {
			continue
		}
		l, hand := &s.planned.Arms[side], &s.Posed[side].Hand
		s.still[side] = true
		if s.limited {
			l.Angles = l.Angles.Limited()
		}
		s.BendArm(side, l)
		if l.Follow > 0 {
			pivot := hand.Apply(l.Pivot)
			pivot = pivot.Lerp(head.Apply(pivot), l.Follow)
			frame := geom.Identity.Nlerp(head.Rot, l.Follow).Mul(hand.Rot)
			l.Wrist = l.Wrist.Add(pivot.Sub(frame.Rotate(l.Pivot)).Sub(hand.Pos))
			s.AimArm(side, l, frame, s.limited)
			for range 3 { // a wrist at its limit cannot turn with the head, so the arm makes it up
				const rounding = 1e-12 // metres
				miss := pivot.Sub(hand.Apply(l.Pivot))
				if miss.Len() < rounding {
					break
				}
				l.Wrist = l.Wrist.AddScaled(miss, LimitedGain)
				s.AimArm(side, l, frame, s.limited)
			}
		}
		s.frames[side], s.armPlaced[side] = hand.Rot, false
	}
}

// Solve poses the prepared arms with the resolvers' nudges. The scene has them once Room has been asked.
func (s *Solver) Solve(nudges *[2]collide.Nudge) *collide.Scene {
	for _, side := range assets.Sides {
		if s.nudged[side] != nudges[side] {
			l := s.planned.Arms[side]
			l.Nudge(nudges[side])
			s.AimArm(side, &l, s.frames[side], s.limited)
			s.armPlaced[side] = false
		}
	}
	s.nudged = *nudges
	return &s.Scene
}

// LimitedGain is the share of a hand's miss to make up in one try when its wrist is at a limit.
// The hand then swings with the forearm, and a full step overshoots.
const LimitedGain = 0.65

// allowance is the overlap of shapes in metres that the resolvers let pass: less than the shapes' own error.
const allowance = 0.001

// Room is how far a pair is from needing a push.
func (s *Solver) Room(p int) collide.Hit {
	const sight = 1e-4 // metres
	floor := -allowance - s.planned.Slack[p]
	if !s.trunkPlaced || s.armPlaced != [2]bool{true, true} {
		s.placeScene()
	}
	hit := s.Scene.Clearance(&collide.Pairs[p], floor+sight)
	hit.Gap -= floor
	return hit
}

func (s *Solver) placeScene() {
	if !s.trunkPlaced {
		s.Scene.BendTrunk(assets.Hips, s.trunk.Torso.Inverse())
		s.Scene.BendTrunk(assets.Neck, s.trunk.Neck)
		s.Scene.PlaceHead(s.trunk.Head)
	}
	for _, side := range assets.Sides {
		if !s.armPlaced[side] {
			s.PlaceShapes(side)
		}
	}
	s.trunkPlaced, s.armPlaced = true, [2]bool{true, true}
}

// PoseArm writes an arm's bones, carried by the torso.
func (s *Solver) PoseArm(side assets.Side, torso geom.Transform, pose *assets.Pose) {
	limb := s.Limb(side)
	for b := range limb.Bones {
		from, to := &limb.Bones[b], &pose.Bones[side.Bone(assets.ArmBone(b))]
		to.Rot, to.Pos = torso.Rot.Mul(from.Rot), torso.Rot.Rotate(from.Pos).Add(torso.Pos)
	}
	hand := torso.Mul(s.Posed[side].Hand)
	digits := pose.Bones[side.DigitBone(assets.Thumb, 0):]
	toWorld := hand.Matrix()
	for i := range s.Digits[side] {
		bone := &s.Digits[side][i]
		digits[i].Rot, digits[i].Pos = hand.Rot.Mul(bone.Rot), toWorld.Apply(bone.Pos)
	}
}
