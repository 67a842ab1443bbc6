package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"signloop/anim"
	"signloop/asl"
	"signloop/internal/schedule"
	"signloop/render"
	"signloop/render/video"
)

// Video has the options of the video command. The zero value is its default.
type Video struct {
	video.Options
	AllowLate bool // the signer may fall any distance behind, and no film is held
}

// Check refuses, before any work is done, a video that cannot be made. A nil background is the default.
func (v *Video) Check(background color.Color) error {
	if v.Position != "" && v.Over == nil {
		return errors.New("--position needs --over")
	}
	_, _, _, alpha := cmp.Or[color.Color](background, render.DefaultBackground).RGBA()
	return v.Options.Check(alpha == 0)
}

// Programme plans one video of the sentences, each at its time if it has one, for video.Write. It refuses
// signing that would fall too far behind, unless that is allowed or there is a film to hold.
func (v *Video) Programme(ctx context.Context, p *Performer, sentences []Sentence) (video.Programme, error) {
	programme, err := v.schedule(ctx, p, sentences)
	if err != nil {
		return programme, err
	}
	var lookout Lookout
	return programme, programme.Performances(ctx, func(_ int, performance *anim.Performance) error {
		return lookout.Watch(ctx, "", performance, p.warn)
	})
}

func (v *Video) schedule(ctx context.Context, p *Performer, sentences []Sentence) (video.Programme, error) {
	v.warnOfFilm(sentences, p.warn)
	if len(sentences) == 1 && sentences[0].Line == nil {
		performance, err := p.Perform(ctx, sentences[0])
		if performance == nil {
			return video.Programme{}, cmp.Or(err, asl.ErrNothingToSign)
		}
		return video.Single(performance), nil
	}
	t, err := p.timetable(ctx, sentences)
	if err != nil {
		return video.Programme{}, err
	}
	// Even with no film, holds mark where each dense passage ends. Without them the first would make all the rest late.
	fitted, err := t.fit(ctx, !v.AllowLate, v.Progress)
	if err != nil {
		return video.Programme{}, err
	}
	if len(fitted.Holds) > 0 && v.Over == nil {
		return video.Programme{}, t.tooLate(fitted)
	}
	if len(fitted.Holds) > 0 {
		p.warn("", fmt.Sprintf("the film is held for %.1f s in all, at %s, while the signer catches up", fitted.Held(), count(len(fitted.Holds), "place")))
	}
	t.warnOfLateness(fitted, p.warn)
	return fitted.Programme, nil
}

func (v *Video) warnOfFilm(sentences []Sentence, warn Warn) {
	if v.Over == nil {
		return
	}
	if v.Over.HDR {
		warn("", "the film is HDR and the video is not, so its colours will look pale; export it as SDR first")
	}
	after := slices.IndexFunc(sentences, func(s Sentence) bool { return s.Line != nil && s.Line.Start != nil && *s.Line.Start > v.Over.Duration })
	if after >= 0 && v.Over.Duration > 0 {
		warn(sentences[after].Place, fmt.Sprintf("the film ends at %s, before this line; its last picture stays until the signing is done", clock(v.Over.Duration)))
	}
}

// maxPassages is how many a message names.
const maxPassages = 12

func (t *timetable) tooLate(fitted *schedule.Schedule) error {
	var message strings.Builder
	fmt.Fprintf(&message, "the signing would fall over %g s behind in %s:", schedule.MostBehind, count(len(fitted.Overruns), "passage"))
	for _, overrun := range fitted.Overruns[:min(len(fitted.Overruns), maxPassages)] {
		fmt.Fprintf(&message, "\n  %s: %s", t.sentences[overrun.First].Place, t.describe(overrun))
	}
	if more := len(fitted.Overruns) - maxPassages; more > 0 {
		fmt.Fprintf(&message, "\n  and %d more", more)
	}
	return errors.New(message.String() + "\nShorten them in a script (`signloop script` marks each), or hold the picture with --over FILM, or give --allow-late")
}

func (t *timetable) describe(overrun schedule.Overrun) string {
	first, last := t.lines[overrun.First], t.lines[overrun.Last]
	text := fmt.Sprintf("%s from %.40q", count(overrun.Last-overrun.First+1, "line"), t.sentences[overrun.First].Text)
	if end := cmp.Or(last.End, last.Start); first.Start != nil && end != nil {
		text = fmt.Sprintf("%s to %s, %s", clock(*first.Start), clock(*end), text)
	}
	return fmt.Sprintf("%s, %.1f s behind", text, overrun.Seconds)
}

// warnOfLateness gives one warning for each run of lines that are past the limit.
func (t *timetable) warnOfLateness(fitted *schedule.Schedule, warn Warn) {
	first, last, worst := -1, 0, 0.0
	for i, outcome := range append(slices.Clip(fitted.Outcomes), schedule.Outcome{Signed: new(asl.Utterance)}) {
		switch {
		case outcome.Behind > schedule.MostBehind:
			if last, worst = i, max(worst, outcome.Behind); first < 0 {
				first = i
			}
		case outcome.Signed != nil && first >= 0:
			warn(t.sentences[first].Place, t.describe(schedule.Overrun{First: first, Last: last, Seconds: worst}))
			first, worst = -1, 0
		}
	}
}

func clock(seconds float64) string {
	whole := int(seconds)
	if whole >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", whole/3600, whole/60%60, whole%60)
	}
	return fmt.Sprintf("%d:%02d", whole/60, whole%60)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
