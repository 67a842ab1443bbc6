// Package anim turns an utterance into motion: signs to timed keys, keys to
// curves, and curves to poses, one fixed step at a time.
package anim

import (
	"signloop/anim/internal/curve"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// Performance is an utterance, planned on a rig. It is read-only, so any number of Players may share it.
type Performance struct {
	Score

	of         *figure
	how        *config
	legs       []timedLeg
	motion     *curve.Curve
	expression expression
	handover   bearing // at Score.Handover
}

// bearing is the whole signer, standing still.
type bearing struct {
	stance stance
	look   look
	swings [2]float64
}

// Rig returns the rig that performs.
func (p *Performance) Rig() *assets.Rig { return p.of.rig }

// StepRate returns the solver's steps a second.
func (p *Performance) StepRate() float64 { return p.how.stepRate }

// Score is what a performance sets out to do. Times are in seconds, and fall on solver steps.
type Score struct {
	Text     string
	Warnings []string
	Duration float64
	Handover float64 // when the last sign has been held, and the hands start to fall
	Dominant assets.Side
	Signs    []Span
	Markers  []MarkerSpan
	Contacts []Contact
	Wishes   []Wish
	// Turns holds, for each hand and in order, the turning points that the written signs declare.
	Turns [2][]float64
}

// Span is the stroke of one token, without the transitions around it.
type Span struct {
	asl.Token
	Start, End float64
}

// MarkerSpan is a stretch of facial grammar.
type MarkerSpan struct {
	Kind       asl.MarkerKind
	Start, End float64
}

// Contact declares that two patches of skin touch from Start to End, which may be equal.
type Contact struct {
	Start, End   float64
	Side         assets.Side
	Site, Target *assets.Site
}

// Wish is the orientation that a written sign asks of a hand at one instant.
type Wish struct {
	T         float64
	Side      assets.Side
	Tolerance float64 // radians
}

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
