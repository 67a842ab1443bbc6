package meshes

import (
	"math"
	"slices"

	"signloop/assets/internal/skel"
	"signloop/assets/internal/surface"
	"signloop/geom"
)

const (
	// wornGap is the side, in metres, of the cells by which pieces are found to touch. Pieces nearer than
	// this always do, and those over 3.5 times as far apart never.
	wornGap = 0.025
	// maxCellSteps bounds the cells along a triangle's side, and so the cost of a floor or a sky.
	maxCellSteps = 12
	// maxCells is a hundred times a clothed body's. Past it the file is a whole scene, and only the body itself is kept.
	maxCells = 1 << 19
	// heldReach is how far from the wrist, in lengths of the palm, something on the hand must reach to be a held prop.
	heldReach = 2.2
	// stageWidth is half the width, in metres, of the space before the signer that must stay in view.
	stageWidth = 0.45
)

// dropProps takes out of the skin what floats free of the body, and what a hand holds.
// A mesh that is mostly such props is all prop.
func (m *Model) dropProps(w *welding) *welding {
	pieces := w.pieces()
	worn := m.wornPieces(pieces)
	dropped := make([]bool, len(w.Triangles))
	propArea, area := make([]float64, len(m.Meshes)), make([]float64, len(m.Meshes))
	for i, piece := range pieces {
		prop := !worn[i] || m.isHeld(piece)
		for _, f := range piece {
			mesh := w.mesh[f.Index]
			if area[mesh] += f.Area; prop && !m.Meshes[mesh].Marked {
				dropped[f.Index], propArea[mesh] = true, propArea[mesh]+f.Area
			}
		}
	}
	for i := range m.Meshes {
		if mesh := &m.Meshes[i]; 2*propArea[i] > area[i] && mesh.shares().fingers == 0 && (propArea[i] == area[i] || mesh.isRigid()) {
			if mesh.decide(Untouchable, "it is a prop"); mesh.Morphs == nil && m.hidesSigning(mesh) {
				mesh.decide(Hidden, "it is a prop that would hide the signing")
			}
			m.leaveStanding(i)
		}
	}
	for t, mesh := range w.mesh {
		dropped[t] = dropped[t] || m.Meshes[mesh].Kind >= Untouchable
	}
	if !slices.Contains(dropped, true) {
		return w
	}
	return w.without(dropped)
}

// wornPieces marks the pieces that are the body, and those that a chain of touching pieces joins to it.
func (m *Model) wornPieces(pieces []surface.Surface) []bool {
	worn := make([]bool, len(pieces))
	for i, piece := range pieces {
		worn[i] = m.isBody(piece)
	}
	if !slices.Contains(worn, false) {
		return worn
	}
	touching, cells := newSets(len(pieces)), map[[3]int32]int32{}
	for i, piece := range pieces {
		for _, f := range piece {
			eachCell(f, func(cell [3]int32) {
				if other, ok := cells[cell]; ok {
					touching.join(int32(i), other)
				} else {
					cells[cell] = int32(i)
				}
			})
			if len(cells) > maxCells {
				return worn
			}
		}
	}
	for cell, piece := range cells {
		for n := range int32(27) {
			if other, ok := cells[[3]int32{cell[0] + n%3 - 1, cell[1] + n/3%3 - 1, cell[2] + n/9 - 1}]; ok {
				touching.join(piece, other)
			}
		}
	}
	onBody := make([]bool, len(pieces))
	for i := range pieces {
		root := touching.find(int32(i))
		onBody[root] = onBody[root] || worn[i]
	}
	for i := range pieces {
		worn[i] = onBody[touching.find(int32(i))]
	}
	return worn
}

// eachCell visits the cells that a triangle passes through, some more than once.
func eachCell(f *surface.Facet, visit func([3]int32)) {
	steps := min(int(2*f.Radius/wornGap), maxCellSteps)
	at := func(p geom.Vec) {
		visit([3]int32{int32(math.Floor(p.X / wornGap)), int32(math.Floor(p.Y / wornGap)), int32(math.Floor(p.Z / wornGap))})
	}
	at(f.Center)
	for i := 0; i <= steps && steps > 0; i++ {
		for j := 0; i+j <= steps; j++ {
			at(f.Corners[0].AddScaled(f.Corners[1].Sub(f.Corners[0]), float64(i)/float64(steps)).
				AddScaled(f.Corners[2].Sub(f.Corners[0]), float64(j)/float64(steps)))
		}
	}
}

// isBody reports whether a piece bends with several bones, or surrounds the joint of the one that it follows.
func (m *Model) isBody(piece surface.Surface) bool {
	var bounds box
	for _, f := range piece {
		if f.Owner != piece[0].Owner {
			return true
		}
		for _, p := range f.Corners {
			bounds.add(p)
		}
	}
	return bounds.holds(m.binding.Joints[piece[0].Owner], wornGap)
}

// isHeld reports whether a piece follows only a hand, and reaches too far to be part of it.
func (m *Model) isHeld(piece surface.Surface) bool {
	side, bone, onArm := piece[0].Owner.Arm()
	hand := side.Bone(skel.Hand)
	if !onArm || bone != skel.Hand || len(piece.Of(hand)) < len(piece) {
		return false
	}
	wrist := m.binding.Joints[hand]
	reach := heldReach * wrist.Dist(m.binding.Joints[side.DigitBone(skel.Middle, 0)])
	return slices.ContainsFunc(piece, func(f *surface.Facet) bool { return f.Center.Dist(wrist) > reach })
}

// isRigid reports whether one bone carries the whole mesh.
func (m *Mesh) isRigid() bool {
	return !slices.ContainsFunc(m.Vertices, func(v Vertex) bool { return v.Bones[0] != m.Vertices[0].Bones[0] })
}

// hidesSigning reports whether a prop is in a hand, or stands between the viewer and the trunk or face.
func (m *Model) hidesSigning(prop *Mesh) bool {
	hips, head := m.binding.Joints[skel.Hips], m.binding.Joints[skel.Head]
	return slices.ContainsFunc(prop.surface(), func(f *surface.Facet) bool {
		p := f.Center
		return m.isHeld(surface.Surface{f}) && f.Center.Dist(m.binding.Joints[f.Owner]) < skel.ArmLength ||
			math.Abs(p.X) < stageWidth && p.Y > hips.Y && p.Y < head.Y+head.Dist(hips)/4 && p.Z > hips.Z
	})
}

// leaveStanding stops a prop that hangs from no bone from following the one that happens to be nearest.
func (m *Model) leaveStanding(mesh int) {
	p := m.primitives[mesh]
	if len(p.sets) > 0 || slices.ContainsFunc(m.binding.Nodes[:], func(bone int) bool { return m.hierarchy.Above(bone, p.node) }) {
		return
	}
	m.binding.Carrier[p.node] = skel.Hips
	for i := range m.Meshes[mesh].Vertices {
		v := &m.Meshes[mesh].Vertices[i]
		*v = new(Influence).Vertex(v.Pos)
	}
}
