package fit

import (
	"signloop/anim/internal/body"

	"cmp"
	"math"
	"slices"

	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// The elbow may swivel between these.
const (
	lowestElbow  = -20 * geom.Degree
	highestElbow = 95 * geom.Degree
)

func square(x float64) float64 { return x * x }

// hold poses the arm with the goal's site at point and the hand as near to frame as the wrist allows.
func (f *fitter) hold(a *Goal, frame geom.Quat, swivel float64, point geom.Vec) body.Arm {
	const closeEnough, pastReach, wristToSite = 2e-4, 0.03, 0.08 // metres; the last is a first guess
	const tries = 12
	posed := &f.Posed[a.Side]
	l := body.Arm{Wrist: point.AddScaled(frame.Rotate(geom.Up), -wristToSite), Swivel: swivel, Shape: a.Shape}
	f.BendFingers(a.Side, &a.Shape.Angles)
	var miss geom.Vec
	for i := range tries {
		gain := 1.0
		if !f.AimArm(a.Side, &l, frame, f.cfg.On.WristLimit) && i > 0 {
			gain = body.LimitedGain
		}
		miss = point.Sub(f.SitePoint(a.Site))
		if i == tries-1 || miss.Len() < closeEnough || i > 1 && l.Wrist.Dist(posed.Hand.Pos) > pastReach {
			break
		}
		l.Wrist = l.Wrist.AddScaled(miss, gain)
	}
	l.Shift = l.Wrist.Sub(posed.Hand.Pos.Add(miss))
	return l
}

// easySwivel is where an elbow hangs when nothing asks otherwise: low, and out as the hand crosses the body or rises.
func (f *fitter) easySwivel(a *Goal, wrist geom.Vec) float64 {
	const hanging, perCrossing, whenRaised = 12, 35, 8 // degrees; the second for each arm length
	const farOut, farAcross, raised = -0.3, 0.5, 0.5   // arm lengths from the shoulder
	reach := wrist.Sub(f.Rig.Rest[a.Side.Bone(assets.UpperArm)]).Scale(1 / f.Arms[a.Side].Length())
	inward := geom.Clamp(-reach.X*a.Side.Outward(), farOut, farAcross)
	return (hanging+perCrossing*inward+whenRaised*geom.Smoothstep(0, raised, reach.Y))*geom.Degree + a.elbow
}

// What else costs one point in the first choice of an elbow.
const (
	overturnPerPoint = 1.5 * geom.Degree // from the written orientation, past usableTolerance of the sign's
	usableTolerance  = 0.9
	shortPerPoint    = 0.004 // metres out of reach
	crowdingPerPoint = 0.002 // metres short of room
)

// discomfort scores the arm as now posed.
func (f *fitter) discomfort(a *Goal, l *body.Arm, before *body.Arm) float64 {
	posed := &f.Posed[a.Side]
	off := posed.Hand.Rot.Angle(a.Frame)
	cost := square((l.Swivel-f.easySwivel(a, l.Wrist))/swivelPerPoint) +
		l.Angles.Strain()/square(strainPerPoint) +
		square(min(off, a.Tolerance)/turnPerPoint) + max(0, off-usableTolerance*a.Tolerance)/overturnPerPoint +
		posed.Hand.Pos.Dist(l.Wrist.Sub(l.Shift))/shortPerPoint
	if before != nil {
		cost += square((l.Swivel - before.Swivel) / swingPerPoint)
	}
	return cost
}

// crowding scores how far the posed limb is from having room, where no contact is meant.
func (f *fitter) crowding(a *Goal) float64 {
	if !f.cfg.On.KeyClear {
		return 0
	}
	const spare = 0.001 // metres
	room := f.cfg.KeyMargin + spare
	free := collide.LowerLimb &^ a.Site.Parts
	want := func(hit collide.Hit) float64 { return (room - hit.Gap) / crowdingPerPoint }
	cost := want(f.Scene.FromBody(a.Side, free, room))
	if a.heedsOther {
		others := collide.WholeArm
		if a.touches && a.Target.Parts&collide.WholeLimb != 0 {
			free &^= collide.Forearm
		}
		cost += want(f.Scene.FromOtherArm(a.Side, free, others, room))
	}
	return cost
}

// reach poses the arm with the goal's site at point, and the elbow where it is most at ease.
func (f *fitter) reach(a *Goal, point geom.Vec, before *body.Arm) body.Arm {
	const coarse, halvings = 8, 4
	best, least := 0.0, math.Inf(1)
	type candidate struct {
		swivel, discomfort float64
		arm                body.Arm
	}
	// Crowding takes the most time to measure, so the most comfortable are asked first.
	choose := func(first, step float64, count int) {
		tried := make([]candidate, 0, coarse)
		for i := range count {
			if swivel := first + step*float64(i); swivel >= lowestElbow && swivel <= highestElbow {
				l := f.hold(a, a.Frame, swivel, point)
				tried = append(tried, candidate{swivel, f.discomfort(a, &l, before), l})
			}
		}
		slices.SortStableFunc(tried, func(x, y candidate) int { return cmp.Compare(x.discomfort, y.discomfort) })
		for i := 0; i < len(tried) && tried[i].discomfort < least; i++ {
			f.BendArm(a.Side, &tried[i].arm)
			f.Scene.PlaceLimb(a.Side, f.Limb(a.Side))
			if cost := tried[i].discomfort + f.crowding(a); cost < least {
				best, least = tried[i].swivel, cost
			}
		}
	}
	step := (highestElbow - lowestElbow) / coarse
	choose(lowestElbow+step/2, step, coarse)
	for range halvings {
		step /= 2
		choose(best-step, 2*step, 2)
	}
	l := f.hold(a, a.Frame, best, point)
	f.PlaceShapes(a.Side)
	return l
}
