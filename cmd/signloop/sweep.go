package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"signloop/diag"
	"signloop/internal/job"
)

type sweepCommand struct {
	sweptFlags
	FPS           []job.FrameRate `placeholder:"N" help:"Frame rates. The default is 30,60,120, or those of --baseline."`
	JSON          bool            `help:"Print the report as JSON, with every event."`
	All           bool            `help:"List every event, flawed sentence and sign past a guard, not only the worst ten."`
	Kind          []diag.Kind     `placeholder:"KIND" help:"List every event of these kinds, and no others."`
	HTML          string          `file:"own" placeholder:"DIR" help:"Also write DIR/index.html, with pictures of the worst events."`
	Baseline      string          `file:"own" placeholder:"FILE" help:"Exit with status 1 if anything is worse than in FILE."`
	WriteBaseline string          `file:"out" placeholder:"FILE" help:"Record the result in FILE."`
	Vary          diag.Variation  `placeholder:"NAME=A,B,C" help:"Tabulate a sweep for each value of a tuning parameter."`
}

func (sweepCommand) Help() string {
	return `Counts 15 kinds of artifact on the skinned mesh, and reports the guards that show whether the signs were still made correctly. Without TEXT or --corpus it measures the built-in corpus.

Examples:

	signloop sweep
	signloop sweep "Nice to meet you" --disable constraints --all
	signloop sweep --rig avatar.glb --html report
	signloop sweep --random 500 --seed 7 --kind flicker
	signloop sweep --write-baseline baseline.json
	signloop sweep --baseline baseline.json
	signloop sweep --vary settleHalfLife=0.05,0.12,0.3`
}

func (c *sweepCommand) Run(ctx context.Context, con *console) error {
	if c.Vary.Name != "" && c.HTML+c.Baseline+c.WriteBaseline != "" {
		return errors.New("--vary makes several reports, so it does not go with --html, --baseline or --write-baseline")
	}
	con.guard.Input("--baseline", c.Baseline) // after --write-baseline was claimed, since that may renew it
	if c.HTML != "" {
		if err := con.guard.OutputInNewFolder("--html", c.pagePath()); err != nil {
			return err
		}
	}
	baseline, err := c.readBaseline()
	if err != nil {
		return err
	}
	subject, err := c.subject(ctx, con)
	if err != nil {
		return err
	}
	work := subject.job(c.FPS)
	if baseline != nil {
		if work.Rates == nil {
			work.Rates = baseline.Rates()
		}
		if err := baseline.Admits(subject.signer.Rig(), work.Texts, work.Rates); err != nil {
			return fmt.Errorf("baseline %s: %w", c.Baseline, err)
		}
	}
	progress, finish := con.progress("sweeping")
	defer finish()
	work.Progress = progress
	if c.Vary.Name != "" {
		return c.vary(ctx, con, &subject, work)
	}
	report, err := subject.instrument.Sweep(ctx, subject.signer, work)
	if err != nil {
		return err
	}
	if c.JSON {
		err = diag.WriteJSON(con.stdout, report)
	} else {
		err = report.WriteText(con.stdout, diag.Listing{All: c.All, Kinds: c.Kind})
	}
	if err != nil {
		return err
	}
	con.warn("", report.Warnings...)
	if c.HTML != "" {
		if err := c.writePage(ctx, con, subject.signer, work, report); err != nil {
			return err
		}
	}
	if baseline != nil {
		if err := c.compare(con, report, baseline); err != nil {
			return err
		}
	}
	if c.WriteBaseline != "" {
		return con.outputs.Write(c.WriteBaseline, report.WriteBaseline)
	}
	return nil
}

func (c *sweepCommand) vary(ctx context.Context, con *console, subject *subject, work diag.Job) error {
	reports, err := subject.instrument.Vary(ctx, subject.signer, work, c.Vary.Name, c.Vary.Values)
	if err != nil {
		return err
	}
	for _, report := range reports {
		con.warn(report.Setting, report.Warnings...)
	}
	if c.JSON {
		return diag.WriteJSON(con.stdout, reports)
	}
	return diag.WriteVaried(con.stdout, reports, c.Kind)
}

// readBaseline returns nil if none was asked for.
func (c *sweepCommand) readBaseline() (*diag.Report, error) {
	if c.Baseline == "" {
		return nil, nil
	}
	file, err := os.Open(c.Baseline)
	if err != nil {
		return nil, fmt.Errorf("baseline: %w", err)
	}
	defer file.Close()
	baseline, err := diag.ReadBaseline(file)
	if err != nil {
		return nil, fmt.Errorf("baseline %s: %w", c.Baseline, err)
	}
	return baseline, nil
}

func (c *sweepCommand) compare(con *console, report, baseline *diag.Report) error {
	worse, err := report.Regressions(baseline)
	if err != nil {
		return fmt.Errorf("baseline %s: %w", c.Baseline, err)
	}
	if added := report.Sentences - baseline.Sentences; added > 0 {
		con.note("not compared: the last %d of %d sentences, which are not in the baseline", added, report.Sentences)
	}
	if len(worse) > 0 {
		return fmt.Errorf("%w: worse than the baseline %s:\n  %s", errRegression, c.Baseline, strings.Join(worse, "\n  "))
	}
	con.note("nothing is worse than in the baseline %s", c.Baseline)
	return nil
}
