package meshes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"signloop/assets/internal/humanoid"
	"signloop/geom"
	"signloop/internal/gltf"
)

// primitive is one of the file's primitives, as a node shows it.
type primitive struct {
	*gltf.Primitive
	node, mesh int
	number     int   // among its mesh's primitives
	joints     []int // the nodes that move it: its skin's joints, or its own node
	sets       []weightSet
	toRest     []geom.Matrix // for each joint, from the primitive's own space to the rig's at rest
}

// weightSet is one pair of JOINTS_n and WEIGHTS_n.
type weightSet struct {
	joints  [][4]uint16
	weights [][4]float32
}

// maxWeightSets allows a vertex 16 joints.
const maxWeightSets = 4

// readPrimitives lists what the file's scene shows, and marks the nodes that move any of it.
func readPrimitives(s *humanoid.Binding, h *humanoid.Hierarchy) (primitives []*primitive, weighted []bool, err error) {
	weighted = make([]bool, len(s.Doc.Nodes))
	skinMatrices := make([][]geom.Matrix, len(s.Doc.Skins))
	for _, node := range shownNodes(s.Doc, h) {
		n := &s.Doc.Nodes[node]
		for i := range s.Doc.Meshes[*n.Mesh].Primitives {
			p := &primitive{Primitive: &s.Doc.Meshes[*n.Mesh].Primitives[i], node: node, mesh: *n.Mesh, number: i}
			if s.Doc.VertexCount(p.Primitive) == 0 {
				continue
			}
			if n.Skin != nil {
				p.joints = s.Doc.Skins[*n.Skin].Joints
				if err := p.readWeights(s.Doc, weighted); err != nil {
					return nil, nil, fmt.Errorf("mesh %q: %w", s.Doc.Meshes[p.mesh].Name, err)
				}
			}
			if len(p.sets) == 0 {
				p.joints, p.toRest = []int{node}, []geom.Matrix{humanoid.Affine(s.ToRig.Mul4(s.Rest[node]))}
			} else {
				for j := len(skinMatrices[*n.Skin]); j < len(p.joints); j++ {
					toRest := s.ToRig.Mul4(s.Rest[p.joints[j]]).Mul4(s.InverseBinds[*n.Skin][j])
					skinMatrices[*n.Skin] = append(skinMatrices[*n.Skin], humanoid.Affine(toRest))
				}
				p.toRest = skinMatrices[*n.Skin]
			}
			primitives = append(primitives, p)
		}
	}
	return primitives, weighted, nil
}

// shownNodes lists the nodes with a mesh in the file's scene, or all of them if it has no scene.
func shownNodes(doc *gltf.Document, h *humanoid.Hierarchy) []int {
	shown := slices.Repeat([]bool{len(doc.Scenes) == 0}, len(doc.Nodes))
	if len(doc.Scenes) > 0 {
		for _, root := range doc.Scenes[valueOr(doc.Scene, 0)].Nodes {
			shown[root] = true
		}
	}
	var nodes []int
	for _, node := range h.Order {
		if parent := h.Parent[node]; parent != humanoid.NoNode && shown[parent] {
			shown[node] = true
		}
		if shown[node] && doc.Nodes[node].Mesh != nil {
			nodes = append(nodes, node)
		}
	}
	slices.Sort(nodes)
	return nodes
}

func (p *primitive) readWeights(doc *gltf.Document, weighted []bool) (err error) {
	for n := range maxWeightSets {
		joints, hasJoints := p.Attributes["JOINTS_"+strconv.Itoa(n)]
		weights, hasWeights := p.Attributes["WEIGHTS_"+strconv.Itoa(n)]
		if !hasJoints || !hasWeights || len(p.joints) == 0 {
			break
		}
		var set weightSet
		if set.joints, err = doc.Joints(joints); err != nil {
			return err
		}
		if set.weights, err = doc.Vec4s(weights); err != nil {
			return err
		}
		for v, weights := range set.weights {
			for i, w := range weights {
				joint := int(set.joints[v][i])
				if w <= 0 {
					continue
				}
				if joint >= len(p.joints) {
					return fmt.Errorf("%w: vertex %d is weighted to joint %d of %d", gltf.ErrMalformed, v, joint, len(p.joints))
				}
				weighted[p.joints[joint]] = true
			}
		}
		p.sets = append(p.sets, set)
	}
	return nil
}

// eachWeight visits a vertex's joints with weights that sum to one, and reports whether it has any.
func (p *primitive) eachWeight(v int, visit func(joint int, weight float64)) bool {
	var sum float64
	for _, set := range p.sets {
		for _, w := range set.weights[v] {
			sum += float64(max(w, 0))
		}
	}
	for _, set := range p.sets {
		for i, w := range set.weights[v] {
			if w > 0 {
				visit(int(set.joints[v][i]), float64(w)/sum)
			}
		}
	}
	return sum > 0
}

// matrix takes a vertex from the primitive's own space to the rig's at rest.
func (p *primitive) matrix(v int) (m geom.Matrix) {
	if !p.eachWeight(v, func(joint int, w float64) {
		j := &p.toRest[joint]
		m = geom.Matrix{X: m.X.AddScaled(j.X, w), Y: m.Y.AddScaled(j.Y, w), Z: m.Z.AddScaled(j.Z, w), Pos: m.Pos.AddScaled(j.Pos, w)}
	}) {
		return p.toRest[0]
	}
	return m
}

