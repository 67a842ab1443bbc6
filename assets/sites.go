package assets

import (
	"errors"
	"maps"
	"slices"

	"signloop/geom"
)

// SiteNames lists the rig's sites in alphabetical order.
func (r *Rig) SiteNames() []string { return slices.Sorted(maps.Keys(r.sites)) }

func (r *Rig) measureSites(skin surface) error {
	r.sites = map[string][2]*Site{}
	trunk := skin.of(Hips, Spine, Chest, Right.Bone(Clavicle), Left.Bone(Clavicle))
	head, neck := skin.of(Head), skin.of(Neck)
	if len(trunk) == 0 || len(head) == 0 {
		return errors.New("cannot sign: no skin is weighted to its head or its trunk, which signs touch; export the whole upper body")
	}
	r.headSites(head, neck, trunk)
	r.trunkSites(skin, trunk)
	for _, side := range Sides {
		r.armSites(skin, side)
		r.handSites(skin, side)
	}
	return nil
}

// newSite makes a site of a spot and a patch, which it widens to hold the spot.
func (r *Rig) newSite(name string, at spot, normal geom.Vec, patch surface) *Site {
	var pull influence
	for corner, share := range at.on.barycentric(at.pos) {
		pull.add(&r.Skin.Vertices[r.Skin.Triangles[at.on.index][corner]], float32(max(share, 0)))
	}
	return &Site{Name: name, Anchor: pull.vertex(at.pos), Normal: normal.Unit(), Patch: append(slices.Clip(patch), at.on).indexes()}
}

func (r *Rig) setSite(site *Site, sides ...Side) {
	both := r.sites[site.Name]
	for _, side := range sides {
		both[side] = site
	}
	r.sites[site.Name] = both
}

// place is a site on the head or trunk, as found by a ray from within. It is given for the left
// side, and is on the midline if the ray is.
type place struct {
	name      string
	from, ray geom.Vec
	approach  geom.Vec // the side from which a hand comes to it on a typical body
	radius    float64  // of the patch
}

const (
	// bodyReach is the longest ray, in metres, from inside a body to its skin.
	bodyReach = 0.45
	// ownSlope is how much the skin's slope counts in a normal against the typical approach.
	// Alone, it would tip a hand with every fold of a shirt.
	ownSlope = 0.5
	// patchCosine keeps the far side of a thin part, and the inside of a garment, out of a patch.
	patchCosine = -0.2
)

func (r *Rig) addPlaces(skin surface, places []place) {
	for _, p := range places {
		if p.from.X == 0 && p.ray.X == 0 {
			site := r.placeSite(skin, p)
			site.Normal = site.Normal.Reject(geom.Left).Unit()
			r.setSite(site, Right, Left)
			continue
		}
		r.setSite(r.placeSite(skin, p), Left)
		p.from, p.ray, p.approach = p.from.Mirror(), p.ray.Mirror(), p.approach.Mirror()
		r.setSite(r.placeSite(skin, p), Right)
	}
}

func (r *Rig) placeSite(skin surface, p place) *Site {
	at, approach := skin.probe(p.from, p.ray.Unit(), bodyReach), p.approach.Unit()
	patch := skin.within(at.pos, p.radius).facing(approach, patchCosine)
	var slope geom.Vec
	for _, f := range patch {
		// A large triangle counts only for about the part of it that is near.
		nearness := 1 - f.closest(at.pos).Dist(at.pos)/p.radius
		slope = slope.AddScaled(f.normal, min(f.area, p.radius*p.radius)*nearness)
	}
	return r.newSite(p.name, at, approach.AddScaled(slope.Unit(), ownSlope), patch)
}

// Radii of patches, in metres.
const (
	smallPatch = 0.022
	bodyPatch  = 0.03
	broadPatch = 0.045
	chestPatch = 0.08
)

