package diag

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"signloop/asl"
	"signloop/corpus"
)

// MaxRandomSentences is the most sentences that a Selection draws.
const MaxRandomSentences = 100_000

// A Selection chooses the texts of a sweep that was given none. The zero value is the built-in corpus.
type Selection struct {
	Random      *int    // so many sentences of signs drawn from the lexicon
	Seed        *uint64 // for Random; nil means 1
	LetterPairs bool
}

// Check refuses choices that do not go together. ownTexts says whether the caller has texts besides.
func (s Selection) Check(ownTexts bool) error {
	switch {
	case s.Random != nil && s.LetterPairs || s.Gloss() && ownTexts:
		return errors.New("give only one of TEXT, --corpus, --random and --letter-pairs")
	case s.Random != nil && (*s.Random < 1 || *s.Random > MaxRandomSentences):
		return fmt.Errorf("--random must be from 1 to %d", MaxRandomSentences)
	case s.Seed != nil && s.Random == nil:
		return errors.New("--seed needs --random")
	}
	return nil
}

// Gloss reports whether the texts are gloss, which the signer must then be set to read.
func (s Selection) Gloss() bool { return s.Random != nil || s.LetterPairs }

// Texts returns the sentences.
func (s Selection) Texts(lexicon *asl.Lexicon) []string {
	switch {
	case s.LetterPairs:
		return corpus.LetterPairs()
	case s.Random == nil:
		return corpus.Sentences()
	case s.Seed == nil:
		return corpus.Random(lexicon, *s.Random, 1)
	default:
		return corpus.Random(lexicon, *s.Random, *s.Seed)
	}
}

// A Variation is a tuning parameter and the values to give it, for Vary.
type Variation struct {
	Name   string
	Values []float64
}

// UnmarshalText reads a variation written as "sway=0,1,2".
func (v *Variation) UnmarshalText(text []byte) error {
	name, list, ok := strings.Cut(string(text), "=")
	if v.Name != "" {
		return errors.New("only one parameter can be varied at a time")
	}
	if v.Name = strings.TrimSpace(name); !ok || v.Name == "" {
		return fmt.Errorf("%q is not a parameter and its values, such as sway=0,1,2", text)
	}
	for word := range strings.SplitSeq(list, ",") {
		value, err := strconv.ParseFloat(strings.TrimSpace(word), 64)
		if err != nil {
			return fmt.Errorf("%q is not a number", word)
		}
		v.Values = append(v.Values, value)
	}
	return nil
}
