// Package video streams performances to ffmpeg as MP4, WebM or GIF.
package video

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/assets"
	"signloop/internal/camera"
	"signloop/internal/files"
	"signloop/render"
)

// Format is a kind of video file, named by its extension.
type Format string

// The formats.
const (
	MP4  Format = "mp4"
	WebM Format = "webm"
	GIF  Format = "gif"
)

// UnmarshalText reads a format's name or extension in any letter case.
func (f *Format) UnmarshalText(name []byte) error {
	*f = Format(strings.TrimPrefix(strings.ToLower(string(name)), "."))
	if *f != MP4 && *f != WebM && *f != GIF {
		return errors.New("the formats are .mp4, .webm and .gif")
	}
	return nil
}

// maxGIFRate is the fastest GIF that browsers play at its own speed.
const maxGIFRate = 50

// Options describe a video.
type Options struct {
	Format             Format
	Width, Height, FPS int
	View               render.View
	Captions           bool                  // adds the text under the signer, with the current word highlighted
	Progress           func(done, total int) // may be nil
}

// Check refuses what the format cannot hold.
func (o *Options) Check(transparent bool) error {
	switch {
	case o.FPS < 1:
		return fmt.Errorf("cannot film at %d frames a second", o.FPS)
	case transparent && o.Format != WebM:
		return errors.New("only .webm can have a transparent background")
	case o.Format == MP4 && (o.Width%2 != 0 || o.Height%2 != 0):
		return fmt.Errorf("an MP4 that plays in browsers needs an even width and height, such as %dx%d", o.Width+o.Width%2, o.Height+o.Height%2)
	case o.Format == GIF && o.FPS > maxGIFRate:
		return fmt.Errorf("browsers slow down a GIF of over %d frames a second", maxGIFRate)
	}
	return render.CheckSize(o.Width, o.Height)
}

// Write films a programme into path. On any error, path is left as it was and ffmpeg has ended.
func Write(ctx context.Context, r *render.Renderer, path string, programme Programme, o Options) error {
	transparent := r.Background().A < 0xff
	if err := o.Check(transparent); err != nil {
		return err
	}
	if len(programme.Clips) == 0 {
		return errors.New("there is nothing to film")
	}
	var file files.Group
	defer file.Discard()
	err := file.Fill(path, func(temp string) error {
		return encode(ctx, o.arguments(temp, transparent), func(w io.Writer) error {
			if o.Format == GIF {
				first := programme.Clips[0]
				if err := o.film(ctx, r, w, programme, paletteFrames, func(i int) float64 {
					return first.Start + first.Signs[i*len(first.Signs)/paletteFrames].Start
				}); err != nil {
					return err
				}
			}
			count := int(math.Ceil(programme.Duration*float64(o.FPS) - 1e-6))
			return o.film(ctx, r, w, programme, count, func(i int) float64 { return float64(i) / float64(o.FPS) })
		})
	})
	if err != nil {
		return err
	}
	return file.Commit()
}

// film writes count raw frames, taken at times that never go back.
func (o *Options) film(ctx context.Context, r *render.Renderer, w io.Writer, programme Programme, count int, timeOf func(int) float64) error {
	var band *captions
	height := o.Height
	if o.Captions {
		band = newCaptions(o.Width, o.Height)
		height -= band.Rect.Dy()
	}
	view := o.shot(ctx, r, programme).Camera(o.Width, height)
	// A pose is drawn once however long it is held, as it is between cues.
	var runs sync.Map // from the index of a drawn picture to that of the frame after its last
	frames := func(yield func(render.Frame) bool) {
		poseAt := programme.play()
		for i, drawn := 0, 0; i < count; drawn++ {
			frame := render.Frame{Pose: *poseAt(timeOf(i)), Camera: view}
			i++
			for i < count && *poseAt(timeOf(i)) == frame.Pose {
				i++
			}
			if runs.Store(drawn, i); !yield(frame) {
				return
			}
		}
	}
	i := 0
	return r.Stream(ctx, frames, func(drawn int, picture *image.RGBA) error {
		if r.Background().A < 0xff {
			unpremultiply(picture.Pix)
		}
		for end, _ := runs.LoadAndDelete(drawn); i < end.(int); i++ {
			if _, err := w.Write(picture.Pix); err != nil {
				return err
			}
			if band != nil {
				clip := programme.Clips[programme.clipAt(timeOf(i))]
				band.show(clip.Performance, timeOf(i)-clip.Start)
				if _, err := w.Write(band.Pix); err != nil {
					return err
				}
			}
			if o.Progress != nil {
				o.Progress(i+1, count)
			}
		}
		return nil
	})
}

// shot holds still for the whole video. The hands view takes in everywhere that they sign.
func (o *Options) shot(ctx context.Context, r *render.Renderer, programme Programme) camera.Shot {
	var corners []mgl64.Vec3
	for _, clip := range programme.Clips {
		if o.View != render.Hands {
			break
		}
		for player := clip.Play(); ctx.Err() == nil && player.Step(); {
			for _, side := range assets.Sides {
				if state := player.State(); state.Arms[side].Signing {
					lo, hi := camera.Bounds(append(r.HandPoints(&state.Pose, side), corners...))
					corners = []mgl64.Vec3{lo, hi}
				}
			}
		}
	}
	return r.Shot(o.View, programme.Clips[0].Dominant, corners)
}

// unpremultiply gives ffmpeg straight alpha; without it a transparent video has dark fringes.
func unpremultiply(pixels []byte) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		if alpha := uint32(pixels[3]); alpha != 0 && alpha != 0xff {
			for c := range 3 {
				pixels[c] = byte(min(uint32(pixels[c])*0xff/alpha, 0xff))
			}
		}
	}
}
