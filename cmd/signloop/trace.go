package main

import (
	"context"

	"signloop/diag"
	"signloop/internal/job"
)

type traceCommand struct {
	textFlags
	FPS job.FrameRate `default:"60" placeholder:"N" help:"Frames a second; 60 by default."`
	plotFlags
	signerFlags
}

func (traceCommand) Help() string {
	return `Prints a line of JSON for each sentence: its signs, its markers, and for every frame the hands, body and face in metres.

Examples:

	signloop trace "Who?"
	signloop trace --gloss fs-ABC --fps 30
	signloop trace "Thank you" --plot path.png
	signloop trace --corpus - < sentences.txt`
}

func (c *traceCommand) Run(ctx context.Context, con *console) error {
	if err := c.check(c.batch()); err != nil {
		return err
	}
	sentences, err := c.sentences(ctx, con, c.Gloss)
	if err != nil {
		return err
	}
	plots, err := con.destination("--plot", c.Plot, ".png", c.batch(), sentences)
	if err != nil {
		return err
	}
	signer, err := c.signer(con)
	if err != nil {
		return err
	}
	performer := con.performer(signer)
	tracer := diag.NewTracer(con.stdout, signer.Rig(), int(c.FPS))
	return each(ctx, con, sentences, func(s job.Sentence) error {
		performance, err := performer.Perform(ctx, s)
		if err != nil {
			return err
		}
		if err := c.plot(ctx, con, plots, s, performance); err != nil {
			return err
		}
		return tracer.Write(ctx, s.Text, performance)
	})
}
