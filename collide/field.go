package collide

import (
	"math"

	"signloop/geom"
)

// field is the signed distance to a rigid stretch of skin, sampled on a grid.
type field struct {
	origin         geom.Vec
	last           geom.Vec // the far corner, in cells
	cell, perMetre float64
	size           [3]int
	distance       []float32
}

type triangle [3]geom.Vec

func (t *triangle) bounds() (lo, hi geom.Vec) {
	return t[0].Min(t[1]).Min(t[2]), t[0].Max(t[1]).Max(t[2])
}

// These bound the memory and time that an oddly shaped rig can ask for: cells in all, and along the diagonal.
const maxFieldCells, maxFieldSpan = 1 << 20, 1024

// newField samples triangles every cell metres, to a margin around them.
func newField(skin []triangle, cell, margin float64) *field {
	var lo, hi geom.Vec
	for i := range skin {
		l, h := skin[i].bounds()
		if i == 0 {
			lo, hi = l, h
		}
		lo, hi = lo.Min(l), hi.Max(h)
	}
	pad := geom.V(margin, margin, margin)
	span := hi.Sub(lo).AddScaled(pad, 2)
	f := &field{cell: max(cell, math.Cbrt(span.X*span.Y*span.Z/maxFieldCells), span.Len()/maxFieldSpan)}
	// Nodes on a fixed lattice make the field independent of what else the mesh holds.
	snap := func(x float64) float64 { return (math.Floor(x/f.cell) + 0.5) * f.cell }
	f.origin = geom.V(snap(lo.X-margin), snap(lo.Y-margin), snap(lo.Z-margin))
	for axis, length := range span.Array() {
		f.size[axis] = int(length/f.cell) + 2
	}
	f.last, f.perMetre = geom.V(float64(f.size[0]-1), float64(f.size[1]-1), float64(f.size[2]-1)), 1/f.cell
	f.distance = make([]float32, f.size[0]*f.size[1]*f.size[2])
	inside := f.vote(skin)
	nearest := f.seed(skin, inside)
	f.spread(nearest)
	for i, squared := range f.distance {
		if f.distance[i] = float32(math.Sqrt(float64(squared))); inside[i] {
			f.distance[i] = -f.distance[i]
		}
	}
	return f
}

func (f *field) node(x, y, z int) geom.Vec {
	return f.origin.AddScaled(geom.V(float64(x), float64(y), float64(z)), f.cell)
}

func (f *field) strides() [3]int { return [3]int{1, f.size[0], f.size[0] * f.size[1]} }

// vote calls a node inside if skin lies on both sides of it along two of the
// three axes. That closes the holes of real meshes, and ignores what is under clothes.
func (f *field) vote(skin []triangle) []bool {
	votes := make([]uint8, len(f.distance))
	stride := f.strides()
	for w := range 3 {
		u, v := (w+1)%3, (w+2)%3
		spans := make([][2]float64, f.size[u]*f.size[v])
		for i := range spans {
			spans[i] = [2]float64{float64(f.size[w]), -1}
		}
		for i := range skin {
			var t triangle
			for k, p := range skin[i] {
				g := p.Sub(f.origin).Scale(1 / f.cell).Array()
				t[k] = geom.V(g[u], g[v], g[w])
			}
			lo, hi := t.bounds()
			for b := int(math.Ceil(lo.Y)); b <= min(int(hi.Y), f.size[v]-1); b++ {
				for a := int(math.Ceil(lo.X)); a <= min(int(hi.X), f.size[u]-1); a++ {
					if depth, ok := t.heightAt(float64(a), float64(b)); ok {
						s := &spans[b*f.size[u]+a]
						s[0], s[1] = min(s[0], depth), max(s[1], depth)
					}
				}
			}
		}
		for i, s := range spans {
			column := i%f.size[u]*stride[u] + i/f.size[u]*stride[v]
			for c := int(math.Ceil(s[0])); c <= min(int(s[1]), f.size[w]-1); c++ {
				votes[column+c*stride[w]]++
			}
		}
	}
	inside := make([]bool, len(votes))
	for i, n := range votes {
		inside[i] = n >= 2
	}
	return inside
}

// heightAt returns the triangle's Z over a point of the XY plane, if it covers the point.
func (t *triangle) heightAt(x, y float64) (float64, bool) {
	const seam = 1e-9
	b, c := t[1].Sub(t[0]), t[2].Sub(t[0])
	x, y = x-t[0].X, y-t[0].Y
	area := b.X*c.Y - b.Y*c.X
	u, v := (x*c.Y-y*c.X)/area, (b.X*y-b.Y*x)/area
	return t[0].Z + u*b.Z + v*c.Z, u >= -seam && v >= -seam && u+v <= 1+seam
}

