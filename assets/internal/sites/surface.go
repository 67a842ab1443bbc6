package sites

import (
	"math"
	"slices"

	"signloop/assets/internal/meshes"
	"signloop/assets/internal/skel"
	"signloop/geom"
)

// facet is a triangle of the skin at rest, ready for queries.
type facet struct {
	index   int32 // in Skin.Triangles
	owner   skel.Bone
	corners [3]geom.Vec
	center  geom.Vec
	radius  float64 // of a sphere about center that holds it
	normal  geom.Vec
	area    float64
}

// surface is a part of the skin.
type surface []*facet

func surfaceOf(s *meshes.Skin) surface {
	facets := make([]facet, len(s.Triangles))
	all := make(surface, len(facets))
	for i, t := range s.Triangles {
		a, b, c := s.Vertices[t[0]].Pos, s.Vertices[t[1]].Pos, s.Vertices[t[2]].Pos
		center, cross := a.Add(b).Add(c).Scale(1.0/3), b.Sub(a).Cross(c.Sub(a))
		facets[i] = facet{
			index: int32(i), owner: s.Owner[i], corners: [3]geom.Vec{a, b, c}, center: center,
			radius: max(center.Dist(a), center.Dist(b), center.Dist(c)), normal: cross.Unit(), area: cross.Len() / 2,
		}
		all[i] = &facets[i]
	}
	return all
}

func (s surface) where(keep func(*facet) bool) surface {
	var kept surface
	for _, f := range s {
		if keep(f) {
			kept = append(kept, f)
		}
	}
	return kept
}

func (s surface) of(bones ...skel.Bone) surface {
	var wanted [skel.BoneCount]bool
	for _, b := range bones {
		wanted[b] = true
	}
	return s.where(func(f *facet) bool { return wanted[f.owner] })
}

// or returns s, or other if s is empty.
func (s surface) or(other surface) surface {
	if len(s) == 0 {
		return other
	}
	return s
}

func (s surface) within(p geom.Vec, radius float64) surface {
	return s.where(func(f *facet) bool {
		apart := f.center.Sub(p)
		return apart.Dot(apart) <= (radius+f.radius)*(radius+f.radius) && f.closest(p).Dist(p) <= radius
	})
}

// facing keeps the facets whose normal has at least this cosine with a direction.
func (s surface) facing(direction geom.Vec, cosine float64) surface {
	return s.where(func(f *facet) bool { return f.normal.Dot(direction) >= cosine })
}

func (s surface) indexes() []int32 {
	indexes := make([]int32, len(s))
	for i, f := range s {
		indexes[i] = f.index
	}
	slices.Sort(indexes)
	return slices.Compact(indexes)
}

// extreme returns the corner that lies farthest in a direction.
func (s surface) extreme(direction geom.Vec) (best geom.Vec) {
	most := math.Inf(-1)
	for _, f := range s {
		for _, p := range f.corners {
			if d := p.Dot(direction); d > most {
				best, most = p, d
			}
		}
	}
	return best
}

// spot is a point on the skin.
type spot struct {
	on  *facet
	pos geom.Vec
}

func (f *facet) closest(p geom.Vec) geom.Vec {
	return geom.ClosestOnTriangle(f.corners[0], f.corners[1], f.corners[2], p)
}

// barycentric locates a point of the facet's plane.
func (f *facet) barycentric(p geom.Vec) (shares [3]float64) {
	for i := range shares {
		a, b := f.corners[(i+1)%3], f.corners[(i+2)%3]
		shares[i] = a.Sub(p).Cross(b.Sub(p)).Dot(f.normal) / (2 * f.area)
	}
	return shares
}

// nearest returns the spot nearest p. The surface must not be empty.
func (s surface) nearest(p geom.Vec) spot {
	best, least := spot{s[0], s[0].center}, math.Inf(1)
	for _, f := range s {
		if f.center.Dist(p)-f.radius < least {
			if q := f.closest(p); q.Dist(p) < least {
				best, least = spot{f, q}, q.Dist(p)
			}
		}
	}
	return best
}

// edgeSlack lets a ray along a seam, such as the midline, hit the triangles on either side.
const edgeSlack = 1e-6

// exit returns where a ray from inside, along a unit direction, last leaves the surface within reach.
func (s surface) exit(from, direction geom.Vec, reach float64) (last spot, ok bool) {
	farthest := 0.0
	for _, f := range s {
		offset := f.center.Sub(from)
		along := offset.Dot(direction)
		if offset.Dot(offset)-along*along > f.radius*f.radius {
			continue
		}
		t := offset.Dot(f.normal) / direction.Dot(f.normal)
		if !(t > farthest && t < reach) {
			continue
		}
		p := from.AddScaled(direction, t)
		if shares := f.barycentric(p); slices.Min(shares[:]) >= -edgeSlack {
			last, farthest = spot{f, p}, t
		}
	}
	return last, last.on != nil
}

// probe is exit, but settles for the nearest skin where the ray meets none.
func (s surface) probe(from, direction geom.Vec, reach float64) spot {
	if hit, ok := s.exit(from, direction, reach); ok {
		return hit
	}
	return s.facing(direction, 0).or(s).nearest(from)
}
