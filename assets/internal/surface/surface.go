// Package surface answers queries about triangles at rest: which lie near a point, and where a ray meets them.
package surface

import (
	"math"
	"slices"

	"signloop/assets/internal/skel"
	"signloop/geom"
)

// Facet is a triangle at rest, ready for queries.
type Facet struct {
	Index   int32 // among the triangles that it came from
	Owner   skel.Bone
	Corners [3]geom.Vec
	Center  geom.Vec
	Radius  float64 // of a sphere about center that holds it
	Normal  geom.Vec
	Area    float64
}

// Surface is a set of facets.
type Surface []*Facet

// NewFacet measures a triangle.
func NewFacet(index int, owner skel.Bone, a, b, c geom.Vec) Facet {
	center, cross := a.Add(b).Add(c).Scale(1.0/3), b.Sub(a).Cross(c.Sub(a))
	return Facet{
		Index: int32(index), Owner: owner, Corners: [3]geom.Vec{a, b, c}, Center: center,
		Radius: max(center.Dist(a), center.Dist(b), center.Dist(c)), Normal: cross.Unit(), Area: cross.Len() / 2,
	}
}

// New makes a surface of count facets.
func New(count int, facet func(i int) Facet) Surface {
	facets, all := make([]Facet, count), make(Surface, count)
	for i := range facets {
		facets[i] = facet(i)
		all[i] = &facets[i]
	}
	return all
}

// Area is in square metres.
func (s Surface) Area() (sum float64) {
	for _, f := range s {
		sum += f.Area
	}
	return sum
}

// Where keeps some facets.
func (s Surface) Where(keep func(*Facet) bool) Surface {
	var kept Surface
	for _, f := range s {
		if keep(f) {
			kept = append(kept, f)
		}
	}
	return kept
}

// Of keeps the facets of some bones.
func (s Surface) Of(bones ...skel.Bone) Surface {
	var wanted [skel.BoneCount]bool
	for _, b := range bones {
		wanted[b] = true
	}
	return s.Where(func(f *Facet) bool { return wanted[f.Owner] })
}

// Or returns s, or other if s is empty.
func (s Surface) Or(other Surface) Surface {
	if len(s) == 0 {
		return other
	}
	return s
}

// Within keeps the facets that come within a radius of p.
func (s Surface) Within(p geom.Vec, radius float64) Surface {
	return s.Where(func(f *Facet) bool {
		apart := f.Center.Sub(p)
		return apart.Dot(apart) <= (radius+f.Radius)*(radius+f.Radius) && f.Closest(p).Dist(p) <= radius
	})
}

// Facing keeps the facets whose normal has at least this cosine with a direction.
func (s Surface) Facing(direction geom.Vec, cosine float64) Surface {
	return s.Where(func(f *Facet) bool { return f.Normal.Dot(direction) >= cosine })
}

// Indexes lists the facets' indexes in order, each once.
func (s Surface) Indexes() []int32 {
	indexes := make([]int32, len(s))
	for i, f := range s {
		indexes[i] = f.Index
	}
	slices.Sort(indexes)
	return slices.Compact(indexes)
}

// Extreme returns the corner that lies farthest in a direction.
func (s Surface) Extreme(direction geom.Vec) (best geom.Vec) {
	most := math.Inf(-1)
	for _, f := range s {
		for _, p := range f.Corners {
			if d := p.Dot(direction); d > most {
				best, most = p, d
			}
		}
	}
	return best
}

// Spot is a point on a surface.
type Spot struct {
	On  *Facet
	Pos geom.Vec
}

// Closest returns the facet's point nearest p.
func (f *Facet) Closest(p geom.Vec) geom.Vec {
	return geom.ClosestOnTriangle(f.Corners[0], f.Corners[1], f.Corners[2], p)
}

// Barycentric locates a point of the facet's plane.
func (f *Facet) Barycentric(p geom.Vec) (shares [3]float64) {
	for i := range shares {
		a, b := f.Corners[(i+1)%3], f.Corners[(i+2)%3]
		shares[i] = a.Sub(p).Cross(b.Sub(p)).Dot(f.Normal) / (2 * f.Area)
	}
	return shares
}

// Nearest returns the spot nearest p. The surface must not be empty.
func (s Surface) Nearest(p geom.Vec) Spot {
	best, least := Spot{s[0], s[0].Center}, math.Inf(1)
	for _, f := range s {
		if f.Center.Dist(p)-f.Radius < least {
			if q := f.Closest(p); q.Dist(p) < least {
				best, least = Spot{f, q}, q.Dist(p)
			}
		}
	}
	return best
}

// edgeSlack lets a ray along a seam, such as the midline, hit the triangles on either side.
const edgeSlack = 1e-6

// Meets returns how far a ray runs, along a unit direction, before it passes through the facet from either side.
func (f *Facet) Meets(from, direction geom.Vec, reach float64) (distance float64, ok bool) {
	offset := f.Center.Sub(from)
	along := offset.Dot(direction)
	if offset.Dot(offset)-along*along > f.Radius*f.Radius {
		return 0, false
	}
	distance = offset.Dot(f.Normal) / direction.Dot(f.Normal)
	if !(distance > 0 && distance < reach) {
		return 0, false
	}
	shares := f.Barycentric(from.AddScaled(direction, distance))
	return distance, slices.Min(shares[:]) >= -edgeSlack
}

// Exit returns where a ray from inside, along a unit direction, last leaves the surface within reach.
func (s Surface) Exit(from, direction geom.Vec, reach float64) (last Spot, ok bool) {
	farthest := 0.0
	for _, f := range s {
		if t, ok := f.Meets(from, direction, reach); ok && t > farthest {
			last, farthest = Spot{f, from.AddScaled(direction, t)}, t
		}
	}
	return last, last.On != nil
}

// Probe is exit, but settles for the nearest skin where the ray meets none.
func (s Surface) Probe(from, direction geom.Vec, reach float64) Spot {
	if hit, ok := s.Exit(from, direction, reach); ok {
		return hit
	}
	return s.Facing(direction, 0).Or(s).Nearest(from)
}

// Blocks reports whether a ray meets the surface within reach.
func (s Surface) Blocks(from, direction geom.Vec, reach float64) bool {
	return slices.ContainsFunc(s, func(f *Facet) bool {
		_, ok := f.Meets(from, direction, reach)
		return ok
	})
}
