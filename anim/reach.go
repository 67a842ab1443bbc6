package anim

import (
	"math"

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

// hold poses the arm with the aim's site at point and the hand as near to frame as the wrist allows.
func (b *builder) hold(a *aim, frame geom.Quat, swivel float64, point geom.Vec) limb {
	const closeEnough, pastReach = 2e-4, 0.03 // metres
	posed := &b.posed[a.side]
	l := limb{wrist: point.AddScaled(frame.Rotate(geom.Up), -0.08), swivel: swivel, shape: a.shape}
	b.bendFingers(a.side, &a.shape.Angles)
	var miss geom.Vec
	for i := range 12 {
		gain := 1.0
		if !b.aimArm(a.side, &l, frame, b.limited) && i > 0 {
			gain = 0.65 // at its limit the hand swings with the forearm, and a full step overshoots
		}
		miss = point.Sub(b.point(a.site))
		if i == 11 || miss.Len() < closeEnough || i > 1 && l.wrist.Dist(posed.Hand.Pos) > pastReach {
			break
		}
		l.wrist = l.wrist.AddScaled(miss, gain)
	}
	l.shift = l.wrist.Sub(posed.Hand.Pos.Add(miss))
	return l
}

// easySwivel is where an elbow hangs when nothing asks otherwise: low, and out as the hand crosses the body or rises.
func (b *builder) easySwivel(a *aim, wrist geom.Vec) float64 {
	reach := wrist.Sub(b.rig.Rest[a.side.Bone(assets.UpperArm)]).Scale(1 / b.arms[a.side].Length())
	inward := geom.Clamp(-reach.X*a.side.Outward(), -0.3, 0.5)
	return (12+35*inward+8*geom.Smoothstep(0, 0.5, reach.Y))*geom.Degree + a.elbow
}

// discomfort scores the arm as now posed. Each term is 1 at the size by which it is divided.
func (b *builder) discomfort(a *aim, l *limb, before *limb) float64 {
	posed := &b.posed[a.side]
	off := posed.Hand.Rot.Angle(a.frame)
	cost := square((l.swivel-b.easySwivel(a, l.wrist))/(22*geom.Degree)) +
		l.angles.Strain()/square(35*geom.Degree) +
		square(min(off, a.tolerance)/(16*geom.Degree)) + max(0, off-0.9*a.tolerance)/(1.5*geom.Degree) +
		posed.Hand.Pos.Dist(l.wrist.Sub(l.shift))/0.004
	if before != nil {
		cost += square((l.swivel - before.swivel) / (30 * geom.Degree))
	}
	return cost
}

// crowding scores how far the posed limb is from having room, where no contact is meant.
func (b *builder) crowding(a *aim) float64 {
	if b.off[keyClear] {
		return 0
	}
	room := b.keyMargin + 0.001
	free := collide.LowerLimb &^ a.site.parts
	want := func(hit collide.Hit) float64 { return (room - hit.Gap) / 0.002 }
	cost := want(b.scene.FromBody(a.side, free, room))
	if a.heedsOther {
		others := collide.WholeArm
		if a.touches && a.target.parts&collide.WholeLimb != 0 {
			free &^= collide.Forearm
		}
		cost += want(b.scene.FromOtherArm(a.side, free, others, room))
	}
	return cost
}

// reach poses the arm with the aim's site at point, and the elbow where it is most at ease.
func (b *builder) reach(a *aim, point geom.Vec, before *limb) limb {
	const coarse = 8
	best, least := 0.0, math.Inf(1)
	try := func(swivel float64) {
		if swivel < lowestElbow || swivel > highestElbow {
			return
		}
		l := b.hold(a, a.frame, swivel, point)
		if cost := b.discomfort(a, &l, before); cost < least {
			b.scene.PlaceLimb(a.side, &b.posed[a.side])
			if cost += b.crowding(a); cost < least {
				best, least = swivel, cost
			}
		}
	}
	step := (highestElbow - lowestElbow) / coarse
	for i := range coarse {
		try(lowestElbow + step*(float64(i)+0.5))
	}
	for range 4 {
		step /= 2
		centre := best
		try(centre - step)
		try(centre + step)
	}
	l := b.hold(a, a.frame, best, point)
	b.placeShapes(a.side)
	return l
}
