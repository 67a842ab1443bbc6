package diag

import (
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"signloop"
	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/testkit"
)

func TestGuardsNameTheirSign(t *testing.T) {
	rig := boxRig()
	score := anim.Score{Signs: twoSigns, Wishes: []anim.Wish{{T: 0.2, Tolerance: 20 * geom.Degree}, {T: 0.6, Tolerance: 30 * geom.Degree}}}
	g := perform(t, rig, score, func(s *anim.State) {
		arm := &s.Arms[assets.Right]
		arm.Signing = s.T >= 0.2 && s.T <= 0.4
		arm.Written = rig.Rest[rightHand].AddScaled(geom.Up, 0.05*s.T)
		arm.Wish = geom.AxisAngle(geom.Up, (20+10*s.T)*geom.Degree).Mul(rig.Hands[assets.Right].Frame)
		s.Released, s.Refused = stepOf(s), 7
	}).Guards
	g.signPace = pace{}
	g.MaxOutOfFramePx, g.OutOfFrameGloss = 0, "" // a T-pose is
	want := Guards{
		Seconds: 1, Signs: 2, Released: stepRate, Refused: 7, SignsPerSecond: 2,
		MaxStrokeCorrectionMm: 20, StrokeCorrectionGloss: "MY", MaxOrientationErrorDeg: 26, OrientationErrorGloss: "NAME", OverTolerance: 1,
	}
	if g != want {
		t.Errorf("got  %+v\nwant %+v", g, want)
	}
}

func TestContactGap(t *testing.T) {
	rig := boxRig()
	chest := &assets.Site{Patch: []int32{10, 11}}
	pad := &assets.Site{Patch: addBox(rig, rightTip, rig.Rest[rightTip], geom.V(0.001, 0.001, digitHalf))[8:10]}
	score := anim.Score{Signs: twoSigns, Contacts: []anim.Contact{{Start: 0.6, End: 0.8, Site: pad, Target: chest, To: anim.Touch{Site: pad, Target: chest}}}}
	for _, c := range []struct {
		name  string
		depth func(*anim.State) float64
		mm    float64
	}{
		{"short of it", keys(0, -0.1, 72, -0.005, 96, -0.005, 120, -0.1), 5},
		{"touching", keys(0, -0.1, 72, 0), 0},
		{"sunk through it", keys(0, 0.002), 0},
		{"lifting off midway", keys(72, 0, 84, -0.007, 96, 0), 7},
	} {
		g := perform(t, rig, score, func(s *anim.State) { poke(&s.Pose, 1.2, torsoFront, c.depth(s)) }).Guards
		if math.Abs(g.MaxContactGapMm-c.mm) > 0.05 || c.mm > 0 && g.ContactGapGloss != "NAME" {
			t.Errorf("%s: %g mm in %s, want %g", c.name, g.MaxContactGapMm, g.ContactGapGloss, c.mm)
		}
	}
}

func TestASlideIsHeldToItsOwnSites(t *testing.T) {
	rig := boxRig()
	site := func(bone assets.Bone, at geom.Vec, patch []int32) *assets.Site {
		return &assets.Site{Anchor: assets.Vertex{Pos: at, Bones: [4]assets.Bone{bone}, Weights: [4]float32{1}}, Normal: geom.Forward, Patch: patch}
	}
	button := func(height float64) *assets.Site {
		at := geom.V(0.01, height, torsoFront)
		return site(assets.Chest, at, addBox(rig, assets.Chest, at.AddScaled(geom.Forward, -0.001), geom.V(0.01, 0.01, 0.001))[10:])
	}
	upper, lower, trunk := button(1.3), button(1.1), &assets.Site{Patch: []int32{10, 11}}
	pad := site(rightTip, rig.Rest[rightTip], addBox(rig, rightTip, rig.Rest[rightTip], geom.V(0.001, 0.001, digitHalf))[8:10])
	on := func(target *assets.Site, down float64) anim.Touch {
		return anim.Touch{Site: pad, Target: target, Slide: geom.Up.Scale(-down)}
	}
	for _, c := range []struct {
		name     string
		from, to anim.Touch
		radius   float64
		height   func(*anim.State) float64
		mm       float64
	}{
		{"a slide of a millimetre excuses no miss", on(upper, 0.001), on(upper, 0.001), 0, keys(0, 1.241), 46.75},
		{"slid as written", on(upper, 0.06), on(upper, 0.06), 0, keys(0, 1.24), 0},
		{"slid the wrong way", on(upper, 0.04), on(upper, 0.04), 0, keys(0, 1.34), 59},
		{"sliding as written", on(upper, 0), on(upper, 0.1), 0, keys(72, 1.3, 96, 1.2), 0},
		{"from one site to another", on(upper, 0), on(lower, 0), 0, keys(72, 1.3, 96, 1.1), 0},
		{"past the second site", on(upper, 0), on(lower, 0), 0, keys(72, 1.3, 96, 1.05), 39},
		{"on a circle", on(upper, 0), on(upper, 0), 0.04, keys(0, 1.34), 0},
		{"far below a circle", on(upper, 0), on(upper, 0), 0.04, keys(0, 1.2), 39},
	} {
		circle := [2]geom.Vec{geom.Up.Scale(c.radius), geom.Left.Scale(c.radius)}
		score := anim.Score{Signs: twoSigns, Contacts: []anim.Contact{{Start: 0.6, End: 0.8, Site: pad, Target: trunk, From: c.from, To: c.to, Circle: circle}}}
		g := perform(t, rig, score, func(s *anim.State) { poke(&s.Pose, c.height(s), torsoFront, 0) }).Guards
		if math.Abs(g.MaxContactGapMm-c.mm) > 1.5 {
			t.Errorf("%s: %g mm, want %g", c.name, g.MaxContactGapMm, c.mm)
		}
	}
}

