package collide

import (
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
)

const (
	probeCells = 32
	probeCell  = 0.012 // metres; the grid spans a hand and most of its forearm
	// heightUnit is the metres in a whole-number height. Whole numbers are compared with no branch to mispredict.
	heightUnit = 1e-6
	// grazing is the cosine below which skin runs along the approach: sliding past it is no meeting.
	grazing = 0.3
)

// seenSkin is posed patches, with Z along the approach.
type seenSkin struct {
	points  []geom.Vec
	marks   []mark // one for each point
	patches []seenPatch
}

// mark is a point's cell, which may be off the grid, and its height.
type mark struct{ x, y, z int32 }

type seenPatch struct {
	triangles [][3]int32
	first     int // of its points
}

func (s *seenSkin) reset() *seenSkin {
	s.points, s.marks, s.patches = s.points[:0], s.marks[:0], s.patches[:0]
	return s
}

func (s *seenSkin) add(p *patch, palette *assets.Palette) {
	first := len(s.points)
	s.patches = append(s.patches, seenPatch{p.triangles, first})
	for i := range p.vertices {
		s.points = append(s.points, palette.Place(&p.vertices[i]))
	}
	for _, e := range p.between {
		s.points = append(s.points, s.points[first+int(e.from)].Lerp(s.points[first+int(e.to)], e.share))
	}
	const bias = 1024 // cells; it makes the conversion round down on both sides of zero
	cell := func(x float64) int32 { return int32(x*(1/probeCell)+bias) - bias + probeCells/2 }
	for _, at := range s.points[first:] {
		s.marks = append(s.marks, mark{cell(at.X), cell(at.Y), int32(at.Z * (1 / heightUnit))})
	}
}

// pointGrid lists points by cell.
type pointGrid struct {
	lowest [probeCells * probeCells]int32 // the height of the one that comes first
	head   [probeCells * probeCells]int32 // one more than an index; 0 for none
	next   []int32
}

func (g *pointGrid) fill(marks []mark, facing int32) {
	clear(g.head[:])
	for i := range g.lowest {
		g.lowest[i] = math.MaxInt32
	}
	g.next = slices.Grow(g.next[:0], len(marks))[:len(marks)]
	for i, m := range marks {
		if uint32(m.x|m.y) < probeCells {
			c := m.y*probeCells + m.x
			g.lowest[c], g.next[i], g.head[c] = min(g.lowest[c], m.z*facing), g.head[c], int32(i+1)
		}
	}
}

// cast lowers least to the least height of some skin's points over triangles that face along Z, or under ones that face against it.
func (g *pointGrid) cast(over, under *seenSkin, facing int32, least float64) float64 {
	const rounding = 3 // heightUnits
	g.fill(over.marks, facing)
	way := float64(facing)
	for _, p := range under.patches {
		marks, corners := under.marks[p.first:], under.points[p.first:]
		for i := range p.triangles {
			v := &p.triangles[i]
			a, b, c := &marks[v[0]], &marks[v[1]], &marks[v[2]]
			left, right := max(0, min(a.x, b.x, c.x)), min(probeCells-1, max(a.x, b.x, c.x))
			near, far := max(0, min(a.y, b.y, c.y)), min(probeCells-1, max(a.y, b.y, c.y))
			top := max(a.z*facing, b.z*facing, c.z*facing) + int32(least*(1/heightUnit)) + rounding // no higher point matters
			if left > right || near > far || right-left < 2 && far-near < 2 &&
				min(g.lowest[near*probeCells+left], g.lowest[near*probeCells+right], g.lowest[far*probeCells+left], g.lowest[far*probeCells+right]) > top {
				continue
			}
			t := triangle{corners[v[0]], corners[v[1]], corners[v[2]]}
			if n := t.normal(); n.Z*way <= 0 || n.Z*n.Z < grazing*grazing*n.Dot(n) {
				continue
			}
			for y := near; y <= far; y++ {
				for cell := y*probeCells + left; cell <= y*probeCells+right; cell++ {
					for n := g.head[cell]; n != 0 && g.lowest[cell] <= top; n = g.next[n-1] {
						if over.marks[n-1].z*facing > top {
							continue
						}
						at := over.points[n-1]
						if z, ok := t.heightAt(at.X, at.Y); ok && (at.Z-z)*way < least && !under.beyond(at, z, way) {
							least = (at.Z - z) * way
						}
					}
				}
			}
		}
	}
	return least
}

// beyond reports whether a point lies right through the skin that faces it at height z, as one finger does beside another.
func (s *seenSkin) beyond(at geom.Vec, z, facing float64) bool {
	const shallow, deepest = 0.001, 0.012 // metres; the patches that are in view may not hold the far side
	if depth := (z - at.Z) * facing; depth < shallow || depth > deepest {
		return depth > deepest
	}
	for _, p := range s.patches {
		corners := s.points[p.first:]
		for _, v := range p.triangles {
			if t := (triangle{corners[v[0]], corners[v[1]], corners[v[2]]}); t.normal().Z*facing < 0 {
				if back, ok := t.heightAt(at.X, at.Y); ok && (back-at.Z)*facing > 0 && (z-back)*facing > 0 {
					return true
				}
			}
		}
	}
	return false
}
