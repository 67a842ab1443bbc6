package job

import (
	"cmp"
	"context"
	"fmt"
	"image/color"

	"signloop"
	"signloop/anim"
	"signloop/asl/script"
	"signloop/internal/schedule"
	"signloop/render"
	"signloop/render/video"
)

// CheckVideo refuses, before any work is done, a video that cannot be made. A nil background is the default.
func CheckVideo(o video.Options, background color.Color) error {
	_, _, _, alpha := cmp.Or[color.Color](background, render.DefaultBackground).RGBA()
	return o.Check(alpha == 0)
}

// Schedule signs each cue of the named file at its time.
func Schedule(ctx context.Context, signer *signloop.Signer, name string, cues []script.Cue, warn Warn) (video.Programme, error) {
	programme, err := schedule.Cues(ctx, cues, paced(signer), cmp.Or(signer.Options().Speed, 1), anim.MaxSpeed, func(cue script.Cue, warnings ...string) {
		warn(fmt.Sprintf("%s:%d", name, cue.Line), warnings...)
	})
	if err != nil {
		return programme, fmt.Errorf("%s: %w", name, err)
	}
	return programme, nil
}

// paced performs at any speed, keeping a signer for each.
func paced(signer *signloop.Signer) schedule.Performer {
	signers := map[float64]*signloop.Signer{signer.Options().Speed: signer}
	return func(ctx context.Context, before *anim.Performance, text string, speed float64) (_ *anim.Performance, err error) {
		if signers[speed] == nil {
			options := signer.Options()
			options.Speed = speed
			if signers[speed], err = signer.With(options); err != nil {
				return nil, err
			}
		}
		return signers[speed].PerformAfter(ctx, before, text)
	}
}
