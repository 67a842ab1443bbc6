package lexcheck

import (
	"context"
	"fmt"
	"io"
	"math"
	"strings"

	"signloop/anim"
	"signloop/asl"
	"signloop/geom"
)

// What is worth a remark about a posture.
const (
	notableMiss  = 0.002 // metres between sites, or of overlap
	notableMove  = 0.004 // metres by which a hand or its path was moved
	notableAngle = 5 * geom.Degree
	raisedElbow  = 55 * geom.Degree
	perMetre     = 1000 // millimetres
)

// WriteFits says what became of each written posture of some signs.
func WriteFits(ctx context.Context, w io.Writer, planner *anim.Planner, signs []*asl.Sign) error {
	for _, sign := range signs {
		if err := ctx.Err(); err != nil {
			return err
		}
		lines := sign.Gloss + "\n"
		for _, fit := range planner.Fit(sign) {
			lines += describeFit(fit) + "\n"
		}
		if _, err := io.WriteString(w, lines); err != nil {
			return err
		}
	}
	return nil
}

func describeFit(fit anim.Fit) string {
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
	note(fit.Elbow > raisedElbow, "elbow raised %.0f°", fit.Elbow/geom.Degree)
	note(moved > notableMove, "moved %.0f mm %v", moved*perMetre, fit.Moved)
	note(fit.Miss > notableMiss, "sites %.0f mm apart, %s is nearest", fit.Miss*perMetre, fit.Blocker)
	note(fit.Overlap > notableMiss, "%.0f mm of overlap left", fit.Overlap*perMetre)
	note(fit.Detour > notableMove, "path here bent by %.0f mm", fit.Detour*perMetre)
	return strings.Join(notes, "; ")
}
