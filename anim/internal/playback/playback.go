// Package playback reads planned tracks. The tracks and a time go in; out comes the body posed as planned, before any resolver.
package playback

import (
	"signloop/anim/internal/body"
	"signloop/anim/internal/config"
	"signloop/anim/internal/prosody"
	"signloop/anim/internal/timeline"
	"signloop/assets"
	"signloop/geom"
)

// Tracks is all that moves a bone. It is read-only once it has been rehearsed.
type Tracks struct {
	Arms    *timeline.Timeline
	Prosody *prosody.Track

	clear []uint64 // a bit for each step at config.PlanRate
}

// NoteClear records that every pair has room at a step of config.PlanRate, as planned. No one need measure that again.
func (t *Tracks) NoteClear(step int) {
	if word := step / 64; word >= len(t.clear) {
		t.clear = append(t.clear, make([]uint64, word+1-len(t.clear))...)
	}
	t.clear[step/64] |= 1 << (step % 64)
}

// KnownClear reports whether NoteClear has been told of a step.
func (t *Tracks) KnownClear(step int) bool {
	return step/64 < len(t.clear) && t.clear[step/64]&(1<<(step%64)) != 0
}

// Reader poses tracks at one instant after another. It belongs to one goroutine, and allocates nothing.
type Reader struct {
	Solver *body.Solver
	Trunk  body.TrunkPose
	Clip   *timeline.Clip // that is playing

	tracks *Tracks
	// Each track's place, so that reading in order never searches.
	clip, slack     int
	gestures, curve [2]int
	prosody         prosody.Cursor
}

// NewReader returns a reader that has posed nothing yet. It resets the solver, and poses with it.
func (t *Tracks) NewReader(model *body.Model, cfg *config.Config, solver *body.Solver) *Reader {
	return &Reader{Solver: solver.Reset(model, cfg.On.WristLimit), tracks: t}
}

// instant absorbs rounding when times are compared, in seconds.
const instant = 1e-9

// Pose poses the body at t, which must not be before the last.
func (r *Reader) Pose(t float64) {
	line := r.tracks.Arms
	for r.clip < len(line.Clips)-1 && t > line.Clips[r.clip].End+instant {
		r.clip++
	}
	r.Clip = &line.Clips[r.clip]
	var planned body.KeyPose
	clock := r.Clip.Clock(t)
	line.Slack.At(clock, &r.slack, planned.Slack[:])
	r.Clip.Loosen(geom.Clamp((clock-r.Clip.Start)/(r.Clip.End-r.Clip.Start+instant), 0, 1), &planned.Slack)
	for _, side := range assets.Sides {
		r.readArm(clock, side, &planned.Arms[side])
	}
	state := r.tracks.Prosody.At(t, &r.prosody)
	controls := state.Controls()
	r.Trunk = r.Solver.Trunk(&controls)
	r.Solver.Prepare(&planned, &r.Trunk)
}

// readArm reads an arm's controls at t, and bends its fingers.
func (r *Reader) readArm(t float64, side assets.Side, arm *body.Arm) {
	track, at := &r.tracks.Arms.Arms[side], &r.gestures[side]
	for *at < len(track.Gestures)-1 && t > track.Gestures[*at+1].Start+instant {
		*at++
	}
	g := &track.Gestures[*at]
	var values body.ArmChannels
	track.Curve.At(t, &r.curve[side], values[:])
	arm.Read(&values)
	if u := (t - g.Start) / (g.End - g.Start); u > 0 && u < 1 {
		g.Bow(arm, side, u)
		arm.Nudge(g.Detour(side, u))
	}
	seconds := g.Shaped - g.Shaping
	r.Solver.MoveFingers(side, &g.Path, geom.Clamp((t-g.Shaping)/seconds, 0, 1), seconds)
}
