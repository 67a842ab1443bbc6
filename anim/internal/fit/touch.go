package fit

import (
	"signloop/anim/internal/body"

	"math"

	"signloop/asl"
	"signloop/collide"
	"signloop/geom"
)

// skinGap is the gap in metres left at a declared contact: midway between the
// overlap and the miss that can be seen.
const skinGap = 0.0004

// obstacle measures what a touching hand rests against.
func (f *fitter) obstacle(a *Goal, own, theirs collide.Parts, limit float64) collide.Hit {
	switch {
	case a.owner == asl.Space:
		return f.Scene.FromMidline(a.Side, own, limit)
	case a.owner == asl.OtherArm:
		return f.Scene.FromOtherArm(a.Side, own, theirs, limit)
	case a.Target.OnHead && !a.Slid: // under the chin, backing away from the head meets the chest
		return f.Scene.FromHead(a.Side, own, limit)
	}
	return f.Scene.FromBody(a.Side, own, limit)
}

// slideAlong moves the posed arm without turning the hand.
func (f *fitter) slideAlong(a *Goal, l *body.Arm, frame geom.Quat, by geom.Vec) {
	l.Wrist = l.Wrist.Add(by)
	f.AimArm(a.Side, l, frame, f.cfg.On.WristLimit)
	f.PlaceShapes(a.Side)
}

// seat moves the posed hand along the normal until it rests on its obstacle. Where that way frees
// nothing, as with crossed forearms, it returns the overlap that is left.
func (f *fitter) seat(a *Goal, l *body.Arm, frame geom.Quat) (overlap float64) {
	if !f.cfg.On.KeyClear {
		f.PlaceShapes(a.Side)
		return 0
	}
	const deepest, farthest, sight, closeEnough = -0.025, 0.09, 0.03, 2e-4 // metres
	const leastOut, mostIn, glancing, tries = 0.001, 0.015, 0.4, 14        // metres in a try; the least cosine that a step trusts
	own, theirs := collide.WholeHand|a.Site.Parts, collide.WholeHand|collide.Forearm|a.Target.Parts
	if a.owner == asl.OtherArm && a.Target.Parts&collide.WholeLimb != 0 {
		own |= collide.Forearm
	}
	inside, outside := math.Inf(-1), math.Inf(1)
	at, best, least := 0.0, 0.0, math.Inf(1)
	f.PlaceShapes(a.Side)
	for range tries {
		hit := f.obstacle(a, own, theirs, sight)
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
		next := at - hit.Gap/max(hit.Normal.Dot(a.normal), glancing)
		if hit.Gap < 0 {
			inside, next = at, max(next, at+leastOut)
		} else {
			outside, next = at, max(next, at-mostIn)
		}
		if next <= inside || next >= outside {
			next = (inside + outside) / 2
		}
		if next = geom.Clamp(next, deepest, farthest); next == at {
			break
		}
		f.slideAlong(a, l, frame, a.normal.Scale(next-at))
		at = next
	}
	if best != at {
		f.slideAlong(a, l, frame, a.normal.Scale(best-at))
	}
	return overlap
}

// miss estimates the gap between the declared patches of a seated hand.
func (f *fitter) miss(a *Goal) float64 {
	const sight, usablePatch = 0.06, 0.85 // metres; the share of a patch's radius
	theirs := a.Target.Parts
	if a.Slid {
		theirs |= collide.WholeHand | collide.Forearm
	}
	hit := f.obstacle(a, a.Site.Parts, theirs, sight)
	if a.Slid || hit.Gap == sight || a.owner == asl.Space || a.owner == asl.OtherArm {
		return hit.Gap
	}
	return hit.Gap + max(0, hit.At.Sub(a.point).Reject(a.normal).Len()-usablePatch*a.Target.Radius)/2
}

// adjustment is what may give way so that the declared patches, and nothing else, meet first.
type adjustment [6]float64 // tilt about X, Y and Z; swivel; two steps aside

func (t *adjustment) frame(a *Goal) geom.Quat { return geom.Exp(geom.V(t[0], t[1], t[2])).Mul(a.Frame) }

// What costs a contact one point, in metres.
const (
	driftPerPoint = 0.009  // aside from the target
	missPerPoint  = 0.0008 // of overlap, or of gap past unseenMiss
	unseenMiss    = 0.0005
	liftPerPoint  = 0.015 // between the site and its target, past usualLift
	usualLift     = 0.01
)

// touch poses a hand on its target, and returns the frame that it was asked to take.
func (f *fitter) touch(a *Goal, before *body.Arm) (body.Arm, geom.Quat) {
	l := f.reach(a, a.point, before)
	if !f.cfg.On.KeyClear {
		return l, a.Frame
	}
	f.seat(a, &l, a.Frame)
	lift := f.SitePoint(a.Site).Sub(a.point).Dot(a.normal)
	l = f.reach(a, a.point.AddScaled(a.normal, lift), before)

	across := a.normal.Perpendicular()
	var trouble float64
	score := func(t *adjustment, limit float64) float64 {
		aside := across.Scale(t[4]).AddScaled(a.normal.Cross(across), t[5])
		l = f.hold(a, t.frame(a), t[3], a.point.Add(aside).AddScaled(a.normal, lift))
		drift := square(aside.Len() / driftPerPoint)
		if t[3] < lowestElbow || t[3] > highestElbow || drift+f.discomfort(a, &l, before) > limit+1 {
			return math.Inf(1)
		}
		overlap := f.seat(a, &l, t.frame(a))
		trouble = (overlap+max(0, f.miss(a)-unseenMiss))/missPerPoint + f.crowding(a) + f.intrusion(a)
		return trouble + drift + f.discomfort(a, &l, before) + square(max(0, f.SitePoint(a.Site).Dist(a.point)-usualLift)/liftPerPoint)
	}
	best := adjustment{3: l.Swivel}
	least := score(&best, math.Inf(1))
	const harmless, progress = 0.5, 0.05 // points
	if trouble < harmless {
		return l, a.Frame
	}
	const tilt, swivel, aside = 12 * geom.Degree, 14 * geom.Degree, 0.008 // the first steps; the last in metres
	const finest, mostRounds = 0.2, 12                                    // of the first steps
	steps := adjustment{tilt, tilt, tilt, swivel, aside, aside}
	for scale, rounds := 1.0, 0; scale > finest && rounds < mostRounds; rounds++ {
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
		if least > start-progress {
			scale /= 2
		}
	}
	score(&best, math.Inf(1))
	return l, best.frame(a)
}

// intrusion scores a seated hand's overlap with what it is not resting on.
func (f *fitter) intrusion(a *Goal) float64 {
	const perPoint = 0.001 // metres
	var depth float64
	if a.owner == asl.Body || a.owner == asl.FarBody {
		depth -= f.Scene.FromBody(a.Side, collide.WholeHand, -perPoint/2).Gap + perPoint/2
	}
	if a.heedsOther {
		depth -= f.Scene.FromOtherArm(a.Side, collide.WholeHand, collide.WholeArm, -perPoint/2).Gap + perPoint/2
	}
	return depth / perPoint
}

// feel finishes a contact on the skin itself, and returns how far along the normal the hand must move.
func (f *fitter) feel(a *Goal) float64 {
	pose := f.Pose()
	travel := f.probe.Travel(&f.Scene, &pose, a.Side, a.owner == asl.Space || a.owner == asl.OtherArm, f.SitePoint(a.Site), a.normal)
	if travel == collide.FeelRange {
		return 0
	}
	return skinGap - travel
}
