package diag

import (
	"os"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/assets"
	"signloop/corpus"
)

// eachRig runs on the built-in avatar and, where it is at hand, a VALID one.
func eachRig[T interface {
	testing.TB
	Run(string, func(T)) bool
}](t T, run func(T, *assets.Rig)) {
	const valid = "../../shared/rigs/valid-woman.glb"
	t.Run("built-in", func(t T) { run(t, must(signloop.BuiltInRig())(t)) })
	t.Run("valid", func(t T) {
		if _, err := os.Stat(valid); err != nil {
			t.Skip(err)
		}
		run(t, must(signloop.LoadRig(valid, ""))(t))
	})
}

func must[V any](value V, err error) func(testing.TB) V {
	return func(t testing.TB) V {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// A recording replays a performance without solving it.
type recording struct {
	player
	states []anim.State
	steps  int
}

func (r *recording) Step() bool         { r.steps++; return r.steps <= len(r.states) }
func (r *recording) State() *anim.State { return &r.states[r.steps-1] }

func record(performance *anim.Performance) (states []anim.State) {
	for play := performance.Play(); play.Step(); {
		states = append(states, *play.State())
	}
	return states
}

// BenchmarkInspect times the detectors alone, on every fourth sentence of the corpus.
func BenchmarkInspect(b *testing.B) {
	eachRig(b, func(b *testing.B, rig *assets.Rig) {
		for name, disable := range map[string][]string{"clean": nil, "raw": {allOff}} {
			b.Run(name, func(b *testing.B) {
				signer := must(signloop.New(rig, signloop.Options{Disable: disable}))(b)
				var clips []clip
				steps := 0
				for i, texts := 0, corpus.Sentences(); i < len(texts); i += 4 {
					performance := must(signer.Perform(b.Context(), texts[i]))(b)
					states := record(performance)
					steps += len(states)
					clips = append(clips, clip{&performance.Score, performance.StepRate(), func() player { return &recording{states: states} }})
				}
				for b.Loop() {
					in := New(rig) // a used one would remember the poses
					for _, c := range clips {
						must(in.inspect(b.Context(), c, []int{30, 60, 120}))(b)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*steps), "µs/step")
			})
		}
	})
}

func BenchmarkNew(b *testing.B) {
	eachRig(b, func(b *testing.B, rig *assets.Rig) {
		for b.Loop() {
			New(rig).NewProbe(assets.Right)
		}
	})
}

func BenchmarkSweep(b *testing.B) {
	eachRig(b, func(b *testing.B, rig *assets.Rig) {
		for b.Loop() {
			signer := must(signloop.New(rig, signloop.Options{}))(b)
			must(New(rig).Sweep(b.Context(), signer, Job{Texts: corpus.Sentences(), Rates: []int{30, 60, 120}}))(b)
		}
	})
}

func BenchmarkBisect(b *testing.B) {
	rig := must(signloop.BuiltInRig())(b)
	for b.Loop() {
		signer := must(signloop.New(rig, signloop.Options{}))(b)
		must(New(rig).Bisect(b.Context(), signer, Job{Texts: corpus.Sentences(), Rates: []int{60}}))(b)
	}
}
