package diag

import (
	"signloop/anim"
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

	// MaxHandshapeErrorDeg is the furthest that a digit is from where its written handshape puts it.
	MaxHandshapeErrorDeg float64 `json:"maxHandshapeErrorDeg"`
	// EyesCoveredSeconds is the time in strokes during which an arm hides an eye from the front.
	EyesCoveredSeconds float64 `json:"eyesCoveredSeconds"`
	// MaxOutOfFramePx is the furthest that a signing hand is outside the front view.
	MaxOutOfFramePx float64 `json:"maxOutOfFramePx"`

	// The signs behind the maxima, and the one that covers an eye longest.
	StrokeCorrectionGloss string `json:"strokeCorrectionGloss,omitempty"`
	ContactGapGloss       string `json:"contactGapGloss,omitempty"`
	OrientationErrorGloss string `json:"orientationErrorGloss,omitempty"`
	HandshapeErrorGloss   string `json:"handshapeErrorGloss,omitempty"`
	EyesCoveredGloss      string `json:"eyesCoveredGloss,omitempty"`
	OutOfFrameGloss       string `json:"outOfFrameGloss,omitempty"`

	// The pace within phrases and within spelled words, transitions included.
	SignsPerSecond   float64 `json:"signsPerSecond"`
	LettersPerSecond float64 `json:"lettersPerSecond"`

	signPace, letterPace pace
	longestCover         float64 // the seconds of EyesCoveredGloss
	corrected            bool    // a resolver acted, so the release had work to do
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
	g.EyesCoveredSeconds = round(g.EyesCoveredSeconds+other.EyesCoveredSeconds, 4)
	raise := func(most *float64, gloss *string, to float64, in string) {
		if to > *most {
			*most, *gloss = to, in
		}
	}
	raise(&g.MaxStrokeCorrectionMm, &g.StrokeCorrectionGloss, other.MaxStrokeCorrectionMm, other.StrokeCorrectionGloss)
	raise(&g.MaxContactGapMm, &g.ContactGapGloss, other.MaxContactGapMm, other.ContactGapGloss)
	raise(&g.MaxOrientationErrorDeg, &g.OrientationErrorGloss, other.MaxOrientationErrorDeg, other.OrientationErrorGloss)
	raise(&g.MaxHandshapeErrorDeg, &g.HandshapeErrorGloss, other.MaxHandshapeErrorDeg, other.HandshapeErrorGloss)
	raise(&g.MaxOutOfFramePx, &g.OutOfFrameGloss, other.MaxOutOfFramePx, other.OutOfFrameGloss)
	raise(&g.longestCover, &g.EyesCoveredGloss, other.longestCover, other.EyesCoveredGloss)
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
	HandshapeErrorDeg   float64 `json:"handshapeErrorDeg"`
	Handshape           string  `json:"handshape"` // the one furthest off,
	Digit               string  `json:"digit"`     // and its worst digit
	EyesCoveredSeconds  float64 `json:"eyesCoveredSeconds"`
	OutOfFramePx        float64 `json:"outOfFramePx"`

	widest anim.Touch // the contact with ContactGapMm
}

// Strained reports whether the sign breaks a guard.
func (s *SignGuards) Strained() bool {
	return s.ContactGapMm > MaxContactGapMm || s.StrokeCorrectionMm > MaxStrokeCorrectionMm || s.OverTolerance > 0 ||
		s.HandshapeErrorDeg > MaxHandshapeErrorDeg || s.OutOfFramePx > 0
}
