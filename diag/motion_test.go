package diag

import (
	"math"
	"slices"
	"strings"
	"testing"

	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// pixel is the rise, in metres, that shows as one pixel at whichever point of the right arm shows it most.
func pixel(rig *assets.Rig) float64 {
	tip := rig.Hands[assets.Right].Tips[assets.Thumb]
	return millimetre / New(rig).lenses[assets.Right].pixels(tip, tip.AddScaled(geom.Up, millimetre))
}

// keys gives a value by step: straight lines between (step, value) pairs, level outside them.
func keys(pairs ...float64) func(*anim.State) float64 {
	return func(s *anim.State) float64 {
		step, value := float64(stepOf(s)), pairs[1]
		for i := 2; i < len(pairs); i += 2 {
			value += (pairs[i+1] - pairs[i-1]) * geom.Clamp((step-pairs[i-2])/(pairs[i]-pairs[i-2]), 0, 1)
		}
		return value
	}
}

func lifting(height func(*anim.State) float64) func(*anim.State) {
	return func(s *anim.State) { lift(&s.Pose, height(s)) }
}

func moving(channel assets.Channel, weight func(*anim.State) float64) func(*anim.State) {
	return func(s *anim.State) { s.Pose.Face[channel] = weight(s) }
}

func TestMotionFiresJustPastItsThreshold(t *testing.T) {
	rig := boxRig()
	px := pixel(rig)
	// A sawtooth of amplitude a lies 8a/3 off the cubic.
	sawtooth := func(pixels float64) func(*anim.State) {
		return lifting(func(s *anim.State) float64 { return pixels * px * 3 / 8 * float64(stepOf(s)%2*2-1) })
	}
	// A single step of height h lies h/6, h/2, h/2 and h/6 off it, on alternating sides.
	jump := func(pixels float64) func(*anim.State) { return lifting(keys(60, 0, 61, pixels*px)) }
	dash := func(speed float64) func(*anim.State) { return lifting(keys(60, 0, 63, 3*speed/stepRate)) }
	twist := func(degreesPerSecond float64) func(*anim.State) {
		angle := keys(60, 0, 63, 3*degreesPerSecond*geom.Degree/stepRate)
		return func(s *anim.State) { turn(&s.Pose, rightHand, geom.Left, angle(s)) }
	}
	backtrack := func(steps, pixels float64) func(*anim.State) {
		return lifting(keys(0, -0.02, 40, 0, 40+steps, -pixels*px, 100, 0.02))
	}
	twitch := func(steps, by float64) func(*anim.State) {
		return moving(assets.BrowRaise, keys(0, 0, 40, 0.5, 40+steps, 0.5-by, 100, 1))
	}
	ramp := func(rate float64) func(*anim.State) {
		return moving(assets.BrowRaise, keys(60, 0, 65, 5*rate/stepRate))
	}
	blink := func(closure float64) func(*anim.State) {
		return moving(assets.Blink, keys(60, 0, 64, closure, 74, 0))
	}
	for _, c := range []struct {
		name        string
		kind        Kind
		part        string
		fault, miss func(*anim.State)
	}{
		{"size", Jitter, "rightThumbTip", sawtooth(1.05), sawtooth(0.95)},
		{"three steps running", Jitter, "rightThumbTip", jump(6.3), jump(5.7)},
		{"speed", Teleport, "rightElbow", dash(4.05), dash(3.95)},
		{"rate", HandFlip, "rightWrist", twist(1510), twist(1490)},
		{"travel", Flicker, "rightThumbTip", backtrack(6, 1.05), backtrack(6, 0.95)},
		{"time", Flicker, "rightWrist", backtrack(12, 5), backtrack(13, 5)},
		{"a hold is one reversal", Flicker, "rightWrist",
			lifting(keys(0, -0.02, 20, 0, 40, 0, 46, -5*px, 100, 0.02)), lifting(keys(0, -0.02, 40, 0, 46, -5*px, 66, -5*px, 100, 0.02))},
		{"a pause is no reversal", Flicker, "rightWrist", backtrack(6, 5), lifting(keys(0, 0, 40, 0.02, 42, 0.02, 46, 0.03, 48, 0.03, 90, 0.05))},
		{"size", MorphFlicker, "browRaise", twitch(6, 0.055), twitch(6, 0.045)},
		{"time", MorphFlicker, "browRaise", twitch(12, 0.2), twitch(13, 0.2)},
		{"jump", MorphFlicker, "browRaise", ramp(12.1), ramp(11.9)},
		{"lids that do not shut", MorphFlicker, "blink", blink(0.5), blink(1)},
	} {
		t.Run(c.kind.String()+"/"+c.name, func(t *testing.T) {
			// What is measured on steps counts at every rate.
			for _, all := range perform(t, rig, anim.Score{}, c.fault, 25, 30, 120).Events {
				events := ofKind(all, c.kind)
				if len(events) != 1 || !slices.Contains(events[0].Parts, c.part) || events[0].Size == 0 {
					t.Fatalf("the fault gave %+v", events)
				}
			}
			if events := ofKind(perform(t, rig, anim.Score{}, c.miss, 120).Events[0], c.kind); len(events) > 0 {
				t.Errorf("a near miss gave %+v", events)
			}
		})
	}
}

func TestAuthoredReversalsAreCountedApart(t *testing.T) {
	tap := keys(0, 0.05, 40, 0, 50, 0.02, 60, 0, 100, 0.05)
	for _, c := range []struct {
		name               string
		turns              []float64 // in steps
		correction         float64
		authored, flickers int
	}{
		{"declared", []float64{40, 50, 60}, 0.0009, 3, 0},
		{"a step off", []float64{39, 51, 59}, 0, 3, 0},
		{"two steps off", []float64{38, 52, 58}, 0, 0, 1},
		{"one not declared", []float64{40, 50}, 0, 2, 1},
		{"under a correction", []float64{40, 50, 60}, 0.0011, 0, 1},
	} {
		var score anim.Score
		for _, step := range c.turns {
			score.Turns[assets.Right] = append(score.Turns[assets.Right], step/stepRate)
		}
		findings := perform(t, boxRig(), score, func(s *anim.State) {
			lift(&s.Pose, tap(s))
			s.Arms[assets.Right].Correction = geom.Up.Scale(c.correction)
		}, 60)
		if flickers := len(ofKind(findings.Events[0], Flicker)); flickers != c.flickers || findings.Guards.AuthoredReversals != c.authored {
			t.Errorf("%s: %d flickers and %d authored, want %d and %d", c.name, flickers, findings.Guards.AuthoredReversals, c.flickers, c.authored)
		}
	}
}

var twoSigns = []anim.Span{
	{Token: asl.Token{Gloss: "MY", Kind: asl.KindSign}, Start: 0.2, End: 0.4},
	{Token: asl.Token{Gloss: "NAME", Kind: asl.KindSign}, Start: 0.6, End: 0.9},
}

func TestGlossAt(t *testing.T) {
	for at, want := range map[float64]string{0: "rest>MY", 0.2: "MY", 0.4: "MY", 0.5: "MY>NAME", 0.7: "NAME", 1: "NAME>rest"} {
		if got := GlossAt(&anim.Score{Signs: twoSigns}, at); got != want {
			t.Errorf("at %g s: %s, want %s", at, got, want)
		}
	}
}

func TestNaNIsAnErrorAndNotACleanResult(t *testing.T) {
	rig, score := boxRig(), anim.Score{Duration: 1}
	play := func() player {
		return &script{rig: rig, score: &score, act: func(s *anim.State) { s.Pose.Bones[rightTip].Pos.X = math.NaN() }}
	}
	if _, err := New(rig).inspect(t.Context(), clip{&score, stepRate, play}, focus{}, []int{60}); err == nil || !strings.Contains(err.Error(), "not finite") {
		t.Errorf("got %v", err)
	}
}

func TestNearMissesSayWhatFellShort(t *testing.T) {
	rig := boxRig()
	px := pixel(rig)
	backtrack := func(steps, pixels float64) func(*anim.State) {
		return lifting(keys(0, -0.02, 40, 0, 40+steps, -pixels*px, 100, 0.02))
	}
	dash := func(speed float64) func(*anim.State) { return lifting(keys(60, 0, 63, 3*speed/stepRate)) }
	for _, c := range []struct {
		kind Kind
		act  func(*anim.State)
		want string
	}{
		{Flicker, backtrack(13, 5), "108.3 ms against 100"},
		{Flicker, backtrack(15, 5), ""},
		{Flicker, backtrack(6, 5), ""}, // which is an artifact
		{Teleport, dash(3.3), "3.3 m/s against 4"},
		{Teleport, dash(3.1), ""},
		{MorphFlicker, moving(assets.BrowRaise, keys(0, 0, 40, 0.5, 46, 0.458, 100, 1)), "0.04 weight against 0.05"},
		{BodyPenetration, func(s *anim.State) { poke(&s.Pose, 1.2, torsoFront, 0.0025) }, "2.5 mm against 3"},
		{BodyPenetration, func(s *anim.State) { poke(&s.Pose, 1.2, torsoFront, 0.006*s.T) }, ""}, // on its way to being one
	} {
		got := ""
		for _, e := range ofKind(perform(t, rig, anim.Score{}, c.act, 60).NearMisses[0], c.kind) {
			got += e.Amount() + " " + e.Remark()
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.kind, got, c.want)
		}
	}
}
