package main

import (
	"cmp"
	"context"
	"strings"
	"sync"

	"signloop"
	"signloop/diag"
	"signloop/internal/job"
	"signloop/internal/viewer"
)

type viewCommand struct {
	Text []string `arg:"" optional:"" help:"What to sign first."`
	scriptFlags
	pictureFlags
	signerFlags
}

func (viewCommand) Help() string {
	return `Type a sentence and press Enter; the window lists the other keys. Files in --lexicon are read again when they are saved.
On Linux it needs a build with -tags window.

Examples:

	signloop view
	signloop view "Nice to meet you" --rig avatar.glb
	signloop view --gloss MY-SIGN --lexicon my-signs`
}

func (c *viewCommand) Run(ctx context.Context, con *console) error {
	if err := viewer.Available(); err != nil {
		return err
	}
	signer, renderer, err := c.stage(con, &c.signerFlags)
	if err != nil {
		return err
	}
	defer renderer.Close()
	opening, err := c.opening(ctx, con, signer)
	if err != nil {
		return err
	}
	instrument := sync.OnceValue(func() *diag.Instrument { return diag.New(signer.Rig()) })
	sign := func(ctx context.Context, text string, disable []string) (*viewer.Take, error) {
		options := signer.Options()
		options.Disable, options.Gloss = disable, c.Gloss || c.Script != ""
		current, err := signer.With(options) // which reads the lexicon afresh
		if err != nil {
			return nil, err
		}
		take := &viewer.Take{Planner: current.Planner()}
		if take.Performance, err = job.NewPerformer(current, con.warn).Perform(ctx, job.Sentence{Text: text, Tone: c.Tone}); err != nil {
			return nil, err
		}
		take.Artifacts, err = job.Artifacts(ctx, instrument(), take.Performance)
		return take, err
	}
	return viewer.Run(ctx, renderer, viewer.Options{
		Text: opening, Disable: c.Disable, Watch: c.Lexicon,
		Sign: func(ctx context.Context, text string, disable []string) (*viewer.Take, error) {
			take, err := sign(ctx, text, disable)
			if err == nil {
				con.note("signing %.60q: %d signs, %d artifacts", text, len(take.Signs), len(take.Artifacts))
			} else if ctx.Err() == nil {
				con.warn("", err.Error())
			}
			return take, err
		},
	})
}

// opening returns what to sign first. A script becomes one line of gloss, to be edited as such.
func (c *viewCommand) opening(ctx context.Context, con *console, signer *signloop.Signer) (string, error) {
	if c.Script == "" {
		return cmp.Or(strings.TrimSpace(strings.Join(c.Text, " ")), "HELLO"), nil
	}
	sentences, err := (&textFlags{Text: c.Text, scriptFlags: c.scriptFlags}).sentences(ctx, con, c.Gloss)
	if err != nil {
		return "", err
	}
	utterance, err := job.NewPerformer(signer, con.warn).Join(ctx, sentences)
	if err != nil {
		return "", err
	}
	return utterance.FullGloss(), nil
}
