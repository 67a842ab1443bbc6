package export

import (
	"math"
	"testing"
)

const testKeyTolerance = 0.01

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

func keysOf(samples int, signal func(sample int) float64) []key[float64] {
	t := track[float64]{blend: lerp, distance: func(a, b float64) float64 { return math.Abs(a - b) }, tolerance: testKeyTolerance}
	for i := range samples {
		t.add(signal(i))
	}
	return t.finish(0)
}

func TestDroppedKeysChangeNothingPastTheTolerance(t *testing.T) {
	for name, signal := range map[string]func(int) float64{
		"wave":         func(i int) float64 { return math.Sin(float64(i) / 40) },
		"late step":    func(i int) float64 { return float64(i / (keyWindow + 7)) },
		"single spike": func(i int) float64 { return math.Max(0, 1-math.Abs(float64(i-keyWindow+1))) },
		"slow drift":   func(i int) float64 { return float64(i*i) * 1e-7 },
	} {
		for _, samples := range []int{keyWindow, keyWindow + 1, 3 * keyWindow} {
			keys := keysOf(samples, signal)
			if len(keys) == 0 {
				keys = []key[float64]{{0, 0}, {samples - 1, 0}} // it stays at rest
			}
			if keys[0].sample != 0 || keys[len(keys)-1].sample != samples-1 || len(keys) > samples/8 {
				t.Fatalf("%s: %d samples gave the keys %v", name, samples, keys)
			}
			for k, to := range keys[1:] {
				from := keys[k]
				for i := from.sample; i <= to.sample; i++ {
					got := lerp(from.value, to.value, float64(i-from.sample)/float64(to.sample-from.sample))
					if !(math.Abs(got-signal(i)) <= testKeyTolerance) {
						t.Fatalf("%s: sample %d plays as %v, and was %v", name, i, got, signal(i))
					}
				}
			}
		}
	}
}

func TestAStillTrackHasTwoKeysOrNone(t *testing.T) {
	for value, want := range map[float64]int{0: 0, 1: 2} {
		if keys := keysOf(3*keyWindow, func(int) float64 { return value }); len(keys) != want {
			t.Errorf("a constant %v gave the keys %v", value, keys)
		}
	}
}
