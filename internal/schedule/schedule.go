// Package schedule fits signing to the clock: timed cues go in, and a programme for a video comes out.
package schedule

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"signloop/anim"
	"signloop/asl"
	"signloop/asl/script"
	"signloop/render/video"
)

// Performer signs a text at a pace, going on from another performance or, after nil, from rest.
type Performer func(ctx context.Context, before *anim.Performance, text string, speed float64) (*anim.Performance, error)

const (
	speedStep = 0.1
	// leeway is the seconds by which signing may pass a cue's end without hurry or report.
	leeway = 0.1
	// tooLate is the seconds past a cue's start from which its first stroke is reported. It allows for the hands to rise.
	tooLate = 0.75
)

// Cues signs each cue at its time. The hands rise ahead of a cue, so that its first stroke
// falls on its start. The pace rises from speed toward fastest until the last stroke ends within the
// cue. They stay up between cues that leave no time to rest. warn is told of each cue that is late, overruns or is left out.
func Cues(ctx context.Context, cues []script.Cue, perform Performer, speed, fastest float64,
	warn func(cue script.Cue, warnings ...string),
) (video.Programme, error) {
	var p video.Programme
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
			return video.Programme{}, fmt.Errorf("line %d: %w", cue.Line, err)
		}
		warn(cue, clip.Warnings...)
		var misses []string
		if late := clip.Start + clip.Signs[0].Start - cue.Start; late > tooLate {
			misses = append(misses, fmt.Sprintf("starts %.1f s late", late))
		}
		if over := lastStroke(clip) - cue.End; over > leeway {
			misses = append(misses, fmt.Sprintf("overruns its cue by %.1f s at %.2g× speed", over, pace))
		}
		if len(misses) > 0 {
			warn(cue, fmt.Sprintf("%.60q %s", cue.Text, strings.Join(misses, " and ")))
		}
		p.Clips, p.Duration = append(p.Clips, clip), max(p.Duration, clip.Start+clip.Duration)
	}
	if len(p.Clips) == 0 {
		return video.Programme{}, asl.ErrNothingToSign
	}
	return p, nil
}

// fit finds the slowest pace at which a cue, begun no earlier than free, is done in time.
func fit(ctx context.Context, cue script.Cue, before *anim.Performance, free float64, perform Performer, speed, fastest float64) (video.Clip, float64, error) {
	for step := 0.0; ; step++ {
		pace := min(speed+step*speedStep, fastest)
		perf, err := perform(ctx, before, cue.Text, pace)
		if err != nil {
			return video.Clip{}, 0, err
		}
		clip := video.Clip{Performance: perf, Start: max(cue.Start-perf.Signs[0].Start, free)}
		if pace == fastest || lastStroke(clip) <= cue.End+leeway {
			return clip, pace, nil
		}
	}
}

func lastStroke(c video.Clip) float64 { return c.Start + c.Signs[len(c.Signs)-1].End }
