// Package skin measures overlap and distance on a rig's skinned triangles.
// It shares no geometry with the solver, so it can disagree with it.
package skin

import (
	"cmp"
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
)

// Region is a piece of the skin.
type Region int

// The regions of the trunk. Those of the arms come from the functions below.
const (
	Torso Region = iota // with the hips and legs
	Head                // with the neck
	firstArmRegion
)

const (
	armRegion Region = iota
	elbowRegion
	forearmRegion
	handRegion
	palmRegion
	firstDigitRegion
	firstTipRegion = firstDigitRegion + Region(assets.DigitCount)
	regionsPerArm  = firstTipRegion + Region(assets.DigitCount)
	regionCount    = firstArmRegion + 2*regionsPerArm
)

func onArm(side assets.Side, r Region) Region {
	return firstArmRegion + Region(side)*regionsPerArm + r
}

// Arm is the Elbow and Forearm together.
func Arm(side assets.Side) Region { return onArm(side, armRegion) }

// Elbow is the lower half of the upper arm.
func Elbow(side assets.Side) Region { return onArm(side, elbowRegion) }

// Forearm runs from elbow to wrist.
func Forearm(side assets.Side) Region { return onArm(side, forearmRegion) }

// Hand is all that lies beyond the wrist.
func Hand(side assets.Side) Region { return onArm(side, handRegion) }

// Palm is the hand without its digits, but with the ball of the thumb.
func Palm(side assets.Side) Region { return onArm(side, palmRegion) }

// Digit is a thumb or finger beyond its first segment.
func Digit(side assets.Side, d assets.Digit) Region { return onArm(side, firstDigitRegion+Region(d)) }

// Tip is a digit's last segment.
func Tip(side assets.Side, d assets.Digit) Region { return onArm(side, firstTipRegion+Region(d)) }

// regionsOf lists the regions to which a triangle of the skin belongs.
func regionsOf(rig *assets.Rig, triangle int) []Region {
	owner := rig.Skin.Owner[triangle]
	side, bone, ok := owner.Arm()
	switch {
	case !ok && owner >= assets.Neck:
		return []Region{Head}
	case !ok || bone == assets.Clavicle:
		return []Region{Torso}
	case bone == assets.UpperArm:
		var center geom.Vec
		for _, v := range rig.Skin.Triangles[triangle] {
			center = center.AddScaled(rig.Skin.Vertices[v].Pos, 1.0/3)
		}
		if geom.ClosestOnSegment(rig.Rest[owner], rig.Rest[side.Bone(assets.Forearm)], center) < 0.5 {
			return nil
		}
		return []Region{Arm(side), Elbow(side)}
	case bone != assets.Hand:
		return []Region{Arm(side), Forearm(side)}
	}
	switch digit, segment, onDigit := owner.Digit(); {
	case !onDigit || digit == assets.Thumb && segment == 0:
		return []Region{Hand(side), Palm(side)}
	case segment == 0:
		return []Region{Hand(side)}
	case segment < assets.Segments-1:
		return []Region{Hand(side), Digit(side, digit)}
	default:
		return []Region{Hand(side), Digit(side, digit), Tip(side, digit)}
	}
}

// axis names two joints that a region lies along.
func (r Region) axis() [2]assets.Bone {
	if r < firstArmRegion {
		return [...][2]assets.Bone{Torso: {assets.Hips, assets.Neck}, Head: {assets.Neck, assets.Head}}[r]
	}
	side, part := r.split()
	switch {
	case part < handRegion:
		return [2]assets.Bone{side.Bone(assets.Forearm), side.Bone(assets.Hand)}
	case part < firstDigitRegion:
		return [2]assets.Bone{side.Bone(assets.Hand), side.DigitBone(assets.Middle, 0)}
	}
	digit := assets.Digit(part-firstDigitRegion) % assets.DigitCount
	return [2]assets.Bone{side.DigitBone(digit, 1), side.DigitBone(digit, 2)}
}

