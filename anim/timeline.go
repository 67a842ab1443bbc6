package anim

import (
	"cmp"
	"math"
	"slices"

	"signloop/anim/internal/curve"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// planRate is the solver's usual steps a second. Every stop falls on such a step.
const planRate = 120

// Lengths of time at normal speed, in seconds.
const (
	leadTime     = 0.1 // at rest, before and after
	finalHold    = 0.3
	fallTime     = 0.5 // back to rest
	finalStretch = 1.25
	numberHold   = 0.2
)

// pauses follow each kind of break. The transition comes on top.
var pauses = [...]float64{asl.WordBreak: 0.16, asl.PhraseBreak: 0.2, asl.SentenceBreak: finalHold}

// armSlope sets the slopes of the arms' curves.
var armSlope curve.Slope = curve.Monotone

// timedLeg is a leg in its place.
type timedLeg struct {
	*leg
	start, end float64
	signing    [2]bool
	wish       [2]geom.Quat
}

// timeline lays legs end to end.
type timeline struct {
	*builder
	*Performance
	planner   *Planner
	utterance *asl.Utterance
	steps     int // now
	stance    stance
	grammar   []look // of each token
	beats     []beat
	opening   bearing
}

func newTimeline(p *Planner, b *builder, u *asl.Utterance, before *Performance) *timeline {
	t := &timeline{builder: b, planner: p, utterance: u, opening: bearing{stance: b.rest, look: calm}, grammar: grammarOf(u), Performance: &Performance{
		Score:  Score{Text: u.Text, Warnings: u.Warnings, Dominant: b.dominant},
		of:     b.figure,
		how:    b.config,
		motion: curve.New(stanceChannels),
	}}
	if before != nil {
		t.opening = before.handover
	}
	if t.stance = t.opening.stance; before == nil {
		t.add(b.wait(&key{stance: b.rest}, leadTime), 1, nil)
	}
	return t
}

func (t *timeline) now() float64 { return float64(t.steps) / planRate }

// add plays a leg next. Within a stroke, from is the key that it leaves.
func (t *timeline) add(l *leg, stretch float64, from *key) {
	start, lean := t.now(), t.stance.lean
	t.steps += max(1, int(math.Ceil(max(l.least, l.seconds*stretch/t.speed)*planRate-1e-6)))
	timed := timedLeg{leg: l, start: start, end: t.now()}
	for i := range l.stances {
		if t.stance = l.stances[i]; !l.leans {
			t.stance.lean = lean
		}
		last, c := i == len(l.stances)-1, t.stance.channels()
		t.motion.Add(start+(timed.end-start)*l.at[i], i == 0 || last && !l.flows, c[:]...)
	}
	if from != nil {
		for _, side := range assets.Sides {
			hand := &l.to.hands[side]
			timed.signing[side], timed.wish[side] = hand.signing && !l.links, hand.aim.frame
			if l.touching[side] && l.wiggle[side] == 0 {
				t.contact(start, hand, l.roams[side])
			}
		}
		t.arrive(l.to)
	}
	t.legs = append(t.legs, timed)
	if short := t.reversalTime - l.tail*(timed.end-start); l.tail > 0 && short > 0 && !l.flows {
		still := t.wait(cmp.Or(l.to, &key{stance: t.stance}), 0)
		still.least = short
		t.add(still, 1, from)
	}
}

// goTo plays a transition, of at least so many seconds at normal speed.
func (t *timeline) goTo(to stance, lean, seconds float64) {
	to.lean = lean
	l := *t.planner.transition(t.stance, to)
	l.seconds, l.leans = max(l.seconds, seconds), true
	t.add(&l, 1, nil)
}

// arrive records what a written posture declares.
func (t *timeline) arrive(k *key) {
	for _, side := range assets.Sides {
		if hand := &k.hands[side]; hand.signing {
			t.Wishes = append(t.Wishes, Wish{t.now(), side, hand.aim.tolerance})
			t.Turns[side] = append(t.Turns[side], t.now())
			if hand.touches {
				t.contact(t.now(), hand, false)
			}
		}
	}
}

func (t *timeline) contact(since float64, hand *placing, roams bool) {
	a := &hand.aim
	c := Contact{since, t.now(), a.side, a.site.Site, a.target.Site}
	if roams || a.slid {
		c.Target = a.target.region
	}
	if roams {
		c.Site = a.site.region
	}
	t.Contacts = append(t.Contacts, c)
}

// sign plays a token's stroke, with the transition before it and the pause after.
func (t *timeline) sign(i int, s *stroke) {
	token := t.utterance.Tokens[i]
	leaves := t.now()
	t.goTo(s.first.stance, t.grammar[i][torsoLean], 0)
	for side, hand := range s.first.hands {
		t.legs[len(t.legs)-1].wish[side] = hand.aim.frame
	}
	t.arrive(s.first)
	start := t.now()

	final := i == len(t.utterance.Tokens)-1
	stretch, pause := 1.0, pauses[token.Break]
	if final {
		pause = finalHold
	}
	if (final || token.Break == asl.SentenceBreak) && token.Kind == asl.KindSign {
		stretch = finalStretch
	}
	legs := s.legs
	if len(legs) == 0 {
		hold := map[asl.Kind]float64{asl.KindSign: t.strokeTime, asl.KindLetter: t.letterHold, asl.KindNumber: numberHold}
		legs = []*leg{t.wait(s.first, hold[token.Kind])}
	}
	from := s.first
	for _, l := range legs {
		t.add(l, stretch, from)
		from = l.to
	}
	t.Signs = append(t.Signs, Span{token, start, t.now()})
	if pause > 0 {
		hold := t.wait(from, pause)
		if final {
			hold.least = blinkDelay + blinkClosing + blinkOpening // the eyes are open at the handover
		}
		t.add(hold, 1, nil)
	}
	t.beats = append(t.beats, beat{leaves, start, t.Signs[i].End, t.now()})
}

func (t *timeline) finish() *Performance {
	t.Handover, t.handover.stance = t.now(), t.stance
	t.goTo(t.rest, 0, fallTime)
	t.beats = append(t.beats, beat{t.Handover, t.now(), t.now(), t.now()})
	t.add(t.wait(&key{stance: t.rest}, leadTime), 1, nil)
	t.Duration = t.now()
	t.motion.Fit(armSlope)
	for _, m := range t.utterance.Markers {
		t.Markers = append(t.Markers, MarkerSpan{m.Kind, t.beats[m.First].start, t.beats[m.Last].held})
	}
	stops := make([]float64, len(t.legs))
	for i, l := range t.legs {
		stops[i] = l.end
	}
	t.expression = newExpression(t.utterance, t.grammar, t.beats, stops, t.dominant, &t.opening)
	t.expression.looks.At(t.Handover, new(int), t.handover.look[:])
	t.expression.swings.At(t.Handover, new(int), t.handover.swings[:])
	t.legs = slices.Clip(t.legs)
	return t.Performance
}