func turnOffset(m *geom.Matrix, v geom.Vec) geom.Vec {
	return m.X.Scale(v.X).AddScaled(m.Y, v.Y).AddScaled(m.Z, v.Z)
}

func determinant(m *geom.Matrix) float64 { return m.X.Cross(m.Y).Dot(m.Z) }

// turnNormal applies the inverse transpose. The result's length follows the matrix's scale.
func turnNormal(m *geom.Matrix, n geom.Vec) geom.Vec {
	return m.Y.Cross(m.Z).Scale(n.X).AddScaled(m.Z.Cross(m.X), n.Y).AddScaled(m.X.Cross(m.Y), n.Z).Scale(determinant(m))
}

// attribute reads a vertex attribute with the file's own morph weights applied, since a body's
// shape is often set that way. It returns nil if the primitive has none of that name.
func (p *primitive) attribute(doc *gltf.Document, name string) ([][3]float32, error) {
	accessor, ok := p.Attributes[name]
	if !ok {
		return nil, nil
	}
	values, err := doc.Vec3s(accessor)
	if err != nil {
		return nil, err
	}
	weights := doc.Nodes[p.node].Weights
	if weights == nil {
		weights = doc.Meshes[p.mesh].Weights
	}
	for target, w := range weights {
		if w != 0 {
			if _, err := doc.AddTarget(p.Primitive, values, name, target, w); err != nil {
				return nil, err
			}
		}
	}
	return values, nil
}

// farthestVertex is the distance from the hips, in metres at life size, past which a mesh is damaged.
const farthestVertex = 1000

// build makes the drawable mesh, without its morphs.
func (p *primitive) build(s *humanoid.Binding, ms *materials) (mesh Mesh, err error) {
	mesh.Name = cmp.Or(s.Doc.Nodes[p.node].Name, s.Doc.Meshes[p.mesh].Name)
	positions, err := p.attribute(s.Doc, "POSITION")
	if err != nil {
		return mesh, err
	}
	if mesh.Normals, err = p.attribute(s.Doc, "NORMAL"); err != nil {
		return mesh, err
	}
	if mesh.Triangles, err = s.Doc.Triangles(p.Primitive); err != nil {
		return mesh, err
	}
	mesh.Vertices = make([]Vertex, len(positions))
	mirrored := 0
	for v, position := range positions {
		var pull Influence
		if !p.eachWeight(v, func(joint int, w float64) { pull[s.Carrier[p.joints[joint]]] += float32(w) }) {
			pull[s.Carrier[p.joints[0]]] = 1
		}
		m := p.matrix(v)
		mesh.Vertices[v] = pull.Vertex(m.Apply(Wide(position)))
		if !(mesh.Vertices[v].Pos.Len() < farthestVertex) {
			return mesh, fmt.Errorf("%w: vertex %d lies over %d m from the skeleton", gltf.ErrMalformed, v, farthestVertex)
		}
		if mesh.Normals != nil {
			mesh.Normals[v] = narrow(turnNormal(&m, Wide(mesh.Normals[v])).Unit())
		}
		if determinant(&m) < 0 {
			mirrored++
		}
	}
	if 2*mirrored > len(positions) {
		for i, t := range mesh.Triangles {
			mesh.Triangles[i] = [3]int32{t[0], t[2], t[1]}
		}
	}
	mesh.fillNormals()
	return mesh, p.paint(s.Doc, ms, &mesh)
}

func (p *primitive) paint(doc *gltf.Document, ms *materials, mesh *Mesh) (err error) {
	var look gltf.Look
	if mesh.Material, look, err = ms.of(p.Primitive); err != nil {
		return err
	}
	if accessor, ok := p.Attributes["COLOR_0"]; ok && look.VertexColors {
		if mesh.Colors, err = doc.Colors(accessor); err != nil {
			return err
		}
	}
	if look.Texture == nil {
		return nil
	}
	transform, err := readTextureTransform(look.Texture)
	if err != nil {
		return err
	}
	accessor, ok := p.Attributes["TEXCOORD_"+strconv.Itoa(transform.TexCoord)]
	if !ok {
		mesh.UVs = make([][2]float32, len(mesh.Vertices))
		return nil
	}
	mesh.UVs, err = doc.Vec2s(accessor)
	transform.apply(mesh.UVs)
	return err
}

// fillNormals gives a smooth normal to each vertex that lacks a usable one.
func (m *Mesh) fillNormals() {
	if m.Normals == nil {
		m.Normals = make([][3]float32, len(m.Vertices))
	}
	lacking := func(n [3]float32) bool { return !(Wide(n).Len() > 0.5) }
	if !slices.ContainsFunc(m.Normals, lacking) {
		return
	}
	sums := make([]geom.Vec, len(m.Vertices))
	for _, t := range m.Triangles {
		a := m.Vertices[t[0]].Pos
		normal := m.Vertices[t[1]].Pos.Sub(a).Cross(m.Vertices[t[2]].Pos.Sub(a))
		for _, v := range t {
			sums[v] = sums[v].Add(normal)
		}
	}
	for v, sum := range sums {
		if lacking(m.Normals[v]) {
			m.Normals[v] = narrow(cmp.Or(sum, geom.Up).Unit())
		}
	}
}
