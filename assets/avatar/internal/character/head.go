package character

import (
	"math"

	"signloop/assets/avatar/internal/mesh"
	"signloop/assets/avatar/internal/sdf"
	"signloop/geom"
)

// face holds the head's shapes, in head space.
type face struct {
	scalp sdf.Shape // smooth, without features: what hair lies on
	bone  sdf.Shape // without nose, ears or neck: what the skin slides over
	skin  sdf.Shape
}

func newFace() *face {
	cranium := sdf.Ellipsoid(at(0, 22, -2), at(75, 82, 90))
	mask := sdf.Ellipsoid(at(0, -26, 22), at(63, 63, 63))
	jaw := sdf.Limb(at(32, -52, 16), at(7, -80, 61), 19*mm, 17*mm).Symmetric(8 * mm)
	skull := cranium.Add(mask, 26*mm).Add(jaw, 44*mm)

	cheek := sdf.Sphere(at(32, -33, 47), 26*mm)
	muzzle := sdf.Ellipsoid(at(0, -55, 63), at(31, 22, 26))
	chin := sdf.Ellipsoid(at(0, -85, 72), at(18, 13, 14))
	bone := withEyelids(skull.Add(cheek.Symmetric(0), 32*mm).Add(muzzle, 22*mm).Add(chin, 14*mm))
	throat := inHeadSpace(neck)
	return &face{
		scalp: skull.Add(throat, 22*mm),
		bone:  bone,
		skin:  bone.Add(throat, 18*mm).Add(nose(), 11*mm).Add(ear().Symmetric(0), 9*mm),
	}
}

func nose() sdf.Shape {
	bridge := sdf.Limb(at(0, 6, 74), at(0, -25, 94), 7*mm, 7*mm)
	tip := sdf.Ellipsoid(at(0, -28.5, 97.5), at(9.2, 8.6, 9.4))
	wing := sdf.Ellipsoid(at(8.8, -31.5, 89.5), at(6.6, 5.6, 7))
	return bridge.Add(tip, 10*mm).Add(wing.Symmetric(0), 10*mm)
}

// earSpace has +X out of the left ear's bowl.
var earSpace = geom.Transform{Rot: geom.Frame(geom.V(0.14, 1, -0.18), geom.V(-0.55, 0, 1)), Pos: at(77, -11, -6)}

func ear() sdf.Shape {
	shell := sdf.Ellipsoid(at(0, 5, -1), at(7, 20, 16)).Add(sdf.Ellipsoid(at(0, -13, 3), at(5.5, 12, 10)), 8*mm)
	root := sdf.Ellipsoid(at(-6, -1, 5), at(9, 16, 11))
	bowl := sdf.Ellipsoid(at(7, 7, -1), at(6.5, 14, 10)).Add(sdf.Sphere(at(5, -3, 3), 6*mm), 4*mm)
	return shell.Add(root, 8*mm).Carve(bowl, 6*mm).Place(earSpace)
}

// front is the point of the skin that lies straight behind or before p.
func (f *face) front(p geom.Vec) geom.Vec {
	return f.skin.Cast(geom.V(p.X, p.Y, 125*mm), geom.V(0, 0, -1))
}

// onSkin is a vertex in front of the skin, shaded as the skin is.
func (f *face) onSkin(p geom.Vec, lift float64) mesh.Vertex {
	p = f.front(p)
	return mesh.Vertex{Pos: p.AddScaled(geom.Forward, lift), Normal: f.skin.Normal(p), Color: mesh.White}
}

