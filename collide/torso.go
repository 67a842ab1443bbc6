package collide

import (
	"slices"

	"signloop/assets"
	"signloop/geom"
)

// draggers are the bones besides the chest that move the torso's skin.
var draggers = [...]assets.Bone{
	assets.Right.Bone(assets.Clavicle), assets.Right.Bone(assets.UpperArm), assets.Left.Bone(assets.Clavicle), assets.Left.Bone(assets.UpperArm),
	assets.Hips, assets.Spine, assets.Neck, assets.Head,
}

func clavicleDragger(side assets.Side) int { return 2 * int(side) }
func upperArmDragger(side assets.Side) int { return 2*int(side) + 1 }

// dragEvery is how many of the field's cells make one of the weights' grid.
const dragEvery = 3

// torso is the skin of the standing trunk as a field, and the skinning weights by which it bends.
type torso struct {
	*field
	weightSize [3]int
	weights    [][len(draggers)]float32 // of the nearest skin
	hard       bool                     // no sleeve may press into it
}

func newTorso(rig *assets.Rig, triangles []int32, standing *assets.Palette) torso {
	placed := placeTriangles(rig, triangles, standing.Place)
	f, feet := newFieldWithFeet(placed, torsoCell, torsoMargin)
	t := torso{field: f, hard: mostlyHard(rig, triangles)}
	for axis, size := range f.size {
		t.weightSize[axis] = (size-1)/dragEvery + 2
	}
	t.weights = make([][len(draggers)]float32, t.weightSize[0]*t.weightSize[1]*t.weightSize[2])
	for i := 0; i < len(t.weights) && len(placed) > 0; i++ {
		x := min(i%t.weightSize[0]*dragEvery, f.size[0]-1)
		y := min(i/t.weightSize[0]%t.weightSize[1]*dragEvery, f.size[1]-1)
		z := min(i/t.weightSize[0]/t.weightSize[1]*dragEvery, f.size[2]-1)
		nearest := feet[x+f.size[0]*(y+f.size[1]*z)].triangle
		on := &placed[nearest]
		for corner, share := range on.shares(geom.ClosestOnTriangle(on[0], on[1], on[2], f.node(x, y, z))) {
			v := &rig.Skin.Vertices[rig.Skin.Triangles[triangles[nearest]][corner]]
			for k, bone := range v.Bones {
				if d := slices.Index(draggers[:], bone); d >= 0 {
					t.weights[i][d] += float32(share) * v.Weights[k]
				}
			}
		}
	}
	return t
}

// mostlyHard reports whether over half of some skin is marked as hard.
func mostlyHard(rig *assets.Rig, triangles []int32) bool {
	hard := 0
	for _, t := range triangles {
		if rig.Skin.Kind[t] == assets.Hard {
			hard++
		}
	}
	return 2*hard > len(triangles)
}

// weightsAt interpolates the weights, which are those of the grid's edge beyond it.
func (t *torso) weightsAt(p geom.Vec) (sum [len(draggers)]float32) {
	const edge = 1.000001 // cells
	g, size := p.Sub(t.origin).Scale(t.perMetre/dragEvery), &t.weightSize
	g = geom.V(geom.Clamp(g.X, 0, float64(size[0])-edge), geom.Clamp(g.Y, 0, float64(size[1])-edge), geom.Clamp(g.Z, 0, float64(size[2])-edge))
	x, y, z := int(g.X), int(g.Y), int(g.Z)
	u, v, w := float32(g.X-float64(x)), float32(g.Y-float64(y)), float32(g.Z-float64(z))
	row, slab := size[0], size[0]*size[1]
	i := x + y*row + z*slab
	a, b, c, d := t.weights[i:i+2], t.weights[i+row:i+row+2], t.weights[i+slab:i+slab+2], t.weights[i+slab+row:i+slab+row+2]
	sa, sb, sc, sd := (1-v)*(1-w), v*(1-w), (1-v)*w, v*w
	for k := range sum {
		low := sa*a[0][k] + sb*b[0][k] + sc*c[0][k] + sd*d[0][k]
		sum[k] = low + u*(sa*a[1][k]+sb*b[1][k]+sc*c[1][k]+sd*d[1][k]-low)
	}
	return sum
}

// drag returns how far the torso's skin near p has moved from where it stood. A query less its drag is one of the standing field.
func (s *Scene) drag(p geom.Vec) geom.Vec {
	all, _ := s.dragWithShare(p, -1)
	return all
}

