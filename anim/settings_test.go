package anim_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"signloop/anim"
	"signloop/geom"
)

const varied = "My mother Tess works at school again. Please help me stop, I love my baby and the table. Who has my name? The busy bird is cold. The boss was tired yesterday."

// differs reports whether a change of settings changes a pose, with planning on or off:
// planning leaves the resolvers little to do.
func differs(t *testing.T, change func(*anim.Settings)) bool {
	t.Helper()
	for _, disable := range [][]string{nil, {"planning"}, {"route"}} {
		changed := anim.Settings{Disable: slices.Clone(disable)}
		change(&changed)
		before, after := states(plan(t, planner(t, anim.Settings{Disable: disable}), varied)), states(plan(t, planner(t, changed), varied))
		if !slices.EqualFunc(before, after, samePose) {
			return true
		}
	}
	return false
}

// samePose overlooks rounding, which a setting may change without being wired to anything.
func samePose(a, b anim.State) bool {
	const rounding = 1e-6
	return slices.EqualFunc(a.Pose.Bones[:], b.Pose.Bones[:], func(x, y geom.Transform) bool {
		return x.Pos.Dist(y.Pos) < rounding && x.Rot.Angle(y.Rot) < rounding
	})
}

func TestEveryParameterChangesTheOutput(t *testing.T) {
	for _, p := range anim.Parameters() {
		if !differs(t, func(s *anim.Settings) { s.Set = map[string]float64{p.Name: p.Default / 2} }) {
			t.Errorf("%s is not wired", p.Name)
		}
	}
}

func TestEverySwitchChangesTheOutput(t *testing.T) {
	for _, name := range anim.Switches() {
		if !differs(t, func(s *anim.Settings) { s.Disable = append(s.Disable, name) }) {
			t.Errorf("%s is not wired", name)
		}
	}
}

func TestParametersAtTheEndsOfTheirRangesGiveFinitePoses(t *testing.T) {
	for _, p := range anim.Parameters() {
		for _, value := range []float64{p.Min, p.Max} {
			for _, s := range states(plan(t, planner(t, anim.Settings{Set: map[string]float64{p.Name: value}}), "No school")) {
				for _, bone := range s.Pose.Bones {
					if !(bone.Pos.Len() < 3) || math.IsNaN(bone.Rot.W) {
						t.Fatalf("%s=%v: a bone is at %v", p.Name, value, bone)
					}
				}
			}
		}
	}
}

func TestBadSettingsNameTheCause(t *testing.T) {
	for want, settings := range map[string]anim.Settings{
		`unknown switch "elbows"`:  {Disable: []string{"HANDHAND", "elbows"}},
		`unknown parameter "gain"`: {Set: map[string]float64{"gain": 1}},
		"sway=NaN is outside":      {Set: map[string]float64{"sway": math.NaN()}},
		"speed 2 is outside":       {Speed: 2},
	} {
		if _, err := shared().With(settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
