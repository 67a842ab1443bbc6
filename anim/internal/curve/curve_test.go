package curve

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func TestNeverOvershootsAndPassesThroughEveryKey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.Float64Range(-5, 5), 2, 12).Draw(t, "values")
		times := make([]float64, len(values))
		c := New(1)
		for i, v := range values {
			if i > 0 {
				times[i] = times[i-1] + rapid.Float64Range(0.005, 2).Draw(t, "interval")
			}
			c.Add(times[i], rapid.Bool().Draw(t, "stop"), v)
		}
		c.Fit(Monotone)
		var cursor int
		var at [1]float64
		for i := 1; i < len(values); i++ {
			last := values[i-1]
			for step := range 41 {
				c.At(times[i-1]+(times[i]-times[i-1])*float64(step)/40, &cursor, at[:])
				if (at[0]-last)*math.Copysign(1, values[i]-values[i-1]) < -1e-9 {
					t.Fatalf("turns back between keys %d and %d", i-1, i)
				}
				last = at[0]
			}
			if math.Abs(last-values[i]) > 1e-9 {
				t.Fatalf("key %d is %v, but the curve gives %v", i, values[i], last)
			}
		}
	})
}

func speedAt(c *Curve, t float64) float64 {
	var cursor int
	var before, after [1]float64
	c.At(t+1e-6, &cursor, after[:])
	c.At(t-1e-6, &cursor, before[:])
	return (after[0] - before[0]) / 2e-6
}

func TestOnlyAStopHaltsARisingChannel(t *testing.T) {
	c := New(1)
	for i := range 4 {
		c.Add(float64(i), i == 2, float64(i))
	}
	c.Fit(Monotone)
	if through, stopped := speedAt(c, 1), speedAt(c, 2); math.Abs(through-1) > 1e-4 || math.Abs(stopped) > 1e-4 {
		t.Errorf("speeds are %v and %v, want 1 and 0", through, stopped)
	}
}

func TestHoldsBetweenEqualKeysAndOutsideItsKeys(t *testing.T) {
	c := New(1)
	for i, v := range []float64{0, 3, 3, 7} {
		c.Add(float64(i), false, v)
	}
	c.Fit(Monotone)
	var cursor int
	for at, want := range map[float64]float64{-1: 0, 1.3: 3, 1.9: 3, 9: 7} {
		var got [1]float64
		if c.At(at, &cursor, got[:]); got[0] != want {
			t.Errorf("at %v: %v, want %v", at, got[0], want)
		}
	}
}
