package main

import (
	"cmp"
	"context"
	"strings"
	"sync"

	"signloop/diag"
	"signloop/internal/job"
	"signloop/internal/viewer"
)

type viewCommand struct {
	Text []string `arg:"" optional:"" help:"What to sign first."`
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
	instrument := sync.OnceValue(func() *diag.Instrument { return diag.New(signer.Rig()) })
	sign := func(ctx context.Context, text string, disable []string) (*viewer.Take, error) {
		options := signer.Options()
		options.Disable = disable
		current, err := signer.With(options) // which reads the lexicon afresh
		if err != nil {
			return nil, err
		}
		take := &viewer.Take{Planner: current.Planner()}
		if take.Performance, err = job.Perform(ctx, current, job.Sentence{Text: text}, con.warn); err != nil {
			return nil, err
		}
		take.Artifacts, err = job.Artifacts(ctx, instrument(), take.Performance)
		return take, err
	}
	return viewer.Run(ctx, renderer, viewer.Options{
		Text: cmp.Or(strings.TrimSpace(strings.Join(c.Text, " ")), "HELLO"), Disable: c.Disable, Watch: c.Lexicon,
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
