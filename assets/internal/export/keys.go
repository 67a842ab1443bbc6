package export

import "slices"

// keyWindow is how many samples are thinned at once. It bounds memory, and keeps the cost linear in a clip's length.
const keyWindow = 512

type key[T any] struct {
	sample int
	value  T
}

// track takes evenly spaced samples, and keeps as keys only those that
// blending between their neighbours would miss by more than the tolerance.
type track[T any] struct {
	blend     func(a, b T, t float64) T
	distance  func(a, b T) float64
	tolerance float64

	keys    []key[T]
	pending []T // the last key's value, and the samples since
	varies  bool
}

func (t *track[T]) add(value T) {
	if len(t.keys) == 0 {
		t.keys = append(t.keys, key[T]{0, value})
	}
	t.varies = t.varies || t.distance(t.keys[0].value, value) > t.tolerance/2
	if t.pending = append(t.pending, value); len(t.pending) == keyWindow {
		t.thin(t.pending)
		t.pending = append(t.pending[:0], value)
	}
}

// thin adds keys up to the last of samples, the first of which is the last key. It splits at the worst miss.
func (t *track[T]) thin(samples []T) {
	last := len(samples) - 1
	split, worst := 0, t.tolerance
	for i := 1; i < last && t.varies; i++ {
		if miss := t.distance(t.blend(samples[0], samples[last], float64(i)/float64(last)), samples[i]); miss > worst {
			split, worst = i, miss
		}
	}
	if split > 0 {
		t.thin(samples[:split+1])
		t.thin(samples[split:])
	} else if last > 0 {
		t.keys = append(t.keys, key[T]{t.keys[len(t.keys)-1].sample + last, samples[last]})
	}
}

// finish returns the keys: the two ends alone for a value that stays put, and none if that value is rest.
func (t *track[T]) finish(rest T) []key[T] {
	t.thin(t.pending)
	switch {
	case t.varies || len(t.keys) == 0:
		return t.keys
	case t.distance(t.keys[0].value, rest) <= t.tolerance/2:
		return nil
	case len(t.keys) > 2:
		return slices.Delete(t.keys, 1, len(t.keys)-1)
	}
	return t.keys
}
