package anim_test

import (
	"sync"
	"testing"

	"signloop/anim"
	"signloop/asl"
	"signloop/asl/translate"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

var (
	rig     = testrig.BuiltIn()
	lexicon = testkit.Must(asl.BuiltIn())
	english = sync.OnceValue(func() *translate.Translator { return testkit.Must(translate.New(lexicon)) })
	shared  = sync.OnceValue(func() *anim.Planner { return testkit.Must(anim.NewPlanner(rig, anim.Settings{})) })
)

func planner(tb testing.TB, settings anim.Settings) *anim.Planner {
	tb.Helper()
	return testkit.Must(shared().With(settings))
}

func plan(tb testing.TB, p *anim.Planner, text string) *anim.Performance {
	tb.Helper()
	return testkit.Must(p.Plan(tb.Context(), testkit.Must(english().Translate(text))))
}

// states plays a performance and keeps every step.
func states(p *anim.Performance) (all []anim.State) {
	for player := p.Play(); player.Step(); {
		all = append(all, *player.State())
	}
	return all
}
