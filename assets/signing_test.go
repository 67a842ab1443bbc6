package assets_test

import (
	"testing"

	"signloop"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

// handPoints lists both hands' landmarks at every step of a performance.
func handPoints(t *testing.T, rig *assets.Rig) (points []geom.Vec) {
	performance := testkit.Must(testkit.Must(signloop.New(rig, signloop.Options{})).Perform(t.Context(), "Thank you, my name is Ana. Where is school?"))
	for player := performance.Play(); player.Step(); {
		for _, side := range assets.Sides {
			landmarks := rig.Landmarks(&player.State().Pose, side)
			points = append(points, landmarks[:]...)
		}
	}
	return points
}

func TestADisguisedRigSignsTheSame(t *testing.T) {
	want := handPoints(t, testrig.BuiltIn())

	disguised := newVariant(t)
	for _, name := range []string{"other axes", "re-posed", "small, turned and moved", "unreal"} {
		disguises[name](disguised)
	}
	scrambled := newVariant(t)
	scrambled.scramble()
	path := scrambled.file()

	for name, rig := range map[string]*assets.Rig{
		"renamed, re-posed, rescaled and turned": disguised.rig(),
		"scrambled and mapped":                   testkit.Must(assets.Load(path, tempFile(t, "map.yaml", testkit.Must(assets.DraftMapping(path))))),
	} {
		got := handPoints(t, rig)
		if len(got) != len(want) {
			t.Fatalf("%s: %d points, want %d", name, len(got), len(want))
		}
		worst := 0.0
		for i := range got {
			worst = max(worst, got[i].Dist(want[i]))
		}
		if !(worst < 0.001) {
			t.Errorf("%s: a hand strays by %.2f mm", name, worst*1000)
		}
	}
}
