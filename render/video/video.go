// Package video films signing. A programme of performances goes in, with or without a film to lay it over,
// and ffmpeg writes MP4, WebM or GIF.
package video

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/anim"
	"signloop/assets"
	"signloop/internal/camera"
	"signloop/internal/files"
	"signloop/render"
)

// Write films a programme into path. On any error, path is left as it was and ffmpeg has ended.
func Write(ctx context.Context, r *render.Renderer, path string, programme Programme, o Options) error {
	if err := o.Check(r.Background().A < opaque); err != nil {
		return err
	}
	if len(programme.Clips) == 0 {
		return errors.New("there is nothing to film")
	}
	s, err := newShoot(ctx, r, programme, o)
	if err != nil {
		return err
	}
	var file files.Group
	defer file.Discard()
	record := s.record
	if o.Over != nil {
		record = s.recordOverFilm
	}
	if err := file.Fill(path, func(temp string) error { return record(ctx, temp) }); err != nil {
		return err
	}
	return file.Commit()
}

// shoot is one video being made.
type shoot struct {
	options   Options
	programme Programme
	renderer  *render.Renderer
	view      camera.Camera
	encoding  encoding
	composer
}

func newShoot(ctx context.Context, r *render.Renderer, programme Programme, o Options) (*shoot, error) {
	s := &shoot{options: o, programme: programme, renderer: r}
	s.rate, s.clock = o.rate(), filmClock{holds: programme.Holds}
	s.encoding = encoding{format: o.format(), rate: s.rate, transparent: r.Background().A < opaque && o.Over == nil, overFilm: o.Over != nil}
	if o.Over != nil {
		s.layout = overFilm(o.Over.Size, image.Pt(o.Width, o.Height), o.Position)
	} else {
		whole := image.Rect(0, 0, cmp.Or(o.Width, DefaultWidth), cmp.Or(o.Height, DefaultHeight))
		s.layout = layout{size: whole.Max, signer: whole, captions: whole}
	}
	if o.Captions {
		s.captions = newCaptions(programme, s.layout.captions.Dx(), s.layout.captions.Dy(), o.Over != nil)
		if o.Over == nil { // a band under the signer never hides a hand
			s.layout.signer.Max.Y -= s.captions.Rect.Dy()
		}
	}
	if s.encoding.size = s.layout.size; s.encoding.format == GIF {
		s.rgba = image.NewRGBA(image.Rectangle{Max: s.layout.size})
	} else {
		s.frame = newPlanar(s.layout.size, s.encoding.transparent)
	}
	shot, err := s.shot(ctx)
	s.view = shot.Camera(s.layout.signer.Dx(), s.layout.signer.Dy())
	return s, err
}

// shot holds still for the whole video. The hands view takes in everywhere that they sign.
func (s *shoot) shot(ctx context.Context) (camera.Shot, error) {
	var corners []mgl64.Vec3
	var dominant assets.Side
	enough := errors.New("the first clip is enough")
	err := s.programme.Performances(ctx, func(_ int, perf *anim.Performance) error {
		if dominant = perf.Dominant; s.options.View != render.Hands {
			return enough
		}
		for player := perf.Play(); ctx.Err() == nil && player.Step(); {
			for _, side := range assets.Sides {
				if state := player.State(); state.Arms[side].Signing {
					lo, hi := camera.Bounds(append(s.renderer.HandPoints(&state.Pose, side), corners...))
					corners = []mgl64.Vec3{lo, hi}
				}
			}
		}
		return ctx.Err()
	})
	if errors.Is(err, enough) {
		err = nil
	}
	return s.renderer.Shot(s.options.View, dominant, corners), err
}

