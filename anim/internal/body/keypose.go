package body

import (
	"signloop/anim/internal/fingers"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// Arm is one arm's controls.
type Arm struct {
	Wrist  geom.Vec
	Swivel float64
	Shrug  ik.Shrug
	Angles ik.Wrist
	Shift  geom.Vec // how far planning moved the wrist from where the sign puts it
	Follow float64  // how fully the hand moves with the head, 0 to 1
	Pivot  geom.Vec // the point, in hand space, that must keep its place on the head
	Shape  *fingers.Shape
}

// KeyPose is the controls of both arms at one instant.
type KeyPose struct {
	Arms [2]Arm
	// Slack is the overlap of shapes that the resolvers must leave alone: it is none on the skin, or the plan could not clear it.
	Slack collide.Gaps
}

// ArmChannelCount is the length of ArmChannels.
const ArmChannelCount = 16

// ArmChannels is an arm as numbers that blend. Handshapes go by their own routes.
type ArmChannels [ArmChannelCount]float64

// Channels flattens the arm.
func (l *Arm) Channels() ArmChannels {
	return ArmChannels{
		l.Wrist.X, l.Wrist.Y, l.Wrist.Z, l.Swivel, l.Angles.Supination, l.Angles.Flexion, l.Angles.Radial,
		l.Shift.X, l.Shift.Y, l.Shift.Z, l.Follow, l.Pivot.X, l.Pivot.Y, l.Pivot.Z, l.Shrug.Ahead, l.Shrug.Up,
	}
}

// Read sets all but the handshape from channels.
func (l *Arm) Read(c *ArmChannels) {
	l.Wrist, l.Swivel, l.Angles = geom.V(c[0], c[1], c[2]), c[3], ik.Wrist{Supination: c[4], Flexion: c[5], Radial: c[6]}
	l.Shift, l.Follow, l.Pivot = geom.V(c[7], c[8], c[9]), c[10], geom.V(c[11], c[12], c[13])
	l.Shrug = ik.Shrug{Ahead: c[14], Up: c[15]}
}

// channels is both arms, then the slack.
type channels [2*ArmChannelCount + len(collide.Gaps{})]float64

func (s *KeyPose) channels() (c channels) {
	for side := range s.Arms {
		*(*ArmChannels)(c[side*ArmChannelCount:]) = s.Arms[side].Channels()
	}
	copy(c[2*ArmChannelCount:], s.Slack[:])
	return c
}

func (s *KeyPose) read(c *channels) {
	for side := range s.Arms {
		s.Arms[side].Read((*ArmChannels)(c[side*ArmChannelCount:]))
	}
	copy(s.Slack[:], c[2*ArmChannelCount:])
}

// Toward returns the pose the share t of the way to another, with s's handshapes.
func (s *KeyPose) Toward(to *KeyPose, t float64) KeyPose {
	a, b, between := s.channels(), to.channels(), *s
	for i := range a {
		a[i] += (b[i] - a[i]) * t
	}
	between.read(&a)
	return between
}

// Nudge moves the arm off its written place.
func (l *Arm) Nudge(n collide.Nudge) {
	l.Wrist, l.Shift, l.Swivel = l.Wrist.Add(n.Wrist), l.Shift.Add(n.Wrist), l.Swivel+n.Swivel
}
