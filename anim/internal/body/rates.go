package body

import (
	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
)

// The controls of an arm that planning may change, as indexes of Controls.
const (
	WristX = iota
	WristY
	WristZ
	Swivel
	ShrugAhead
	ShrugUp
	Supination
	Flexion
	Radial
	ControlCount
)

// Controls holds a number for each control of an arm.
type Controls [ControlCount]float64

// Controls reads an arm's controls.
func (l *Arm) Controls() Controls {
	return Controls{l.Wrist.X, l.Wrist.Y, l.Wrist.Z, l.Swivel, l.Shrug.Ahead, l.Shrug.Up, l.Angles.Supination, l.Angles.Flexion, l.Angles.Radial}
}

// SetControls is the inverse of Controls.
func (l *Arm) SetControls(c *Controls) {
	l.Wrist, l.Swivel, l.Shrug = geom.V(c[WristX], c[WristY], c[WristZ]), c[Swivel], ik.Shrug{Ahead: c[ShrugAhead], Up: c[ShrugUp]}
	l.Angles = ik.Wrist{Supination: c[Supination], Flexion: c[Flexion], Radial: c[Radial]}
}

// Rates is how fast each bone of a posed arm moves and turns with each control.
type Rates struct {
	joints     [assets.Hand + 1]geom.Vec
	move, spin [assets.Hand + 1][ControlCount]geom.Vec
}

// MeasureRates fills rates for an arm, which must be posed as l has it.
func (p *Poser) MeasureRates(side assets.Side, l *Arm, rates *Rates) {
	const step = 1e-5 // metres or radians
	arm, posed := p.Arms[side], p.Limb(side)
	for control := range ControlCount {
		controls, other, moved := l.Controls(), *l, *posed
		controls[control] += step
		if other.SetControls(&controls); control < Supination {
			arm.ReachFrom(other.Shrug, other.Wrist, other.Swivel, &moved)
		}
		arm.Bend(other.Angles, &moved)
		for b := range posed.Bones {
			from, to := &posed.Bones[b], &moved.Bones[b]
			turn := to.Rot.Mul(from.Rot.Inverse())
			rates.joints[b], rates.move[b][control] = from.Pos, to.Pos.Sub(from.Pos).Scale(1/step)
			rates.spin[b][control] = geom.V(turn.X, turn.Y, turn.Z).Scale(2 / step / turn.W)
		}
	}
}

// Along returns how fast each control moves a point that a bone carries, along a direction.
func (r *Rates) Along(bone assets.ArmBone, point, direction geom.Vec) (rates Controls) {
	lever := point.Sub(r.joints[bone]).Cross(direction)
	for control := range rates {
		rates[control] = r.move[bone][control].Dot(direction) + r.spin[bone][control].Dot(lever)
	}
	return rates
}

// OfSite is Along for a site of the arm, which lies at point.
func (r *Rates) OfSite(site *Site, point, direction geom.Vec) (rates Controls) {
	for k := 0; k < len(site.Anchor.Bones) && site.Anchor.Weights[k] > 0; k++ {
		if _, bone, onArm := site.Anchor.Bones[k].Arm(); onArm {
			for control, rate := range r.Along(bone, point, direction) {
				rates[control] += rate * float64(site.Anchor.Weights[k])
			}
		}
	}
	return rates
}

// About returns how fast each control turns the hand about an axis.
func (r *Rates) About(axis geom.Vec) (rates Controls) {
	for control := range rates {
		rates[control] = r.spin[assets.Hand][control].Dot(axis)
	}
	return rates
}