func (r *Rig) trunkSites(skin, trunk surface) {
	shoulder := r.Rest[Left.Bone(UpperArm)].Lerp(r.Rest[Right.Bone(UpperArm)].Mirror(), 0.5)
	// Rigs put the hips anywhere from the crotch to the navel, so the arm bounds the trunk's length.
	length := geom.Clamp(shoulder.Y-r.Rest[Hips].Y, 0.75*armLength, 0.95*armLength)
	// inside is a point in the trunk: out from the midline and down from the shoulders, as shares.
	inside := func(out, down float64) geom.Vec {
		return geom.V(out*shoulder.X, shoulder.Y-down*length, min(shoulder.Z, r.Rest[Hips].Z))
	}
	front := geom.Forward
	r.addPlaces(trunk, []place{
		{"collar", inside(0.5, 0.03), front, geom.V(0.1, 0.35, 1), broadPatch},
		{"chest", inside(0, 0.19), front, geom.V(0, 0.1, 1), chestPatch},
		{"chestSide", inside(0.52, 0.16), front, geom.V(0.15, 0.15, 1), 0.06},
		{"stomach", inside(0, 0.62), front, front, chestPatch},
		{"waist", inside(0.3, 0.74), geom.V(0.55, 0, 1), geom.V(0.55, 0, 1), 0.06},
		{"hip", inside(0.35, 0.95), geom.V(0.7, 0, 1), geom.V(0.7, 0, 1), 0.06},
	})
	shoulders := slices.Concat(trunk, skin.of(Right.Bone(UpperArm), Left.Bone(UpperArm)))
	r.addPlaces(shoulders, []place{
		{"shoulder", geom.V(0.8*shoulder.X, shoulder.Y, shoulder.Z), geom.V(0, 0.8, 1), geom.V(0, 0.7, 1), broadPatch},
	})
	r.setRegion("torso", "chest", trunk, Right, Left)
}

// setRegion adds a whole part of the body, anchored at one of its sites.
func (r *Rig) setRegion(name, anchor string, patch surface, sides ...Side) {
	region := *r.Site(anchor, sides[0])
	region.Name, region.Patch = name, patch.indexes()
	r.setSite(&region, sides...)
}

func (r *Rig) armSites(skin surface, side Side) {
	shoulder, elbow, wrist := r.Rest[side.Bone(UpperArm)], r.Rest[side.Bone(Forearm)], r.Rest[side.Bone(Hand)]
	upper, fore := elbow.Sub(shoulder).Unit(), wrist.Sub(elbow).Unit()
	arm := skin.of(side.Bone(UpperArm), side.Bone(Forearm), side.Bone(ForearmTwist1), side.Bone(ForearmTwist2)).
		where(func(f *facet) bool {
			return f.owner != side.Bone(UpperArm) || geom.ClosestOnSegment(shoulder, elbow, f.center) > 0.5-f.radius/shoulder.Dist(elbow)
		})
	withHand := slices.Concat(arm, skin.of(side.Bone(Hand))).or(skin)

	hand := &r.Hands[side]
	// The hand's sides, as they lie along the forearm when the wrist is straight.
	straight := geom.Between(hand.Frame.Rotate(geom.Up), fore).Mul(hand.Frame)
	inner, ulnar := straight.Rotate(geom.Forward), straight.Rotate(geom.Left).Scale(side.Outward())
	crook := hand.ElbowAxis.Cross(fore)
	for _, p := range []struct {
		name         string
		from, normal geom.Vec
		radius       float64
	}{
		{"upperArm", shoulder.Lerp(elbow, 0.68), hand.ElbowAxis.Cross(upper), broadPatch},
		{"elbow", elbow.Lerp(wrist, 0.04), crook.Scale(-1), broadPatch},
		{"elbowCrook", elbow.Lerp(wrist, 0.25), crook, broadPatch},
		{"forearm", elbow.Lerp(wrist, 0.55), inner.Scale(-1), chestPatch},
		{"forearmInner", elbow.Lerp(wrist, 0.55), inner, chestPatch},
		{"forearmEdge", elbow.Lerp(wrist, 0.55), ulnar, chestPatch},
		{"wristBack", elbow.Lerp(wrist, 0.96), inner.Scale(-1), broadPatch},
		{"wristInner", elbow.Lerp(wrist, 0.96), inner, broadPatch},
	} {
		at := withHand.probe(p.from, p.normal, limbReach)
		r.setSite(r.newSite(p.name, at, p.normal, withHand.within(at.pos, p.radius).facing(p.normal, patchCosine)), side)
	}
	r.setRegion("arm", "forearm", arm.or(withHand), side)
}

// limbReach is the longest ray, in metres, from a limb's bone to its sleeve.
const limbReach = 0.15
