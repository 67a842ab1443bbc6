package character

import (
	"math"

	"signloop/assets/avatar/internal/mesh"
	"signloop/assets/avatar/internal/sdf"
	"signloop/geom"
)

// The torso's outline by height, in millimetres.
var (
	torsoSide  = curve{{820, 150}, {900, 152}, {980, 141}, {1070, 131}, {1160, 135}, {1270, 148}, {1360, 160}, {1460, 150}}
	torsoFront = curve{{820, 66}, {900, 84}, {980, 90}, {1070, 89}, {1170, 95}, {1270, 100}, {1340, 90}, {1400, 66}, {1460, 30}}
	torsoBack  = curve{{820, 84}, {900, 104}, {980, 92}, {1070, 78}, {1170, 86}, {1290, 99}, {1370, 92}, {1460, 64}}
)

// torso is the clothed trunk, without arms or neck.
var torso = sdf.Shape(func(p geom.Vec) float64 {
	height := p.Y / mm
	side, front, back := torsoSide.at(height)*mm, torsoFront.at(height)*mm, torsoBack.at(height)*mm
	depth := (front + back) / 2
	x, z := p.X/side, (p.Z-(front-back)/2)/depth
	// Between an ellipse and a rounded square.
	radius := mix(math.Sqrt(x*x+z*z), math.Sqrt(math.Sqrt(x*x*x*x+z*z*z*z)), 0.35)
	return (radius - 1) * mix(depth, side, x*x/(x*x+z*z+1e-9))
}).Within(sdf.HalfSpace(at(60, 1451, 0), geom.V(0.46, 1, 0.1)).Symmetric(30*mm), 60*mm).
	Within(sdf.HalfSpace(at(0, 815, 0), geom.V(0, -1, 0)), 60*mm)

// The upper arm's outline by distance from the shoulder, in millimetres. It stands out most well below the joint,
// which is what rounds a shoulder when the arm hangs.
var (
	upperArmRadius = curve{{6, 46}, {50, 48.5}, {90, 47}, {135, 42.5}, {180, 40.5}, {230, 36}, {272, 36}}
	upperArmInward = curve{{6, 14}, {50, 6}, {90, 1}, {135, 0}, {272, 0}}
)

var upperArm = sdf.Shape(func(p geom.Vec) float64 {
	along := geom.Clamp(p.Y/mm, upperArmRadius[0][0], upperArmLength/mm)
	return p.Dist(at(upperArmInward.at(along), along, 0)) - upperArmRadius.at(along)*mm
})

// arm is the left sleeve.
var arm = func() sdf.Shape {
	belly := elbow.Lerp(wrist, 0.24)
	// Skinning flattens the outside of a bent elbow, which this makes up for.
	point := sdf.Sphere(elbow.AddScaled(upperArmAxis.Sub(forearmAxis).Unit(), 9*mm), 29*mm)
	lower := sdf.Limb(belly, elbow.Lerp(wrist, 0.8), 38*mm, 27*mm).Add(wristSleeve, 6*mm)
	return sdf.Union(3*mm,
		upperArm.Place(upperArmSpace),
		sdf.Limb(elbow, belly, 36*mm, 38*mm),
		lower).Add(point, 14*mm)
}()

var (
	wristSleeve = sdf.Shape(wristShape).Grow(2.5*mm).Within(sdf.HalfSpace(at(0, -120, 0), geom.V(0, -1, 0)), 30*mm).Place(handSpace)
	neck        = sdf.Limb(at(0, 1420, -18), at(0, 1590, -6), 48*mm, 43*mm)
	topShape    = sdf.Shape(shirt).Add(neck.Grow(3*mm), 30*mm)
	thigh       = sdf.Limb(hip.Add(at(-8, -30, -6)), knee, 79*mm, 56*mm)
	// The trousers stay just inside the top as far down as its hem.
	legsShape = torso.Grow(-5*mm).Add(thigh.Symmetric(0), 14*mm).Within(torso.Grow(-4*mm).Add(sdf.HalfSpace(at(0, 880, 0), geom.Up), 40*mm), 6*mm)
)

// yoke is the slope from the neck to the left shoulder.
var yoke = sdf.Limb(at(35, 1428, -22), shoulder.Add(at(-28, -5, 0)), 43*mm, 41*mm)

// shirt blends the sleeve broadly into the top of the shoulder and tightly into the armpit.
func shirt(p geom.Vec) float64 {
	p.X = math.Abs(p.X)
	sleeve := sdf.SmoothMin(arm(p), yoke(p), 9*mm)
	return sdf.SmoothMin(torso(p), sleeve, mix(16*mm, 50*mm, ramp(1290*mm, 1380*mm, p.Y)))
}

// cuffSetback is how far the sleeve ends before the wrist.
const cuffSetback = 26 * mm

// opening is a hole in the top, with +Y pointing out of it.
type opening geom.Transform

var (
	neckline = opening{Rot: geom.Frame(geom.V(0, 1, 0.3), geom.Forward), Pos: at(0, 1468, -14)}
	cuff     = opening{Rot: handSpace.Rot, Pos: wrist.AddScaled(forearmAxis, -cuffSetback)}
	hem      = opening{Rot: geom.Frame(geom.V(0, -1, 0), geom.Forward), Pos: at(0, 925, 0)}
)

func (o opening) height(p geom.Vec) float64 { return p.Sub(o.Pos).Dot(o.Rot.Rotate(geom.Up)) }

