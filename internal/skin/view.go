package skin

import (
	"math"

	"signloop/assets"
	"signloop/geom"
)

// far is beyond any distance on a rig, in metres.
const far = 1e9

// looseBall is the share of its radius by which blending may swell a small
// node's bound before the node is skinned instead.
const looseBall = 0.1

// A mesh is the skin in one pose. Vertices are skinned when first asked for.
type mesh struct {
	rest    []assets.Vertex
	palette assets.Palette
	pose    assets.Pose
	stamp   uint64 // counts poses
	placed  []geom.Vec
	stamps  []uint64
	joints  [assets.BoneCount]struct{ stamp, hash uint64 }
}

func newMesh(rest []assets.Vertex) *mesh {
	return &mesh{rest: rest, placed: make([]geom.Vec, len(rest)), stamps: make([]uint64, len(rest))}
}

func (m *mesh) set(rig *assets.Rig, pose *assets.Pose) {
	m.pose = *pose
	m.palette.Set(rig, pose)
	m.stamp++
}

func (m *mesh) place(vertices []int32) {
	for _, v := range vertices {
		if m.stamps[v] != m.stamp {
			m.stamps[v] = m.stamp
			m.placed[v] = m.palette.Place(&m.rest[v])
		}
	}
}

// corners needs the face's vertices to have been placed.
func (m *mesh) corners(f *face) (a, b, c geom.Vec) {
	return m.placed[f.corners[0]], m.placed[f.corners[1]], m.placed[f.corners[2]]
}

// A ball is a node's bound in the pose with the same stamp.
type ball struct {
	center        geom.Vec
	radius        float64
	stamp, placed uint64
}

// A view is a tree in a mesh's pose.
type view struct {
	*tree
	mesh  *mesh
	balls []ball
	axis  [2]assets.Bone // rays leave the line through these joints, the short way out
	hull  *hull          // nil except for a digit
	// lastNear is the node that last answered near. The next query is usually beside it.
	lastNear int32
}

func newView(t *tree, m *mesh) *view {
	return &view{tree: t, mesh: m, balls: make([]ball, len(t.nodes))}
}

func (v *view) ball(i int32) *ball {
	b := &v.balls[i]
	if b.stamp != v.mesh.stamp {
		v.refit(i)
	}
	return b
}

// refit bounds a node without skinning it. A skinned vertex is Σ wᵢTᵢv, and
// differs from the blended centre by at most the rest radius plus, for each
// bone, the spread of its weight times how far it draws the centre from the first bone's.
func (v *view) refit(i int32) {
	n, b, palette := &v.nodes[i], &v.balls[i], &v.mesh.palette
	b.stamp = v.mesh.stamp
	if n.pulls == nil {
		b.center, b.radius = enclose(v.ball(i+1), v.ball(n.right))
		return
	}
	carried := palette[n.pulls[0].bone].Apply(n.center)
	center, swell := carried, 0.0
	for _, p := range n.pulls[1:] {
		drawn := palette[p.bone].Apply(n.center).Sub(carried)
		center = center.AddScaled(drawn, p.mean)
		swell += p.spread * drawn.Len()
	}
	b.center, b.radius = center, n.radius+swell
	if n.vertices != nil && swell > looseBall*n.radius {
		v.place(i)
		var furthest float64
		for _, vertex := range n.vertices {
			if d := squared(v.mesh.placed[vertex].Sub(center)); d > furthest {
				furthest = d
			}
		}
		b.radius = math.Sqrt(furthest)
	}
}

func enclose(a, b *ball) (center geom.Vec, radius float64) {
	if a.radius < b.radius {
		a, b = b, a
	}
	d := a.center.Dist(b.center)
	if d+b.radius <= a.radius {
		return a.center, a.radius
	}
	radius = (d + a.radius + b.radius) / 2
	return a.center.Lerp(b.center, (radius-a.radius)/d), radius
}

