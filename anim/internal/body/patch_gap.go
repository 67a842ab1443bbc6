package body

import (
	"math"
	"math/bits"

	"signloop/assets"
	"signloop/geom"
)

// skinScratch is where a poser places patches.
type skinScratch struct {
	palette assets.Palette
	cells   [2]placedCell
}

// poseSkin readies the scratch to place the skin that some bones move.
func (p *Poser) poseSkin(bones uint64) *skinScratch {
	if p.skin == nil {
		p.skin = new(skinScratch)
	}
	for ; bones != 0; bones &= bones - 1 {
		b := assets.Bone(bits.TrailingZeros64(bones))
		bone := p.bone(b)
		p.skin.palette[b].Set(bone.Rot, bone.Pos.Sub(bone.Rot.Rotate(p.Rig.Rest[b])))
	}
	return p.skin
}

// placedCell is a cell in a pose.
type placedCell struct {
	triangles [][3]int32
	points    []geom.Vec
	sag       float64   // by how much the squared distance to a triangle may be less than to its nearest corner
	squared   []float64 // scratch
}

func (c *placedCell) set(of *cell, skin *assets.Skin, palette *assets.Palette, shift geom.Vec) {
	c.triangles, c.points = of.triangles, c.points[:0]
	for _, v := range of.vertices {
		c.points = append(c.points, palette.Place(&skin.Vertices[v]).Add(shift))
	}
	sum := 0.0 // of the squares of a triangle's edges, at most
	for _, t := range c.triangles {
		u, v := c.points[t[1]].Sub(c.points[t[0]]), c.points[t[2]].Sub(c.points[t[0]])
		if edges := 2 * (u.Dot(u) + v.Dot(v) - u.Dot(v)); edges > sum {
			sum = edges
		}
	}
	c.sag = sum / 8 // the most is at the middle of the longest edge of an obtuse triangle, or at the circumcentre of another
}

// nearest returns the point of the cell that is nearest to another.
func (c *placedCell) nearest(to geom.Vec) (nearest geom.Vec) {
	corner, least := math.Inf(1), math.Inf(1)
	c.squared = c.squared[:0]
	for _, at := range c.points {
		way := at.Sub(to)
		if c.squared = append(c.squared, way.Dot(way)); way.Dot(way) < corner {
			corner = way.Dot(way)
		}
	}
	worth := corner + c.sag
	for _, t := range c.triangles {
		if c.squared[t[0]] > worth && c.squared[t[1]] > worth && c.squared[t[2]] > worth {
			continue
		}
		at := geom.ClosestOnTriangle(c.points[t[0]], c.points[t[1]], c.points[t[2]], to)
		if way := at.Sub(to); way.Dot(way) < least {
			nearest, least = at, way.Dot(way)
		}
	}
	return nearest
}

// PatchGap returns about the nearest points of two sites' patches, as they now lie, with the target's moved by shift, or any
// two that are within enough metres. They are on the patches, so the true gap is no wider.
func (p *Poser) PatchGap(own, target *Site, shift geom.Vec, enough float64) (onOwn, onTarget geom.Vec) {
	patches, shifts := [2]*patch{own.patch(), target.patch()}, [2]geom.Vec{1: shift}
	skin := p.poseSkin(patches[0].bones | patches[1].bones)
	var centres [2][patchCells]geom.Vec
	for k, patch := range patches {
		for i := range patch.cells {
			centres[k][i] = skin.palette.Place(&patch.cells[i].centre).Add(shifts[k])
		}
	}
	least, placed := math.Inf(1), [2]int{-1, -1}
	for _, pair := range nearestPairs(centres[0][:len(patches[0].cells)], centres[1][:len(patches[1].cells)]) {
		for k, i := range pair.cells {
			if placed[k] != i {
				skin.cells[k].set(&patches[k].cells[i], &p.Rig.Skin, &skin.palette, shifts[k])
			}
		}
		placed = pair.cells
		from, to := centres[0][pair.cells[0]], geom.Vec{}
		for range 2 {
			to = skin.cells[1].nearest(from)
			if from = skin.cells[0].nearest(to); from.Dist(to) < enough {
				return from, to
			}
		}
		if from.Dist(to) < least {
			onOwn, onTarget, least = from, to, from.Dist(to)
		}
	}
	return onOwn, onTarget
}

// cellPair is a cell of each patch, and the square of the distance between their centres.
type cellPair struct {
	cells   [2]int
	squared float64
}

func nearestPairs(own, theirs []geom.Vec) (nearest [3]cellPair) {
	for n := range nearest {
		nearest[n].squared = math.Inf(1)
	}
	for i, from := range own {
		for j := range theirs {
			to := theirs[j].Sub(from)
			if to.Dot(to) >= nearest[len(nearest)-1].squared {
				continue
			}
			next := cellPair{[2]int{i, j}, to.Dot(to)}
			for n := range nearest {
				if next.squared < nearest[n].squared {
					nearest[n], next = next, nearest[n]
				}
			}
		}
	}
	return nearest
}
