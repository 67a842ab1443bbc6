package diag

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

// madeUp is a report at two rates, after edit has changed the findings of each sentence.
func madeUp(texts []string, edit func(sentence int, f *Findings)) *Report {
	r := &Report{Version: reportVersion, Rig: "figure", RigSHA256: "f16", Sentences: len(texts), Disabled: []string{}, Speed: 1}
	for _, fps := range []int{30, 60} {
		run := newRun(fps)
		for i, text := range texts {
			f := Findings{Events: [][]Event{{{Kind: Flicker}}}, Guards: Guards{
				Seconds: 2, Signs: 3, Released: 5, Refused: 2, MaxContactGapMm: 1.1, MaxStrokeCorrectionMm: 2.2, MaxOrientationErrorDeg: 10.1,
			}}
			edit(i, &f)
			run.add(text, &f, 0)
		}
		r.Runs = append(r.Runs, run)
	}
	return r
}

func unchanged(int, *Findings) {}

var twoTexts = []string{`say {"text":"x"}`, "second"}

func recorded(t *testing.T) string {
	var file bytes.Buffer
	if err := madeUp(twoTexts, unchanged).WriteBaseline(&file); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(file.String(), `"events"`) {
		t.Errorf("the baseline has events: %s", &file)
	}
	return file.String()
}

func TestBaselineRules(t *testing.T) {
	baseline := testkit.Must(ReadBaseline(strings.NewReader(recorded(t))))
	second := func(edit func(*Findings)) func(int, *Findings) {
		return func(i int, f *Findings) {
			if i == 1 {
				edit(f)
			}
		}
	}
	for _, c := range []struct {
		want string
		edit func(int, *Findings)
	}{
		{"", unchanged},
		{"", func(_ int, f *Findings) { f.Events[0], f.Guards = nil, Guards{Seconds: 1, Released: 1} }},
		{"", second(func(f *Findings) {
			f.Guards = Guards{Seconds: 2.09, MaxContactGapMm: 2.09, MaxStrokeCorrectionMm: 3.19, MaxOrientationErrorDeg: 13}
		})},
		{`sentence 2, "second": jitter rose from 0 to 1 at 30, 60 fps`, second(func(f *Findings) { f.Events[0][0].Kind = Jitter })},
		{`sentence 2, "second": flicker rose from 1 to 2`, func(i int, f *Findings) {
			f.Events[0] = []Event{{Kind: Flicker}, {Kind: Flicker}}[:2*i] // the total is as it was
		}},
		{"maxContactGapMm rose from 1.1 to 2.1 in NAME", second(func(f *Findings) { f.Guards.MaxContactGapMm, f.Guards.ContactGapGloss = 2.1, "NAME" })},
		{"maxStrokeCorrectionMm rose from 2.2 to 3.2", second(func(f *Findings) { f.Guards.MaxStrokeCorrectionMm = 3.2 })},
		{"maxOrientationErrorDeg rose from 10.1 to 13.1", second(func(f *Findings) { f.Guards.MaxOrientationErrorDeg = 13.1 })},
		{"maxHandshapeErrorDeg rose from 0 to 3", second(func(f *Findings) { f.Guards.MaxHandshapeErrorDeg = 3 })},
		{"eyesCoveredSeconds rose from 0 to 0.05", second(func(f *Findings) { f.Guards.EyesCoveredSeconds = 0.05 })},
		{"maxOutOfFramePx rose from 0 to 1", second(func(f *Findings) { f.Guards.MaxOutOfFramePx = 1 })},
		{"seconds rose from 2 to 2.1", second(func(f *Findings) { f.Guards.Seconds = 2.1 })},
		{"released fell from 10 to 0", func(_ int, f *Findings) { f.Guards.Released = 0 }},
	} {
		worse := testkit.Must(madeUp(twoTexts, c.edit).Regressions(baseline))
		if len(worse) != min(len(c.want), 1) || c.want != "" && !strings.Contains(worse[0], c.want) {
			t.Errorf("got %q, want %q", worse, c.want)
		}
	}
}

