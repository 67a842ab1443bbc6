// Package geom is the vector algebra of the per-step code: vectors, rotations and capsules go in, and their
// products, distances and closest points come out, with nothing allocated.
//
// Its types are structs because Go keeps structs in registers, and mathgl's arrays in memory.
package geom

import "math"

// Degree is one degree in radians.
const Degree = math.Pi / 180

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float64 }

// The signer's own directions.
var (
	Up      = Vec{Y: 1}
	Forward = Vec{Z: 1}
	Left    = Vec{X: 1}
)

// V builds a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// FromArray converts from a plain array or an mgl64.Vec3.
func FromArray(a [3]float64) Vec { return Vec{a[0], a[1], a[2]} }

// Array converts to a plain array, which is assignable to mgl64.Vec3.
func (a Vec) Array() [3]float64 { return [3]float64{a.X, a.Y, a.Z} }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a − b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Scale returns k·a.
func (a Vec) Scale(k float64) Vec { return Vec{a.X * k, a.Y * k, a.Z * k} }

// AddScaled returns a + k·b.
func (a Vec) AddScaled(b Vec, k float64) Vec { return Vec{a.X + b.X*k, a.Y + b.Y*k, a.Z + b.Z*k} }

// Dot returns the scalar product.
func (a Vec) Dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross returns the vector product.
func (a Vec) Cross(b Vec) Vec {
	return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Len returns the length.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Dist returns the distance to b.
func (a Vec) Dist(b Vec) float64 { return a.Sub(b).Len() }

// Unit returns a at length one, or the zero vector for zero.
func (a Vec) Unit() Vec { return a.Scale(1 / (a.Len() + 1e-300)) }

// Lerp moves the share t of the way to b.
func (a Vec) Lerp(b Vec, t float64) Vec { return a.AddScaled(b.Sub(a), t) }

// Reject removes the part of a that lies along a unit axis.
func (a Vec) Reject(axis Vec) Vec { return a.AddScaled(axis, -a.Dot(axis)) }

// Mirror swaps the signer's left and right.
func (a Vec) Mirror() Vec { return Vec{-a.X, a.Y, a.Z} }

// Angle returns the unsigned angle to b.
func (a Vec) Angle(b Vec) float64 { return math.Atan2(a.Cross(b).Len(), a.Dot(b)) }

// Min returns the smaller of each coordinate.
func (a Vec) Min(b Vec) Vec { return Vec{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)} }

// Max returns the larger of each coordinate.
func (a Vec) Max(b Vec) Vec { return Vec{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)} }

// Perpendicular returns some unit vector at right angles to a.
func (a Vec) Perpendicular() Vec {
	if math.Abs(a.X) < math.Abs(a.Y) {
		return a.Cross(Left).Unit()
	}
	if c := a.Cross(Up); c != (Vec{}) {
		return c.Unit()
	}
	return Left
}

// Clamp limits x to [lo, hi].
func Clamp(x, lo, hi float64) float64 {
	if x < lo {
		return lo
	}
	if x > hi {
		return hi
	}
	return x
}

// Smoothstep rises from 0 at lo to 1 at hi, level at both ends.
func Smoothstep(lo, hi, x float64) float64 {
	t := Clamp((x-lo)/(hi-lo), 0, 1)
	return t * t * (3 - 2*t)
}
