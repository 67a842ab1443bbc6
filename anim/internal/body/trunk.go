package body

import (
	"signloop/assets"
	"signloop/geom"
)

// TrunkControls hold the torso, head and eyes. A turn is in degrees about X, Y and Z: down, to the left, and leaning right.
type TrunkControls struct {
	Torso  geom.Vec
	Head   geom.Vec // on the torso
	Gaze   geom.Vec // from straight ahead, however the head is held
	Thrust float64  // degrees of the neck forward, with the face kept level
	Rise   float64  // metres by which a breath lifts the chest
}

// TrunkPose is how the torso, neck and head are held. Each is a move from rest; the neck's
// and head's are within the trunk, and the torso's carries everything above the hips.
type TrunkPose struct {
	Torso, Neck, Head geom.Transform
	gaze              geom.Vec // the way that the eyes look
}

func turnBy(degrees geom.Vec) geom.Quat {
	// For turns this small the half-angle stands for its own tangent.
	half := degrees.Scale(geom.Degree / 2)
	return geom.Quat{W: 1, X: half.X, Y: half.Y, Z: half.Z}.Unit()
}

func turnAbout(joint geom.Vec, degrees geom.Vec) geom.Transform {
	rot := turnBy(degrees)
	return geom.Transform{Rot: rot, Pos: joint.Sub(rot.Rotate(joint))}
}

// Trunk poses the torso, neck and head.
func (m *Model) Trunk(c *TrunkControls) TrunkPose {
	const neckShare = 0.3 // of the head's turn
	thrust := geom.V(c.Thrust, 0, 0)
	t := TrunkPose{
		Torso: turnAbout(m.Rig.Rest[assets.Spine], c.Torso),
		Neck:  turnAbout(m.Rig.Rest[assets.Neck], c.Head.Scale(neckShare).Add(thrust)),
		gaze:  turnBy(c.Gaze).Rotate(geom.Forward),
	}
	t.Torso.Pos.Y += c.Rise
	t.Head = t.Neck.Mul(turnAbout(m.Rig.Rest[assets.Head], c.Head.Scale(1-neckShare).Sub(thrust)))
	return t
}

// PoseTrunk sets the bones that are not of the arms.
func (m *Model) PoseTrunk(t *TrunkPose, pose *assets.Pose) {
	head := t.Torso.Mul(t.Head)
	for b, move := range [...]geom.Transform{
		assets.Hips: {Rot: geom.Identity}, assets.Spine: t.Torso, assets.Chest: t.Torso, assets.Neck: t.Torso.Mul(t.Neck),
		assets.Head: head, assets.RightEye: head, assets.LeftEye: head,
	} {
		pose.Bones[b] = geom.Transform{Rot: move.Rot, Pos: move.Apply(m.Rig.Rest[b])}
	}
	gaze := geom.Between(head.Rot.Rotate(geom.Forward), t.gaze).Mul(head.Rot)
	pose.Bones[assets.RightEye].Rot, pose.Bones[assets.LeftEye].Rot = gaze, gaze
}
