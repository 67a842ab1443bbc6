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
	"signloop/internal/job"
	"signloop/render"
	"signloop/render/video"
)

type videoCommand struct {
	textFlags
	Output     string         `short:"o" file:"each" required:"" placeholder:"FILE" help:"The .mp4, .webm or .gif to write, or a folder for a corpus."`
	Format     video.Format   `placeholder:"FORMAT" help:"For a corpus: mp4 (the default), webm or gif."`
	Over       string         `file:"in" placeholder:"FILM" help:"Show the signer with this film and keep its sound. It waits for a signer who falls over 5 s behind."`
	Position   video.Position `placeholder:"WHERE" help:"With --over: bottom-right (the default), bottom-left, top-right or top-left; or beside the film, right or left."`
	AllowLate  bool           `help:"Let the signer fall over 5 s behind, and never hold the film."`
	Size       job.Size       `placeholder:"WxH" help:"The size in pixels; by default the film's, or 1280x720."`
	FPS        job.FrameRate  `placeholder:"N" help:"Frames a second; by default the film's, or 30."`
	View       render.View    `default:"front" aliases:"camera" placeholder:"VIEW" help:"The camera: front, side, hands or face."`
	Captions   bool           `help:"Show the text, with the word being signed highlighted."`
	VTT        string         `file:"each" placeholder:"FILE" help:"Also write the gloss as WebVTT; a folder for a corpus."`
	EnglishVTT string         `name:"english-vtt" file:"each" placeholder:"FILE" help:"Also write the English as WebVTT, timed to the signing; a folder for a corpus."`
	pictureFlags
	signerFlags
}

func (videoCommand) Help() string {
	return `Needs ffmpeg. A script or subtitles make one video, with each sentence at its time.

Examples:

	signloop video "Nice to meet you" -o nice.mp4 --captions --vtt nice.vtt
	signloop video "Thank you" -o thanks.gif --size 480x360
	signloop video --subtitles talk.srt --over talk.mp4 --captions -o signed.mp4
	signloop video --script talk.yaml -o overlay.webm --background transparent
	signloop video --corpus sentences.txt -o clips --format webm`
}

func (c *videoCommand) batch() bool { return c.Corpus != "" }

func (c *videoCommand) Run(ctx context.Context, con *console) error {
	options, err := c.options(ctx, con)
	if err != nil {
		return err
	}
	sentences, err := c.sentences(ctx, con, c.Gloss)
	if err != nil {
		return err
	}
	to, failedVideo := con.destination("-o", c.Output, "."+string(options.Format), c.batch(), sentences)
	gloss, failedGloss := con.destination("--vtt", c.VTT, ".vtt", c.batch(), sentences)
	english, failedEnglish := con.destination("--english-vtt", c.EnglishVTT, ".en.vtt", c.batch(), sentences)
	_, noFFmpeg := video.FindFFmpeg()
	if err := cmp.Or(failedVideo, failedGloss, failedEnglish, noFFmpeg); err != nil {
		return err
	}
	signer, renderer, err := c.stage(con, &c.signerFlags)
	if err != nil {
		return err
	}
	defer renderer.Close()
	film := func(s job.Sentence, programme video.Programme, path string) error {
		if err := cmp.Or(con.writeVTT(gloss, s, programme.Gloss), con.writeVTT(english, s, programme.English)); err != nil {
			return err
		}
		var finish func()
		options.Progress, finish = con.progress("filming")
		defer finish()
		return con.outputs.Fill(path, func(temp string) error { return video.Write(ctx, renderer, temp, programme, options.Options) })
	}
	if c.batch() {
		return writeEach(ctx, con, signer, sentences, to, func(s job.Sentence, performance *anim.Performance, path string) error {
			return film(s, video.Single(performance), path)
		})
	}
	var finish func()
	options.Progress, finish = con.progress("timing")
	programme, err := options.Programme(ctx, con.performer(signer), sentences)
	if finish(); err != nil {
		return err
	}
	return film(sentences[0], programme, c.Output)
}

func (c *videoCommand) options(ctx context.Context, con *console) (v job.Video, err error) {
	v.AllowLate = c.AllowLate
	v.Options = video.Options{
		Format: cmp.Or(c.Format, video.MP4), Width: c.Size.Width, Height: c.Size.Height, FPS: int(c.FPS), View: c.View, Captions: c.Captions,
		Position: c.Position, Warn: func(warning string) { con.warn("", warning) },
	}
	if !c.batch() {
		if err := v.Format.UnmarshalText([]byte(filepath.Ext(c.Output))); err != nil {
			return v, fmt.Errorf("cannot write %s: %w", c.Output, err)
		}
		if c.Format != "" && c.Format != v.Format {
			return v, fmt.Errorf("--format %s disagrees with the name %s", c.Format, c.Output)
		}
	}
	if c.Over != "" && c.batch() {
		return v, errors.New("--over makes one video, so it does not go with --corpus; make a script of the corpus")
	}
	if c.Over != "" {
		if v.Over, err = video.OpenFilm(ctx, c.Over); err != nil {
			return v, fmt.Errorf("--over: %w", err)
		}
	}
	return v, v.Check(c.Background.Color)
}

// writeVTT does nothing for a flag that was left out.
func (c *console) writeVTT(to destination, s job.Sentence, cues func() []script.Cue) error {
	if to.path == "" {
		return nil
	}
	path, err := to.pathOf(s)
	if err != nil {
		return err
	}
	return c.outputs.Write(path, func(w io.Writer) error { return script.WriteVTT(w, cues()) })
}
