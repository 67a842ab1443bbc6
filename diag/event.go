package diag

import (
	"math"
	"slices"
	"sort"
	"strings"

	"signloop/anim"
	"signloop/asl"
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
}

func (s *sighting) worseThan(other *sighting) bool {
	if s.kind == ElbowLocked { // its size is the bend that is left
		return s.size < other.size
	}
	return s.size > other.size
}

// A run is the sightings of one event so far.
type run struct {
	start, end float64
	worst      sighting
	parts      []string
}

// A ledger joins sightings into events.
type ledger struct {
	period float64 // seconds from one frame to the next
	runs   [KindCount][2][]run
}

// add takes sightings of a kind and side roughly in order of their ends.
func (l *ledger) add(s sighting) {
	runs := &l.runs[s.kind][s.side]
	joined := run{start: s.start, end: s.end, worst: s}
	if s.kind >= Jitter {
		joined.parts = s.parts[:1]
	}
	for len(*runs) > 0 {
		last := &(*runs)[len(*runs)-1]
		if joined.start > last.end+l.period+instant {
			break
		}
		joined = last.join(&joined)
		*runs = (*runs)[:len(*runs)-1]
	}
	*runs = append(*runs, joined)
}

func (r *run) join(later *run) run {
	joined := run{min(r.start, later.start), max(r.end, later.end), r.worst, r.parts}
	if later.worst.worseThan(&r.worst) {
		joined.worst = later.worst
	}
	for _, part := range later.parts {
		if !slices.Contains(joined.parts, part) {
			joined.parts = append(slices.Clip(joined.parts), part)
		}
	}
	return joined
}

func (l *ledger) events(score *anim.Score) []Event {
	var events []Event
	for kind := range KindCount {
		for _, r := range slices.Concat(l.runs[kind][:]...) {
			e := r.worst.event()
			e.Text, e.Gloss = score.Text, GlossAt(score, r.worst.peak)
			e.Start, e.End = round(r.start, 4), round(r.end, 4)
			if r.parts != nil {
				e.Parts = r.parts
			}
			events = append(events, e)
		}
	}
	return events
}

func (s *sighting) event() Event {
	unit := kinds[s.kind].unit
	return Event{
		Kind: s.kind, Start: round(s.start, 4), End: round(s.end, 4), Peak: round(s.peak, 4),
		Parts: slices.DeleteFunc(slices.Clone(s.parts[:]), func(part string) bool { return part == "" }),
		Size:  round(s.size*unit.scale, 2), Unit: unit.name,
		Pixels: round(s.pixels, 2), CorrectionMm: round(s.correction/millimetre, 2),
		At: [3]float64{round(s.at.X, 4), round(s.at.Y, 4), round(s.at.Z, 4)},
	}
}

func round(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(x*scale) / scale
}

// GlossAt names the sign at a time, or the two on either side of a transition, as "MY>NAME".
func GlossAt(score *anim.Score, t float64) string {
	next := sort.Search(len(score.Signs), func(i int) bool { return score.Signs[i].End+instant >= t })
	if next < len(score.Signs) && score.Signs[next].Start-instant <= t {
		return glossOf(score, next)
	}
	return glossOf(score, next-1) + ">" + glossOf(score, next)
}

func glossOf(score *anim.Score, sign int) string {
	switch {
	case sign < 0 || sign >= len(score.Signs):
		return "rest"
	case score.Signs[sign].Kind == asl.KindLetter:
		return "fs-" + score.Signs[sign].Gloss
	default:
		return score.Signs[sign].Gloss
	}
}

func sided(side assets.Side, part string) string {
	return side.String() + strings.ToUpper(part[:1]) + part[1:]
}

// skinNames names the skin that each bone owns.
var skinNames = func() (names [assets.BoneCount]string) {
	for bone := range assets.BoneCount {
		side, armBone, onArm := bone.Arm()
		digit, _, onDigit := bone.Digit()
		switch {
		case bone == assets.Hips:
			names[bone] = "hips"
		case bone < assets.Neck || onArm && armBone == assets.Clavicle:
			names[bone] = "torso"
		case bone == assets.Neck:
			names[bone] = "neck"
		case !onArm:
			names[bone] = "head"
		case onDigit:
			names[bone] = sided(side, digit.String())
		case armBone == assets.Hand:
			names[bone] = sided(side, "palm")
		case armBone == assets.UpperArm:
			names[bone] = sided(side, "elbow")
		default:
			names[bone] = sided(side, "forearm")
		}
	}
	return names
}()
