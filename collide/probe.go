package collide

import (
	"slices"

	"signloop/assets"
	"signloop/geom"
)

// ContactProbe measures on the skin how far an arm can move before it touches. Shapes are good to about 2 mm,
// which keeps parts apart; making them touch takes the skin itself. It is scratch space for one goroutine.
type ContactProbe struct {
	palette assets.Palette
	seen    [2]struct { // the mover's skin and the target's, with Z along the approach
		points    []geom.Vec
		triangles [][3]int32
	}
	cells [probeCells * probeCells]struct {
		head   int32
		lowest float32
	}
	next []int32
}

const (
	probeCells = 64
	probeCell  = 0.006 // metres; the grid spans a hand and most of its forearm
	// FeelRange is the farthest that Travel looks, in metres, before and behind.
	FeelRange = 0.012
	// grazing is the cosine below which skin runs along the approach: sliding past it is no meeting.
	grazing = 0.3
)

// Travel returns how far a hand and forearm can move against the normal before their skin, around a point, meets the
// other arm's or the body's. It is negative if they overlap, and FeelRange if they are no nearer. The scene must be in the pose.
func (f *ContactProbe) Travel(s *Scene, pose *assets.Pose, side assets.Side, otherArm bool, around, normal geom.Vec) float64 {
	const sight, shrug = 0.008, 0.015 // metres between shapes whose skin may be nearest; that a shoulder moves the chest
	f.palette.Set(s.model.rig, pose)
	view := geom.Transform{Rot: geom.Frame(normal.Perpendicular(), normal), Pos: around}.Inverse().Matrix()
	for i := range f.seen {
		f.seen[i].points, f.seen[i].triangles = f.seen[i].points[:0], f.seen[i].triangles[:0]
	}
	var near Parts
	for i := range s.model.arms[side] {
		p := &s.model.arms[side][i]
		if p.parts&(WholeHand|Forearm) == 0 { // the upper arm adjoins the trunk, so it always touches
			continue
		}
		if otherArm && s.FromOtherArm(side, p.parts, WholeArm, sight).Gap < sight || !otherArm && s.FromBody(side, p.parts, sight).Gap < sight {
			near |= p.parts
			f.see(0, p, &view)
		}
	}
	target := s.model.trunk
	if otherArm {
		target = s.model.arms[side.Other()]
	}
	for i := range target {
		p := &target[i]
		if otherArm && s.FromOtherArm(side, near, p.parts, sight).Gap < sight || !otherArm && s.Arms[side].near(near, &p.bound, shrug) != 0 {
			f.see(1, p, &view)
		}
	}
	own, theirs := &f.seen[0], &f.seen[1]
	return min(f.cast(own.points, theirs.points, theirs.triangles, 1), f.cast(theirs.points, own.points, own.triangles, -1))
}

func (f *ContactProbe) see(which int, p *patch, view *geom.Matrix) {
	seen := &f.seen[which]
	base := int32(len(seen.points))
	for i := range p.vertices {
		seen.points = append(seen.points, view.Apply(f.palette.Place(&p.vertices[i])))
	}
	for _, t := range p.triangles {
		seen.triangles = append(seen.triangles, [3]int32{base + t[0], base + t[1], base + t[2]})
	}
}

// cast returns the least height of points over triangles that face along Z, or under ones that face against it.
func (f *ContactProbe) cast(points, corners []geom.Vec, triangles [][3]int32, facing float64) float64 {
	const bias = 1024 // cells; it makes int round down on both sides of zero
	cell := func(x float64) int { return int(x*(1/probeCell)+bias) - bias + probeCells/2 }
	// Each cell lists its points, and keeps the height of the one that comes first.
	clear(f.cells[:])
	f.next = slices.Grow(f.next[:0], len(points)+1)[:len(points)+1]
	for i, p := range points {
		if x, y := cell(p.X), cell(p.Y); x >= 0 && y >= 0 && x < probeCells && y < probeCells {
			c := &f.cells[y*probeCells+x]
			if height := float32(p.Z * facing); c.head == 0 || height < c.lowest {
				c.lowest = height
			}
			f.next[i+1], c.head = c.head, int32(i+1)
		}
	}
	least := FeelRange
	for _, v := range triangles {
		t := triangle{corners[v[0]], corners[v[1]], corners[v[2]]}
		n := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
		if n.Z*facing <= 0 || n.Z*n.Z < grazing*grazing*n.Dot(n) {
			continue
		}
		lo, hi := t.bounds()
		top := max(lo.Z*facing, hi.Z*facing)
		for y := max(0, cell(lo.Y)); y <= min(probeCells-1, cell(hi.Y)); y++ {
			for x := max(0, cell(lo.X)); x <= min(probeCells-1, cell(hi.X)); x++ {
				c := &f.cells[y*probeCells+x]
				if c.head == 0 || float64(c.lowest)-top > least {
					continue
				}
				for i := c.head; i != 0; i = f.next[i] {
					p := &points[i-1]
					if p.Z*facing-top > least {
						continue
					}
					if z, ok := t.heightAt(p.X, p.Y); ok && (p.Z-z)*facing > -FeelRange {
						least = min(least, (p.Z-z)*facing)
					}
				}
			}
		}
	}
	return least
}
