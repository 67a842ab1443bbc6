package signloop_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/assets"
)

var sharedSigner = sync.OnceValue(builtInSigner)

func poses(performance *anim.Performance) (all []assets.Pose) {
	for player := performance.Play(); player.Step(); {
		all = append(all, player.State().Pose)
	}
	return all
}

func TestGoroutinesSharingASignerGetTheSamePoses(t *testing.T) {
	signer := builtInSigner() // with cold caches
	var results [4][]assets.Pose
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() {
			performance, err := signer.Perform(t.Context(), "Is your name Ana?")
			if err != nil {
				t.Error(err)
				return
			}
			results[i] = poses(performance)
			if err := signer.Export(t.Context(), io.Discard, performance); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	for _, result := range results {
		if len(result) == 0 || !slices.Equal(result, results[0]) {
			t.Fatal("the goroutines disagree")
		}
	}
}

func TestACancelledContextStopsTheWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	performance, err := sharedSigner().Perform(ctx, "Hello")
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	if _, err := sharedSigner().Perform(ctx, "Hello"); !errors.Is(err, context.Canceled) {
		t.Errorf("Perform gave %v", err)
	}
	if err := sharedSigner().Export(ctx, io.Discard, performance); !errors.Is(err, context.Canceled) {
		t.Errorf("Export gave %v", err)
	}
}

func TestPunctuationIsNothingToSign(t *testing.T) {
	if _, err := sharedSigner().Perform(t.Context(), "..."); !errors.Is(err, signloop.ErrNothingToSign) {
		t.Errorf("got %v", err)
	}
}

func TestASignerKeepsItsOwnOptions(t *testing.T) {
	options := signloop.Options{Disable: []string{"body"}}
	signer, err := sharedSigner().With(options)
	if err != nil {
		t.Fatal(err)
	}
	options.Disable[0], signer.Options().Disable[0] = "swivel", "swivel"
	if got := signer.Options().Disable[0]; got != "body" {
		t.Errorf("a caller changed them to %q", got)
	}
}

func TestALoadedLexiconIsUsedAsItIs(t *testing.T) {
	lexicon := sharedSigner().Lexicon()
	signer, err := sharedSigner().With(signloop.Options{Lexicon: lexicon, LexiconDir: "no such folder", LeftHanded: true})
	if err != nil {
		t.Fatal(err)
	}
	if signer.Lexicon() != lexicon || signer.Translator() != sharedSigner().Translator() {
		t.Error("the signs were read or indexed again")
	}
}
