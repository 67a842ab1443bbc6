package anim_test

import (
	"slices"
	"strings"
	"testing"

	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/internal/testkit"
)

func TestAnInvalidUtteranceIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*asl.Utterance, *asl.Posture){
		"fist9":    func(_ *asl.Utterance, p *asl.Posture) { p.Shape = "fist9" },
		"nowhere":  func(_ *asl.Utterance, p *asl.Posture) { p.Place.Site = "nowhere" },
		"nil":      func(u *asl.Utterance, _ *asl.Posture) { u.Tokens[0].Sign = nil },
		"marker 0": func(u *asl.Utterance, _ *asl.Posture) { u.Markers = []asl.Marker{{Kind: asl.Wh, Last: 3}} },
	} {
		u := testkit.Must(lexicon.ParseGloss("HELLO"))
		sign := *u.Tokens[0].Sign
		sign.Parts = slices.Clone(sign.Parts)
		sign.Parts[0].Hand = slices.Clone(sign.Parts[0].Hand)
		u.Tokens[0].Sign = &sign
		spoil(u, &sign.Parts[0].Hand[0])
		if _, err := shared().Plan(t.Context(), u); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := shared().Plan(t.Context(), nil); err == nil {
		t.Error("no utterance was performed")
	}
}

func TestAtRestTheHandsStayDown(t *testing.T) {
	all := states(testkit.Must(shared().Rest(t.Context())))
	for _, s := range all {
		if moved := wrist(&s, assets.Right).Dist(wrist(&all[0], assets.Right)); moved > 0.005 {
			t.Fatalf("a wrist has moved %v m at %v s", moved, s.T)
		}
	}
}

func TestGroupsExpandToSwitchesOnceEach(t *testing.T) {
	got := testkit.Must(anim.ExpandSwitches([]string{"Timing", " RESOLVERS", "body"}))
	if want := []string{"body", "handHand", "handLimb", "swivel", "timing"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
