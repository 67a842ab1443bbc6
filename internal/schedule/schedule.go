// Package schedule fits signing to the clock, as an interpreter does. Utterances and the times at which they were
// spoken go in; a programme for a video comes out, with what was done to keep up.
package schedule

import (
	"context"
	"fmt"
	"math"
	"sort"

	"signloop/anim"
	"signloop/asl"
	"signloop/render/video"
)

// Times are in seconds. How far behind the signer is counts from a line's start to its first stroke, and from its end to its last.
const (
	// MostBehind is the limit.
	MostBehind = 5.0
	// easyLag is how far behind the signer may be without hurrying: about what interpreters keep.
	easyLag = 2.0
	// mostAhead is how much of the pause before a line may be used, if the limit could not be kept otherwise.
	mostAhead = 1.5
	// onTime is how late a line can start and still owe nothing to those before.
	onTime = 1.0
	// leeway covers the difference between the way into a line as it was measured and as it is finally made.
	leeway = 0.2

	// speedStep is about the least change of pace that shows.
	speedStep = 0.1
)

// Line is something to sign.
type Line struct {
	Full *asl.Utterance
	// Brief is Full without its fillers and repeats, or nil if there are none or it must be signed as it is.
	Brief *asl.Utterance
	// Filler says that it has no content at all, and may be left out.
	Filler     bool
	Start, End *float64 // when it is spoken; nil follows on from the line before
}

func (l *Line) shortest() *asl.Utterance {
	if l.Brief != nil {
		return l.Brief
	}
	return l.Full
}

// Performer plans an utterance at a pace, going on from another performance or, after nil, from rest.
type Performer func(ctx context.Context, before *anim.Performance, u *asl.Utterance, speed float64) (*anim.Performance, error)

// Options say what the signer may do.
type Options struct {
	Perform        Performer
	Speed, Fastest float64 // the usual pace, and the most that it rises to
	Hold           bool    // the film waits for a signer who would pass the limit
	Progress       func(done, total int)
}

// Outcome is what became of a line.
type Outcome struct {
	Signed *asl.Utterance // Full or Brief, or nil if it was left out
	Speed  float64
	Behind float64 // at its worst, after any hold
}

// Overrun is a run of lines that cannot be signed within the limit.
type Overrun struct {
	First, Last int
	Seconds     float64 // how far behind they leave the signer, for which the film is held
}

// Schedule is a programme and how it came about.
type Schedule struct {
	video.Programme
	Outcomes []Outcome // for each line
	Overruns []Overrun // for each hold
}

// LineError is the failure of one line.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("sentence %d: %v", e.Line+1, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// Fit signs each line at its time. The hands rise ahead of it, so that the first stroke falls on its start, and stay up between
// lines that leave no time to rest. A signer who would lag first uses the pauses, then drops fillers, then signs faster.
func Fit(ctx context.Context, lines []Line, o Options) (*Schedule, error) {
	f := fitter{Options: o, lines: lines, Schedule: &Schedule{Outcomes: make([]Outcome, len(lines))}}
	if err := f.measure(ctx); err != nil {
		return nil, err
	}
	for i := range lines {
		if err := f.add(ctx, i); err != nil {
			return nil, &LineError{i, err}
		}
		f.report(len(lines) + i + 1)
	}
	return f.Schedule, nil
}

// fitter is a schedule being made, line by line. Lines keep the film's time, and clips the programme's, which is later by held.
type fitter struct {
	Options
	*Schedule
	lines  []Line
	bounds []bounds

	last    *anim.Performance // of the latest clip
	held    float64
	spoken  float64 // when the lines so far have ended
	passage int     // the latest line that started on time
}

func (f *fitter) report(done int) {
	if f.Progress != nil {
		f.Progress(done, 2*len(f.lines))
	}
}

// free returns when the signer can start on the way to another line.
func (f *fitter) free() float64 {
	if len(f.Clips) == 0 {
		return 0
	}
	last := &f.Clips[len(f.Clips)-1]
	return last.Start + last.Handover
}

// attempt is a line signed in one way.
type attempt struct {
	Outcome
	perf    *anim.Performance
	start   float64
	follows bool // the hands have stayed up since the clip before
}

func (a *attempt) firstStroke() float64 { return a.start + a.perf.Signs[0].Start }
func (a *attempt) lastStroke() float64  { return a.start + a.perf.Signs[len(a.perf.Signs)-1].End }

