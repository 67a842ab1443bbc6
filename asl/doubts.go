package asl

import (
	"fmt"
	"slices"
	"strings"

	"signloop/internal/nearest"
)

// Doubt is a piece of a text whose signing a reviewer should look at.
type Doubt struct {
	Text    string `json:"text"`              // as it was typed
	Reading string `json:"reading,omitempty"` // for a guess, how it was taken, such as "a name" or "Ana"
	Source  [2]int `json:"source"`            // its bytes in the utterance's Text
}

// String returns a spelled word as it stands, and a guess as `"she" as Ana`.
func (d Doubt) String() string {
	if d.Reading == "" {
		return nearest.Shorten(d.Text)
	}
	return fmt.Sprintf("%q as %s", nearest.Shorten(d.Text), d.Reading)
}

// maxNamed is how many words, and how many guesses, a summary names.
const maxNamed = 6

// Doubts sums up the spelled words and the guesses of any number of utterances. The zero value is ready to use.
type Doubts struct{ spelled, guessed tally }

// Add counts an utterance's doubts.
func (d *Doubts) Add(u *Utterance) {
	d.spelled.add(u.Spelled)
	d.guessed.add(u.Guesses)
}

// String returns one line, such as `spelled 2 words (tap, valve); 1 guess ("she" as Ana)`, or "" if nothing is in doubt.
func (d *Doubts) String() string {
	var parts []string
	if d.spelled.count > 0 {
		parts = append(parts, "spelled "+d.spelled.line("word", "words"))
	}
	if d.guessed.count > 0 {
		parts = append(parts, d.guessed.line("guess", "guesses"))
	}
	return strings.Join(parts, "; ")
}

type tally struct {
	count int
	named []string // the first few that differ, and one more if there is one
}

func (t *tally) add(doubts []Doubt) {
	for _, d := range doubts {
		t.count++
		if text := d.String(); len(t.named) <= maxNamed && !slices.ContainsFunc(t.named, func(s string) bool { return strings.EqualFold(s, text) }) {
			t.named = append(t.named, text)
		}
	}
}

func (t *tally) line(one, many string) string {
	if t.count == 1 {
		many = one
	}
	list := strings.Join(t.named[:min(len(t.named), maxNamed)], ", ")
	if len(t.named) > maxNamed {
		list += " and more"
	}
	return fmt.Sprintf("%d %s (%s)", t.count, many, list)
}
