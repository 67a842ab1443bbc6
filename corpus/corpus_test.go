package corpus

import (
	"os"
	"slices"
	"strings"
	"testing"

	"signloop/asl"
	"signloop/internal/testkit"
)

func TestCorpusIsUnchanged(t *testing.T) {
	if n := len(Sentences()); n != 48 {
		t.Errorf("%d sentences, want 48", n)
	}
	original := testkit.Must(os.ReadFile(testkit.SharedFile(t, "corpus.txt")))
	if string(original) != text {
		t.Error("corpus.txt differs from the original")
	}
}

func TestGeneratedSentencesAreGloss(t *testing.T) {
	lexicon, err := asl.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	pairs := LetterPairs()
	if len(slices.Compact(slices.Clone(pairs))) != 26*26 {
		t.Errorf("%d different pairs", len(pairs))
	}
	random := Random(lexicon, len(lexicon.Signs())/3+1, 7)
	for _, sentence := range slices.Concat(pairs, random) {
		if utterance, err := lexicon.ParseGloss(sentence); err != nil || len(utterance.Tokens) < 2 || len(utterance.Warnings) > 0 {
			t.Errorf("%s: %v, %+v", sentence, err, utterance)
		}
	}
	drawn := strings.Fields(strings.Join(random, " "))
	for _, sign := range lexicon.Signs() {
		if !slices.Contains(drawn, sign.Gloss) {
			t.Errorf("%s was never drawn", sign.Gloss)
		}
	}
	if !slices.Equal(Random(lexicon, 5, 7), random[:5]) || slices.Equal(Random(lexicon, 5, 8), random[:5]) {
		t.Error("the seed alone should decide the sentences")
	}
}
