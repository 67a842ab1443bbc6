package collide

import (
	"math"
	"slices"

	"signloop/assets"
	"signloop/assets/geom"
)

// surface is a stretch of the real skin. Shapes are good to about 2 mm, which
// keeps parts apart; making them touch takes the skin itself.
type surface struct {
	vertices  []assets.Vertex
	triangles [][3]int32
	points    []geom.Vec // the vertices, posed
}

func newSurface(rig *assets.Rig, triangles []int32) (s surface) {
	local := make([]int32, len(rig.Skin.Vertices)) // index + 1
	for _, t := range triangles {
		var corners [3]int32
		for k, v := range rig.Skin.Triangles[t] {
			if local[v] == 0 {
				s.vertices = append(s.vertices, rig.Skin.Vertices[v])
				local[v] = int32(len(s.vertices))
			}
			corners[k] = local[v] - 1
		}
		s.triangles = append(s.triangles, corners)
	}
	return s
}

func (s *surface) place(palette *assets.Palette) {
	s.points = s.points[:0]
	for i := range s.vertices {
		s.points = append(s.points, palette.Place(&s.vertices[i]))
	}
}

// Feeler measures on the skin how far an arm can move before it touches. It holds scratch space for one goroutine.
type Feeler struct {
	model        *Model
	palette      assets.Palette
	arms, movers [2]surface
	trunk        surface
	shrugged     []int         // the trunk's vertices that an arm moves
	seen         [2][]geom.Vec // each surface's points, with Z along the approach
	heads        [feelCells * feelCells]int32
	next         []int32
}

const (
	feelCells = 64
	feelCell  = 0.006 // metres; the grid spans a hand and most of its forearm
	// FeelRange is the farthest that Travel looks, in metres, before and behind.
	FeelRange = 0.012
	// grazing is the cosine below which skin runs along the approach: sliding past it is no meeting.
	grazing = 0.3
)

// NewFeeler returns a Feeler.
func (m *Model) NewFeeler() *Feeler {
	f := &Feeler{model: m, arms: m.arms, movers: m.belowElbow, trunk: m.trunk}
	f.trunk.points = slices.Clone(f.trunk.points)
	for i, v := range f.trunk.vertices {
		if slices.ContainsFunc(v.Bones[:], func(b assets.Bone) bool { _, _, onArm := b.Arm(); return onArm }) {
			f.shrugged = append(f.shrugged, i)
		}
	}
	return f
}

// Travel returns how far an arm can move against the normal before its skin, around a point,
// meets the other arm's or the body's. It is negative if they overlap, and FeelRange if they are no nearer.
func (f *Feeler) Travel(pose *assets.Pose, side assets.Side, otherArm bool, around, normal geom.Vec) float64 {
	f.palette.Set(f.model.rig, pose)
	mover, target := &f.movers[side], &f.trunk
	mover.place(&f.palette)
	if otherArm {
		target = &f.arms[side.Other()]
		target.place(&f.palette)
	} else {
		for _, v := range f.shrugged {
			target.points[v] = f.palette.Place(&target.vertices[v])
		}
	}
	view := geom.Transform{Rot: geom.Frame(normal.Perpendicular(), normal), Pos: around}.Inverse().Matrix()
	for i, s := range [2]*surface{mover, target} {
		f.seen[i] = f.seen[i][:0]
		for _, p := range s.points {
			f.seen[i] = append(f.seen[i], view.Apply(p))
		}
	}
	return min(f.cast(f.seen[0], f.seen[1], target.triangles, 1), f.cast(f.seen[1], f.seen[0], mover.triangles, -1))
}

// cast returns the least height of points over triangles that face along Z, or under ones that face against it.
func (f *Feeler) cast(points, corners []geom.Vec, triangles [][3]int32, facing float64) float64 {
	cell := func(x float64) int { return int(math.Floor(x/feelCell)) + feelCells/2 }
	clear(f.heads[:])
	f.next = append(f.next[:0], make([]int32, len(points)+1)...)
	for i, p := range points {
		if x, y := cell(p.X), cell(p.Y); x >= 0 && y >= 0 && x < feelCells && y < feelCells {
			f.next[i+1], f.heads[y*feelCells+x] = f.heads[y*feelCells+x], int32(i+1)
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
		for y := max(0, cell(lo.Y)); y <= min(feelCells-1, cell(hi.Y)); y++ {
			for x := max(0, cell(lo.X)); x <= min(feelCells-1, cell(hi.X)); x++ {
				for i := f.heads[y*feelCells+x]; i != 0; i = f.next[i] {
					p := points[i-1]
					if p.Z < lo.Z-FeelRange || p.Z > hi.Z+FeelRange {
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
