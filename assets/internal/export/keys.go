package export

import (
	"math"
)

// keyWindow is how many samples are thinned at once. It bounds memory, and keeps the cost linear in a clip's length.
const keyWindow = 512

// track takes evenly spaced samples of a vector, and keeps as keys only those that
// blending between their neighbours would miss by more than the tolerance.
type track struct {
	width     int  // numbers in a sample
	spherical bool // samples are unit quaternions, each near the last, which blend along an arc
	tolerance float64

	times   []int     // of the keys, in samples
	keys    []float64 // one after another
	pending []float64 // the last key's value, and the samples since
	still   int       // samples at the start that are alike, and so need no buffer
	varies  bool      // since then
}

func squaredDistance(a, b []float64) (sum float64) {
	for i, x := range a {
		sum += (x - b[i]) * (x - b[i])
	}
	return sum
}

// alike reports whether two values are so near that anything between them is within the tolerance of both.
func (t *track) alike(a, b []float64) bool { return squaredDistance(a, b) <= t.tolerance*t.tolerance/4 }

func (t *track) add(value ...float64) {
	if !t.varies {
		if t.still == 0 {
			t.times, t.keys = append(t.times, 0), append(t.keys, value...)
		}
		if t.alike(value, t.keys) {
			t.still++
			return
		}
		t.endStillness()
		t.varies, t.pending = true, append(t.pending, t.keys[:t.width]...)
	}
	if t.pending = append(t.pending, value...); len(t.pending) == keyWindow*t.width {
		t.thin(t.pending)
		t.pending = append(t.pending[:0], value...)
	}
}

func (t *track) endStillness() {
	if t.still > 1 {
		t.times, t.keys = append(t.times, t.still-1), append(t.keys, t.keys...)
	}
}

// thin adds keys up to the last of samples, the first of which is the last key. It splits at the worst miss.
func (t *track) thin(samples []float64) {
	last := len(samples)/t.width - 1
	if last < 1 {
		return
	}
	if split := t.worstMiss(samples, last); split > 0 {
		t.thin(samples[:(split+1)*t.width])
		t.thin(samples[split*t.width:])
		return
	}
	t.times, t.keys = append(t.times, t.times[len(t.times)-1]+last), append(t.keys, samples[last*t.width:]...)
}

// widestArc is the cosine of half the largest turn between two keys. Past a half turn, players go the other way round.
const widestArc = 0.5

// worstMiss returns the sample that a blend from the first to the last misses by most, or 0 if it misses none.
func (t *track) worstMiss(samples []float64, last int) (split int) {
	if last < 2 {
		return 0
	}
	from, to := samples[:t.width], samples[last*t.width:]
	// The last sample's share grows by steps on a line, and as a sine on an arc. Both follow s[i+1] = k·s[i] − s[i−1].
	k, step, beforeEnd := 2.0, 1/float64(last), float64(last-1)/float64(last)
	if t.spherical {
		cosine := 1 - squaredDistance(from, to)/2
		if cosine < widestArc {
			return last / 2
		}
		// A chord leaves its arc by a quarter of 1 − cosine. Where that is nothing beside the tolerance, a line will do.
		if (1-cosine)/4 > t.tolerance/100 {
			arc := math.Acos(cosine)
			sin, cos := math.Sincos(arc / float64(last))
			k, step = 2*cos, sin/math.Sin(arc)
			beforeEnd = cos - cosine*step
		}
	}
	worst := t.tolerance * t.tolerance
	rise, lastRise, fall, lastFall := step, 0.0, beforeEnd, 1.0
	for i := 1; i < last; i++ {
		var miss float64
		if sample := samples[i*t.width:]; t.spherical { // written out, since this is where an export spends its time
			q, a, b := (*[4]float64)(sample), (*[4]float64)(from), (*[4]float64)(to)
			x, y, z, w := q[0]-fall*a[0]-rise*b[0], q[1]-fall*a[1]-rise*b[1], q[2]-fall*a[2]-rise*b[2], q[3]-fall*a[3]-rise*b[3]
			miss = x*x + y*y + z*z + w*w
		} else {
			for c, x := range sample[:t.width] {
				x -= fall*from[c] + rise*to[c]
				miss += x * x
			}
		}
		if miss > worst {
			split, worst = i, miss
		}
		rise, lastRise, fall, lastFall = k*rise-lastRise, rise, k*fall-lastFall, fall
	}
	return split
}

// finish leaves the keys in times and keys: the two ends alone for a value that stays put.
func (t *track) finish() {
	if t.varies {
		t.thin(t.pending)
	} else {
		t.endStillness()
	}
}

// reset makes the track ready for another clip, with the same buffers.
func (t *track) reset() {
	t.times, t.keys, t.pending, t.still, t.varies = t.times[:0], t.keys[:0], t.pending[:0], 0, false
}
