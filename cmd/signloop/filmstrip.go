package main

import (
	"context"
	"io"

	"signloop/anim"
	"signloop/internal/job"
	"signloop/render"
)

type filmstripCommand struct {
	textFlags
	Output    string        `short:"o" file:"each" required:"" placeholder:"FILE" help:"The PNG to write, or a folder for a sheet of each line."`
	View      []render.View `default:"front" placeholder:"VIEW" help:"A row for each of: front, side, hands, face."`
	Frames    int           `placeholder:"N" help:"Show N evenly spaced instants, not the ends of each stroke."`
	Cell      int           `placeholder:"PIXELS" help:"The side of a cell."`
	From      *float64      `placeholder:"SECONDS" help:"Show every solver step from this time."`
	To        *float64      `placeholder:"SECONDS" help:"Show every solver step up to this time."`
	Mark      bool          `help:"Ring the artifacts, and draw the wrists' paths."`
	Colliders bool          `help:"Draw the solver's collision shapes."`
	pictureFlags
	signerFlags
}

func (filmstripCommand) Help() string {
	return `Draws a contact sheet, by default of the start and end of each stroke.

Examples:

	signloop filmstrip "Hi, my name is Muhammad" --view front,side,hands -o hi.png
	signloop filmstrip "Thank you" --frames 12 -o thanks.png
	signloop filmstrip "Thank you" --from 0.5 --to 0.6 --mark --colliders -o steps.png
	signloop filmstrip --corpus sentences.txt -o strips`
}

func (c *filmstripCommand) batch() bool {
	return c.Corpus != "" || c.textFlags.batch() && !oneFile(c.Output, ".png")
}

func (c *filmstripCommand) Run(ctx context.Context, con *console) error {
	options := job.Filmstrip{Views: c.View, Frames: c.Frames, Cell: c.Cell, From: c.From, To: c.To, Mark: c.Mark, Colliders: c.Colliders}
	if err := options.Check(); err != nil {
		return err
	}
	sentences, err := c.sentences(ctx, con, c.Gloss)
	if err != nil {
		return err
	}
	if !c.batch() {
		if err := checkPNGName(c.Output); err != nil {
			return err
		}
	}
	to, err := con.destination("-o", c.Output, ".png", c.batch(), sentences)
	if err != nil {
		return err
	}
	signer, renderer, err := c.stage(con, &c.signerFlags)
	if err != nil {
		return err
	}
	defer renderer.Close()
	stage := job.NewStage(signer, renderer)
	return writeEach(ctx, con, signer, sentences, to, func(_ job.Sentence, performance *anim.Performance, path string) error {
		return con.outputs.Write(path, func(w io.Writer) error { return options.Write(ctx, w, stage, performance) })
	})
}
