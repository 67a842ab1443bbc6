// Package ik poses arms and hands. A wrist position, an elbow swivel and three wrist angles go into an Arm, and the
// transforms of its bones come out, in the space of the unposed trunk. Joint angles go into a Hand, and the
// transforms of its digits come out, in hand space.
package ik

import (
	"math"

	"signloop/assets"
	"signloop/geom"
)

// The elbow's range.
const (
	MaxElbowFlexion = 150 * geom.Degree
	MinElbowFlexion = 12 * geom.Degree
)

// The reach is eased over these last metres at each end, since the elbow's
// speed grows without bound as a hard limit nears.
const (
	farEase  = 0.025
	nearEase = 0.012
)

// bareForearmTwist is the share of the hand's twist that a forearm with no
// twist bones takes. The elbow pinches above it, and the wrist below.
const bareForearmTwist = 0.55

// Arm holds one arm's measurements.
type Arm struct {
	side                assets.Side
	clavicle, shoulder  geom.Vec
	collar, upper, fore float64 // the lengths of the bones
	nearest, farthest   float64
	nearEase, farEase   float64
	// Each takes rest space to the frame that limbFrame or the hand gives the bone.
	upperRest, foreRest, handRest geom.Quat
	restSupination                float64
	twist                         [3]struct{ along, share float64 } // Forearm and its twist bones
}

// ArmPose is a solved arm, in the space of the unposed trunk.
type ArmPose struct {
	Bones [assets.Hand + 1]geom.Transform // as in assets.Pose
	Hand  geom.Transform                  // from hand space
	Swing geom.Vec                        // how far the elbow moves per radian of swivel

	neutral geom.Quat // the hand frame at a zero Wrist
}

// Elbow returns the elbow joint.
func (p *ArmPose) Elbow() geom.Vec { return p.Bones[assets.Forearm].Pos }

// NewArm measures an arm.
func NewArm(rig *assets.Rig, side assets.Side) *Arm {
	at := func(b assets.ArmBone) geom.Vec { return rig.Rest[side.Bone(b)] }
	upper, fore := at(assets.Forearm).Sub(at(assets.UpperArm)), at(assets.Hand).Sub(at(assets.Forearm))
	hinge := restHinge(rig, side)
	rest := rig.RestPose()
	a := &Arm{
		side: side, clavicle: at(assets.Clavicle), shoulder: at(assets.UpperArm),
		upper: upper.Len(), fore: fore.Len(), nearEase: nearEase, farEase: farEase,
		upperRest:      limbFrame(upper, hinge, side).Inverse(),
		foreRest:       limbFrame(fore, hinge, side).Inverse(),
		handRest:       rig.Hands[side].Frame.Inverse(),
		restSupination: MeasureWrist(rig, &rest, side).Supination,
	}
	if !rig.Has[side.Bone(assets.Clavicle)] {
		a.clavicle = a.shoulder
	}
	a.collar = a.shoulder.Dist(a.clavicle)
	a.nearest, a.farthest = a.span(MaxElbowFlexion), a.span(MinElbowFlexion)
	a.twist[0].share = bareForearmTwist
	for i, b := range []assets.ArmBone{assets.ForearmTwist1, assets.ForearmTwist2} {
		if rig.Has[side.Bone(b)] {
			along := geom.ClosestOnSegment(at(assets.Forearm), at(assets.Hand), at(b))
			a.twist[i+1].along, a.twist[i+1].share = along, along
			a.twist[0].share = 0
		}
	}
	return a
}

// Unlimited returns the arm with an elbow that may lock straight and fold flat.
func (a *Arm) Unlimited() *Arm {
	const ease, flattest = 1e-5, 175 * geom.Degree // metres, which keep the arm's plane defined; of flexion
	free := *a
	free.nearest, free.farthest, free.nearEase, free.farEase = a.span(flattest), a.Length()-ease, ease, ease
	return &free
}

func restHinge(rig *assets.Rig, side assets.Side) geom.Vec {
	upper := rig.Rest[side.Bone(assets.Forearm)].Sub(rig.Rest[side.Bone(assets.UpperArm)])
	return rig.Hands[side].ElbowAxis.Reject(upper.Unit()).Unit()
}

// limbFrame has +Y along a bone and +Z where the palm of an untwisted hand faces.
func limbFrame(along, hinge geom.Vec, side assets.Side) geom.Quat {
	return geom.Frame(along, hinge.Scale(side.Outward()))
}

// span is the distance from shoulder to wrist at an elbow flexion.
func (a *Arm) span(flexion float64) float64 {
	return math.Sqrt(a.upper*a.upper + a.fore*a.fore + 2*a.upper*a.fore*math.Cos(flexion))
}

// Length is that of the straight arm, from shoulder to wrist.
func (a *Arm) Length() float64 { return a.upper + a.fore }

// ExactReach gives the distances from the shoulder between which Reach hits its target exactly.
func (a *Arm) ExactReach() (nearest, farthest float64) {
	return a.nearest + a.nearEase, a.farthest - a.farEase
}

// Reach places the shoulder, elbow and wrist. At zero swivel the elbow hangs
// under the arm; a positive one lifts it outward. Bend must follow.
func (a *Arm) Reach(wrist geom.Vec, swivel float64, p *ArmPose) {
	a.ReachFrom(Shrug{}, wrist, swivel, p)
}

// Shrug moves a shoulder, in metres, from where it would go by itself.
type Shrug struct{ Ahead, Up float64 }

