package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/color"
	"io"
	"path/filepath"
	"strings"

	"signloop"
	"signloop/anim"
	"signloop/internal/files"
	"signloop/render"
	"signloop/render/subtitles"
	"signloop/render/video"
)

type videoCommand struct {
	textFlags
	Subtitles string       `placeholder:"FILE" help:"Sign each cue of a .srt or .vtt file at its time."`
	Output    string       `short:"o" required:"" placeholder:"FILE" help:"The .mp4, .webm or .gif to write, or a folder for a corpus."`
	Format    video.Format `placeholder:"FORMAT" help:"For a corpus: mp4 (the default), webm or gif."`
	Size      imageSize    `default:"1280x720" placeholder:"WxH" help:"The size in pixels; 1280x720 by default."`
	FPS       frameRate    `default:"30" placeholder:"N" help:"Frames a second; 30 by default."`
	View      render.View  `default:"front" aliases:"camera" placeholder:"VIEW" help:"The camera: front, side, hands or face."`
	Captions  bool         `help:"Show the text, with the word being signed highlighted."`
	VTT       string       `placeholder:"FILE" help:"Also write the gloss as WebVTT; a folder for a corpus."`
	pictureFlags
	signerFlags
}

func (videoCommand) Help() string {
	return `Needs ffmpeg.

Examples:

	signloop video "Nice to meet you" -o nice.mp4 --captions --vtt nice.vtt
	signloop video "Thank you" -o thanks.gif --size 480x360
	signloop video --subtitles talk.srt -o overlay.webm --background transparent
	signloop video --corpus sentences.txt -o clips --format webm`
}

func (c *videoCommand) Run(ctx context.Context, con *console) error {
	options, err := c.videoOptions()
	if err != nil {
		return err
	}
	var cues []subtitles.Cue
	var sentences []sentence
	if c.Subtitles != "" {
		cues, err = c.readCues()
	} else {
		sentences, err = c.sentences(ctx, con)
	}
	if err != nil {
		return err
	}
	if _, err := video.FindFFmpeg(); err != nil {
		return err
	}
	signer, renderer, err := c.stage(con, &c.signerFlags)
	if err != nil {
		return err
	}
	defer renderer.Close()
	film := func(programme video.Programme, path string) error {
		var finish func()
		options.Progress, finish = con.progress("filming")
		defer finish()
		return c.withGloss(programme, path, func() error { return video.Write(ctx, renderer, path, programme, options) })
	}
	if c.Subtitles == "" {
		return writeEach(ctx, con, signer, sentences, c.Output, "."+string(options.Format),
			func(performance *anim.Performance, path string) error { return film(video.Single(performance), path) })
	}
	programme, err := video.Schedule(ctx, cues, paced(signer), c.Speed, anim.MaxSpeed, func(cue subtitles.Cue, warnings ...string) {
		con.warn(fmt.Sprintf("%s:%d", c.Subtitles, cue.Line), warnings...)
	})
	if err != nil {
		return fmt.Errorf("%s: %w", c.Subtitles, err)
	}
	return film(programme, c.Output)
}

func (c *videoCommand) videoOptions() (video.Options, error) {
	o := video.Options{
		Format: cmp.Or(c.Format, video.MP4), Width: c.Size.width, Height: c.Size.height, FPS: int(c.FPS), View: c.View, Captions: c.Captions,
	}
	if c.Corpus == "" {
		if err := o.Format.UnmarshalText([]byte(filepath.Ext(c.Output))); err != nil {
			return o, fmt.Errorf("cannot write %s: %w", c.Output, err)
		}
		if c.Format != "" && c.Format != o.Format {
			return o, fmt.Errorf("--format %s disagrees with the name %s", c.Format, c.Output)
		}
		if c.VTT != "" && (filepath.Clean(c.VTT) == filepath.Clean(c.Output) || sameFile(c.VTT, c.Output) || sameFile(c.VTT, c.Subtitles)) {
			return o, fmt.Errorf("--vtt would overwrite %s: give it a name of its own", c.VTT)
		}
	}
	_, _, _, alpha := cmp.Or[color.Color](c.Background.Color, render.DefaultBackground).RGBA()
	return o, o.Check(alpha == 0)
}

func (c *videoCommand) readCues() ([]subtitles.Cue, error) {
	if c.given() {
		return nil, errors.New("--subtitles supplies the text, so it does not go with TEXT or --corpus")
	}
	text, err := files.ReadTextFile(c.Subtitles)
	if err != nil {
		return nil, fmt.Errorf("subtitles: %w", err)
	}
	cues, err := subtitles.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Subtitles, err)
	}
	return cues, nil
}

// withGloss runs film, and writes the WebVTT file only if that succeeds.
func (c *videoCommand) withGloss(programme video.Programme, videoPath string, film func() error) (err error) {
	path := c.VTT
	if path == "" {
		return film()
	}
	if c.Corpus != "" {
		name := strings.TrimSuffix(filepath.Base(videoPath), filepath.Ext(videoPath)) + ".vtt"
		if path, err = inBatch("--vtt", path, name); err != nil {
			return err
		}
	}
	return files.WriteAtomic(path, func(w io.Writer) error {
		if err := subtitles.WriteVTT(w, programme.Gloss()); err != nil {
			return err
		}
		return film()
	})
}

// paced performs at any speed, keeping a signer for each.
func paced(signer *signloop.Signer) video.Performer {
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
