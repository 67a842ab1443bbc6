// Package sites measures a body at rest: its hands' frames and fingertips, and the patches of skin
// that signs name. Joints and a welded skin go in, and hands and sites come out.
package sites

import (
	"errors"
	"slices"

	"signloop/assets/internal/meshes"
	"signloop/assets/internal/skel"
	"signloop/geom"
)

// HandRest describes a hand and its arm at rest, in world space.
//
// Hand space has its origin at the wrist, +Y toward the middle knuckle and +Z out of the
// palm. The thumb lies toward +X on a right hand and −X on a left.
type HandRest struct {
	Frame     geom.Quat                 // from hand space to world
	Tips      [skel.DigitCount]geom.Vec // where each digit's axis leaves the skin
	ElbowAxis geom.Vec                  // a positive turn about it bends the elbow
}

// Site is a named patch of skin.
type Site struct {
	Name   string
	Anchor meshes.Vertex // the middle of the patch, on the skin
	Normal geom.Vec      // outward at rest; it turns with Anchor.Bones[0]
	Patch  []int32       // indexes Skin.Triangles
}

// Body is a rig at rest.
type Body struct {
	Rest   [skel.BoneCount]geom.Vec
	Has    [skel.BoneCount]bool
	Meshes []meshes.Mesh
	Skin   *meshes.Skin
}

// survey is a body and what has been measured of it so far.
type survey struct {
	Body
	Hands [2]HandRest
	sites map[string][2]*Site
}

// Measure returns a body's hands, and its sites by name and side.
func Measure(body Body) (hands [2]HandRest, sites map[string][2]*Site, err error) {
	r, skin := &survey{Body: body, sites: map[string][2]*Site{}}, surfaceOf(body.Skin)
	for _, side := range skel.Sides {
		if r.Hands[side], err = r.measureHand(skin, side); err != nil {
			return hands, nil, err
		}
	}
	return r.Hands, r.sites, r.measureSites(skin)
}

func (r *survey) measureSites(skin surface) error {
	trunk := skin.of(skel.Hips, skel.Spine, skel.Chest, skel.Right.Bone(skel.Clavicle), skel.Left.Bone(skel.Clavicle))
	head, neck := skin.of(skel.Head), skin.of(skel.Neck)
	if len(trunk) == 0 || len(head) == 0 {
		return errors.New("cannot sign: no skin is weighted to its head or its trunk, which signs touch; export the whole upper body")
	}
	r.headSites(head, neck, trunk)
	r.trunkSites(skin, trunk)
	for _, side := range skel.Sides {
		r.armSites(skin, side)
		r.handSites(skin, side)
	}
	return nil
}

// newSite makes a site of a spot and a patch, which it widens to hold the spot.
func (r *survey) newSite(name string, at spot, normal geom.Vec, patch surface) *Site {
	var pull meshes.Influence
	for corner, share := range at.on.barycentric(at.pos) {
		pull.Add(&r.Skin.Vertices[r.Skin.Triangles[at.on.index][corner]], float32(max(share, 0)))
	}
	return &Site{Name: name, Anchor: pull.Vertex(at.pos), Normal: normal.Unit(), Patch: append(slices.Clip(patch), at.on).indexes()}
}

func (r *survey) setSite(site *Site, sides ...skel.Side) {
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

func (r *survey) addPlaces(skin surface, places []place) {
	for _, p := range places {
		if p.from.X == 0 && p.ray.X == 0 {
			site := r.placeSite(skin, p)
			site.Normal = site.Normal.Reject(geom.Left).Unit()
			r.setSite(site, skel.Right, skel.Left)
			continue
		}
		r.setSite(r.placeSite(skin, p), skel.Left)
		p.from, p.ray, p.approach = p.from.Mirror(), p.ray.Mirror(), p.approach.Mirror()
		r.setSite(r.placeSite(skin, p), skel.Right)
	}
}

func (r *survey) placeSite(skin surface, p place) *Site {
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

func (r *survey) trunkSites(skin, trunk surface) {
	shoulder := r.Rest[skel.Left.Bone(skel.UpperArm)].Lerp(r.Rest[skel.Right.Bone(skel.UpperArm)].Mirror(), 0.5)
	// Rigs put the hips anywhere from the crotch to the navel, so the arm bounds the trunk's length.
	length := geom.Clamp(shoulder.Y-r.Rest[skel.Hips].Y, 0.75*skel.ArmLength, 0.95*skel.ArmLength)
	// inside is a point in the trunk: out from the midline and down from the shoulders, as shares.
	inside := func(out, down float64) geom.Vec {
		return geom.V(out*shoulder.X, shoulder.Y-down*length, min(shoulder.Z, r.Rest[skel.Hips].Z))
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
	shoulders := slices.Concat(trunk, skin.of(skel.Right.Bone(skel.UpperArm), skel.Left.Bone(skel.UpperArm)))
	r.addPlaces(shoulders, []place{
		{"shoulder", geom.V(0.8*shoulder.X, shoulder.Y, shoulder.Z), geom.V(0, 0.8, 1), geom.V(0, 0.7, 1), broadPatch},
	})
	r.setRegion("torso", "chest", trunk, skel.Right, skel.Left)
}

// setRegion adds a whole part of the body, anchored at one of its sites.
func (r *survey) setRegion(name, anchor string, patch surface, sides ...skel.Side) {
	region := *r.sites[anchor][sides[0]]
	region.Name, region.Patch = name, patch.indexes()
	r.setSite(&region, sides...)
}

func (r *survey) armSites(skin surface, side skel.Side) {
	shoulder, elbow, wrist := r.Rest[side.Bone(skel.UpperArm)], r.Rest[side.Bone(skel.Forearm)], r.Rest[side.Bone(skel.Hand)]
	upper, fore := elbow.Sub(shoulder).Unit(), wrist.Sub(elbow).Unit()
	arm := skin.of(side.Bone(skel.UpperArm), side.Bone(skel.Forearm), side.Bone(skel.ForearmTwist1), side.Bone(skel.ForearmTwist2)).
		where(func(f *facet) bool {
			return f.owner != side.Bone(skel.UpperArm) || geom.ClosestOnSegment(shoulder, elbow, f.center) > 0.5-f.radius/shoulder.Dist(elbow)
		})
	withHand := slices.Concat(arm, skin.of(side.Bone(skel.Hand))).or(skin)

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
