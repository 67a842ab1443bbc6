package anim

import (
	"math"
	"slices"

	"signloop/asl"
	"signloop/geom"
)

// stroke is a sign fitted to a figure. It is read-only.
type stroke struct {
	first *key
	legs  []*leg // none if the sign is held still
}

func (s *stroke) last() *key {
	if len(s.legs) == 0 {
		return s.first
	}
	return s.legs[len(s.legs)-1].to
}

// Lengths of time at normal speed, in seconds.
const (
	holdTime   = 0.2
	wiggleTime = 0.55
	circleTime = 0.24 // for a turn, before its length counts
)

// In metres. Those of a stroke are small, as any detour there changes the sign.
const (
	strokeMargin     = 0.001 // the room that a detour aims for
	strokeLeeway     = 0.006 // how far a path may be bowed to round off a reversal
	transitionLeeway = 0.03
)

func (b *builder) buildStroke(v variant) *stroke {
	var s stroke
	for _, script := range b.scripts(v) {
		keys, legs := b.buildPart(&script)
		first := keys[0]
		var seconds float64
		for _, l := range legs {
			seconds += l.seconds
		}
		if s.first == nil {
			s.first = first
		} else {
			link := b.transition(&s.last().stance, &first.stance)
			link.to, link.links = first, true
			s.legs = append(s.legs, link)
		}
		if len(legs) == 0 && len(v.sign.Parts) > 1 {
			legs, seconds = []*leg{b.wait(first, b.reversalTime)}, b.reversalTime
		}
		stretch := script.Pace * max(1, b.strokeTime/float64(len(v.sign.Parts))/seconds)
		for _, l := range legs {
			timed := *l // a repeat plays one leg several times
			timed.seconds *= stretch
			s.legs = append(s.legs, &timed)
		}
	}
	return &s
}

// buildPart returns a part's keys and the legs between them, repeats included.
func (b *builder) buildPart(s *script) ([]*key, []*leg) {
	var keys []*key
	var once []*leg
	var first, before *key
	for step := range s.cues[b.dominant] {
		centre := b.solveKey(s, step, first, before)
		if before = &centre; first == nil {
			first = &centre
		}
		// The torso goes with a single movement, but not to and fro with a repeated one.
		if centre.pull = b.pullOf(&centre.stance); len(s.cues[b.dominant]) > 2 || s.Repeat > 1 {
			centre.pull = first.pull
		}
		k, turns := centre, 1
		var circle *leg
		if b.circles(s, step) {
			if len(s.cues[b.dominant]) == 1 {
				turns = s.Repeat
			}
			circle = b.circle(s, step, &centre, turns)
			k = *circle.to
		} else {
			b.finish(&k, s.Symmetry != asl.Asymmetric)
		}
		if step > 0 {
			once = append(once, b.move(s, step, keys[step-1], &k))
		}
		keys = append(keys, &k)
		switch {
		case circle != nil:
			once = append(once, circle)
		case s.any(step, func(q *cue) bool { return q.Wiggle }) && step == 0:
			once = append(once, b.wait(&k, wiggleTime))
		case s.any(step, func(q *cue) bool { return q.Hold }):
			once = append(once, b.wait(&k, holdTime))
		}
		if s.any(step, func(q *cue) bool { return q.Wiggle }) {
			b.flutter(once[len(once)-1], s, step)
		}
	}
	flowThrough(once)
	legs := once
	if len(keys) > 1 && s.Repeat > 1 {
		var back []*leg
		if last := len(keys) - 1; !s.returns() {
			back = []*leg{b.move(s, 0, keys[last], keys[0])}
		} else if keys[last].stance != keys[0].stance {
			once[len(once)-1] = b.move(s, last, keys[last-1], keys[0])
		}
		for range s.Repeat - 1 {
			legs = slices.Concat(legs, back, once)
		}
	}
	return keys, legs
}

