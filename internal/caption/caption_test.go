package caption

import (
	"strings"
	"testing"
	"unicode/utf8"

	"signloop/anim"
	"signloop/asl"
)

func laidOut(text string, width, rows int) string {
	var pages []string
	for _, page := range (Layout{width, rows, utf8.RuneCountInString}).Pages(text) {
		var shown []string
		for _, row := range page {
			shown = append(shown, text[row[0]:row[1]])
		}
		pages = append(pages, strings.Join(shown, "/"))
	}
	return strings.Join(pages, "|")
}

func TestPagesBreakAtPhrasesAndNeverAcrossSentences(t *testing.T) {
	for _, want := range []string{
		"Hello.|Thank you.",
		"He left.|\"Why?\"",
		"If you have any questions,/please call our front desk.",
		"The clinic stays open late/because the buses are slow.",
		"Please bring a photo of your child/to the second floor.",
		"We will open a second clinic/on Main Street in March,|and you will not need an appointment/to see a nurse.",
	} {
		if got := laidOut(strings.NewReplacer("|", " ", "/", " ").Replace(want), 42, 2); got != want {
			t.Errorf("\n got %q\nwant %q", got, want)
		}
	}
}

func TestPagesLoseNothingAndFit(t *testing.T) {
	text := "a café\tnamed " + strings.Repeat("é", 40) + " <b>%s</b>. ... Next!"
	for rows := 1; rows <= 2; rows++ {
		shown := strings.FieldsFunc(laidOut(strings.ReplaceAll(text, "/", ""), 12, rows), func(r rune) bool { return r == '/' || r == '|' })
		for _, row := range shown {
			if utf8.RuneCountInString(row) > 12 {
				t.Errorf("%q is too wide", row)
			}
		}
		squeeze := strings.NewReplacer(" ", "", "\t", "", "/", "")
		if squeeze.Replace(strings.Join(shown, "")) != squeeze.Replace(text) {
			t.Errorf("the rows make %q", shown)
		}
	}
}

func TestEveryPageShowsOnceAndInOrder(t *testing.T) {
	const text = "aaa bbb ccc ddd"
	for name, sources := range map[string][][2]int{
		"in order":   {{0, 3}, {4, 7}, {8, 11}, {12, 15}},
		"reordered":  {{12, 15}, {0, 3}, {8, 11}, {4, 7}},
		"no sources": {{}, {}, {}, {}, {}},
		"one sign":   {{8, 11}},
	} {
		var signs []anim.Span
		for i, source := range sources {
			signs = append(signs, anim.Span{Token: asl.Token{Source: source}, Start: float64(i) + 0.5, End: float64(i) + 1})
		}
		end := float64(len(signs)) + 0.5
		track := NewTrack(Layout{4, 1, utf8.RuneCountInString}, text, signs, end)
		for i, start := range track.Starts {
			if page, _ := track.At(start + 0.2); page != i || len(track.Pages) != 4 {
				t.Errorf("%s: page %d does not stay; they start at %v", name, i, track.Starts)
			}
		}
		for _, sign := range signs {
			if _, word := track.At(sign.Start); word != sign.Source {
				t.Errorf("%s: %v is highlighted, want %v", name, word, sign.Source)
			}
		}
		if page, _ := track.At(end + 0.1); page != -1 {
			t.Errorf("%s: page %d outlasts the signing", name, page)
		}
	}
}
