package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"strings"

	"signloop/anim"
	"signloop/geom"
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
	for _, sign := range signs {
		if err := ctx.Err(); err != nil {
			return err
		}
		lines := sign.Gloss + "\n"
		for _, fit := range signer.Planner().Fit(sign) {
			lines += describeFit(fit) + "\n"
		}
		if _, err := io.WriteString(con.stdout, lines); err != nil {
			return err
		}
	}
	return nil
}

func describeFit(fit anim.Fit) string {
	const notable, notableAngle, raised = 0.002, 5 * geom.Degree, 55 * geom.Degree // metres, radians
	field := map[bool]string{true: "hand", false: "other"}[fit.Dominant]
	notes := []string{fmt.Sprintf("  %s%s %d: %v/%v", strings.Repeat("then ", fit.Part-1), field, fit.Step, fit.Knuckles, fit.Palm)}
	note := func(when bool, format string, values ...any) {
		if when {
			notes = append(notes, fmt.Sprintf(format, values...))
		}
	}
	moved := math.Hypot(fit.Moved.Right, math.Hypot(fit.Moved.Up, fit.Moved.Forward))
	note(fit.Error > notableAngle, "%.0f° from what is written", fit.Error/geom.Degree)
	note(len(fit.Wrist.Stops()) > 0, "wrist at its %s limit", strings.Join(fit.Wrist.Stops(), " and "))
	note(fit.Elbow > raised, "elbow raised %.0f°", fit.Elbow/geom.Degree)
	note(moved > 2*notable, "moved %.0f mm %v", moved*1000, fit.Moved)
	note(fit.Miss > notable, "sites %.0f mm apart, %s is nearest", fit.Miss*1000, fit.Blocker)
	note(fit.Overlap > notable, "%.0f mm of overlap left", fit.Overlap*1000)
	note(fit.Detour > 2*notable, "path here bent by %.0f mm", fit.Detour*1000)
	return strings.Join(notes, "; ")
}
