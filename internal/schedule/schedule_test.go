package schedule

import (
	"context"
	"math"
	"strings"
	"sync"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/asl/script"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
	"signloop/render/video"
)

var signer = sync.OnceValue(func() *signloop.Signer { return testkit.Must(signloop.New(testrig.BuiltIn(), signloop.Options{})) })

func performAfter(ctx context.Context, before *anim.Performance, text string, speed float64) (*anim.Performance, error) {
	return testkit.Must(signer().With(signloop.Options{Speed: speed})).PerformAfter(ctx, before, text)
}

func TestScheduleKeepsTimeHurriesAndReports(t *testing.T) {
	const text = "my mother and father"
	normal, fastest := video.Clip{Performance: testkit.Must(performAfter(t.Context(), nil, text, 1))}, video.Clip{Performance: testkit.Must(performAfter(t.Context(), nil, text, 1.5))}
	signing := func(c video.Clip) float64 { return lastStroke(c) - c.Start - c.Signs[0].Start }
	cues := []script.Cue{
		{Start: 2, End: 8, Text: text, Line: 1},
		{Start: 10, End: 10 + signing(fastest), Text: text, Line: 2},
		{Start: 20, End: 20.2, Text: text, Line: 3},
		{Start: 20.2, End: 30, Text: text, Line: 4},
		{Start: 40, End: 41, Text: "...", Line: 5},
	}
	warned := map[int]string{}
	p := testkit.Must(Cues(t.Context(), cues, performAfter, 1, 1.5, func(cue script.Cue, warnings ...string) {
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
