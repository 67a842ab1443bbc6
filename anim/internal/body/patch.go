package body

import (
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
)

// patchCells is the most cells that a patch of skin is cut into.
const patchCells = 32

// cell is the triangles of a patch that lie round one point of it.
type cell struct {
	centre    assets.Vertex
	vertices  []*assets.Vertex
	triangles [][3]int
}

// newPatch cuts a site's skin into cells. A large triangle may be in several.
func newPatch(skin *assets.Skin, triangles []int32) []cell {
	const spacing, mostCuts, finest = 0.008, 6, 0.004 // metres between candidates; along an edge; metres from a centre
	type spot struct {
		assets.Vertex
		triangle int32
		cell     int
	}
	var spots []spot
	for _, t := range triangles {
		corners := skin.Triangles[t]
		a, b, c := skin.Vertices[corners[0]].Pos, skin.Vertices[corners[1]].Pos, skin.Vertices[corners[2]].Pos
		n := min(mostCuts, 1+int(max(a.Dist(b), b.Dist(c), c.Dist(a))/spacing))
		for u := range n {
			for v := range n - u {
				const centroid = 1.0 / 3
				shares := [3]float64{0, (float64(u) + centroid) / float64(n), (float64(v) + centroid) / float64(n)}
				shares[0] = 1 - shares[1] - shares[2]
				s := spot{Vertex: skin.Vertices[corners[slices.Index(shares[:], slices.Max(shares[:]))]], triangle: t}
				s.Pos = a.Scale(shares[0]).AddScaled(b, shares[1]).AddScaled(c, shares[2])
				spots = append(spots, s)
			}
		}
	}
	var cells []cell
	apart := slices.Repeat([]float64{math.Inf(1)}, len(spots))
	for next := 0; len(cells) < min(patchCells, len(spots)) && apart[next] > finest; next = slices.Index(apart, slices.Max(apart)) {
		for i := range spots {
			if d := spots[i].Pos.Dist(spots[next].Pos); d < apart[i] {
				apart[i], spots[i].cell = d, len(cells)
			}
		}
		cells = append(cells, cell{centre: spots[next].Vertex})
	}
	for _, s := range spots {
		cells[s.cell].add(skin, s.triangle)
	}
	return cells
}

func (c *cell) add(skin *assets.Skin, triangle int32) {
	var corners [3]int
	for k, v := range skin.Triangles[triangle] {
		if corners[k] = slices.Index(c.vertices, &skin.Vertices[v]); corners[k] < 0 {
			corners[k], c.vertices = len(c.vertices), append(c.vertices, &skin.Vertices[v])
		}
	}
	if !slices.Contains(c.triangles, corners) {
		c.triangles = append(c.triangles, corners)
	}
}

// nearest returns the point of a placed cell that is nearest to another.
func (c *cell) nearest(placed []geom.Vec, to geom.Vec) (nearest geom.Vec) {
	least := math.Inf(1)
	for _, t := range c.triangles {
		at := geom.ClosestOnTriangle(placed[t[0]], placed[t[1]], placed[t[2]], to)
		if way := at.Sub(to); way.Dot(way) < least {
			nearest, least = at, way.Dot(way)
		}
	}
	return nearest
}

// PatchGap returns about the nearest points of two sites' patches, as they now lie, with the target's moved by shift.
// They are on the patches, so the true gap is no wider.
func (p *Poser) PatchGap(own, target *Site, shift geom.Vec) (onOwn, onTarget geom.Vec) {
	patches, pose := [2][]cell{own.patch(), target.patch()}, p.Pose()
	place := func(k int, v *assets.Vertex) geom.Vec { return p.Rig.Place(&pose, v).AddScaled(shift, float64(k)) }
	var centres [2][patchCells]geom.Vec
	for k := range patches {
		for i := range patches[k] {
			centres[k][i] = place(k, &patches[k][i].centre)
		}
	}
	type pair struct {
		cells   [2]int
		squared float64
	}
	nearest := [...]pair{{squared: math.Inf(1)}, {squared: math.Inf(1)}, {squared: math.Inf(1)}}
	for i := range patches[0] {
		for j := range patches[1] {
			to := centres[1][j].Sub(centres[0][i])
			for n, next := 0, (pair{[2]int{i, j}, to.Dot(to)}); n < len(nearest) && next.squared < nearest[len(nearest)-1].squared; n++ {
				if next.squared < nearest[n].squared {
					nearest[n], next = next, nearest[n]
				}
			}
		}
	}
	least := math.Inf(1)
	for _, pair := range nearest {
		cells := [2]*cell{&patches[0][pair.cells[0]], &patches[1][pair.cells[1]]}
		for k, c := range cells {
			p.placed[k] = p.placed[k][:0]
			for _, v := range c.vertices {
				p.placed[k] = append(p.placed[k], place(k, v))
			}
		}
		from, to := centres[0][pair.cells[0]], geom.Vec{}
		for range 2 {
			to = cells[1].nearest(p.placed[1], from)
			from = cells[0].nearest(p.placed[0], to)
		}
		if from.Dist(to) < least {
			onOwn, onTarget, least = from, to, from.Dist(to)
		}
	}
	return onOwn, onTarget
}
