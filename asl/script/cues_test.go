package script

import (
	"math"
	"reflect"
	"strings"
	"testing"
)

const (
	srt = "1\n00:00:01,500 --> 00:00:03,000\n<i>Hello</i>,\n{\\an8}my friend\n\n2\n00:01:00,000 --> 01:00:04,250 X1:40\n42\n\n" +
		"3\n01:00:05,000 --> 01:00:06,000\n<script> & 1 < 2 --> 3\n"
	vtt = "WEBVTT - a title\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nNOTE by\nsomeone\n\n" +
		"greeting\n00:01.500 --> 00:03.000 align:start\n<v Ana>Hello, <00:02.000><c.loud>my</c> friend\n\nNOTE more\n\n" +
		"01:00.000 --> 1:00:04.25\n42\n\n01:00:05.000 --> 01:00:06.000\n&lt;script&gt; &amp; 1 &lt; 2 --&gt; 3"
)

func TestParseReadsBothFormatsAsPeopleSaveThem(t *testing.T) {
	want := []Cue{{Start: 1.5, End: 3, Text: "Hello, my friend"}, {Start: 60, End: 3604.25, Text: "42"}, {Start: 3605, End: 3606, Text: "<script> & 1 < 2 --> 3"}}
	first, rest, _ := strings.Cut(srt, "\n\n")
	for name, text := range map[string]string{
		"srt":             srt,
		"vtt":             vtt,
		"trailing spaces": strings.ReplaceAll(vtt, "\n", " \t\n"),
		"leading blanks":  "\n\n" + vtt,
		"double spaced":   strings.ReplaceAll(srt, "\n", "\n\n"),
		"no blank lines":  strings.ReplaceAll(srt, "\n\n", "\n"),
		"joined":          first + "\n\n\ufeff" + rest,
		"cut short":       srt + "\n4\n",
		"untimed block":   strings.Replace(vtt, "NOTE more", "stray words", 1),
		"out of order":    rest + "\n" + first,
	} {
		got, err := ParseCues(text)
		for i := range got {
			got[i].Line, got[i].marks, got[i].Text = 0, nil, strings.ReplaceAll(got[i].Text, "\n", " ")
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "no cue",
		"WEBVTT\n":                             "no cue",
		"Dear Ana\n":                           "line 1",
		"1\n00:00:02,000 --> 00:00:01,000\nHi": "line 2: the cue ends before",
		"1\n00:00:01,000 -> 00:00:02,000\nHi":  "line 2",
		"0:01 --> 0:02\nHi\n\n0:03 –> 0:04\nYou":                "line 4",
		"0:01 --> 0:02\nHi\n\n00:00:03,000 → 00:00:04,000\nYou": "line 4",
		"WEBVTT\n\n00:03.000 - 00:04.000\nYou":                  "line 3",
		"1\n00:00:01,000 --> soon\nHi":                          "line 2",
		"1\n00:00:01,000 --> 99:00:00,000\nHi":                  "12 hours",
		strings.Repeat("0:01 --> 0:02\nHi\n", MaxCues+1):        "cues",
	} {
		if _, err := ParseCues(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

// FuzzParseCues checks that whatever is accepted is in range, and survives being written and read again.
func FuzzParseCues(f *testing.F) {
	f.Add(srt)
	f.Add(vtt)
	f.Add(subrip("ANA: [x] a (b)|a (b)\n-c... ♪|>> ...d"))
	f.Fuzz(func(t *testing.T, text string) {
		cues, err := ParseCues(text)
		if err != nil {
			return
		}
		latest := 0.0
		for _, line := range FromCues(cues) {
			if !(latest <= *line.Start && *line.Start <= *line.End && *line.End <= MaxSeconds) || line.English == "" {
				t.Fatalf("%q is from %v to %v s", line.English, *line.Start, *line.End)
			}
			latest = *line.Start
		}
		var written strings.Builder
		if err := WriteVTT(&written, cues); err != nil {
			t.Fatal(err)
		}
		again, err := ParseCues(written.String())
		if err != nil || len(again) != len(cues) {
			t.Fatalf("%q reads back as %v, %v", written.String(), again, err)
		}
		for i, cue := range cues {
			if cue.Start < 0 || cue.End < cue.Start || cue.End > MaxSeconds || again[i].Text != cue.Text || math.Abs(again[i].End-cue.End) > 1e-3 {
				t.Fatalf("%+v reads back as %+v", cue, again[i])
			}
		}
	})
}
