package anim_test

import (
	"flag"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"signloop/anim"
	"signloop/assets"
	"signloop/corpus"
	"signloop/geom"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func wrist(s *anim.State, side assets.Side) geom.Vec { return s.Pose.Bones[side.Bone(assets.Hand)].Pos }

func TestThePoseAtAnInstantIsTheSameAtAnyFrameRate(t *testing.T) {
	// Without planning the resolvers carry a correction from step to step, which is what could differ.
	performance := plan(t, planner(t, anim.Settings{Disable: []string{"planning"}}), "Please help me")
	rapid.Check(t, func(t *rapid.T) {
		instant := rapid.Float64Range(0, performance.Duration).Draw(t, "instant")
		fps := rapid.Float64Range(1, 300).Draw(t, "fps")
		player := performance.Play()
		for frame := 0.0; frame/fps < instant; frame++ {
			player.At(frame / fps)
		}
		if player.At(instant).Pose != performance.Play().At(instant).Pose {
			t.Fatal("the poses differ")
		}
	})
}

func TestTheStepRateMovesNoWristByOver5mm(t *testing.T) {
	usual := planner(t, anim.Settings{})
	for _, rate := range []float64{60, 240} {
		other := planner(t, anim.Settings{Set: map[string]float64{"stepRate": rate}})
		for _, text := range corpus.Sentences() {
			want, got := plan(t, usual, text).Play(), plan(t, other, text).Play()
			for want.Step() {
				a, b := want.State(), got.At(want.State().T)
				for _, side := range assets.Sides {
					if apart := wrist(a, side).Dist(wrist(b, side)); apart > 0.005 {
						t.Fatalf("%q at %v Hz: %.1f mm apart at %.3f s", text, rate, apart*1000, a.T)
					}
				}
			}
		}
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	player := plan(t, planner(t, anim.Settings{Disable: []string{"keyClear"}}), "I don't understand my school work").Play()
	if allocations := testing.AllocsPerRun(1, func() {
		for range 200 {
			player.Step()
		}
	}); allocations != 0 || player.State().Released == 0 {
		t.Errorf("%v allocations, %d releases", allocations, player.State().Released)
	}
}

func TestPlansDoNotDependOnWhatWasPlannedBefore(t *testing.T) {
	texts := corpus.Sentences()[:8]
	busy := shared().Fresh()
	got := make([][]anim.State, len(texts))
	var planning sync.WaitGroup
	for i, text := range texts {
		planning.Go(func() { got[i] = states(plan(t, busy, text)) })
	}
	planning.Wait()
	for i, text := range texts {
		if !slices.Equal(got[i], states(plan(t, shared().Fresh(), text))) {
			t.Errorf("%q differs", text)
		}
	}
}