func (r Region) split() (assets.Side, Region) {
	return assets.Side((r - firstArmRegion) / regionsPerArm), (r - firstArmRegion) % regionsPerArm
}

// Model is a rig's skin cut into closed regions. Goroutines may share it.
type Model struct {
	rig      *assets.Rig
	vertices []assets.Vertex // the skin's, then the hubs of the caps
	trees    [regionCount]*tree
	outlines [regionCount]*outline // of the digits
	hollow   bool
	cleared  memory
}

// NewModel prepares a rig for measuring.
func NewModel(rig *assets.Rig) *Model {
	m := &Model{rig: rig, vertices: slices.Clone(rig.Skin.Vertices)}
	var faces [regionCount][]face
	for i, corners := range rig.Skin.Triangles {
		for _, r := range regionsOf(rig, i) {
			faces[r] = append(faces[r], face{corners: corners, owner: rig.Skin.Owner[i]})
		}
	}
	for r := range faces {
		faces[r] = append(faces[r], m.caps(faces[r])...)
		m.hollow = !m.faceOutward(faces[r]) || m.hollow
	}
	rest := m.restMesh()
	for r := range regionCount {
		m.trees[r] = newTree(m.vertices, faces[r])
		// Fingers that hide each other at rest do not in every pose.
		if r != Hand(assets.Right) && r != Hand(assets.Left) {
			hideInnerFaces(newView(m.trees[r], rest))
		}
	}
	for _, side := range assets.Sides {
		for d := range assets.DigitCount {
			m.outlines[Digit(side, d)] = newOutline(m.trees[Digit(side, d)], side, d, int32(len(rig.Skin.Vertices)))
		}
	}
	return m
}

// Hollow reports whether some region encloses nothing, so that no overlap with it can be seen.
func (m *Model) Hollow() bool { return m.hollow }

// faceOutward rewinds a closed region that is inside out, and reports whether it has any volume.
func (m *Model) faceOutward(faces []face) bool {
	const least = 1e-9 // m³
	var volume float64
	for _, f := range faces {
		volume += m.vertices[f.corners[0]].Pos.Cross(m.vertices[f.corners[1]].Pos).Dot(m.vertices[f.corners[2]].Pos) / 6
	}
	if volume < 0 {
		for i := range faces {
			c := &faces[i].corners
			c[0], c[1] = c[1], c[0]
		}
	}
	return math.Abs(volume) > least
}

func (m *Model) restMesh() *mesh {
	rest, pose := newMesh(m.vertices), m.rig.RestPose()
	rest.set(m.rig, &pose)
	return rest
}

type edge struct {
	from, to int32
	owner    assets.Bone
}

// caps closes each opening of a region with a fan, whether the cut made it or the mesh had it.
func (m *Model) caps(faces []face) []face {
	var caps []face
	for _, rim := range rims(faces) {
		hub := int32(len(m.vertices))
		m.vertices = append(m.vertices, m.hub(rim))
		for _, e := range rim {
			caps = append(caps, face{corners: [3]int32{e.to, e.from, hub}, owner: e.owner, hidden: true})
		}
	}
	return caps
}

// rims returns the edges that no face runs back along, in connected groups.
func rims(faces []face) [][]edge {
	type link struct{ from, to int32 }
	surplus := make(map[link]int, 3*len(faces))
	for _, f := range faces {
		for k, from := range f.corners {
			surplus[link{from, f.corners[(k+1)%3]}]++
		}
	}
	var open []edge
	touching := map[int32][]int{}
	for _, f := range faces {
		for k, from := range f.corners {
			if to := f.corners[(k+1)%3]; surplus[link{from, to}] > surplus[link{to, from}] {
				surplus[link{from, to}]--
				touching[from] = append(touching[from], len(open))
				open = append(open, edge{from, to, f.owner})
			}
		}
	}
	// As many open edges leave a vertex as reach it, so following them forward finds a whole group.
	var groups [][]edge
	for _, start := range open {
		var rim []edge
		for pending := []int32{start.from}; len(pending) > 0; pending = pending[1:] {
			for _, i := range touching[pending[0]] {
				rim, pending = append(rim, open[i]), append(pending, open[i].to)
			}
			delete(touching, pending[0])
		}
		if rim != nil {
			groups = append(groups, rim)
		}
	}
	return groups
}

