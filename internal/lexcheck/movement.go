package lexcheck

import (
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
)

// The shapes of a path. ASL-LEX also has "X-shaped" and "Other", which are never measured.
const (
	noPath       = "None"
	straight     = "Straight"
	curved       = "Curved"
	circular     = "Circular"
	backAndForth = "BackAndForth"
	zShaped      = "Z-shaped"
)

func extent(path []geom.Vec) (widest float64) {
	for i, p := range path {
		for _, q := range path[:i] {
			widest = max(widest, p.Dist(q))
		}
	}
	return widest
}

// legs cuts a path where it turns a corner, dropping what is too short to see.
func legs(path []geom.Vec) (all [][]geom.Vec) {
	// Resampled by distance, a path shows its corners whatever its speed.
	grain := extent(path) / 40
	even := path[:1:1]
	for _, p := range path {
		for last := even[len(even)-1]; p.Dist(last) > grain; last = even[len(even)-1] {
			even = append(even, last.AddScaled(p.Sub(last).Unit(), grain))
		}
	}
	const reach, shortest = 2, 10 // in grains
	turn := func(i int) float64 { return even[i].Sub(even[i-reach]).Angle(even[i+reach].Sub(even[i])) }
	start := 0
	for i := reach; i < len(even)-reach-1; i++ {
		if turn(i) > cornerAngle && turn(i) >= turn(i+1) {
			if i-start >= shortest {
				all = append(all, even[start:i+1])
			}
			start = i
		}
	}
	if len(even)-start > shortest || all == nil {
		all = append(all, even[start:])
	}
	return all
}

func offLine(a, b, p geom.Vec) float64 { return p.Sub(a).Reject(b.Sub(a).Unit()).Len() }

func bows(leg []geom.Vec) bool {
	a, b := leg[0], leg[len(leg)-1]
	return slices.ContainsFunc(leg, func(p geom.Vec) bool { return offLine(a, b, p) > max(curvedBulge*a.Dist(b), leastBulge) })
}

// loops reports whether a leg goes most of the way round something.
func loops(leg []geom.Vec) bool {
	var area geom.Vec
	var length float64
	for i := 1; i < len(leg); i++ {
		area = area.Add(leg[i-1].Sub(leg[0]).Cross(leg[i].Sub(leg[0])).Scale(0.5))
		length += leg[i].Dist(leg[i-1])
	}
	across := extent(leg)
	return length > 2*across && area.Len() > roundArea*math.Pi*across*across/4
}

// pivots reports whether the forearm twists while some point of the hand stays where it is.
func (s *stroke) pivots() bool {
	if spanOf(s.supination()) <= twisted/2 {
		return false
	}
	return slices.Min(s.travels(s.dominant)) < pivotPath || slices.ContainsFunc([]string{"heel", "palm", "back"}, func(site string) bool {
		path := make([]geom.Vec, len(s.poses))
		for i := range s.poses {
			path[i] = onTrunk(&s.poses[i], s.rig.Place(&s.poses[i], &s.rig.Site(site, s.dominant).Anchor))
		}
		return extent(path) < pivotPath
	})
}

func (s *stroke) pathShape() string {
	path := s.path(s.dominant)
	if extent(path) < stillPath || s.pivots() {
		return noPath
	}
	all := legs(path)
	first := all[0]
	switch {
	case slices.ContainsFunc(all, loops):
		return circular
	case bows(first):
		return curved
	case len(all) == 1:
		return straight
	}
	a, b, second := first[0], first[len(first)-1], all[1]
	c := second[len(second)-1]
	retraced := offLine(a, b, c) < retraceGap*b.Dist(c) && c.Sub(b).Dot(b.Sub(a)) < 0
	switch {
	case retraced && len(all) == 2:
		return backAndForth
	case retraced || path[len(path)-1].Dist(b) < retraceGap*a.Dist(b):
		return straight // and repeated
	}
	return zShaped
}

func (s *stroke) supination() []float64 {
	return s.series(func(p *assets.Pose) float64 { return ik.MeasureWrist(s.rig, p, s.dominant).Supination })
}

// swings lists the sizes of a series' rises and falls, ignoring those under least.
func swings(values []float64, least float64) (sizes []float64) {
	low, high := values[0], values[0]
	direction := 0
	for _, v := range values {
		low, high = min(low, v), max(high, v)
		switch {
		case direction <= 0 && v-low > least:
			if direction != 0 {
				sizes = append(sizes, high-low)
			}
			direction, high = 1, v
		case direction >= 0 && high-v > least:
			if direction != 0 {
				sizes = append(sizes, high-low)
			}
			direction, low = -1, v
		}
	}
	if direction != 0 {
		sizes = append(sizes, high-low)
	}
	return sizes
}

// recurs reports whether a series does something twice: there, back and there again. Once round
// a circle also rises, falls and rises, but by halves.
func recurs(values []float64, least float64) bool {
	sizes := swings(values, max(least, spanOf(values)/4))
	return len(sizes) > 3 || len(sizes) == 3 && sizes[0]+sizes[2] > 1.4*sizes[1]
}

// repeats reports whether the path, the twist or the change of handshape happens again.
func (s *stroke) repeats(shape string) bool {
	path := s.path(s.dominant)
	for _, axis := range []geom.Vec{geom.Left, geom.Up, geom.Forward} {
		along := make([]float64, len(path))
		for i, p := range path {
			along[i] = p.Dot(axis)
		}
		least := stillPath / 2
		if shape == zShaped && len(swings(along, least)) <= 3 {
			continue // one zigzag
		}
		if recurs(along, least) {
			return true
		}
	}
	return recurs(s.supination(), twisted/2) || recurs(s.thumbReach(), stillPath/2) || recurs(s.spreads(), changedSpread) ||
		slices.ContainsFunc(fingers, func(d assets.Digit) bool { return recurs(s.curls(d), changedCurl/2) })
}