func TestEveryHandshapeMeetsItsDescription(t *testing.T) {
	in, signer := builtIn(t)
	errorOf := func(made, written string) float64 {
		pose := testkit.Must(signer.Planner().Still(made))
		shape, _ := asl.LookUpHandshape(written)
		hand := readHand(in.rig, &pose, assets.Right)
		_, off := hand.handshapeError(&shape)
		return off / geom.Degree
	}
	for _, name := range asl.HandshapeNames() {
		if off := errorOf(name, name); off > MaxHandshapeErrorDeg {
			t.Errorf("%s is %.0f° from its description", name, off)
		}
	}
	// Shapes that differ in one digit, or in how far they close.
	for _, pair := range [][2]string{{"1", "l"}, {"l", "1"}, {"v", "w"}, {"c", "s"}, {"i", "y"}, {"1", "x"}, {"open_a", "s"}, {"5", "4"}, {"5", "f"}} {
		if off := errorOf(pair[0], pair[1]); off <= MaxHandshapeErrorDeg {
			t.Errorf("%s passes for %s, at %.0f°", pair[0], pair[1], off)
		}
	}
}

func TestCoveredEyesAndHandsOutOfFrameCountInStrokes(t *testing.T) {
	rig := boxRig()
	rig.Eyes = [2]geom.Vec{assets.Right: geom.V(-0.03, 1.65, faceFront), assets.Left: geom.V(0.03, 1.65, faceFront)}
	guards := func(wrist geom.Vec) Guards {
		return perform(t, rig, anim.Score{Signs: twoSigns}, func(s *anim.State) {
			carry(&s.Pose, rightHand, geom.Transform{Rot: geom.Identity, Pos: wrist.Sub(rig.Rest[rightHand])})
			s.Arms[assets.Right].Signing = stepOf(s) > 72 && stepOf(s) <= 96
		}).Guards
	}
	if g := guards(geom.V(0, 1.64, 0.2)); g.EyesCoveredSeconds != 0.2 || g.EyesCoveredGloss != "NAME" || g.MaxOutOfFramePx != 0 {
		t.Errorf("a hand before an eye gave %+v", g)
	}
	if g := guards(geom.V(0, 1.58, 0.2)); g.EyesCoveredSeconds != 0 {
		t.Errorf("a hand below the eyes gave %+v", g)
	}
	if g := guards(geom.V(0, 2.1, 0)); g.MaxOutOfFramePx < 100 || g.OutOfFrameGloss != "NAME" {
		t.Errorf("a hand high overhead gave %+v", g)
	}
}

func TestMissesNameWhatAViewerWouldSee(t *testing.T) {
	signs := fstest.MapFS{"far.yaml": {Data: []byte("version: 1\nsigns:\n  FAR:\n    hand: s forward/down elbow on far.ear\n")}}
	_, signer := builtIn(t)
	signer = testkit.Must(signer.With(signloop.Options{LexiconFS: signs, Gloss: true}))
	var spotter Spotter
	misses := func(gloss string) []Miss {
		return testkit.Must(spotter.Misses(t.Context(), testkit.Must(signer.Perform(t.Context(), gloss))))
	}
	if got := misses("MOTHER PLEASE fs-AD"); got != nil {
		t.Errorf("good signs gave %v", got)
	}
	if got := misses("FAR YOU FAR"); len(got) != 1 || !strings.HasPrefix(got[0].String(), "FAR misses its contact on this avatar: elbow stays") {
		t.Errorf("an elbow cannot reach the far ear, but the misses are %v", got)
	}
	performance := *testkit.Must(signer.Perform(t.Context(), "fs-A"))
	performance.Wishes = slices.Clone(performance.Wishes)
	performance.Wishes[0].Shape = "l"
	if got := testkit.Must(Misses(t.Context(), &performance)); len(got) != 1 || got[0].Shape != "l" || got[0].Digit != "index" {
		t.Errorf("an A for an L gave %v", got)
	}
}
