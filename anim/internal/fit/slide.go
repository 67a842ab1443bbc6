package fit

import (
	"signloop/anim/internal/body"

	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// carried reports whether a hand stays on one spot of the other, which an arc then moves with it.
func carried(start, end *Placement) bool {
	const travels = 0.03 // metres
	return start.onOtherHand() && start.Goal.Target == end.Goal.Target && start.Goal.Site == end.Goal.Site &&
		start.Goal.point.Dist(end.Goal.point) > travels && !start.Goal.Slid && !end.Goal.Slid
}

// keepContact fills a move with poses in which its touching hands stay on the skin.
func (f *fitter) keepContact(l *Move, from, to *Key, symmetric bool) {
	const fewest, degrees = 5, 14 // poses; of turn between two
	inner := fewest
	for side := range from.Arms {
		inner = max(inner, int(from.Hands[side].Frame.Angle(to.Hands[side].Frame)/(degrees*geom.Degree)))
	}
	var points [2][2]geom.Vec // of each hand's site, from what it rests on, at each end
	for end, k := range [2]*Key{from, to} {
		f.Assume(&k.KeyPose)
		for _, side := range assets.Sides {
			if l.Touching[side] {
				points[side][end] = f.SitePoint(to.Hands[side].Goal.Site).Sub(f.support(&to.Hands[side].Goal))
			}
		}
	}
	poses, at := []body.KeyPose{from.KeyPose}, []float64{0}
	for i := 1; i <= inner; i++ {
		u := float64(i) / float64(inner+1)
		k := Key{l.At(u), to.Hands}
		for _, side := range assets.Sides {
			f.MoveFingers(side, &l.Path, u, body.WiggleTime)
			f.BendArm(side, &k.Arms[side])
			f.PlaceShapes(side)
			k.Hands[side].Touches, k.Hands[side].Frame = l.Touching[side], f.Posed[side].Hand.Rot
		}
		f.eachTouching(&k, func(hand *Placement, side assets.Side) {
			a, start := &hand.Goal, &from.Hands[side].Goal
			a.normal, a.Slid = start.normal.Lerp(a.normal, body.Ease(u)).Unit(), a.Slid || start.Slid || start.Target != a.Target
			f.reseat(&k, side, f.support(a).Add(points[side][0].Lerp(points[side][1], body.Ease(u))).Sub(f.SitePoint(a.Site)))
		})
		f.finish(&k, symmetric)
		poses, at = append(poses, k.KeyPose), append(at, u)
	}
	l.PassThrough(append(poses, to.KeyPose), append(at, 1))
	l.Arc = [2]geom.Vec{}
	for side := range l.Touching {
		l.Roams[side] = from.Hands[side].Goal.Target != to.Hands[side].Goal.Target || from.Hands[side].Goal.Site != to.Hands[side].Goal.Site || from.Hands[side].Goal.Slid
	}
}

// support is a point that moves with whatever a hand rests on.
func (f *fitter) support(a *Goal) geom.Vec {
	if a.owner == asl.OtherArm {
		return f.SitePoint(a.Target)
	}
	return geom.Vec{}
}

// eachTouching visits the hands of a key that touch, one on the other hand last.
func (f *fitter) eachTouching(k *Key, visit func(*Placement, assets.Side)) {
	for _, last := range [2]bool{false, true} {
		for _, side := range assets.Sides {
			if hand := &k.Hands[side]; hand.Touches && (hand.Goal.owner == asl.OtherArm) == last {
				visit(hand, side)
			}
		}
	}
}

// reseat moves a posed, touching hand and rests it on the skin again.
func (f *fitter) reseat(k *Key, side assets.Side, by geom.Vec) {
	hand := &k.Hands[side]
	f.slideAlong(&hand.Goal, &k.Arms[side], hand.Frame, by)
	f.seat(&hand.Goal, &k.Arms[side], hand.Frame)
}
