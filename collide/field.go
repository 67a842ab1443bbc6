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

func (f *field) node(x, y, z int) geom.Vec {
	return f.origin.AddScaled(geom.V(float64(x), float64(y), float64(z)), f.cell)
}

func (f *field) strides() [3]int { return [3]int{1, f.size[0], f.size[0] * f.size[1]} }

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

// shortestStride is the least metres between look-ups along a capsule. A nose can slip 0.4 mm between two.
const shortestStride = 0.007

// nearest lowers hit to the capsule's least gap. It strides along the axis by the room it has.
func (f *field) nearest(c *geom.Capsule, hit *Hit) (lowered bool) { return f.stride(c, hit, false) }

// reaches reports whether a capsule's gap is under a limit.
func (f *field) reaches(c *geom.Capsule, limit float64) bool {
	return f.stride(c, &Hit{Gap: limit}, true)
}

func (f *field) stride(c *geom.Capsule, hit *Hit, anyWillDo bool) (lowered bool) {
	length, widest := c.A.Dist(c.B)+1e-9, max(c.RA, c.RB)
	perMetre := 1 / length
	for along, t := 0.0, 0.0; ; t = lesser(1, along*perMetre) {
		p := c.A.Lerp(c.B, t)
		distance := f.at(p)
		if gap := distance - c.RA - (c.RB-c.RA)*t; gap < hit.Gap {
			hit.Gap, hit.At, lowered = gap, p, true
		}
		room := distance - widest - hit.Gap
		if t == 1 || along+room > length || lowered && anyWillDo {
			return lowered
		}
		along += max(room, shortestStride)
	}
}

// leastGap bounds a capsule's gap from below, given the distance at its middle. No skin lies in the empty spheres round its middle
// and its ends, so the nearest that any can come to the axis is where two of them meet.
func (f *field) leastGap(c *geom.Capsule, middle float64) float64 {
	axis := c.B.Sub(c.A)
	half := func(end, radius float64) float64 {
		d := max(0, lesser(end, middle))
		return math.Sqrt(max(0, d*d-axis.Dot(axis)/16)) - max(radius, (c.RA+c.RB)/2)
	}
	a, b := f.at(c.A), f.at(c.B)
	return min(half(a, c.RA), half(b, c.RB))
}
