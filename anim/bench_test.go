package anim_test

import (
	"testing"

	"signloop/anim"
	"signloop/corpus"
)

const framesPerSecond = 60

func benchmarkCorpus(b *testing.B, planner func() *anim.Planner, play bool) {
	var frames float64
	for b.Loop() {
		p := planner()
		for _, text := range corpus.Sentences() {
			performance := plan(b, p, text)
			frames += performance.Duration * framesPerSecond
			if play {
				performance.Play().At(performance.Duration)
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/frames, "µs/frame")
}

func BenchmarkPlan(b *testing.B) {
	benchmarkCorpus(b, func() *anim.Planner { return shared().Fresh() }, false)
}

func BenchmarkPlayAgain(b *testing.B) {
	p := planner(b, anim.Settings{})
	benchmarkCorpus(b, func() *anim.Planner { return p }, true)
}

func BenchmarkPlanAndPlay(b *testing.B) {
	benchmarkCorpus(b, func() *anim.Planner { return shared().Fresh() }, true)
}
