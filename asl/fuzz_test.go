package asl

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"signloop/internal/testkit"
)

func FuzzText(f *testing.F) {
	for _, text := range []string{
		"Hi, my name is Zoë O'Neil. Don't you know Dr. Lee?", "If it rains, I won't go [wh(fs-ASL 1-GIVE-2)] at 3:30 p.m.",
		"$1,250.75, 2nd, 555-0142, ½, twenty-one 👋 www.a.com/b", "How many books did she give me last week, or not?",
	} {
		f.Add(text)
	}
	lexicon := testkit.Must(BuiltIn())
	f.Fuzz(func(t *testing.T, text string) { checkText(t, lexicon, text) })
}

func checkText(t *testing.T, lexicon *Lexicon, text string) {
	t.Helper()
	u, err := lexicon.Translate(text)
	if err == nil {
		checkUtterance(t, lexicon, u)
	} else if !errors.Is(err, ErrNothingToSign) && len(text) <= MaxTextBytes {
		t.Fatalf("%q: %v", text, err)
	}
}

// Random bytes seldom reach the grammar, so this draws on the words that the rules name.
func TestShuffledGrammarWordsTranslate(t *testing.T) {
	lexicon := testkit.Must(BuiltIn())
	pools := [][]string{
		slices.Sorted(maps.Keys(functionWords)), slices.Sorted(maps.Keys(auxiliaries)), slices.Sorted(maps.Keys(senses)),
		slices.Sorted(maps.Keys(paraphrases)), slices.Sorted(maps.Keys(whWords)), slices.Sorted(maps.Keys(pronouns)),
		strings.Fields(", , , ? . if unless or not n't 's 3 1990 3:30 two hundred days ago Will Ana name gave told help [GO] [wh(GO),GO] [,] $5 Monday"),
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		words := make([]string, 1+random.IntN(10))
		for i := range words {
			pool := pools[min(random.IntN(len(pools)+1), len(pools)-1)]
			words[i] = pool[random.IntN(len(pool))]
		}
		checkText(t, lexicon, strings.Join(words, " ")+[]string{"", "?", "."}[random.IntN(3)])
	}
}

func FuzzGloss(f *testing.F) {
	f.Add("topic(fs-ANA), wh(3-HELP-2 negation(NOT) HOW). 25 THREE-DAY fs-007?")
	lexicon := testkit.Must(BuiltIn())
	f.Fuzz(func(t *testing.T, text string) {
		if u, err := lexicon.ParseGloss(text); err == nil {
			checkUtterance(t, lexicon, u)
		}
	})
}

func FuzzSignFile(f *testing.F) {
	f.Add(sampleFile)
	f.Add("version: 1\nsigns:\n  ONE: &a {words: [\"it's 5\"], counts: 3, hand: 1 up/left on chin slide up 2 circle up,left 2, then: *a}")
	builtIn := testkit.Must(builtInSigns())
	f.Fuzz(func(t *testing.T, text string) {
		signs, err := parseSignFile("fuzz.yaml", text)
		if err != nil {
			if mistake := new(Mistake); !errors.As(err, &mistake) || mistake.Line < 1 {
				t.Fatalf("no line in %v", err)
			}
			return
		}
		lexicon := newLexicon(builtIn, signs)
		for _, s := range signs {
			for _, part := range slices.Concat(s.Parts, s.ToMe) {
				if len(part.Hand) == 0 || part.Repeat < 1 || part.check() != nil {
					t.Fatalf("%s has the part %+v", s.Gloss, part)
				}
			}
			checkText(t, lexicon, strings.Join(s.Words, " "))
		}
	})
}
