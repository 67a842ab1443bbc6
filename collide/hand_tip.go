package collide

import (
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
)

// MaxTipRelief bounds TipRelief either way, in metres.
const MaxTipRelief = 0.0025

// tipSkin is the end of a digit, in the same space as its capsule. It is nearly
// rigid and convex, and no capsule follows its flat pad and broad sides.
type tipSkin struct {
	along   geom.Vec
	capsule geom.Capsule // the part that stands for hull
	hull    []geom.Vec
}

// TipRelief returns how far the skin of a digit's last segment stands above its capsule, toward a unit direction in hand space.
func (m *HandModel) TipRelief(p *ik.DigitPose, d assets.Digit, direction geom.Vec) float64 {
	tip := &m.tips[d]
	if len(tip.hull) == 0 {
		return 0
	}
	n, c := p[lastBone(d)].Rot.Inverse().Rotate(direction), &tip.capsule
	relief := furthest(tip.hull, n).Dot(n) - max(c.A.Dot(n)+c.RA, c.B.Dot(n)+c.RB)
	// Toward its base the hull has only the cut to show.
	const unknown, known = -0.4, -0.15 // cosines with the digit's length
	return geom.Clamp(relief, -MaxTipRelief, MaxTipRelief) * geom.Smoothstep(unknown, known, n.Dot(tip.along))
}

// MostTipRelief bounds a digit's TipRelief from above, in any direction.
func (m *HandModel) MostTipRelief(d assets.Digit) (most float64) {
	for _, p := range m.tips[d].hull {
		most = max(most, m.tips[d].capsule.Distance(p))
	}
	return min(most, MaxTipRelief)
}

func lastBone(d assets.Digit) int { return (int(d)+1)*assets.Segments - 1 }

// measureTips keeps the outermost points of each last segment, cut short of the joint where its skin bends.
func (m *HandModel) measureTips(p *ik.DigitPose, faces []handFace) {
	const cutShare, directions = 0.3, 90 // of the segment's length; points of the hull, at most
	for d := range assets.DigitCount {
		bone := lastBone(d)
		c, toBone := m.capsules[bone], p[bone].Inverse()
		c.A, c.RA = c.A.Lerp(c.B, cutShare), c.RA+(c.RB-c.RA)*cutShare
		tip := tipSkin{along: c.B.Sub(c.A).Unit(), capsule: c}
		var points []geom.Vec
		for i := range faces {
			if owner := faces[i].owner; owner != bone && owner != bone-1 {
				continue
			}
			for k, corner := range faces[i].corners {
				a, b := toBone.Apply(corner), toBone.Apply(faces[i].corners[(k+1)%3])
				if pastA, pastB := a.Sub(c.A).Dot(tip.along), b.Sub(c.A).Dot(tip.along); pastA > 0 {
					points = append(points, a)
					if pastB < 0 {
						points = append(points, a.Lerp(b, pastA/(pastA-pastB)))
					}
				}
			}
		}
		for i := 0; i < directions && points != nil; i++ {
			if point := furthest(points, geom.Between(geom.Up, tip.along).Rotate(spiral(i, directions))); !slices.Contains(tip.hull, point) {
				tip.hull = append(tip.hull, point)
			}
		}
		m.tips[d] = tip
	}
}

// spiral gives the ith of count directions spread evenly over all but the lowest part of a sphere.
func spiral(i, count int) geom.Vec {
	const goldenAngle, lowest = 2.39996323, -0.4 // radians; a height on the unit sphere
	y := 1 - (1-lowest)*(float64(i)+0.5)/float64(count)
	sin, cos := math.Sincos(goldenAngle * float64(i))
	return geom.V(cos*math.Sqrt(1-y*y), y, sin*math.Sqrt(1-y*y))
}
