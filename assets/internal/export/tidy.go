package export

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"signloop/assets/internal/meshes"
	"signloop/internal/gltf"
)

// vrmExtensions tie a file to VRM's rest pose and axes, which an export does not keep.
// Marked as VRM, it would turn its back and fall into a T-pose.
var vrmExtensions = []string{"VRM", "VRMC_vrm", "VRMC_springBone", "VRMC_springBone_extended_collider", "VRMC_node_constraint", "VRMC_vrm_animation"}

// dropVRM makes the file plain glTF. Its author's terms move to the asset's extras.
func (e *Exporter) dropVRM() error {
	doc := e.still
	for m := range doc.Meshes {
		for _, p := range doc.Meshes[m].Primitives {
			if p.Material == nil {
				continue
			}
			if look, err := doc.Look(*p.Material); err != nil {
				return err
			} else if !look.VertexColors {
				delete(p.Attributes, "COLOR_0") // glTF's own materials would show them
			}
		}
	}
	for _, name := range vrmExtensions {
		var vrm struct{ Meta json.RawMessage }
		if _, err := doc.Extension(name, &vrm); err == nil && vrm.Meta != nil {
			if err := doc.Asset.SetExtra("vrmMeta", vrm.Meta); err != nil {
				return err
			}
		}
		delete(doc.Extensions, name)
		for _, node := range doc.Nodes {
			delete(node.Extensions, name)
		}
		doc.DropExtension(name)
	}
	return nil
}

// markKinds tells a player which primitives are not the body, so that it outlines only the skin of the hands.
func (e *Exporter) markKinds() error {
	for node, n := range e.still.Nodes {
		for i := 0; n.Mesh != nil && i < len(e.still.Meshes[*n.Mesh].Primitives); i++ {
			if kind := e.Kinds[meshes.Source{Node: node, Primitive: i}]; kind != meshes.Flesh && kind != meshes.Hidden {
				if err := e.still.Meshes[*n.Mesh].Primitives[i].SetExtra("signloopKind", kind.String()); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// dropHidden takes the hidden primitives from the nodes that show them.
func (e *Exporter) dropHidden() {
	doc, hides := e.still, map[int]bool{}
	for source, kind := range e.Kinds {
		hides[source.Node] = hides[source.Node] || kind == meshes.Hidden
	}
	for node := range doc.Nodes {
		n := &doc.Nodes[node]
		if !hides[node] {
			continue
		}
		mesh := doc.Meshes[*n.Mesh] // a copy, since another node may show all of it
		mesh.Primitives = nil
		for i, p := range doc.Meshes[*n.Mesh].Primitives {
			if e.Kinds[meshes.Source{Node: node, Primitive: i}] != meshes.Hidden {
				mesh.Primitives = append(mesh.Primitives, p.Clone())
			}
		}
		if mesh.Primitives == nil {
			n.Mesh, n.Skin, n.Weights = nil, nil, nil
		} else {
			n.Mesh, doc.Meshes = new(len(doc.Meshes)), append(doc.Meshes, mesh)
		}
	}
}

// nameAll names the nodes that have no name, and tells apart the meshes that share one.
// Engines join an animation from another file to an avatar by these names.
func (e *Exporter) nameAll() {
	for i := range e.still.Nodes {
		n := &e.still.Nodes[i]
		n.Name = cmp.Or(n.Name, "node"+strconv.Itoa(i))
	}
	names := uniqueNames{}
	for i := range e.still.Meshes {
		m := &e.still.Meshes[i]
		m.Name = names.give(cmp.Or(m.Name, "mesh"+strconv.Itoa(i)))
	}
}

// skeletonOf returns a document with the same nodes and no geometry. glTF animates weights only on
// a mesh, so each primitive that the face moves is kept as one triangle of no size.
func skeletonOf(still *gltf.Document, faces []faceTrack) *gltf.Document {
	doc := &gltf.Document{Asset: still.Asset, Scene: still.Scene, Scenes: []gltf.Scene{{Name: still.Scenes[0].Name, Nodes: still.Scenes[0].Nodes}}}
	doc.Asset.Extensions = nil
	for _, n := range still.Nodes {
		n.Mesh, n.Skin, n.Camera, n.Weights, n.Property = nil, nil, nil, nil, gltf.Property{}
		doc.Nodes = append(doc.Nodes, n)
	}
	for _, skin := range still.Skins {
		if !slices.ContainsFunc(doc.Skins, func(s gltf.Skin) bool { return slices.Equal(s.Joints, skin.Joints) }) {
			doc.Skins = append(doc.Skins, gltf.Skin{Name: skin.Name, Joints: skin.Joints})
		}
	}
	if len(faces) == 0 {
		return doc
	}
	point := gltf.Attributes{"POSITION": doc.AddVec3s(make([][3]float32, 3))}
	for _, t := range faces {
		full := &still.Meshes[*still.Nodes[t.node].Mesh]
		stub := gltf.Primitive{Attributes: point, Targets: slices.Repeat([]gltf.Attributes{point}, len(t.base))}
		mesh := gltf.Mesh{Name: full.Name, Primitives: slices.Repeat([]gltf.Primitive{stub}, len(full.Primitives))}
		mesh.SetTargetNames(full.TargetNames())
		doc.Nodes[t.node].Mesh, doc.Meshes = new(len(doc.Meshes)), append(doc.Meshes, mesh)
	}
	return doc
}
