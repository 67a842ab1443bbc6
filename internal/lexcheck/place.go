package lexcheck

import (
	"maps"
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
	"signloop/internal/skin"
)

// approach is how near the dominant hand is to a location in one pose, and where.
type approach struct {
	*location // nil if none is near
	pose      *assets.Pose
	gap       float64
	at        geom.Vec
}

// locator measures a stroke's places on the skin.
type locator struct {
	*stroke
	atlas *atlas
	posed *skin.Posed
}

func (l *locator) nearest(pose *assets.Pose, within float64, among ...*location) approach {
	l.posed.Set(pose)
	best := approach{gap: within}
	for _, place := range among {
		if gap, at, ok := l.posed.Nearest(l.rig.Site("hand", l.dominant), l.rig.Site(place.region, l.dominant.Other()), best.gap); ok {
			best = approach{place, pose, gap, at}
		}
	}
	return best
}

// contactStride is the number of solver steps between searches for a contact. A hand slows as it touches.
const contactStride = 2

// first returns the first time that the hand comes within a distance of any of some locations.
func (l *locator) first(within float64, among ...*location) approach {
	for i := range l.poses {
		if i%contactStride == 0 || i == len(l.poses)-1 {
			if near := l.nearest(&l.poses[i], within, among...); near.location != nil {
				return near
			}
		}
	}
	return approach{}
}

// arrival returns the first touch, or else the first time that the hand all but touches.
func (l *locator) arrival(among ...*location) approach {
	if touch := l.first(touching, among...); touch.location != nil {
		return touch
	}
	return l.first(grazing, among...)
}

// cameFrom returns where the part of the hand that arrives was at the start.
func (l *locator) cameFrom(arrival approach) geom.Vec {
	inHand := l.rig.HandFrame(arrival.pose, l.dominant).Inverse().Apply(arrival.at)
	return l.rig.HandFrame(&l.poses[0], l.dominant).Apply(inHand)
}

// major finds the sign's location: what the hand comes to, or else what it starts near. The other
// hand is a location only as a base; two hands that move alike are in neutral space.
func (l *locator) major(symmetry string) *location {
	onset := &l.poses[0]
	var base []*location
	if symmetry == asymmetric {
		base = []*location{hand, arm}
	}
	near := l.arrival(append(base, head, body)...)
	// Under the chin a hand cannot help being near the chest.
	if atHead := l.nearest(onset, atPlace, head); near.location == body && atHead.location != nil && l.minor(atHead, head) != neck {
		near = atHead
	}
	if near.location == nil {
		near = l.nearest(onset, lookout, base...)
	}
	if near.location == nil {
		near = l.nearest(onset, nearHead, head)
		if near.location != nil && near.gap > atPlace && !l.levelWithHead(onset) {
			near = approach{}
		}
	}
	if near.location == nil {
		near = l.nearest(onset, nearBody, body)
	}
	switch {
	case near.location == head && l.minor(near, head) == neck:
		return body
	case near.location == arm || near.location == hand:
		if slices.Contains(slices.Collect(maps.Values(arm.minors)), l.minor(near, hand, arm)) {
			return arm
		}
		return hand
	}
	return near.location
}

func (l *locator) levelWithHead(pose *assets.Pose) bool {
	chin := l.rig.Place(pose, &l.rig.Site("chin", l.dominant).Anchor)
	return pose.Bones[l.dominant.DigitBone(assets.Middle, 0)].Pos.Y > chin.Y-atPlace
}

// locate fills in the places and the contact, given the hands.
func (l *locator) locate(c *Coding) {
	place := l.major(c[Symmetry])
	var skins []*location
	switch place {
	case nil:
	case head, body:
		skins = []*location{head, body} // the neck is both
	default:
		skins = []*location{place}
	}
	touchable := skins
	if c[Hands] == twoHands && place != head && place != body || c[Symmetry] == symmetric {
		touchable = append([]*location{hand, arm}, skins...)
	}
	c[Contact] = yesNo(l.first(touching, touchable...).location != nil)
	if place == nil {
		c[Place], c[Start], c[End] = neutral, neutral, neutral
		return
	}
	if place == arm {
		c[Hands], c[Symmetry] = oneHand, "" // an arm is a place, not a second hand
	}

	start, end := l.nearest(&l.poses[0], atPlace, skins...), l.nearest(&l.poses[len(l.poses)-1], atPlace, skins...)
	// A hand that hovers is at the place. One that comes to the skin is there only while it is on it,
	// except that the backswing of a tap belongs to the place tapped.
	if arrival := l.arrival(skins...); arrival.location != nil {
		if end.gap > grazing {
			end = approach{}
		}
		if end.location != nil && l.cameFrom(arrival).Dist(arrival.at) < backswing {
			start = arrival
		} else if start.gap > grazing {
			start = approach{}
		}
	}
	setting := func(near approach) string {
		if near.location == nil {
			return place.name + away
		}
		return l.minor(near, near.location)
	}
	c[Place], c[Start], c[End] = place.name, setting(start), setting(end)
}

// minor returns the minor location with most skin close under the hand. The nearest
// point alone would not do: under a flat hand it may lie anywhere.
func (l *locator) minor(near approach, among ...*location) string {
	var palette assets.Palette
	palette.Set(l.rig, near.pose)
	s := &l.rig.Skin
	// nearby visits the middles of a region's triangles, within a hand's length of the nearest point.
	nearby := func(region *assets.Site, visit func(triangle int32, center geom.Vec)) {
		for _, i := range region.Patch {
			t := s.Triangles[i]
			if first := palette.Place(&s.Vertices[t[0]]); first.Dist(near.at) < nearHead {
				visit(i, first.Add(palette.Place(&s.Vertices[t[1]])).Add(palette.Place(&s.Vertices[t[2]])).Scale(1.0/3))
			}
		}
	}
	var handPoints []geom.Vec
	taken := map[[3]int]bool{}
	nearby(l.rig.Site("hand", l.dominant), func(_ int32, p geom.Vec) {
		if cell := [3]int{int(p.X / closeUnder), int(p.Y / closeUnder), int(p.Z / closeUnder)}; !taken[cell] {
			taken[cell], handPoints = true, append(handPoints, p)
		}
	})
	votes := map[string]float64{other: 0}
	vote := func(i int32, p geom.Vec) {
		least := math.Inf(1)
		for _, q := range handPoints {
			apart := p.Sub(q)
			least = min(least, apart.Dot(apart))
		}
		votes[l.atlas.minor[i]] += l.atlas.area[i] * math.Exp(-math.Sqrt(least)/closeUnder)
	}
	for _, place := range among {
		nearby(l.rig.Site(place.region, l.dominant.Other()), vote)
	}
	best := other
	for _, minor := range slices.Sorted(maps.Keys(votes)) {
		if votes[minor] > votes[best] {
			best = minor
		}
	}
	return best
}
