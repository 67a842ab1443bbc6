package body

import (
	"signloop/anim/internal/curve"
	"signloop/anim/internal/fingers"
	"signloop/assets"
	"signloop/geom"
)

// WiggleTime is how long fingers flutter in place at normal speed, in seconds.
const WiggleTime = 0.42

// Path is one move of both arms, from one stop to the next. Its shape is given over u, which runs
// from 0 to 1, so that it can be found clear once and then played at any speed.
type Path struct {
	Poses   []KeyPose
	Knots   []float64 // each pose's u
	Fingers [2]*fingers.Route
	Arc     [2]geom.Vec // the bulge, at its widest
	Wiggle  [2]float64  // how far the fingers flutter: 1 dips them, a negative lifts them

	through *curve.Curve // of the poses, when there are more than two
}

// Ease starts and ends at rest.
func Ease(u float64) float64 { return u * u * (3 - 2*u) }

// DirectPath blends one pose into another, whatever the fingers pass through.
func DirectPath(from, to *KeyPose) Path {
	p := Path{Poses: []KeyPose{*from, *to}, Knots: []float64{0, 1}}
	for side := range p.Fingers {
		p.Fingers[side] = fingers.Direct(from.Arms[side].Shape, to.Arms[side].Shape)
	}
	return p
}

// NewPath is DirectPath, but if fingerOrder is set each digit keeps out of the others' way.
func (m *Model) NewPath(from, to *KeyPose, fingerOrder bool) Path {
	p := DirectPath(from, to)
	if fingerOrder {
		for _, side := range assets.Sides {
			p.Fingers[side] = m.Hands[side].Route(from.Arms[side].Shape, to.Arms[side].Shape)
		}
	}
	return p
}

// End returns the last pose.
func (p *Path) End() *KeyPose { return &p.Poses[len(p.Poses)-1] }

// PassThrough gives a path poses on its way.
func (p *Path) PassThrough(poses []KeyPose, knots []float64) {
	p.Poses, p.Knots, p.through = poses, knots, curve.New(len(channels{}))
	for i := range poses {
		values := poses[i].channels()
		p.through.Add(knots[i], false, values[:]...)
	}
	p.through.Fit(curve.Monotone)
}

// At is the pose at u.
func (p *Path) At(u float64) (pose KeyPose) {
	if len(p.Poses) == 2 {
		pose = p.Poses[0].Toward(&p.Poses[1], Ease(u))
	} else {
		var values channels
		p.through.At(u, new(int), values[:])
		pose = p.Poses[0]
		pose.read(&values)
	}
	for _, side := range assets.Sides {
		p.Bow(&pose.Arms[side], side, u)
	}
	return pose
}

// Bow adds an arm's arc at u.
func (p *Path) Bow(arm *Arm, side assets.Side, u float64) {
	t := Ease(u)
	arm.Wrist = arm.Wrist.AddScaled(p.Arc[side], 4*t*(1-t))
}

// Pin keeps one arm in a pose all the way.
func (p *Path) Pin(side assets.Side, arm Arm) {
	for i := range p.Poses {
		p.Poses[i].Arms[side] = arm
	}
	if p.Fingers[side] = fingers.Direct(arm.Shape, arm.Shape); p.through != nil {
		p.PassThrough(p.Poses, p.Knots)
	}
}
