package diag

import (
	"context"
	"fmt"
	"slices"

	"signloop/anim"
	"signloop/assets"
	"signloop/internal/skin"
)

// A Miss is a contact or a handshape that a performance got visibly wrong.
type Miss struct {
	Gloss string  `json:"gloss"`
	Start float64 `json:"start"` // of the sign

	// A missed contact has these.
	Site   string  `json:"site,omitempty"`
	Target string  `json:"target,omitempty"`
	GapMm  float64 `json:"gapMm,omitempty"`

	// A missed handshape has these.
	Shape    string  `json:"shape,omitempty"`
	Digit    string  `json:"digit,omitempty"`
	ErrorDeg float64 `json:"errorDeg,omitempty"`
}

// String words the miss as a warning.
func (m Miss) String() string {
	if m.Shape != "" {
		return fmt.Sprintf("%s misses its handshape on this avatar: the %s is %.0f° from its place in %q", m.Gloss, m.Digit, m.ErrorDeg, m.Shape)
	}
	return fmt.Sprintf("%s misses its contact on this avatar: %s stays %.0f mm from %s", m.Gloss, m.Site, m.GapMm, m.Target)
}

// Misses lists the signs of a performance whose contact or handshape is visibly wrong, each fault once, at its worst.
// It looks for no overlap and needs no Instrument, so it costs little more than playing the performance.
func Misses(ctx context.Context, performance *anim.Performance) ([]Miss, error) {
	return new(Spotter).Misses(ctx, performance)
}

// A Spotter is Misses for one performance after another, and keeps what it has measured of the rig.
// Its zero value is ready, and it belongs to one goroutine.
type Spotter struct {
	rig   *assets.Rig
	posed *skin.Posed
	solid bool // posed knows the rig's solids, which take some tens of milliseconds to build
}

// Misses is as the function.
func (s *Spotter) Misses(ctx context.Context, performance *anim.Performance) ([]Miss, error) {
	if rig := performance.Rig(); rig != s.rig {
		*s = Spotter{rig: rig, posed: skin.NewSurface(rig).Pose()}
	}
	misses, err := missesOn(ctx, performance, s.posed)
	// Without the solids, a patch that has sunk right through another seems to have missed it.
	if !s.solid && slices.ContainsFunc(misses, func(m Miss) bool { return m.GapMm > 0 }) {
		s.posed, s.solid = skin.NewSolids(s.rig).Pose(), true
		return missesOn(ctx, performance, s.posed)
	}
	return misses, err
}

func missesOn(ctx context.Context, performance *anim.Performance, posed *skin.Posed) ([]Miss, error) {
	defer posed.Forget()
	g := newGuardian(performance.Rig(), posed, &performance.Score, 1/performance.StepRate())
	g.leastGap = MissedContactMm * millimetre
	for play := performance.Play(); play.Step(); {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		g.step(play.State())
	}
	g.finish()
	return missesOf(g.signs), nil
}

func missesOf(signs []SignGuards) (misses []Miss) {
	add := func(m Miss) {
		i := slices.IndexFunc(misses, func(was Miss) bool { return was.Gloss == m.Gloss && (was.Shape == "") == (m.Shape == "") })
		if i < 0 {
			misses = append(misses, m)
		} else if m.GapMm > misses[i].GapMm || m.ErrorDeg > misses[i].ErrorDeg {
			misses[i] = m
		}
	}
	for _, s := range signs {
		if s.ContactGapMm > MissedContactMm {
			add(Miss{Gloss: s.Gloss, Start: s.Start, Site: s.widest.Site.Name, Target: s.widest.Target.Name, GapMm: s.ContactGapMm})
		}
		if s.HandshapeErrorDeg > MaxHandshapeErrorDeg {
			add(Miss{Gloss: s.Gloss, Start: s.Start, Shape: s.Handshape, Digit: s.Digit, ErrorDeg: s.HandshapeErrorDeg})
		}
	}
	return misses
}
