package lexcheck

import (
	"iter"
	"math"
	"slices"

	"signloop/anim"
	"signloop/asl"
	"signloop/geom"
)

// The steps by which a sign is changed, and how far from the written one they may take it.
const (
	shiftStep = 0.04  // metres, of a hand's places in space
	slideStep = 0.015 // metres, of a contact along the skin
	turnStep  = 22 * geom.Degree
	elbowStep = 25 * geom.Degree

	// Further than these, a sign starts to read as another.
	mostShift = 0.085 // metres
	mostTurn  = 46 * geom.Degree

	writtenStep = 0.01 // metres to which a distance is rounded
)

var axes = []geom.Vec{{Y: 1}, {Z: 1}, {X: 1}, {Y: -1}, {Z: -1}, {X: -1}}

func vec(d asl.Direction) geom.Vec       { return geom.V(d.Right, d.Up, d.Forward) }
func direction(v geom.Vec) asl.Direction { return asl.Direction{Right: v.X, Up: v.Y, Forward: v.Z} }

func orientation(p *asl.Posture) geom.Quat { return geom.Frame(vec(p.Knuckles), vec(p.Palm)) }

// lines returns a sign's lists of postures: the hand's and the other's, of each part and then of each part of ToMe.
func lines(sign *asl.Sign) (all [][]asl.Posture) {
	for _, part := range slices.Concat(sign.Parts, sign.ToMe) {
		all = append(all, part.Hand, part.Other)
	}
	return all
}

// changed returns a copy of a sign in which each posture of one of its lines has been edited.
func changed(sign *asl.Sign, line int, edit func(*asl.Posture)) *asl.Sign {
	s := *sign
	s.Parts, s.ToMe = slices.Clone(s.Parts), slices.Clone(s.ToMe)
	for _, parts := range [][]asl.Part{s.Parts, s.ToMe} {
		for i := range parts {
			parts[i].Hand, parts[i].Other = slices.Clone(parts[i].Hand), slices.Clone(parts[i].Other)
		}
	}
	postures := lines(&s)[line]
	for i := range postures {
		edit(&postures[i])
	}
	return &s
}

// resembles reports whether no posture has strayed far from the written one.
func resembles(candidate, written *asl.Sign) bool {
	return slices.EqualFunc(lines(candidate), lines(written), func(a, b []asl.Posture) bool {
		return slices.EqualFunc(a, b, func(p, q asl.Posture) bool {
			moved := vec(p.Place.Offset).Add(vec(p.Place.Slide)).Dist(vec(q.Place.Offset).Add(vec(q.Place.Slide)))
			return moved <= mostShift && orientation(&p).Angle(orientation(&q)) <= mostTurn
		})
	})
}

// An edit changes some of the postures of a line.
type edit struct {
	line  int
	apply func(*asl.Posture)
}

// neighbours yields the signs that differ from one by a small step, those that change its look least first.
func neighbours(planner *anim.Planner, sign *asl.Sign) iter.Seq[*asl.Sign] {
	var moves, turns []edit
	for line, postures := range lines(sign) {
		if len(postures) == 0 {
			continue
		}
		moves = append(moves, edit{line, func(p *asl.Posture) { p.Elbow += elbowStep }})
		for _, axis := range axes {
			moves = append(moves, edit{line, shift(axis.Scale(shiftStep))}, edit{line, slide(axis.Scale(slideStep))})
			for i, p := range postures {
				if !slices.ContainsFunc(postures[:i], func(q asl.Posture) bool { return sameOrientation(&p, &q) }) {
					turns = append(turns, edit{line, turn(p, geom.AxisAngle(axis, turnStep).Mul(orientation(&p)))})
				}
			}
		}
	}
	movesAsFitted, turnsAsFitted := asFitted(planner, sign)
	return func(yield func(*asl.Sign) bool) {
		for _, e := range slices.Concat(movesAsFitted, turnsAsFitted, moves, turns) {
			candidate := changed(sign, e.line, e.apply)
			if !slices.Equal(lines(candidate)[e.line], lines(sign)[e.line]) && !yield(candidate) {
				return
			}
		}
	}
}

// asFitted returns the edits that write what the solver did instead of what it was asked.
func asFitted(planner *anim.Planner, sign *asl.Sign) (moves, turns []edit) {
	const halfway = 0.5
	for _, fit := range planner.Fit(sign) {
		line := 2 * (fit.Part - 1)
		if !fit.Dominant {
			line++
		}
		postures := lines(sign)[line]
		if len(postures) == 0 {
			continue
		}
		written := postures[min(fit.Step, len(postures))-1]
		if moved := vec(fit.Moved); moved.Len() > writtenStep && !touches(&written) {
			moves = append(moves, edit{line, func(p *asl.Posture) {
				if p.Place == written.Place {
					p.Place.Offset = rounded(vec(p.Place.Offset).Add(moved))
				}
			}})
		}
		if fit.Error > sign.Parts[fit.Part-1].Tolerance*halfway {
			posed := geom.Frame(vec(fit.Knuckles), vec(fit.Palm))
			turns = append(turns, edit{line, turn(written, orientation(&written).Slerp(posed, halfway))}, edit{line, turn(written, posed)})
		}
	}
	return moves, turns
}

func touches(p *asl.Posture) bool {
	return (p.Place.Relation == asl.On || p.Place.Relation == asl.Meet) && p.Place.Offset == asl.Direction{}
}

func rounded(v geom.Vec) asl.Direction {
	round := func(x float64) float64 { return math.Round(x/writtenStep) * writtenStep }
	return asl.Direction{Right: round(v.X), Up: round(v.Y), Forward: round(v.Z)}
}

func sameOrientation(p, q *asl.Posture) bool { return p.Knuckles == q.Knuckles && p.Palm == q.Palm }

// turn gives another orientation to the postures that share one's.
func turn(like asl.Posture, to geom.Quat) func(*asl.Posture) {
	return func(p *asl.Posture) {
		if sameOrientation(p, &like) {
			p.Knuckles, p.Palm = direction(to.Rotate(geom.Up)).Rounded(), direction(to.Rotate(geom.Forward)).Rounded()
		}
	}
}

// shift moves every place in space alike, so that the stroke keeps its size. Hands that meet stay on the midline.
func shift(by geom.Vec) func(*asl.Posture) {
	return func(p *asl.Posture) {
		switch place := &p.Place; {
		case place.Relation == asl.At:
			place.Offset = direction(vec(place.Offset).Add(by))
		case place.Relation == asl.Meet && by.X == 0:
			place.Slide = direction(vec(place.Slide).Add(by))
		}
	}
}

// slide moves every place on the skin alike.
func slide(by geom.Vec) func(*asl.Posture) {
	return func(p *asl.Posture) {
		if p.Place.Owner != asl.Space {
			p.Place.Slide = direction(vec(p.Place.Slide).Add(by))
		}
	}
}
