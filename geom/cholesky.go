package geom

import "math"

// SolveSymmetric solves a positive definite system by Cholesky's method. It reads and destroys
// the lower triangle of the row-major matrix, and replaces x, the right-hand side, with the answer.
func SolveSymmetric(matrix, x []float64) {
	n := len(x)
	for i := range n {
		row := matrix[i*n : i*n+i+1]
		first := 0 // the zeros before it stay zero
		for first < i && row[first] == 0 {
			first++
		}
		for j := first; j < i; j++ {
			other := matrix[j*n : j*n+j+1]
			row[j] = (row[j] - dot(row[first:j], other[first:])) * other[j]
		}
		row[i] = 1 / math.Sqrt(max(row[i]-dot(row[first:i], row[first:]), 1e-300))
		x[i] = (x[i] - dot(row[first:i], x[first:])) * row[i]
	}
	for i := n - 1; i >= 0; i-- {
		x[i] *= matrix[i*n+i]
		for j, v := range matrix[i*n : i*n+i] {
			x[j] -= v * x[i]
		}
	}
}

func dot(a, b []float64) float64 {
	b = b[:len(a)]
	var even, odd float64
	for i := 1; i < len(a); i += 2 {
		even += a[i-1] * b[i-1]
		odd += a[i] * b[i]
	}
	if len(a)%2 == 1 {
		even += a[len(a)-1] * b[len(a)-1]
	}
	return even + odd
}
