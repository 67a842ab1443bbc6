package sites

import (
	"slices"

	"signloop/assets/internal/skel"
	"signloop/assets/internal/surface"
	"signloop/geom"
)

// Move shifts a site, in metres. On a hand or arm, up is toward the fingers, forward is the way that
// the palm faces, and out is toward the little finger.
type Move struct {
	Out, Up, Forward float64
}

// moveSites puts each site that the user moved on the skin nearest its new place.
func (r *survey) moveSites(skin surface.Surface, moves map[string]Move) {
	for name, move := range moves {
		for side, site := range r.Sites[name] {
			r.setSite(r.moved(skin, site, skel.Side(side), move), skel.Side(side))
		}
	}
}

func (r *survey) moved(skin surface.Surface, site *Site, side skel.Side, move Move) *Site {
	offset := geom.V(side.Outward()*move.Out, move.Up, move.Forward)
	onLimb := !slices.Contains(r.onBody, site.Name)
	if onLimb {
		offset = r.Hands[side].Frame.Rotate(offset)
	}
	skin = skin.Where(func(f *surface.Facet) bool {
		s, bone, onArm := f.Owner.Arm()
		if onLimb {
			return onArm && s == side
		}
		return !onArm || bone <= skel.UpperArm
	}).Or(skin)
	target := site.Anchor.Pos.Add(offset)
	// A move across the skin follows the skin. One into it or out of it picks another layer.
	at, hit := skin.Exit(target.AddScaled(site.Normal, -handGap/2), site.Normal, handGap)
	if nearest := skin.Nearest(target); !hit || 2*nearest.Pos.Dist(target) < at.Pos.Dist(target) {
		at = nearest
	}
	radius, round := r.radii[site.Name]
	if round {
		return r.newSite(site.Name, at, site.Normal, skin.Within(at.Pos, radius).Facing(site.Normal, patchCosine))
	}
	return r.newSite(site.Name, at, site.Normal, skin.Where(func(f *surface.Facet) bool {
		_, held := slices.BinarySearch(site.Patch, f.Index)
		return held
	}))
}
