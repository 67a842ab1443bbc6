package plot

import (
	"context"
	"math"

	"signloop/anim"
	"signloop/assets"
	"signloop/geom"
)

// The lines of each axis.
const (
	written = iota
	target
	posed
	correction
	lineCount
)

type sample struct{ t, mm float64 }

// A track is one wrist's lines, by axis.
type track struct {
	side  assets.Side
	acts  bool
	lines [3][lineCount][]sample
}

// follow returns the tracks of the dominant arm, and of the other if it signs or is corrected.
func follow(ctx context.Context, performance *anim.Performance, from, to float64, columns int) ([]*track, error) {
	tracks := []*track{{side: performance.Dominant}, {side: performance.Dominant.Other()}}
	rate := performance.StepRate()
	first, last := int(math.Floor(from*rate+1e-6)), int(math.Ceil(to*rate-1e-6))
	perColumn := (last-first)/columns + 1
	for step, play := 0, performance.Play(); step <= last && play.Step(); step++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if step < first {
			continue
		}
		for _, t := range tracks {
			t.add(play.State(), (step-first)%perColumn)
		}
	}
	if !tracks[1].acts {
		tracks = tracks[:1]
	}
	return tracks, nil
}

func (t *track) add(state *anim.State, inColumn int) {
	arm := &state.Arms[t.side]
	t.acts = t.acts || arm.Signing || arm.Correction != geom.Vec{}
	wrist := state.Pose.Bones[t.side.Bone(assets.Hand)].Pos
	for line, at := range [lineCount]geom.Vec{arm.Written, arm.Target, wrist, arm.Correction} {
		for axis, metres := range at.Array() {
			t.lines[axis][line] = extend(t.lines[axis][line], sample{state.T, metres * 1000}, inColumn)
		}
	}
}

// extend keeps only the lowest and highest of the steps that share a column
// of pixels. Memory stays flat for a long text, and a sawtooth still shows.
func extend(line []sample, next sample, inColumn int) []sample {
	if inColumn < 2 {
		return append(line, next)
	}
	pair := line[len(line)-2:]
	switch a, b := pair[0], pair[1]; {
	case (next.mm-b.mm)*(b.mm-a.mm) >= 0: // further the same way
		pair[1] = next
	case (next.mm-a.mm)*(a.mm-b.mm) > 0: // back past the first
		pair[0], pair[1] = b, next
	}
	return line
}