func (f *fitter) add(ctx context.Context, i int) error {
	line, b := &f.lines[i], &f.bounds[i]
	chosen, err := f.choose(ctx, i)
	if err == nil && chosen != nil && len(f.Clips) > 0 {
		if late := chosen.firstStroke() - f.held - b.start; late > MostBehind && f.hold(max(i-1, f.passage), min(f.spoken, b.start), late) {
			chosen, err = f.choose(ctx, i)
		}
	}
	if err != nil {
		return err
	}
	if chosen != nil {
		f.place(i, chosen)
	}
	if line.End != nil {
		f.spoken = max(f.spoken, b.end)
		f.Duration = max(f.Duration, b.end+f.held)
	} else if line.Start != nil {
		f.spoken = max(f.spoken, b.start)
	}
	return nil
}

// choose returns the gentlest way to sign a line that keeps up, or else the quickest. It returns nil to leave a filler out.
func (f *fitter) choose(ctx context.Context, i int) (*attempt, error) {
	line := &f.lines[i]
	easy, err := f.try(ctx, i, line.Full, f.Speed)
	if err != nil || f.keepsUp(i, easy) {
		return easy, err
	}
	if line.Filler {
		return nil, nil
	}
	// Each step is quicker than the one before. Step 0 only drops fillers.
	steps := int(math.Ceil((f.Fastest-f.Speed)/speedStep - 1e-9))
	attempts := make([]*attempt, steps+1)
	if line.Brief == nil {
		attempts[0] = easy
	}
	keepsUpAt := func(step int) bool {
		if attempts[step] == nil && err == nil {
			speed := min(math.Round((f.Speed+float64(step)*speedStep)*1e3)/1e3, f.Fastest)
			attempts[step], err = f.try(ctx, i, line.shortest(), speed)
		}
		return err == nil && f.keepsUp(i, attempts[step])
	}
	if !keepsUpAt(steps) {
		return attempts[steps], err
	}
	step := sort.Search(steps, keepsUpAt)
	return attempts[step], err
}

// keepsUp reports whether a line ends soon enough for itself and for those to come.
func (f *fitter) keepsUp(i int, a *attempt) bool {
	b := &f.bounds[i]
	return a.lastStroke()-f.held <= b.end+easyLag && a.start+a.perf.Handover-f.held <= b.handOverBy && a.Behind <= MostBehind
}

func (f *fitter) try(ctx context.Context, i int, u *asl.Utterance, speed float64) (a *attempt, err error) {
	line, b := &f.lines[i], &f.bounds[i]
	a = &attempt{Outcome: Outcome{Signed: u, Speed: speed}}
	wanted, rested := math.Inf(-1), 0.0
	if line.Start != nil {
		wanted = f.held + min(b.start, max(b.startBy, b.start-mostAhead, f.spoken))
	}
	if n := len(f.Clips); n > 0 {
		rested = f.Clips[n-1].Start + f.Clips[n-1].Duration
	}
	if a.follows = len(f.Clips) > 0; !a.follows || wanted > rested {
		if a.perf, err = f.Perform(ctx, nil, u, speed); err != nil {
			return nil, err
		}
		a.start = max(wanted-a.perf.Signs[0].Start, 0)
		a.follows = a.start < rested
	}
	if a.follows {
		if a.perf, err = f.Perform(ctx, f.last, u, speed); err != nil {
			return nil, err
		}
		a.start = max(wanted-a.perf.Signs[0].Start, f.free())
	}
	a.Behind = max(a.firstStroke()-f.held-b.start, a.lastStroke()-f.held-b.end, 0)
	return a, nil
}

func (f *fitter) place(i int, a *attempt) {
	b := &f.bounds[i]
	if a.follows {
		f.Clips[len(f.Clips)-1].Waits = true
	}
	perform, u, speed := f.Perform, a.Signed, a.Speed
	clip := video.NewClip(a.perf, func(ctx context.Context, before *anim.Performance) (*anim.Performance, error) {
		return perform(ctx, before, u, speed)
	})
	clip.Start = a.start
	f.Clips, f.last = append(f.Clips, clip), a.perf
	f.Duration = max(f.Duration, clip.Start+clip.Duration)

	startedLate := max(a.firstStroke()-f.held-b.start, 0)
	if f.lines[i].Start != nil && startedLate <= onTime {
		f.passage = i
	}
	if late := a.lastStroke() - f.held - b.end; late > MostBehind && f.hold(i, min(b.end, b.nextStart), late) {
		a.Behind = startedLate
	}
	f.Outcomes[i] = a.Outcome
}

// hold stops the film, if it may, until the signer is done with the lines up to last.
func (f *fitter) hold(last int, at, seconds float64) bool {
	if !f.Hold {
		return false
	}
	if n := len(f.Holds); n > 0 {
		at = max(at, f.Holds[n-1].At)
	}
	f.Holds = append(f.Holds, video.Hold{At: at, Seconds: seconds})
	f.Overruns = append(f.Overruns, Overrun{min(f.passage, last), last, seconds})
	f.held, f.passage = f.held+seconds, last+1
	return true
}
