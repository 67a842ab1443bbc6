package treebank

import (
	"fmt"
	"slices"
	"strings"

	"signloop/asl/translate/internal/syntax"
)

// Share is a number of successes out of a number of tries.
type Share struct{ Right, Of int }

func (s *Share) add(right bool) {
	if s.Of++; right {
		s.Right++
	}
}

// Percent is the share in per cent.
func (s Share) Percent() float64 { return 100 * float64(s.Right) / float64(max(1, s.Of)) }

// Score is how well a model parsed some sentences. Punctuation counts, as in the CoNLL 2018 shared task.
type Score struct {
	POS, Tags       Share // universal parts of speech; Penn tags
	Lemmas          Share // of nouns, verbs, adjectives and adverbs
	Heads, Labelled Share // Labelled needs the relation too, with its subtype
	Roots           Share
	// Labelled, for the relations on which meaning hangs.
	Conjuncts, Relatives, Negations Share
}

// Measure scores a model.
func Measure(m *syntax.Model, examples []syntax.Example) (s Score) {
	for _, e := range examples {
		for i, got := range m.Parse(e.Words) {
			s.add(got, e.Nodes[i])
		}
	}
	return s
}

// MeasureEnds runs some sentences together, several at a time, and scores the ends that are likelier than not.
// It returns the share of the true ends that were found, and the share of those found that were true.
func MeasureEnds(m *syntax.Model, sentences []Sentence) (recall, precision Share) {
	const together = 8
	var stopped []syntax.Example
	for _, s := range sentences {
		if IsStopped(s.Example) {
			stopped = append(stopped, s.Example)
		}
	}
	for some := range slices.Chunk(stopped, together) {
		run := Spoken(some...)
		for i, chance := range m.Ends(run.Words)[:len(run.Words)-1] {
			found, isEnd := chance > 0.5, slices.Contains(run.Ends, i+1)
			if isEnd {
				recall.add(found)
			}
			if found {
				precision.add(isEnd)
			}
		}
	}
	return recall, precision
}

func (s *Score) add(got, want syntax.Node) {
	s.POS.add(got.POS == want.POS)
	s.Tags.add(got.Tag == want.Tag)
	if slices.Contains([]string{"NOUN", "VERB", "ADJ", "ADV"}, want.POS) {
		s.Lemmas.add(got.Lemma == want.Lemma)
	}
	s.Heads.add(got.Head == want.Head)
	labelled := got.Head == want.Head && got.Rel == want.Rel
	s.Labelled.add(labelled)
	switch {
	case want.Rel == "root":
		s.Roots.add(labelled)
	case want.Rel == "conj":
		s.Conjuncts.add(labelled)
	case strings.HasSuffix(want.Rel, ":relcl"):
		s.Relatives.add(labelled)
	case want.Lemma == "not" || want.Lemma == "never" || want.Lemma == "no":
		s.Negations.add(labelled)
	}
}

func (s Score) String() string {
	return fmt.Sprintf("tags %.2f  Penn %.2f  lemmas %.2f  heads %.2f  labelled %.2f  roots %.1f  conjuncts %.1f  relatives %.1f  negations %.1f",
		s.POS.Percent(), s.Tags.Percent(), s.Lemmas.Percent(), s.Heads.Percent(), s.Labelled.Percent(),
		s.Roots.Percent(), s.Conjuncts.Percent(), s.Relatives.Percent(), s.Negations.Percent())
}

// Condition is a test set in one guise.
type Condition struct {
	Name     string
	Examples []syntax.Example
}

// Conditions returns some sentences as they were written, and then in each other guise that the parser must cope with.
func Conditions(sentences []Sentence) []Condition {
	var written, caseless, bare, commands []syntax.Example
	for _, s := range sentences {
		written, caseless = append(written, s.Example), append(caseless, Caseless(s.Example))
		bare = append(bare, Caseless(Unpunctuated(s.Example)))
		if IsCommand(s.Example) {
			commands = append(commands, s.Example)
		}
	}
	return []Condition{{"as written", written}, {"one case", caseless}, {"no marks", bare}, {"commands", commands}}
}
