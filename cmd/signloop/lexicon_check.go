package main

import (
	"context"
	"encoding/json"
	"fmt"

	"signloop/internal/lexcheck"
)

type lexiconCheckCommand struct {
	Signs  []string `arg:"" optional:"" help:"Glosses, words or sign files to check. The default is every sign."`
	ASLLex string   `name:"asllex" file:"in" placeholder:"FILE" help:"Also compare each sign with its entry in this ASL-LEX table (tab-separated)."`
	JSON   bool     `help:"Print JSON, with every sign and all that was measured."`
	signerFlags
}

func (lexiconCheckCommand) Help() string {
	return `Performs each sign alone, in every direction and with every number that it takes, and lists its artifacts, missed contacts and strain. Exits with 1 if any sign has an artifact, misses a contact or leaves the frame.

Examples:

	signloop lexicon check
	signloop lexicon check MOTHER THANK-YOU --asllex asllex.tsv
	signloop lexicon check --lexicon my-signs sports.yaml`
}

func (c *lexiconCheckCommand) Run(ctx context.Context, con *console) (err error) {
	var job lexcheck.Job
	if c.ASLLex != "" {
		if job.Reference, err = lexcheck.ReadReference(c.ASLLex); err != nil {
			return err
		}
	}
	signer, err := c.signer(con)
	if err != nil {
		return err
	}
	if job.Signs, err = lexcheck.Select(signer.Lexicon(), c.Signs); err != nil {
		return err
	}
	job.Signs = lexcheck.WithDerived(signer.Lexicon(), job.Signs)
	var finish func()
	job.Progress, finish = con.progress("checking")
	report, err := lexcheck.Check(ctx, signer, job)
	finish()
	if err != nil {
		return err
	}
	if c.JSON {
		err = json.NewEncoder(con.stdout).Encode(report)
	} else {
		err = report.WriteText(con.stdout)
	}
	if err == nil && report.Faulty > 0 {
		return fmt.Errorf("%w: signs with artifacts, missed contacts or a hand out of frame: %d", errRegression, report.Faulty)
	}
	return err
}
