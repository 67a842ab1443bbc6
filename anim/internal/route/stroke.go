package route

import (
	"math"
	"slices"
	"unsafe"

	"signloop/anim/internal/body"
	"signloop/anim/internal/config"
	"signloop/anim/internal/fit"
	"signloop/geom"
)

// Stroke is a sign, ready to play. It is read-only.
type Stroke struct {
	First    *fit.Key
	Segments []*Segment // none if the sign is held still
}

// Last returns the key that the stroke ends on.
func (s *Stroke) Last() *fit.Key {
	if len(s.Segments) == 0 {
		return s.First
	}
	return s.Segments[len(s.Segments)-1].To
}

// Bytes estimates the memory that the stroke holds.
func (s *Stroke) Bytes() int {
	bytes := int(unsafe.Sizeof(*s.First))
	for _, segment := range s.Segments {
		bytes += segment.Bytes() + int(unsafe.Sizeof(*segment.To))
	}
	return bytes
}

// Lengths of time at normal speed, in seconds.
const (
	holdTime       = 0.2
	moveTime       = 0.09 // before its length counts
	movePerMetre   = 0.6
	circleTime     = 0.24 // for a turn, before its length counts
	circlePerMetre = 0.25
)

// In metres. Those of a stroke are small, as any detour there changes the sign.
const (
	strokeMargin     = 0.001 // the room that a detour aims for
	strokeLeeway     = 0.006 // how far a path may be bowed to round off a reversal
	transitionLeeway = 0.03
)

// Sign routes a fitted sign, with its repeats and the links between its parts.
func Sign(model *body.Model, cfg *config.Config, parts []fit.Part) *Stroke {
	r := newRouter(model, cfg)
	defer r.release()
	s := &Stroke{First: parts[0].Keys[0]}
	for i := range parts {
		part := &parts[i]
		first, segments := part.Keys[0], r.part(part)
		if i > 0 {
			link := r.transition(&s.Last().KeyPose, &first.KeyPose)
			link.To, link.Links = first, true
			s.Segments = append(s.Segments, link)
		}
		if len(segments) == 0 && len(parts) > 1 {
			segments = []*Segment{Hold(first, cfg.ReversalTime)}
		}
		var seconds float64
		for _, segment := range segments {
			seconds += segment.Seconds
		}
		stretch := part.Pace * max(1, cfg.StrokeTime/float64(len(parts))/seconds)
		for _, segment := range segments {
			timed := *segment // a repeat plays one segment several times
			timed.Seconds *= stretch
			s.Segments = append(s.Segments, &timed)
		}
	}
	return s
}

// part returns a part's segments, repeats included.
func (r *router) part(p *fit.Part) []*Segment {
	var once, back []*Segment
	for _, move := range p.Moves {
		once = append(once, r.segment(move))
	}
	flowThrough(once)
	if len(p.Keys) == 1 {
		return once
	}
	if p.Back != nil {
		back = []*Segment{r.segment(p.Back)}
	}
	if p.Closing != nil {
		once[len(once)-1] = r.segment(p.Closing)
	}
	segments := once
	for range p.Repeat - 1 {
		segments = slices.Concat(segments, back, once)
	}
	return segments
}

// segment routes and times one written move.
func (r *router) segment(move *fit.Move) *Segment {
	s := &Segment{Move: *move}
	switch move.Kind {
	case fit.Holding:
		s.Seconds = holdTime
	case fit.Fluttering:
		s.Seconds = body.WiggleTime
	case fit.Circling:
		const reversalsPerTurn = 2.4 // two, and time to start and stop
		r.takeSamples(s)
		r.measure(s, reversalsPerTurn*r.cfg.ReversalTime*float64(move.Turns), 0)
		s.Seconds = circleTime*float64(move.Turns) + circlePerMetre*s.Travel
	case fit.Travelling:
		r.takeSamples(s)
		floor, leeway := 0.0, 0.0
		if len(s.Poses) == 2 { // the others are on the skin, and must stay there
			r.findDetour(s, strokeMargin)
			leeway = strokeLeeway
		}
		if r.cfg.On.Timing {
			floor = r.cfg.ReversalTime
		}
		r.measure(s, floor, leeway)
		s.Seconds = moveTime + movePerMetre*s.Travel
	}
	if move.Wiggles != [2]bool{} {
		r.flutter(s)
	}
	return s
}

// flutter makes the fingers of a segment wiggle: toward the palm, or away from it if they would dip into something.
func (r *router) flutter(s *Segment) {
	const quickest = 0.7                      // of the usual time
	const full, lifted, slight = 1, -0.6, 0.4 // depths
	s.Least = max(s.Least, quickest*body.WiggleTime)
	best, least := s.Wiggle, math.Inf(1)
	for _, depth := range [...]float64{full, lifted, slight} {
		for side, wiggles := range s.Wiggles {
			if wiggles {
				s.Wiggle[side] = depth
			}
		}
		r.takeSamples(s)
		r.setRoom(0)
		if left := r.shortfall(&s.detour, least); left < least {
			best, least = s.Wiggle, left
		}
	}
	s.Wiggle = best
}

// flowThrough lets a hand run on through a posture in open space that is no corner.
func flowThrough(segments []*Segment) {
	plain := func(s *Segment) bool {
		return len(s.Poses) == 2 && s.detour == detour{} && s.Arc == [2]geom.Vec{} && s.Travel > 0 &&
			s.Poses[0].Arms[0].Shape == s.Poses[1].Arms[0].Shape && s.Poses[0].Arms[1].Shape == s.Poses[1].Arms[1].Shape
	}
	for i := 1; i < len(segments); i++ {
		in, out := segments[i-1], segments[i]
		in.Flows = plain(in) && plain(out)
		for side := 0; side < 2 && in.Flows; side++ {
			at := in.To.Arms[side].Wrist
			in.Flows = !in.To.Hands[side].Touches && at.Sub(in.Poses[0].Arms[side].Wrist).Dot(out.Poses[1].Arms[side].Wrist.Sub(at)) >= 0
		}
	}
}
