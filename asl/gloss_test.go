package asl

import (
	"os"
	"slices"
	"strings"
	"testing"

	"signloop/internal/testkit"
)

func TestParseGloss(t *testing.T) {
	lexicon := testkit.Must(BuiltIn())
	for text, want := range map[string]string{
		"hello  my name FS-Zoë":                          "HELLO MY NAME fs-ZOE",
		"\ufeffME DON’T-KNOW\r\n":                        "I DON'T-KNOW",
		"topic(BOOK), 3-GIVE-1. GIVE-2":                  "topic(BOOK), a-GIVE-1. GIVE-2",
		"ix-A POSS-d self-3 THEY-b THEY IX IX-1 POSS-2":  "IX-a POSS-d SELF-a THEY-b THEY IX-a I YOUR",
		"c-TELL-B++ WAIT+ #back A-LOT CAN'T DO-NOT-KNOW": "c-TELL-b++ WAIT++ #BACK MUCH CANNOT DON'T-KNOW",
		"relative(MAN IX-a) rolea(rhq(WHY)? GO)":         "relative(MAN IX-a) roleA(rhq(WHY). GO)",
		"YESNO(YOU negation(NOT HUNGRY))?":               "yesNo(YOU negation(NOT HUNGRY))",
		"GO. YOUR NAME WHAT? YOU DEAF?":                  "GO. wh(YOUR NAME WHAT). yesNo(YOU DEAF)",
		"120 007 fs-12 B THREE-DAY SIXTY-SEVEN":          "ONE HUNDRED TWENTY fs-007 fs-12 fs-B THREE-DAY SIXTY-SEVEN",
		"negation(NOT negation(GO)) negation(EAT)":       "negation(NOT GO) negation(EAT)",
	} {
		u, err := lexicon.ParseGloss(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := u.FullGloss(); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		} else {
			checkUtterance(t, lexicon, u)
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
		"1-IX-a":    "unknown sign",
		"IX-e":      "unknown sign",
		"#":         "unknown sign",
		"++":        "unknown sign",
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

func TestEachSentenceHasItsTone(t *testing.T) {
	for text, want := range map[string]Tone{
		"HELLO MY FRIEND": Warm, "GOOD MORNING": Warm, "I GO SCHOOL": Neutral, "I negation(NOT HAPPY)": Neutral, "GOOD MORNING, fs-EVACUATE NOW": Serious,
		"THANK-YOU, FIRE HERE": Serious, "negation(NOT DRINK WATER)": Serious, "DANGER. THANK-YOU": Warm, "HELLO. DANGER": Serious,
	} {
		tokens := testkit.Must(testkit.Must(BuiltIn()).ParseGloss(text)).Tokens
		if got := tokens[len(tokens)-1].Tone; got != want {
			t.Errorf("%s ends %s, want %s", text, got, want)
		}
	}
}

func TestAQuestionCanBeAskedByHand(t *testing.T) {
	lexicon := testkit.Must(BuiltIn())
	u := lexicon.AskByHand(testkit.Must(lexicon.ParseGloss("yesNo(YOU negation(NOT TIRED)). wh(WHY). yesNo(fs-AL)")))
	got := strings.ReplaceAll(u.FullGloss(), "QUESTION-MARK", "QUESTION")
	if want := "yesNo(YOU negation(NOT TIRED) QUESTION). wh(WHY). yesNo(fs-AL QUESTION)"; got != want || lexicon.AskByHand(u).FullGloss() != u.FullGloss() {
		t.Errorf("got %s, want %s, once only", got, want)
	}
	checkUtterance(t, lexicon, u)
}

func TestDoubtsAreSummedUpInOneLine(t *testing.T) {
	var d Doubts
	if d.String() != "" {
		t.Errorf("got %s", &d)
	}
	d.Add(&Utterance{Spelled: []Doubt{{Text: "Tap"}, {Text: "valve"}}})
	d.Add(&Utterance{Spelled: []Doubt{{Text: "tap"}}, Guesses: []Doubt{{Text: "she", Reading: "Ana"}}})
	if want := `spelled 3 words (Tap, valve); 1 guess ("she" as Ana)`; d.String() != want {
		t.Errorf("got %s, want %s", &d, want)
	}
}

// The file holds each gloss and each listed word of the first release, and must never be edited.
func TestTheFirstReleasesGlossStillReads(t *testing.T) {
	lexicon := testkit.Must(BuiltIn())
	for gloss := range strings.FieldsSeq(string(testkit.Must(os.ReadFile("testdata/version1/gloss.txt")))) {
		if _, err := lexicon.ParseGloss(gloss); err != nil {
			t.Error(err)
		}
	}
}
