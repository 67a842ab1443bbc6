package anim

import (
	"signloop/anim/internal/fingers"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// limb is one arm at one instant.
type limb struct {
	wrist  geom.Vec
	swivel float64
	angles ik.Wrist
	shift  geom.Vec // how far planning moved the wrist from where the sign puts it
	follow float64  // how fully the hand moves with the head, 0 to 1
	pivot  geom.Vec // the point, in hand space, that must keep its place on the head
	shape  *fingers.Shape
}

// stance is both arms at one instant.
type stance struct {
	arms [2]limb
	// slack is the overlap of shapes that is none on the skin, at a declared contact.
	slack collide.Gaps
	pull  geom.Vec // on the torso and head by the hands: across, up and ahead, in arm lengths
	lean  float64  // of the torso for grammar, in degrees
}

const (
	limbChannels   = 14
	trunkChannels  = 4
	stanceChannels = 2*limbChannels + trunkChannels + len(collide.Gaps{})
)

// channels is a stance as numbers that blend. Handshapes go by their own routes.
type channels [stanceChannels]float64

func (s *stance) channels() (c channels) {
	for side := range s.arms {
		l := &s.arms[side]
		*(*[limbChannels]float64)(c[side*limbChannels:]) = [...]float64{
			l.wrist.X, l.wrist.Y, l.wrist.Z, l.swivel, l.angles.Supination, l.angles.Flexion, l.angles.Radial,
			l.shift.X, l.shift.Y, l.shift.Z, l.follow, l.pivot.X, l.pivot.Y, l.pivot.Z,
		}
	}
	copy(c[2*limbChannels:], []float64{s.pull.X, s.pull.Y, s.pull.Z, s.lean})
	copy(c[2*limbChannels+trunkChannels:], s.slack[:])
	return c
}

func (s *stance) read(all *channels) {
	for side := range s.arms {
		c, l := (*[limbChannels]float64)(all[side*limbChannels:]), &s.arms[side]
		l.wrist, l.swivel, l.angles = geom.V(c[0], c[1], c[2]), c[3], ik.Wrist{Supination: c[4], Flexion: c[5], Radial: c[6]}
		l.shift, l.follow, l.pivot = geom.V(c[7], c[8], c[9]), c[10], geom.V(c[11], c[12], c[13])
	}
	c := all[2*limbChannels:]
	s.pull, s.lean = geom.V(c[0], c[1], c[2]), c[3]
	copy(s.slack[:], c[trunkChannels:])
}

// toward returns the stance the share t of the way to another, with s's handshapes.
func (s *stance) toward(to *stance, t float64) stance {
	a, b, between := s.channels(), to.channels(), *s
	for i := range a {
		a[i] += (b[i] - a[i]) * t
	}
	between.read(&a)
	return between
}

// nudge moves the arm off its written place.
func (l *limb) nudge(n collide.Nudge) {
	l.wrist, l.shift, l.swivel = l.wrist.Add(n.Wrist), l.shift.Add(n.Wrist), l.swivel+n.Swivel
}
