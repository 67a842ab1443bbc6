package anim

import (
	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// key is one step of a script, solved.
type key struct {
	stance
	hands [2]placing
}

// placing is how a hand came to be where a key has it.
type placing struct {
	signing bool
	aim     aim
	frame   geom.Quat // asked of the hand: the aim's, less what gave way to a contact
	touches bool      // it is on its target, not near it
	lift    geom.Vec  // from the aim's point to the hand's site, as it touches
	seated  limb      // before `near` backed it off or anything pushed it
}

// leader is the hand to place first: the other may refer to it.
func (b *builder) leader(s *script, step int) assets.Side {
	other := b.dominant.Other()
	if s.Symmetry != asl.Asymmetric || len(s.cues[other]) > 0 && s.cues[other][step].Place.Owner == asl.OtherArm {
		return b.dominant
	}
	return other
}

// solveKey solves a step of a script. first and before are the script's first and latest keys, or nil.
func (b *builder) solveKey(s *script, step int, first, before *key) key {
	k := key{stance: b.rest}
	leader := b.leader(s, step)
	var away geom.Vec // moves both hands, when the one that follows is caught against the body
	for attempt := range 3 {
		for _, side := range [2]assets.Side{leader, leader.Other()} {
			if len(s.cues[side]) == 0 {
				b.place(side, &k.arms[side])
				continue
			}
			a := b.aim(side, &s.cues[side][step], s.Tolerance)
			a.heedsOther = side != leader && s.Symmetry == asl.Asymmetric
			if s.Symmetry == asl.Parallel && side != leader && first != nil && !a.touches {
				a.point, a.offset = first.hands[side].aim.place(), k.hands[leader].aim.place().Sub(first.hands[leader].aim.place())
			}
			moved := a.owner == asl.Space || a.owner != asl.OtherArm && !a.touches
			if moved {
				a.point = a.point.Add(away)
			}
			b.placeHand(&k, &a, &s.cues[side][step], before, s.Symmetry == asl.Mirror && side != leader)
			if moved {
				k.arms[side].shift = k.arms[side].shift.Add(away)
			}
			if side == leader && !k.hands[side].touches && !b.circles(s, step) {
				b.clear(&k, [2]float64{1, 1}, func(p *collide.Pair) bool { return p.Side == side && !p.BetweenArms() })
			}
		}
		follower := &k.hands[leader.Other()]
		hit := b.scene.FromBody(leader.Other(), collide.WholeHand, 0)
		if attempt == 2 || b.off[keyClear] || !follower.onOtherHand() || hit.Gap >= 0 || k.hands[leader].touches && follower.aim.owner != asl.Space {
			break
		}
		away = away.AddScaled(hit.Normal, b.keyMargin-hit.Gap)
		if follower.aim.owner == asl.Space {
			away.X = 0
		}
	}
	return k
}

func (b *builder) circles(s *script, step int) bool {
	for _, cues := range s.cues {
		if len(cues) > 0 && cues[step].Circle.Radius != 0 {
			return true
		}
	}
	return false
}

func (p *placing) onOtherHand() bool {
	return p.touches && (p.aim.owner == asl.OtherArm || p.aim.owner == asl.Space)
}

// placeHand solves one hand of a key. A mirrored hand takes after the other, which is placed.
func (b *builder) placeHand(k *key, a *aim, q *cue, before *key, mirrored bool) {
	hand, l := &k.hands[a.side], &k.arms[a.side]
	*hand = placing{signing: true, aim: *a, frame: a.frame, touches: a.touches && q.Place.Relation != asl.Near}
	var was *placing
	var last *limb
	if before != nil {
		was = &before.hands[a.side]
		last = &was.seated
	}
	switch model := &k.hands[a.side.Other()]; {
	case was != nil && was.aim == *a:
		hand.frame, hand.lift, hand.seated = was.frame, was.lift, was.seated
	case a.touches && mirrored:
		hand.frame = model.frame.Mirror()
		hand.seated = b.hold(a, hand.frame, model.seated.swivel, a.point.Add(model.lift.Mirror()))
		b.seat(a, &hand.seated, hand.frame)
		hand.lift = b.point(a.site).Sub(a.point)
	case a.touches:
		hand.seated, hand.frame = b.touch(a, last)
		hand.lift = b.point(a.site).Sub(a.point)
	default:
		// An offset from a contact is measured from where the hand touches.
		if was != nil && was.aim.target == a.target && was.aim.site == a.site {
			hand.lift = was.lift
		} else if a.target != nil {
			const plausible = 0.04 // metres; past this the posture is not one that could touch there
			near := b.hold(a, a.frame, b.easySwivel(a, a.point), a.point)
			b.seat(a, &near, a.frame)
			hand.lift = a.normal.Scale(geom.Clamp(b.point(a.site).Sub(a.point).Dot(a.normal), 0, plausible))
		}
		hand.seated = b.reach(a, a.place().Add(hand.lift), last)
	}
	*l = hand.seated
	b.place(a.side, l)
	if a.touches && !hand.touches {
		b.slideAlong(a, l, hand.frame, a.normal.Scale(b.nearDistance))
	}
}

// finish makes a placed key clear, closes its contacts on the skin, and ties hands near the head to it.
// The poser must hold the key, fingers included.
func (b *builder) finish(k *key, symmetric bool) {
	var freedom [2]float64
	for _, side := range assets.Sides {
		switch hand, other := &k.hands[side], &k.hands[side.Other()]; {
		case hand.touches || other.onOtherHand():
		case symmetric || side == b.dominant || hand.aim.owner == asl.OtherArm:
			freedom[side] = 1
		default:
			freedom[side] = 0.1 // a base hand should look steady
		}
	}
	b.clear(k, freedom, func(*collide.Pair) bool { return true })
	k.slack = collide.Gaps{}
	if !b.off[keyClear] {
		b.closeContacts(k)
	}
	const tied, free = 0.025, 0.11 // metres from the head
	for _, side := range assets.Sides {
		hand, l := &k.hands[side], &k.arms[side]
		hit := b.scene.FromHead(side, collide.WholeHand, free)
		l.follow, l.pivot = 1-geom.Smoothstep(tied, free, hit.Gap), geom.V(0, 0.1, 0)
		if hand.touches && !hand.onOtherHand() && hit.Gap > b.scene.FromTorso(side, collide.WholeHand, tied).Gap {
			l.follow = 0
		}
		if l.follow > 0 {
			l.pivot = b.posed[side].Hand.Inverse().Apply(hit.At)
		}
	}
	if b.scene.FromOtherArm(assets.Right, collide.WholeArm, collide.WholeArm, tied).Gap < tied {
		// Arms that are close move as one.
		both := min(k.arms[0].follow, k.arms[1].follow)
		if most := max(k.arms[0].follow, k.arms[1].follow); most > 0.9 {
			both = most
		}
		k.arms[0].follow, k.arms[1].follow = both, both
	}
}

func (b *builder) closeContacts(k *key) {
	before := b.gaps(0)
	// A hand on the body comes first: the other may rest on it.
	for _, onHand := range [2]bool{false, true} {
		for _, side := range assets.Sides {
			hand := &k.hands[side]
			if !hand.touches || hand.onOtherHand() != onHand || hand.aim.owner == asl.Space && side == assets.Left {
				continue
			}
			move := hand.aim.normal.Scale(b.feel(&hand.aim))
			if hand.aim.owner == asl.Space {
				move = move.Scale(0.5)
				mirror := &k.hands[side.Other()]
				b.slideAlong(&mirror.aim, &k.arms[side.Other()], mirror.frame, move.Scale(-1))
			}
			b.slideAlong(&hand.aim, &k.arms[side], hand.frame, move)
		}
	}
	// What closing on the skin added to the shapes' overlap is not real.
	const seatError = 0.0003
	for i, gap := range b.gaps(0) {
		if gap < 0 {
			k.slack[i] = max(0, min(-gap, before[i]-gap+seatError))
		}
	}
}

// clear pushes the arms of a placed key apart and off the body. An arm with no freedom only lifts its elbow, a little.
func (b *builder) clear(k *key, freedom [2]float64, chosen func(*collide.Pair) bool) {
	if b.off[keyClear] {
		return
	}
	const longestPush, closeEnough = 0.015, 3e-4 // metres
	for moved, round := true, 0; moved && round < 16; round++ {
		moved = false
		for i := range collide.Pairs {
			p := &collide.Pairs[i]
			pinned := freedom[p.Side] == 0 && (!p.BetweenArms() || freedom[p.Side.Other()] == 0)
			if !chosen(p) || pinned && (p.Kind != collide.Swivel || p.BetweenArms() || round > 3) {
				continue
			}
			room := b.keyMargin
			if pinned {
				room = 0
			}
			hit := b.scene.Clearance(p, room)
			if hit.Gap > room-closeEnough {
				continue
			}
			moved = true
			for side, escape := range b.scene.Escape(p, &hit, freedom) {
				if (freedom[side] > 0 || pinned) && escape != (collide.Nudge{}) {
					frame := b.posed[side].Hand.Rot
					k.arms[side].nudge(collide.Nudge{}.Plus(escape, min(room-hit.Gap, longestPush/escape.Size())))
					b.aimArm(assets.Side(side), &k.arms[side], frame, b.limited)
					b.placeShapes(assets.Side(side))
				}
			}
		}
	}
}