// beyond is the space past a height and within reach of the opening.
func (o opening) beyond(height, reach float64) sdf.Shape {
	return func(p geom.Vec) float64 { return max(height-o.height(p), p.Dist(o.Pos)-reach) }
}

// rib is one ring of the band that finishes an opening.
type rib struct {
	on                  sdf.Shape
	height, lift, shade float64
}

// band lofts ribs around the opening and returns the first and the last.
func (o opening) band(m *mesh.Mesh, n int, ribs ...rib) (first, last mesh.Loop) {
	var rings []mesh.Loop
	for _, r := range ribs {
		rings = append(rings, m.Ring(n, func(turn float64) mesh.Vertex {
			x, z := circle(-turn)
			centre := geom.Transform(o).Apply(geom.V(0, r.height, 0))
			return mesh.Vertex{Pos: r.on.Grow(r.lift).Cast(centre, o.Rot.Rotate(geom.V(x, 0, z))), Color: grey(r.shade)}
		}))
	}
	m.Loft(partTop, rings...)
	return rings[0], rings[len(rings)-1]
}

// finish sews a band between the top and what comes out of the opening, which closes the surface.
func (o opening) finish(m *mesh.Mesh, n int, top, inner mesh.Loop, innerPart int, ribs ...rib) {
	first, last := o.band(m, n, ribs...)
	m.Zip(partTop, top, first)
	// The inner part gets its own copy of the last ring, for its own colour and normals.
	edge := make(mesh.Loop, len(last))
	for i, v := range last {
		p := m.Vertices[v].Pos
		edge[i] = m.Add(mesh.Vertex{Pos: p, Normal: ribs[len(ribs)-1].on.Normal(p), Color: skinShade.Lerp(mesh.White, 0.4)})
	}
	m.Zip(innerPart, edge, inner.Reversed())
}

// cloth meshes the left half of a garment.
func cloth(shape sdf.Shape, part int, low, high geom.Vec, edge func(geom.Vec) (float64, float64)) *mesh.Mesh {
	m := mesh.FromShape(shape, mesh.Sampling{Min: low, Max: high, Cell: 9 * mm, Edge: edge})
	m.Cut(sdf.HalfSpace(geom.Vec{}, geom.Left))
	m.SetMaterial(part)
	return m
}

// dress adds the clothes to a model that has its head and hands.
func dress(m *mesh.Mesh) {
	top := cloth(topShape, partTop, at(-50, 890, -130), at(520, 1530, 260), topEdge)
	for i := range top.Vertices {
		// The body is a shade darker than the sleeves, so that an arm shows in front of it.
		v := &top.Vertices[i]
		onBody := ramp(-20*mm, 40*mm, arm(v.Pos)-torso(v.Pos))
		tint(v, grey(0.72), onBody*ramp(1450*mm, 1200*mm, v.Pos.Y))
		drape(v)
	}
	top.Cut(neckline.beyond(-9*mm, 92*mm))
	top.Cut(cuff.beyond(-30*mm, 200*mm))
	top.Cut(hem.beyond(-38*mm, 230*mm))
	top.Mirror()
	legs := cloth(legsShape, partTrousers, at(-50, 620, -130), at(190, 970, 120), func(geom.Vec) (length, turn float64) { return 42 * mm, 0.55 })
	legs.Cut(hem.beyond(10*mm, 1).Invert())
	legs.Mirror()

	// Each edge is found before the pieces come together, while it is the nearest to its opening.
	join := func(piece *mesh.Mesh, near ...geom.Vec) (borders []mesh.Loop) {
		for _, p := range near {
			border := piece.Border(p)
			for i := range border {
				border[i] += len(m.Vertices)
			}
			borders = append(borders, border)
		}
		m.Append(piece)
		return borders
	}
	rightCuff := opening{Rot: cuff.Rot.Mirror(), Pos: cuff.Pos.Mirror()}
	skin := []mesh.Loop{m.Border(neckline.Pos), m.Border(cuff.Pos), m.Border(rightCuff.Pos)}
	edges := join(top, neckline.Pos, cuff.Pos, rightCuff.Pos, hem.Pos)
	waist := join(legs, hem.Pos)[0]

	neckline.finish(m, 36, edges[0], skin[0], partHead,
		rib{topShape, -5 * mm, 0, 0.7}, rib{topShape, -3.5 * mm, 2 * mm, 0.85}, rib{topShape, 2 * mm, 2.5 * mm, 0.85},
		rib{neck, 7 * mm, 6 * mm, 0.85}, rib{neck, 8 * mm, 3 * mm, 0.8}, rib{neck, 5 * mm, 0, 0.4})
	bare := sdf.Shape(wristShape).Place(handSpace).Symmetric(0)
	for i, o := range []opening{cuff, rightCuff} {
		o.finish(m, 20, edges[1+i], skin[1+i], partHands,
			rib{topShape, -24 * mm, 0, 0.7}, rib{bare, -22 * mm, 3.4 * mm, 0.85}, rib{bare, -11 * mm, 3.2 * mm, 0.85},
			rib{bare, -1 * mm, 3 * mm, 0.85}, rib{bare, 0.5 * mm, 1.8 * mm, 0.8}, rib{bare, 0, 0, 0.4})
	}
	hem.finish(m, 36, edges[3], waist, partTrousers,
		rib{topShape, -28 * mm, 0, 0.72}, rib{topShape, -25 * mm, -0.5 * mm, 0.5}, rib{topShape, -22 * mm, 0, 0.65},
		rib{topShape, -2 * mm, 0, 0.65}, rib{legsShape, 0, 0, 0.4})
}
