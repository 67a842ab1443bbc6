package assets_test

import (
	"maps"
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
	"signloop/internal/gltf"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

// The helpers here dress and reshape the built-in avatar. They work in the rig's space.

func (v variant) primitive(name string) *gltf.Primitive {
	return &v.Meshes[*v.Nodes[v.node(name)].Mesh].Primitives[0]
}

// spaces returns the maps between the built-in avatar's file and its rig, which differ by a scale and a shift.
func (v variant) spaces() (toRig func([3]float32) geom.Vec, toFile func(geom.Vec) [3]float32) {
	rig, hips := testrig.BuiltIn(), v.Worlds()[v.node("Hips")].Col(3)
	scale, origin := rig.Report().Scale, geom.V(hips[0], hips[1], hips[2])
	toRig = func(p [3]float32) geom.Vec {
		return geom.V(float64(p[0]), float64(p[1]), float64(p[2])).Sub(origin).Scale(scale).Add(rig.Rest[assets.Hips])
	}
	return toRig, func(p geom.Vec) [3]float32 {
		p = p.Sub(rig.Rest[assets.Hips]).Scale(1 / scale).Add(origin)
		return [3]float32{float32(p.X), float32(p.Y), float32(p.Z)}
	}
}

// reshape moves a primitive's vertices, given each and its normal.
func (v variant) reshape(p *gltf.Primitive, move func(at, normal geom.Vec) geom.Vec) {
	toRig, toFile := v.spaces()
	positions, normals := testkit.Must(v.Vec3s(p.Attributes["POSITION"])), testkit.Must(v.Vec3s(p.Attributes["NORMAL"]))
	for i, n := range normals {
		positions[i] = toFile(move(toRig(positions[i]), geom.V(float64(n[0]), float64(n[1]), float64(n[2]))))
	}
	p.Attributes["POSITION"] = v.AddVec3s(positions)
}

// add shows a primitive, with an opaque material, as a node of the scene.
func (v variant) add(name string, p gltf.Primitive) *gltf.Primitive {
	v.Materials = append(v.Materials, gltf.Material{})
	p.Material = new(len(v.Materials) - 1)
	v.Meshes = append(v.Meshes, gltf.Mesh{Primitives: []gltf.Primitive{p}})
	node := gltf.Node{Name: name, Mesh: new(len(v.Meshes) - 1)}
	if _, skinned := p.Attributes["JOINTS_0"]; skinned {
		node.Skin = new(0)
	}
	v.Nodes, v.Scenes[0].Nodes = append(v.Nodes, node), append(v.Scenes[0].Nodes, len(v.Nodes))
	return v.primitive(name)
}

// layer copies a mesh, grown along its normals by some metres.
func (v variant) layer(name, of string, by float64) *gltf.Primitive {
	original := v.primitive(of)
	p := v.add(name, gltf.Primitive{Attributes: maps.Clone(original.Attributes), Indices: original.Indices})
	v.reshape(p, func(at, normal geom.Vec) geom.Vec { return at.AddScaled(normal, by) })
	return p
}

// duplicate copies a mesh, with its material.
func (v variant) duplicate(name, of string) *gltf.Primitive {
	p := v.layer(name, of, 0)
	p.Material = v.primitive(of).Material
	return p
}

// coarsen merges the vertices in each cell of a grid, as a level of detail does.
func (v variant) coarsen(p *gltf.Primitive, cell float64) {
	positions, first := testkit.Must(v.Vec3s(p.Attributes["POSITION"])), map[[3]float64]int32{}
	var kept [][3]int32
	for _, t := range testkit.Must(v.Triangles(p)) {
		for corner, vertex := range t {
			var key [3]float64
			for axis, x := range positions[vertex] {
				key[axis] = math.Floor(float64(x) / cell)
			}
			if _, ok := first[key]; !ok {
				first[key] = vertex
			}
			t[corner] = first[key]
		}
		if t[0] != t[1] && t[1] != t[2] && t[0] != t[2] {
			kept = append(kept, t)
		}
	}
	p.Indices = new(v.AddTriangles(kept))
}

// ball adds an ellipsoid that follows a joint, or that stands in the scene if joint is empty.
func (v variant) ball(name, joint string, center, radii geom.Vec) *gltf.Primitive {
	const rings, around = 12, 24
	_, toFile := v.spaces()
	var positions [][3]float32
	var triangles [][3]int32
	for ring := range int32(rings + 1) {
		for step := range int32(around) {
			up, across := math.Sincos(math.Pi * (float64(ring)/rings - 0.5))
			sin, cos := math.Sincos(2 * math.Pi * float64(step) / around)
			positions = append(positions, toFile(center.Add(geom.V(radii.X*across*sin, radii.Y*up, radii.Z*across*cos))))
			if a, b := ring*around+step, ring*around+(step+1)%around; ring < rings {
				triangles = append(triangles, [3]int32{a, b, b + around}, [3]int32{a, b + around, a + around})
			}
		}
	}
	attributes := gltf.Attributes{"POSITION": v.AddVec3s(positions)}
	if joint != "" {
		index := uint16(slices.Index(v.Skins[0].Joints, v.node(joint)))
		attributes["JOINTS_0"] = v.AddJoints(slices.Repeat([][4]uint16{{index}}, len(positions)))
		attributes["WEIGHTS_0"] = v.AddVec4s(slices.Repeat([][4]float32{{1}}, len(positions)))
	}
	return v.add(name, gltf.Primitive{Attributes: attributes, Indices: new(v.AddTriangles(triangles))})
}

// plain takes away all that tells where the eyes and mouth are, and what each mesh is.
func (v variant) plain() {
	v.renameMorphs(func(string) string { return "" })
	for i := range v.Nodes {
		if n := &v.Nodes[i]; n.Mesh != nil || n.Name == "LeftEye" || n.Name == "RightEye" {
			n.Name = ""
		}
	}
	for i := range v.Meshes {
		v.Meshes[i].Name = ""
	}
	for i := range v.Materials {
		v.Materials[i].Name = ""
	}
}

// siteOf returns where a site of the right side is anchored.
func siteOf(rig *assets.Rig, name string) geom.Vec { return rig.Site(name, assets.Right).Anchor.Pos }

func builtInSite(name string) geom.Vec { return siteOf(testrig.BuiltIn(), name) }

func kindOf(rig *assets.Rig, mesh string) string {
	found := rig.Report().Meshes
	return found[slices.IndexFunc(found, func(m assets.FoundMesh) bool { return m.Name == mesh })].Kind
}
