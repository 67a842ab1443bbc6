package anim_test

import (
	"strings"
	"testing"

	"signloop/diag"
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
			run := sweepGloss(t, testrig.Shared(t, file), 120, strings.Fields(gloss)...)
			if run.Total > 0 || run.MaxContactGapMm > diag.MaxContactGapMm {
				t.Errorf("a gap of %.1f mm in %s, and %+v", run.MaxContactGapMm, run.ContactGapGloss, run.Events)
			}
		})
	}
}

func TestMeetingIsSteadyInsideASentence(t *testing.T) {
	if run := sweepGloss(t, rig, 60, "SEE MEETING BATHROOM", "APPLE ABSENT ALLOW MEETING WINDMILL INFECTION"); run.Total > 0 {
		t.Errorf("%+v", run.Events)
	}
}
