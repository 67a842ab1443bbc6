package character

import (
	"math"

	"signloop/assets/avatar/internal/mesh"
	"signloop/assets/avatar/internal/sdf"
	"signloop/geom"
)

// fold is a groove between two ridges, that lies in a slanting plane and runs part of the way round a sleeve.
// It is written in a limb's space, in millimetres and degrees.
type fold struct {
	along, slant  float64 // where its plane crosses the bone, and how it tips toward +X
	facing, reach float64 // where it is deepest, from +Z toward +X, and how far it runs each way
	width, depth  float64
}

// Cloth gathers in the crook of the elbow and above the cuff, and is drawn from the armpit.
var (
	upperArmFolds = []fold{{150, -42, 30, 90, 32, 2}, {205, 26, 0, 100, 24, 2.6}, {240, -10, 0, 110, 20, 3}}
	forearmFolds  = []fold{{34, 14, 0, 125, 19, 2.6}, {72, -24, 10, 100, 22, 2}, {146, 24, 180, 170, 20, 1.8}, {174, -14, 30, 200, 17, 2}}
)

// rise is how far a fold lifts the cloth at a point of its limb's space.
func (f fold) rise(p geom.Vec) float64 {
	sin, cos := math.Sincos(f.slant * degree)
	across := ((p.Y-f.along*mm)*cos + p.X*sin) / (f.width * mm)
	round := math.Remainder(math.Atan2(p.X, p.Z)-f.facing*degree, 2*math.Pi) / (f.reach * degree)
	return -f.depth * mm * math.Cos(math.Pi*across) * bump(across) * bump(round)
}

// sleeveFolds is how far all the folds lift the left sleeve.
func sleeveFolds(p geom.Vec) (rise float64) {
	inUpperArm, inForearm := upperArmSpace.Inverse().Apply(p), forearmSpace.Inverse().Apply(p)
	for _, f := range upperArmFolds {
		rise += f.rise(inUpperArm)
	}
	for _, f := range forearmFolds {
		rise += f.rise(inForearm)
	}
	return rise * ramp(16*mm, 4*mm, arm(p))
}

// trunkForm is the body under the top: the chest, the breastbone and the hollow under the collarbone.
// It is broad and soft, since the chest is the ground against which the hands are read.
func trunkForm(p geom.Vec) float64 {
	p.X = math.Abs(p.X)
	chest := 9 * blob(p, at(72, 1292, 90), at(105, 85, 110))
	hollow := -4 * blob(p, at(118, 1372, 50), at(60, 42, 70))
	waist := -5 * blob(geom.V(p.X, p.Y-0.45*p.X, p.Z), at(105, 975, 60), at(95, 48, 90))
	return (chest + hollow + waist) * mm
}

// drape shades the top as cloth on a body. Signs are fitted to its surface, so that moves by under 2 mm, and only on the sleeves.
func drape(v *mesh.Vertex) {
	const modelled, darkest = 0.5, 0.16 // the share of a fold's depth that the surface has; the light lost in a deep one
	rise := sleeveFolds(v.Pos)
	slope := sdf.Shape(sleeveFolds).Gradient(v.Pos, 3*mm).Add(sdf.Shape(trunkForm).Gradient(v.Pos, 8*mm))
	v.Pos = v.Pos.AddScaled(v.Normal, modelled*rise)
	v.Normal = v.Normal.Sub(slope.Reject(v.Normal)).Unit()
	tint(v, grey(1-darkest), -rise/(3*mm))
}

// topEdge spends the top's triangles where it bends and folds.
func topEdge(p geom.Vec) (length, turn float64) {
	near := func(centre geom.Vec, reach float64) float64 { return bump(p.Dist(centre) / (reach * mm)) }
	bends := max(near(shoulder, 200), near(elbow, 130), near(wrist, 160), near(neckline.Pos, 150))
	folds := max(near(elbow.AddScaled(elbowFront, 50*mm), 110), near(elbow.Lerp(wrist, 0.66), 80)) * ramp(16*mm, 4*mm, arm(p))
	waist := bump((p.Y - spineRoot.Y) / (150 * mm))
	return mix(mix(mix(34*mm, 28*mm, waist), 14*mm, bends), 9.5*mm, ramp(0, 0.6, folds)), 0.46
}
