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
const skinGap = 0.0007

// obstacle measures what a touching hand rests against.
func (f *fitter) obstacle(a *Goal, own, theirs collide.Parts, limit float64) collide.Hit {
	switch {
	case a.owner == asl.Space:
		return f.Scene.FromMidline(a.Side, own, limit)
	case a.owner == asl.OtherArm:
		return f.FromOtherArm(a.Side, own, theirs, limit)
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
// nothing, as with crossed forearms, it leaves the least overlap.
func (f *fitter) seat(a *Goal, l *body.Arm, frame geom.Quat) {
	if !f.cfg.On.KeyClear {
		f.PlaceShapes(a.Side)
		return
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
			best, least = at, cost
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
}

// In metres: the gap at a contact that is as good as none, and the widest that is measured on the shapes.
const unseenMiss, missSight = 0.0005, 0.06

// contactGap measures between the shapes of a contact's sites.
func (f *fitter) contactGap(a *Goal) collide.Hit {
	own, theirs := a.Site.Parts, a.Target.Parts
	if a.adrift {
		own |= collide.WholeHand
	}
	if a.Slid {
		theirs |= collide.WholeHand | collide.Forearm
	}
	if a.owner == asl.Space {
		return f.FromOtherArm(a.Side, own, theirs, missSight)
	}
	return f.obstacle(a, own, theirs, missSight)
}

// patchError is the metres by which a contact's patches may seem apart when its shapes touch.
const patchError = 0.0016

// patchGap measures between the patches of a contact. The shapes may meet where the patches do not: on the wrong side
// of a finger, or on the lips for the chin. A gap under patchError is not measured exactly.
func (f *fitter) patchGap(a *Goal) collide.Hit {
	const bend = 0.2 // of a slide's length, by which the skin may curve away from it
	site, target, shift, spared := a.Site, a.Target, a.slide.Reject(f.SiteNormal(a.Target)), 0.0
	if a.adrift && a.left[0] == nil {
		return collide.Hit{} // it has no way to keep to
	}
	if a.adrift { // the nearer end's patches, moved along the way
		const halfway, roughly = 0.5, 0.001 // metres
		way, done := f.SitePoint(a.left[0]).Sub(f.SitePoint(a.left[1])).Sub(f.SitePoint(site).Sub(f.SitePoint(target))), a.come-1
		if a.come < halfway {
			site, target, done = a.left[0], a.left[1], a.come
		}
		shift, spared = shift.AddScaled(way, done), roughly
	}
	spared += bend * shift.Len()
	own, theirs := f.PatchGap(site, target, shift, spared+patchError)
	apart := own.Sub(theirs)
	return collide.Hit{Gap: apart.Len() - spared, Normal: apart.Unit(), At: own}
}

// miss estimates the gap between the declared patches of a seated hand.
func (f *fitter) miss(a *Goal) float64 {
	return max(f.contactGap(a).Gap, f.patchGap(a).Gap-patchError)
}

// touch poses a hand on its target.
func (f *fitter) touch(a *Goal, before *body.Arm) body.Arm {
	l := f.reach(a, a.point, before)
	if f.cfg.On.KeyClear {
		f.seat(a, &l, a.Frame)
		l = f.reach(a, a.point.AddScaled(a.normal, f.SitePoint(a.Site).Sub(a.point).Dot(a.normal)), before)
		f.seat(a, &l, a.Frame)
	}
	return l
}

// feel finishes a contact on the skin itself, and returns how far along the normal the hand must move.
func (f *fitter) feel(a *Goal) float64 {
	pose := f.Pose()
	// The upper arm adjoins the trunk, so it always touches, and a loose sleeve may be pressed.
	own, theirs := collide.WholeHand|a.Site.Parts, collide.Parts(0)
	if !f.Shapes.Loose(a.Side) {
		own |= collide.Forearm
	}
	if a.owner == asl.Space || a.owner == asl.OtherArm {
		theirs = collide.WholeArm
	}
	// But for their puff, the shapes are nearly right. A greater move would be along a surface that the approach only grazes, and into another:
	// 4 mm takes a thumb that stirs in a fist 3.2 mm into its side.
	const mostIn, mostOut = 0.002, 0.008 // metres
	reach := mostIn + f.Hands[a.Side].Model.Puff()
	var fromArm collide.Hit
	if theirs == 0 {
		reach += max(0, f.Scene.FromBody(a.Side, own, mostOut).Gap)
	} else {
		fromArm = f.FromOtherArm(a.Side, own, theirs, mostOut)
		reach += f.Hands[a.Side.Other()].Model.Puff() + max(0, fromArm.Gap)
	}
	if own&collide.Forearm == 0 && theirs == 0 { // how far a loose sleeve is pressed has been settled
		const deeper = 0.001 // metres
		reach = min(reach, deeper+max(0, f.Scene.FromBody(a.Side, collide.Forearm, reach).Gap))
	}
	// Round a wrist and over the back of a coarse hand the shapes stand well above the skin, so a hand that meets them head on comes further.
	// But not into the mouth of a loose sleeve, whose rim it would cut by 8 mm on its way.
	const headOn, proud = 0.5, 0.008 // a cosine; metres. At 0.85, or at 4 mm, two fifths of the gain is lost
	probe := func(reach float64) float64 {
		return f.probe.Travel(&f.Scene, &pose, a.Side, own, theirs, f.SitePoint(a.Site), a.normal, reach+skinGap)
	}
	travel := probe(reach)
	if travel >= reach+skinGap && fromArm.Normal.Dot(a.normal) > headOn && !f.Shapes.Loose(a.Side.Other()) {
		travel = probe(reach + proud)
	}
	return min(skinGap-travel, mostOut)
}
