package fit

import (
	"signloop/anim/internal/body"

	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// Key is one written posture of both hands, solved.
type Key struct {
	body.KeyPose
	Hands [2]Placement
}

// Placement is how a hand came to be where a key has it.
type Placement struct {
	Signing bool
	Slide   geom.Vec // along the skin from the goal's target, as written
	Goal    Goal
	Frame   geom.Quat // asked of the hand: the goal's, less what gave way to a contact
	Touches bool      // it is on its target, not near it
	lift    geom.Vec  // from the goal's point to the hand's site, as it touches
	seated  body.Arm  // before `near` backed it off or anything pushed it
}

// leader is the hand to place first: the other may refer to it.
func (f *fitter) leader(s *movement, step int) assets.Side {
	other := f.cfg.Dominant.Other()
	if s.Symmetry != asl.Asymmetric || len(s.postures[other]) > 0 && s.postures[other][step].Place.Owner == asl.OtherArm {
		return f.cfg.Dominant
	}
	return other
}

// solveKey solves a step of a movement. first and before are the movement's first and latest keys, or nil.
func (f *fitter) solveKey(s *movement, step int, first, before *Key) Key {
	k := Key{KeyPose: f.Rest}
	leader := f.leader(s, step)
	var away geom.Vec // moves both hands, when the one that follows is caught against the body
	const attempts = 3
	for attempt := range attempts {
		for _, side := range [2]assets.Side{leader, leader.Other()} {
			if len(s.postures[side]) == 0 {
				f.Place(side, &k.Arms[side])
				continue
			}
			a := f.goal(side, &s.postures[side][step], s.Tolerance)
			a.heedsOther = side != leader && s.Symmetry == asl.Asymmetric
			if s.Symmetry == asl.Parallel && side != leader && first != nil && !a.touches {
				a.point, a.offset = first.Hands[side].Goal.place(), k.Hands[leader].Goal.place().Sub(first.Hands[leader].Goal.place())
			}
			moved := a.owner == asl.Space || a.owner != asl.OtherArm && !a.touches
			if moved {
				a.point = a.point.Add(away)
			}
			f.placeHand(&k, &a, &s.postures[side][step], before, s.Symmetry == asl.Mirror && side != leader)
			if moved {
				k.Arms[side].Shift = k.Arms[side].Shift.Add(away)
			}
			if side == leader && !k.Hands[side].Touches && !s.circles(step) {
				f.clear(&k, [2]float64{1, 1}, func(p *collide.Pair) bool { return p.Side == side && !p.BetweenArms() })
			}
		}
		follower := &k.Hands[leader.Other()]
		hit := f.Scene.FromBody(leader.Other(), collide.WholeHand, 0)
		if attempt == attempts-1 || !f.cfg.On.KeyClear || !follower.onOtherHand() || hit.Gap >= 0 || k.Hands[leader].Touches && follower.Goal.owner != asl.Space {
			break
		}
		away = away.AddScaled(hit.Normal, f.cfg.KeyMargin-hit.Gap)
		if follower.Goal.owner == asl.Space {
			away.X = 0
		}
	}
	return k
}

func (s *movement) circles(step int) bool {
	for _, postures := range s.postures {
		if len(postures) > 0 && postures[step].Circle.Radius != 0 {
			return true
		}
	}
	return false
}

func (p *Placement) onOtherHand() bool {
	return p.Touches && (p.Goal.owner == asl.OtherArm || p.Goal.owner == asl.Space)
}

// placeHand solves one hand of a key. A mirrored hand takes after the other, which is placed.
func (f *fitter) placeHand(k *Key, a *Goal, q *posture, before *Key, mirrored bool) {
	hand, l := &k.Hands[a.Side], &k.Arms[a.Side]
	*hand = Placement{Signing: true, Slide: q.slide, Goal: *a, Frame: a.Frame, Touches: a.touches && q.Place.Relation != asl.Near}
	var was *Placement
	var last *body.Arm
	if before != nil {
		was = &before.Hands[a.Side]
		last = &was.seated
	}
	switch model := &k.Hands[a.Side.Other()]; {
	case was != nil && was.Goal == *a:
		hand.Frame, hand.lift, hand.seated = was.Frame, was.lift, was.seated
	case a.touches && mirrored:
		hand.Frame = model.Frame.Mirror()
		hand.seated = f.hold(a, hand.Frame, model.seated.Swivel, a.point.Add(model.lift.Mirror()))
		f.seat(a, &hand.seated, hand.Frame)
		hand.lift = f.SitePoint(a.Site).Sub(a.point)
	case a.touches:
		hand.seated, hand.Frame = f.touch(a, last)
		hand.lift = f.SitePoint(a.Site).Sub(a.point)
	default:
		// An offset from a contact is measured from where the hand touches.
		if was != nil && was.Goal.Target == a.Target && was.Goal.Site == a.Site {
			hand.lift = was.lift
		} else if a.Target != nil {
			const plausible = 0.04 // metres; past this the posture is not one that could touch there
			near := f.hold(a, a.Frame, f.easySwivel(a, a.point), a.point)
			f.seat(a, &near, a.Frame)
			hand.lift = a.normal.Scale(geom.Clamp(f.SitePoint(a.Site).Sub(a.point).Dot(a.normal), 0, plausible))
		}
		hand.seated = f.reach(a, a.place().Add(hand.lift), last)
	}
	*l = hand.seated
	f.Place(a.Side, l)
	if a.touches && !hand.Touches {
		f.slideAlong(a, l, hand.Frame, a.normal.Scale(f.cfg.NearDistance))
	}
}

// finish makes a placed key clear, closes its contacts on the skin, and ties hands near the head to it.
// The poser must hold the key, fingers included.
func (f *fitter) finish(k *Key, symmetric bool) {
	const baseFreedom = 0.1 // of a moving hand's: a base hand should look steady
	var freedom [2]float64
	for _, side := range assets.Sides {
		switch hand, other := &k.Hands[side], &k.Hands[side.Other()]; {
		case hand.Touches || other.onOtherHand():
		case symmetric || side == f.cfg.Dominant || hand.Goal.owner == asl.OtherArm:
			freedom[side] = 1
		default:
			freedom[side] = baseFreedom
		}
	}
	f.clear(k, freedom, func(*collide.Pair) bool { return true })
	k.Slack = collide.Gaps{}
	if f.cfg.On.KeyClear {
		f.closeContacts(k)
	}
	const tied, free = 0.025, 0.11          // metres from the head
	const palmCentre, nearlyTied = 0.1, 0.9 // metres from the wrist; a share of following
	for _, side := range assets.Sides {
		hand, l := &k.Hands[side], &k.Arms[side]
		hit := f.Scene.FromHead(side, collide.WholeHand, free)
		l.Follow, l.Pivot = 1-geom.Smoothstep(tied, free, hit.Gap), geom.V(0, palmCentre, 0)
		if hand.Touches && !hand.onOtherHand() && hit.Gap > f.Scene.FromTorso(side, collide.WholeHand, tied).Gap {
			l.Follow = 0
		}
		if l.Follow > 0 {
			l.Pivot = f.Posed[side].Hand.Inverse().Apply(hit.At)
		}
	}
	if f.Scene.FromOtherArm(assets.Right, collide.WholeArm, collide.WholeArm, tied).Gap < tied {
		// Arms that are close move as one.
		both := min(k.Arms[0].Follow, k.Arms[1].Follow)
		if most := max(k.Arms[0].Follow, k.Arms[1].Follow); most > nearlyTied {
			both = most
		}
		k.Arms[0].Follow, k.Arms[1].Follow = both, both
	}
}

func (f *fitter) closeContacts(k *Key) {
	before := f.Gaps(0)
	// A hand on the body comes first: the other may rest on it.
	for _, onHand := range [2]bool{false, true} {
		for _, side := range assets.Sides {
			hand := &k.Hands[side]
			if !hand.Touches || hand.onOtherHand() != onHand || hand.Goal.owner == asl.Space && side == assets.Left {
				continue
			}
			move := hand.Goal.normal.Scale(f.feel(&hand.Goal))
			if hand.Goal.owner == asl.Space {
				move = move.Scale(0.5)
				mirror := &k.Hands[side.Other()]
				f.slideAlong(&mirror.Goal, &k.Arms[side.Other()], mirror.Frame, move.Scale(-1))
			}
			f.slideAlong(&hand.Goal, &k.Arms[side], hand.Frame, move)
		}
	}
	// What closing on the skin added to the shapes' overlap is not real.
	const seatError = 0.0003 // metres
	for i, gap := range f.Gaps(0) {
		if gap < 0 {
			k.Slack[i] = max(0, min(-gap, before[i]-gap+seatError))
		}
	}
}

// clear pushes the arms of a placed key apart and off the body. An arm with no freedom only lifts its elbow, a little.
func (f *fitter) clear(k *Key, freedom [2]float64, chosen func(*collide.Pair) bool) {
	if !f.cfg.On.KeyClear {
		return
	}
	const longestPush, closeEnough = 0.015, 3e-4 // metres
	const rounds, elbowRounds = 16, 4
	for moved, round := true, 0; moved && round < rounds; round++ {
		moved = false
		for i := range collide.Pairs {
			p := &collide.Pairs[i]
			pinned := freedom[p.Side] == 0 && (!p.BetweenArms() || freedom[p.Side.Other()] == 0)
			if !chosen(p) || pinned && (p.Kind != collide.Swivel || p.BetweenArms() || round >= elbowRounds) {
				continue
			}
			room := f.cfg.KeyMargin
			if pinned {
				room = 0
			}
			hit := f.Scene.Clearance(p, room)
			if hit.Gap > room-closeEnough {
				continue
			}
			moved = true
			for side, escape := range f.Scene.Escape(p, &hit, freedom) {
				if (freedom[side] > 0 || pinned) && escape != (collide.Nudge{}) {
					frame := f.Posed[side].Hand.Rot
					k.Arms[side].Nudge(collide.Nudge{}.Plus(escape, min(room-hit.Gap, longestPush/escape.Size())))
					f.AimArm(assets.Side(side), &k.Arms[side], frame, f.cfg.On.WristLimit)
					f.PlaceShapes(assets.Side(side))
				}
			}
		}
	}
}
