package anim_test

import (
	"fmt"
	"math"
	"testing"

	"signloop/anim"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/testkit"
)

func TestDirectionalVerbsMoveFromSubjectToObject(t *testing.T) {
	travel := func(gloss string) geom.Vec {
		p := glossed(t, gloss, anim.Settings{})
		return rig.Tip(&at(p, p.Signs[0].End).Pose, assets.Right, assets.Index).Sub(rig.Tip(&at(p, p.Signs[0].Start).Pose, assets.Right, assets.Index))
	}
	for _, verb := range []string{"GIVE", "HELP", "ASK", "TELL"} {
		you, me, them := travel("1-"+verb+"-2"), travel("2-"+verb+"-1"), travel("1-"+verb+"-3")
		if you.Z < 0.05 || me.Z > you.Z-0.15 || them.X > you.X-0.04 {
			t.Errorf("%s: to you %v, to me %v, to them %v", verb, you, me, them)
		}
	}
}

func TestAVerbTravelsBetweenTwoPlaces(t *testing.T) {
	// The signer's right, where place a lies, is −X.
	ends := func(gloss string) (start, end float64) {
		p := glossed(t, gloss, anim.Settings{})
		turns := p.Turns[assets.Right]
		across := func(t float64) float64 { // a verb with two hands is midway between them
			state := at(p, t)
			x := rig.Tip(&state.Pose, assets.Right, assets.Index).X
			if len(p.Turns[assets.Left]) > 0 {
				x = (x + rig.Tip(&state.Pose, assets.Left, assets.Index).X) / 2
			}
			return x
		}
		return across(turns[len(turns)-2]), across(turns[len(turns)-1])
	}
	for _, verb := range []string{"GIVE", "HELP", "ASK", "TELL", "SHOW", "SEND", "LOOK", "INFORM"} {
		fromA, toB := ends("a-" + verb + "-b")
		fromB, toA := ends("b-" + verb + "-a")
		if toB-fromA < 0.15 || fromB-toA < 0.15 {
			t.Errorf("%s: a to b goes from %.2f to %.2f, and b to a from %.2f to %.2f", verb, fromA, toB, fromB, toA)
		}
		if fromYou, _ := ends("2-" + verb + "-a"); math.Abs(fromYou-fromA) < 0.05 || math.Abs(fromYou-fromB) < 0.05 {
			t.Errorf("%s starts at %.2f for you, %.2f for a and %.2f for b", verb, fromYou, fromA, fromB)
		}
	}
}

func TestPointsAndPossessivesFaceTheirPlace(t *testing.T) {
	for sign, axis := range map[string]geom.Vec{"IX": geom.Up, "POSS": geom.Forward} {
		last := math.Inf(-1)
		for _, place := range []string{"a", "c", "2", "d", "b"} { // from the signer's right to left
			p := glossed(t, sign+"-"+place, anim.Settings{})
			way := rig.HandFrame(&at(p, p.Signs[0].End).Pose, assets.Right).Rot.Rotate(axis)
			azimuth := math.Atan2(way.X, way.Z) / geom.Degree
			if azimuth < last+6 || place == "a" && azimuth > -18 || place == "b" && azimuth < 18 {
				t.Errorf("%s-%s faces %.0f°, after %.0f°", sign, place, azimuth, last)
			}
			last = azimuth
		}
	}
}

func TestEveryDirectionIsMadeCleanly(t *testing.T) {
	for _, verb := range []string{"GIVE", "ASK", "HELP"} {
		var gloss string
		for _, persons := range []string{"1a", "1b", "a1", "b1", "ab", "ba", "2d", "d2", "cb"} {
			gloss += fmt.Sprintf("%c-%s-%c IX-%c ", persons[0], verb, persons[1], persons[1])
		}
		found := testkit.Must(instrument().Inspect(t.Context(), glossed(t, gloss, anim.Settings{}), 60))
		if g := found.Guards; len(found.Events[0]) > 0 || g.OverTolerance > 0 || g.MaxStrokeCorrectionMm > 15 || g.MaxContactGapMm > 4 {
			t.Errorf("%s: %v, %+v", verb, found.Events, g)
		}
	}
}

func TestARepeatedSignIsPlayedAtLeastThreeTimes(t *testing.T) {
	for _, gloss := range []string{"GO", "SCHOOL", "TWO", "1-GIVE-a"} {
		once, again := glossed(t, gloss, anim.Settings{}), glossed(t, gloss+"++", anim.Settings{})
		if n, m := len(once.Turns[assets.Right]), len(again.Turns[assets.Right]); m <= n || m < 6 {
			t.Errorf("%s has %d turning points, and %d with ++", gloss, n, m)
		}
	}
}
