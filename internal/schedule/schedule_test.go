package schedule

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"signloop/anim"
	"signloop/asl"
	"signloop/internal/testkit"
)

// steady stands in for the planner: a sign and the way to it take 0.3 s each, and the hands 0.6 s to rise or fall.
func steady(_ context.Context, before *anim.Performance, u *asl.Utterance, speed float64) (*anim.Performance, error) {
	var perf anim.Performance
	t := 0.0
	if before == nil {
		t = 0.3
	}
	for range u.Tokens {
		perf.Signs = append(perf.Signs, anim.Span{Start: t + 0.3/speed, End: t + 0.6/speed})
		t += 0.6 / speed
	}
	perf.Handover, perf.Duration = t+0.2, t+0.8
	return &perf, nil
}

func signs(n int) *asl.Utterance { return &asl.Utterance{Tokens: make([]asl.Token, n)} }

func timed(n int, start, end float64) Line { return Line{Full: signs(n), Start: &start, End: &end} }

func fit(t *testing.T, hold bool, lines ...Line) *Schedule {
	t.Helper()
	return testkit.Must(Fit(t.Context(), lines, Options{Perform: steady, Speed: 1, Fastest: 1.5, Hold: hold}))
}

func (s *Schedule) firstStroke(clip int) float64 {
	return s.Clips[clip].Start + s.Clips[clip].Signs[0].Start
}

func (s *Schedule) lastStroke(clip int) float64 {
	c := s.Clips[clip]
	return c.Start + c.Signs[len(c.Signs)-1].End
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestASignerUsesPausesThenDropsFillersThenHurries(t *testing.T) {
	short := func(l Line, n int) Line { l.Brief = signs(n); return l }
	lines := []Line{short(timed(6, 2, 4), 5), short(timed(9, 20, 22), 7), timed(9, 40, 42), timed(14, 60, 62)}
	s := fit(t, true, lines...)
	for i, want := range []Outcome{{Signed: lines[0].Full, Speed: 1}, {Signed: lines[1].Brief, Speed: 1}, {Signed: lines[2].Full, Speed: 1.3}, {Signed: lines[3].Full, Speed: 1.5}} {
		if got := s.Outcomes[i]; got.Signed != want.Signed || got.Speed != want.Speed || !near(s.firstStroke(i), *lines[i].Start) || s.Clips[i].Waits {
			t.Errorf("line %d: %d signs at %v from %v s", i, len(got.Signed.Tokens), got.Speed, s.firstStroke(i))
		}
	}
	if len(s.Holds) > 0 {
		t.Errorf("holds %v", s.Holds)
	}
}

func TestASignerLooksAhead(t *testing.T) {
	// Alone, the first line has time enough. The second fits only if it starts on time.
	if s := fit(t, true, timed(9, 2, 6), timed(17, 6, 8)); s.Outcomes[0].Speed == 1 || len(s.Holds) > 0 || !s.Clips[0].Waits {
		t.Errorf("%+v, holds %v", s.Outcomes, s.Holds)
	}
	// This one fits only if it starts in the pause before it.
	if s := fit(t, true, timed(1, 1, 2), timed(20, 10, 12)); s.firstStroke(1) >= 10 || s.firstStroke(1) < 10-mostAhead || len(s.Holds) > 0 {
		t.Errorf("it starts at %v s, with holds %v", s.firstStroke(1), s.Holds)
	}
}

func TestAFillerIsLeftOutOnlyWhenBehind(t *testing.T) {
	filler := func(start float64) Line { l := timed(2, start, start+0.5); l.Filler = true; return l }
	s := fit(t, true, filler(1), timed(15, 10, 12), filler(12), timed(1, 12.5, 13))
	if s.Outcomes[0].Signed == nil || s.Outcomes[2].Signed != nil || len(s.Clips) != 3 {
		t.Errorf("%+v", s.Outcomes)
	}
}

func TestTheFilmWaitsUntilTheSignerIsDone(t *testing.T) {
	lines := []Line{timed(2, 1, 3), timed(14, 3, 5), timed(14, 5, 7), timed(2, 9, 11)}
	s := fit(t, true, lines...)
	if len(s.Holds) != 1 || s.Holds[0].At != 7 || !near(7+s.Held(), s.lastStroke(2)) || s.Overruns[0] != (Overrun{1, 2, s.Held()}) {
		t.Fatalf("holds %v for %v", s.Holds, s.Overruns)
	}
	if !near(s.firstStroke(3), 9+s.Held()) {
		t.Errorf("the line after the hold starts at %v s", s.firstStroke(3))
	}
	if late := fit(t, false, lines...); len(late.Holds) > 0 || late.Outcomes[2].Behind <= MostBehind {
		t.Errorf("with no holds: %+v", late.Outcomes)
	}
}

func TestLinesWithNoTimesFollowOn(t *testing.T) {
	s := fit(t, true, Line{Full: signs(30)}, Line{Full: signs(30)}, Line{Full: signs(1), Start: new(60.0)})
	if s.Clips[0].Start != 0 || s.Clips[1].Start != s.Clips[0].Handover || !near(s.firstStroke(2), 60) || s.Outcomes[1].Speed != 1 {
		t.Errorf("clips start at %v, %v and %v s", s.Clips[0].Start, s.Clips[1].Start, s.Clips[2].Start)
	}
}

// The lag is worked out here afresh, from the clips and the holds alone.
func TestNoSpeechLeavesTheSignerPastTheLimit(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for round := range 300 {
		var lines []Line
		for at := 0.0; len(lines) < 30; {
			length := 4 * r.Float64()
			line := timed(1+r.IntN(16), at, at+length)
			if r.IntN(10) == 0 {
				line.End = nil
			}
			lines, at = append(lines, line), at+length+[]float64{0, 0, 0.1, 3, -length / 2}[r.IntN(5)]
		}
		s := fit(t, true, lines...)
		for _, hold := range s.Holds {
			if hold.Seconds <= MostBehind {
				t.Fatalf("round %d: the film is held for a signer who is only %.2f s behind", round, hold.Seconds)
			}
		}
		filmTime := func(t float64) float64 {
			for _, hold := range s.Holds {
				t -= min(max(t-hold.At, 0), hold.Seconds)
			}
			return t
		}
		for i, line := range lines {
			behind := filmTime(s.firstStroke(i)) - *line.Start
			if line.End != nil {
				behind = max(behind, filmTime(s.lastStroke(i))-*line.End)
			}
			if behind > MostBehind+1e-9 || behind < -mostAhead-1e-9 {
				t.Fatalf("round %d: line %d is %.2f s behind", round, i, behind)
			}
			if i > 0 && s.Clips[i].Start < s.Clips[i-1].Start+s.Clips[i-1].Handover-1e-9 {
				t.Fatalf("round %d: line %d cuts the one before short", round, i)
			}
		}
	}
}
