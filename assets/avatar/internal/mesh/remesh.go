package mesh

import (
	"math"
	"slices"

	"signloop/assets/avatar/internal/sdf"
	"signloop/geom"
)

// remesher evens out a closed mesh under a measure of length that counts the turn of the
// normal as well as distance. Triangles come out small on tight curves and stretched along
// ridges and, unlike those of quadric decimation, regular enough to bend well.
type remesher struct {
	*Mesh
	shape sdf.Shape
	s     Sampling
	nodes []node
}

type node struct {
	ring         []int // neighbours, anticlockwise; nil once merged away
	length, turn float64
}

func remesh(m *Mesh, shape sdf.Shape, s Sampling) {
	r := &remesher{Mesh: m, shape: shape, s: s, nodes: make([]node, len(m.Vertices))}
	r.link()
	for _, shortest := range []float64{0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.65, 0.7, 0.72, 0.74, 0.75, 0.75} {
		r.mergeUnder(shortest)
		r.flip()
		if shortest > 0.35 {
			r.relax()
		}
	}
	for range 4 {
		r.flip()
		r.relax()
	}
	m.Faces = nil
	for a, n := range r.nodes {
		for i, b := range n.ring {
			if c := n.ring[(i+1)%len(n.ring)]; a < b && a < c {
				m.triangle(a, b, c, 0)
			}
		}
	}
	m.compact()
}

// link orders each vertex's neighbours.
func (r *remesher) link() {
	wedges := make([][][2]int, len(r.nodes))
	for _, f := range r.Faces {
		for i, v := range f.V {
			wedges[v] = append(wedges[v], [2]int{f.V[(i+1)%3], f.V[(i+2)%3]})
		}
	}
	for v, around := range wedges {
		n := &r.nodes[v]
		n.length, n.turn = r.s.Edge(r.Vertices[v].Pos)
		for next := around[0][0]; len(n.ring) < len(around); {
			n.ring = append(n.ring, next)
			next = around[slices.IndexFunc(around, func(w [2]int) bool { return w[0] == next })][1]
		}
	}
}

// measure is an edge's length as a share of what is wanted there.
func (r *remesher) measure(a, b int) float64 {
	distance := r.span(a, b)
	along := 2 * distance / (r.nodes[a].length + r.nodes[b].length)
	around := 2 * r.Vertices[a].Normal.Dist(r.Vertices[b].Normal) / (r.nodes[a].turn + r.nodes[b].turn)
	around = min(around, 1.5*distance/r.s.Cell) // or a crease would keep every vertex
	return math.Sqrt(along*along + around*around)
}

// beside returns the neighbour of a that comes so many steps after b.
func (r *remesher) beside(a, b, steps int) int {
	ring := r.nodes[a].ring
	return ring[(slices.Index(ring, b)+steps+len(ring))%len(ring)]
}

func (r *remesher) unlink(a, b int) {
	i := slices.Index(r.nodes[a].ring, b)
	r.nodes[a].ring = slices.Delete(r.nodes[a].ring, i, i+1)
}

// facing is the cosine between a triangle and the surface at its corners.
func (r *remesher) facing(a, b, c int) float64 {
	p, q, s := &r.Vertices[a], &r.Vertices[b], &r.Vertices[c]
	return q.Pos.Sub(p.Pos).Cross(s.Pos.Sub(p.Pos)).Unit().Dot(p.Normal.Add(q.Normal).Add(s.Normal).Unit())
}

func (r *remesher) worstFacing(a int, ring []int) float64 {
	worst := 1.0
	for i, b := range ring {
		worst = min(worst, r.facing(a, b, ring[(i+1)%len(ring)]))
	}
	return worst
}

// wellFacing is the cosine under which a change may not make a triangle worse.
const wellFacing = 0.6

func (r *remesher) mergeUnder(shortest float64) {
	for a := range r.nodes {
		nearest, least := -1, shortest
		for _, b := range r.nodes[a].ring {
			if d := r.measure(a, b); d < least {
				nearest, least = b, d
			}
		}
		if nearest >= 0 {
			r.merge(a, nearest, 2*shortest)
		}
	}
}

