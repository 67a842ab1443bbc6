//go:build cgo

package render

import (
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/shaders"
)

// occluders is both hands in the form that openness.glsl reads.
type occluders struct {
	capsules [2][shaders.HandCapsules][2][4]float32
	bounds   [2][4]float32
}

func (o *occluders) place(rig *assets.Rig, pose *assets.Pose, radius float64) {
	const perDigit = assets.Segments + 1
	for _, side := range assets.Sides {
		points := rig.Landmarks(pose, side)
		n := 0
		add := func(a, b geom.Vec, radius float64) {
			axis := b.Sub(a)
			o.capsules[side][n] = [2][4]float32{with(a, radius*radius), with(axis, 1/(axis.Dot(axis)+1e-9))}
			n++
		}
		for i := 1; i < len(points); i++ {
			if i%perDigit != 0 {
				add(points[i], points[i+1], radius)
			}
		}
		knuckle := func(d assets.Digit) geom.Vec { return points[1+int(d)*perDigit] }
		add(points[0], knuckle(assets.Index).Lerp(knuckle(assets.Middle), 0.5), 1.4*radius)
		add(points[0], knuckle(assets.Ring).Lerp(knuckle(assets.Little), 0.5), 1.4*radius)
		o.bounds[side] = with(knuckle(assets.Middle), 2*points[0].Dist(knuckle(assets.Middle)))
	}
}

func with(v geom.Vec, w float64) [4]float32 {
	return [4]float32{float32(v.X), float32(v.Y), float32(v.Z), float32(w)}
}
