package collide

import (
	"math"
	"math/bits"
	"slices"

	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
)

// ArmCapsules counts an arm's capsules: the limb's, then the hand's.
const ArmCapsules = LimbCapsules + HandCapsules

// Parts is a set of one arm's capsules, a bit for each.
type Parts uint64

// The usual sets.
const (
	WholeArm  Parts = 1<<ArmCapsules - 1
	WholeLimb Parts = 1<<LimbCapsules - 1
	WholeHand       = WholeArm &^ WholeLimb
	Palm            = WholeHand &^ (1<<(LimbCapsules+int(assets.DigitCount)*assets.Segments) - 1)
	Forearm   Parts = 1<<nearForearmCapsule | 1<<midForearmCapsule | 1<<farForearmCapsule | 1<<wristCapsule | 1<<cuffCapsule
	NearWrist Parts = 1<<farForearmCapsule | 1<<wristCapsule | 1<<cuffCapsule
	nearElbow Parts = 1<<ElbowCapsule | 1<<nearForearmCapsule
	LowerLimb       = nearElbow | Forearm
	pastElbow       = WholeHand | Forearm&^nearElbow
)

// DigitParts returns the capsules of a thumb or finger.
func DigitParts(d assets.Digit) Parts {
	return (1<<assets.Segments - 1) << (LimbCapsules + int(d)*assets.Segments)
}

// PartsOf returns the capsules that stand for a bone's skin.
func PartsOf(b assets.Bone) Parts {
	if digit, segment, ok := b.Digit(); ok {
		return 1 << (LimbCapsules + int(digit)*assets.Segments + segment)
	}
	switch _, bone, _ := b.Arm(); bone {
	case assets.Hand:
		return Palm
	case assets.Clavicle, assets.UpperArm:
		return WholeLimb &^ Forearm
	default:
		return Forearm
	}
}

func (p Parts) first() int { return bits.TrailingZeros64(uint64(p)) }

// span returns a range of capsules that holds the parts. Going through it is twice as fast as finding each bit.
func (p Parts) span() (first, end int) {
	end = bits.Len64(uint64(p))
	return min(p.first(), end), end
}

// Hit is the least clearance between two things.
type Hit struct {
	Gap    float64  // metres; negative is overlap
	Normal geom.Vec // the way that the first thing must move to widen it
	At     geom.Vec // on the axis of the first thing's nearest capsule
}

type sphere struct {
	centre geom.Vec
	radius float64
}

func (b *sphere) fartherThan(c *sphere, gap float64) bool {
	apart, reach := b.centre.Sub(c.centre), b.radius+c.radius+gap
	return reach < 0 || apart.Dot(apart) > reach*reach
}

func enclose(c *geom.Capsule) sphere {
	return sphere{c.A.Lerp(c.B, 0.5), c.A.Dist(c.B)/2 + max(c.RA, c.RB)}
}

// Grip is a hand's shapes in hand space, for one pose of the fingers.
type Grip struct {
	capsules [HandCapsules]geom.Capsule
	radii    [HandCapsules]float64
	bound    sphere
	model    *HandModel
}

// Set fits the grip to posed fingers.
func (g *Grip) Set(model *HandModel, digits *ik.DigitPose) {
	model.Place(digits, &g.capsules)
	copy(g.capsules[ik.DigitBones:], model.outerPalm[:])
	for i := range model.swell {
		g.capsules[i].RA += model.swell[i][0]
		g.capsules[i].RB += model.swell[i][1]
	}
	if g.model != model { // bending changes no capsule's size
		g.model = model
		for i := range g.capsules {
			g.radii[i] = enclose(&g.capsules[i]).radius
		}
	}
	const middle = 0.6 // the share of the way from the wrist to the last joints at which any handshape has its middle
	var centre geom.Vec
	for i := assets.Segments - 1; i < ik.DigitBones; i += assets.Segments {
		centre = centre.Add(g.capsules[i].A)
	}
	centre = centre.Scale(middle / float64(assets.DigitCount))
	var farthest float64
	for i := range g.capsules {
		c := &g.capsules[i]
		for _, end := range [2]sphere{{c.A, c.RA}, {c.B, c.RB}} {
			if to, reach := end.centre.Sub(centre), farthest-end.radius; reach < 0 || to.Dot(to) > reach*reach {
				farthest = to.Len() + end.radius
			}
		}
	}
	g.bound = sphere{centre, farthest}
}

// Arm is one arm's shapes, placed.
type Arm struct {
	Capsules            [ArmCapsules]geom.Capsule  // the limb's are its cores
	outer               [LimbCapsules]geom.Capsule // each holds a slab's skin
	turns               [assets.Hand + 1]geom.Quat
	spheres             [ArmCapsules]sphere
	hand                sphere
	boxes               [ArmCapsules]box
	boxed               Parts   // those that are up to date
	inmost              float64 // how far all of the limb stays on its own side of the midline
	elbow, wrist, swing geom.Vec

	witness       int // the capsule of the hand that was last nearest to the other hand
	handProof     ballProof
	ballProofs    [HandCapsules]ballProof
	capsuleProofs [LimbCapsules]capsuleProof
	slabProofs    [LimbCapsules]slabProof
}

