package anim_test

import (
	"strings"
	"testing"

	"signloop"
	"signloop/diag"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

// Each of these signs is close to a form that is clean on the built-in avatar and fails on that rig.
func TestFragileSignsAreCleanOnOtherBodies(t *testing.T) {
	for file, gloss := range map[string]string{
		"valid-woman.glb": "ISLAND PIG WASH-DISHES",
		"valid-man.glb":   "BRAILLE WASHINGTON FOUR-WEEK",
		"hoodie.glb":      "LAYER BOOKSTORE SCREWDRIVER",
		"rigify-base.glb": "BIB SUSPENDERS PAJAMAS MOTIVATE",
		"crimsom.vrm":     "SKUNK SIX-WEEK BECOME",
	} {
		t.Run(file, func(t *testing.T) {
			rig := testrig.Shared(t, file)
			signer := testkit.Must(signloop.New(rig, signloop.Options{Gloss: true}))
			run := testkit.Must(diag.New(rig).Sweep(t.Context(), signer, diag.Job{Texts: strings.Fields(gloss), Rates: []int{120}})).Runs[0]
			if run.Total > 0 || run.MaxContactGapMm > diag.MaxContactGapMm {
				t.Errorf("a gap of %.1f mm in %s, and %+v", run.MaxContactGapMm, run.ContactGapGloss, run.Events)
			}
		})
	}
}

func TestMeetingIsSteadyInsideASentence(t *testing.T) {
	rig := testrig.BuiltIn()
	signer := testkit.Must(signloop.New(rig, signloop.Options{Gloss: true}))
	job := diag.Job{Texts: []string{"SEE MEETING BATHROOM", "APPLE ABSENT ALLOW MEETING WINDMILL INFECTION"}, Rates: []int{60}}
	if run := testkit.Must(diag.New(rig).Sweep(t.Context(), signer, job)).Runs[0]; run.Total > 0 {
		t.Errorf("%+v", run.Events)
	}
}
