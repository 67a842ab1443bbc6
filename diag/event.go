package diag

import (
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
)

// Event is one unbroken run of frames in which one arm, or the face, shows one kind of artifact.
// All but Start and End describe its worst instant.
type Event struct {
	Kind  Kind    `json:"kind"`
	Text  string  `json:"text"`
	Start float64 `json:"start"`
	End   float64 `json:"end"`
	Peak  float64 `json:"peak"`
	// Gloss is the sign being made, or the two on either side of a transition, as "rest>WHO".
	Gloss        string     `json:"gloss"`
	Parts        []string   `json:"parts"`
	Size         float64    `json:"size"`
	Unit         string     `json:"unit"`
	Pixels       float64    `json:"pixels"`
	CorrectionMm float64    `json:"correctionMm"`
	At           [3]float64 `json:"at"` // in world space
	// Visible is given for an overlap: whether its surfaces cross in sight of the front or a side.
	Visible *bool `json:"visible,omitempty"`
	// Threshold is given for a near miss, in the unit of Size, which is then whatever fell short of it.
	Threshold float64 `json:"threshold,omitempty"`

	Sentence int `json:"-"` // in a sweep, the index of its text
}

// A sighting is an artifact at one instant, or a stretch that a detector judges whole.
type sighting struct {
	kind       Kind
	side       assets.Side // Right for what belongs to neither arm
	start, end float64
	peak       float64
	parts      [2]string
	size       float64 // in metres, radians and seconds
	pixels     float64
	correction float64
	at         geom.Vec
	verdict    verdict
	visible    bool    // of an overlap
	threshold  float64 // that a near miss is near
	brief      bool    // its size is a time that was almost too short
}

// A verdict is what a sighting amounts to. Each has its own events.
type verdict int

const (
	artifact verdict = iota
	hidden           // an overlap that no viewer would see, and not a hand's
	nearMiss
	verdictCount
	harmless = verdictCount // a near miss that would be hidden, which is not kept
)

// tie is the share by which two sizes may differ through rounding alone. A held pose is then always
// worst at its first frame, whether or not a frame of another rate was measured in between.
const tie = 1e-5

func (s *sighting) worseThan(other *sighting) bool {
	if s.verdict == nearMiss {
		return nearness(s.size, s.threshold) > nearness(other.size, other.threshold)+tie
	}
	if s.kind == ElbowLocked { // its size is the bend that is left
		return s.size < other.size*(1-tie)
	}
	return s.size > other.size*(1+tie)
}

func (s *sighting) event() Event {
	unit := kinds[s.kind].unit
	if s.brief {
		unit = milliseconds
	}
	e := Event{
		Kind: s.kind, Start: round(s.start, 4), End: round(s.end, 4), Peak: round(s.peak, 4),
		Parts: slices.DeleteFunc(slices.Clone(s.parts[:]), func(part string) bool { return part == "" }),
		Size:  round(s.size*unit.scale, 2), Unit: unit.name,
		Pixels: round(s.pixels, 2), CorrectionMm: round(s.correction/millimetre, 2),
		At: [3]float64{round(s.at.X, 4), round(s.at.Y, 4), round(s.at.Z, 4)},
	}
	if s.kind <= ArmCollision {
		e.Visible = new(s.visible)
	}
	if s.verdict == nearMiss {
		e.Threshold = round(s.threshold*unit.scale, 3)
	}
	return e
}

// nearness is 1 at a threshold, and falls to either side by the share of it that is spare.
func nearness(size, threshold float64) float64 { return 1 - math.Abs(size/threshold-1) }

// judge makes a sighting a near miss unless its size, as a share of the threshold, is over 1.
func (s *sighting) judge(share float64) {
	if share <= 1 {
		s.verdict, s.threshold = nearMiss, s.size/share
	}
}

// judgeReversals is judge for two reversals so many seconds apart, which may miss by that time instead.
func (s *sighting) judgeReversals(seconds, share float64) {
	s.judge(share)
	if seconds > flickerWindow+instant && nearness(seconds, flickerWindow) < share {
		s.verdict, s.size, s.threshold, s.brief = nearMiss, seconds, flickerWindow, true
	}
}

func round(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(x*scale) / scale
}

func ofKind(events []Event, kind Kind) []Event {
	return slices.DeleteFunc(slices.Clone(events), func(e Event) bool { return e.Kind != kind })
}
