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
	Angles ik.Wrist
	Shift  geom.Vec // how far planning moved the wrist from where the sign puts it
	Follow float64  // how fully the hand moves with the head, 0 to 1
	Pivot  geom.Vec // the point, in hand space, that must keep its place on the head
	Shape  *fingers.Shape
}

// KeyPose is the controls of both arms at one instant.
type KeyPose struct {
	Arms [2]Arm
	// Slack is the overlap of shapes that is none on the skin, at a declared contact.
	Slack collide.Gaps
	Pull  geom.Vec // on the torso and head by the hands: across, up and ahead, in arm lengths
	Lean  float64  // of the torso for grammar, in degrees
}

const (
	armChannels   = 14
	trunkChannels = 4
	// ChannelCount is the length of Channels.
	ChannelCount = 2*armChannels + trunkChannels + len(collide.Gaps{})
)

// Channels is a key pose as numbers that blend. Handshapes go by their own routes.
type Channels [ChannelCount]float64

// Channels flattens the pose.
func (s *KeyPose) Channels() (c Channels) {
	for side := range s.Arms {
		l := &s.Arms[side]
		*(*[armChannels]float64)(c[side*armChannels:]) = [...]float64{
			l.Wrist.X, l.Wrist.Y, l.Wrist.Z, l.Swivel, l.Angles.Supination, l.Angles.Flexion, l.Angles.Radial,
			l.Shift.X, l.Shift.Y, l.Shift.Z, l.Follow, l.Pivot.X, l.Pivot.Y, l.Pivot.Z,
		}
	}
	copy(c[2*armChannels:], []float64{s.Pull.X, s.Pull.Y, s.Pull.Z, s.Lean})
	copy(c[2*armChannels+trunkChannels:], s.Slack[:])
	return c
}

// Read sets all but the handshapes from channels.
func (s *KeyPose) Read(all *Channels) {
	for side := range s.Arms {
		c, l := (*[armChannels]float64)(all[side*armChannels:]), &s.Arms[side]
		l.Wrist, l.Swivel, l.Angles = geom.V(c[0], c[1], c[2]), c[3], ik.Wrist{Supination: c[4], Flexion: c[5], Radial: c[6]}
		l.Shift, l.Follow, l.Pivot = geom.V(c[7], c[8], c[9]), c[10], geom.V(c[11], c[12], c[13])
	}
	c := all[2*armChannels:]
	s.Pull, s.Lean = geom.V(c[0], c[1], c[2]), c[3]
	copy(s.Slack[:], c[trunkChannels:])
}

// Toward returns the pose the share t of the way to another, with s's handshapes.
func (s *KeyPose) Toward(to *KeyPose, t float64) KeyPose {
	a, b, between := s.Channels(), to.Channels(), *s
	for i := range a {
		a[i] += (b[i] - a[i]) * t
	}
	between.Read(&a)
	return between
}

// Nudge moves the arm off its written place.
func (l *Arm) Nudge(n collide.Nudge) {
	l.Wrist, l.Shift, l.Swivel = l.Wrist.Add(n.Wrist), l.Shift.Add(n.Wrist), l.Swivel+n.Swivel
}
