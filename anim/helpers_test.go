package anim_test

import (
	"sync"
	"testing"

	"signloop/anim"
	"signloop/asl"
	"signloop/assets/avatar"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	rig     = must(avatar.Load(avatar.Look{}))
	lexicon = must(asl.BuiltIn())
	shared  = sync.OnceValue(func() *anim.Planner { return must(anim.NewPlanner(rig, anim.Settings{})) })
)

func planner(tb testing.TB, settings anim.Settings) *anim.Planner {
	tb.Helper()
	return must(shared().With(settings))
}

func plan(tb testing.TB, p *anim.Planner, text string) *anim.Performance {
	tb.Helper()
	return must(p.Plan(tb.Context(), must(lexicon.Translate(text))))
}

// states plays a performance and keeps every step.
func states(p *anim.Performance) (all []anim.State) {
	for player := p.Play(); player.Step(); {
		all = append(all, *player.State())
	}
	return all
}
