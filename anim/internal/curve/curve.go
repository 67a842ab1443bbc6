// Package curve interpolates channels with Fritsch–Carlson monotone cubics:
// no channel overshoots a key, and equal keys hold still.
package curve

import "math"

// Curve runs several channels through keys at shared times.
type Curve struct {
	width  int
	times  []float64
	stops  []bool
	values []float64 // key by key
	slopes []float64
}

// New returns an empty curve of width channels.
func New(width int) *Curve { return &Curve{width: width} }

// Add appends a key. At a stop every channel comes to rest. A key no later than the last is ignored.
func (c *Curve) Add(t float64, stop bool, values ...float64) {
	if c.Reaches(t) {
		return
	}
	c.times, c.stops, c.values = append(c.times, t), append(c.stops, stop), append(c.values, values...)
}

// Slope gives a key's slope from the mean slopes of the intervals before and after it.
type Slope func(before, after float64, stop bool) float64

// Monotone is the mean slope, cut to three times the lesser: Fritsch and
// Carlson's square, inside which neither interval overshoots.
func Monotone(before, after float64, stop bool) float64 {
	if stop || before*after <= 0 {
		return 0
	}
	return math.Copysign(min(math.Abs(before+after)/2, 3*min(math.Abs(before), math.Abs(after))), after)
}

// Fit sets the slopes, after the last Add and before the first At.
func (c *Curve) Fit(slope Slope) {
	c.slopes = make([]float64, len(c.values))
	for k := 1; k < len(c.times)-1; k++ {
		early, late := 1/(c.times[k]-c.times[k-1]), 1/(c.times[k+1]-c.times[k])
		for i := k * c.width; i < (k+1)*c.width; i++ {
			c.slopes[i] = slope((c.values[i]-c.values[i-c.width])*early, (c.values[i+c.width]-c.values[i])*late, c.stops[k])
		}
	}
}

// At writes every channel's value at t. The cursor, zero at first, remembers
// the interval, so that playing in order never searches.
func (c *Curve) At(t float64, cursor *int, out []float64) {
	k, last := *cursor, len(c.times)-1
	for k > 0 && t < c.times[k] {
		k--
	}
	for k < last && t >= c.times[k+1] {
		k++
	}
	*cursor = k
	from := c.values[k*c.width:][:c.width]
	if k == last || t <= c.times[k] {
		copy(out, from)
		return
	}
	h := c.times[k+1] - c.times[k]
	u := (t - c.times[k]) / h
	rise, leave, arrive := u*u*(3-2*u), h*u*(1-u)*(1-u), h*u*u*(u-1)
	to, slopes := c.values[(k+1)*c.width:][:c.width], c.slopes[k*c.width:][:2*c.width]
	for i, v := range from {
		out[i] = v + (to[i]-v)*rise + slopes[i]*leave + slopes[c.width+i]*arrive
	}
}

// Reaches reports whether there is a key at t or later.
func (c *Curve) Reaches(t float64) bool { return len(c.times) > 0 && t <= c.times[len(c.times)-1]+1e-9 }

// Last returns the time of the last key. There must be one.
func (c *Curve) Last() float64 { return c.times[len(c.times)-1] }
