// Package anim turns an utterance into motion. A Planner takes an asl.Utterance and returns a Performance;
// a Player steps through that and returns poses.
//
// Planning runs in stages, each a package of its own that takes a value and returns one: fit (a sign to keys),
// route (keys to clear, timed segments), timeline (segments to a track for each arm), prosody (the trunk, head and eyes),
// rehearsal (those tracks to their faults, which the next timeline mends) and face.
package anim

import (
	"signloop/anim/internal/face"
	"signloop/anim/internal/playback"
	"signloop/assets"
	"signloop/geom"
)

// Performance is an utterance, planned on a rig. It is read-only, so any number of Players may share it.
type Performance struct {
	Score

	engine
	tracks     playback.Tracks
	expression *face.Expression
}

// Rig returns the rig that performs.
func (p *Performance) Rig() *assets.Rig { return p.model.Rig }

// StepRate returns the solver's steps a second.
func (p *Performance) StepRate() float64 { return p.cfg.StepRate }

// State is a performance at one instant.
type State struct {
	T    float64
	Pose assets.Pose
	Arms [2]ArmState
	// Released and Refused count the proposals to shrink a correction, since the start.
	Released, Refused int
}

// ArmState is what the solver meant an arm to do. All is in world space.
type ArmState struct {
	Signing    bool      // it is making a stroke
	Written    geom.Vec  // where the written signs put the wrist, before any stage moved it
	Target     geom.Vec  // where the planned curves put the wrist
	Correction geom.Vec  // what the resolvers added to Target
	Wish       geom.Quat // the hand frame that the sign asks for; it holds at the times in Score.Wishes
}
