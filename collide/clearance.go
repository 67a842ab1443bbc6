package collide

import (
	"math"

	"signloop/assets"
	"signloop/geom"
)

// FromHead is FromTorso for the head and its hair, into which no cloth may press.
func (s *Scene) FromHead(side assets.Side, parts Parts, limit float64) (hit Hit) {
	hit.Gap = limit
	s.lowerToHead(side, parts, &hit)
	return hit
}

func (s *Scene) lowerToHead(side assets.Side, parts Parts, hit *Hit) {
	limit, arm, f := hit.Gap, &s.Arms[side], s.model.head
	if limit < headMargin { // past that, the field understates a distance, and answers must not depend on the limit
		parts = arm.near(parts, &s.head, limit)
	}
	if parts&WholeHand != 0 && f.at(s.toHead.Apply(arm.hand.centre))-arm.hand.radius > limit {
		parts &^= WholeHand
	}
	for ; parts != 0; parts &= parts - 1 {
		i := parts.first()
		if f.at(s.toHead.Apply(arm.spheres[i].centre))-arm.spheres[i].radius >= hit.Gap {
			continue
		}
		c := arm.Capsules[i]
		c.A, c.B = s.toHead.Apply(c.A), s.toHead.Apply(c.B)
		if f.nearest(&c, hit); i >= LimbCapsules {
			continue
		}
		for k := range s.model.limbs[side].slabs[i].clusters {
			cluster := &s.model.limbs[side].slabs[i].clusters[k]
			if f.at(s.toHead.Apply(cluster.centre.place(&s.palette)))-cluster.radius >= hit.Gap {
				continue
			}
			for n := range cluster.points {
				p := s.toHead.Apply(cluster.points[n].place(&s.palette))
				if gap := f.at(p); gap < hit.Gap {
					hit.Gap, hit.At = gap, p
				}
			}
		}
	}
	if hit.Gap < limit {
		hit.Normal, hit.At = s.headTurn.Rotate(f.normal(hit.At)), s.fromHead.Apply(hit.At)
	}
}

// FromBody is the lesser of FromTorso and FromHead.
func (s *Scene) FromBody(side assets.Side, parts Parts, limit float64) (hit Hit) {
	hit.Gap = limit
	s.lowerToTorso(side, parts, &hit)
	s.lowerToHead(side, parts, &hit)
	return hit
}

// FromOtherArm returns the clearance of parts of an arm from parts of the other, or limit if it is no less.
func (s *Scene) FromOtherArm(side assets.Side, parts, others Parts, limit float64) Hit {
	hit, arm, other := Hit{Gap: limit}, &s.Arms[side], &s.Arms[side.Other()]
	// The capsules of the two hands that were nearest last time are mostly so again, and then rule out nearly all the others.
	if i, j := arm.witness, other.witness; limit > 0 && parts&WholeHand&(1<<i) != 0 && others&WholeHand&(1<<j) != 0 {
		const rounding = 1e-9 // metres; so that the search finds this pair again, or the first that ties with it
		gap, _, _ := arm.Capsules[i].Clearance(&other.Capsules[j])
		hit.Gap = min(limit, gap+rounding)
	}
	if parts&WholeLimb == 0 {
		others = other.near(others, &arm.hand, hit.Gap)
	}
	if others&WholeLimb == 0 && others != 0 {
		parts = arm.near(parts, &other.hand, hit.Gap)
	}
	if parts == 0 || others == 0 || (parts|others)&WholeHand == 0 && arm.inmost+other.inmost > limit {
		return hit
	}
	arm.box(parts)
	other.box(others)
	var frames [2]slabFrames
	for ; parts != 0; parts &= parts - 1 {
		i := parts.first()
		for rest := other.overlapping(others, arm.boxes[i], hit.Gap); rest != 0; rest &= rest - 1 {
			j := rest.first()
			own, theirs := arm.bounding(i), other.bounding(j)
			if own.FartherThan(theirs, hit.Gap) {
				continue
			}
			gap, normal, at := own.Clearance(theirs)
			if gap >= hit.Gap {
				continue
			}
			near := Hit{gap, normal, at}
			switch {
			case i < LimbCapsules && j < LimbCapsules:
				near = s.slabFromSlab(side, i, j, &frames, hit.Gap)
			case j < LimbCapsules:
				s.handFromSlab(own, side.Other(), j, &frames[side.Other()], &near, hit.Gap)
			case i < LimbCapsules:
				near.Normal = normal.Scale(-1)
				s.handFromSlab(theirs, side, i, &frames[side], &near, hit.Gap)
				near.Normal = near.Normal.Scale(-1)
			default:
				arm.witness, other.witness = i, j
			}
			if near.Gap < hit.Gap {
				hit = near
			}
		}
	}
	return hit
}

