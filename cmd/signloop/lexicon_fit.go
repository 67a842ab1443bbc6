package main

import (
	"context"

	"signloop/internal/lexcheck"
)

type lexiconFitCommand struct {
	Signs []string `arg:"" help:"Glosses, words or sign files."`
	signerFlags
}

func (lexiconFitCommand) Help() string {
	return `Says what became of each written posture: the orientation that the hand really took, in the notation's words, and whatever stood in the way. Use it when "lexicon check" finds fault with a sign.

Examples:

	signloop lexicon fit THANK-YOU SCHOOL
	signloop lexicon fit MOTHER --rig avatar.glb`
}

func (c *lexiconFitCommand) Run(ctx context.Context, con *console) error {
	signer, err := c.signer(con)
	if err != nil {
		return err
	}
	signs, err := lexcheck.Select(signer.Lexicon(), c.Signs)
	if err != nil {
		return err
	}
	return lexcheck.WriteFits(ctx, con.stdout, signer.Planner(), signs)
}
