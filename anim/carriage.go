package anim

import (
	"signloop/assets"
	"signloop/geom"
)

// carriage is how the torso, neck and head are held. Each is a move from rest; the neck's
// and head's are within the trunk, and the torso's carries everything above the hips.
type carriage struct {
	torso, neck, head geom.Transform
}

// How far each turns, in degrees.
const (
	shakeAngle = 11
	nodAngle   = 6
	torsoYaw   = 7 // for a wrist an arm's length to the side
	torsoPitch = 5 // for a wrist an arm's length past easy reach
	headYaw    = 6
)

func turnAbout(joint geom.Vec, degrees geom.Vec) geom.Transform {
	// For turns this small the half-angle stands for its own tangent.
	half := degrees.Scale(geom.Degree / 2)
	rot := geom.Quat{W: 1, X: half.X, Y: half.Y, Z: half.Z}.Unit()
	return geom.Transform{Rot: rot, Pos: joint.Sub(rot.Rotate(joint))}
}

// pullOf is how the hands draw the torso and head after them.
func (b *builder) pullOf(s *stance) (pull geom.Vec) {
	for _, side := range assets.Sides {
		reach := s.arms[side].wrist.Sub(b.rig.Rest[side.Bone(assets.UpperArm)]).Scale(1 / b.arms[side].Length())
		// A hand that reaches forward brings its shoulder round, as one that crosses does.
		reach.X, reach.Z = reach.X-0.4*side.Outward()*(reach.Z-0.3), reach.Z-0.45
		pull = pull.AddScaled(reach, b.sway*geom.Smoothstep(-0.8, -0.3, reach.Y))
	}
	return pull
}

func (f *figure) torso(s *stance) geom.Transform {
	return turnAbout(f.rig.Rest[assets.Spine], geom.V(s.lean+torsoPitch*s.pull.Z/2, torsoYaw*s.pull.X, 0))
}

func (f *figure) carry(s *stance, l *look, swings *[2]float64) carriage {
	across, height := s.pull.X, s.pull.Y
	// A head with a hand on it moves less, or it would drag the forearm into the chest.
	free := 1 - 0.55*max(s.arms[0].follow, s.arms[1].follow)
	turn := geom.V(
		l[headPitch]+nodAngle*swings[1]-2*height,
		shakeAngle*swings[0]+(headYaw-torsoYaw/2)*across,
		l[headRoll]-2*across).Scale(free)
	thrust := geom.V(l[headThrust]*free, 0, 0)
	const neckShare = 0.3
	c := carriage{
		torso: f.torso(s),
		neck:  turnAbout(f.rig.Rest[assets.Neck], turn.Scale(neckShare).Add(thrust)),
	}
	c.head = c.neck.Mul(turnAbout(f.rig.Rest[assets.Head], turn.Scale(1-neckShare).Sub(thrust)))
	return c
}

// poseTrunk sets the bones that are not of the arms. The eyes stay on the viewer.
func (f *figure) poseTrunk(c *carriage, pose *assets.Pose) {
	head := c.torso.Mul(c.head)
	for b, move := range [...]geom.Transform{
		assets.Hips: {Rot: geom.Identity}, assets.Spine: c.torso, assets.Chest: c.torso, assets.Neck: c.torso.Mul(c.neck),
		assets.Head: head, assets.RightEye: head, assets.LeftEye: head,
	} {
		pose.Bones[b] = geom.Transform{Rot: move.Rot, Pos: move.Apply(f.rig.Rest[b])}
	}
	gaze := geom.Between(head.Rot.Rotate(geom.Forward), geom.Forward).Mul(head.Rot)
	pose.Bones[assets.RightEye].Rot, pose.Bones[assets.LeftEye].Rot = gaze, gaze
}
