package body

import (
	"signloop/assets"
	"signloop/geom"
)

// HeadPose is what the language asks of the head, in degrees.
type HeadPose struct {
	Pitch, Yaw, Roll float64 // about X, Y and Z: the chin down, to the left, the crown to the right
	Thrust           float64 // the neck forward, with the face kept level
}

// TrunkPose is how the torso, neck and head are held. Each is a move from rest; the neck's
// and head's are within the trunk, and the torso's carries everything above the hips.
type TrunkPose struct {
	Torso, Neck, Head geom.Transform
}

// How far each follows the hands, in degrees for an arm's length of pull.
const (
	torsoYaw   = 7
	torsoPitch = 5
	headYaw    = 6
	headPitch  = 2
	headRoll   = 2
)

func turnAbout(joint geom.Vec, degrees geom.Vec) geom.Transform {
	// For turns this small the half-angle stands for its own tangent.
	half := degrees.Scale(geom.Degree / 2)
	rot := geom.Quat{W: 1, X: half.X, Y: half.Y, Z: half.Z}.Unit()
	return geom.Transform{Rot: rot, Pos: joint.Sub(rot.Rotate(joint))}
}

// Pull is how the hands draw the torso and head after them.
func (m *Model) Pull(pose *KeyPose, sway float64) (pull geom.Vec) {
	const slackAhead, easyReach, hanging, raised = 0.3, 0.45, -0.8, -0.3 // arm lengths from the shoulder
	const shoulderRound = 0.4                                            // a hand that reaches forward turns the torso this much of one that crosses
	for _, side := range assets.Sides {
		reach := pose.Arms[side].Wrist.Sub(m.Rig.Rest[side.Bone(assets.UpperArm)]).Scale(1 / m.Arms[side].Length())
		reach.X, reach.Z = reach.X-shoulderRound*side.Outward()*(reach.Z-slackAhead), reach.Z-easyReach
		pull = pull.AddScaled(reach, sway*geom.Smoothstep(hanging, raised, reach.Y))
	}
	return pull
}

// Torso returns the torso's move from rest.
func (m *Model) Torso(pose *KeyPose) geom.Transform {
	return turnAbout(m.Rig.Rest[assets.Spine], geom.V(pose.Lean+torsoPitch*pose.Pull.Z/2, torsoYaw*pose.Pull.X, 0))
}

// Trunk returns how the hands and the language hold the torso, neck and head.
func (m *Model) Trunk(pose *KeyPose, head HeadPose) TrunkPose {
	// A head with a hand on it moves this much less, or it would drag the forearm into the chest.
	const damping = 0.55
	const neckShare = 0.3
	across, height := pose.Pull.X, pose.Pull.Y
	free := 1 - damping*max(pose.Arms[0].Follow, pose.Arms[1].Follow)
	turn := geom.V(head.Pitch-headPitch*height, head.Yaw+(headYaw-torsoYaw/2)*across, head.Roll-headRoll*across).Scale(free)
	thrust := geom.V(head.Thrust*free, 0, 0)
	t := TrunkPose{
		Torso: m.Torso(pose),
		Neck:  turnAbout(m.Rig.Rest[assets.Neck], turn.Scale(neckShare).Add(thrust)),
	}
	t.Head = t.Neck.Mul(turnAbout(m.Rig.Rest[assets.Head], turn.Scale(1-neckShare).Sub(thrust)))
	return t
}

// PoseTrunk sets the bones that are not of the arms. The eyes stay on the viewer.
func (m *Model) PoseTrunk(t *TrunkPose, pose *assets.Pose) {
	head := t.Torso.Mul(t.Head)
	for b, move := range [...]geom.Transform{
		assets.Hips: {Rot: geom.Identity}, assets.Spine: t.Torso, assets.Chest: t.Torso, assets.Neck: t.Torso.Mul(t.Neck),
		assets.Head: head, assets.RightEye: head, assets.LeftEye: head,
	} {
		pose.Bones[b] = geom.Transform{Rot: move.Rot, Pos: move.Apply(m.Rig.Rest[b])}
	}
	gaze := geom.Between(head.Rot.Rotate(geom.Forward), geom.Forward).Mul(head.Rot)
	pose.Bones[assets.RightEye].Rot, pose.Bones[assets.LeftEye].Rot = gaze, gaze
}
