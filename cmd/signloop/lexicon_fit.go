package main

import (
	"context"

	"signloop"

	"signloop/internal/lexcheck"
)

type lexiconFitCommand struct {
	Signs []string `arg:"" help:"Glosses, words or sign files."`
	Also  []string `placeholder:"RIG" sep:"none" help:"Another avatar on which the signs must work. It may be repeated."`
	signerFlags
}

func (lexiconFitCommand) Help() string {
	return `Says what became of each written posture: the orientation that the hand really took, in the notation's words, and whatever stood in the way. For a sign in which "lexicon check" finds fault or strain, it then prints the nearest lines that work, ready to paste.

Examples:

	signloop lexicon fit THANK-YOU SCHOOL
	signloop lexicon fit MOTHER --also avatar.glb`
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
	signers := []*signloop.Signer{signer}
	for _, path := range c.Also {
		rig, err := signloop.LoadRig(path, "")
		if err != nil {
			return err
		}
		also, err := c.signerFor(rig)
		if err != nil {
			return err
		}
		signers = append(signers, also)
	}
	return lexcheck.NewMender(signers...).WriteFits(ctx, con.stdout, signs)
}
