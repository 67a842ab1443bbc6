package video

import (
	"context"
	"sort"
	"strings"
	"unicode/utf8"

	"signloop/anim"
	"signloop/asl"
	"signloop/asl/script"
	"signloop/assets"
	"signloop/internal/caption"
)

// Programme is what a video shows. Between its clips the signer rests.
type Programme struct {
	Clips    []Clip // in order
	Holds    []Hold // in order; they apply to a film under the signer
	Duration float64
}

// Hold stops a film, picture and sound, so that the signer can catch up.
type Hold struct {
	At      float64 // seconds into the film
	Seconds float64
}

// Clip is the outline of a performance, and the second at which it starts. The performance itself takes
// a hundred times the memory, so it is planned when its turn comes and dropped afterwards.
type Clip struct {
	Start float64
	Waits bool // it stops at its Handover, from where the next clip goes on

	Text               string
	Signs              []anim.Span
	Handover, Duration float64
	plan               Plan
}

// Plan makes a clip's performance, going on from another or, after nil, from rest. It gives the same one every time.
type Plan func(ctx context.Context, before *anim.Performance) (*anim.Performance, error)

// NewClip outlines a performance that plan will make again.
func NewClip(perf *anim.Performance, plan Plan) Clip {
	return Clip{Text: perf.Text, Signs: perf.Signs, Handover: perf.Handover, Duration: perf.Duration, plan: plan}
}

// Single is the programme of one performance.
func Single(perf *anim.Performance) Programme {
	clip := NewClip(perf, func(context.Context, *anim.Performance) (*anim.Performance, error) { return perf, nil })
	return Programme{Clips: []Clip{clip}, Duration: perf.Duration}
}

func (c *Clip) length() float64 {
	if c.Waits {
		return c.Handover
	}
	return c.Duration
}

// clipAt finds the last clip to have started, or the first.
func (p Programme) clipAt(t float64) int {
	return max(sort.Search(len(p.Clips), func(i int) bool { return p.Clips[i].Start > t })-1, 0)
}

// Performances plans the clips in turn, and stops at the first error.
func (p Programme) Performances(ctx context.Context, use func(clip int, perf *anim.Performance) error) error {
	reel := reel{programme: p}
	for i := range p.Clips {
		if err := reel.windTo(ctx, i); err != nil {
			return err
		}
		if err := use(i, reel.perf); err != nil {
			return err
		}
	}
	return nil
}

// reel plays a programme at times that never go back, with one performance in memory.
type reel struct {
	programme Programme
	planned   int // how many clips have been; perf is that of the last
	perf      *anim.Performance
	player    *anim.Player
}

func (r *reel) windTo(ctx context.Context, clip int) (err error) {
	for ; r.planned <= clip; r.planned++ {
		if r.planned == 0 || !r.programme.Clips[r.planned-1].Waits {
			r.perf = nil
		}
		if r.perf, err = r.programme.Clips[r.planned].plan(ctx, r.perf); err != nil {
			return err
		}
		r.player = nil
	}
	return nil
}

func (r *reel) poseAt(ctx context.Context, t float64) (*assets.Pose, error) {
	i := r.programme.clipAt(t)
	if err := r.windTo(ctx, i); err != nil {
		return nil, err
	}
	if r.player == nil {
		r.player = r.perf.Play()
	}
	clip := &r.programme.Clips[i]
	return &r.player.At(min(max(t-clip.Start, 0), clip.length())).Pose, nil
}

// filmClock turns a programme's times, which never go back, into its film's.
type filmClock struct {
	holds []Hold  // those that have not ended
	held  float64 // the seconds of those that have
}

func (c *filmClock) at(t float64) float64 {
	for len(c.holds) > 0 && t-c.held >= c.holds[0].At+c.holds[0].Seconds {
		c.held, c.holds = c.held+c.holds[0].Seconds, c.holds[1:]
	}
	if len(c.holds) > 0 {
		return min(t-c.held, c.holds[0].At)
	}
	return t - c.held
}

// Held returns the seconds for which the film is held in all.
func (p Programme) Held() (seconds float64) {
	for _, hold := range p.Holds {
		seconds += hold.Seconds
	}
	return seconds
}

// Gloss returns a cue for each sign or spelled word, lasting until the next begins or the hands start to drop.
func (p Programme) Gloss() (cues []script.Cue) {
	for _, clip := range p.Clips {
		for i, span := range clip.Signs {
			switch {
			case span.Joined && i > 0:
				if span.Kind != asl.KindLetter || clip.Signs[i-1].Kind != asl.KindLetter {
					cues[len(cues)-1].Text += " "
				}
			case span.Loan:
				cues = append(cues, script.Cue{Start: clip.Start + span.Start, Text: "#"})
			case span.Kind == asl.KindLetter:
				cues = append(cues, script.Cue{Start: clip.Start + span.Start, Text: "fs-"})
			default:
				cues = append(cues, script.Cue{Start: clip.Start + span.Start})
			}
			cue := &cues[len(cues)-1]
			cue.Text += span.Gloss
			cue.End = clip.Start + caption.Lingers(clip.Signs, i, clip.length())
		}
	}
	return cues
}

// subtitleLayout is what broadcasters allow: two rows of 42 characters.
var subtitleLayout = caption.Layout{Width: 42, Rows: 2, Measure: utf8.RuneCountInString}

// English returns the captions' text as cues, timed to the signing.
func (p Programme) English() (cues []script.Cue) {
	for i, clip := range p.Clips {
		track := p.track(i, subtitleLayout)
		for j, page := range track.Pages {
			cue := script.Cue{Start: clip.Start + track.Starts[j], End: clip.Start + p.captioned(i)}
			if j+1 < len(track.Pages) {
				cue.End = clip.Start + track.Starts[j+1]
			}
			rows := make([]string, len(page))
			for k, row := range page {
				rows[k] = plain(clip.Text[row[0]:row[1]])
			}
			cue.Text = strings.Join(rows, "\n")
			cues = append(cues, cue)
		}
	}
	return cues
}

func (p Programme) track(clip int, layout caption.Layout) caption.Track {
	return caption.NewTrack(layout, p.Clips[clip].Text, p.Clips[clip].Signs, p.captioned(clip))
}

// captioned returns for how long a clip's text shows: until the hands are down, or the next clip takes over.
func (p Programme) captioned(clip int) float64 {
	if p.Clips[clip].Waits {
		return p.Clips[clip+1].Start - p.Clips[clip].Start
	}
	return p.Clips[clip].Duration
}
