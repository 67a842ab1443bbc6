package asl

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// MaxTextBytes is the length of the longest text or gloss: over an hour of signing.
const MaxTextBytes = 40_000

// ErrNothingToSign is returned for a text with no word or number that can be signed.
var ErrNothingToSign = errors.New("nothing to sign")

// ErrLimit is wrapped by the error for a text or an utterance that is too long.
var ErrLimit = errors.New("the limit")

// CheckLength refuses a text of more than MaxTextBytes.
func CheckLength(text string) error {
	if len(text) > MaxTextBytes {
		return fmt.Errorf("the text is %d bytes long; %w is %d", len(text), ErrLimit, MaxTextBytes)
	}
	return nil
}

// Token returns the sign as a token that translates those bytes of a text.
func (s *Sign) Token(source [2]int) Token {
	t := Token{Gloss: s.Gloss, Kind: KindSign, Sign: s, Source: source}
	if numberGlosses[s.Gloss] {
		t.Kind = KindNumber
	}
	return t
}

// BreakAfter strengthens the break after the last token so far.
func (u *Utterance) BreakAfter(b Break) {
	if n := len(u.Tokens); n > 0 {
		u.Tokens[n-1].Break = max(u.Tokens[n-1].Break, b)
	}
}

// Finish completes an utterance that was built token by token, and returns it: it parts spelled words from
// each other, ends the last sentence, sorts the markers and infers each sentence's tone from its signs.
func (u *Utterance) Finish() (*Utterance, error) {
	if len(u.Tokens) == 0 {
		if len(u.Warnings) > 0 {
			return nil, fmt.Errorf("%w: %s", ErrNothingToSign, strings.Join(u.Warnings, "; "))
		}
		return nil, ErrNothingToSign
	}
	for i := range len(u.Tokens) - 1 {
		t, next := &u.Tokens[i], u.Tokens[i+1]
		if (t.Joined || t.Kind == KindLetter) && next.Kind != KindSign && !next.Joined {
			t.Break = max(t.Break, WordBreak)
		}
	}
	u.BreakAfter(SentenceBreak)
	u.Markers = merged(u.Markers)
	u.inferTones()
	return u, nil
}

// merged joins markers of one kind that overlap, and sorts them from the outermost in.
func merged(markers []Marker) []Marker {
	slices.SortFunc(markers, func(a, b Marker) int {
		return cmp.Or(a.First-b.First, b.Last-a.Last, slices.Index(markerKinds, a.Kind)-slices.Index(markerKinds, b.Kind))
	})
	var out []Marker
	latest := map[MarkerKind]int{}
	for _, m := range markers {
		if i, ok := latest[m.Kind]; ok && m.First <= out[i].Last {
			out[i].Last = max(out[i].Last, m.Last)
			continue
		}
		latest[m.Kind] = len(out)
		out = append(out, m)
	}
	return out
}