// seed finds the nearest skin for the nodes beside the outer surface, and leaves squared distances in the field.
func (f *field) seed(skin []triangle, inside []bool) [][3]float32 {
	const far = 100 // metres
	nearest := make([][3]float32, len(f.distance))
	for i := range nearest {
		f.distance[i], nearest[i] = far*far, [3]float32{far, far, far}
	}
	stride := f.strides()
	buried := func(i int) bool {
		for _, s := range stride {
			if !inside[i] || !inside[max(0, i-2*s)] || !inside[min(len(inside)-1, i+2*s)] {
				return false
			}
		}
		return true
	}
	for k := range skin {
		t := &skin[k]
		lo, hi := t.bounds()
		lo, hi = lo.Sub(f.origin).Scale(1/f.cell), hi.Sub(f.origin).Scale(1/f.cell)
		for z := max(0, int(lo.Z-0.5)); z <= min(int(hi.Z+1.5), f.size[2]-1); z++ {
			for y := max(0, int(lo.Y-0.5)); y <= min(int(hi.Y+1.5), f.size[1]-1); y++ {
				for x := max(0, int(lo.X-0.5)); x <= min(int(hi.X+1.5), f.size[0]-1); x++ {
					i := x + y*stride[1] + z*stride[2]
					if buried(i) {
						continue
					}
					p := f.node(x, y, z)
					to := geom.ClosestOnTriangle(t[0], t[1], t[2], p).Sub(p)
					if d := float32(to.Dot(to)); d < f.distance[i] {
						f.distance[i], nearest[i] = d, [3]float32{float32(to.X), float32(to.Y), float32(to.Z)}
					}
				}
			}
		}
	}
	return nearest
}

// spread offers each node's nearest skin, held as an offset from the node, to its neighbours.
func (f *field) spread(nearest [][3]float32) {
	cell := float32(f.cell)
	offer := func(to, from, axis int, step float32) {
		o := nearest[from]
		o[axis] += step
		if d := o[0]*o[0] + o[1]*o[1] + o[2]*o[2]; d < f.distance[to] {
			f.distance[to], nearest[to] = d, o
		}
	}
	for range 2 {
		for axis, stride := range f.strides() {
			block := stride * f.size[axis]
			for base := 0; base < len(nearest); base += block {
				for i := base + stride; i < base+block; i++ {
					offer(i, i-stride, axis, -cell)
				}
				for i := base + block - stride - 1; i >= base; i-- {
					offer(i, i+stride, axis, cell)
				}
			}
		}
	}
}

// at returns the signed distance from the skin to p.
func (f *field) at(p geom.Vec) float64 {
	g := p.Sub(f.origin).Scale(f.perMetre)
	if !(g.X >= 0 && g.Y >= 0 && g.Z >= 0 && g.X < f.last.X && g.Y < f.last.Y && g.Z < f.last.Z) {
		return f.beyond(g)
	}
	return f.sample(g)
}

// beyond is at for a point off the grid, given in cells. It never overstates the distance by much.
func (f *field) beyond(g geom.Vec) float64 {
	const edge, far = 1e-6, 0.2 // cells; metres, past which the grid adds little
	in := geom.V(geom.Clamp(g.X, 0, f.last.X-edge), geom.Clamp(g.Y, 0, f.last.Y-edge), geom.Clamp(g.Z, 0, f.last.Z-edge))
	out := g.Sub(in).Scale(f.cell)
	squared := out.Dot(out)
	if !(squared < far*far) {
		return math.Sqrt(squared)
	}
	distance := f.sample(in)
	return math.Sqrt(distance*distance + squared)
}

func (f *field) sample(g geom.Vec) float64 {
	x, y, z := int(g.X), int(g.Y), int(g.Z)
	u, v, w := float32(g.X-float64(x)), float32(g.Y-float64(y)), float32(g.Z-float64(z))
	row, slab := f.size[0], f.size[0]*f.size[1]
	i := x + y*row + z*slab
	pair := func(i int) float32 {
		d := (*[2]float32)(f.distance[i:])
		return d[0] + (d[1]-d[0])*u
	}
	a, b, c, d := pair(i), pair(i+row), pair(i+slab), pair(i+slab+row)
	a, c = a+(b-a)*v, c+(d-c)*v
	return float64(a + (c-a)*w)
}

// normal is the direction in which the distance grows at p.
func (f *field) normal(p geom.Vec) geom.Vec {
	slope := func(axis geom.Vec) float64 {
		return f.at(p.AddScaled(axis, f.cell/2)) - f.at(p.AddScaled(axis, -f.cell/2))
	}
	return geom.V(slope(geom.Left), slope(geom.Up), slope(geom.Forward)).Unit()
}

// nearest lowers hit to the capsule's least gap. It strides along the axis by the room it has.
func (f *field) nearest(c *geom.Capsule, hit *Hit) (lowered bool) {
	const shortestStride = 0.007 // metres; a nose can slip 0.4 mm between two
	length := c.A.Dist(c.B) + 1e-9
	for along := 0.0; ; {
		t := min(1, along/length)
		p := c.A.Lerp(c.B, t)
		distance := f.at(p)
		if gap := distance - c.RA - (c.RB-c.RA)*t; gap < hit.Gap {
			hit.Gap, hit.At, lowered = gap, p, true
		}
		room := distance - max(c.RA, c.RB) - hit.Gap
		if t == 1 || along+room > length {
			return lowered
		}
		along += max(room, shortestStride)
	}
}
