package figure

import (
	"math"

	"signloop/assets/avatar/mesh"
	"signloop/assets/geom"
)

var scalpCentre = at(0, 14, -4)

// hairline is the height in millimetres at which hair starts, by degrees round from the front.
var hairline = curve{
	{0, 69}, {25, 68}, {42, 62}, {54, 49}, {64, 32}, {71, 10}, {75, -8}, {80, -10}, {84, 6}, {90, 17},
	{100, 17}, {110, 4}, {120, -18}, {140, -42}, {180, -52},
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
	return 4.5*mm + 7*mm*ramp(-0.2, 0.7, d.Y) + 5*mm*ramp(0.5, 1, d.Dot(bearing(-15, 62)))
}

func (f *face) onScalp(d geom.Vec, lift float64) geom.Vec {
	return f.scalp.Cast(scalpCentre, d).AddScaled(d, lift)
}

// lock is a tapered clump of hair along a curve over the scalp.
type lock struct {
	root, bend, tip geom.Vec // bearings; the curve is drawn toward bend
	width, rise     float64  // millimetres: half across, and above the hair beneath
}

// The hair is parted on the left and swept across.
var locks = []lock{
	{bearing(36, 38), bearing(0, 52), bearing(-58, 24), 17, 13},
	{bearing(40, 44), bearing(-2, 66), bearing(-70, 26), 20, 15},
	{bearing(50, 52), bearing(-10, 82), bearing(-84, 24), 21, 12},
	{bearing(70, 58), bearing(-120, 84), bearing(-100, 22), 21, 10},
	{bearing(100, 60), bearing(-150, 70), bearing(-118, 14), 21, 8},
	{bearing(130, 58), bearing(-168, 52), bearing(-138, 2), 21, 7},
	{bearing(150, 58), bearing(178, 32), bearing(-160, -16), 21, 6},
	{bearing(140, 56), bearing(160, 24), bearing(176, -22), 21, 6},
	{bearing(115, 58), bearing(140, 26), bearing(152, -16), 20, 6},
	{bearing(80, 56), bearing(112, 34), bearing(132, -2), 18, 6},
	{bearing(52, 50), bearing(84, 36), bearing(116, 6), 17, 7},
	{bearing(38, 40), bearing(62, 34), bearing(94, 6), 14, 7},
	{bearing(20, 38), bearing(-12, 42), bearing(-44, 24), 11, 10},
}

func (f *face) hair() *mesh.Mesh {
	m := &mesh.Mesh{}
	f.addHairCap(m)
	for i, l := range locks {
		f.addLock(m, l, 0.85+0.075*float64(i*2%3))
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
			return mesh.Vertex{Pos: f.onScalp(d, r.depth*hairDepth(d)), Color: grey(0.65)}
		}))
	}
	m.Loft(partHair, rings...)
	m.Cap(partHair, rings[len(rings)-1], mesh.Vertex{Pos: f.onScalp(geom.Up, hairDepth(geom.Up)), Color: grey(0.65)})
}

func (f *face) addLock(m *mesh.Mesh, l lock, shade float64) {
	const steps = 13
	girth := curve{{0, 0.3}, {0.12, 0.75}, {0.38, 1}, {0.7, 0.75}, {0.9, 0.33}, {1, 0.03}}
	swell := curve{{0, 0}, {0.1, 0.55}, {0.32, 1}, {0.7, 0.65}, {1, 0.1}}
	along := func(t float64) geom.Vec { return l.root.Lerp(l.bend, t).Lerp(l.bend.Lerp(l.tip, t), t).Unit() }
	var rings []mesh.Loop
	for i := range steps + 1 {
		t := float64(i) / steps
		d := along(t)
		across := along(t + 0.01).Sub(d).Cross(d).Unit()
		rings = append(rings, m.Ring(8, func(turn float64) mesh.Vertex {
			x, y := circle(-turn)
			side := d.AddScaled(across, x*girth.at(t)*l.width/100).Unit()
			lift := hairDepth(side)*mix(0.2, 1, ramp(0, 0.12, t)) + l.rise*mm*swell.at(t)*(0.3+0.7*y) + 4*mm*min(y, 0)*girth.at(t)
			return mesh.Vertex{Pos: f.onScalp(side, lift), Color: grey(shade * mix(0.6, 1, ramp(-0.2, 1, y)))}
		}))
	}
	m.Loft(partHair, rings...)
}
