package anim

import (
	"math"

	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// Player steps through a performance. It belongs to one goroutine, and a step allocates nothing.
type Player struct {
	performance *Performance
	solver      stepSolver
	resolver    collide.Resolver
	steps, last int // taken; the index of the final one
	cursors     struct{ leg, motion, looks, swings, blink int }
	states      [2]State       // of the latest two steps, by parity
	torso       geom.Transform // at the latest step
	between     State
}

// Play returns a player that has not yet stepped.
func (p *Performance) Play() *Player {
	pl := &Player{
		performance: p,
		solver:      stepSolver{poser: *p.of.newPoser(), limited: p.how.limited},
		resolver:    collide.Resolver{Speculative: !p.how.off[release], HalfLife: p.how.settleHalfLife, EscapeSpeed: p.how.escapeSpeed},
		last:        int(math.Ceil(p.Duration*p.StepRate() - 1e-6)),
	}
	for kind := range collide.KindCount {
		pl.resolver.Enabled[kind] = !p.how.off[kind.String()]
	}
	return pl
}

// State returns the latest step. Later steps overwrite it.
func (p *Player) State() *State { return &p.states[(p.steps+1)%2] }

// Step advances by one step, the first being at time zero. It returns false after the last.
func (p *Player) Step() bool {
	if p.steps > p.last {
		return false
	}
	perf, solver, at := p.performance, &p.solver, &p.cursors
	state := &p.states[p.steps%2]
	t := float64(p.steps) / perf.StepRate()
	p.steps++

	const instant = 1e-9
	for at.leg < len(perf.legs)-1 && t > perf.legs[at.leg].end+instant {
		at.leg++
	}
	leg := &perf.legs[at.leg]
	u := geom.Clamp((t-leg.start)/(leg.end-leg.start), 0, 1)
	var values channels
	var planned stance
	perf.motion.At(t, &at.motion, values[:])
	planned.read(&values)
	leg.bow(&planned, u)
	weights := weightsAt(u)
	for _, side := range assets.Sides {
		planned.arms[side].nudge(leg.detour.at(side, &weights))
		if solver.moveFingers(side, leg.leg, u, leg.end-leg.start) {
			solver.still[side] = false
		}
	}

	var face look
	var swings [2]float64
	perf.expression.looks.At(t, &at.looks, face[:])
	perf.expression.swings.At(t, &at.swings, swings[:])
	carriage := perf.of.carry(&planned, &face, &swings)
	solver.prepare(&planned, carriage.head)
	p.resolver.Step(solver, 1/perf.StepRate())

	state.T, state.Released, state.Refused = t, p.resolver.Released, p.resolver.Refused
	copy(state.Pose.Face[:], face[:])
	state.Pose.Face[assets.Blink] = perf.expression.blink(t, &at.blink)
	perf.of.poseTrunk(&carriage, &state.Pose)
	for _, side := range assets.Sides {
		if solver.kept[side] && carriage.torso == p.torso {
			first, last := side.Bone(assets.Clavicle), side.DigitBone(assets.Little, assets.Segments-1)
			copy(state.Pose.Bones[first:last+1], p.states[p.steps%2].Pose.Bones[first:])
		} else {
			solver.poseArm(side, carriage.torso, &state.Pose)
		}
		l := &solver.planned.arms[side]
		state.Arms[side] = ArmState{
			Signing:    leg.signing[side],
			Written:    carriage.torso.Apply(l.wrist.Sub(l.shift)),
			Target:     carriage.torso.Apply(l.wrist),
			Correction: carriage.torso.Rot.Rotate(p.resolver.Corrections[side].Wrist),
			Wish:       carriage.torso.Rot.Mul(geom.Identity.Nlerp(carriage.head.Rot, l.follow)).Mul(leg.wish[side]),
		}
	}
	p.torso = carriage.torso
	return true
}

// At returns the state at t, which must not be before the step that precedes the latest.
// Between steps it blends the two, so a pose does not depend on the rate at which it is asked for.
func (p *Player) At(t float64) *State {
	const onStep = 1e-6
	step := t * p.performance.StepRate()
	for p.steps <= p.last && (p.steps == 0 || float64(p.steps-1) < step-onStep) {
		p.Step()
	}
	late, share := p.State(), step-float64(p.steps-2)
	if share > 1-onStep || p.steps == 1 {
		return late
	}
	early, s := &p.states[p.steps%2], &p.between
	*s = *early
	s.T, share = t, max(0, share)
	for b, to := range &late.Pose.Bones {
		// Each joint is blended in its parent's frame, or bones would shorten between steps.
		from, bone := &early.Pose.Bones[b], &s.Pose.Bones[b]
		bone.Rot = from.Rot.Nlerp(to.Rot, share)
		if b > 0 {
			parent := assets.Bone(b).Parent()
			offset := early.Pose.Bones[parent].Inverse().Apply(from.Pos).Lerp(late.Pose.Bones[parent].Inverse().Apply(to.Pos), share)
			bone.Pos = s.Pose.Bones[parent].Apply(offset)
		}
	}
	for c, to := range &late.Pose.Face {
		s.Pose.Face[c] += (to - s.Pose.Face[c]) * share
	}
	for side, to := range &late.Arms {
		arm := &s.Arms[side]
		arm.Written, arm.Target, arm.Correction = arm.Written.Lerp(to.Written, share), arm.Target.Lerp(to.Target, share), arm.Correction.Lerp(to.Correction, share)
	}
	return s
}
