package asl

import (
	"maps"
	"slices"
	"strings"
)

// Lexicon is a set of signs. It is read-only, and safe for concurrent use.
type Lexicon struct {
	signs   []*Sign // as written, sorted by gloss
	byGloss map[string]*Sign
	byWord  map[string][]*Sign // the preferred sign first
}

// newLexicon lays each list of signs over those before it.
func newLexicon(layers ...[]*Sign) *Lexicon {
	l := &Lexicon{byGloss: map[string]*Sign{}, byWord: map[string][]*Sign{}}
	for _, layer := range slices.Backward(layers) {
		for _, s := range layer {
			if l.byGloss[s.Gloss] != nil {
				continue
			}
			l.byGloss[s.Gloss] = s
			for _, word := range s.Words {
				l.byWord[word] = append(l.byWord[word], s)
			}
		}
	}
	l.signs = slices.SortedFunc(maps.Values(l.byGloss), func(a, b *Sign) int { return strings.Compare(a.Gloss, b.Gloss) })
	return l
}

// Signs returns every written sign, letters and digits included, sorted by gloss.
func (l *Lexicon) Signs() []*Sign { return slices.Clone(l.signs) }

// Sign returns the sign with a gloss, in any letter case, or nil.
func (l *Lexicon) Sign(gloss string) *Sign { return l.byGloss[canonicalGloss(gloss)] }

// Find returns the sign with that gloss and the signs that translate that
// word. If there are none, the error names the nearest gloss.
func (l *Lexicon) Find(word string) ([]*Sign, error) {
	var found []*Sign
	if s := l.Sign(word); s != nil {
		found = append(found, s)
	}
	for _, s := range l.byWord[strings.ToLower(word)] {
		if !slices.Contains(found, s) {
			found = append(found, s)
		}
	}
	if len(found) == 0 {
		return nil, l.unknownSign(word)
	}
	return found, nil
}

func (l *Lexicon) unknownSign(gloss string) error {
	glosses := make([]string, len(l.signs))
	for i, s := range l.signs {
		glosses[i] = s.Gloss
	}
	return unknown("sign", gloss, glosses)
}
