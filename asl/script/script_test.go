package script

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"signloop/asl"
	"signloop/internal/testkit"
)

// withoutSources drops what depends on how a file is laid out.
func withoutSources(lines []Line) []Line {
	for i := range lines {
		lines[i].Source, lines[i].Notes = 0, nil
	}
	return lines
}

var versionOne = []Line{
	{English: "Do not drink the tap water.", Gloss: "topic(fs-TAP WATER) negation(DRINK NOT)", Tone: new(asl.Serious), Start: new(4.2), End: new(6.9)},
	{English: "Warning: come back at 9", Gloss: "#BACK NINE", Start: new(64.5)},
	{Gloss: "NO"},
	{English: "007"},
}

func TestAVersionOneScriptOpensWholeAsPeopleSaveIt(t *testing.T) {
	stored := string(testkit.Must(os.ReadFile("testdata/version1.yaml")))
	for name, text := range map[string]string{
		"as stored":       stored,
		"capitals":        strings.NewReplacer("english", "English", "gloss", "GLOSS", "serious", "Serious", "version", "Version").Replace(stored),
		"trailing spaces": strings.ReplaceAll(stored, "\n", "  \n"),
		"double spaced":   strings.ReplaceAll(stored, "\n", "\n\n"),
		"no-break spaces": strings.ReplaceAll(stored, ": ", ":\u00a0"),
		"document marks":  "---\n" + stored + "---\n",
		"JSON": `{"version": 1, "lines": [{"english": "Do not drink the tap water.", "gloss": "topic(fs-TAP WATER) negation(DRINK NOT)",
			"tone": "serious", "start": 4.2, "end": 6.9}, {"english": "Warning: come back at 9", "gloss": "#BACK NINE", "start": 64.5, "end": null},
			{"gloss": "NO"}, {"english": "007", "gloss": ""}]}`,
	} {
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(withoutSources(got), versionOne) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestParseNamesTheLineAndTheFault(t *testing.T) {
	const head = "version: 1\nlines:\n"
	for text, want := range map[string]string{
		"":                                      "empty",
		"Hello":                                 "line 1: a script starts with",
		"lines:\n- english: Hi":                 "line 1: the script needs \"version: 1\"",
		"version: 2\nscenes: []":                "line 1: the script is version \"2\"",
		head:                                    "no lines",
		head + "  english: Hi":                  "line 3: each line starts with a dash",
		head + "- Hi":                           "line 3: a line needs",
		head + "- start: 1":                     "line 3: a line needs",
		head + "- english: Hi\n  glos: HI":      "line 4: unknown key \"glos\"",
		head + "- english: Hi\n  english: Yo":   "line 4: english is given twice",
		head + "- english: Hi\n  tone: cross":   "line 4: tone: unknown tone",
		head + "- english: Hi\n  start: 4,2":    "line 4: start: \"4,2\" is not a time",
		head + "- english: Hi\n  start: -1":     "line 4: start:",
		head + "- english: Hi\n  end: .nan":     "line 4: end:",
		head + "- english: Hi\n  end: 99999":    "12 hours",
		head + "- {gloss: A, start: 2, end: 1}": "line 3: the line ends before",
		head + "- {gloss: A, start: 2}\n- {gloss: B}\n- {gloss: C, start: 1}": "line 5: it starts at 1 s, before",
		// YAML would drop these words without a sound.
		head + "- english: Hi\n  gloss: I #BACK HOME":                  "line 4: gloss: YAML takes #BACK",
		head + "- english: Hi\n  gloss: #BACK":                         "line 4: gloss: YAML takes #BACK",
		head + "- gloss: I GO\n    HOME #BACK":                         "line 3: gloss: YAML takes #BACK",
		head + "- english: We are #1":                                  "line 3: english: YAML takes #1",
		head + "- english: &more water":                                "line 3: english: YAML does not read this as text",
		head + "- english: [HELLO]":                                    "line 3: english: YAML does not read this as text",
		head + "- gloss: A\n- english: Warning: hot":                   "line 4: this is not YAML; put the whole text in quotes",
		head + "- gloss: A\n- english: \"Go,\" I said":                 "line 4: this is not YAML; put the whole text in quotes",
		head + "- english: Hi\n\tgloss: HI":                            "line 4: it is indented with a tab",
		head + "- gloss: A\n---\n" + head:                              "line 4: a second document",
		head + "- english: " + strings.Repeat("a", asl.MaxTextBytes+1): "line 3: english: it is 40001 bytes long",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %q", text, err, want)
		}
	}
}

func written(t *testing.T, lines ...Line) string {
	t.Helper()
	var text strings.Builder
	if err := Write(&text, lines); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestTextStaysTextThroughAScript(t *testing.T) {
	for _, text := range []string{"No", "null", "~", "a: b", "#BACK", "I #BACK", "- x", `"Go," I said \n`, "[x]", "*a", "1e3", "Nguyễn 👋", "it's", "---", "a\u200db"} {
		want := []Line{{English: text, Gloss: text}}
		got, err := Parse(written(t, Line{English: text, Gloss: text, Notes: []string{"x\n  - english: injected\u2028- y"}}))
		if err != nil || !reflect.DeepEqual(withoutSources(got), want) {
			t.Errorf("%q reads back as %+v, %v", text, got, err)
		}
	}
}

func TestEditedTellsADraftFromSomeonesWork(t *testing.T) {
	draft := written(t, versionOne...)
	_, body, _ := strings.Cut(draft, "\n")
	for text, want := range map[string]bool{draft: false, "": false, "old notes": false, body: true, strings.Replace(draft, "NINE", "TEN", 1): true} {
		if Edited(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

// FuzzParse checks that whatever is accepted survives being written and read again.
func FuzzParse(f *testing.F) {
	f.Add(string(testkit.Must(os.ReadFile("testdata/version1.yaml"))))
	f.Fuzz(func(t *testing.T, text string) {
		lines, err := Parse(text)
		if err != nil {
			return
		}
		first := written(t, lines...)
		again, err := Parse(first)
		if err != nil || written(t, again...) != first {
			t.Fatalf("%q reads back as %+v, %v", first, again, err)
		}
	})
}
