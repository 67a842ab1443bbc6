package asl

import (
	"fmt"
	"math"
	"strings"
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
			return Direction{}, unknown("direction", name, directionNames)
		}
		sum = sum.plus(axis)
	}
	if sum == (Direction{}) {
		return Direction{}, fmt.Errorf("the directions in %q cancel out", shorten(word))
	}
	return sum.times(1 / sum.length()), nil
}

// parseDirectionPair reads two directions that lie across each other, such as "up/left".
func parseDirectionPair(word, separator string) (a, b Direction, err error) {
	first, second, ok := strings.Cut(word, separator)
	if !ok || first == "" || second == "" {
		return a, b, fmt.Errorf("expected two directions such as \"up%sleft\", found %q", separator, shorten(word))
	}
	if a, err = parseDirection(first); err != nil {
		return a, b, err
	}
	if b, err = parseDirection(second); err != nil {
		return a, b, err
	}
	if math.Abs(a.dot(b)) > maxAlignment {
		return a, b, fmt.Errorf("the two directions of %q are parallel; they must lie across each other", shorten(word))
	}
	return a, b, nil
}
