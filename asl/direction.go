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
func (d Direction) String() string {
	const most = 4
	var best []string
	nearest := -2.0
	for count := 1.0; count <= most; count++ {
		var words []string
		var sum Direction
		for range int(count) {
			// Each word goes where the sum so far falls shortest.
			want := d.times(count / (math.Abs(d.Right) + math.Abs(d.Up) + math.Abs(d.Forward))).plus(sum.times(-1))
			word := slices.MaxFunc(directionNames, func(a, b string) int { return cmp.Compare(directionAxes[a].dot(want), directionAxes[b].dot(want)) })
			words, sum = append(words, word), sum.plus(directionAxes[word])
		}
		if cos := sum.dot(d) / sum.length(); cos > nearest+1e-3 {
			best, nearest = words, cos
		}
	}
	slices.SortStableFunc(best, func(a, b string) int { return cmp.Compare(directionAxes[b].dot(d), directionAxes[a].dot(d)) })
	return strings.Join(best, "-")
}
