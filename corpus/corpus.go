// Package corpus holds the sentences that a sweep measures, and makes more from a lexicon.
package corpus

import (
	_ "embed" // for the sentences
	"math/rand/v2"
	"strings"

	"signloop/asl"
)

//go:embed corpus.txt
var text string

// Sentences returns the built-in corpus, in English.
func Sentences() []string {
	var sentences []string
	for line := range strings.Lines(text) {
		sentences = append(sentences, strings.TrimSpace(line))
	}
	return sentences
}

const (
	alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	spelled  = "fs-"
)

// LetterPairs returns every spelled word of two letters, in gloss.
func LetterPairs() []string {
	var pairs []string
	for _, first := range alphabet {
		for _, second := range alphabet {
			pairs = append(pairs, spelled+string(first)+string(second))
		}
	}
	return pairs
}

// Random returns n sentences of three to seven signs, in gloss. Every sign of
// the lexicon, letters too, is drawn once before any is drawn again.
func Random(lexicon *asl.Lexicon, n int, seed uint64) []string {
	const fewest, most = 3, 7
	signs := lexicon.Signs()
	random := rand.New(rand.NewPCG(seed, seed))
	var deck []int
	sentences := make([]string, n)
	for i := range sentences {
		glosses := make([]string, fewest+random.IntN(most-fewest+1))
		for k := range glosses {
			if len(deck) == 0 {
				deck = random.Perm(len(signs))
			}
			glosses[k], deck = signs[deck[0]].Gloss, deck[1:]
		}
		sentences[i] = strings.Join(glosses, " ")
	}
	return sentences
}
