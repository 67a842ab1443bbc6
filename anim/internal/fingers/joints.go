package fingers

import (
	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
)

// freedom is one angle that the solvers may change.
type freedom struct {
	digit assets.Digit
	angle int
}

// freedomCount is all of the thumb's angles, and those of each finger up to its last bend.
const freedomCount = ik.DigitAngleCount + int(assets.DigitCount-1)*(ik.LastBend+1)

var freedoms = func() (all [freedomCount]freedom) {
	list := all[:0]
	for d := range assets.DigitCount {
		for k := range ik.DigitAngleCount {
			if d == assets.Thumb || k <= ik.LastBend {
				list = append(list, freedom{d, k})
			}
		}
	}
	return all
}()

func (f freedom) in(angles *ik.Fingers) *float64 { return &angles[f.digit][f.angle] }

// span is a joint's range in radians.
type span struct{ low, high float64 }

func degrees(low, high float64) span { return span{low * geom.Degree, high * geom.Degree} }

// excess is how far x is past the range, with its sign.
func (r span) excess(x float64) float64 { return x - geom.Clamp(x, r.low, r.high) }

var (
	thumbRanges = [ik.DigitAngleCount]span{
		ik.BaseBend: degrees(-5, 70), ik.Spread: degrees(-35, 70), ik.MiddleBend: degrees(-15, 70),
		ik.LastBend: degrees(-25, 85), ik.Roll: degrees(35, 135), ik.Sway: degrees(-28, 28),
	}
	fingerRanges = [ik.DigitAngleCount]span{
		ik.BaseBend: degrees(-20, 90), ik.Spread: degrees(-32, 28), ik.MiddleBend: degrees(0, 100), ik.LastBend: degrees(0, 80),
	}
)

func ranges(d assets.Digit) *[ik.DigitAngleCount]span {
	if d == assets.Thumb {
		return &thumbRanges
	}
	return &fingerRanges
}

// equations are the normal equations of a damped least-squares step.
type equations struct {
	matrix, step []float64
	cost         float64
}

func newEquations(unknowns int) *equations {
	return &equations{matrix: make([]float64, unknowns*unknowns), step: make([]float64, unknowns)}
}

func (e *equations) reset() {
	clear(e.matrix)
	clear(e.step)
	e.cost = 0
}

// term is the slope of a residual with respect to one unknown.
type term struct {
	unknown int
	slope   float64
}

// add asks for the terms, in rising order of unknown, to change their sum by want.
func (e *equations) add(terms []term, want, weight float64) {
	weight *= weight
	e.cost += weight * want * want
	for i, t := range terms {
		x, row := weight*t.slope, e.matrix[t.unknown*len(e.step):]
		e.step[t.unknown] += x * want
		for _, u := range terms[:i+1] {
			row[u.unknown] += x * u.slope
		}
	}
}

// addSlope is add for a residual of the pose, whose freedoms depend by shares on successive blocks of unknowns.
func (e *equations) addSlope(slope *ik.Fingers, shares []float64, want, weight float64) {
	var buffer [freedomCount * detourPoints]term
	terms := buffer[:0]
	for block, share := range shares {
		for i, f := range &freedoms {
			if x := *f.in(slope); x != 0 {
				terms = append(terms, term{block*freedomCount + i, share * x})
			}
		}
	}
	e.add(terms, want, weight)
}

// solve returns the step, shortened if need be so that no unknown changes by more than longest, and its length.
func (e *equations) solve(damping, longest float64) (step []float64, length float64) {
	for i := range e.step {
		e.matrix[i*len(e.step)+i] += damping * damping
	}
	geom.SolveSymmetric(e.matrix, e.step)
	for _, x := range e.step {
		length = max(length, x, -x)
	}
	if length > longest {
		for i := range e.step {
			e.step[i] *= longest / length
		}
	}
	return e.step, min(length, longest)
}
