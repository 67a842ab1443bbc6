package gltf

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"signloop/internal/gltf/draco"
)

const extDraco = "KHR_draco_mesh_compression"

// withoutDraco is the remedy in a build that lacks the decoder.
const withoutDraco = "this signloop was built without Draco: build it with `make build`, or with `-tags draco` and libdraco-dev; " +
	"or export the avatar again without Draco compression"

// decodeDraco gives the accessors of compressed primitives their data. Where the extension is
// optional they have it already.
func (d *Document) decodeDraco() error {
	budget := dracoBudget{MaxTriangles, MaxDecodedBytes}
	required := slices.Contains(d.ExtensionsRequired, extDraco)
	for m := range d.Meshes {
		for i := range d.Meshes[m].Primitives {
			p := &d.Meshes[m].Primitives[i]
			if _, compressed := p.Extensions[extDraco]; compressed && (required || !d.hasPositions(p)) {
				if err := d.decodePrimitive(p, &budget); err != nil {
					return fmt.Errorf("mesh %d: %w", m, err)
				}
			}
			delete(p.Extensions, extDraco)
		}
	}
	d.DropExtension(extDraco)
	return nil
}

func (d *Document) hasPositions(p *Primitive) bool {
	i, ok := p.Attributes["POSITION"]
	return ok && i >= 0 && i < len(d.Accessors) && d.Accessors[i].BufferView != nil
}

// dracoBudget is what a file may still decompress.
type dracoBudget struct{ triangles, bytes int }

func (d *Document) decodePrimitive(p *Primitive, budget *dracoBudget) error {
	if !draco.Built {
		return unsupported("%s", withoutDraco)
	}
	var packed struct {
		BufferView int
		Attributes map[string]int
	}
	if _, err := p.Extension(extDraco, &packed); err != nil {
		return err
	}
	if err := exist("buffer view", len(d.BufferViews), packed.BufferView); err != nil {
		return err
	}
	var names []string
	var wanted []draco.Attribute
	for _, name := range slices.Sorted(maps.Keys(packed.Attributes)) {
		index, used := p.Attributes[name]
		if !used {
			continue
		}
		if err := exist("accessor", len(d.Accessors), index); err != nil {
			return err
		}
		a := &d.Accessors[index]
		names, wanted = append(names, name), append(wanted, draco.Attribute{
			ID: packed.Attributes[name], ComponentType: int(a.ComponentType), Components: a.Type.Components(),
			Stride: a.elementSize() + padding(a.elementSize()),
		})
	}

	data := d.BufferViews[packed.BufferView].Data
	triangles, vertices, err := draco.Triangles(data)
	if err != nil {
		return malformed("%v", err)
	}
	budget.triangles -= int(triangles)
	if err := cmp.Or(atMost("triangles", MaxTriangles-budget.triangles, MaxTriangles), atMost("vertices", int(vertices), MaxVertices)); err != nil {
		return err
	}
	mesh, err := draco.Decode(data, wanted, budget.bytes)
	if err != nil {
		return malformed("%v", err)
	}
	// The accessors' own counts are often those from before compression.
	for i, name := range names {
		a := d.Accessors[p.Attributes[name]]
		a.BufferView, a.ByteOffset, a.Count, a.Sparse = new(d.AddView(mesh.Attributes[i], VertexTarget)), 0, mesh.Vertices, nil
		d.BufferViews[*a.BufferView].ByteStride = wanted[i].Stride
		p.Attributes[name] = d.addAccessor(a)
		budget.bytes -= len(mesh.Attributes[i])
		if err := d.undoRounding(p, name); err != nil {
			return err
		}
	}
	indices := Accessor{BufferView: new(d.AddView(mesh.Indices, IndexTarget)), ComponentType: Uint32, Type: Scalar, Count: len(mesh.Indices) / Uint32.Size()}
	p.Indices, p.Mode = new(d.addAccessor(indices)), nil
	return nil
}

// undoRounding restores what glTF asks of an attribute, and Draco's quantization spoils:
// exact bounds, normals of length one and weights that sum to one.
func (d *Document) undoRounding(p *Primitive, name string) (err error) {
	index := p.Attributes[name]
	if d.Accessors[index].ComponentType != Float32 {
		return nil
	}
	d.Accessors[index].Min, d.Accessors[index].Max = nil, nil
	switch _, moreWeights := p.Attributes["WEIGHTS_1"]; {
	case name == "POSITION" || name == "NORMAL" || name == "TANGENT":
		return d.dequantizeAttribute(name, index, false)
	case name == "WEIGHTS_0" && !moreWeights:
		err = convert(index, d.Vec4s, func(w *[4]float32) {
			sum := max(w[0]+w[1]+w[2]+w[3], math.SmallestNonzeroFloat32)
			*w = [4]float32{w[0] / sum, w[1] / sum, w[2] / sum, w[3] / sum}
		}, d.AddVec4s)
		p.Attributes[name] = len(d.Accessors) - 1
	}
	return err
}
