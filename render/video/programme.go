package video

import (
	"context"
	"errors"
	"fmt"
	"sort"
	"strings"

	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/render/subtitles"
)

// Programme is what a video shows. Between its clips the signer rests.
type Programme struct {
	Clips    []Clip // in order
	Duration float64
}

// Clip is a performance and the second at which it starts.
type Clip struct {
	*anim.Performance
	Start float64
	Waits bool // it stops at its Handover, from where the next clip goes on
}

func (c Clip) length() float64 {
	if c.Waits {
		return c.Handover
	}
	return c.Duration
}

// Single is the programme of one performance.
func Single(perf *anim.Performance) Programme {
	return Programme{[]Clip{{Performance: perf}}, perf.Duration}
}

// clipAt finds the last clip to have started, or the first.
func (p Programme) clipAt(t float64) int {
	return max(sort.Search(len(p.Clips), func(i int) bool { return p.Clips[i].Start > t })-1, 0)
}

// play returns the pose at times that never go back.
func (p Programme) play() func(t float64) *assets.Pose {
	playing, player := 0, p.Clips[0].Play()
	return func(t float64) *assets.Pose {
		if i := p.clipAt(t); i != playing {
			playing, player = i, p.Clips[i].Play()
		}
		clip := p.Clips[playing]
		return &player.At(min(max(t-clip.Start, 0), clip.length())).Pose
	}
}

// Gloss returns a cue for each sign or spelled word, lasting until the next begins or the hands start to drop.
func (p Programme) Gloss() (cues []subtitles.Cue) {
	for _, clip := range p.Clips {
		for i, span := range clip.Signs {
			switch {
			case span.Joined && i > 0:
				if span.Kind != asl.KindLetter || clip.Signs[i-1].Kind != asl.KindLetter {
					cues[len(cues)-1].Text += " "
				}
			case span.Kind == asl.KindLetter:
				cues = append(cues, subtitles.Cue{Start: clip.Start + span.Start, Text: "fs-"})
			default:
				cues = append(cues, subtitles.Cue{Start: clip.Start + span.Start})
			}
			cue := &cues[len(cues)-1]
			cue.Text += span.Gloss
			cue.End = clip.Start + min(lingers(clip.Performance, i), clip.length())
		}
	}
	return cues
}

// lingers returns until when a sign is the current one.
func lingers(perf *anim.Performance, sign int) float64 {
	const longest = 0.4 // seconds past its stroke
	next := perf.Duration
	if sign+1 < len(perf.Signs) {
		next = perf.Signs[sign+1].Start
	}
	return min(perf.Signs[sign].End+longest, next)
}

// Performer signs a text at a pace, going on from another performance or, after nil, from rest.
type Performer func(ctx context.Context, before *anim.Performance, text string, speed float64) (*anim.Performance, error)

const (
	speedStep = 0.1
	// leeway is the seconds by which signing may pass a cue's end without hurry or report.
	leeway = 0.1
	// tooLate is the seconds past a cue's start from which its first stroke is reported. It allows for the hands to rise.
	tooLate = 0.75
)

// Schedule signs each cue at its time. The hands rise ahead of a cue, so that its first stroke
// falls on its start. The pace rises from speed toward fastest until the last stroke ends within the
// cue. They stay up between cues that leave no time to rest. warn is told of each cue that is late, overruns or is left out.
func Schedule(ctx context.Context, cues []subtitles.Cue, perform Performer, speed, fastest float64,
	warn func(cue subtitles.Cue, warnings ...string),
) (Programme, error) {
	var p Programme
	for _, cue := range cues {
		clip, pace, err := fit(ctx, cue, nil, 0, perform, speed, fastest)
		if n := len(p.Clips); err == nil && n > 0 && clip.Start < p.Clips[n-1].Start+p.Clips[n-1].Duration {
			last := &p.Clips[n-1]
			last.Waits = true
			clip, pace, err = fit(ctx, cue, last.Performance, last.Start+last.Handover, perform, speed, fastest)
		}
		p.Duration = max(p.Duration, cue.End)
		if errors.Is(err, asl.ErrNothingToSign) {
			warn(cue, err.Error())
			continue
		} else if err != nil {
			return Programme{}, fmt.Errorf("line %d: %w", cue.Line, err)
		}
		warn(cue, clip.Warnings...)
		var misses []string
		if late := clip.Start + clip.Signs[0].Start - cue.Start; late > tooLate {
			misses = append(misses, fmt.Sprintf("starts %.1f s late", late))
		}
		if over := clip.lastStroke() - cue.End; over > leeway {
			misses = append(misses, fmt.Sprintf("overruns its cue by %.1f s at %.2g× speed", over, pace))
		}
		if len(misses) > 0 {
			warn(cue, fmt.Sprintf("%.60q %s", cue.Text, strings.Join(misses, " and ")))
		}
		p.Clips, p.Duration = append(p.Clips, clip), max(p.Duration, clip.Start+clip.Duration)
	}
	if len(p.Clips) == 0 {
		return Programme{}, asl.ErrNothingToSign
	}
	return p, nil
}

// fit finds the slowest pace at which a cue, begun no earlier than free, is done in time.
func fit(ctx context.Context, cue subtitles.Cue, before *anim.Performance, free float64, perform Performer, speed, fastest float64) (Clip, float64, error) {
	for step := 0.0; ; step++ {
		pace := min(speed+step*speedStep, fastest)
		perf, err := perform(ctx, before, cue.Text, pace)
		if err != nil {
			return Clip{}, 0, err
		}
		clip := Clip{Performance: perf, Start: max(cue.Start-perf.Signs[0].Start, free)}
		if pace == fastest || clip.lastStroke() <= cue.End+leeway {
			return clip, pace, nil
		}
	}
}

func (c Clip) lastStroke() float64 { return c.Start + c.Signs[len(c.Signs)-1].End }
