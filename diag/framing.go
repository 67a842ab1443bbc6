package diag

import (
	"signloop/assets"
	"signloop/internal/skin"
)

// eyeCovered reports whether a hand or an arm stands between either pupil and the front camera.
// It needs the skin to be in the pose.
func (p *Probe) eyeCovered(pose *assets.Pose) bool {
	const armReach = 0.25 // metres above a wrist or elbow that its skin could be
	for _, pupil := range p.rig.Eyes {
		pupil = p.rig.Carry(pose, assets.Head, pupil)
		for _, side := range assets.Sides {
			highest := max(pose.Bones[side.Bone(assets.Hand)].Pos.Y, pose.Bones[side.Bone(assets.Forearm)].Pos.Y)
			if highest+armReach > pupil.Y && p.skin.Blocks(pupil, p.eyes[0], skin.Hand(side), skin.Arm(side)) {
				return true
			}
		}
	}
	return false
}

// outOfFrame is how many pixels a hand's furthest joint or fingertip lies outside the front view.
func (p *Probe) outOfFrame(pose *assets.Pose, side assets.Side) (pixels float64) {
	front := &p.picture
	for _, point := range p.rig.Landmarks(pose, side) {
		x, y := front.Project(point.Array())
		pixels = max(pixels, -x, -y, x-float64(front.Width), y-float64(front.Height))
	}
	return pixels
}
