package asl

import (
	"maps"
	"slices"
	"strings"

	"signloop/asl/english"
	"signloop/internal/nearest"
)

// Lexicon is a set of signs. It is read-only, and safe for concurrent use.
type Lexicon struct {
	signs   []*Sign               // as written, sorted by gloss
	byGloss map[string]*Sign      // with the derived numbers
	byWord  map[string][]*Sign    // by word or phrase as Scan reads it, the preferred sign first
	phrases map[string][][]string // by first word, the longest first
	added   map[*Sign]bool        // the signs that are not built in
}

// newLexicon lays each list of signs over those before it.
func newLexicon(layers ...[]*Sign) *Lexicon {
	l := &Lexicon{byGloss: map[string]*Sign{}, byWord: map[string][]*Sign{}, phrases: map[string][][]string{}, added: map[*Sign]bool{}}
	for i, layer := range slices.Backward(layers) {
		for _, s := range layer {
			if l.byGloss[s.Gloss] != nil {
				continue
			}
			l.byGloss[s.Gloss] = s
			if i > 0 {
				l.added[s] = true
			}
			for _, phrase := range s.Words {
				l.index(english.Plain(phrase), s)
			}
		}
	}
	for _, phrases := range l.phrases {
		slices.SortStableFunc(phrases, func(a, b []string) int { return len(b) - len(a) })
	}
	l.signs = slices.SortedFunc(maps.Values(l.byGloss), func(a, b *Sign) int { return strings.Compare(a.Gloss, b.Gloss) })
	l.deriveNumbers()
	return l
}

func (l *Lexicon) index(words []string, s *Sign) {
	key := strings.Join(words, " ")
	if len(words) == 0 || slices.Contains(l.byWord[key], s) {
		return
	}
	if len(words) > 1 && l.byWord[key] == nil {
		l.phrases[words[0]] = append(l.phrases[words[0]], words)
	}
	l.byWord[key] = append(l.byWord[key], s)
}

// Signs returns every written sign, letters and digits included, sorted by gloss.
func (l *Lexicon) Signs() []*Sign { return slices.Clone(l.signs) }

// Sign returns the sign with a gloss, in any letter case, or nil. It also knows
// the forms that are derived from the digits, such as FORTY-TWO and THREE-DAY.
func (l *Lexicon) Sign(gloss string) *Sign { return l.byGloss[canonicalGloss(gloss)] }

// Find returns the sign with that gloss and the signs that translate that
// word. If there are none, the error names the nearest gloss.
func (l *Lexicon) Find(word string) ([]*Sign, error) {
	var found []*Sign
	if s := l.Sign(word); s != nil {
		found = append(found, s)
	}
	for _, s := range l.byWord[strings.Join(english.Plain(word), " ")] {
		if !slices.Contains(found, s) {
			found = append(found, s)
		}
	}
	if letter := l.Sign("fs-" + word); letter != nil {
		found = append(found, letter)
	}
	if len(found) == 0 {
		if s, _ := l.choose(english.Readings(strings.ToLower(word)), 0, nil); s != nil {
			return []*Sign{s}, nil
		}
		return nil, l.unknownSign(word)
	}
	return found, nil
}

func (l *Lexicon) unknownSign(gloss string) error {
	glosses := make([]string, len(l.signs))
	for i, s := range l.signs {
		glosses[i] = s.Gloss
	}
	return nearest.Unknown("sign", gloss, glosses)
}
