package anim

import (
	"signloop/anim/internal/fit"
	"signloop/anim/internal/timeline"
	"signloop/asl"
	"signloop/assets"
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
}

// Wish is the orientation that a written sign asks of a hand at one instant.
type Wish struct {
	T         float64
	Side      assets.Side
	Tolerance float64 // radians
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
	for _, clip := range line.Clips {
		if clip.Arrives == nil {
			continue
		}
		for _, side := range assets.Sides {
			if clip.InStroke && clip.Touching[side] && clip.Wiggle[side] == 0 {
				s.addContact(clip.Start, clip.End, &clip.Arrives.Hands[side].Goal, clip.Roams[side])
			}
		}
		for _, side := range assets.Sides {
			if hand := &clip.Arrives.Hands[side]; hand.Signing {
				s.Wishes = append(s.Wishes, Wish{clip.End, side, hand.Goal.Tolerance})
				s.Turns[side] = append(s.Turns[side], clip.End)
				if hand.Touches {
					s.addContact(clip.End, clip.End, &hand.Goal, false)
				}
			}
		}
	}
	return s
}

// addContact declares a goal's contact. A hand that roams may touch anywhere round its two patches.
func (s *Score) addContact(start, end float64, goal *fit.Goal, roams bool) {
	c := Contact{start, end, goal.Side, goal.Site.Site, goal.Target.Site}
	if roams || goal.Slid {
		c.Target = goal.Target.Region
	}
	if roams {
		c.Site = goal.Site.Region
	}
	s.Contacts = append(s.Contacts, c)
}
