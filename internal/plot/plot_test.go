package plot

import (
	"slices"
	"testing"

	"signloop/internal/testrig"

	"signloop"
)

func TestAColumnKeepsItsExtremes(t *testing.T) {
	for _, values := range [][]float64{{0, 1, 2, 3, 1}, {1, 2, 0, 3, 2}, {2, 2, 3, 0, 1}, {3, 1, 2, 0, 0}} {
		var line []sample
		for i, mm := range values {
			line = extend(line, sample{float64(i), mm}, i)
		}
		if len(line) != 2 || min(line[0].mm, line[1].mm) != 0 || max(line[0].mm, line[1].mm) != 3 || line[0].t >= line[1].t {
			t.Errorf("%v became %v", values, line)
		}
	}
}

func TestTicksAreRound(t *testing.T) {
	if got, want := ticks(-7, 23, 4), []float64{0, 10, 20}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyArmsThatActArePlotted(t *testing.T) {
	rig := testrig.BuiltIn()
	signer, err := signloop.New(rig, signloop.Options{Gloss: true})
	if err != nil {
		t.Fatal(err)
	}
	for gloss, arms := range map[string]int{"fs-A": 1, "SCHOOL": 2} {
		performance, err := signer.Perform(t.Context(), gloss)
		if err != nil {
			t.Fatal(err)
		}
		picture, err := Draw(t.Context(), performance, Options{})
		if err != nil || picture.Rect.Dy() != header+arms*armHeight {
			t.Errorf("%s: %v, or not %d arms high", gloss, err, arms)
		}
		if _, err := Draw(t.Context(), performance, Options{From: performance.Duration + 1}); err == nil {
			t.Errorf("%s: a plot after the end was drawn", gloss)
		}
	}
}
