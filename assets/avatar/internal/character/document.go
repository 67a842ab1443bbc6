package character

import (
	"signloop/geom"
	"signloop/internal/gltf"
)

// Document converts the model to glTF: one skin, and a mesh for each part.
func (c *Model) Document() *gltf.Document {
	doc := gltf.New("signloop")
	joints := c.addSkeleton(doc)
	scene := gltf.Scene{Name: "signer", Nodes: []int{0}}
	materials := map[Material]int{}
	for _, part := range c.Parts {
		if _, added := materials[part.Material]; !added {
			materials[part.Material] = len(doc.Materials)
			doc.Materials = append(doc.Materials, part.Material.gltf())
		}
		// Importers want node names unique whatever their case, and a joint is called Head.
		scene.Nodes = append(scene.Nodes, len(doc.Nodes))
		doc.Nodes = append(doc.Nodes, gltf.Node{Name: part.Name + "Mesh", Mesh: new(len(doc.Meshes)), Skin: new(0)})
		doc.Meshes = append(doc.Meshes, part.addMesh(doc, joints, materials[part.Material]))
	}
	doc.Scenes, doc.Scene = []gltf.Scene{scene}, new(0)
	return doc
}

// addSkeleton makes the joints the first nodes, and returns their indices by name.
func (c *Model) addSkeleton(doc *gltf.Document) map[string]int {
	index := map[string]int{}
	skin := gltf.Skin{Name: "skeleton", Skeleton: new(0)}
	var inverseBinds [][16]float32
	for i, j := range c.Joints {
		index[j.Name] = i
		local := j.Pos
		if parent, ok := index[j.Parent]; ok {
			local = local.Sub(c.Joints[parent].Pos)
			doc.Nodes[parent].Children = append(doc.Nodes[parent].Children, i)
		}
		doc.Nodes = append(doc.Nodes, gltf.Node{Name: j.Name, Translation: new(local.Array())})
		skin.Joints = append(skin.Joints, i)
		back := single(j.Pos.Scale(-1))
		inverseBinds = append(inverseBinds, [16]float32{0: 1, 5: 1, 10: 1, 12: back[0], back[1], back[2], 1})
	}
	skin.InverseBindMatrices = new(doc.AddMat4s(inverseBinds))
	doc.Skins = []gltf.Skin{skin}
	return index
}

func (m Material) gltf() gltf.Material {
	return gltf.Material{Name: m.Name, PBR: &gltf.PBR{
		BaseColorFactor: &[4]float64{m.Color.X, m.Color.Y, m.Color.Z, 1},
		MetallicFactor:  new(0.0),
		RoughnessFactor: new(m.Roughness),
	}}
}

func (p *Part) addMesh(doc *gltf.Document, joints map[string]int, material int) gltf.Mesh {
	n := len(p.Vertices)
	positions, normals, colors := make([][3]float32, n), make([][3]float32, n), make([][3]float32, n)
	bones, shares := make([][4]uint16, n), make([][4]float32, n)
	for i, v := range p.Vertices {
		positions[i], normals[i], colors[i] = single(v.Pos), single(v.Normal), single(v.Color)
		for k, w := range p.Weights[i] {
			bones[i][k], shares[i][k] = uint16(joints[w.Joint]), float32(w.Share)
		}
	}
	primitive := gltf.Primitive{
		Attributes: gltf.Attributes{
			"POSITION": doc.AddVec3s(positions), "NORMAL": doc.AddVec3s(normals), "COLOR_0": doc.AddVec3s(colors),
			"JOINTS_0": doc.AddJoints(bones), "WEIGHTS_0": doc.AddVec4s(shares),
		},
		Indices:  new(doc.AddTriangles(p.Triangles)),
		Material: new(material),
	}
	var names []string
	for _, morph := range p.Morphs {
		names = append(names, morph.Name)
		primitive.Targets = append(primitive.Targets, gltf.Attributes{
			"POSITION": doc.AddSparseVec3s(singles(morph.Offsets)), "NORMAL": doc.AddSparseVec3s(singles(morph.Normals)),
		})
	}
	mesh := gltf.Mesh{Name: p.Name, Primitives: []gltf.Primitive{primitive}}
	if names != nil {
		mesh.SetTargetNames(names)
	}
	return mesh
}

func single(v geom.Vec) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }

func singles(vs []geom.Vec) [][3]float32 {
	out := make([][3]float32, len(vs))
	for i, v := range vs {
		out[i] = single(v)
	}
	return out
}
