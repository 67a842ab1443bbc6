package anim_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"signloop"
	"signloop/assets"
	"signloop/corpus"
	"signloop/diag"
	"signloop/internal/testkit"
)

var (
	physiques    = flag.Int("physiques", 2, "how many random bodies to sweep")
	physiqueSeed = flag.Uint64("physique-seed", 1, "the seed of the first of them")
)

// What any body must hold on the corpus.
const mostArtifacts, widestGapMm, farthestCorrectionMm = 3, 10, 30

func signsCleanly(t *testing.T, rig *assets.Rig) {
	t.Helper()
	signer := testkit.Must(signloop.New(rig, signloop.Options{}))
	report := testkit.Must(diag.New(rig).Sweep(t.Context(), signer, diag.Job{Texts: corpus.Sentences(), Rates: []int{30, 60, 120}}))
	for _, run := range report.Runs {
		figures := fmt.Sprintf("%d artifacts at %d fps, a gap of %.1f mm in %s and a correction of %.1f mm in %s",
			run.Total, run.FPS, run.MaxContactGapMm, run.ContactGapGloss, run.MaxStrokeCorrectionMm, run.StrokeCorrectionGloss)
		if run.Total <= mostArtifacts && run.MaxContactGapMm <= widestGapMm && run.MaxStrokeCorrectionMm <= farthestCorrectionMm {
			t.Log(figures)
			continue
		}
		for _, e := range run.Events {
			figures += fmt.Sprintf("\n%v of %.0f %s in %s", e.Kind, e.Size, e.Parts, e.Gloss)
		}
		t.Fatal(figures)
	}
}

func TestAnyBodyInAnyClothesSignsCleanly(t *testing.T) {
	for seed := *physiqueSeed; seed < *physiqueSeed+uint64(*physiques); seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := randomPhysique(rand.New(rand.NewPCG(seed, 0)))
			t.Logf("%+.3v", p)
			signsCleanly(t, p.rig())
		})
	}
}