// Meeting returns, for each arm, parts that include all those within a gap of the other arm.
func (s *Scene) Meeting(gap float64) (near [2]Parts) {
	right, left := &s.Arms[assets.Right], &s.Arms[assets.Left]
	byHand := left.near(WholeArm, &right.hand, gap)
	for i := range ArmCapsules {
		others := byHand
		if i < LimbCapsules {
			others = WholeArm
		}
		for rest := left.near(others, &right.spheres[i], gap); rest != 0; rest &= rest - 1 {
			if known := near[assets.Right]&(1<<i) != 0 && near[assets.Left]&rest&-rest != 0; !known && !right.bounding(i).FartherThan(left.bounding(rest.first()), gap) {
				near[assets.Right] |= 1 << i
				near[assets.Left] |= rest & -rest
			}
		}
	}
	return near
}

// bounding returns a capsule that holds all the skin of a part.
func (a *Arm) bounding(i int) *geom.Capsule {
	if i < LimbCapsules {
		return &a.outer[i]
	}
	return &a.Capsules[i]
}

// slabFrames holds, for the slabs that have needed it, the way from the scene into their limb's field.
type slabFrames struct {
	known Parts
	into  [LimbCapsules]geom.Transform
}

// intoField takes a slab as rigid, and turned by the mean of its bones.
func (s *Scene) intoField(side assets.Side, i int, frames *slabFrames) *geom.Transform {
	if frames.known&(1<<i) == 0 {
		frames.known |= 1 << i
		limb := &s.model.limbs[side]
		carrier := &limb.slabs[i].carrier
		var turn geom.Quat
		var total float64
		for k := 0; k < len(carrier.Bones) && carrier.Weights[k] > 0; k++ {
			_, bone, _ := carrier.Bones[k].Arm()
			total += float64(carrier.Weights[k])
			turn = turn.Nlerp(s.Arms[side].turns[bone], float64(carrier.Weights[k])/total)
		}
		back := turn.Inverse()
		frames.into[i] = limb.toField.Mul(geom.Transform{Rot: back, Pos: carrier.Pos.Sub(back.Rotate(s.Arms[side].spheres[i].centre))})
	}
	return &frames.into[i]
}

