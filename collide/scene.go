package collide

import (
	"math/bits"

	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
)

// The capsules of a limb, from the shoulder down.
const (
	upperCapsule = iota
	ElbowCapsule
	nearForearmCapsule
	midForearmCapsule
	farForearmCapsule
	LimbCapsules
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
	Forearm   Parts = 1<<nearForearmCapsule | 1<<midForearmCapsule | 1<<farForearmCapsule
	nearElbow Parts = 1<<ElbowCapsule | 1<<nearForearmCapsule
	LowerLimb       = nearElbow | Forearm
	pastElbow       = WholeHand | Forearm&^nearElbow
)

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
	Capsules            [ArmCapsules]geom.Capsule
	spheres             [ArmCapsules]sphere
	hand                sphere
	elbow, wrist, swing geom.Vec
	upper               geom.Transform
}

// Scene is a posed signer's shapes. The caller owns it, and it allocates nothing.
type Scene struct {
	Arms  [2]Arm
	model *Model
	// The head's turn, from rest space to the trunk's and back.
	fromHead, toHead geom.Matrix
	headTurn         geom.Quat
}

// NewScene returns a scene with the head at rest and the arms still to be placed.
func (m *Model) NewScene() Scene {
	s := Scene{model: m}
	s.PlaceHead(geom.Transform{Rot: geom.Identity})
	return s
}

// PlaceHead moves the head from rest.
func (s *Scene) PlaceHead(move geom.Transform) {
	s.fromHead, s.toHead, s.headTurn = move.Matrix(), move.Inverse().Matrix(), move.Rot
}

// PlaceLimb places an arm's shapes down to the wrist.
func (s *Scene) PlaceLimb(side assets.Side, pose *ik.ArmPose) {
	arm, sections := &s.Arms[side], &s.model.sections[side]
	arm.elbow, arm.wrist, arm.swing = pose.Elbow(), pose.Hand.Pos, pose.Swing
	arm.upper = pose.Bones[assets.UpperArm]
	place := func(at *section) geom.Vec {
		bone := &pose.Bones[at.bone]
		return bone.Rot.Rotate(at.centre).Add(bone.Pos)
	}
	from := place(&sections[0])
	for i := range LimbCapsules {
		next := &sections[i+1]
		to := place(next)
		c := &arm.Capsules[i]
		c.A, c.B, c.RA, c.RB = from, to, sections[i].radius, next.radius
		arm.spheres[i], from = sphere{from.Add(to).Scale(0.5), s.model.limbRadii[side][i]}, to
	}
}

// PlaceHand places a hand's shapes.
func (s *Scene) PlaceHand(side assets.Side, frame geom.Transform, grip *Grip) {
	arm, m := &s.Arms[side], frame.Matrix()
	for i := range grip.capsules {
		c := &grip.capsules[i]
		to, bound := &arm.Capsules[LimbCapsules+i], &arm.spheres[LimbCapsules+i]
		a, b := m.Apply(c.A), m.Apply(c.B)
		to.A, to.B, to.RA, to.RB = a, b, c.RA, c.RB
		bound.centre, bound.radius = a.Add(b).Scale(0.5), grip.radii[i]
	}
	arm.hand = sphere{m.Apply(grip.bound.centre), grip.bound.radius}
}

// FromTorso returns the clearance of parts of an arm from the torso, or limit if it is no less.
func (s *Scene) FromTorso(side assets.Side, parts Parts, limit float64) Hit {
	hit, arm, f := Hit{Gap: limit}, &s.Arms[side], s.model.torso
	if parts&WholeHand != 0 && f.at(arm.hand.centre)-arm.hand.radius > limit {
		parts &^= WholeHand
	}
	for ; parts != 0; parts &= parts - 1 {
		switch i := parts.first(); {
		case i == ElbowCapsule:
			s.upperArmFromTorso(side, &hit)
		case f.at(arm.spheres[i].centre)-arm.spheres[i].radius < hit.Gap:
			f.nearest(&arm.Capsules[i], &hit)
		}
	}
	if hit.Gap < limit {
		hit.Normal = f.normal(hit.At)
	}
	return hit
}

