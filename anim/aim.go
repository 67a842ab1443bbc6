package anim

import (
	"signloop/anim/internal/fingers"
	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// builder makes strokes and transitions. It is scratch space for one goroutine.
type builder struct {
	*poser
	*config
	feeler       collide.Feeler
	samples      []sample
	idle, parked [2]bool // an arm does not move in the sampled leg; and the scene holds it
	path         []landmarks
}

// aim is a cue made definite: where this site of the hand should be, now that the other arm is placed.
type aim struct {
	side             assets.Side
	shape            *fingers.Shape
	frame            geom.Quat
	tolerance, elbow float64
	site             *site
	point            geom.Vec
	offset           geom.Vec // from point, or from where the hand would touch it

	// A hand that touches comes to point against normal.
	touches bool
	normal  geom.Vec
	owner   asl.Owner // asl.Space for the hand's own mirror image
	target  *site
	slid    bool // point has left the target's patch

	heedsOther bool // the other arm is placed, and this one must keep clear of it
}

func (b *builder) aim(side assets.Side, q *cue, tolerance float64) aim {
	a := aim{
		side: side, shape: b.hands[side].Shape(q.Shape), frame: q.frame, tolerance: tolerance, elbow: q.Elbow,
		site: b.sites[side][q.Place.HandSite], owner: q.Place.Owner, slid: q.slide != geom.Vec{},
	}
	switch a.owner {
	case asl.Space:
		axis := b.rig.Rest[assets.Chest]
		a.point = axis.Add(q.yaw.Rotate(b.space(q.Place.Site, side).Sub(axis))).Add(q.slide)
		if q.Place.Relation == asl.Meet {
			a.point.X, a.normal, a.slid = 0, geom.V(side.Outward(), 0, 0), false
			a.target = b.sites[side.Other()][q.Place.HandSite]
		}
	case asl.Body, asl.FarBody:
		if a.target = b.sites[side][q.Place.Site]; a.owner == asl.FarBody {
			a.target = b.sites[side.Other()][q.Place.Site]
		}
		a.point, a.normal = b.rig.Place(&b.standing, &a.target.Anchor), a.target.Normal
		if a.slid {
			const strides = 4 // short ones follow the skin round a curve
			for range strides {
				a.point = b.scene.Settle(a.point.AddScaled(q.slide, 1.0/strides))
			}
			a.normal = b.scene.BroadNormal(a.point)
		}
	case asl.OtherArm:
		a.target = b.sites[side.Other()][q.Place.Site]
		a.point, a.normal = b.point(a.target).Add(q.slide), b.approach(&a)
	}
	if q.from != (geom.Vec{}) && a.owner != asl.Space {
		a.normal = q.from
	}
	a.touches = q.Place.Relation != asl.At && q.offset == geom.Vec{}
	if q.Place.Relation == asl.Meet && q.offset.X == 0 { // along the midline the hands still meet
		a.touches, a.point = true, a.point.Add(q.offset)
	}
	if !a.touches {
		if a.offset = q.offset; q.Place.Relation == asl.Near {
			a.offset = a.offset.AddScaled(a.normal, b.nearDistance)
		}
	}
	return a
}

// approach is the side from which a hand meets the other arm. The broader patch has more say,
// since a fingertip can meet a palm at any angle.
func (b *builder) approach(a *aim) geom.Vec {
	theirs := b.normal(a.target)
	b.bendFingers(a.side, &a.shape.Angles)
	l := limb{wrist: a.point}
	b.aimArm(a.side, &l, a.frame, false)
	own := b.normal(a.site)
	if a.site.parts&collide.WholeHand == 0 || own.Dot(theirs) > 0.3 {
		return theirs
	}
	return theirs.Scale(a.target.radius*a.target.radius).AddScaled(own, -a.site.radius*a.site.radius/2).Unit()
}

func (a *aim) place() geom.Vec { return a.point.Add(a.offset) }
