package character

import (
	"math"

	"signloop/assets/avatar/internal/mesh"
	"signloop/geom"
)

var scalpCentre = at(0, 14, -4)

// hairline is the height in millimetres at which hair starts, by degrees round from the front.
var hairline = curve{
	{0, 69}, {25, 68}, {42, 62}, {54, 49}, {64, 32}, {71, 10}, {75, -8}, {80, -10}, {84, 3}, {90, 10},
	{100, 9}, {109, -4}, {120, -25}, {140, -45}, {160, -51}, {180, -52},
}

func aboveHairline(p geom.Vec) float64 {
	return p.Y - hairline.at(math.Abs(math.Atan2(p.X, p.Z-scalpCentre.Z))/degree)*mm
}

// bearing is a direction from the middle of the scalp, in degrees round to the left and up.
func bearing(round, up float64) geom.Vec {
	x, z := math.Sincos(round * degree)
	y, flat := math.Sincos(up * degree)
	return geom.V(x*flat, y, z*flat)
}

// hairDepth is how thick the hair lies in a direction: fullest on top and toward the front.
func hairDepth(d geom.Vec) float64 {
	return 3.5*mm + 6*mm*ramp(-0.2, 0.7, d.Y) + 4*mm*ramp(0.5, 1, d.Dot(bearing(-15, 62)))
}

func (f *face) onScalp(d geom.Vec, lift float64) geom.Vec {
	return f.scalp.Cast(scalpCentre, d).AddScaled(d, lift)
}

// lock is a tapered clump of hair along a curve over the scalp.
type lock struct {
	root, bend, tip geom.Vec // bearings; the curve is drawn toward bend
	width, rise     float64  // millimetres: half across, and above the hair beneath
	flick           float64  // millimetres by which the tip stands clear
}

// The hair is parted on the left and swept across.
var locks = []lock{
	{bearing(36, 33), bearing(-8, 44), bearing(-66, 21), 12, 11, 1},
	{bearing(40, 35), bearing(-14, 56), bearing(-88, 22), 16, 17, 4},
	{bearing(46, 40), bearing(-26, 70), bearing(-108, 22), 19, 17, 4},
	{bearing(58, 46), bearing(-60, 80), bearing(-126, 20), 20, 13, 2},
	{bearing(78, 50), bearing(-130, 76), bearing(-141, 14), 21, 10, 1},
	{bearing(104, 52), bearing(-172, 62), bearing(-153, 4), 21, 8, 0},
	{bearing(128, 54), bearing(176, 46), bearing(-163, -12), 21, 6, 0},
	{bearing(140, 62), bearing(166, 28), bearing(-174, -22), 21, 5, 0},
	{bearing(112, 62), bearing(144, 26), bearing(162, -22), 20, 5, 0},
	{bearing(78, 58), bearing(118, 32), bearing(140, -12), 18, 5, 0},
	{bearing(48, 48), bearing(88, 36), bearing(124, 4), 16, 6, 1},
	{bearing(34, 37), bearing(64, 33), bearing(104, 8), 13, 6, 1},
	{bearing(-36, 44), bearing(-74, 30), bearing(-108, 6), 14, 5, 0},
	{bearing(-70, 52), bearing(-108, 26), bearing(-134, -10), 17, 4, 0},
}

func (f *face) hair() *mesh.Mesh {
	m := &mesh.Mesh{}
	f.addHairCap(m)
	for i, l := range locks {
		f.addLock(m, l, 0.8+0.1*float64(i*2%3))
	}
	return m
}

// addHairCap covers the scalp from the hairline to the crown.
func (f *face) addHairCap(m *mesh.Mesh) {
	var rings []mesh.Loop
	for _, r := range []struct{ up, depth float64 }{{0, -0.15}, {0.015, 0.3}, {0.07, 0.7}, {0.17, 1}, {0.3, 1}, {0.45, 1}, {0.62, 1}, {0.8, 1}} {
		rings = append(rings, m.Ring(72, func(turn float64) mesh.Vertex {
			round := 360*turn - 180
			round += 11 * math.Sin(2*round*degree) // closer together about the ears
			edge := f.scalp.Cast(geom.V(0, hairline.at(math.Abs(round))*mm, scalpCentre.Z), bearing(round, 0))
			d := edge.Sub(scalpCentre).Unit()
			d = geom.Identity.Slerp(geom.Between(d, geom.Up), r.up).Rotate(d)
			return mesh.Vertex{Pos: f.onScalp(d, r.depth*hairDepth(d)), Color: grey(0.6)}
		}))
	}
	m.Loft(partHair, rings...)
	m.Cap(partHair, rings[len(rings)-1], mesh.Vertex{Pos: f.onScalp(geom.Up, hairDepth(geom.Up)), Color: grey(0.6)})
}

func (f *face) addLock(m *mesh.Mesh, l lock, shade float64) {
	girth := curve{{0, 0.45}, {0.15, 0.82}, {0.4, 1}, {0.7, 0.78}, {0.9, 0.35}, {1, 0.02}}
	swell := curve{{0, 0}, {0.12, 0.55}, {0.34, 1}, {0.7, 0.72}, {1, 0.05}}
	along := func(t float64) geom.Vec { return l.root.Lerp(l.bend, t).Lerp(l.bend.Lerp(l.tip, t), t).Unit() }
	// The cross-section is a grooved wedge, steep toward the face, on a shallow keel.
	section := [][2]float64{{-1, -0.15}, {-0.9, 0.62}, {-0.55, 1}, {-0.2, 0.74}, {0.15, 0.94}, {0.6, 0.62}, {1, 0.05}, {0, -0.5}}
	steps := 11 + int(l.rise*0.75)
	var rings []mesh.Loop
	for i := range steps + 1 {
		t := float64(i) / float64(steps)
		d := along(t)
		across := along(t + 0.01).Sub(d).Cross(d).Unit()
		var ring mesh.Loop
		for _, s := range section {
			side := d.AddScaled(across, s[0]*girth.at(t)*l.width/100).Unit()
			lift := hairDepth(side) - 3*mm*ramp(0.1, 0, t) + l.flick*mm*t*t*t +
				l.rise*mm*swell.at(t)*mix(0.25, 1, s[1]) + 4*mm*min(s[1], 0)*girth.at(t)
			light := shade * mix(0.5, 1.05, s[1]*math.Abs(s[1])) * mix(0.7, 1, ramp(0, 0.3, t))
			ring = append(ring, m.Add(mesh.Vertex{Pos: f.onScalp(side, lift), Color: grey(geom.Clamp(light, 0.5, 1))}))
		}
		rings = append(rings, ring)
	}
	m.Loft(partHair, rings...)
}
