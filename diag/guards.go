package diag

import (
	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/skin"
)

// Guards show whether a low count was bought by signing wrongly. They are
// measured on solver steps, so they are the same at every frame rate.
type Guards struct {
	Seconds           float64 `json:"seconds"`
	Signs             int     `json:"signs"` // letters and digits too
	AuthoredReversals int     `json:"authoredReversals"`
	Released          int     `json:"released"`
	Refused           int     `json:"refused"`

	// MaxStrokeCorrectionMm is the furthest that a signing wrist is from where its sign puts it.
	MaxStrokeCorrectionMm float64 `json:"maxStrokeCorrectionMm"`
	// MaxContactGapMm is the furthest apart that two patches are while declared to touch.
	MaxContactGapMm        float64 `json:"maxContactGapMm"`
	MaxOrientationErrorDeg float64 `json:"maxOrientationErrorDeg"`
	// OverTolerance counts the orientations that are further off than their sign allows.
	OverTolerance int `json:"orientationsOverTolerance"`

	// The signs behind the three maxima.
	StrokeCorrectionGloss string `json:"strokeCorrectionGloss,omitempty"`
	ContactGapGloss       string `json:"contactGapGloss,omitempty"`
	OrientationErrorGloss string `json:"orientationErrorGloss,omitempty"`

	// The pace within phrases and within spelled words, transitions included.
	SignsPerSecond   float64 `json:"signsPerSecond"`
	LettersPerSecond float64 `json:"lettersPerSecond"`

	signPace, letterPace pace
	corrected            bool // a resolver acted, so the release had work to do
}

type pace struct{ count, seconds float64 }

func (p pace) plus(q pace) pace { return pace{p.count + q.count, p.seconds + q.seconds} }

func (p pace) rate() float64 {
	if p.seconds <= 0 {
		return 0
	}
	return round(p.count/p.seconds, 2)
}

// add makes g cover other's signing too.
func (g *Guards) add(other *Guards) {
	g.Seconds = round(g.Seconds+other.Seconds, 4)
	g.Signs += other.Signs
	g.AuthoredReversals += other.AuthoredReversals
	g.Released += other.Released
	g.Refused += other.Refused
	g.OverTolerance += other.OverTolerance
	if other.MaxStrokeCorrectionMm > g.MaxStrokeCorrectionMm {
		g.MaxStrokeCorrectionMm, g.StrokeCorrectionGloss = other.MaxStrokeCorrectionMm, other.StrokeCorrectionGloss
	}
	if other.MaxContactGapMm > g.MaxContactGapMm {
		g.MaxContactGapMm, g.ContactGapGloss = other.MaxContactGapMm, other.ContactGapGloss
	}
	if other.MaxOrientationErrorDeg > g.MaxOrientationErrorDeg {
		g.MaxOrientationErrorDeg, g.OrientationErrorGloss = other.MaxOrientationErrorDeg, other.OrientationErrorGloss
	}
	g.signPace, g.letterPace = g.signPace.plus(other.signPace), g.letterPace.plus(other.letterPace)
	g.SignsPerSecond, g.LettersPerSecond = g.signPace.rate(), g.letterPace.rate()
	g.corrected = g.corrected || other.corrected
}

// SignGuards is how faithfully one sign of a performance was made.
type SignGuards struct {
	Gloss               string  `json:"gloss"`
	Start               float64 `json:"start"`
	StrokeCorrectionMm  float64 `json:"strokeCorrectionMm"`
	ContactGapMm        float64 `json:"contactGapMm"`
	OrientationErrorDeg float64 `json:"orientationErrorDeg"`
	OverTolerance       int     `json:"orientationsOverTolerance"`
}

// Strained reports whether the sign breaks a guard.
func (s *SignGuards) Strained() bool {
	return s.ContactGapMm > MaxContactGapMm || s.StrokeCorrectionMm > MaxStrokeCorrectionMm || s.OverTolerance > 0
}

// A guardian measures the guards of one performance, a step at a time.
type guardian struct {
	rig    *assets.Rig
	skin   *skin.Posed
	score  *anim.Score
	period float64

	contacts, wishes map[int][]int // indexes into the score, by the step at which each begins
	touching         []int
	gaps             []float64 // the widest so far, in metres, for each contact
	sign             int       // the stroke nearest in time
	signs            []SignGuards
	total            Guards
}

