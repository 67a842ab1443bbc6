// Package timeline lays routed signs end to end. Strokes and transitions go in;
// out come clips with their times, a beat for each token, and the arms' curves.
package timeline

import (
	"cmp"
	"math"

	"signloop/anim/internal/body"
	"signloop/anim/internal/config"
	"signloop/anim/internal/curve"
	"signloop/anim/internal/fit"
	"signloop/anim/internal/route"
	"signloop/asl"
)

// Lengths of time at normal speed, in seconds.
const (
	leadTime   = 0.1 // at rest, before and after
	finalHold  = 0.3
	fallTime   = 0.5 // back to rest
	numberHold = 0.2
)

// finalStretch is how much longer the last sign of a sentence takes.
const finalStretch = 1.25

// pauses follow each kind of break, in seconds. The transition comes on top.
var pauses = [...]float64{asl.WordBreak: 0.16, asl.PhraseBreak: 0.2, asl.SentenceBreak: finalHold}

// Sequence is an utterance, routed.
type Sequence struct {
	FromRest bool
	Signs    []Sign
	Fall     *route.Segment // from the last sign to rest
	// LeastFinalHold is the seconds for which the last sign is held at any speed.
	LeastFinalHold float64
}

// Sign is a token with its stroke and the way to it.
type Sign struct {
	Token    *asl.Token
	Approach *route.Segment
	Stroke   *route.Stroke
}

// Timeline is a sequence in time. It is read-only.
type Timeline struct {
	Clips  []Clip
	Beats  []Beat       // one for each token, and one for the fall
	Motion *curve.Curve // of body.Channels

	Handover, Duration float64
	HandoverPose       body.KeyPose
}

// Clip is a segment in its place.
type Clip struct {
	*route.Segment
	Start, End float64
	InStroke   bool
	Arrives    *fit.Key // the written posture that it ends on, if any
}

// Beat is a token's place in time: the hands leave the last sign, start and end this one, and hold it.
type Beat struct{ Leaves, Start, End, Held float64 }

// Stops returns when each clip ends.
func (t *Timeline) Stops() []float64 {
	stops := make([]float64, len(t.Clips))
	for i, clip := range t.Clips {
		stops[i] = clip.End
	}
	return stops
}

// writer is a timeline in the making.
type writer struct {
	Timeline
	cfg   *config.Config
	steps int          // now
	pose  body.KeyPose // now
}

// Lay puts a sequence in time, and runs curves with the given slopes through its poses.
func Lay(cfg *config.Config, s *Sequence, slope curve.Slope) *Timeline {
	w := &writer{Timeline: Timeline{Motion: curve.New(body.ChannelCount)}, cfg: cfg, pose: s.Fall.Poses[0]}
	rest := &fit.Key{KeyPose: *s.Fall.End()}
	if s.FromRest {
		w.pose = rest.KeyPose
		w.add(route.Hold(rest, leadTime), 1, false)
	}
	for i, sign := range s.Signs {
		if i == len(s.Signs)-1 {
			w.sign(sign, true, s.LeastFinalHold)
		} else {
			w.sign(sign, false, 0)
		}
	}
	w.Handover, w.HandoverPose = w.now(), w.pose
	fall := *s.Fall
	fall.Seconds = max(fall.Seconds, fallTime)
	w.add(&fall, 1, false)
	w.Beats = append(w.Beats, Beat{w.Handover, w.now(), w.now(), w.now()})
	w.add(route.Hold(rest, leadTime), 1, false)
	w.Duration = w.now()
	w.Motion.Fit(slope)
	return &w.Timeline
}

func (w *writer) now() float64 { return float64(w.steps) / config.PlanRate }

// add plays a segment next. Only a transition changes the torso's lean.
func (w *writer) add(s *route.Segment, stretch float64, inStroke bool) {
	const rounding = 1e-6 // steps
	start, lean := w.now(), w.pose.Lean
	w.steps += max(1, int(math.Ceil(max(s.Least, s.Seconds*stretch/w.cfg.Speed)*config.PlanRate-rounding)))
	clip := Clip{Segment: s, Start: start, End: w.now(), InStroke: inStroke}
	for i := range s.Poses {
		if w.pose = s.Poses[i]; s.To != nil {
			w.pose.Lean = lean
		}
		last, c := i == len(s.Poses)-1, w.pose.Channels()
		w.Motion.Add(start+(clip.End-start)*s.Knots[i], i == 0 || last && !s.Flows, c[:]...)
	}
	if inStroke {
		clip.Arrives = s.To
	}
	w.Clips = append(w.Clips, clip)
	if short := w.cfg.ReversalTime - s.Tail*(clip.End-start); s.Tail > 0 && short > 0 && !s.Flows {
		still := route.Hold(cmp.Or(s.To, &fit.Key{KeyPose: w.pose}), 0)
		still.Least = short
		w.add(still, 1, inStroke)
	}
}

// sign plays a token's stroke, with the transition before it and the pause after.
func (w *writer) sign(s Sign, final bool, leastPause float64) {
	beat := Beat{Leaves: w.now()}
	w.add(s.Approach, 1, false)
	w.Clips[len(w.Clips)-1].Arrives = s.Stroke.First
	beat.Start = w.now()

	stretch, pause := 1.0, pauses[s.Token.Break]
	if final {
		pause = finalHold
	}
	if (final || s.Token.Break == asl.SentenceBreak) && s.Token.Kind == asl.KindSign {
		stretch = finalStretch
	}
	segments := s.Stroke.Segments
	if len(segments) == 0 {
		hold := map[asl.Kind]float64{asl.KindSign: w.cfg.StrokeTime, asl.KindLetter: w.cfg.LetterHold, asl.KindNumber: numberHold}
		segments = []*route.Segment{route.Hold(s.Stroke.First, hold[s.Token.Kind])}
	}
	for _, segment := range segments {
		w.add(segment, stretch, true)
	}
	beat.End = w.now()
	if pause > 0 {
		hold := route.Hold(s.Stroke.Last(), pause)
		hold.Least = leastPause
		w.add(hold, 1, false)
	}
	beat.Held = w.now()
	w.Beats = append(w.Beats, beat)
}
