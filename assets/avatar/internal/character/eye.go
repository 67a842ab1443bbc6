package character

import (
	"math"

	"signloop/assets/avatar/internal/mesh"
	"signloop/assets/avatar/internal/sdf"
	"signloop/geom"
)

// The eyeball is much larger than its opening, so that a lid, which morphs in a straight line, clears it.
const (
	eyeRadius    = 27 * mm
	lidThickness = 2 * mm
	eyeMiddle    = 34 * mm // X of the opening
	eyeHalfWidth = 17.5 * mm
	irisRadius   = 10.8 * mm
)

var (
	eyeCentre  = at(28, 0, 51.5)
	irisCentre = at(32.8, 1.7, 0)
)

// lids gives the heights of the two lids' edges above an X, and of the line between the corners.
func lids(x float64) (lower, middle, upper float64) {
	u := geom.Clamp((x-eyeMiddle)/eyeHalfWidth, -1, 1)
	middle = -1.4*mm + 1.1*mm*u
	return middle - 7.6*mm*arch(u, 0.5)*(1+0.12*u), middle, middle + 11.4*mm*arch(u, 0.6)*(1-0.14*u)
}

// eyeOutline is a point at some distance outside the left eye's opening, starting from the outer corner.
func eyeOutline(turn, out float64) geom.Vec {
	c, s := circle(turn)
	x := eyeMiddle + eyeHalfWidth*c
	y, _, upper := lids(x)
	if s > 0 {
		y = upper
	}
	return geom.V(x+out*c, y+out*s, 0)
}

// onEyeball is the point before or behind p that lies some way above the left eyeball.
func onEyeball(p geom.Vec, lift float64) geom.Vec {
	d, radius := geom.V(p.X-eyeCentre.X, p.Y-eyeCentre.Y, 0), eyeRadius+lift
	d.Z = math.Sqrt(max(0, radius*radius-d.Dot(d)))
	return eyeCentre.Add(d)
}

// withEyelids draws the face onto the eyeballs around each opening.
func withEyelids(skin sdf.Shape) sdf.Shape {
	return sdf.Shape(func(p geom.Vec) float64 {
		middle := geom.V(eyeMiddle, 1.5*mm, p.Z)
		away := geom.V((p.X-middle.X)/(19*mm), (p.Y-middle.Y)/(14*mm), 0).Len() + 1e-9
		share := ramp(2.5, 0.9, away) * ramp(5*mm, 58*mm, p.Z)
		if share == 0 {
			return skin(p)
		}
		// Past the lids the face keeps its own shape, shifted by as much as at their edge.
		edge := middle.Lerp(p, sdf.SmoothMin(away, 1.15, 0.5)/away)
		return skin(p) - share*skin(onEyeball(edge, lidThickness))
	}).Symmetric(8 * mm)
}

func (f *face) addEyelids(m *mesh.Mesh) {
	const around = 40
	var rings [][]mesh.Vertex
	for _, r := range []struct{ out, lift, shadeAbove, shadeBelow float64 }{
		{6, 0, 0.05, 0}, {4.6, -0.1, 0.42, 0.02}, {3.6, 0.2, 0.2, 0.04}, {1.6, 0.3, 0.2, 0.1}, {0.4, 0, 0.5, 0.65}, {-0.2, -3.2, 1, 0.9},
	} {
		ring := make([]mesh.Vertex, around)
		for i := range ring {
			turn := float64(i) / around
			_, s := circle(turn)
			ring[i] = f.onSkin(eyeOutline(turn, r.out*mm), r.lift*mm)
			tint(&ring[i], skinShade, mix(r.shadeBelow, r.shadeAbove, ramp(-0.1, 0.5, s)))
		}
		rings = append(rings, ring)
	}
	inset(m, rings)
}

