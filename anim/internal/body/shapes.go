package body

import (
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// Colliders returns the capsules that stand for the arms and hands in a pose.
func (m *Model) Colliders(pose *assets.Pose) (capsules []geom.Capsule) {
	p := m.NewPoser()
	for _, side := range assets.Sides {
		posed := &p.Posed[side]
		posed.Hand = m.Rig.HandFrame(pose, side)
		copy(posed.Bones[:], pose.Bones[side.Bone(assets.Clavicle):])
		for i := range p.Digits[side] {
			p.Digits[side][i] = posed.Hand.Inverse().Mul(pose.Bones[int(side.DigitBone(assets.Thumb, 0))+i])
		}
		p.twisted[side] = true
		p.PlaceShapes(side)
		capsules = append(capsules, p.Scene.Arms[side].Capsules[:collide.ArmCapsules]...)
	}
	return capsules
}

// Outline returns points on the surfaces that stand for the torso and head in a pose.
func (m *Model) Outline(pose *assets.Pose) (points []geom.Vec) {
	torso, head := m.Shapes.Outline()
	for _, at := range torso {
		points = append(points, m.Rig.Carry(pose, assets.Chest, at))
	}
	for _, at := range head {
		points = append(points, m.Rig.Carry(pose, assets.Head, at))
	}
	return points
}
