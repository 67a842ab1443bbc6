package body

import (
	"math"
	"math/bits"

	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// roundElbow is the shapes on each side of the elbow.
const roundElbow collide.Parts = 1<<collide.ElbowCapsule | 1<<(collide.ElbowCapsule+1)

// elbowSkin cuts into cells the skin that roundElbow stands for, and a little more.
func (m *Model) elbowSkin(side assets.Side) *patch {
	const upperFrom, foreTo = 0.45, 0.4 // shares of each bone
	rest, skin := &m.Rig.Rest, &m.Rig.Skin
	shoulder, elbow, wrist := rest[side.Bone(assets.UpperArm)], rest[side.Bone(assets.Forearm)], rest[side.Bone(assets.Hand)]
	var triangles []int32
	for _, t := range m.Rig.Site("arm", side).Patch {
		for _, v := range skin.Triangles[t] {
			if at := skin.Vertices[v].Pos; geom.ClosestOnSegment(shoulder, elbow, at) > upperFrom && geom.ClosestOnSegment(elbow, wrist, at) < foreTo {
				triangles = append(triangles, t)
				break
			}
		}
	}
	return newPatch(skin, triangles)
}

// isCoarse reports whether the triangles of a site are long, on average.
func (m *Model) isCoarse(s *assets.Site) bool {
	const long = 0.035 // metres
	skin, sum := &m.Rig.Skin, 0.0
	for _, t := range s.Patch {
		a, b, c := skin.Vertices[skin.Triangles[t][0]].Pos, skin.Vertices[skin.Triangles[t][1]].Pos, skin.Vertices[skin.Triangles[t][2]].Pos
		sum += max(a.Dist(b), b.Dist(c), c.Dist(a))
	}
	return sum > long*float64(len(s.Patch))
}

// FromOtherArm is the scene's, but measures a hand against the other elbow on that elbow's own skin. Skinning draws the point
// of a bent elbow in by 5 to 20 mm, which the shapes do not show, so a hand that rested on them would not touch.
func (p *Poser) FromOtherArm(side assets.Side, parts, others collide.Parts, limit float64) collide.Hit {
	hit := p.Scene.FromOtherArm(side, parts, others, limit)
	if hit.Gap >= limit || (parts|others)&roundElbow == 0 || (parts|others)&collide.WholeHand == 0 {
		return hit
	}
	hit = p.Scene.FromOtherArm(side, parts&^roundElbow, others&^roundElbow, limit)
	keep := func(nearer collide.Hit) {
		if nearer.Gap < hit.Gap {
			hit = nearer
		}
	}
	keep(p.Scene.FromOtherArm(side, parts&collide.WholeLimb, others&collide.WholeLimb, hit.Gap))
	keep(p.handFromElbow(side, parts&collide.WholeHand, others&roundElbow, hit.Gap, 0))
	theirs := p.handFromElbow(side.Other(), others&collide.WholeHand, parts&roundElbow, hit.Gap, 0)
	theirs.Normal = theirs.Normal.Scale(-1)
	keep(theirs)
	return hit
}

// FromFoldedElbow measures a hand against the skin of the other elbow, up to limit, if that is so coarse that it folds out past its shapes.
func (p *Poser) FromFoldedElbow(side assets.Side, limit float64) collide.Hit {
	const fold = 0.012 // metres
	if !p.coarse[side.Other()] {
		return collide.Hit{Gap: limit}
	}
	return p.handFromElbow(side, collide.WholeHand, roundElbow, limit, fold)
}

// OnSkin corrects what Gaps gave for a limit, by Poser.FromOtherArm.
func (p *Poser) OnSkin(gaps collide.Gaps, limit float64) collide.Gaps {
	for i := range collide.Pairs {
		if pair := &collide.Pairs[i]; pair.Kind == collide.HandLimb && gaps[i] < limit {
			gaps[i] = p.FromOtherArm(pair.Side, collide.WholeHand, collide.WholeLimb, limit).Gap
		}
	}
	return gaps
}

// handFromElbow looks at the skin wherever the shapes are within limit, or that much more.
func (p *Poser) handFromElbow(side assets.Side, parts, elbow collide.Parts, limit, more float64) collide.Hit {
	hit := collide.Hit{Gap: limit}
	if parts == 0 || elbow == 0 || p.Scene.FromOtherArm(side, parts, elbow, limit+more).Gap >= limit+more {
		return hit
	}
	patch, arm := p.elbows[side.Other()](), &p.Posed[side.Other()]
	cells, skin := patch.cells, p.poseSkin(patch.bones)
	var centres [patchCells]geom.Vec
	for i := range cells {
		centres[i] = skin.palette.Place(&cells[i].centre)
	}
	fromBones := func(at geom.Vec) float64 {
		from := func(end geom.Vec) float64 {
			return at.Dist(arm.Elbow().Lerp(end, geom.ClosestOnSegment(arm.Elbow(), end, at)))
		}
		return min(from(arm.Bones[assets.UpperArm].Pos), from(arm.Hand.Pos))
	}
	upper, fore := arm.Bones[assets.UpperArm].Pos.Sub(arm.Elbow()).Unit(), arm.Hand.Pos.Sub(arm.Elbow()).Unit()
	inCrook := func(at geom.Vec) bool {
		at = at.Sub(arm.Elbow())
		return at.Dot(upper.Reject(fore)) > 0 && at.Dot(fore.Reject(upper)) > 0
	}
	for ; parts != 0; parts &= parts - 1 {
		i := bits.TrailingZeros64(uint64(parts))
		rough := p.Scene.FromOtherArm(side, 1<<i, elbow, hit.Gap+more)
		if rough.Gap >= hit.Gap+more {
			continue
		}
		// A capsule whose axis is under the skin is deep enough for the shapes to show the way out.
		exact, onSkin := p.capsuleFromCells(&p.Scene.Arms[side].Capsules[i], cells, centres[:len(cells)], skin)
		if len(cells) == 0 || fromBones(exact.At) < fromBones(onSkin) {
			c := &p.Scene.Arms[side].Capsules[i]
			if exact = rough; len(cells) > 0 {
				exact.Gap = min(rough.Gap, -min(c.RA, c.RB))
			}
		}
		if inCrook(exact.At) { // skin folds through itself there, and the nearest may be a buried one
			const shapeError = 0.002 // metres
			exact.Gap = min(exact.Gap, rough.Gap+shapeError)
		}
		if exact.Gap < hit.Gap {
			hit = exact
		}
	}
	return hit
}

// capsuleFromCells measures a capsule against the few cells whose placed centres are nearest to it.
func (p *Poser) capsuleFromCells(c *geom.Capsule, cells []cell, centres []geom.Vec, skin *skinScratch) (hit collide.Hit, onSkin geom.Vec) {
	const tried, rounds = 3, 2
	var apart [patchCells]float64
	for i, centre := range centres {
		apart[i] = c.Distance(centre)
	}
	hit.Gap = math.Inf(1)
	for range min(tried, len(cells)) {
		next := 0
		for i := range cells {
			if apart[i] < apart[next] {
				next = i
			}
		}
		apart[next] = math.Inf(1)
		skin.cells[0].set(&cells[next], &p.Rig.Skin, &skin.palette, geom.Vec{})
		to, onAxis := centres[next], func(at geom.Vec) geom.Vec { return c.A.Lerp(c.B, geom.ClosestOnSegment(c.A, c.B, at)) }
		for range rounds {
			to = skin.cells[0].nearest(onAxis(to))
		}
		if gap := c.Distance(to); gap < hit.Gap {
			hit, onSkin = collide.Hit{Gap: gap, Normal: onAxis(to).Sub(to).Unit(), At: onAxis(to)}, to
		}
	}
	return hit, onSkin
}
