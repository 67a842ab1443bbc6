package anim_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/corpus"
	"signloop/diag"
	"signloop/internal/testkit"
)

var instrument = sync.OnceValue(func() *diag.Instrument { return diag.New(rig) })

func sweep(t *testing.T, disable ...string) *diag.Report {
	t.Helper()
	return sweepWith(t, func(*anim.Planner) {}, disable...)
}

func sweepWith(t *testing.T, plant func(*anim.Planner), disable ...string) *diag.Report {
	t.Helper()
	signer := testkit.Must(signloop.New(rig, signloop.Options{Disable: disable}))
	plant(signer.Planner())
	return testkit.Must(instrument().Sweep(t.Context(), signer, diag.Job{Texts: corpus.Sentences()[:16], Rates: []int{60}}))
}

// The resolvers have work enough to show a fault only when nothing clears the keys for them.
const unplanned = "keyClear"

func TestSweepExposesReleaseWithoutASecondSolve(t *testing.T) {
	sound, faulty := sweep(t, unplanned).Runs[0], sweep(t, unplanned, "release").Runs[0]
	sawteeth := func(r diag.Run) int { return r.Counts[diag.Jitter] + r.Counts[diag.Flicker] }
	if sawteeth(faulty) <= sawteeth(sound) || sound.Released == 0 || faulty.Released != 0 {
		t.Errorf("jitter and flicker went from %d to %d, releases from %d to %d", sawteeth(sound), sawteeth(faulty), sound.Released, faulty.Released)
	}
}

func TestSweepExposesClearanceClampedAtZero(t *testing.T) {
	sound := sweep(t, unplanned)
	faulty := sweepWith(t, anim.PlantClampedClearance, unplanned)
	if sound.Runs[0].Released == 0 || faulty.Runs[0].Released != 0 {
		t.Errorf("releases went from %d to %d", sound.Runs[0].Released, faulty.Runs[0].Released)
	}
	if len(sound.Warnings) != 0 || !slices.ContainsFunc(faulty.Warnings, func(w string) bool { return strings.Contains(w, "release") }) {
		t.Errorf("warnings went from %q to %q", sound.Warnings, faulty.Warnings)
	}
}

func TestSweepExposesOvershootingSplines(t *testing.T) {
	const unmended = "timing" // or rehearsal would slow the overshoots until most could not be seen
	sound := sweep(t, unmended)
	faulty := sweepWith(t, anim.PlantOvershoot, unmended)
	if faulty.Runs[0].Total < sound.Runs[0].Total+5 || len(testkit.Must(faulty.Regressions(sound))) == 0 {
		t.Errorf("artifacts went from %d to %d", sound.Runs[0].Total, faulty.Runs[0].Total)
	}
}

func TestTheSolverRemovesNineArtifactsInTen(t *testing.T) {
	if solved, raw := sweep(t).Runs[0].Total, sweep(t, "constraints").Runs[0].Total; raw == 0 || solved*10 > raw {
		t.Errorf("%d artifacts, and %d with no constraints", solved, raw)
	}
}

// On the usual way to DESIGNER, a fingertip doubles back 25 ms from one end.
func TestAHookThatSlowingCannotMendIsRoundedOff(t *testing.T) {
	if run := sweepGloss(t, rig, 60, "SATELLITE-ORBIT DESIGNER LONG HOE COLLEGE FRONT"); run.Total != 0 {
		t.Errorf("got %+v", run.Events)
	}
}