// dragWithShare is drag, and the part of it that one dragger makes.
func (s *Scene) dragWithShare(p geom.Vec, dragger int) (all, share geom.Vec) {
	const slight = 1e-3 // of a weight
	for k, weight := range s.model.torso.weightsAt(p) {
		if weight > slight && s.dragging[k] {
			moved := s.drags[k].Apply(p).Sub(p).Scale(float64(weight))
			if all = all.Add(moved); k == dragger {
				share = moved
			}
		}
	}
	return all, share
}

// setDrag notes where a bone that drags the torso now is.
func (s *Scene) setDrag(dragger int, bone geom.Transform) {
	stood := &s.model.standing.Bones[draggers[dragger]]
	if s.dragging[dragger] = bone != *stood; s.dragging[dragger] {
		s.drags[dragger] = bone.Mul(stood.Inverse()).Matrix()
	}
}

// FromTorso returns the clearance of parts of an arm from the torso, or limit if it is no less.
func (s *Scene) FromTorso(side assets.Side, parts Parts, limit float64) Hit {
	// The drag, in metres: the most that there is, and the most that it differs from one end of a hand or a slab to the other.
	const farthest, uneven = 0.08, 0.015
	hit, arm, f := Hit{Gap: limit}, &s.Arms[side], s.model.torso.field
	var dragAtHit, nearHand geom.Vec
	mayTouch := func(b *sphere) (drag geom.Vec, ok bool) {
		if f.at(b.centre)-b.radius > hit.Gap+farthest {
			return drag, false
		}
		drag = s.drag(b.centre)
		return drag, f.at(b.centre.Sub(drag))-b.radius < hit.Gap+uneven
	}
	if parts&WholeHand != 0 {
		var ok bool
		if nearHand, ok = mayTouch(&arm.hand); !ok {
			parts &^= WholeHand
		}
	}
	for ; parts != 0; parts &= parts - 1 {
		i := parts.first()
		bound := &arm.spheres[i]
		if i < LimbCapsules {
			if drag, ok := mayTouch(bound); ok {
				if outer := arm.outer[i].Moved(drag.Scale(-1)); f.nearest(&outer, &Hit{Gap: hit.Gap + uneven}) {
					s.slabFromTorso(side, i, &hit, &dragAtHit)
				}
			}
		} else if f.at(bound.centre.Sub(nearHand))-bound.radius < hit.Gap+uneven {
			drag := s.drag(bound.centre)
			if c := arm.Capsules[i].Moved(drag.Scale(-1)); f.nearest(&c, &hit) {
				dragAtHit = drag
			}
		}
	}
	if hit.Gap < limit {
		hit.Normal, hit.At = f.normal(hit.At), hit.At.Add(dragAtHit)
	}
	return hit
}

// slabFromTorso lowers hit to the gap between a slab's skin and the torso, less what cloth may be pressed. It leaves hit.At undragged.
func (s *Scene) slabFromTorso(side assets.Side, i int, hit *Hit, dragAtHit *geom.Vec) {
	const uneven = 0.012 // metres by which the drag differs round a slab
	f, slab := s.model.torso.field, &s.model.limbs[side].slabs[i]
	press := s.Press
	if s.model.torso.hard {
		press = 0
	}
	rough := s.drag(s.Arms[side].spheres[i].centre)
	for k := range slab.clusters {
		c := &slab.clusters[k]
		centre, reach := c.centre.place(&s.palette), c.radius-c.own-press*c.cloth
		if i > ElbowCapsule && f.at(centre.Sub(rough))-reach >= hit.Gap+uneven || c.own >= ampleOverlap {
			continue
		}
		drag, byArm := s.dragWithShare(centre, upperArmDragger(side))
		distance := f.at(centre.Sub(drag))
		// The fold that an arm makes beside itself is only roughly known, so it never counts in that arm's favour.
		if byArm != (geom.Vec{}) {
			if unfolded := f.at(centre.Sub(drag).Add(byArm)); unfolded < distance {
				drag, distance = drag.Sub(byArm), unfolded
			}
		}
		if distance-reach >= hit.Gap {
			continue
		}
		for n := range c.points {
			point := &c.points[n]
			p := point.place(&s.palette).Sub(drag)
			if gap := f.at(p) + point.own + press*point.cloth; gap < hit.Gap {
				hit.Gap, hit.At, *dragAtHit = gap, p, drag
			}
		}
	}
}