// place skins a small node's vertices.
func (v *view) place(i int32) {
	if b := &v.balls[i]; b.placed != v.mesh.stamp {
		b.placed = v.mesh.stamp
		v.mesh.place(v.nodes[i].vertices)
	}
}

func squared(v geom.Vec) float64 { return v.Dot(v) }

// none is a reach within which nothing lies.
const none = -1.0

// near reports whether an exposed face is within one reach of p, or a hidden face within the other.
func (v *view) near(p geom.Vec, exposed, hidden float64) bool {
	return v.perhapsNear(p, exposed, hidden, 0)
}

// perhapsNear is near, but takes a ball for its faces once it is smaller than coarse.
func (v *view) perhapsNear(p geom.Vec, exposed, hidden, coarse float64) bool {
	return v.lastNear != 0 && v.nearUnder(v.lastNear, p, exposed, hidden, coarse) || v.nearUnder(0, p, exposed, hidden, coarse)
}

func (v *view) nearUnder(i int32, p geom.Vec, exposed, hidden, coarse float64) bool {
	for {
		n := &v.nodes[i]
		reach := none
		if n.exposed {
			reach = exposed
		}
		if n.hidden && hidden > reach {
			reach = hidden
		}
		if reach < 0 {
			return false
		}
		b := v.ball(i)
		if reach += b.radius; squared(p.Sub(b.center)) > reach*reach {
			return false
		}
		if b.radius < coarse {
			v.lastNear = i
			return true
		}
		if n.right == 0 {
			return v.nearLeaf(i, p, exposed, hidden)
		}
		first, second := i+1, n.right
		if squared(p.Sub(v.ball(second).center)) < squared(p.Sub(v.ball(first).center)) {
			first, second = second, first
		}
		if v.nearUnder(first, p, exposed, hidden, coarse) {
			return true
		}
		i = second
	}
}

func (v *view) nearLeaf(i int32, p geom.Vec, exposed, hidden float64) bool {
	v.place(i)
	faces := v.nodes[i].faces
	for k := range faces {
		reach := exposed
		if faces[k].hidden {
			reach = hidden
		}
		if reach < 0 {
			continue
		}
		a, b, c := v.mesh.corners(&faces[k])
		if !offPlane(a, b, c, p, reach) && squared(geom.ClosestOnTriangle(a, b, c, p).Sub(p)) <= reach*reach {
			v.lastNear = i
			return true
		}
	}
	return false
}

// offPlane reports whether p is beyond reach of a triangle's plane.
func offPlane(a, b, c, p geom.Vec, reach float64) bool {
	normal := b.Sub(a).Cross(c.Sub(a))
	height := normal.Dot(p.Sub(a))
	return height*height > reach*reach*squared(normal)
}

// A foot is the nearest point of the exposed skin.
type foot struct {
	at       geom.Vec
	distance float64
	owner    assets.Bone
}

func (v *view) nearest(p geom.Vec) foot {
	best := foot{distance: far}
	v.nearestUnder(0, p, &best)
	return best
}

func (v *view) nearestUnder(i int32, p geom.Vec, best *foot) {
	n := &v.nodes[i]
	if !n.exposed {
		return
	}
	b := v.ball(i)
	if reach := best.distance + b.radius; squared(p.Sub(b.center)) > reach*reach {
		return
	}
	if n.right != 0 {
		first, second := i+1, n.right
		if squared(p.Sub(v.ball(second).center)) < squared(p.Sub(v.ball(first).center)) {
			first, second = second, first
		}
		v.nearestUnder(first, p, best)
		v.nearestUnder(second, p, best)
		return
	}
	v.place(i)
	for k := range n.faces {
		f := &n.faces[k]
		a, b, c := v.mesh.corners(f)
		if f.hidden || offPlane(a, b, c, p, best.distance) {
			continue
		}
		at := geom.ClosestOnTriangle(a, b, c, p)
		if d := at.Dist(p); d < best.distance {
			*best = foot{at, d, f.owner}
			v.lastNear = i
		}
	}
}
