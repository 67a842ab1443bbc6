package video

import (
	"context"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/internal/paint"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

var signer = sync.OnceValue(func() *signloop.Signer { return testkit.Must(signloop.New(testrig.BuiltIn(), signloop.Options{})) })

func performAfter(ctx context.Context, before *anim.Performance, text string, speed float64) (*anim.Performance, error) {
	return testkit.Must(signer().With(signloop.Options{Speed: speed})).PerformAfter(ctx, before, text)
}

func performAt(ctx context.Context, text string, speed float64) (*anim.Performance, error) {
	return performAfter(ctx, nil, text, speed)
}

func TestClipsJoinWithoutAJump(t *testing.T) {
	for _, text := range []string{"Are you sad?", "I don't understand"} {
		first := Clip{Performance: testkit.Must(performAt(t.Context(), text, 1.5))}
		for _, before := range []*anim.Performance{nil, first.Performance} {
			first.Waits = before != nil
			second := Clip{Performance: testkit.Must(performAfter(t.Context(), before, "Not me", 1)), Start: first.length() + 0.2}
			poseAt := Programme{Clips: []Clip{first, second}}.play()
			last := *poseAt(second.Start - 1e-9)
			next := poseAt(second.Start)
			for b := range last.Bones {
				if gap := last.Bones[b].Pos.Dist(next.Bones[b].Pos); gap > 0.002 {
					t.Fatalf("after %q, bone %d jumps by %.1f mm", text, b, 1000*gap)
				}
			}
			for c := range last.Face {
				if math.Abs(last.Face[c]-next.Face[c]) > 0.05 {
					t.Errorf("after %q, face channel %d jumps from %v to %v", text, c, last.Face[c], next.Face[c])
				}
			}
		}
	}
}

func TestGlossHasACueForEachWord(t *testing.T) {
	perf := testkit.Must(performAt(t.Context(), "My name is Ana", 1))
	cues := Programme{Clips: []Clip{{Performance: perf, Start: 10}}}.Gloss()
	var texts []string
	for i, cue := range cues {
		texts = append(texts, cue.Text)
		if cue.Start < 10 || cue.End <= cue.Start || i > 0 && cue.Start < cues[i-1].End {
			t.Errorf("cue %d is %+v", i, cue)
		}
	}
	if want := []string{"MY", "NAME", "fs-ANA"}; !slices.Equal(texts, want) {
		t.Errorf("got %q, want %q", texts, want)
	}
}

func TestCaptionFollowsTheWordThroughReordering(t *testing.T) {
	perf := testkit.Must(performAt(t.Context(), "Where is your mother?", 1))
	lines := wrap(perf.Text, paint.NewFont(20), 110)
	var words []string
	for _, sign := range perf.Signs {
		c := captionAt(perf, lines, sign.Start)
		words = append(words, perf.Text[c.word[0]:c.word[1]])
	}
	if want := []string{"your", "mother", "Where"}; len(lines) < 2 || !slices.Equal(words, want) {
		t.Errorf("highlighted %q over %d lines, want %q", words, len(lines), want)
	}
	if c := captionAt(perf, lines, 0); c.word[0] != c.word[1] {
		t.Errorf("%v is highlighted before any sign", c.word)
	}
}

func TestWrapLosesNothingAndFits(t *testing.T) {
	font := paint.NewFont(20)
	text := "a café\tnamed " + strings.Repeat("é", 40) + " <b>%s</b>"
	var joined string
	for _, line := range wrap(text, font, 120) {
		joined += text[line[0]:line[1]]
		if shown := strings.TrimSpace(plain(text[line[0]:line[1]])); font.Width(shown) > 120 {
			t.Errorf("%q is %d px wide", shown, font.Width(shown))
		}
	}
	if joined != text {
		t.Errorf("the lines make %q", joined)
	}
}