// FromHead is FromTorso for the head.
func (s *Scene) FromHead(side assets.Side, parts Parts, limit float64) Hit {
	hit, arm, f := Hit{Gap: limit}, &s.Arms[side], s.model.head
	if parts&WholeHand != 0 && f.at(s.toHead.Apply(arm.hand.centre))-arm.hand.radius > limit {
		parts &^= WholeHand
	}
	for ; parts != 0; parts &= parts - 1 {
		if i := parts.first(); f.at(s.toHead.Apply(arm.spheres[i].centre))-arm.spheres[i].radius < hit.Gap {
			c := arm.Capsules[i]
			c.A, c.B = s.toHead.Apply(c.A), s.toHead.Apply(c.B)
			f.nearest(&c, &hit)
		}
	}
	if hit.Gap < limit {
		hit.Normal, hit.At = s.headTurn.Rotate(f.normal(hit.At)), s.fromHead.Apply(hit.At)
	}
	return hit
}

// FromBody is the lesser of FromTorso and FromHead.
func (s *Scene) FromBody(side assets.Side, parts Parts, limit float64) Hit {
	torso := s.FromTorso(side, parts, limit)
	if head := s.FromHead(side, parts, torso.Gap); head.Gap < torso.Gap {
		return head
	}
	return torso
}

// FromOtherArm returns the clearance of parts of an arm from parts of the other, or limit if it is no less.
func (s *Scene) FromOtherArm(side assets.Side, parts, others Parts, limit float64) Hit {
	hit, arm, other := Hit{Gap: limit}, &s.Arms[side], &s.Arms[side.Other()]
	if parts&WholeLimb == 0 {
		others = other.near(others, &arm.hand, limit)
	}
	if others&WholeLimb == 0 && others != 0 {
		parts = arm.near(parts, &other.hand, limit)
	}
	for ; parts != 0 && others != 0; parts &= parts - 1 {
		i := parts.first()
		for rest := others; rest != 0; rest &= rest - 1 {
			if j := rest.first(); !arm.spheres[i].fartherThan(&other.spheres[j], hit.Gap) && !arm.Capsules[i].FartherThan(&other.Capsules[j], hit.Gap) {
				if gap, normal, at := arm.Capsules[i].Clearance(&other.Capsules[j]); gap < hit.Gap {
					hit = Hit{gap, normal, at}
				}
			}
		}
	}
	return hit
}

// near keeps the parts that may be within gap of a sphere.
func (a *Arm) near(parts Parts, b *sphere, gap float64) Parts {
	if a.hand.fartherThan(b, gap) {
		parts &^= WholeHand
	}
	for rest := parts; rest != 0; rest &= rest - 1 {
		if i := rest.first(); a.spheres[i].fartherThan(b, gap) {
			parts &^= 1 << i
		}
	}
	return parts
}

// FromMidline returns how far parts of an arm stay on their own side of the body.
func (s *Scene) FromMidline(side assets.Side, parts Parts, limit float64) Hit {
	out := side.Outward()
	hit := Hit{Gap: limit, Normal: geom.V(out, 0, 0)}
	for ; parts != 0; parts &= parts - 1 {
		c := &s.Arms[side].Capsules[parts.first()]
		if gap := c.A.X*out - c.RA; gap < hit.Gap {
			hit.Gap, hit.At = gap, c.A
		}
		if gap := c.B.X*out - c.RB; gap < hit.Gap {
			hit.Gap, hit.At = gap, c.B
		}
	}
	return hit
}

// Settle moves a point to the resting body's surface.
func (s *Scene) Settle(p geom.Vec) geom.Vec {
	for range 3 {
		f := s.fieldNear(p)
		p = p.AddScaled(f.normal(p), -f.at(p))
	}
	return p
}

func (p Parts) first() int { return bits.TrailingZeros64(uint64(p)) }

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
	return s.model.torso
}
