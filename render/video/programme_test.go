package video

import (
	"context"
	"math"
	"slices"
	"sync"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/asl/script"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

var signer = sync.OnceValue(func() *signloop.Signer { return testkit.Must(signloop.New(testrig.BuiltIn(), signloop.Options{})) })

// clipOf outlines a text at a pace, going on from another performance.
func clipOf(t *testing.T, before *anim.Performance, text string, speed float64) (Clip, *anim.Performance) {
	t.Helper()
	plan := func(ctx context.Context, before *anim.Performance) (*anim.Performance, error) {
		return testkit.Must(signer().With(signloop.Options{Speed: speed})).PerformAfter(ctx, before, text)
	}
	perf := testkit.Must(plan(t.Context(), before))
	return NewClip(perf, plan), perf
}

func TestClipsJoinWithoutAJump(t *testing.T) {
	for _, text := range []string{"Are you sad?", "I don't understand"} {
		first, performed := clipOf(t, nil, text, 1.5)
		for _, before := range []*anim.Performance{nil, performed} {
			first.Waits = before != nil
			second, _ := clipOf(t, before, "Not me", 1)
			second.Start = first.length() + 0.2
			reel := reel{programme: Programme{Clips: []Clip{first, second}}}
			last := *testkit.Must(reel.poseAt(t.Context(), second.Start-1e-9))
			next := testkit.Must(reel.poseAt(t.Context(), second.Start))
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
			if reel.perf.Duration != second.Duration {
				t.Errorf("the clip was outlined at %v s, and plays for %v s", second.Duration, reel.perf.Duration)
			}
		}
	}
}

func wantCues(t *testing.T, cues []script.Cue, from float64, want ...string) {
	t.Helper()
	var texts []string
	for i, cue := range cues {
		texts = append(texts, cue.Text)
		if cue.Start < from || cue.End <= cue.Start || i > 0 && cue.Start < cues[i-1].End {
			t.Errorf("cue %d is %+v", i, cue)
		}
	}
	if !slices.Equal(texts, want) {
		t.Errorf("got %q, want %q", texts, want)
	}
}

func TestGlossHasACueForEachWordAndEnglishForEachPage(t *testing.T) {
	clip, _ := clipOf(t, nil, "My name is Ana", 1)
	clip.Start = 10
	wantCues(t, Programme{Clips: []Clip{clip}}.Gloss(), 10, "MY", "NAME", "fs-ANA")
	clip, _ = clipOf(t, nil, "Hello. If you want more water or milk, please tell my mother.", 1)
	wantCues(t, Programme{Clips: []Clip{clip}}.English(), 0, "Hello.", "If you want more water or milk,\nplease tell my mother.")
}

func TestCaptionFollowsTheWordThroughReordering(t *testing.T) {
	clip, _ := clipOf(t, nil, "Where is your mother?", 1)
	c := newCaptions(Programme{Clips: []Clip{clip}}, 400, 400, false)
	var words []string
	for _, sign := range clip.Signs {
		c.show(sign.Start)
		words = append(words, clip.Text[c.shown.word[0]:c.shown.word[1]])
	}
	if want := []string{"your", "mother", "Where"}; !slices.Equal(words, want) {
		t.Errorf("highlighted %q, want %q", words, want)
	}
	if c.show(0); c.shown.word[0] != c.shown.word[1] {
		t.Errorf("%v is highlighted before any sign", c.shown.word)
	}
}