// handFromSlab widens the hit of a hand's capsule on the capsule round a slab to its hit on the skin within, up to limit.
func (s *Scene) handFromSlab(hand *geom.Capsule, side assets.Side, i int, frames *slabFrames, hit *Hit, limit float64) {
	into, f := s.intoField(side, i, frames), s.model.limbs[side].field
	inField, bound := Hit{Gap: limit}, hit.Gap
	const sharpRim, share = 0.002, 0.15 // metres that the field takes off the rim of a loose sleeve; of the cloth
	lost := min(sharpRim, share*s.model.limbs[side].slabs[i].cloth)
	if !f.nearest(&geom.Capsule{A: into.Apply(hand.A), B: into.Apply(hand.B), RA: hand.RA + lost, RB: hand.RB + lost}, &inField) {
		hit.Gap = limit
	} else if inField.Gap > hit.Gap {
		hit.Gap, hit.Normal = inField.Gap, into.Rot.Inverse().Rotate(f.normal(inField.At))
	}
	if !s.model.limbs[side].slabs[i].folds {
		return
	}
	const between = 0.0025 // metres by which a finger slips between two points
	clusters := s.model.limbs[side].slabs[i].clusters
	for k := range clusters {
		if c := &clusters[k]; c.folds && hand.Distance(c.centre.place(&s.palette))-c.radius-between < hit.Gap {
			for n := range c.points {
				if gap := max(bound, hand.Distance(c.points[n].place(&s.palette))-between); gap < hit.Gap {
					_, hit.Normal, _ = hand.Clearance(&s.Arms[side].Capsules[i])
					hit.Gap = gap
				}
			}
		}
	}
}

// slabFromSlab measures between the limbs, up to limit. The cores give the way out, since points that have passed the middle of an arm would give the wrong one.
func (s *Scene) slabFromSlab(side assets.Side, i, j int, frames *[2]slabFrames, limit float64) Hit {
	gap, normal, at := s.Arms[side].Capsules[i].Clearance(&s.Arms[side.Other()].Capsules[j])
	gap = s.pointsFromSlab(side, i, j, &frames[side.Other()], min(gap, limit))
	return Hit{s.pointsFromSlab(side.Other(), j, i, &frames[side], gap), normal, at}
}

// pointsFromSlab lowers a gap to that of a slab's points from a slab of the other limb, less what cloth may be pressed.
func (s *Scene) pointsFromSlab(side assets.Side, i, j int, frames *slabFrames, gap float64) float64 {
	other := &s.model.limbs[side.Other()]
	outer, into, soft := &s.Arms[side.Other()].outer[j], s.intoField(side.Other(), j, frames), other.slabs[j].cloth
	for k := range s.model.limbs[side].slabs[i].clusters {
		c := &s.model.limbs[side].slabs[i].clusters[k]
		centre, reach := c.centre.place(&s.palette), gap+c.radius-s.Press*(c.cloth+soft)
		if outer.Distance(centre) >= reach || other.field.at(into.Apply(centre)) >= reach {
			continue
		}
		for n := range c.points {
			p := c.points[n].place(&s.palette)
			gap = min(gap, max(outer.Distance(p), other.field.at(into.Apply(p)))+s.Press*(c.points[n].cloth+soft))
		}
	}
	return gap
}

// near keeps the parts that may be within gap of a sphere. Which are follows no pattern, so it makes no branch of that.
func (a *Arm) near(parts Parts, b *sphere, gap float64) Parts {
	if a.hand.fartherThan(b, gap) {
		parts &^= WholeHand
	}
	if parts == 0 {
		return 0
	}
	centre, radius := b.centre, b.radius+gap
	first, end := parts.span()
	spheres := a.spheres[first:end]
	var far Parts
	for i := len(spheres) - 1; i >= 0; i-- {
		apart, reach := spheres[i].centre.Sub(centre), spheres[i].radius+radius
		far = far<<1 | Parts(math.Float64bits(reach*reach-apart.Dot(apart))>>63) // one if that is negative
	}
	return parts &^ (far << first)
}

// FromMidline returns how far parts of an arm stay on their own side of the body.
func (s *Scene) FromMidline(side assets.Side, parts Parts, limit float64) Hit {
	out := side.Outward()
	hit := Hit{Gap: limit, Normal: geom.V(out, 0, 0)}
	for ; parts != 0; parts &= parts - 1 {
		c := &s.Arms[side].Capsules[parts.first()]
		if gap := c.A.X*out - c.RA; gap < hit.Gap {
			hit.Gap, hit.At = gap, c.A
		}
		if gap := c.B.X*out - c.RB; gap < hit.Gap {
			hit.Gap, hit.At = gap, c.B
		}
	}
	return hit
}
