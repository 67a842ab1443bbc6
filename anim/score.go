package anim

import (
	"signloop/anim/internal/fit"
	"signloop/anim/internal/timeline"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// Score is what a performance sets out to do. Times are in seconds, and fall on solver steps.
type Score struct {
	Text     string
	Warnings []string
	Duration float64
	Handover float64 // when the last sign has been held, and the hands start to fall
	Dominant assets.Side
	Signs    []Span
	Markers  []MarkerSpan
	Contacts []Contact
	Wishes   []Wish
	// Turns holds, for each hand and in order, the turning points that the written signs declare.
	Turns [2][]float64
}

// Span is the stroke of one token, without the transitions around it.
type Span struct {
	asl.Token
	Start, End float64
}

// MarkerSpan is a stretch of facial grammar.
type MarkerSpan struct {
	Kind       asl.MarkerKind
	Start, End float64
}

// Contact declares that two patches of skin touch from Start to End, which may be equal.
type Contact struct {
	Start, End   float64
	Side         assets.Side
	Site, Target *assets.Site
	From, To     Touch // as written, at Start and at End
	// Circle goes from the centre to the first point, and to the point a quarter turn on, if the hand circles on its target.
	Circle [2]geom.Vec
}

// Touch is a contact as its sign writes it. Directions are those of the unposed trunk.
type Touch struct {
	Site, Target *assets.Site
	Slide        geom.Vec // metres along the skin from Target
}

// Wish is the orientation and handshape that a written sign asks of a hand at one instant.
type Wish struct {
	T         float64
	Side      assets.Side
	Tolerance float64 // radians
	Shape     string  // the handshape's name
}

// newScore reads what a timeline declares.
func newScore(u *asl.Utterance, line *timeline.Timeline, dominant assets.Side) Score {
	s := Score{Text: u.Text, Warnings: u.Warnings, Duration: line.Duration, Handover: line.Handover, Dominant: dominant}
	for i, token := range u.Tokens {
		s.Signs = append(s.Signs, Span{token, line.Beats[i].Start, line.Beats[i].End})
	}
	for _, m := range u.Markers {
		s.Markers = append(s.Markers, MarkerSpan{m.Kind, line.Beats[m.First].Start, line.Beats[m.Last].Held})
	}
	var left *fit.Key // the latest written posture
	for _, clip := range line.Clips {
		if clip.Arrives == nil {
			continue
		}
		for _, side := range assets.Sides {
			if clip.InStroke && clip.Touching[side] && clip.Wiggle[side] == 0 {
				c := newContact(clip.Start, clip.End, &left.Hands[side], &clip.Arrives.Hands[side], clip.Roams[side])
				if c.Circle = clip.Circle[side]; clip.Arrives.Hands[side].Goal.Target.Parts != 0 && c.Circle != [2]geom.Vec{} {
					under := clip.Circle[side.Other()] // the arm that it rests on may circle too
					c.Circle = [2]geom.Vec{c.Circle[0].Sub(under[0]), c.Circle[1].Sub(under[1])}
				}
				s.Contacts = append(s.Contacts, c)
			}
		}
		for _, side := range assets.Sides {
			if hand := &clip.Arrives.Hands[side]; hand.Signing {
				s.Wishes = append(s.Wishes, Wish{clip.End, side, hand.Goal.Tolerance, hand.Goal.Shape.Name})
				s.Turns[side] = append(s.Turns[side], clip.End)
				if hand.Touches {
					s.Contacts = append(s.Contacts, newContact(clip.End, clip.End, hand, hand, false))
				}
			}
		}
		left = clip.Arrives
	}
	return s
}

// newContact declares a contact that lasts from one placement to another. A hand that roams may touch anywhere round its two patches.
func newContact(start, end float64, from, to *fit.Placement, roams bool) Contact {
	touch := func(p *fit.Placement) Touch { return Touch{p.Goal.Site.Site, p.Goal.Target.Site, p.Slide} }
	goal := &to.Goal
	c := Contact{Start: start, End: end, Side: goal.Side, Site: goal.Site.Site, Target: goal.Target.Site, From: touch(from), To: touch(to)}
	if roams || goal.Slid {
		c.Target = goal.Target.Region
	}
	if roams {
		c.Site = goal.Site.Region
	}
	return c
}