func TestBaselineAdmitsOnlyTheSameRigAndCorpus(t *testing.T) {
	baseline := testkit.Must(ReadBaseline(strings.NewReader(recorded(t))))
	appended := madeUp([]string{twoTexts[0], twoTexts[1], "third"}, unchanged)
	if worse, err := appended.Regressions(baseline); err != nil || worse != nil {
		t.Errorf("an appended sentence gave %q, %v", worse, err)
	}
	for _, c := range []struct {
		want, sha string
		texts     []string
		fps       int
	}{
		{"different rig", "abc", twoTexts, 60},
		{`sentence 2 was "second" and is now "Second"`, "f16", []string{twoTexts[0], "Second"}, 60},
		{"sentence 1 was", "f16", []string{"first", twoTexts[0], twoTexts[1]}, 60},
		{"ends before sentence 2", "f16", twoTexts[:1], 60},
		{"no run at 120 fps", "f16", twoTexts, 120},
	} {
		if err := baseline.admits("other", c.sha, c.texts, []int{c.fps}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestReadBaseline(t *testing.T) {
	good := recorded(t)
	if _, err := ReadBaseline(strings.NewReader("\xef\xbb\xbf" + strings.ReplaceAll(good, "\n", "\r\n"))); err != nil {
		t.Errorf("with a BOM and CRLF: %v", err)
	}
	for text, want := range map[string]string{
		"":                 "not a baseline",
		"{}":               "not a baseline",
		"[]":               "not a baseline",
		good[:len(good)/2]: "not a baseline",
		strings.Replace(good, `"version":1`, `"version":2`, 1):     "version 2",
		strings.Replace(good, `"sentences":2`, `"sentences":3`, 1): "damaged",
		strings.Replace(good, `"fps":30`, `"fps":0`, 1):            "damaged",
		strings.Replace(good, `"jitter"`, `"judder"`, 1):           "not a kind",
	} {
		if _, err := ReadBaseline(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

// testdata/baseline-v1.json was written by the first release, and is never recorded again.
func TestABaselineOfTheFirstReleaseOpensWhole(t *testing.T) {
	stored := testkit.Must(os.ReadFile("testdata/baseline-v1.json"))
	baseline := testkit.Must(ReadBaseline(bytes.NewReader(stored)))
	var again bytes.Buffer
	var was, is any
	if err := errors.Join(baseline.WriteBaseline(&again), json.Unmarshal(stored, &was), json.Unmarshal(again.Bytes(), &is)); err != nil || !holds(is, was) {
		t.Errorf("it was read as %s, %v", &again, err)
	}

	texts, redrawn := []string{"Please help me", "Hi, my name is Muhammad"}, *testrig.BuiltIn()
	redrawn.SHA256 = "another drawing"
	if err := baseline.Admits(&redrawn, texts, []int{30, 60, 120}); err != nil {
		t.Errorf("after the built-in avatar is redrawn: %v", err)
	}
	now := madeUp(texts, func(_ int, f *Findings) { f.Guards.MaxHandshapeErrorDeg = 9 })
	now.Rig = redrawn.Name
	if worse, err := now.Regressions(baseline); err != nil || !strings.Contains(strings.Join(worse, "\n"), "flicker rose from 0 to 1") ||
		strings.Contains(strings.Join(worse, "\n"), "Handshape") { // which it did not record
		t.Errorf("after the built-in avatar is redrawn, the comparison gave %q, %v", worse, err)
	}
	redrawn.Name = "other.glb"
	if err := baseline.Admits(&redrawn, texts, []int{30}); err == nil || !strings.Contains(err.Error(), "different rig") {
		t.Errorf("another rig gave %v", err)
	}
}

// holds reports whether one JSON value has all that another has, whatever fields it adds.
func holds(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		fields, _ := whole.(map[string]any)
		for name, value := range part {
			if !holds(fields[name], value) {
				return false
			}
		}
		return true
	case []any:
		list, _ := whole.([]any)
		return slices.EqualFunc(list, part, holds)
	}
	return whole == part
}
