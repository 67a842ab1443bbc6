package sites

import (
	"slices"

	"signloop/assets/internal/meshes"
	"signloop/assets/internal/skel"
	"signloop/assets/internal/surface"
	"signloop/geom"
)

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

// addPlaces finds each place on skin, and then on whatever of cover lies over it there.
func (r *survey) addPlaces(skin, cover surface.Surface, places []place) {
	for _, p := range places {
		if p.from.X == 0 && p.ray.X == 0 {
			site := r.placeSite(skin, cover, p)
			site.Normal = site.Normal.Reject(geom.Left).Unit()
			r.setSite(site, skel.Right, skel.Left)
			continue
		}
		r.setSite(r.placeSite(skin, cover, p), skel.Left)
		p.from, p.ray, p.approach = p.from.Mirror(), p.ray.Mirror(), p.approach.Mirror()
		r.setSite(r.placeSite(skin, cover, p), skel.Right)
	}
}

func (r *survey) placeSite(skin, cover surface.Surface, p place) *Site {
	approach := p.approach.Unit()
	at, hit := skin.Exit(p.from, p.ray.Unit(), bodyReach)
	if !hit { // there is often no scalp under hair
		if at, hit = cover.Exit(p.from, p.ray.Unit(), limbReach); !hit {
			at = skin.Probe(p.from, p.ray.Unit(), bodyReach)
		}
	}
	at = outermost(at, cover, p.ray.Unit())
	patch := r.patchAround(at, slices.Concat(skin, cover), p.name, approach, p.radius)
	var slope geom.Vec
	for _, f := range patch {
		// A large triangle counts only for about the part of it that is near.
		nearness := 1 - f.Closest(at.Pos).Dist(at.Pos)/p.radius
		slope = slope.AddScaled(f.Normal, min(f.Area, p.radius*p.radius)*nearness)
	}
	return r.newSite(p.name, at, approach.AddScaled(slope.Unit(), ownSlope), patch)
}

// Radii of patches, in metres.
const (
	smallPatch = 0.022
	bodyPatch  = 0.03
	broadPatch = 0.045
	widePatch  = 0.06
	chestPatch = 0.08
)

// bare keeps the facets that are not hair or cloth, and soft those that are.
func (r *survey) bare(s surface.Surface) surface.Surface {
	return s.Where(func(f *surface.Facet) bool { return !r.Skin.Kind[f.Index].Soft() })
}

func (r *survey) soft(s surface.Surface) surface.Surface {
	return s.Where(func(f *surface.Facet) bool { return r.Skin.Kind[f.Index].Soft() })
}

const (
	// handGap, in metres, is the least room between two layers into which a hand would reach.
	handGap = 0.05
	// layerGap, in metres, is the least between two that are not one surface.
	layerGap = 2e-4
)

// outermost steps out from a spot through the layers that lie too close for a hand to come between them.
// It stops under a brim, and does not jump to a ponytail.
func outermost(at surface.Spot, cover surface.Surface, direction geom.Vec) surface.Spot {
	const (
		mostLayers   = 3
		thickestLock = 0.1 // metres
	)
	for range mostLayers {
		reach := handGap
		if at.On.Normal.Dot(direction) < 0 { // the ray has just gone in
			reach = thickestLock
		}
		next, ok := cover.Exit(at.Pos.AddScaled(direction, layerGap), direction, reach)
		if !ok {
			break
		}
		at = next
	}
	return at
}

// maxLayerTests bounds the search for covered facets, past which a patch keeps them.
const maxLayerTests = 4e6

// patchAround returns the facets near a spot that face its approach, less the inner layers that other pieces cover.
func (r *survey) patchAround(at surface.Spot, skin surface.Surface, name string, approach geom.Vec, radius float64) surface.Surface {
	r.radii[name] = radius
	near := skin.Within(at.Pos, radius+handGap)
	patch := near.Within(at.Pos, radius).Facing(approach, patchCosine)
	others := map[int32]surface.Surface{}
	tests := 0
	return patch.Where(func(f *surface.Facet) bool {
		piece := r.Skin.Piece[f.Index]
		if piece == r.Skin.Piece[at.On.Index] || r.Skin.Kind[f.Index] == meshes.Hair {
			return true
		}
		if _, known := others[piece]; !known && tests < maxLayerTests {
			tests += len(near)
			others[piece] = near.Where(func(o *surface.Facet) bool {
				return r.Skin.Piece[o.Index] != piece && (r.Skin.Kind[o.Index] == meshes.Hair || o.Normal.Dot(approach) > 0)
			})
		}
		if tests += len(others[piece]); tests > maxLayerTests {
			return true
		}
		return !others[piece].Blocks(f.Center.AddScaled(approach, layerGap), approach, handGap)
	})
}