// model builds the head and neck, and all that is on them.
func (f *face) model() *mesh.Mesh {
	m := mesh.FromShape(f.skin, mesh.Sampling{Min: at(-16, -175, -108), Max: at(104, 120, 118), Cell: 2.5 * mm, Edge: headEdge})
	m.Cut(sdf.HalfSpace(geom.Vec{}, geom.Left))
	m.Cut(inHeadSpace(neckline.beyond(11*mm, 1).Invert()))
	f.addEyelids(m)
	m.Mirror()
	f.addLips(m)
	for i := range m.Vertices {
		f.paint(&m.Vertices[i])
	}

	pairs := &mesh.Mesh{}
	addEyeball(pairs)
	f.addLashes(pairs)
	f.addBrow(pairs)
	pairs.Mirror()
	m.Append(pairs)
	addCatchlights(m)
	f.addTeeth(m)
	m.Append(f.hair())
	return m
}

// headEdge spends triangles on the face, and few under the hair.
func headEdge(p geom.Vec) (length, turn float64) {
	onFace := ramp(15*mm, 60*mm, p.Z) * ramp(85*mm, 50*mm, p.Y)
	features := max(blob(p, at(24, 12, 78), at(58, 50, 50)), blob(p, at(0, -55, 90), at(60, 50, 45)))
	hidden := ramp(0, 15*mm, aboveHairline(p))
	return mix(mix(mix(12*mm, 30*mm, hidden), 7.5*mm, onFace), 3.8*mm, features), mix(0.36, 0.27, onFace)
}

func (f *face) paint(v *mesh.Vertex) {
	p := v.Pos
	p.X = math.Abs(p.X)
	normal := f.skin.Normal(v.Pos)
	tint(v, flush, 0.6*blob(p, at(44, -34, 72), at(32, 25, 35)))
	tint(v, flush, 0.55*blob(p, at(0, -32, 104), at(20, 18, 22)))
	tint(v, flush, 0.7*blob(p, earSpace.Pos.Add(at(8, 0, -4)), at(20, 40, 30)))
	tint(v, skinShade, 0.45*blob(p, geom.V(mouthHalfWidth+1*mm, lipLine(mouthHalfWidth)+0.5*mm, p.Z), at(4.5, 5, 1))*ramp(50*mm, 60*mm, p.Z))
	tint(v, skinShade, 0.9*blob(p, at(8, -37.5, 96), at(6.5, 4.5, 7)))
	tint(v, skinShade, 0.8*(1-f.skin.Openness(v.Pos, normal, 12*mm))*ramp(50*mm, 30*mm, p.Z))
	tint(v, skinShade, 0.55*blob(p, at(10, -104, 30), at(75, 26, 42)))
	tint(v, skinShade, 0.35*ramp(-7*mm, 2*mm, aboveHairline(p)))
}

// window is the front of the face within a margin of an outline, seen from straight ahead.
func window(outline []geom.Vec, margin float64) sdf.Shape {
	return func(p geom.Vec) float64 {
		q, nearest, side := geom.V(p.X, p.Y, 0), math.Inf(1), 1.0
		for i, a := range outline {
			b := outline[(i+1)%len(outline)]
			nearest = min(nearest, q.Dist(a.Lerp(b, geom.ClosestOnSegment(a, b, q))))
			if (a.Y > q.Y) != (b.Y > q.Y) && q.X < mix(a.X, b.X, (q.Y-a.Y)/(b.Y-a.Y)) {
				side = -side
			}
		}
		return max(side*nearest-margin, 30*mm-p.Z)
	}
}

// inset cuts a hole in the face and fills it with rings, the outermost first and all anticlockwise.
func inset(m *mesh.Mesh, rings [][]mesh.Vertex) (innermost mesh.Loop) {
	var outline []geom.Vec
	for _, v := range rings[0] {
		outline = append(outline, geom.V(v.Pos.X, v.Pos.Y, 0))
	}
	m.Cut(window(outline, 2.2*mm))
	last := m.Border(rings[0][0].Pos)
	for i, ring := range rings {
		loop := make(mesh.Loop, len(ring))
		for k, v := range ring {
			loop[k] = m.Add(v)
		}
		if i == 0 {
			m.Zip(partHead, last, loop)
		} else {
			m.Loft(partHead, last, loop)
		}
		last = loop
	}
	return last
}