// flutter makes the fingers of a leg wiggle: toward the palm, or away from it if they would dip into something.
func (b *builder) flutter(l *leg, s *script, step int) {
	l.least = max(l.least, 0.7*wiggleTime)
	best, least := l.wiggle, math.Inf(1)
	for _, depth := range [...]float64{1, -0.6, 0.4} {
		for side, cues := range s.cues {
			if len(cues) > 0 && cues[step].Wiggle {
				l.wiggle[side] = depth
			}
		}
		b.takeSamples(l)
		b.setRoom(0)
		if left := b.shortfall(&l.detour, least); left < least {
			best, least = l.wiggle, left
		}
	}
	l.wiggle = best
}

func (s *script) any(step int, is func(*cue) bool) bool {
	return slices.ContainsFunc(s.cues[:], func(cues []cue) bool { return len(cues) > 0 && is(&cues[step]) })
}

// returns reports whether the script ends as it began.
func (s *script) returns() bool {
	return !slices.ContainsFunc(s.cues[:], func(cues []cue) bool {
		if len(cues) == 0 {
			return false
		}
		first, last := &cues[0], &cues[len(cues)-1]
		return first.Shape != last.Shape || first.frame != last.frame || first.Place.Site != last.Place.Site ||
			first.Place.Relation != last.Place.Relation || first.offset.Dist(last.offset)+first.slide.Dist(last.slide) > 1e-6 ||
			last.Circle.Radius != 0
	})
}

// flowThrough lets a hand run on through a posture in open space that is no corner.
func flowThrough(legs []*leg) {
	plain := func(l *leg) bool {
		return len(l.stances) == 2 && l.detour == detour{} && l.arc == [2]geom.Vec{} && l.travel > 0 &&
			l.stances[0].arms[0].shape == l.stances[1].arms[0].shape && l.stances[0].arms[1].shape == l.stances[1].arms[1].shape
	}
	for i := 1; i < len(legs); i++ {
		in, out := legs[i-1], legs[i]
		in.flows = plain(in) && plain(out)
		for side := 0; side < 2 && in.flows; side++ {
			at := in.to.arms[side].wrist
			in.flows = !in.to.hands[side].touches && at.Sub(in.stances[0].arms[side].wrist).Dot(out.stances[1].arms[side].wrist.Sub(at)) >= 0
		}
	}
}

// wait holds a key.
func (b *builder) wait(k *key, seconds float64) *leg {
	l := b.newLeg(&k.stance, &k.stance)
	l.to, l.seconds, l.touching = k, seconds, [2]bool{k.hands[0].touches, k.hands[1].touches}
	return l
}

// move is the leg to a step of a script. To step 0, it is the way back for a repeat.
func (b *builder) move(s *script, step int, from, to *key) *leg {
	const hop, gulf = 0.025, 0.1 // metres; from the head to the torso is too far to slide
	l := b.newLeg(&from.stance, &to.stance)
	l.to = to
	for side, cues := range s.cues {
		if len(cues) == 0 {
			continue
		}
		start, end := &from.hands[side], &to.hands[side]
		l.arc[side] = cues[step].arc
		if step == 0 && len(cues) == 2 {
			l.arc[side] = cues[1].arc // back the way it came
		}
		if !start.touches || !end.touches || l.arc[side] != (geom.Vec{}) && !b.carried(start, end) {
			continue
		}
		moves := start.aim.target != end.aim.target || start.aim.site != end.aim.site || cues[step].slide != cues[(step+len(cues)-1)%len(cues)].slide
		if start.aim.target.region != end.aim.target.region || start.aim.target.onHead != end.aim.target.onHead && start.aim.point.Dist(end.aim.point) > gulf || step == 0 && moves {
			l.arc[side] = start.aim.normal.Add(end.aim.normal).Unit().Scale(hop)
		} else {
			l.touching[side] = true
		}
	}
	if l.touching != [2]bool{} && from.stance != to.stance {
		b.keepContact(l, from, to, s.Symmetry != asl.Asymmetric)
	}
	b.takeSamples(l)
	leeway := 0.0
	if len(l.stances) == 2 { // the others are on the skin, and must stay there
		b.findDetour(l, strokeMargin)
		leeway = strokeLeeway
	}
	floor := b.reversalTime
	if b.off[timing] {
		floor = 0
	}
	b.measure(l, floor, leeway)
	l.seconds = 0.09 + 0.6*l.travel
	return l
}
