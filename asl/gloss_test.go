package asl

import (
	"slices"
	"strings"
	"testing"

	"signloop/internal/testkit"
)

func TestParseGloss(t *testing.T) {
	lexicon := testkit.Must(BuiltIn())
	for text, want := range map[string]string{
		"hello  my name FS-Zoë":                    "HELLO MY NAME fs-ZOE",
		"\ufeffME DON’T-KNOW\r\n":                  "I DON'T-KNOW",
		"topic(BOOK), 3-GIVE-1. GIVE-2":            "topic(BOOK), 3-GIVE-1. GIVE-2",
		"YESNO(YOU negation(NOT HUNGRY))?":         "yesNo(YOU negation(NOT HUNGRY))",
		"GO. YOUR NAME WHAT? YOU DEAF?":            "GO. wh(YOUR NAME WHAT). yesNo(YOU DEAF)",
		"120 007 fs-12 B THREE-DAY SIXTY-SEVEN":    "ONE HUNDRED TWENTY fs-007 fs-12 fs-B THREE-DAY SIXTY-SEVEN",
		"negation(NOT negation(GO)) negation(EAT)": "negation(NOT GO) negation(EAT)",
	} {
		u, err := lexicon.ParseGloss(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := u.FullGloss(); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestPlainGlossHasOnlySigns(t *testing.T) {
	u := testkit.Must(testkit.Must(BuiltIn()).ParseGloss("wh(2-HELP-1, fs-A4 fs-01)"))
	if got, want := u.Gloss(), "HELP fs-A4 ZERO ONE"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadGlossIsExplained(t *testing.T) {
	for text, want := range map[string]string{
		"MY MOTHRE": `unknown sign "MOTHRE"; the nearest is "MOTHER"`,
		"1-EAT-2":   `unknown sign "1-EAT-2"`,
		"fs-你":      "unknown sign",
		"topik(GO)": `the nearest is "topic"`,
		"wh(GO":     "never closed",
		"GO)":       "closes no marker",
		"wh() GO":   "holds no sign",
		"(GO)":      "needs a marker's name",
		", .":       "nothing to sign",
	} {
		if _, err := testkit.Must(BuiltIn()).ParseGloss(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestDerivedNumbersTakeTheDigitsHandshapes(t *testing.T) {
	lexicon := testkit.Must(BuiltIn())
	for gloss, want := range map[string][]string{"FORTY-SEVEN": {"4", "7"}, "TWENTY-SIX": {"l", "6"}, "THREE-DAY": {"3"}, "DAY": {"1"}} {
		var shapes []string
		for _, p := range lexicon.Sign(gloss).Parts[0].Hand {
			shapes = append(shapes, p.Shape)
		}
		if shapes = slices.Compact(shapes); !slices.Equal(shapes, want) {
			t.Errorf("%s has the shapes %v, want %v", gloss, shapes, want)
		}
	}
	if other := lexicon.Sign("SIX-MONTH").Parts[0].Other[0].Shape; other != "1" {
		t.Errorf("the other hand of SIX-MONTH is %s", other)
	}
}

// checkUtterance checks what the solver relies on, and that the gloss reads back.
func checkUtterance(t *testing.T, lexicon *Lexicon, u *Utterance) {
	t.Helper()
	if err := u.Validate(); err != nil {
		t.Fatalf("%q: %v", u.Text, err)
	}
	if len(u.FullGloss()) > MaxTextBytes {
		return
	}
	if plain, err := lexicon.ParseGloss(u.Gloss()); err != nil || plain.Gloss() != u.Gloss() {
		t.Fatalf("%q: %s does not read back: %v", u.Text, u.Gloss(), err)
	}
	back, err := lexicon.ParseGloss(u.FullGloss())
	same := func(a, b Token) bool {
		a.Source = b.Source
		return a == b
	}
	if err != nil || !slices.EqualFunc(u.Tokens, back.Tokens, same) || !slices.Equal(u.Markers, back.Markers) {
		t.Fatalf("%q: %s does not read back: %v", u.Text, u.FullGloss(), err)
	}
}
