package collide

import (
	"math"
	"slices"

	"signloop/geom"
)

// These bound the memory and time that an oddly shaped rig can ask for: cells in all, and along the diagonal.
const maxFieldCells, maxFieldSpan = 1 << 20, 1024

// foot is a node's nearest skin: the way there, and the triangle.
type foot struct {
	x, y, z  float32
	triangle int32
}

// newField samples triangles every cell metres, to a margin around them.
func newField(skin []triangle, cell, margin float64) *field {
	f, _ := newFieldWithFeet(skin, cell, margin)
	return f
}

func newFieldWithFeet(skin []triangle, cell, margin float64) (*field, []foot) {
	f := newGrid(skin, cell, margin)
	inside := f.vote(skin)
	feet := f.seed(skin, inside)
	f.spread(feet)
	f.sign(inside)
	f.sharpen()
	return f, feet
}

// newCappedField is newField with a lid on each opening, so that the mouth of a sleeve is a surface too.
func newCappedField(skin []triangle, cell, margin float64) *field {
	f := newGrid(skin, cell, margin)
	inside := f.vote(skin)
	feet := f.seed(skin, inside)
	f.seedLids(inside, feet)
	f.spread(feet)
	f.sign(inside)
	return f
}

func newGrid(skin []triangle, cell, margin float64) *field {
	var lo, hi geom.Vec
	for i := range skin {
		l, h := skin[i].bounds()
		if i == 0 {
			lo, hi = l, h
		}
		lo, hi = lo.Min(l), hi.Max(h)
	}
	pad := geom.V(margin, margin, margin)
	span := hi.Sub(lo).AddScaled(pad, 2)
	f := &field{cell: max(cell, math.Cbrt(span.X*span.Y*span.Z/maxFieldCells), span.Len()/maxFieldSpan)}
	// Nodes on a fixed lattice make the field independent of what else the mesh holds.
	snap := func(x float64) float64 { return (math.Floor(x/f.cell) + 0.5) * f.cell }
	f.origin = geom.V(snap(lo.X-margin), snap(lo.Y-margin), snap(lo.Z-margin))
	for axis, length := range span.Array() {
		f.size[axis] = int(length/f.cell) + 2
	}
	f.last, f.perMetre = geom.V(float64(f.size[0]-1), float64(f.size[1]-1), float64(f.size[2]-1)), 1/f.cell
	f.distance = make([]float32, f.size[0]*f.size[1]*f.size[2])
	return f
}

// sign turns squared distances into signed ones.
func (f *field) sign(inside []bool) {
	for i, squared := range f.distance {
		if f.distance[i] = float32(math.Sqrt(float64(squared))); inside[i] {
			f.distance[i] = -f.distance[i]
		}
	}
}

// sharpen lowers the nodes round edges and corners by about what interpolation adds between them. Without it, a finger
// may sink a third of a cell into a lapel, a brim or a pointed chin. A broad curve changes by a tenth of a millimetre.
func (f *field) sharpen() {
	const share = 0.1 // of the second difference; midway between two nodes, interpolation adds an eighth
	plain, stride := slices.Clone(f.distance), f.strides()
	near := float32(sharpenedCells * f.cell)
	for i := stride[2]; i < len(plain)-stride[2]; i++ {
		if plain[i] <= 0 || plain[i] > near {
			continue
		}
		for _, s := range stride {
			f.distance[i] -= share * max(0, plain[i-s]-2*plain[i]+plain[i+s])
		}
	}
}

// sharpenedCells is how far from the skin a field is sharpened. It is less than any margin, so the grid's edge is not reached.
const sharpenedCells = 3

// vote calls a node inside if skin lies on both sides of it along two of the
// three axes. That closes the holes of real meshes, and ignores what is under clothes.
func (f *field) vote(skin []triangle) []bool {
	votes := make([]uint8, len(f.distance))
	stride := f.strides()
	for w := range 3 {
		u, v := (w+1)%3, (w+2)%3
		spans := make([][2]float64, f.size[u]*f.size[v])
		for i := range spans {
			spans[i] = [2]float64{float64(f.size[w]), -1}
		}
		for i := range skin {
			var t triangle
			for k, p := range skin[i] {
				g := p.Sub(f.origin).Scale(1 / f.cell).Array()
				t[k] = geom.V(g[u], g[v], g[w])
			}
			lo, hi := t.bounds()
			for b := int(math.Ceil(lo.Y)); b <= min(int(hi.Y), f.size[v]-1); b++ {
				for a := int(math.Ceil(lo.X)); a <= min(int(hi.X), f.size[u]-1); a++ {
					if depth, ok := t.heightAt(float64(a), float64(b)); ok {
						s := &spans[b*f.size[u]+a]
						s[0], s[1] = min(s[0], depth), max(s[1], depth)
					}
				}
			}
		}
		for i, s := range spans {
			column := i%f.size[u]*stride[u] + i/f.size[u]*stride[v]
			for c := int(math.Ceil(s[0])); c <= min(int(s[1]), f.size[w]-1); c++ {
				votes[column+c*stride[w]]++
			}
		}
	}
	inside := make([]bool, len(votes))
	for i, n := range votes {
		inside[i] = n >= 2
	}
	return inside
}

