package collide

import (
	"math"

	"signloop/assets"
	"signloop/geom"
)

// Kind is a way for a signer to collide, and the resolver that answers for it.
type Kind int

// The kinds, in the order in which they are resolved.
const (
	Swivel   Kind = iota // an elbow against the torso, or a limb against the other
	Body                 // a hand or forearm against the torso or head
	HandLimb             // a hand against the other arm
	HandHand
	KindCount
)

func (k Kind) String() string { return [...]string{"swivel", "body", "handLimb", "handHand"}[k] }

// Pair is two things that must stay apart: parts of one arm, and the body or parts of the other arm.
type Pair struct {
	Kind          Kind
	Side          assets.Side
	parts, others Parts
}

// Pairs covers every collision.
var Pairs = [...]Pair{
	{Swivel, assets.Right, nearElbow, 0},
	{Swivel, assets.Left, nearElbow, 0},
	{Swivel, assets.Right, LowerLimb, LowerLimb},
	{Body, assets.Right, pastElbow, 0},
	{Body, assets.Left, pastElbow, 0},
	{HandLimb, assets.Right, WholeHand, WholeLimb},
	{HandLimb, assets.Left, WholeHand, WholeLimb},
	{HandHand, assets.Right, WholeHand, WholeHand},
}

// Gaps holds a distance for each of Pairs.
type Gaps [len(Pairs)]float64

// BetweenArms reports whether both things are arms.
func (p *Pair) BetweenArms() bool { return p.others != 0 }

// Clearance returns a pair's signed gap, or limit if it is no less.
func (s *Scene) Clearance(p *Pair, limit float64) Hit {
	if p.BetweenArms() {
		return s.FromOtherArm(p.Side, p.parts, p.others, limit)
	}
	return s.FromBody(p.Side, p.parts, limit)
}

// Nudge moves an arm: its wrist in metres, and its elbow in radians about the shoulder–wrist line.
type Nudge struct {
	Wrist  geom.Vec
	Swivel float64
}

// elbowLever is the metres of wrist travel that count as much as a radian of
// swivel. It is half the real lever: the elbow carries no meaning, so it moves first.
const elbowLever = 0.09

// Plus returns n + k·m.
func (n Nudge) Plus(m Nudge, k float64) Nudge {
	return Nudge{n.Wrist.AddScaled(m.Wrist, k), n.Swivel + k*m.Swivel}
}

// Size is in metres of wrist travel.
func (n Nudge) Size() float64 {
	return math.Sqrt(n.Wrist.Dot(n.Wrist) + n.Swivel*n.Swivel*elbowLever*elbowLever)
}

// Escape returns the least nudges that widen a hit by one metre, to first
// order. Freedom weighs how readily each wrist moves; a wrist at zero stays.
func (s *Scene) Escape(p *Pair, hit *Hit, freedom [2]float64) (nudges [2]Nudge) {
	const tiny = 0.05 // keeps the answer finite where nothing free can help
	var gain float64
	for _, side := range assets.Sides {
		normal := hit.Normal
		if side != p.Side {
			if !p.BetweenArms() {
				continue
			}
			normal = normal.Scale(-1)
		}
		arm, along := &s.Arms[side], 1.0
		if p.Kind != HandHand && (p.Kind != HandLimb || side != p.Side) {
			along = geom.ClosestOnSegment(arm.elbow, arm.wrist, hit.At)
		}
		const elbowShare = 0.5 // of its wrist's travel, by which an elbow moves
		byWrist, bySwivel := normal.Scale(elbowShare+along*(1-elbowShare)), (1-along)*normal.Dot(arm.swing)
		nudges[side] = Nudge{byWrist.Scale(freedom[side]), bySwivel / (elbowLever * elbowLever)}
		gain += nudges[side].Wrist.Dot(byWrist) + nudges[side].Swivel*bySwivel
	}
	for side := range nudges {
		nudges[side] = Nudge{}.Plus(nudges[side], 1/max(gain, tiny))
	}
	return nudges
}
