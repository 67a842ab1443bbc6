package skin

import (
	"slices"

	"signloop/geom"
)

// hideInnerFaces marks what cannot be seen from outside at rest: skin under
// clothes, linings, the inside of the mouth. A point just beside one of those is still deep.
func hideInnerFaces(v *view) {
	for i := range v.faces {
		if f := &v.faces[i]; !f.hidden {
			v.mesh.place(f.corners[:])
			f.hidden = !seesOut(v.triangle(f), v)
		}
	}
	v.flag()
}

// hideInnerHair marks the hair that lies under other hair, or inside the body. A sheet has two sides to show.
func hideInnerHair(hair *view, body ...*view) {
	all := slices.Concat(body, []*view{hair})
	for i := range hair.faces {
		f := &hair.faces[i]
		hair.mesh.place(f.corners[:])
		t := hair.triangle(f)
		f.hidden = !seesOut(t, all...) && !seesOut(triangle{t[0], t[2], t[1]}, all...)
	}
	hair.flag()
}

// seesOut reports whether any of a spray of rays from a triangle meets nothing.
func seesOut(t triangle, obstacles ...*view) bool {
	a, b, c := t[0], t[1], t[2]
	const lift = 0.0001 // metres, to start clear of the triangle itself
	normal := b.Sub(a).Cross(c.Sub(a)).Unit()
	if normal == (geom.Vec{}) {
		return false
	}
	center := a.Add(b).Add(c).Scale(1.0 / 3)
	escapes := func(from, direction geom.Vec) bool {
		r := ray{from: from.AddScaled(normal, lift), direction: direction.Add(skew).Unit(), firstOnly: true, length: far}
		return !r.meets(obstacles...)
	}
	if escapes(center, normal) {
		return true
	}
	for _, corner := range [3]geom.Vec{a, b, c} {
		from, out := center.Lerp(corner, 0.9), corner.Sub(center).Unit()
		if escapes(from, normal) || escapes(from, normal.AddScaled(out, 2)) || escapes(from, normal.AddScaled(out, -2)) {
			return true
		}
	}
	return false
}