// seed finds the nearest skin for the nodes beside the outer surface, and leaves squared distances in the field.
func (f *field) seed(skin []triangle, inside []bool) []foot {
	const far = 100 // metres
	nearest := make([]foot, len(f.distance))
	for i := range nearest {
		f.distance[i], nearest[i] = far*far, foot{x: far, y: far, z: far}
	}
	buried, stride := f.buried(inside), f.strides()
	var across []float64 // for each column, the square of its distance from the triangle's box
	for k := range skin {
		t := &skin[k]
		low, high := t.bounds()
		normal := t.normal().Unit()
		lo, hi := low.Sub(f.origin).Scale(1/f.cell), high.Sub(f.origin).Scale(1/f.cell)
		left := max(0, int(lo.X-0.5))
		across = across[:0]
		for x := left; x <= min(int(hi.X+1.5), f.size[0]-1); x++ {
			across = append(across, squareBeyond(f.node(x, 0, 0).X, low.X, high.X))
		}
		for z := max(0, int(lo.Z-0.5)); z <= min(int(hi.Z+1.5), f.size[2]-1); z++ {
			for y := max(0, int(lo.Y-0.5)); y <= min(int(hi.Y+1.5), f.size[1]-1); y++ {
				p, row := f.node(0, y, z), left+y*stride[1]+z*stride[2]
				offRow := squareBeyond(p.Y, low.Y, high.Y) + squareBeyond(p.Z, low.Z, high.Z)
				for x, offColumn := range across {
					// The triangle is no nearer than its box, or its plane.
					i := row + x
					least := float64(f.distance[i])
					if offColumn+offRow > least || buried[i] {
						continue
					}
					p.X = f.origin.X + float64(left+x)*f.cell
					if height := p.Sub(t[0]).Dot(normal); height*height > least {
						continue
					}
					to := geom.ClosestOnTriangle(t[0], t[1], t[2], p).Sub(p)
					if d := float32(to.Dot(to)); d < f.distance[i] {
						f.distance[i], nearest[i] = d, foot{float32(to.X), float32(to.Y), float32(to.Z), int32(k)}
					}
				}
			}
		}
	}
	return nearest
}

// squareBeyond is the square of how far x lies outside a range.
func squareBeyond(x, low, high float64) float64 {
	beyond := x - geom.Clamp(x, low, high)
	return beyond * beyond
}

// buried marks the nodes that are inside, as are those two cells away along each axis.
func (f *field) buried(inside []bool) []bool {
	buried := slices.Clone(inside)
	for _, stride := range f.strides() {
		for i, is := range buried {
			if is {
				buried[i] = inside[max(0, i-2*stride)] && inside[min(len(inside)-1, i+2*stride)]
			}
		}
	}
	return buried
}

// seedLids puts a surface midway between an inside node and an outside one that have no skin between them.
func (f *field) seedLids(inside []bool, nearest []foot) {
	whole, half := float32(f.cell*f.cell), float32(f.cell/2)
	for axis, stride := range f.strides() {
		for i := stride; i < len(inside); i++ {
			if j := i - stride; inside[i] != inside[j] && f.distance[i] > whole && f.distance[j] > whole {
				nearest[i], nearest[j] = along(axis, -half), along(axis, half)
				f.distance[i], f.distance[j] = half*half, half*half
			}
		}
	}
}

// along is a way along one axis.
func along(axis int, metres float32) foot {
	var way [3]float32
	way[axis] = metres
	return foot{x: way[0], y: way[1], z: way[2]}
}

// spread offers each node's nearest skin to its neighbours, up and then down each axis.
func (f *field) spread(nearest []foot) {
	row, slab, cell := f.size[0], f.size[0]*f.size[1], float32(f.cell)
	sweep := func(from, to, axis, stride int) {
		offerUp(f.distance[from+stride:to], nearest[from+stride:to], nearest[from:], along(axis, -cell))
		offerDown(f.distance[from:to-stride], nearest[from:to-stride], nearest[from+stride:], along(axis, cell))
	}
	for range 2 {
		for base := 0; base < len(nearest); base += slab { // both axes of a slab, while it is in the cache
			for start := base; start < base+slab; start += row {
				sweep(start, start+row, 0, 1)
			}
			sweep(base, base+slab, 1, row)
		}
		sweep(0, len(nearest), 2, slab)
	}
}

// offerUp gives each node in turn the foot of its neighbour, which is a step away, if that is nearer than its own.
func offerUp(distance []float32, nearest, neighbours []foot, step foot) {
	nearest, neighbours = nearest[:len(distance)], neighbours[:len(distance)]
	for i := range distance {
		offer(&distance[i], &nearest[i], &neighbours[i], step)
	}
}

// offerDown is offerUp from the last node to the first.
func offerDown(distance []float32, nearest, neighbours []foot, step foot) {
	nearest, neighbours = nearest[:len(distance)], neighbours[:len(distance)]
	for i := len(distance) - 1; i >= 0; i-- {
		offer(&distance[i], &nearest[i], &neighbours[i], step)
	}
}

func offer(distance *float32, own, from *foot, step foot) {
	x, y, z := from.x+step.x, from.y+step.y, from.z+step.z
	if d := x*x + y*y + z*z; d < *distance {
		*distance, *own = d, foot{x, y, z, from.triangle}
	}
}
