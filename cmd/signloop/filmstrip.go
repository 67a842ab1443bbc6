package main

import (
	"context"
	"math"

	"signloop/anim"
	"signloop/diag"
	"signloop/render"
	"signloop/render/filmstrip"
)

type filmstripCommand struct {
	textFlags
	Output    string        `short:"o" required:"" placeholder:"FILE" help:"The PNG to write, or a folder for a corpus."`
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

func (c *filmstripCommand) Run(ctx context.Context, con *console) error {
	options := c.sheetOptions()
	if err := options.Check(); err != nil {
		return err
	}
	sentences, err := c.sentences(ctx, con)
	if err != nil {
		return err
	}
	if c.Corpus == "" {
		if err := checkPNGName(c.Output); err != nil {
			return err
		}
	}
	signer, renderer, err := c.stage(con, &c.signerFlags)
	if err != nil {
		return err
	}
	defer renderer.Close()
	if c.Colliders {
		options.Colliders = signer.Planner()
	}
	var instrument *diag.Instrument
	if c.Mark {
		instrument = diag.New(signer.Rig())
	}
	return writeEach(ctx, con, signer, sentences, c.Output, ".png", func(performance *anim.Performance, path string) error {
		if instrument != nil {
			if options.Marks, err = artifacts(ctx, instrument, performance); err != nil {
				return err
			}
		}
		sheet, err := filmstrip.Draw(ctx, renderer, performance, options)
		if err != nil {
			return err
		}
		return writePNG(path, sheet)
	})
}

func (c *filmstripCommand) sheetOptions() filmstrip.Options {
	options := filmstrip.Options{Views: c.View, Cell: c.Cell, Frames: c.Frames, Paths: c.Mark}
	if c.From != nil || c.To != nil {
		options.Between = &filmstrip.Stretch{To: math.Inf(1)}
	}
	if c.From != nil {
		options.Between.From = *c.From
	}
	if c.To != nil {
		options.Between.To = *c.To
	}
	return options
}
