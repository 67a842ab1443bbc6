package body

import (
	"math"
	"slices"
	"sync"

	"signloop/assets"
	"signloop/geom"
)

// patchCells is the most cells that a patch of skin is cut into.
const patchCells = 32

// patch is a stretch of skin, cut into cells.
type patch struct {
	cells []cell
	bones uint64 // a bit for each that moves it
}

const _ uint64 = 1 << (assets.BoneCount - 1) // every bone has its bit

// cell is the triangles of a patch that lie round one point of it.
type cell struct {
	centre    assets.Vertex
	vertices  []int32 // of the rig's skin
	triangles [][3]int32
}

// spot is a point of a triangle that may become the centre of a cell.
type spot struct {
	at               geom.Vec
	squared          float64 // its distance from its cell's centre
	triangle, corner int32   // the last is the vertex nearest to it
	cell             int32
}

var spareSpots = sync.Pool{New: func() any { return new([]spot) }}

// appendSpots spreads points evenly over triangles.
func appendSpots(spots []spot, skin *assets.Skin, triangles []int32) []spot {
	const spacing, mostCuts = 0.008, 6 // metres between two; along an edge
	spots = slices.Grow(spots, len(triangles))
	for _, t := range triangles {
		corners := skin.Triangles[t]
		a, b, c := skin.Vertices[corners[0]].Pos, skin.Vertices[corners[1]].Pos, skin.Vertices[corners[2]].Pos
		n := min(mostCuts, 1+int(max(a.Dist(b), b.Dist(c), c.Dist(a))/spacing))
		for u := range n {
			for v := range n - u {
				const centroid = 1.0 / 3
				shares := [3]float64{0, (float64(u) + centroid) / float64(n), (float64(v) + centroid) / float64(n)}
				shares[0] = 1 - shares[1] - shares[2]
				spots = append(spots, spot{
					at: a.Scale(shares[0]).AddScaled(b, shares[1]).AddScaled(c, shares[2]), squared: math.Inf(1),
					triangle: t, corner: corners[slices.Index(shares[:], slices.Max(shares[:]))],
				})
			}
		}
	}
	return spots
}

// newPatch cuts some skin into cells. A large triangle may be in several.
func newPatch(skin *assets.Skin, triangles []int32) *patch {
	const finest = 0.004 // metres from a centre
	buffer := spareSpots.Get().(*[]spot)
	defer spareSpots.Put(buffer)
	*buffer = appendSpots((*buffer)[:0], skin, triangles)
	p, spots := new(patch), *buffer
	for next := 0; len(p.cells) < min(patchCells, len(spots)) && spots[next].squared > finest*finest; {
		centre, farthest := skin.Vertices[spots[next].corner], 0.0
		centre.Pos = spots[next].at
		for i := range spots {
			s := &spots[i]
			if to := s.at.Sub(centre.Pos); to.Dot(to) < s.squared {
				s.squared, s.cell = to.Dot(to), int32(len(p.cells))
			}
			if s.squared > farthest {
				next, farthest = i, s.squared
			}
		}
		p.cells = append(p.cells, cell{centre: centre})
	}
	for i, s := range spots {
		if i == 0 || s.triangle != spots[i-1].triangle || s.cell != spots[i-1].cell {
			p.cells[s.cell].add(skin.Triangles[s.triangle])
		}
	}
	for i := range p.cells {
		for _, v := range p.cells[i].vertices {
			for _, bone := range skin.Vertices[v].Bones {
				p.bones |= 1 << bone
			}
		}
	}
	return p
}

func (c *cell) add(corners [3]int32) {
	for k, v := range corners {
		if corners[k] = int32(slices.Index(c.vertices, v)); corners[k] < 0 {
			corners[k], c.vertices = int32(len(c.vertices)), append(c.vertices, v)
		}
	}
	if !slices.Contains(c.triangles, corners) {
		c.triangles = append(c.triangles, corners)
	}
}
