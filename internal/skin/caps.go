package skin

import (
	"cmp"
	"slices"

	"signloop/assets"
)

type edge struct {
	from, to int32
	owner    assets.Bone
}

// caps closes each opening of a region with a fan, whether the cut made it or the mesh had it.
func (m *Model) caps(faces []face) []face {
	var caps []face
	elsewhere := slices.Clone(m.uses)
	for _, f := range faces {
		for _, v := range f.corners {
			elsewhere[v]--
		}
	}
	for _, rim := range rims(faces) {
		hub := int32(len(m.vertices))
		m.vertices = append(m.vertices, m.hub(rim))
		for _, e := range rim {
			caps = append(caps, face{corners: [3]int32{e.to, e.from, hub}, owner: e.owner, hidden: true, cap: true, hole: elsewhere[e.from] == 0 || elsewhere[e.to] == 0})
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

// openMouths measures depth from the mouth of a sleeve too: a fingertip just inside it has not vanished far.
func openMouths(faces []face) {
	for i := range faces {
		if faces[i].hole {
			faces[i].hidden = false
		}
	}
}
