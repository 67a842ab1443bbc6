package collide

import (
	"signloop/assets"
	"signloop/geom"
)

// patch is a small stretch of the real skin, which can be posed alone.
type patch struct {
	vertices  []assets.Vertex
	triangles [][3]int32
	between   []edgePoint // on a coarse mesh, two edges cross with no vertex near
	parts     Parts       // on an arm: the capsules that stand for it
	bound     sphere      // on the trunk: where it lies
}

// edgePoint lies a share of the way from one vertex of a patch to another.
type edgePoint struct {
	from, to int32
	share    float64
}

func (p *patch) divideEdges() {
	const spacing, most = 0.006, 12 // metres; points on an edge
	seen := map[[2]int32]bool{}
	for _, t := range p.triangles {
		for k, a := range t {
			b := t[(k+1)%3]
			count := min(most, int(p.vertices[a].Pos.Dist(p.vertices[b].Pos)/spacing)-1)
			if edge := [2]int32{min(a, b), max(a, b)}; count > 0 && !seen[edge] {
				seen[edge] = true
				for i := range count {
					p.between = append(p.between, edgePoint{a, b, float64(i+1) / float64(count+1)})
				}
			}
		}
	}
}

// surface is skin cut into patches.
type surface []patch

// cutSurface makes a patch of each set of triangles that share a key.
func cutSurface[Key comparable](rig *assets.Rig, triangles []int32, keyOf func(triangle int32) Key) (s surface, keys []Key) {
	groups := map[Key][]int32{}
	for _, t := range triangles {
		key := keyOf(t)
		if groups[key] == nil {
			keys = append(keys, key)
		}
		groups[key] = append(groups[key], t)
	}
	type slot struct{ patch, index int32 }
	slots := make([]slot, len(rig.Skin.Vertices))
	s = make(surface, len(keys))
	for i, key := range keys {
		p := &s[i]
		for _, t := range groups[key] {
			var corners [3]int32
			for k, v := range rig.Skin.Triangles[t] {
				if slots[v].patch != int32(i+1) {
					slots[v] = slot{int32(i + 1), int32(len(p.vertices))}
					p.vertices = append(p.vertices, rig.Skin.Vertices[v])
				}
				corners[k] = slots[v].index
			}
			p.triangles = append(p.triangles, corners)
		}
	}
	return s, keys
}

func armSurface(rig *assets.Rig, triangles []int32) surface {
	s, parts := cutSurface(rig, triangles, func(t int32) Parts { return PartsOf(rig.Skin.Owner[t]) })
	for i := range s {
		s[i].parts = parts[i]
		if parts[i]&WholeHand != 0 {
			s[i].divideEdges()
		}
	}
	return s
}

func trunkSurface(rig *assets.Rig, triangles []int32, standing *assets.Palette) surface {
	const cell, bias = 0.04, 10 // metres; the bias keeps every coordinate positive
	s, _ := cutSurface(rig, triangles, func(t int32) [3]int {
		at := rig.Skin.Vertices[rig.Skin.Triangles[t][0]].Pos.Add(geom.V(bias, bias, bias)).Scale(1 / cell)
		return [3]int{int(at.X), int(at.Y), int(at.Z)}
	})
	for i := range s {
		p := &s[i]
		for _, v := range p.vertices {
			p.bound.centre = p.bound.centre.AddScaled(standing.Place(&v), 1/float64(len(p.vertices)))
		}
		for _, v := range p.vertices {
			p.bound.radius = max(p.bound.radius, standing.Place(&v).Dist(p.bound.centre))
		}
	}
	return s
}
