package geom

import (
	"math"
	"testing"
)

func TestSolveSymmetric(t *testing.T) {
	lower := []float64{
		4, 0, 0, 0,
		1, 5, 0, 0,
		-1, 2, 6, 0,
		2, 0, 1, 3,
	}
	x := []float64{7, -3, 17, 17}
	SolveSymmetric(lower, x)
	for i, want := range []float64{1, -2, 3, 4} {
		if math.Abs(x[i]-want) > 1e-12 {
			t.Errorf("x[%d] = %g, want %g", i, x[i], want)
		}
	}
}
