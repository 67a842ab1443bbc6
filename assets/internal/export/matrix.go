package export

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/assets/internal/humanoid"
	"signloop/geom"
)

// decompose splits a transform into glTF's three parts. A mirror goes into the scale's X.
func decompose(m mgl64.Mat4) (position geom.Vec, rotation geom.Quat, scale geom.Vec) {
	a := humanoid.Affine(m)
	return a.Pos, geom.Frame(a.Y.Unit(), a.Z.Unit()), geom.V(math.Copysign(a.X.Len(), a.X.Cross(a.Y).Dot(a.Z)), a.Y.Len(), a.Z.Len())
}

// evenlyScaled returns m with square axes of equal length.
func evenlyScaled(m mgl64.Mat4) mgl64.Mat4 {
	position, rotation, _ := decompose(m)
	size := math.Cbrt(m.Det())
	axes := geom.Transform{Rot: rotation, Pos: position}.Matrix()
	return homogeneous(&axes).Mul4(mgl64.Scale3D(size, math.Abs(size), math.Abs(size)))
}

func homogeneous(m *geom.Matrix) mgl64.Mat4 {
	return mgl64.Mat4{m.X.X, m.X.Y, m.X.Z, 0, m.Y.X, m.Y.Y, m.Y.Z, 0, m.Z.X, m.Z.Y, m.Z.Z, 0, m.Pos.X, m.Pos.Y, m.Pos.Z, 1}
}

func invertible(m mgl64.Mat4) bool { return m.Inv() != mgl64.Mat4{} }

// nearlyEqual allows for the rounding of a file's 32-bit numbers.
func nearlyEqual(m, n mgl64.Mat4) bool {
	const share = 1e-5
	a, b := humanoid.Affine(m), humanoid.Affine(n)
	near := func(u, v geom.Vec) bool { return u.Dist(v) <= share*u.Len() }
	return near(a.X, b.X) && near(a.Y, b.Y) && near(a.Z, b.Z) && near(a.Pos, b.Pos)
}