// addEyeball builds the front of the eye as rings around the pupil.
func addEyeball(m *mesh.Mesh) {
	onBall := func(p geom.Vec, color geom.Vec) mesh.Vertex {
		p = onEyeball(p, 0)
		// Normals lean forward, so that the white stays white under any light.
		return mesh.Vertex{Pos: p, Normal: p.Sub(eyeCentre).Unit().Add(geom.Forward).Unit(), Color: color}
	}
	disc := func(centre geom.Vec, radius float64, above, below geom.Vec) mesh.Loop {
		return m.Ring(28, func(turn float64) mesh.Vertex {
			x, y := circle(turn)
			return onBall(centre.AddScaled(geom.V(x, y, 0), radius), below.Lerp(above, ramp(-1, 0.6, y)))
		})
	}
	white, shaded := geom.V(0.93, 0.91, 0.88), geom.V(0.72, 0.7, 0.7)
	rim, dark, light, black := geom.V(0.02, 0.009, 0.004), geom.V(0.06, 0.022, 0.008), geom.V(0.26, 0.1, 0.025), grey(0.003)
	rings := []mesh.Loop{
		disc(eyeCentre, eyeRadius, shaded, shaded),
		disc(eyeCentre.Lerp(irisCentre, 0.4), 21*mm, shaded, white),
		disc(irisCentre, 14.5*mm, white, white),
		disc(irisCentre, irisRadius+0.25*mm, shaded, white),
		disc(irisCentre, irisRadius-0.15*mm, rim, rim),
		disc(irisCentre, irisRadius*0.8, dark, light),
		disc(irisCentre, irisRadius*0.53, dark, light.Lerp(dark, 0.45)),
		disc(irisCentre, irisRadius*0.49, black, black),
	}
	m.Loft(partEyes, rings...)
	m.Cap(partEyes, rings[len(rings)-1], onBall(irisCentre, black))
}

// addCatchlights puts a glint on each eye, on the same side of both as one light would.
func addCatchlights(m *mesh.Mesh) {
	for _, side := range []float64{1, -1} {
		glint := func(x, y float64) mesh.Vertex {
			p := onEyeball(irisCentre.Add(at(side*(3.4+1.9*x), 3.2+1.9*y, 0)), 0.25*mm)
			p.X *= side
			return mesh.Vertex{Pos: p, Normal: geom.V(0, 0.3, 1).Unit(), Color: mesh.White}
		}
		m.Cap(partEyes, m.Ring(10, func(turn float64) mesh.Vertex { return glint(circle(turn)) }), glint(0, 0))
	}
}

// addLashes draws the upper lid's edge as a ridge that thickens toward the outer corner.
func (f *face) addLashes(m *mesh.Mesh) {
	thickness := curve{{0, 0.3}, {0.08, 1.5}, {0.25, 2.1}, {0.6, 1.8}, {0.9, 0.8}, {1, 0.1}}
	line := func(out, lift, sink float64) mesh.Loop {
		return m.Line(21, func(t float64) mesh.Vertex {
			size := thickness.at(t) * mm
			v := f.onSkin(eyeOutline(t/2, out*size-0.4*mm), lift*size-sink)
			v.Tag = tagLash
			return v
		})
	}
	m.Strip(partLashes, line(1.2, 0, 0), line(0.7, 0.9, 0), line(0, 0.5, 0), line(0, 0, 2.4*mm))
}

// addBrow lays a bold, tapered brow on the skin: it has to read when the head is 60 pixels wide.
func (f *face) addBrow(m *mesh.Mesh) {
	across := curve{{0, 12}, {0.06, 13.2}, {0.15, 17}, {0.65, 41.5}, {1, 54.5}}
	height := curve{{0, 25.6}, {0.15, 26.6}, {0.4, 28.2}, {0.65, 27.4}, {0.85, 24.8}, {1, 21}}
	girth := curve{{0, 1.6}, {0.06, 2.6}, {0.15, 3.4}, {0.6, 3.1}, {0.85, 1.9}, {1, 0.25}}
	line := func(side, lift float64) mesh.Loop {
		return m.Line(18, func(t float64) mesh.Vertex {
			v := f.onSkin(at(across.at(t)+0.8*side*side*ramp(0.2, 0, t), height.at(t)+side*girth.at(t), 0), 0)
			v.Pos = v.Pos.AddScaled(v.Normal, min(lift, mix(-0.8, 2, ramp(0, 0.04, t)))*mm)
			v.Normal = v.Normal.AddScaled(geom.Up, 0.5*side).Unit()
			return v
		})
	}
	m.Strip(partBrows, line(-1, -0.8), line(-0.95, 1), line(0, 1.9), line(0.95, 1), line(1, -0.8))
}
