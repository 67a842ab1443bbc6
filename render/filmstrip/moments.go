package filmstrip

import (
	"cmp"
	"context"
	"math"
	"slices"

	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// moment is one column of the sheet.
type moment struct {
	anim.State
	gloss, phase string
	group        int // moments of one group share the framing of the hands view
}

// alike is the distance, in metres, under which no point of the hands has visibly moved.
const alike = 0.015

// sharedFrame is the travel, in metres, up to which a stroke's close-ups share a frame. That shows
// the movement; past it, the hands would be too small.
const sharedFrame = 0.2

// strokeMoments picks the instants that tell each stroke's story.
func strokeMoments(ctx context.Context, perf *anim.Performance, most int) ([]moment, error) {
	var moments []moment
	var states []anim.State
	player := perf.Play()
	for _, span := range perf.Signs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		states = states[:0]
		for step := nearestStep(perf, span.Start); step <= nearestStep(perf, span.End); step++ {
			states = append(states, *player.At(float64(step) / perf.StepRate()))
		}
		compound := span.Sign != nil && len(span.Sign.Parts) > 1
		distance := handDistance(perf.Rig(), states, signingHands(states))
		picked := tellingSteps(len(states), compound, distance)
		for n, step := range picked {
			m := moment{State: states[step], gloss: glossOf(span), group: len(moments)}
			if n > 0 && distance(picked[n-1], step) < sharedFrame {
				m.group = moments[len(moments)-1].group
			}
			switch {
			case len(picked) == 1:
			case n == 0:
				m.phase = "start"
			case step == len(states)-1:
				m.phase = "end"
			default:
				m.phase = "turn"
			}
			signing := signingHands(states[max(step-1, 0):min(step+2, len(states))]) // a stroke's ends may count as transitions
			m.Arms[assets.Right].Signing, m.Arms[assets.Left].Signing = signing[assets.Right], signing[assets.Left]
			moments = append(moments, m)
		}
		if len(moments) > most {
			return nil, errTooLarge
		}
	}
	return moments, nil
}

// signingHands reports which hands sign in any of the states.
func signingHands(states []anim.State) (signing [2]bool) {
	for i := range states {
		for side, arm := range &states[i].Arms {
			signing[side] = signing[side] || arm.Signing
		}
	}
	return signing
}

// handDistance returns a measure of how far any point of the signing hands lies between two of the states.
func handDistance(rig *assets.Rig, states []anim.State, signing [2]bool) func(a, b int) float64 {
	points := make([][2][assets.HandPoints]geom.Vec, len(states))
	for _, side := range assets.Sides {
		for i := range states {
			if signing[side] {
				points[i][side] = rig.Landmarks(&states[i].Pose, side)
			}
		}
	}
	return func(a, b int) (farthest float64) {
		for side := range points[a] {
			for n, p := range &points[a][side] {
				farthest = max(farthest, p.Dist(points[b][side][n]))
			}
		}
		return farthest
	}
}

// tellingSteps picks, from a stroke of n steps, its middle if it is still, and otherwise its two
// ends. Where those look alike, as in a tap or a circle, the second is the far end of the first
// cycle. A compound also gets the places where its parts meet.
func tellingSteps(n int, compound bool, distance func(a, b int) float64) []int {
	last, reach := n-1, 0.0
	for i := range n {
		reach = max(reach, distance(0, i))
	}
	if reach < alike {
		return []int{n / 2}
	}
	picked := []int{0, last}
	if !compound && distance(0, last) < 0.6*reach {
		far := 1
		for far < last && (distance(0, far) < 0.8*reach || distance(0, far+1) > distance(0, far)) {
			far++
		}
		picked[1] = far
	}
	for i := 1; compound && i < last-1; i++ {
		slowest := distance(i, i+1) <= distance(i-1, i) && distance(i, i+1) < distance(i+1, i+2)
		if slowest && !slices.ContainsFunc(picked, func(p int) bool { return distance(p, i) < 3*alike }) {
			picked = append(picked, i)
		}
	}
	slices.Sort(picked)
	return picked
}

// stepMoments takes count solver steps, evenly spaced from first to last.
func stepMoments(ctx context.Context, perf *anim.Performance, first, last, count int, oneGroup bool) ([]moment, error) {
	moments := make([]moment, count)
	player := perf.Play()
	for i := range moments {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		step := (first + last) / 2
		if count > 1 {
			step = first + int(math.Round(float64(i*(last-first))/float64(count-1)))
		}
		t := float64(step) / perf.StepRate()
		moments[i].State = *player.At(t)
		moments[i].gloss, moments[i].phase = describe(perf, t)
		if !oneGroup {
			moments[i].group = i
		}
	}
	return moments, nil
}

// describe names the sign being made at an instant, or the one that the hands are on their way to.
func describe(perf *anim.Performance, t float64) (gloss, phase string) {
	slack := 0.5 / perf.StepRate()
	i, _ := slices.BinarySearchFunc(perf.Signs, t-slack, func(s anim.Span, t float64) int { return cmp.Compare(s.End, t) })
	switch {
	case len(perf.Signs) == 0:
		return "", ""
	case i == len(perf.Signs):
		return glossOf(perf.Signs[i-1]), "after"
	case t+slack < perf.Signs[i].Start:
		return glossOf(perf.Signs[i]), "before"
	}
	return glossOf(perf.Signs[i]), ""
}

func glossOf(span anim.Span) string {
	if span.Kind == asl.KindLetter {
		return "fs-" + span.Gloss
	}
	return span.Gloss
}

func nearestStep(perf *anim.Performance, t float64) int { return int(math.Round(t * perf.StepRate())) }