// hub is a vertex in the middle of a rim that moves as the rim does.
func (m *Model) hub(rim []edge) assets.Vertex {
	var hub assets.Vertex
	var weights [assets.BoneCount]float32
	for _, e := range rim {
		v := &m.vertices[e.from]
		hub.Pos = hub.Pos.AddScaled(v.Pos, 1/float64(len(rim)))
		for i, w := range v.Weights {
			weights[v.Bones[i]] += w
		}
	}
	bones := make([]assets.Bone, assets.BoneCount)
	for b := range bones {
		bones[b] = assets.Bone(b)
	}
	slices.SortStableFunc(bones, func(a, b assets.Bone) int { return cmp.Compare(weights[b], weights[a]) })
	copy(hub.Bones[:], bones)
	var total float32
	for _, b := range hub.Bones {
		total += weights[b]
	}
	for i, b := range hub.Bones {
		hub.Weights[i] = weights[b] / total
	}
	return hub
}

// hideInnerFaces marks what cannot be seen from outside at rest: skin under
// clothes, linings, the inside of the mouth. A point just beside one of those is still deep.
func hideInnerFaces(v *view) {
	for i := range v.faces {
		if f := &v.faces[i]; !f.hidden {
			v.mesh.place(f.corners[:])
			f.hidden = !v.seesOut(v.mesh.corners(f))
		}
	}
	v.flag()
}

// seesOut reports whether any of a spray of rays from a triangle meets nothing.
func (v *view) seesOut(a, b, c geom.Vec) bool {
	const lift = 0.0001 // metres, to start clear of the triangle itself
	normal := b.Sub(a).Cross(c.Sub(a)).Unit()
	if normal == (geom.Vec{}) {
		return false
	}
	center := a.Add(b).Add(c).Scale(1.0 / 3)
	escapes := func(from, direction geom.Vec) bool {
		r := ray{from: from.AddScaled(normal, lift), direction: direction.Add(skew).Unit(), firstOnly: true}
		v.cast(0, &r)
		return r.enters+r.leaves == 0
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

// Posed is a model in one pose after another. It belongs to one goroutine.
type Posed struct {
	model   *Model
	mesh    *mesh
	views   [regionCount]*view
	patches map[*assets.Site]*view

	rest      *mesh
	restViews [regionCount]*view

	visited []uint64 // for each vertex, the last search that measured it
	search  uint64
}

// Pose returns a new Posed, at rest.
func (m *Model) Pose() *Posed {
	return &Posed{
		model: m, mesh: m.restMesh(), rest: m.restMesh(),
		patches: map[*assets.Site]*view{}, visited: make([]uint64, len(m.vertices)),
	}
}

// Set changes the pose. Nothing is skinned until a measurement needs it.
func (p *Posed) Set(pose *assets.Pose) { p.mesh.set(p.model.rig, pose) }

func (p *Posed) view(r Region) *view { return p.model.viewIn(&p.views, p.mesh, r) }

func (p *Posed) restView(r Region) *view { return p.model.viewIn(&p.restViews, p.rest, r) }

func (m *Model) viewIn(views *[regionCount]*view, mesh *mesh, r Region) *view {
	if views[r] == nil {
		views[r] = newView(m.trees[r], mesh)
		views[r].axis = r.axis()
		if m.outlines[r] != nil {
			views[r].hull = &hull{outline: m.outlines[r]}
		}
	}
	return views[r]
}
