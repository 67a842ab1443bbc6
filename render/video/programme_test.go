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
	"signloop/render/subtitles"
)

var signer = sync.OnceValue(func() *signloop.Signer { return testkit.Must(signloop.New(testrig.BuiltIn(), signloop.Options{})) })

func performAfter(ctx context.Context, before *anim.Performance, text string, speed float64) (*anim.Performance, error) {
	return testkit.Must(signer().With(signloop.Options{Speed: speed})).PerformAfter(ctx, before, text)
}

func performAt(ctx context.Context, text string, speed float64) (*anim.Performance, error) {
	return performAfter(ctx, nil, text, speed)
}

func TestScheduleKeepsTimeHurriesAndReports(t *testing.T) {
	const text = "my mother and father"
	normal, fastest := Clip{Performance: testkit.Must(performAt(t.Context(), text, 1))}, Clip{Performance: testkit.Must(performAt(t.Context(), text, 1.5))}
	signing := func(c Clip) float64 { return c.lastStroke() - c.Start - c.Signs[0].Start }
	cues := []subtitles.Cue{
		{Start: 2, End: 8, Text: text, Line: 1},
		{Start: 10, End: 10 + signing(fastest), Text: text, Line: 2},
		{Start: 20, End: 20.2, Text: text, Line: 3},
		{Start: 20.2, End: 30, Text: text, Line: 4},
		{Start: 40, End: 41, Text: "...", Line: 5},
	}
	warned := map[int]string{}
	p := testkit.Must(Schedule(t.Context(), cues, performAfter, 1, 1.5, func(cue subtitles.Cue, warnings ...string) {
		warned[cue.Line] += strings.Join(warnings, ";")
	}))
	if len(p.Clips) != 4 || p.Duration != 41 {
		t.Fatalf("%d clips in %v s", len(p.Clips), p.Duration)
	}
	for i, clip := range p.Clips[:3] {
		if first := clip.Start + clip.Signs[0].Start; math.Abs(first-cues[i].Start) > 1e-9 {
			t.Errorf("cue %d is signed from %v s", i+1, first)
		}
	}
	if got := []float64{p.Clips[0].Duration, p.Clips[1].Duration, p.Clips[2].Duration}; got[0] != normal.Duration || got[1] >= got[0] || got[2] != fastest.Duration {
		t.Errorf("clips last %v s; want the normal pace, a quicker one and the fastest", got)
	}
	if p.Clips[1].Waits || !p.Clips[2].Waits || p.Clips[3].Start != p.Clips[2].Start+p.Clips[2].Handover {
		t.Error("the hands should stay up between the third cue and the fourth, and only there")
	}
	for line, want := range map[int]string{1: "", 2: "", 3: "overruns", 4: "late", 5: "nothing to sign"} {
		if got := warned[line]; !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("cue %d warns %q, want %q", line, got, want)
		}
	}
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
