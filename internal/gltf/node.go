package gltf

import "github.com/go-gl/mathgl/mgl64"

// Local returns the node's transform relative to its parent.
func (n *Node) Local() mgl64.Mat4 {
	if n.Matrix != nil {
		return *n.Matrix
	}
	m := mgl64.Ident4()
	if r := n.Rotation; r != nil {
		m = mgl64.Quat{W: r[3], V: mgl64.Vec3{r[0], r[1], r[2]}}.Normalize().Mat4()
	}
	if s := n.Scale; s != nil {
		m = m.Mul4(mgl64.Scale3D(s[0], s[1], s[2]))
	}
	if t := n.Translation; t != nil {
		copy(m[12:15], t[:])
	}
	return m
}

// Parents returns each node's parent, or −1 for a root.
func (d *Document) Parents() []int {
	parents := make([]int, len(d.Nodes))
	for i := range parents {
		parents[i] = -1
	}
	for i := range d.Nodes {
		for _, child := range d.Nodes[i].Children {
			parents[child] = i
		}
	}
	return parents
}

// ParentsFirst lists the nodes so that each comes after its parent.
func (d *Document) ParentsFirst() []int {
	order := make([]int, 0, len(d.Nodes))
	for node, parent := range d.Parents() {
		if parent < 0 {
			order = append(order, node)
		}
	}
	for i := 0; i < len(order); i++ {
		order = append(order, d.Nodes[order[i]].Children...)
	}
	return order
}

// Worlds returns each node's transform in the file's own world space.
func (d *Document) Worlds() []mgl64.Mat4 {
	parents := d.Parents()
	worlds := make([]mgl64.Mat4, len(d.Nodes))
	for _, node := range d.ParentsFirst() {
		worlds[node] = d.Nodes[node].Local()
		if parent := parents[node]; parent >= 0 {
			worlds[node] = worlds[parent].Mul4(worlds[node])
		}
	}
	return worlds
}
