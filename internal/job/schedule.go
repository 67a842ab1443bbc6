package job

import (
	"cmp"
	"context"
	"errors"

	"signloop"
	"signloop/anim"
	"signloop/asl"
	"signloop/internal/schedule"
)

// timetable is sentences, ready to be fitted to their times.
type timetable struct {
	sentences []Sentence // those with something to sign
	lines     []schedule.Line
	perform   schedule.Performer
	speed     float64
}

// timetable reads each sentence in full and, if it has a time and no one has written its gloss, in brief.
func (p *Performer) timetable(ctx context.Context, sentences []Sentence) (*timetable, error) {
	t := &timetable{perform: paced(p.Signer), speed: cmp.Or(p.Signer.Options().Speed, 1)}
	var signs tally
	p.speech = p.Translator.Begin()
	for _, s := range sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		hurried := p.speech
		full, err := p.Read(s)
		if err = cmp.Or(err, signs.add(s, full)); err != nil {
			return nil, err
		} else if full == nil {
			continue
		}
		line := schedule.Line{Full: full}
		if s.Line != nil {
			line.Start, line.End = s.Line.Start, s.Line.End
		}
		if cmp.Or(line.Start, line.End) != nil && s.Line.Gloss == "" {
			hurried.Brief = true
			brief, err := hurried.Translate(s.Text)
			if line.Filler = errors.Is(err, asl.ErrNothingToSign); err == nil && len(brief.Tokens) <= len(full.Tokens) && brief.FullGloss() != full.FullGloss() {
				if line.Brief = brief; s.Tone != nil {
					brief.SetTone(*s.Tone)
				}
			}
		}
		t.sentences, t.lines = append(t.sentences, s), append(t.lines, line)
	}
	if len(t.lines) == 0 {
		return nil, asl.ErrNothingToSign
	}
	return t, nil
}

func (t *timetable) fit(ctx context.Context, hold bool, progress func(done, total int)) (*schedule.Schedule, error) {
	fitted, err := schedule.Fit(ctx, t.lines, schedule.Options{Perform: t.perform, Speed: t.speed, Fastest: anim.MaxSpeed, Hold: hold, Progress: progress})
	if failure, ok := errors.AsType[*schedule.LineError](err); ok {
		return nil, t.sentences[failure.Line].blame(failure.Err)
	}
	return fitted, err
}

// paced performs at any speed, with the signer's signs and caches.
func paced(signer *signloop.Signer) schedule.Performer {
	return func(ctx context.Context, before *anim.Performance, u *asl.Utterance, speed float64) (*anim.Performance, error) {
		options := signer.Options()
		options.Speed, options.Lexicon = speed, signer.Lexicon()
		other, err := signer.With(options)
		if err != nil {
			return nil, err
		}
		return other.PerformUtteranceAfter(ctx, before, u)
	}
}
