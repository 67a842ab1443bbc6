package asl

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"signloop/internal/nearest"
)

var (
	directionNames = []string{"up", "down", "left", "right", "forward", "back"}
	directionAxes  = map[string]Direction{
		"up": {Up: 1}, "down": {Up: -1}, "left": {Right: -1}, "right": {Right: 1}, "forward": {Forward: 1}, "back": {Forward: -1},
	}
)

// maxAlignment is the cosine of the least angle, 25°, at which two directions still fix a plane.
const maxAlignment = 0.906

func (d Direction) plus(e Direction) Direction {
	return Direction{d.Right + e.Right, d.Up + e.Up, d.Forward + e.Forward}
}

func (d Direction) times(k float64) Direction {
	return Direction{d.Right * k, d.Up * k, d.Forward * k}
}

func (d Direction) dot(e Direction) float64 {
	return d.Right*e.Right + d.Up*e.Up + d.Forward*e.Forward
}

func (d Direction) length() float64 { return math.Sqrt(d.dot(d)) }

// parseDirection reads "up" or "up-up-left", in lower case.
func parseDirection(word string) (Direction, error) {
	var sum Direction
	for name := range strings.SplitSeq(word, "-") {
		axis, ok := directionAxes[name]
		if !ok {
			return Direction{}, nearest.Unknown("direction", name, directionNames)
		}
		sum = sum.plus(axis)
	}
	if sum == (Direction{}) {
		return Direction{}, fmt.Errorf("the directions in %q cancel out", nearest.Shorten(word))
	}
	return sum.times(1 / sum.length()), nil
}

// parseDirectionPair reads two directions that lie across each other, such as "up/left".
func parseDirectionPair(word, separator string) (a, b Direction, err error) {
	first, second, ok := strings.Cut(word, separator)
	if !ok || first == "" || second == "" {
		return a, b, fmt.Errorf("expected two directions such as \"up%sleft\", found %q", separator, nearest.Shorten(word))
	}
	if a, err = parseDirection(first); err != nil {
		return a, b, err
	}
	if b, err = parseDirection(second); err != nil {
		return a, b, err
	}
	if math.Abs(a.dot(b)) > maxAlignment {
		return a, b, fmt.Errorf("the two directions of %q are parallel; they must lie across each other", nearest.Shorten(word))
	}
	return a, b, nil
}

// String writes the nearest direction that four words can, such as "up-up-left".
func (d Direction) String() string { return d.words(readableWords) }

// Rounded returns the direction that String writes.
func (d Direction) Rounded() Direction {
	rounded, _ := parseDirection(d.String())
	return rounded
}

// How many words a written direction joins.
const (
	readableWords = 4
	exactWords    = 8 // more than any author writes
)

// words writes the nearest direction that so many words can, with the fewest words and the strongest axis first.
func (d Direction) words(most int) string {
	const sameCosine = 1e-9
	axes := []Direction{{Up: math.Copysign(1, d.Up)}, {Right: math.Copysign(1, d.Right)}, {Forward: math.Copysign(1, d.Forward)}}
	slices.SortStableFunc(axes, func(a, b Direction) int { return cmp.Compare(b.dot(d), a.dot(d)) })
	best, nearest := [3]int{1}, 0.0
	for count := 1; count <= most; count++ {
		for i := range count + 1 {
			for j := range count - i + 1 {
				sum := axes[0].times(float64(i)).plus(axes[1].times(float64(j))).plus(axes[2].times(float64(count - i - j)))
				if cos := sum.dot(d) / sum.length(); cos > nearest+sameCosine {
					best, nearest = [3]int{i, j, count - i - j}, cos
				}
			}
		}
	}
	var words []string
	for k, axis := range axes {
		name := directionNames[slices.IndexFunc(directionNames, func(name string) bool { return directionAxes[name] == axis })]
		words = append(words, slices.Repeat([]string{name}, best[k])...)
	}
	return strings.Join(words, "-")
}
