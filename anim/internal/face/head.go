package face

import (
	"math"
	"slices"

	"signloop/anim/internal/body"
	"signloop/anim/internal/curve"
	"signloop/anim/internal/timeline"
	"signloop/asl"
	"signloop/assets"
)

// angles is how the head and torso are held, in degrees.
type angles [angleCount]float64

const (
	pitch = iota // chin down
	roll         // toward the dominant side
	thrust
	lean // of the torso
	angleCount
)

var markerAngles = map[asl.MarkerKind]angles{
	asl.Wh:          {roll: 5, thrust: 4, lean: 1.5},
	asl.YesNo:       {pitch: 4, thrust: 6, lean: 2},
	asl.Topic:       {pitch: -3},
	asl.Conditional: {roll: 6, pitch: -2},
}

var feelingAngles = map[string]angles{
	"sad": {pitch: 4}, "afraid": {thrust: -3}, "tired": {roll: 4}, "puzzled": {roll: 4}, "sorry": {roll: 3},
}

// In degrees.
const (
	shakeAngle = 11
	nodAngle   = 6
	tiltAngle  = 7
)

// swingTime is the least seconds from one side of a shake or nod to the other.
const swingTime = 0.17

// with lays other angles over a, keeping the larger of each.
func (a angles) with(other angles) angles {
	for i := range a {
		if math.Abs(other[i]) > math.Abs(a[i]) {
			a[i] = other[i]
		}
	}
	return a
}

func grammarAngles(markers []asl.MarkerKind) (a angles) {
	for _, kind := range markers {
		a = a.with(markerAngles[kind])
	}
	return a
}

// Lean is the degrees by which the grammar leans the torso forward during a token.
func Lean(u *asl.Utterance, token int) float64 { return grammarAngles(markersOver(u, token))[lean] }

// HeadState is the head at one instant. The zero value is at rest.
type HeadState struct {
	held   angles
	swings [2]float64 // the shake and the nod, from −1 to 1
}

// Pose adds the swings to the held angles.
func (h HeadState) Pose() body.HeadPose {
	return body.HeadPose{Pitch: h.held[pitch] + nodAngle*h.swings[1], Yaw: shakeAngle * h.swings[0], Roll: h.held[roll], Thrust: h.held[thrust]}
}

// HeadTrack is the head over time. It is read-only.
type HeadTrack struct{ held, swings *curve.Curve }

// HeadCursor, zero at first, remembers a place in a HeadTrack.
type HeadCursor struct{ held, swings int }

// At returns the head at t.
func (h *HeadTrack) At(t float64, cursor *HeadCursor) (state HeadState) {
	h.held.At(t, &cursor.held, state.held[:])
	h.swings.At(t, &cursor.swings, state.swings[:])
	return state
}

// PlanHead keys the head where the hands stop and start. A head that moved on a clock of
// its own would add reversals to every hand that follows it.
func PlanHead(u *asl.Utterance, line *timeline.Timeline, dominant assets.Side, opening HeadState) *HeadTrack {
	h := &HeadTrack{held: curve.New(angleCount), swings: curve.New(len(opening.swings))}
	moves := make([]string, len(u.Tokens))
	h.held.Add(0, true, opening.held[:]...)
	last := opening.held
	for i, b := range line.Beats {
		var held angles
		if i < len(u.Tokens) {
			sign, markers := u.Tokens[i].Sign, markersOver(u, i)
			feeling := feelingAngles[sign.Feeling]
			if moves[i] = sign.Head; sign.Head == "tilt" {
				feeling[roll] = tiltAngle
			}
			if slices.Contains(markers, asl.Negation) {
				moves[i] = "shake"
			}
			held = grammarAngles(markers).with(feeling)
			held[roll] *= -dominant.Outward()
		}
		h.held.Add(b.Leaves, true, last[:]...)
		h.held.Add(b.Start, true, held[:]...)
		last = held
	}
	h.held.Fit(curve.Monotone)

	beats, stops := line.Beats, line.Stops()
	if h.swings.Add(0, true, opening.swings[:]...); opening.swings != [2]float64{} {
		h.swings.Add(beats[0].Start, true, 0, 0)
	}
	for i := 0; i < len(moves); i++ {
		first := i
		for i+1 < len(moves) && moves[i+1] == moves[first] {
			i++
		}
		if axis := slices.Index([]string{"shake", "nod"}, moves[i]); axis >= 0 {
			h.swing(axis, beats[first].Leaves, beats[i].Held, beats[i+1].Start, stops)
		}
	}
	h.swings.Fit(curve.Monotone)
	return h
}

// swing shakes or nods the head from start to end, turning where the hands stop, and is still again by rests.
func (h *HeadTrack) swing(axis int, start, end, rests float64, stops []float64) {
	var at [2]float64
	h.swings.Add(start, true, 0, 0)
	last, way := start, 1.0
	from, _ := slices.BinarySearch(stops, start)
	for _, stop := range stops[from:] {
		if stop > end {
			break
		}
		const patience = 1.25 // a long move or hold takes several swings
		n := max(1, math.Floor((stop-last)/(patience*swingTime)))
		for i := 1.0; i <= n && stop-last >= swingTime; i++ {
			if t := last + (stop-last)*i/n; !h.swings.Reaches(t) {
				at[axis], way = way, -way
				h.swings.Add(t, true, at[:]...)
			}
		}
		if stop-last >= swingTime {
			last = stop
		}
	}
	h.swings.Add(rests, true, 0, 0)
}
