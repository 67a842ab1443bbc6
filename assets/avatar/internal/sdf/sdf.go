// Package sdf describes solids by signed distance: negative inside, positive outside.
package sdf

import (
	"math"

	"signloop/geom"
)

// Shape gives the signed distance to a surface. It need only be about right away from it.
type Shape func(p geom.Vec) float64

// Sphere is a ball.
func Sphere(centre geom.Vec, radius float64) Shape {
	return func(p geom.Vec) float64 { return p.Dist(centre) - radius }
}

// Ellipsoid has its radii along the axes.
func Ellipsoid(centre, radii geom.Vec) Shape {
	divide := func(p geom.Vec) geom.Vec { return geom.V(p.X/radii.X, p.Y/radii.Y, p.Z/radii.Z) }
	return func(p geom.Vec) float64 {
		q := divide(p.Sub(centre))
		k := q.Len() + 1e-12
		return k * (k - 1) / (divide(q).Len() + 1e-12)
	}
}

// Limb is a capsule whose radius changes from one end to the other.
func Limb(a, b geom.Vec, radiusA, radiusB float64) Shape {
	axis, length := b.Sub(a).Unit(), a.Dist(b)
	taper := (radiusA - radiusB) / length
	lean := taper / math.Sqrt(1-taper*taper)
	return func(p geom.Vec) float64 {
		p = p.Sub(a)
		along := geom.Clamp(p.Dot(axis)-lean*p.Reject(axis).Len(), 0, length)
		return p.AddScaled(axis, -along).Len() - radiusA + taper*along
	}
}

// HalfSpace is everything behind a plane.
func HalfSpace(point, normal geom.Vec) Shape {
	normal = normal.Unit()
	return func(p geom.Vec) float64 { return p.Sub(point).Dot(normal) }
}

// SmoothMin is the lesser of a and b, rounded where they differ by less than blend.
func SmoothMin(a, b, blend float64) float64 {
	least := b
	if a < b {
		least = a
	}
	h := blend - math.Abs(a-b)
	if h <= 0 {
		return least
	}
	return least - h*h*h/(6*blend*blend)
}

// Union joins shapes with fillets about blend wide.
func Union(blend float64, shapes ...Shape) Shape {
	return func(p geom.Vec) float64 {
		d := shapes[0](p)
		for _, s := range shapes[1:] {
			d = SmoothMin(d, s(p), blend)
		}
		return d
	}
}

// Add joins t to s with a fillet.
func (s Shape) Add(t Shape, blend float64) Shape { return Union(blend, s, t) }

// Carve takes t out of s and rounds the edge.
func (s Shape) Carve(t Shape, blend float64) Shape {
	return func(p geom.Vec) float64 { return -SmoothMin(-s(p), t(p), blend) }
}

// Within keeps the part of s that is in t and rounds the edge.
func (s Shape) Within(t Shape, blend float64) Shape { return s.Carve(t.Invert(), blend) }

// Invert swaps inside and outside.
func (s Shape) Invert() Shape { return func(p geom.Vec) float64 { return -s(p) } }

// Grow moves the surface outward.
func (s Shape) Grow(by float64) Shape { return func(p geom.Vec) float64 { return s(p) - by } }

// Place moves a shape from its own space.
func (s Shape) Place(t geom.Transform) Shape {
	inverse := t.Inverse().Matrix()
	return func(p geom.Vec) float64 { return s(inverse.Apply(p)) }
}

// Symmetric copies the +X half to −X, rounding the crease over about blend.
func (s Shape) Symmetric(blend float64) Shape {
	return func(p geom.Vec) float64 {
		if p.X = math.Abs(p.X); p.X < blend {
			p.X = (p.X*p.X/blend + blend) / 2
		}
		return s(p)
	}
}

// Gradient is the slope of the distance, measured over twice step.
func (s Shape) Gradient(p geom.Vec, step float64) geom.Vec {
	var g geom.Vec
	for _, axis := range [...]geom.Vec{geom.Left, geom.Up, geom.Forward} {
		g = g.AddScaled(axis, s(p.AddScaled(axis, step))-s(p.AddScaled(axis, -step)))
	}
	return g.Scale(0.5 / step)
}

// fineStep, in metres, is small beside any feature of a body.
const fineStep = 0.0003

// Normal points out of the shape.
func (s Shape) Normal(p geom.Vec) geom.Vec { return s.Gradient(p, fineStep).Unit() }

// Project moves a nearby point to the surface and returns it with its normal.
func (s Shape) Project(p geom.Vec) (point, normal geom.Vec) {
	var g geom.Vec
	for range 6 {
		d := s(p)
		g = s.Gradient(p, fineStep)
		p = p.AddScaled(g, -d/max(g.Dot(g), 0.25))
		if math.Abs(d) < fineStep/2 {
			break
		}
	}
	return p, g.Unit()
}

// Cast returns where a ray first crosses the surface, from either side, or a point far along it.
func (s Shape) Cast(from, direction geom.Vec) geom.Vec {
	side := math.Copysign(1, s(from))
	depth := func(t float64) float64 { return side * s(from.AddScaled(direction, t)) }
	near, far := 0.0, 0.0
	for d := depth(0); d > 0 && far < 1; d = depth(far) {
		near, far = far, far+max(d/2, 0.001)
	}
	for range 16 {
		if middle := (near + far) / 2; depth(middle) > 0 {
			near = middle
		} else {
			far = middle
		}
	}
	return from.AddScaled(direction, far)
}

// Openness is 1 where nothing within reach faces a point of the surface, and nears 0 in a crevice.
func (s Shape) Openness(p, normal geom.Vec, reach float64) float64 {
	const samples = 4
	sum := 0.0
	for i := 1.0; i <= samples; i++ {
		out := reach * i / samples
		q := p.AddScaled(normal, out)
		sum += geom.Clamp(s(q)/out, 0, 1)
	}
	return sum / samples
}
