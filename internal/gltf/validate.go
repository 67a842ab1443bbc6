package gltf

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
)

// maxByteStride is glTF's own limit.
const maxByteStride = 252

// validate establishes what the package comment promises. Each check relies on those before it.
func (d *Document) validate() error {
	for _, check := range []func() error{
		func() error { return checkEach("accessor", d.Accessors, d.checkAccessor) },
		func() error { return checkEach("image", d.Images, d.checkImage) },
		func() error { return checkEach("mesh", d.Meshes, d.checkMesh) },
		func() error { return checkEach("skin", d.Skins, d.checkSkin) },
		func() error { return checkEach("node", d.Nodes, d.checkNode) },
		func() error { return checkEach("animation", d.Animations, d.checkAnimation) },
		func() error { return checkEach("scene", d.Scenes, d.checkScene) },
		func() error { return optional("scene", d.Scene, len(d.Scenes)) },
		d.checkTrees,
		d.checkTotals,
		d.checkTextures,
	} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func checkEach[T any](kind string, items []T, check func(*T) error) error {
	for i := range items {
		if err := check(&items[i]); err != nil {
			return fmt.Errorf("%s %d: %w", kind, i, err)
		}
	}
	return nil
}

// exist checks indexes into a list of the given length.
func exist(kind string, length int, indexes ...int) error {
	for _, i := range indexes {
		if i < 0 || i >= length {
			return malformed("%s %d does not exist", kind, i)
		}
	}
	return nil
}

func optional(kind string, index *int, length int) error {
	if index == nil {
		return nil
	}
	return exist(kind, length, *index)
}

func atMost(what string, got, limit int) error {
	if got > limit {
		return tooLarge(what, got, limit)
	}
	return nil
}

func (d *Document) checkAccessor(a *Accessor) error {
	size := a.elementSize()
	if size == 0 || a.Count < 0 {
		return malformed("%d elements of type %q with component type %d make no sense", a.Count, a.Type, a.ComponentType)
	}
	if err := atMost("elements", a.Count, MaxComponents/a.Type.Components()); err != nil {
		return err
	}
	if a.BufferView != nil {
		if err := d.checkSpan(*a.BufferView, a.ByteOffset, a.Count, size, true); err != nil {
			return err
		}
	}
	s := a.Sparse
	if s == nil {
		return nil
	}
	if s.Count < 0 || s.Count > a.Count || !s.Indices.ComponentType.isUnsigned() {
		return malformed("its sparse part has a bad count or index type")
	}
	return cmp.Or(
		d.checkSpan(s.Indices.BufferView, s.Indices.ByteOffset, s.Count, s.Indices.ComponentType.Size(), false),
		d.checkSpan(s.Values.BufferView, s.Values.ByteOffset, s.Count, size, false))
}

// checkSpan checks that count elements of the given size fit in a view.
func (d *Document) checkSpan(view, offset, count, size int, strided bool) error {
	if err := exist("buffer view", len(d.BufferViews), view); err != nil {
		return err
	}
	v, stride := &d.BufferViews[view], size
	if strided && v.ByteStride != 0 {
		stride = v.ByteStride
	}
	if stride < size || stride > maxByteStride {
		return malformed("buffer view %d has a stride of %d for elements of %d bytes", view, stride, size)
	}
	if offset < 0 || offset > len(v.Data) || (count-1)*stride+size > len(v.Data)-offset {
		return malformed("%d elements at offset %d do not fit in buffer view %d", count, offset, view)
	}
	return nil
}

func (d *Document) checkImage(image *Image) error {
	return optional("buffer view", image.BufferView, len(d.BufferViews))
}

func (d *Document) checkMesh(m *Mesh) error {
	return checkEach("primitive", m.Primitives, d.checkPrimitive)
}

func (d *Document) checkPrimitive(p *Primitive) error {
	err := cmp.Or(
		optional("accessor", p.Indices, len(d.Accessors)),
		optional("material", p.Material, len(d.Materials)),
		atMost("morph targets", len(p.Targets), MaxMorphTargets))
	if err != nil {
		return err
	}
	count := -1
	for _, attributes := range append([]Attributes{p.Attributes}, p.Targets...) {
		for _, name := range slices.Sorted(maps.Keys(attributes)) {
			if err := exist("accessor", len(d.Accessors), attributes[name]); err != nil {
				return err
			}
			n := d.Accessors[attributes[name]].Count
			if count >= 0 && n != count {
				return malformed("%.40q has %d vertices where other attributes have %d", name, n, count)
			}
			count = n
		}
	}
	return nil
}

func (d *Document) checkSkin(s *Skin) error {
	err := cmp.Or(
		atMost("joints", len(s.Joints), MaxJoints),
		exist("node", len(d.Nodes), s.Joints...),
		optional("node", s.Skeleton, len(d.Nodes)),
		optional("accessor", s.InverseBindMatrices, len(d.Accessors)))
	if err != nil || s.InverseBindMatrices == nil {
		return err
	}
	matrices := d.Accessors[*s.InverseBindMatrices].Count
	if matrices < len(s.Joints) {
		return malformed("it has %d joints but %d inverse bind matrices", len(s.Joints), matrices)
	}
	return atMost("inverse bind matrices", matrices, MaxJoints)
}

func (d *Document) checkNode(n *Node) error {
	return cmp.Or(
		exist("node", len(d.Nodes), n.Children...),
		optional("mesh", n.Mesh, len(d.Meshes)),
		optional("skin", n.Skin, len(d.Skins)))
}

func (d *Document) checkAnimation(a *Animation) (err error) {
	for _, s := range a.Samplers {
		err = cmp.Or(err, exist("accessor", len(d.Accessors), s.Input, s.Output))
	}
	for _, c := range a.Channels {
		err = cmp.Or(err, exist("sampler", len(a.Samplers), c.Sampler), optional("node", c.Target.Node, len(d.Nodes)))
	}
	return err
}

func (d *Document) checkScene(s *Scene) error { return exist("node", len(d.Nodes), s.Nodes...) }

func (d *Document) checkTrees() error {
	if err := atMost("nodes", len(d.Nodes), MaxNodes); err != nil {
		return err
	}
	hasParent := make([]bool, len(d.Nodes))
	for i := range d.Nodes {
		for _, child := range d.Nodes[i].Children {
			if hasParent[child] {
				return malformed("node %d has two parents, or is its own ancestor", child)
			}
			hasParent[child] = true
		}
	}
	order := d.ParentsFirst()
	if len(order) < len(d.Nodes) {
		return malformed("its nodes form a cycle")
	}
	depths, worlds := make([]int, len(d.Nodes)), d.Worlds()
	for _, node := range order {
		if err := atMost("depth of the node tree", depths[node]+1, MaxNodeDepth); err != nil {
			return err
		}
		for _, child := range d.Nodes[node].Children {
			depths[child] = depths[node] + 1
		}
		for _, x := range worlds[node] {
			if math.IsNaN(x) || math.Abs(x) > math.MaxFloat32 {
				return malformed("node %d has a transform that is not finite", node)
			}
		}
	}
	return nil
}

// checkTotals counts each use of a mesh, since a small file can show one many times.
func (d *Document) checkTotals() error {
	var primitives, vertices, triangles, offsets int
	for _, n := range d.Nodes {
		if n.Mesh == nil {
			continue
		}
		mesh := &d.Meshes[*n.Mesh]
		primitives += len(mesh.Primitives)
		if err := atMost("primitives", primitives, MaxPrimitives); err != nil {
			return err
		}
		for i := range mesh.Primitives {
			p := &mesh.Primitives[i]
			vertices += d.VertexCount(p)
			triangles += d.triangleCount(p)
			offsets += d.VertexCount(p) * len(p.Targets)
		}
	}
	return cmp.Or(
		atMost("skins", len(d.Skins), MaxSkins),
		atMost("vertices", vertices, MaxVertices),
		atMost("triangles", triangles, MaxTriangles),
		atMost("morph targets times vertices", offsets, MaxMorphOffsets))
}
