package anim

import (
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// carried reports whether a hand stays on one spot of the other, which an arc then moves with it.
func (b *builder) carried(start, end *placing) bool {
	return start.onOtherHand() && start.aim.target == end.aim.target && start.aim.site == end.aim.site &&
		start.aim.point.Dist(end.aim.point) > 0.03 && !start.aim.slid && !end.aim.slid
}

// keepContact fills a leg with stances in which its touching hands stay on the skin.
func (b *builder) keepContact(l *leg, from, to *key, symmetric bool) {
	const fewest, degrees = 5, 14 // stances; of turn between two
	inner := fewest
	for side := range from.arms {
		inner = max(inner, int(from.hands[side].frame.Angle(to.hands[side].frame)/(degrees*geom.Degree)))
	}
	var points [2][2]geom.Vec // of each hand's site, from what it rests on, at each end
	for end, k := range [2]*key{from, to} {
		b.assume(&k.stance)
		for _, side := range assets.Sides {
			if l.touching[side] {
				points[side][end] = b.point(to.hands[side].aim.site).Sub(b.support(&to.hands[side].aim))
			}
		}
	}
	stances, at := []stance{from.stance}, []float64{0}
	for i := 1; i <= inner; i++ {
		u := float64(i) / float64(inner+1)
		k := key{l.written(u), to.hands}
		for _, side := range assets.Sides {
			b.moveFingers(side, l, u, wiggleTime)
			b.bendArm(side, &k.arms[side])
			b.placeShapes(side)
			k.hands[side].touches, k.hands[side].frame = l.touching[side], b.posed[side].Hand.Rot
		}
		b.eachTouching(&k, func(hand *placing, side assets.Side) {
			a, start := &hand.aim, &from.hands[side].aim
			a.normal, a.slid = start.normal.Lerp(a.normal, ease(u)).Unit(), a.slid || start.slid || start.target != a.target
			b.reseat(&k, side, b.support(a).Add(points[side][0].Lerp(points[side][1], ease(u))).Sub(b.point(a.site)))
		})
		b.finish(&k, symmetric)
		stances, at = append(stances, k.stance), append(at, u)
	}
	l.passThrough(append(stances, to.stance), append(at, 1))
	l.arc = [2]geom.Vec{}
	for side := range l.touching {
		l.roams[side] = from.hands[side].aim.target != to.hands[side].aim.target || from.hands[side].aim.site != to.hands[side].aim.site || from.hands[side].aim.slid
	}
}

// support is a point that moves with whatever a hand rests on.
func (b *builder) support(a *aim) geom.Vec {
	if a.owner == asl.OtherArm {
		return b.point(a.target)
	}
	return geom.Vec{}
}

// eachTouching visits the hands of a key that touch, one on the other hand last.
func (b *builder) eachTouching(k *key, visit func(*placing, assets.Side)) {
	for _, last := range [2]bool{false, true} {
		for _, side := range assets.Sides {
			if hand := &k.hands[side]; hand.touches && (hand.aim.owner == asl.OtherArm) == last {
				visit(hand, side)
			}
		}
	}
}

// reseat moves a posed, touching hand and rests it on the skin again.
func (b *builder) reseat(k *key, side assets.Side, by geom.Vec) {
	hand := &k.hands[side]
	b.slideAlong(&hand.aim, &k.arms[side], hand.frame, by)
	b.seat(&hand.aim, &k.arms[side], hand.frame)
}
