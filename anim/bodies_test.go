package anim_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"signloop"
	"signloop/assets"
	"signloop/corpus"
	"signloop/diag"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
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

func sweepGloss(t *testing.T, rig *assets.Rig, fps int, lines ...string) diag.Run {
	t.Helper()
	signer := testkit.Must(signloop.New(rig, signloop.Options{Gloss: true}))
	return testkit.Must(diag.New(rig).Sweep(t.Context(), signer, diag.Job{Texts: lines, Rates: []int{fps}})).Runs[0]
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

// Each of these once failed for a reason that other bodies share.
func TestWhatEachKindOfBodyFindsHard(t *testing.T) {
	file := func(name string) func(*testing.T) *assets.Rig {
		return func(t *testing.T) *assets.Rig { return testrig.Shared(t, name) }
	}
	for name, c := range map[string]struct {
		rig   func(*testing.T) *assets.Rig
		gloss string
	}{
		"a shirt close under a coat": {func(*testing.T) *assets.Rig {
			return physique{Arms: 1.02, Hands: 0.97, Head: 0.91, Chest: 1.39, Layer: 0.0084}.rig()
		}, "WANT SIGN"},
		"a brim and an open jacket":       {file("cap.glb"), "BOY FORGET REMEMBER HAPPY THREE-DAY"},
		"an elbow that skinning draws in": {file("valid-woman.glb"), "FOUR-DAY TOGETHER"},
		"two ways to rest a large hand":   {file("quaternius-woman.glb"), "AFTERNOON TEA"},
		"a coarse elbow":                  {file("crimsom.vrm"), "MORNING"},
		"shapes proud of a coarse wrist":  {file("rigify-base.glb"), "CLOCK CHOCOLATE SURFACE"},
		"the mouth of a loose sleeve":     {file("hoodie.glb"), "DOCTOR PULSE"},
		"sleeves over the hands":          {file("shapes/long-cuffs.glb"), "SCHOOL NICE"},
		"a circle under a low chin":       {file("valid-man.glb"), "PLEASE"},
		"flat, wide gloves":               {file("big-head.glb"), "NICE CANCEL AFTERNOON PLEASE"},
	} {
		t.Run(name, func(t *testing.T) {
			run := sweepGloss(t, c.rig(t), 60, strings.Fields(c.gloss)...)
			if run.Total > 0 || run.MaxContactGapMm > widestGapMm {
				t.Errorf("a gap of %.1f mm in %s, and %+v", run.MaxContactGapMm, run.ContactGapGloss, run.Events)
			}
		})
	}
}
