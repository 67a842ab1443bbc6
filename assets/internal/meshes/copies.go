package meshes

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"signloop/assets/internal/humanoid"
	"signloop/assets/internal/surface"
	"signloop/geom"
)

// surface returns the mesh's triangles that have an area, each owned by its first corner's bone.
func (m *Mesh) surface() surface.Surface {
	return surface.New(len(m.Triangles), func(i int) surface.Facet {
		t := m.Triangles[i]
		return surface.NewFacet(i, m.Vertices[t[0]].Bones[0], m.Vertices[t[0]].Pos, m.Vertices[t[1]].Pos, m.Vertices[t[2]].Pos)
	}).Where(func(f *surface.Facet) bool { return f.Area > weldGrid*weldGrid })
}

const whyCoarser = "it is another level of detail"

// hideNamedDetail keeps the lowest-numbered of the levels of detail that are named, as Body_LOD2 is.
func (m *Model) hideNamedDetail() {
	levels, finest := make([]int, len(m.Meshes)), math.MaxInt
	for i, p := range m.primitives {
		levels[i] = detailLevel(m.binding.Doc.Meshes[p.mesh].Name)
		for node := p.node; node != humanoid.NoNode && levels[i] < 0; node = m.hierarchy.Parent[node] {
			levels[i] = detailLevel(m.hierarchy.Names[node])
		}
		if levels[i] >= 0 && m.Meshes[i].Kind != Hidden {
			finest = min(finest, levels[i])
		}
	}
	// Parts may differ in their finest level, so each coarser one must lie where finer ones do.
	var finer box
	for i := range m.Meshes {
		if levels[i] == finest {
			finer.addMesh(&m.Meshes[i])
		}
	}
	for i := range m.Meshes {
		var own box
		if own.addMesh(&m.Meshes[i]); levels[i] > finest && finer.holds(own.lo, coarsestError) && finer.holds(own.hi, coarsestError) {
			m.Meshes[i].decide(Hidden, whyCoarser)
		}
	}
}

// coarsestError is how far, in metres, a coarse level of detail may stand out of the finest.
const coarsestError = 0.04

// detailLevel returns the number after "LOD" in a name, or −1.
func detailLevel(name string) int {
	words := humanoid.Words(name)
	if i := slices.Index(words, "lod"); i >= 0 && i+1 < len(words) {
		if level, err := strconv.Atoi(words[i+1]); err == nil {
			return level
		}
	}
	return -1
}

// box bounds some points. The zero value holds none.
type box struct {
	lo, hi geom.Vec
	filled bool
}

func (b *box) add(p geom.Vec) {
	if !b.filled {
		*b = box{p, p, true}
	}
	b.lo, b.hi = b.lo.Min(p), b.hi.Max(p)
}

func (b *box) addMesh(m *Mesh) {
	for _, t := range m.Triangles {
		for _, v := range t {
			b.add(m.Vertices[v].Pos)
		}
	}
}

func (b *box) holds(p geom.Vec, margin float64) bool {
	return b.filled && p.Max(b.lo).Min(b.hi).Dist(p) <= margin
}

const (
	// smallestCopy, in square metres, spares nails, badges and other patches that lie on the skin.
	smallestCopy = 0.03
	// maxCompared bounds the search to the largest meshes, and copySamples the triangles tried on each.
	maxCompared = 48
	copySamples = 40
	// onSurface is the distance, in metres, within which a point is on neither side of a surface.
	onSurface = 1e-4
	// copyGap is how far, as a share of its triangles' size, a copy may stray from its original.
	copyGap = 0.35
	// shellGap is the farthest, in metres, that an outline's shell or a lining lies from its surface.
	shellGap = 0.015
	// crossing is the least share of a level of detail that lies on each side of a finer one. Clothes keep to one side.
	crossing = 0.15
)

// findCopies hides the levels of detail that have no such name, and makes inside-out shells untouchable.
// Toon models draw their outlines with those.
func (m *Model) findCopies() {
	type candidate struct {
		*Mesh
		skin surface.Surface
		area float64
	}
	var large []candidate
	for i := range m.Meshes {
		if mesh := &m.Meshes[i]; mesh.Kind < Untouchable {
			if skin := mesh.surface(); skin.Area() >= smallestCopy {
				large = append(large, candidate{mesh, skin, skin.Area()})
			}
		}
	}
	slices.SortStableFunc(large, func(a, b candidate) int { return cmp.Compare(b.area, a.area) })
	large = large[:min(len(large), maxCompared)]
	slices.SortStableFunc(large, func(a, b candidate) int { // finest first
		return cmp.Compare(float64(len(b.skin))/b.area, float64(len(a.skin))/a.area)
	})

	var kept surface.Surface
	materials := map[*Material]bool{}
	var insideOut []candidate
	for _, c := range large {
		switch {
		case facesInward(c.skin):
			insideOut = append(insideOut, c)
		case len(kept) > 0 && !c.Material.Blend && isCopy(c.skin, kept):
			// With a material of its own it may be tight clothes, which must not come off.
			if c.decide(Untouchable, "it lies on another mesh"); materials[c.Material] {
				c.decide(Hidden, whyCoarser)
			}
		case !c.Material.Blend:
			kept, materials[c.Material] = append(kept, c.skin...), true
		}
	}
	for _, c := range insideOut {
		if len(kept) > 0 && mostSamples(c.skin, func(f *surface.Facet) bool { return kept.Nearest(f.Center).Pos.Dist(f.Center) < shellGap }) {
			c.decide(Untouchable, "it is an inside-out shell, such as an outline or a lining")
		}
	}
}

// facesInward reports whether most of a surface looks toward its middle, by the volume that it encloses.
func facesInward(s surface.Surface) bool {
	var middle geom.Vec
	area := s.Area()
	for _, f := range s {
		middle = middle.AddScaled(f.Center, f.Area/area)
	}
	var signed, unsigned float64
	for _, f := range s {
		cone := f.Center.Sub(middle).Dot(f.Normal) * f.Area
		signed, unsigned = signed+cone, unsigned+math.Abs(cone)
	}
	const clearly = 0.1 // a sheet with two faces encloses nothing
	return signed < -clearly*unsigned
}

// mostSamples reports whether nearly all of some triangles, spread through a surface, pass a test.
func mostSamples(s surface.Surface, pass func(*surface.Facet) bool) bool {
	failed := 0.0
	for i := range copySamples {
		if !pass(s[i*len(s)/copySamples]) {
			if failed++; failed > (1-nearlyAll)*copySamples+1 {
				return false
			}
		}
	}
	return true
}

// isCopy reports whether a surface follows another, now inside it and now outside, and is no part's separate layer.
func isCopy(s, original surface.Surface) bool {
	var inside, outside, points float64
	return mostSamples(s, func(f *surface.Facet) bool {
		for _, p := range []geom.Vec{f.Center, f.Corners[0]} {
			nearest := original.Nearest(p)
			if nearest.Pos.Dist(p) > min(copyGap*f.Radius, coarsestError) {
				return false
			}
			height := p.Sub(nearest.Pos).Dot(nearest.On.Normal)
			if points++; height <= onSurface {
				inside++
			}
			if height >= -onSurface {
				outside++
			}
		}
		return true
	}) && min(inside, outside) >= crossing*points
}
