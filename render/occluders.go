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

// fingerRadius measures the mean distance from the middle bones of the fingers to their skin.
func fingerRadius(rig *assets.Rig) float64 {
	sum, n := 0.008, 1.0
	for i := range rig.Meshes {
		for _, v := range rig.Meshes[i].Vertices {
			if digit, segment, ok := v.Bones[0].Digit(); ok && digit != assets.Thumb && segment == 1 {
				a, b := rig.Rest[v.Bones[0]], rig.Rest[v.Bones[0]+1]
				sum += v.Pos.Dist(a.Lerp(b, geom.ClosestOnSegment(a, b, v.Pos)))
				n++
			}
		}
	}
	return sum / n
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
