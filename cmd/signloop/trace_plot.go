package main

import (
	"context"
	"errors"

	"signloop/anim"
	"signloop/diag"
	"signloop/internal/job"
	"signloop/internal/plot"
)

// plotFlags are trace's for a picture.
type plotFlags struct {
	Plot string  `file:"each" placeholder:"FILE" help:"Also draw each wrist's target, posed path and correction as a PNG. With --corpus, FILE is a folder."`
	From float64 `placeholder:"T" help:"Start the plot at T seconds."`
	To   float64 `placeholder:"T" help:"End the plot at T seconds."`

	instrument *diag.Instrument
}

func (f *plotFlags) check(batch bool) error {
	switch {
	case f.Plot == "" && (f.From != 0 || f.To != 0):
		return errors.New("--from and --to need --plot")
	case batch:
		return nil
	}
	return checkPNGName(f.Plot)
}

// plot does nothing without --plot, or for a line with nothing to sign.
func (f *plotFlags) plot(ctx context.Context, con *console, to destination, s job.Sentence, performance *anim.Performance) error {
	if f.Plot == "" || performance == nil {
		return nil
	}
	if f.instrument == nil {
		f.instrument = diag.New(performance.Rig())
	}
	marks, err := job.Artifacts(ctx, f.instrument, performance)
	if err != nil {
		return err
	}
	options := plot.Options{From: f.From, To: f.To}
	for _, mark := range marks {
		options.Bands = append(options.Bands, plot.Band{From: mark.From, To: mark.To, Label: mark.Label})
	}
	picture, err := plot.Draw(ctx, performance, options)
	if err != nil {
		return err
	}
	path, err := to.pathOf(s)
	if err != nil {
		return err
	}
	if err := con.writePNG(path, picture); err != nil || !to.batch {
		return err
	}
	return con.commit()
}
