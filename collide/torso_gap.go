package collide

import (
	"math"

	"signloop/assets"
	"signloop/geom"
)

// The drag, in metres: the most that there is, and the most that it differs from one end of a hand or a slab to the other.
const farthestDrag, unevenDrag = 0.08, 0.015

// FromTorso returns the clearance of parts of an arm from the torso, or limit if it is no less.
func (s *Scene) FromTorso(side assets.Side, parts Parts, limit float64) (hit Hit) {
	hit.Gap = limit
	s.lowerToTorso(side, parts, &hit)
	return hit
}

func (s *Scene) lowerToTorso(side assets.Side, parts Parts, hit *Hit) {
	limit, arm, f := hit.Gap, &s.Arms[side], s.model.torso.field
	var dragAtHit, nearHand geom.Vec
	bent := s.bent.near(side, LimbCapsules)
	if parts&WholeHand != 0 {
		var ok bool
		if nearHand, ok = s.mayTouchTorso(&arm.hand, &arm.handProof, hit.Gap, bent); !ok {
			parts &^= WholeHand
		}
	}
	for ; parts != 0; parts &= parts - 1 {
		i := parts.first()
		bound := &arm.spheres[i]
		if i == ElbowCapsule {
			// Its bounds are nearly always near the torso, so they are asked last.
			if found, drag := (Hit{Gap: hit.Gap}), dragAtHit; s.slabFromTorso(side, i, geom.Vec{}, &found, &drag) {
				if _, ok := s.slabMayTouchTorso(side, i, hit.Gap); ok {
					hit.Gap, hit.At, dragAtHit = found.Gap, found.At, drag
				}
			}
		} else if i < LimbCapsules {
			if drag, ok := s.slabMayTouchTorso(side, i, hit.Gap); ok {
				s.slabFromTorso(side, i, drag, hit, &dragAtHit)
			}
		} else if proof := &arm.ballProofs[i-LimbCapsules]; !proof.holds(bound, hit.Gap, bent) {
			distance := f.at(bound.centre.Sub(nearHand)) - unevenDrag
			if proof.centre, proof.clear = bound.centre, distance+bent; distance-bound.radius >= hit.Gap {
				continue
			}
			drag := s.drag(bound.centre)
			if c := arm.Capsules[i].Moved(drag.Scale(-1)); f.nearest(&c, hit) {
				dragAtHit = drag
			}
		}
	}
	if hit.Gap < limit {
		hit.Normal, hit.At = f.normal(hit.At), hit.At.Add(dragAtHit)
	}
}

// mayTouchTorso reports whether anything in a sphere may be within a gap of the torso, and if so the drag at its centre.
func (s *Scene) mayTouchTorso(b *sphere, proof *ballProof, gap, bent float64) (drag geom.Vec, ok bool) {
	if proof.holds(b, gap, bent) {
		return drag, false
	}
	distance, drag := s.roughlyFromTorso(b.centre)
	proof.centre, proof.clear = b.centre, distance+bent
	return drag, distance-b.radius < gap
}

// roughlyFromTorso returns a point's drag, and its distance from the torso less what the drag may differ by round it.
func (s *Scene) roughlyFromTorso(p geom.Vec) (distance float64, drag geom.Vec) {
	const doubted = farthestDrag - unevenDrag // far from the skin, an arm's drag means nothing
	drag = s.drag(p)
	distance = s.model.torso.at(p.Sub(drag)) - unevenDrag
	if drag.Dot(drag) > doubted*doubted {
		distance = max(distance, s.model.torso.at(p)-farthestDrag)
	}
	return distance, drag
}

// slabMayTouchTorso is mayTouchTorso for the capsule round a slab.
func (s *Scene) slabMayTouchTorso(side assets.Side, i int, gap float64) (drag geom.Vec, ok bool) {
	const ample = 0.03 // metres to spare, past which a closer bound is not worth its two look-ups
	arm := &s.Arms[side]
	outer, proof, bent := &arm.outer[i], &arm.capsuleProofs[i], s.bent.near(side, i)
	if proof.holds(outer, gap, bent) {
		return drag, false
	}
	distance, drag := s.roughlyFromTorso(arm.spheres[i].centre)
	least, undragged := distance-arm.spheres[i].radius, outer.Moved(drag.Scale(-1))
	if least < gap+ample {
		least = max(least, s.model.torso.leastGap(&undragged, distance+unevenDrag)-unevenDrag)
	}
	proof.a, proof.b, proof.clear = outer.A, outer.B, least+bent
	return drag, least < gap && s.model.torso.reaches(&undragged, gap+unevenDrag)
}

// slabFromTorso lowers hit to the gap between a slab's skin and the torso, less what cloth may be pressed. It leaves hit.At undragged.
// Below the elbow, rough is the drag at the slab's middle.
func (s *Scene) slabFromTorso(side assets.Side, i int, rough geom.Vec, hit *Hit, dragAtHit *geom.Vec) (lowered bool) {
	const uneven = 0.012  // metres by which the drag differs round a slab
	const rounding = 1e-6 // metres; a point that has not moved must be found again
	f, slab, proof := s.model.torso.field, &s.model.limbs[side].slabs[i], &s.Arms[side].slabProofs[i]
	press := s.Press
	if s.model.torso.hard {
		press = 0
	}
	moved := proof.follow(&s.Arms[side], i, slab) + s.bent.near(side, i)
	for k := range slab.clusters {
		if proof.clear[k]-moved >= hit.Gap {
			continue
		}
		c := &slab.clusters[k]
		if c.own >= ampleOverlap {
			proof.clear[k] = math.Inf(1)
			continue
		}
		centre, reach := c.centre.place(&s.palette), c.radius-c.own-press*c.cloth
		if i > ElbowCapsule {
			if distance := f.at(centre.Sub(rough)); distance-reach >= hit.Gap+uneven {
				proof.clear[k] = distance - uneven - c.radius + c.own + moved
				continue
			}
		}
		drag, byArm := s.dragWithShare(centre, upperArmDragger(side))
		distance := f.at(centre.Sub(drag))
		// The fold that an arm makes beside itself is only roughly known, so it never counts in that arm's favour.
		if byArm != (geom.Vec{}) {
			if unfolded := f.at(centre.Sub(drag).Add(byArm)); unfolded < distance {
				drag, distance = drag.Sub(byArm), unfolded
			}
		}
		if distance-reach >= hit.Gap {
			proof.clear[k] = distance - c.radius + c.own + moved
			continue
		}
		least := math.Inf(1)
		for n := range c.points {
			point := &c.points[n]
			p := point.place(&s.palette).Sub(drag)
			unpressed := f.at(p) + point.own
			least = lesser(least, unpressed)
			if gap := unpressed + press*point.cloth; gap < hit.Gap {
				hit.Gap, hit.At, *dragAtHit, lowered = gap, p, drag, true
			}
		}
		proof.clear[k] = least + moved - rounding
	}
	return lowered
}
