package video

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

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

// What a video has when no film and no option says otherwise.
const (
	DefaultWidth  = 1280
	DefaultHeight = 720
	DefaultFPS    = 30
)

// maxGIFRate is the fastest GIF that browsers play at its own speed.
const maxGIFRate = 50

// Options describe a video. The zero value is an MP4 of the signer alone, from the front.
type Options struct {
	Format             Format
	Width, Height, FPS int // 0 takes the film's, or the default
	View               render.View
	Captions           bool     // adds the text, with the current word highlighted
	Over               *Film    // shows with the signer, and gives the sound
	Position           Position // of the signer in relation to that film; BottomRight by default

	Progress func(done, total int) // may be nil
	Warn     func(warning string)  // is told of damage in the film; may be nil
}

func (o *Options) format() Format { return cmp.Or(o.Format, MP4) }

// Check refuses what the format cannot hold.
func (o *Options) Check(transparent bool) error {
	uneven := o.Width%2 != 0 || o.Height%2 != 0
	evenSize := fmt.Sprintf("an even width and height, such as %dx%d", o.Width+o.Width%2, o.Height+o.Height%2)
	switch {
	case o.FPS < 0:
		return fmt.Errorf("cannot film at %d frames a second", o.FPS)
	case transparent && o.format() != WebM && o.Over == nil:
		return errors.New("only .webm can have a transparent background")
	case o.format() == GIF && o.Over != nil:
		return errors.New("a GIF cannot keep a film's sound; write .mp4 or .webm")
	case o.format() == MP4 && uneven:
		return errors.New("an MP4 that plays in browsers needs " + evenSize)
	case o.Over != nil && uneven:
		return errors.New("a video over a film needs " + evenSize)
	case o.format() == GIF && o.FPS > maxGIFRate:
		return fmt.Errorf("browsers slow down a GIF of over %d frames a second", maxGIFRate)
	case o.Width == 0 && o.Height == 0:
		return nil
	case (o.Captions || o.Over != nil) && min(o.Width, o.Height) < minFilmSide:
		return fmt.Errorf("captions and films need at least %d pixels a side", minFilmSide)
	}
	return render.CheckSize(o.Width, o.Height)
}

func (o *Options) rate() frameRate {
	if o.FPS == 0 && o.Over != nil {
		return o.Over.rate
	}
	return frameRate{cmp.Or(o.FPS, DefaultFPS), 1}
}
