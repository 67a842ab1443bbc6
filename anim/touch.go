package anim

import (
	"math"

	"signloop/asl"
	"signloop/collide"
	"signloop/geom"
)

// skinGap is the gap in metres left at a declared contact: midway between the
// overlap and the miss that can be seen.
const skinGap = 0.0004

// obstacle measures what a touching hand rests against.
func (b *builder) obstacle(a *aim, own, theirs collide.Parts, limit float64) collide.Hit {
	switch {
	case a.owner == asl.Space:
		return b.scene.FromMidline(a.side, own, limit)
	case a.owner == asl.OtherArm:
		return b.scene.FromOtherArm(a.side, own, theirs, limit)
	case a.target.onHead && !a.slid: // under the chin, backing away from the head meets the chest
		return b.scene.FromHead(a.side, own, limit)
	}
	return b.scene.FromBody(a.side, own, limit)
}

// slideAlong moves the posed arm without turning the hand.
func (b *builder) slideAlong(a *aim, l *limb, frame geom.Quat, by geom.Vec) {
	l.wrist = l.wrist.Add(by)
	b.aimArm(a.side, l, frame, b.limited)
	b.placeShapes(a.side)
}

// seat moves the posed hand along the normal until it rests on its obstacle. Where that way frees
// nothing, as with crossed forearms, it returns the overlap that is left.
func (b *builder) seat(a *aim, l *limb, frame geom.Quat) (overlap float64) {
	if b.off[keyClear] {
		b.placeShapes(a.side)
		return 0
	}
	const deepest, farthest, sight, closeEnough = -0.025, 0.09, 0.03, 2e-4 // metres
	own, theirs := collide.WholeHand|a.site.parts, collide.WholeHand|collide.Forearm|a.target.parts
	if a.owner == asl.OtherArm && a.target.parts&collide.WholeLimb != 0 {
		own |= collide.Forearm
	}
	inside, outside := math.Inf(-1), math.Inf(1)
	at, best, least := 0.0, 0.0, math.Inf(1)
	b.placeShapes(a.side)
	for range 14 {
		hit := b.obstacle(a, own, theirs, sight)
		cost := hit.Gap
		if cost < -closeEnough {
			cost = sight - hit.Gap + math.Abs(at)/4 // any overlap is worse than any gap
		}
		if cost < least {
			best, least, overlap = at, cost, max(0, -closeEnough-hit.Gap)
		}
		if math.Abs(hit.Gap) < closeEnough || outside-inside < closeEnough {
			break
		}
		next := at - hit.Gap/max(hit.Normal.Dot(a.normal), 0.4)
		if hit.Gap < 0 {
			inside, next = at, max(next, at+0.001)
		} else {
			outside, next = at, max(next, at-0.015)
		}
		if next <= inside || next >= outside {
			next = (inside + outside) / 2
		}
		if next = geom.Clamp(next, deepest, farthest); next == at {
			break
		}
		b.slideAlong(a, l, frame, a.normal.Scale(next-at))
		at = next
	}
	if best != at {
		b.slideAlong(a, l, frame, a.normal.Scale(best-at))
	}
	return overlap
}

// miss estimates the gap between the declared patches of a seated hand.
func (b *builder) miss(a *aim) float64 {
	const sight = 0.06
	theirs := a.target.parts
	if a.slid {
		theirs |= collide.WholeHand | collide.Forearm
	}
	hit := b.obstacle(a, a.site.parts, theirs, sight)
	if a.slid || hit.Gap == sight || a.owner == asl.Space || a.owner == asl.OtherArm {
		return hit.Gap
	}
	return hit.Gap + max(0, hit.At.Sub(a.point).Reject(a.normal).Len()-0.85*a.target.radius)/2
}

// attitude is what may give way so that the declared patches, and nothing else, meet first.
type attitude [6]float64 // tilt about X, Y and Z; swivel; two steps aside

func (t *attitude) frame(a *aim) geom.Quat { return geom.Exp(geom.V(t[0], t[1], t[2])).Mul(a.frame) }

// touch poses a hand on its target, and returns the frame that it was asked to take.
func (b *builder) touch(a *aim, before *limb) (limb, geom.Quat) {
	l := b.reach(a, a.point, before)
	if b.off[keyClear] {
		return l, a.frame
	}
	b.seat(a, &l, a.frame)
	lift := b.point(a.site).Sub(a.point).Dot(a.normal)
	l = b.reach(a, a.point.AddScaled(a.normal, lift), before)

	across := a.normal.Perpendicular()
	var trouble float64
	score := func(t *attitude, limit float64) float64 {
		aside := across.Scale(t[4]).AddScaled(a.normal.Cross(across), t[5])
		l = b.hold(a, t.frame(a), t[3], a.point.Add(aside).AddScaled(a.normal, lift))
		drift := square(aside.Len() / 0.009)
		if t[3] < lowestElbow || t[3] > highestElbow || drift+b.discomfort(a, &l, before) > limit+1 {
			return math.Inf(1)
		}
		overlap := b.seat(a, &l, t.frame(a))
		trouble = (overlap+max(0, b.miss(a)-0.0005))/0.0008 + b.crowding(a) + b.intrusion(a)
		return trouble + drift + b.discomfort(a, &l, before) + square(max(0, b.point(a.site).Dist(a.point)-0.01)/0.015)
	}
	best := attitude{3: l.swivel}
	least := score(&best, math.Inf(1))
	if trouble < 0.5 {
		return l, a.frame
	}
	const tilt, swivel, aside = 12 * geom.Degree, 14 * geom.Degree, 0.008
	steps := attitude{tilt, tilt, tilt, swivel, aside, aside}
	for scale, rounds := 1.0, 0; scale > 0.2 && rounds < 12; rounds++ {
		start := least
		for i, step := range steps {
			for _, sign := range [2]float64{scale, -scale} {
				t := best
				t[i] += sign * step
				if cost := score(&t, least); cost < least {
					best, least = t, cost
					break
				}
			}
		}
		if least > start-0.05 {
			scale /= 2
		}
	}
	score(&best, math.Inf(1))
	return l, best.frame(a)
}

// intrusion scores a seated hand's overlap with what it is not resting on.
func (b *builder) intrusion(a *aim) float64 {
	const perPoint = 0.001 // metres
	var depth float64
	if a.owner == asl.Body || a.owner == asl.FarBody {
		depth -= b.scene.FromBody(a.side, collide.WholeHand, -perPoint/2).Gap + perPoint/2
	}
	if a.heedsOther {
		depth -= b.scene.FromOtherArm(a.side, collide.WholeHand, collide.WholeArm, -perPoint/2).Gap + perPoint/2
	}
	return depth / perPoint
}

// feel finishes a contact on the skin itself, and returns how far along the normal the hand must move.
func (b *builder) feel(a *aim) float64 {
	pose := b.trunkPose()
	travel := b.feeler.Travel(&b.scene, &pose, a.side, a.owner == asl.Space || a.owner == asl.OtherArm, b.point(a.site), a.normal)
	if travel == collide.FeelRange {
		return 0
	}
	return skinGap - travel
}
