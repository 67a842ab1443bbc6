package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"signloop/anim"
	"signloop/asl/script"
	"signloop/internal/files"
	"signloop/internal/job"
	"signloop/render"
	"signloop/render/video"
)

type videoCommand struct {
	textFlags
	Subtitles string        `file:"in" placeholder:"FILE" help:"Sign each cue of a .srt or .vtt file at its time."`
	Output    string        `short:"o" file:"each" required:"" placeholder:"FILE" help:"The .mp4, .webm or .gif to write, or a folder for a corpus."`
	Format    video.Format  `placeholder:"FORMAT" help:"For a corpus: mp4 (the default), webm or gif."`
	Size      job.Size      `default:"1280x720" placeholder:"WxH" help:"The size in pixels; 1280x720 by default."`
	FPS       job.FrameRate `default:"30" placeholder:"N" help:"Frames a second; 30 by default."`
	View      render.View   `default:"front" aliases:"camera" placeholder:"VIEW" help:"The camera: front, side, hands or face."`
	Captions  bool          `help:"Show the text, with the word being signed highlighted."`
	VTT       string        `file:"each" placeholder:"FILE" help:"Also write the gloss as WebVTT; a folder for a corpus."`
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
	var cues []script.Cue
	var sentences []job.Sentence
	if c.Subtitles != "" {
		cues, err = c.readCues()
	} else {
		sentences, err = c.sentences(ctx, con)
	}
	if err != nil {
		return err
	}
	to, err := con.destination("-o", c.Output, "."+string(options.Format), c.batch(), sentences)
	if err != nil {
		return err
	}
	glosses, err := con.destination("--vtt", c.VTT, ".vtt", c.batch(), sentences)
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
	film := func(s job.Sentence, programme video.Programme, path string) error {
		if c.VTT != "" {
			path, err := glosses.pathOf(s)
			if err != nil {
				return err
			}
			if err := con.outputs.Write(path, func(w io.Writer) error { return script.WriteVTT(w, programme.Gloss()) }); err != nil {
				return err
			}
		}
		var finish func()
		options.Progress, finish = con.progress("filming")
		defer finish()
		return con.outputs.Fill(path, func(temp string) error { return video.Write(ctx, renderer, temp, programme, options) })
	}
	if c.Subtitles == "" {
		return writeEach(ctx, con, signer, sentences, to, func(s job.Sentence, performance *anim.Performance, path string) error {
			return film(s, video.Single(performance), path)
		})
	}
	programme, err := job.Schedule(ctx, signer, c.Subtitles, cues, con.warn)
	if err != nil {
		return err
	}
	return film(job.Sentence{}, programme, c.Output)
}

func (c *videoCommand) videoOptions() (video.Options, error) {
	o := video.Options{
		Format: cmp.Or(c.Format, video.MP4), Width: c.Size.Width, Height: c.Size.Height, FPS: int(c.FPS), View: c.View, Captions: c.Captions,
	}
	if !c.batch() {
		if err := o.Format.UnmarshalText([]byte(filepath.Ext(c.Output))); err != nil {
			return o, fmt.Errorf("cannot write %s: %w", c.Output, err)
		}
		if c.Format != "" && c.Format != o.Format {
			return o, fmt.Errorf("--format %s disagrees with the name %s", c.Format, c.Output)
		}
	}
	return o, job.CheckVideo(o, c.Background.Color)
}

func (c *videoCommand) readCues() ([]script.Cue, error) {
	if c.given() {
		return nil, errors.New("--subtitles supplies the text, so it does not go with TEXT or --corpus")
	}
	text, err := files.ReadTextFile(c.Subtitles)
	if err != nil {
		return nil, fmt.Errorf("subtitles: %w", err)
	}
	cues, err := script.ParseCues(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Subtitles, err)
	}
	return cues, nil
}