// Scene is a posed signer's shapes. The caller owns it, and it allocates nothing.
type Scene struct {
	Arms [2]Arm
	// Press is the share of its cloth by which a limb may press into the torso or the other limb and still be clear.
	Press float64

	model    *Model
	palette  assets.Palette             // of the limbs; the rest stay as they stood
	drags    [len(draggers)]geom.Matrix // from where each stood
	draggers [len(draggers)]geom.Transform
	dragging uint8 // a bit for each that has left where it stood
	bent     bending
	// The head's turn, from rest space to the trunk's and back.
	fromHead, toHead geom.Matrix
	headTurn         geom.Quat
	head             sphere
}

// NewScene returns a scene with the head at rest and the arms still to be placed.
func (m *Model) NewScene() Scene {
	s := Scene{model: m}
	s.palette.Set(m.rig, &m.standing)
	for d, bone := range draggers {
		s.draggers[d] = m.standing.Bones[bone]
	}
	s.PlaceHead(geom.Transform{Rot: geom.Identity})
	return s
}

// PlaceHead moves the head from rest.
func (s *Scene) PlaceHead(move geom.Transform) {
	back := move.Rot.Inverse()
	s.fromHead.Set(move.Rot, move.Pos)
	s.toHead.Set(back, back.Rotate(move.Pos).Scale(-1))
	s.headTurn, s.head = move.Rot, sphere{s.fromHead.Apply(s.model.headBound.centre), s.model.headBound.radius}
	s.BendTrunk(assets.Head, move)
}

// BendTrunk moves the hips, the spine or the neck from rest, as seen from the chest.
func (s *Scene) BendTrunk(bone assets.Bone, move geom.Transform) {
	stood := &s.model.standing.Bones[bone]
	s.setDrag(slices.Index(draggers[:], bone), move.Rot.Mul(stood.Rot), move.Rot.Rotate(stood.Pos).Add(move.Pos))
}

// PlaceLimb places an arm's shapes down to the wrist.
func (s *Scene) PlaceLimb(side assets.Side, pose *ik.ArmPose) {
	arm, limb, rig := &s.Arms[side], &s.model.limbs[side], s.model.rig
	arm.elbow, arm.wrist, arm.swing = pose.Elbow(), pose.Hand.Pos, pose.Swing
	for i := range pose.Bones {
		bone, b := &pose.Bones[i], side.Bone(assets.ArmBone(i))
		if arm.turns[i] = bone.Rot; rig.Has[b] {
			m := &s.palette[b]
			m.Set(bone.Rot, geom.Vec{})
			m.Pos = bone.Pos.Sub(m.Apply(rig.Rest[b]))
		}
	}
	s.setDrag(clavicleDragger(side), pose.Bones[assets.Clavicle].Rot, pose.Bones[assets.Clavicle].Pos)
	s.setDrag(upperArmDragger(side), pose.Bones[assets.UpperArm].Rot, pose.Bones[assets.UpperArm].Pos)
	from := s.palette.Place(&limb.sections[0].centre)
	out := side.Outward()
	arm.inmost, arm.boxed = math.Inf(1), arm.boxed&^WholeLimb
	for i := range LimbCapsules {
		next, slab := &limb.sections[i+1], &limb.slabs[i]
		to := s.palette.Place(&next.centre)
		core, outer := &arm.Capsules[i], &arm.outer[i]
		core.A, core.B, core.RA, core.RB = from, to, limb.sections[i].core, next.core
		outer.A, outer.B, outer.RA, outer.RB = from, to, slab.outer[0], slab.outer[1]
		arm.inmost = lesser(arm.inmost, lesser(from.X*out-outer.RA, to.X*out-outer.RB))
		arm.spheres[i].centre, arm.spheres[i].radius, from = from.Add(to).Scale(0.5), slab.bound, to
	}
}

// PlaceHand places a hand's shapes.
func (s *Scene) PlaceHand(side assets.Side, frame geom.Transform, grip *Grip) {
	var m geom.Matrix
	m.Set(frame.Rot, frame.Pos)
	arm := &s.Arms[side]
	for i := range grip.capsules {
		c := &grip.capsules[i]
		to, bound := &arm.Capsules[LimbCapsules+i], &arm.spheres[LimbCapsules+i]
		a, b := m.Apply(c.A), m.Apply(c.B)
		to.A, to.B, to.RA, to.RB = a, b, c.RA, c.RB
		bound.centre, bound.radius = a.Add(b).Scale(0.5), grip.radii[i]
	}
	arm.hand, arm.boxed = sphere{m.Apply(grip.bound.centre), grip.bound.radius}, arm.boxed&^WholeHand
}

// Settle moves a point to the resting body's surface.
func (s *Scene) Settle(p geom.Vec) geom.Vec {
	for range 3 {
		f := s.fieldNear(p)
		p = p.AddScaled(f.normal(p), -f.at(p))
	}
	return p
}

// BroadNormal is the way that the body faces near a point of its surface, folds and lips aside.
func (s *Scene) BroadNormal(p geom.Vec) geom.Vec {
	const above = 0.025 // metres; this far out the field has smoothed them over
	f := s.fieldNear(p)
	return f.normal(p.AddScaled(f.normal(p), above))
}

func (s *Scene) fieldNear(p geom.Vec) *field {
	if s.model.head.at(p) < s.model.torso.at(p) {
		return s.model.head
	}
	return s.model.torso.field
}
