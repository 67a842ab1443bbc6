package signloop_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"signloop"
	"signloop/asl"
	"signloop/assets/avatar"
	"signloop/internal/testkit"
)

func TestARigFromAReaderSignsAsFromAFile(t *testing.T) {
	rig := testkit.Must(signloop.ReadRig("mine", bytes.NewReader(avatar.GLB()), strings.NewReader("version: 1\n")))
	got := testkit.Must(testkit.Must(signloop.New(rig, signloop.Options{})).Perform(t.Context(), "Hello"))
	if !slices.Equal(poses(got), poses(testkit.Must(sharedSigner().Perform(t.Context(), "Hello")))) {
		t.Error("the poses differ")
	}
	if _, err := signloop.ReadRig("mine", strings.NewReader("not an avatar"), nil); err == nil || !strings.Contains(err.Error(), "mine") {
		t.Errorf("got %v", err)
	}
}

func TestSignsComeFromAFileSystem(t *testing.T) {
	signs := fstest.MapFS{"mine.yaml": {Data: []byte("version: 1\nsigns:\n  ZORP:\n    words: [zorp]\n    hand: y up/forward at spelling > up 9\n")}}
	signer := testkit.Must(sharedSigner().With(signloop.Options{LexiconFS: signs}))
	if got := testkit.Must(signer.Perform(t.Context(), "zorp")).Signs; len(got) != 1 || got[0].Gloss != "ZORP" {
		t.Errorf("signed %v", got)
	}
}

func TestAnUtteranceThatTheCallerBuilt(t *testing.T) {
	build := func(change func(*asl.Posture)) *asl.Utterance {
		posture := asl.Posture{
			Shape: "y", Knuckles: asl.Direction{Up: 1}, Palm: asl.Direction{Forward: 1},
			Place: asl.Place{HandSite: "palm", Site: "spelling"},
		}
		change(&posture)
		sign := &asl.Sign{Gloss: "MINE", Parts: []asl.Part{{Hand: []asl.Posture{posture}, Repeat: 1, Pace: 1, Tolerance: 0.3}}}
		return &asl.Utterance{Tokens: []asl.Token{{Gloss: sign.Gloss, Kind: asl.KindSign, Sign: sign}}}
	}
	performance, err := sharedSigner().PerformUtterance(t.Context(), build(func(*asl.Posture) {}))
	if err != nil || len(performance.Signs) != 1 || performance.Signs[0].Gloss != "MINE" || len(poses(performance)) == 0 {
		t.Fatalf("got %v, %v", performance, err)
	}
	for want, utterance := range map[string]*asl.Utterance{
		"handshape": build(func(p *asl.Posture) { p.Shape = "paw" }),
		"moon":      build(func(p *asl.Posture) { p.Place.Site = "moon" }),
		"":          nil,
	} {
		if _, err := sharedSigner().PerformUtterance(t.Context(), utterance); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}
