// Package translate turns English into ASL. A lexicon and a text go in, and an asl.Utterance comes out.
package translate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"signloop/asl"
	"signloop/asl/translate/internal/english"
	"signloop/internal/nearest"
)

// maxListed is how many unsignable pieces a warning names.
const maxListed = 10

// Translator translates with one lexicon. It is read-only, and safe for concurrent use.
type Translator struct {
	lexicon *asl.Lexicon
	byWord  map[string][]*asl.Sign // by word or phrase as Scan reads it, the preferred sign first
	phrases map[string][][]string  // by first word, the longest first
	added   map[*asl.Sign]bool     // the signs that are not built in
}

// New returns a translator that signs with a lexicon.
func New(lexicon *asl.Lexicon) (*Translator, error) {
	if lexicon == nil {
		return nil, fmt.Errorf("there is no lexicon: get one from asl.BuiltIn or asl.Load")
	}
	l := &Translator{lexicon: lexicon, byWord: map[string][]*asl.Sign{}, phrases: map[string][][]string{}, added: map[*asl.Sign]bool{}}
	for i, folder := range slices.Backward(lexicon.Folders()) {
		for _, s := range folder.Signs {
			if lexicon.Sign(s.Gloss) != s {
				continue
			}
			l.added[s] = i > 0
			for _, phrase := range s.Words {
				l.index(english.Plain(phrase), s)
			}
		}
	}
	for _, phrases := range l.phrases {
		slices.SortStableFunc(phrases, func(a, b []string) int { return len(b) - len(a) })
	}
	return l, nil
}

func (l *Translator) index(words []string, s *asl.Sign) {
	key := strings.Join(words, " ")
	if len(words) == 0 || slices.Contains(l.byWord[key], s) {
		return
	}
	if len(words) > 1 && l.byWord[key] == nil {
		l.phrases[words[0]] = append(l.phrases[words[0]], words)
	}
	l.byWord[key] = append(l.byWord[key], s)
}

// Lexicon returns the signs that the translator uses.
func (l *Translator) Lexicon() *asl.Lexicon { return l.lexicon }

// Find is the lexicon's Find, for an inflected word too.
func (l *Translator) Find(word string) ([]*asl.Sign, error) {
	signs, err := l.lexicon.Find(word)
	if s, _ := l.choose(english.Readings(strings.ToLower(word)), 0, nil); err != nil && s != nil {
		return []*asl.Sign{s}, nil
	}
	return signs, err
}

func (l *Translator) unknownSign(gloss string) string {
	_, err := l.lexicon.Find(gloss)
	return fmt.Sprint(err)
}

// exact returns the sign whose gloss is written just so.
func (l *Translator) exact(gloss string) *asl.Sign {
	if s := l.lexicon.Sign(gloss); s != nil && s.Gloss == gloss {
		return s
	}
	return nil
}

// named returns the tokens of built-in glosses, which a user can replace but not remove.
func (l *Translator) named(source [2]int, glosses ...string) []asl.Token {
	tokens := make([]asl.Token, len(glosses))
	for i, gloss := range glosses {
		tokens[i] = l.lexicon.Sign(gloss).Token(source)
	}
	return tokens
}

// number returns the signs of a Count, Ordinal, Year, Digits or Clock.
func (l *Translator) number(t english.Token) []asl.Token {
	signs := func(glosses ...string) []asl.Token { return l.named(t.Span, glosses...) }
	count := func(n int64) []asl.Token { return l.lexicon.Count(n, t.Span) }
	pair := func(n int64) []asl.Token { // the end of a year or a time: 05 is two digits
		if n < 10 {
			return l.lexicon.Spell(fmt.Sprintf("%02d", n), t.Span)
		}
		return count(n)
	}
	switch {
	case t.Kind == english.Digits:
		return l.lexicon.Spell(t.Text, t.Span)
	case t.Kind == english.Ordinal && t.Value > 0 && t.Value < 10:
		return signs(strings.ToUpper(english.SmallOrdinals[t.Value]))
	case t.Kind == english.Ordinal:
		return append(count(t.Value), l.lexicon.Spell("th", t.Span)...)
	case t.Kind == english.Clock:
		tokens := append(signs("TIME"), count(t.Value)...)
		if minutes, err := strconv.ParseInt(t.Text, 10, 64); err == nil {
			tokens = append(tokens, pair(minutes)...)
		}
		return tokens
	case t.Kind != english.Year || t.Value%1000 == 0:
		return count(t.Value)
	case t.Value%1000 < 10:
		return l.lexicon.Spell(strconv.FormatInt(t.Value, 10), t.Span)
	case t.Value%100 == 0:
		return append(count(t.Value/100), signs("HUNDRED")...)
	}
	return append(count(t.Value/100), pair(t.Value%100)...)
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