// merge collapses the edge from a to b, unless that would pinch, fold or overstretch the mesh.
func (r *remesher) merge(a, b int, longest float64) {
	left, right := r.beside(a, b, 1), r.beside(a, b, -1)
	if len(r.nodes[left].ring) < 4 || len(r.nodes[right].ring) < 4 {
		return
	}
	ring := make([]int, 0, len(r.nodes[a].ring)+len(r.nodes[b].ring)-4)
	for v := left; v != right; v = r.beside(a, v, 1) {
		ring = append(ring, v)
	}
	for v := right; v != left; v = r.beside(b, v, 1) {
		if slices.Contains(ring, v) {
			return
		}
		ring = append(ring, v)
	}
	was, other := r.Vertices[a], r.Vertices[b]
	before := min(wellFacing, r.worstFacing(a, r.nodes[a].ring), r.worstFacing(b, r.nodes[b].ring))
	r.Vertices[a].Pos, r.Vertices[a].Normal = was.Pos.Lerp(other.Pos, 0.5), was.Normal.Add(other.Normal).Unit()
	if r.worstFacing(a, ring) < before || slices.ContainsFunc(ring, func(v int) bool { return r.measure(a, v) > longest }) {
		r.Vertices[a] = was
		return
	}
	r.unlink(left, b)
	r.unlink(right, b)
	for _, v := range ring {
		if i := slices.Index(r.nodes[v].ring, b); i >= 0 {
			r.nodes[v].ring[i] = a
		}
	}
	r.nodes[a].ring, r.nodes[b].ring = ring, nil
}

// flip makes the mesh Delaunay under the measure.
func (r *remesher) flip() {
	var neighbours []int
	for a := range r.nodes {
		neighbours = append(neighbours[:0], r.nodes[a].ring...)
		for _, b := range neighbours {
			c, d := r.beside(a, b, 1), r.beside(a, b, -1)
			if b < a || len(r.nodes[a].ring) < 4 || len(r.nodes[b].ring) < 4 || slices.Contains(r.nodes[c].ring, d) {
				continue
			}
			before, after := min(r.facing(a, b, c), r.facing(b, a, d)), min(r.facing(a, d, c), r.facing(b, c, d))
			if min(before, after) < wellFacing {
				if after <= before {
					continue
				}
			} else if r.cosine(c, a, b)+r.cosine(d, a, b) >= 0 {
				continue
			}
			r.unlink(a, b)
			r.unlink(b, a)
			r.nodes[c].ring = slices.Insert(r.nodes[c].ring, slices.Index(r.nodes[c].ring, b), d)
			r.nodes[d].ring = slices.Insert(r.nodes[d].ring, slices.Index(r.nodes[d].ring, a), c)
		}
	}
}

// cosine is that of a triangle's angle at corner, under the measure.
func (r *remesher) cosine(corner, a, b int) float64 {
	x, y, z := r.measure(corner, a), r.measure(corner, b), r.measure(a, b)
	return (x*x + y*y - z*z) / (2 * x * y)
}

// relax slides each vertex over the surface toward its longer edges.
func (r *remesher) relax() {
	for a := range r.nodes {
		n, v := &r.nodes[a], &r.Vertices[a]
		if n.ring == nil {
			continue
		}
		var pull geom.Vec
		total := 0.0
		for _, b := range n.ring {
			d := r.measure(a, b)
			weight := d * d / (r.span(a, b) + 1e-9)
			pull = pull.AddScaled(r.Vertices[b].Pos.Sub(v.Pos), weight)
			total += weight
		}
		was, before := v.Pos, min(wellFacing, r.worstFacing(a, n.ring))
		v.Pos, v.Normal = r.shape.Project(was.AddScaled(pull.Reject(v.Normal), 0.6/total))
		if r.worstFacing(a, n.ring) < before {
			v.Pos, v.Normal = r.shape.Project(was)
		}
		n.length, n.turn = r.s.Edge(v.Pos)
	}
}