// ReachFrom is Reach with the shoulder moved, if it has a collarbone to move on.
func (a *Arm) ReachFrom(extra Shrug, wrist geom.Vec, swivel float64, p *ArmPose) {
	shrug, shoulder := a.shrug(wrist, extra)
	axis := wrist.Sub(shoulder)
	distance := axis.Len()
	span := a.ease(distance)
	if axis = axis.Scale(1 / distance); !(distance > 0) {
		axis = geom.Forward
	}

	// Carrying "down" along from straight ahead leaves the pole undefined only straight behind.
	down := geom.V(0, 1, 0)
	if ahead := 1 + axis.Z; ahead > 1e-12 {
		down = geom.V(axis.X*axis.Y/ahead, axis.Y*axis.Y/ahead-1, axis.Y)
	}
	out := axis.Cross(down).Scale(a.side.Outward())
	sin, cos := math.Sincos(swivel)
	pole := down.Scale(cos).AddScaled(out, sin)
	along := (a.upper*a.upper - a.fore*a.fore + span*span) / (2 * span)
	radius := math.Sqrt(max(0, a.upper*a.upper-along*along))
	elbow := shoulder.AddScaled(axis, along).AddScaled(pole, radius)
	wrist = shoulder.AddScaled(axis, span)

	palm := pole.Cross(axis).Scale(a.side.Outward()) // as in limbFrame
	p.Swing = out.Scale(cos*radius).AddScaled(down, -sin*radius)
	p.neutral = geom.Axes(wrist.Sub(elbow).Scale(1/a.fore), palm)
	p.Hand.Pos = wrist
	p.Bones[assets.Clavicle].Rot, p.Bones[assets.Clavicle].Pos = shrug, a.clavicle
	p.Bones[assets.UpperArm].Rot, p.Bones[assets.UpperArm].Pos = geom.Axes(elbow.Sub(shoulder).Scale(1/a.upper), palm).Mul(a.upperRest), shoulder
	p.Bones[assets.Forearm].Pos = elbow
}

// ease keeps a distance within reach, approaching each limit without arriving.
func (a *Arm) ease(span float64) float64 {
	nearest, farthest := a.ExactReach()
	switch {
	case span > farthest:
		return a.farthest - a.farEase*math.Exp((farthest-span)/a.farEase)
	case span < nearest:
		return a.nearest + a.nearEase*math.Exp((span-nearest)/a.nearEase)
	}
	return span
}

// shrug turns the clavicle after a wrist that is far ahead, high, or across the body.
func (a *Arm) shrug(wrist geom.Vec, extra Shrug) (turn geom.Quat, shoulder geom.Vec) {
	// All are in arm lengths: the shoulder's travel, and the stretch of the wrist's over which it builds up.
	const (
		follow, followFrom, followTo = 0.06, 0.75, 1.1    // from the shoulder
		lift, liftTo                 = 0.035, 0.7         // above it
		cross, crossFrom, crossTo    = 0.085, -0.15, 0.55 // inward of it
		crossAhead                   = 0.6                // and ahead
		shortestClavicle             = 0.1
	)
	if a.collar < shortestClavicle*a.Length() {
		return geom.Identity, a.shoulder
	}
	reach := wrist.Sub(a.shoulder).Scale(1 / a.Length())
	move := geom.V(0, max(0, reach.Y), max(0, reach.Z)).Scale(follow * geom.Smoothstep(followFrom, followTo, reach.Len()))
	move.Y += lift * geom.Smoothstep(0, liftTo, reach.Y)
	move.Z += cross * geom.Smoothstep(crossFrom, crossTo, -a.side.Outward()*reach.X) * geom.Smoothstep(0, crossAhead, reach.Z)
	bone := a.shoulder.Sub(a.clavicle)
	toward := bone.AddScaled(move, a.Length()).Add(geom.V(0, extra.Up, extra.Ahead)).Unit()
	return geom.Between(bone.Scale(1/a.collar), toward), a.clavicle.AddScaled(toward, a.collar)
}

// WristFor returns the angles, in range or not, that give a reached arm's hand this frame.
func (a *Arm) WristFor(frame geom.Quat, p *ArmPose) Wrist {
	return wristOf(p.neutral.Inverse().Mul(frame), a.side)
}

// FrameFor is the inverse of WristFor.
func (a *Arm) FrameFor(w Wrist, p *ArmPose) geom.Quat { return p.neutral.Mul(w.rotation(a.side)) }

// Bend turns the hand of a reached arm, and shares its twist along the forearm.
func (a *Arm) Bend(w Wrist, p *ArmPose) {
	p.Hand.Rot = a.FrameFor(w, p)
	a.Twist(w.Supination, p)
}

// Twist is the second half of Bend, for an arm whose Hand is set: it poses the bones from the elbow down.
func (a *Arm) Twist(supination float64, p *ArmPose) {
	p.Bones[assets.Hand].Rot, p.Bones[assets.Hand].Pos = p.Hand.Rot.Mul(a.handRest), p.Hand.Pos
	twist := -a.side.Outward() * (supination - a.restSupination)
	elbow := p.Elbow()
	for i, bone := range a.twist {
		turned := p.neutral
		if bone.share != 0 {
			turned = turned.Mul(geom.AxisAngle(geom.Up, twist*bone.share))
		}
		p.Bones[int(assets.Forearm)+i].Rot, p.Bones[int(assets.Forearm)+i].Pos = turned.Mul(a.foreRest), elbow.Lerp(p.Hand.Pos, bone.along)
	}
}

// ElbowFlexion reads from a pose how far the elbow is from straight.
func ElbowFlexion(pose *assets.Pose, side assets.Side) float64 {
	at := func(b assets.ArmBone) geom.Vec { return pose.Bones[side.Bone(b)].Pos }
	return at(assets.Forearm).Sub(at(assets.UpperArm)).Angle(at(assets.Hand).Sub(at(assets.Forearm)))
}
