package collide

import "signloop/geom"

type triangle [3]geom.Vec

func (t *triangle) bounds() (lo, hi geom.Vec) {
	return t[0].Min(t[1]).Min(t[2]), t[0].Max(t[1]).Max(t[2])
}

func (t *triangle) centre() geom.Vec { return t[0].Add(t[1]).Add(t[2]).Scale(1.0 / 3) }

// normal is as long as twice the triangle's area.
func (t *triangle) normal() geom.Vec { return t[1].Sub(t[0]).Cross(t[2].Sub(t[0])) }

// shares gives each corner's share in a point of the triangle.
func (t *triangle) shares(p geom.Vec) (shares [3]float64) {
	total := 1e-300
	for k := range t {
		shares[k] = t[(k+1)%3].Sub(p).Cross(t[(k+2)%3].Sub(p)).Len()
		total += shares[k]
	}
	return [3]float64{shares[0] / total, shares[1] / total, shares[2] / total}
}

// heightAt returns the triangle's Z over a point of the XY plane, if it covers the point.
func (t *triangle) heightAt(x, y float64) (float64, bool) {
	const seam = 1e-9
	b, c := t[1].Sub(t[0]), t[2].Sub(t[0])
	x, y = x-t[0].X, y-t[0].Y
	area := b.X*c.Y - b.Y*c.X
	u, v := (x*c.Y-y*c.X)/area, (b.X*y-b.Y*x)/area
	return t[0].Z + u*b.Z + v*c.Z, u >= -seam && v >= -seam && u+v <= 1+seam
}