func newGuardian(rig *assets.Rig, posed *skin.Posed, score *anim.Score, period float64) *guardian {
	g := &guardian{
		rig: rig, skin: posed, score: score, period: period,
		contacts: map[int][]int{}, wishes: map[int][]int{},
		gaps: make([]float64, len(score.Contacts)), signs: make([]SignGuards, len(score.Signs)),
	}
	for i, contact := range score.Contacts {
		step := g.stepAt(contact.Start)
		g.contacts[step] = append(g.contacts[step], i)
	}
	for i, wish := range score.Wishes {
		step := g.stepAt(wish.T)
		g.wishes[step] = append(g.wishes[step], i)
	}
	return g
}

func (g *guardian) stepAt(t float64) int { return int(t/g.period + 0.5) }

// step needs the skin to be in the state's pose.
func (g *guardian) step(state *anim.State) {
	g.total.Released, g.total.Refused = state.Released, state.Refused
	spans := g.score.Signs
	if len(spans) == 0 {
		return
	}
	for g.sign+1 < len(spans) && state.T > (spans[g.sign].End+spans[g.sign+1].Start)/2+instant {
		g.sign++
	}
	sign, step := &g.signs[g.sign], g.stepAt(state.T)
	for _, side := range assets.Sides {
		arm := &state.Arms[side]
		g.total.corrected = g.total.corrected || arm.Correction != geom.Vec{}
		if arm.Signing {
			moved := arm.Written.Dist(state.Pose.Bones[side.Bone(assets.Hand)].Pos)
			sign.StrokeCorrectionMm = max(sign.StrokeCorrectionMm, moved/millimetre)
		}
	}
	for _, i := range g.wishes[step] {
		wish := &g.score.Wishes[i]
		off := g.rig.HandFrame(&state.Pose, wish.Side).Rot.Angle(state.Arms[wish.Side].Wish)
		sign.OrientationErrorDeg = max(sign.OrientationErrorDeg, off/geom.Degree)
		if round(off/geom.Degree, 1) > round(wish.Tolerance/geom.Degree, 1) {
			sign.OverTolerance++
		}
	}
	g.touching = append(g.touching, g.contacts[step]...)
	still := g.touching[:0]
	for _, i := range g.touching {
		contact, enough := &g.score.Contacts[i], g.gaps[i]+gapResolution
		if gap := g.skin.Gap(contact.Site, contact.Target, enough); gap > enough {
			g.gaps[i] = gap
		}
		sign.ContactGapMm = max(sign.ContactGapMm, g.gaps[i]/millimetre)
		if step < g.stepAt(contact.End) {
			still = append(still, i)
		}
	}
	g.touching = still
}

func (g *guardian) finish() Guards {
	g.total.Seconds = round(g.score.Duration, 4)
	for i, span := range g.score.Signs {
		s := &g.signs[i]
		s.Gloss, s.Start = glossOf(g.score, i), round(span.Start, 4)
		s.StrokeCorrectionMm, s.ContactGapMm = round(s.StrokeCorrectionMm, 2), round(s.ContactGapMm, 2)
		s.OrientationErrorDeg = round(s.OrientationErrorDeg, 1)
		one := Guards{
			Signs: 1, OverTolerance: s.OverTolerance,
			MaxStrokeCorrectionMm: s.StrokeCorrectionMm, StrokeCorrectionGloss: s.Gloss,
			MaxContactGapMm: s.ContactGapMm, ContactGapGloss: s.Gloss,
			MaxOrientationErrorDeg: s.OrientationErrorDeg, OrientationErrorGloss: s.Gloss,
		}
		if i > 0 && g.score.Signs[i-1].Break < asl.PhraseBreak {
			taken := pace{1, span.End - g.score.Signs[i-1].End}
			switch {
			case span.Kind == asl.KindSign:
				one.signPace = taken
			case span.Kind == asl.KindLetter && span.Joined:
				one.letterPace = taken
			}
		}
		g.total.add(&one)
	}
	return g.total
}
