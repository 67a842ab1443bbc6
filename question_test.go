package signloop_test

import (
	"strings"
	"testing"

	"signloop"
	"signloop/asl"
	"signloop/assets"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

func TestARigWithNoBrowsAsksByHand(t *testing.T) {
	for _, rig := range []*assets.Rig{testrig.BuiltIn(), testrig.Shared(t, "quaternius-woman.glb")} {
		signs := testkit.Must(testkit.Must(signloop.New(rig, signloop.Options{})).Perform(t.Context(), "Are you Deaf?")).Signs
		last := signs[len(signs)-1]
		if byHand := strings.HasPrefix(last.Gloss, "QUESTION"); byHand == rig.HasChannel(assets.BrowRaise) || byHand == (rig == testrig.BuiltIn()) || last.Kind != asl.KindSign {
			t.Errorf("%s ends the question with %s", rig.Name, last.Gloss)
		}
	}
}
