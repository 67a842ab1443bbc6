package main

import (
	"context"

	"signloop/diag"
	"signloop/internal/job"
)

type bisectCommand struct {
	sweptFlags
	FPS  job.FrameRate `default:"60" placeholder:"N" help:"Frames a second; 60 by default."`
	Kind []diag.Kind   `placeholder:"KIND" help:"Explain only these kinds of artifact."`
	JSON bool          `help:"Print an array of sweep reports, one for each setting."`
}

func (bisectCommand) Help() string {
	return `Sweeps with all on, all off, each switch and group off alone, and each resolver and the release off together with planning. For each kind of artifact it names the smallest sets of switches that prevent or cause it. What --disable names stays off throughout.

Examples:

	signloop bisect
	signloop bisect "Nice to meet you" --kind handCollision
	signloop bisect --disable planning`
}

func (c *bisectCommand) Run(ctx context.Context, con *console) error {
	subject, err := c.subject(ctx, con)
	if err != nil {
		return err
	}
	work := subject.job([]job.FrameRate{c.FPS})
	progress, finish := con.progress("bisecting")
	work.Progress, work.Rough = progress, !c.JSON
	reports, err := subject.instrument.Bisect(ctx, subject.signer, work)
	finish()
	if err != nil {
		return err
	}
	con.warn("", reports[0].Warnings...)
	if c.JSON {
		return diag.WriteJSON(con.stdout, reports)
	}
	return diag.WriteBisect(con.stdout, reports, c.Kind)
}
