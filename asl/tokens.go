package asl

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"signloop/asl/english"
	"signloop/internal/nearest"
)

// MaxTextBytes is the length of the longest text or gloss: over an hour of signing.
const MaxTextBytes = 40_000

// maxListed is how many unsignable pieces a warning names.
const maxListed = 10

const spelledPrefix = "fs-"

// ErrNothingToSign is returned for a text with no word or number that can be signed.
var ErrNothingToSign = errors.New("nothing to sign")

func checkLength(text string) error {
	if len(text) > MaxTextBytes {
		return fmt.Errorf("the text is %d bytes long; the limit is %d", len(text), MaxTextBytes)
	}
	return nil
}

func signToken(s *Sign, source [2]int) Token {
	t := Token{Gloss: s.Gloss, Kind: KindSign, Sign: s, Source: source}
	if numberGlosses[s.Gloss] {
		t.Kind = KindNumber
	}
	return t
}

// named returns the tokens of built-in glosses, which a user can replace but not remove.
func (l *Lexicon) named(source [2]int, glosses ...string) []Token {
	tokens := make([]Token, len(glosses))
	for i, gloss := range glosses {
		tokens[i] = signToken(l.byGloss[gloss], source)
	}
	return tokens
}

// spell returns a word's letters and digits, joined.
func (l *Lexicon) spell(word string, source [2]int) []Token {
	letters, _ := english.Spelling(word)
	tokens := make([]Token, len(letters))
	for i, c := range letters {
		if c <= '9' {
			tokens[i] = signToken(l.byGloss[smallGloss(int64(c-'0'))], source)
		} else {
			tokens[i] = Token{Gloss: letters[i : i+1], Kind: KindLetter, Sign: l.byGloss[spelledPrefix+letters[i:i+1]], Source: source}
		}
		tokens[i].Joined = i > 0
	}
	return tokens
}

// breakAfter strengthens the break after the last token so far.
func (u *Utterance) breakAfter(b Break) {
	if n := len(u.Tokens); n > 0 {
		u.Tokens[n-1].Break = max(u.Tokens[n-1].Break, b)
	}
}

// finish parts spelled words from each other, ends the last sentence and tidies the markers.
func (u *Utterance) finish() (*Utterance, error) {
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
	u.breakAfter(SentenceBreak)
	u.Markers = merged(u.Markers)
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

// listed quotes the first few different items.
func listed(items []string) string {
	var quoted []string
	for _, item := range items {
		q := strconv.Quote(nearest.Shorten(item))
		if slices.Contains(quoted, q) {
			continue
		}
		if len(quoted) == maxListed {
			return strings.Join(quoted, ", ") + " and more"
		}
		quoted = append(quoted, q)
	}
	return strings.Join(quoted, ", ")
}