func (s *shoot) recordOverFilm(ctx context.Context, path string) error {
	film := s.options.Over
	folder, err := os.MkdirTemp("", "signloop-sound-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	warned := false
	warn := func(said string) {
		if said != "" && s.options.Warn != nil && !warned {
			first, _, _ := strings.Cut(said, "\n")
			s.options.Warn(fmt.Sprintf("%s is damaged or cut short, so look the video over: %s", film.name, first))
			warned = true
		}
	}
	if s.encoding.soundInputs, s.encoding.soundMaps, err = film.soundtrack(ctx, s.encoding.format, s.programme.Holds, folder, warn); err != nil {
		return err
	}
	said, err := film.play(ctx, s.layout, s.rate, func(p *projector) error {
		s.film = p
		return s.record(ctx, path)
	})
	if err == nil {
		warn(said)
	}
	return err
}

func (s *shoot) record(ctx context.Context, path string) error {
	return encode(ctx, s.encoding.arguments(path), func(w io.Writer) error {
		s.w = w
		if first := &s.programme.Clips[0]; s.encoding.format == GIF {
			err := s.draw(ctx, paletteFrames, func(i int) float64 {
				if len(first.Signs) == 0 {
					return 0
				}
				return first.Start + first.Signs[i*len(first.Signs)/paletteFrames].Start
			}, func(_ int, signer *image.RGBA, fresh bool, t float64) error { return s.write(signer, fresh, t) })
			if err != nil {
				return err
			}
		}
		return s.recordFrames(ctx)
	})
}

func (s *shoot) recordFrames(ctx context.Context) error {
	const onAFrame = 1e-6 // a duration that is a whole number of frames gets no extra one
	framesIn := func(seconds float64) int { return int(math.Ceil(seconds*s.rate.perSecond() - onAFrame)) }
	timeOf := func(frame int) float64 { return float64(frame) / s.rate.perSecond() }
	count := max(framesIn(s.programme.Duration), 1)
	total := count
	if s.film != nil {
		total = max(total, framesIn(s.options.Over.Duration+s.programme.Held()))
	}
	add := func(frame int, signer *image.RGBA, fresh bool, t float64) error {
		if s.options.Progress != nil {
			defer s.options.Progress(frame+1, max(total, frame+1))
		}
		return s.write(signer, fresh, t)
	}
	return s.draw(ctx, count, timeOf, func(frame int, signer *image.RGBA, fresh bool, t float64) error {
		if err := add(frame, signer, fresh, t); err != nil || frame+1 < count || s.film == nil {
			return err
		}
		// The signer stands by for the rest of the film.
		for frame++; ; frame++ {
			if err := cmp.Or(ctx.Err(), s.windFilm(timeOf(frame))); err != nil || s.film.ended {
				return err
			}
			if err := add(frame, signer, false, timeOf(frame)); err != nil {
				return err
			}
		}
	})
}

// draw gives use the signer's picture in each of count frames, taken at times that never go back.
// A pose is drawn once however long it is held, as it is between sentences, and is fresh only the first time.
func (s *shoot) draw(ctx context.Context, count int, timeOf func(frame int) float64,
	use func(frame int, signer *image.RGBA, fresh bool, t float64) error,
) error {
	var runs sync.Map // from the index of a drawn picture to that of the frame after its last
	var failure error
	poses := func(yield func(render.Frame) bool) {
		reel := reel{programme: s.programme}
		var pose *assets.Pose
		pose, failure = reel.poseAt(ctx, timeOf(0))
		for frame, drawn := 0, 0; frame < count && failure == nil; drawn++ {
			held := render.Frame{Pose: *pose, Camera: s.view}
			for frame++; frame < count; frame++ {
				if pose, failure = reel.poseAt(ctx, timeOf(frame)); failure != nil || *pose != held.Pose {
					break
				}
			}
			if runs.Store(drawn, frame); !yield(held) {
				return
			}
		}
	}
	frame := 0
	err := s.renderer.Stream(ctx, poses, func(drawn int, picture *image.RGBA) error {
		end, _ := runs.LoadAndDelete(drawn)
		for first := frame; frame < end.(int); frame++ {
			if err := cmp.Or(ctx.Err(), use(frame, picture, frame == first, timeOf(frame))); err != nil {
				return err
			}
		}
		return nil
	})
	return cmp.Or(err, failure)
}
