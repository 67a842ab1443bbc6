package anim

import (
	"math"

	"signloop/anim/internal/body"
	"signloop/anim/internal/face"
	"signloop/anim/internal/timeline"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// Player steps through a performance. It belongs to one goroutine, and a step allocates nothing.
type Player struct {
	performance *Performance
	solver      *body.Solver
	resolving   collide.Solver // the solver, as the resolvers see it
	resolver    collide.Resolver
	steps, last int // taken; the index of the final one
	cursors     cursors
	states      [2]State       // of the latest two steps, by parity
	torso       geom.Transform // at the latest step
	between     State
}

// cursors remember the place in each track, so that playing in order never searches.
type cursors struct {
	clip, motion int
	expression   face.Cursor
	head         face.HeadCursor
}

// onStep is how near to a step, in steps, counts as on it.
const onStep = 1e-6

// Play returns a player that has not yet stepped.
func (p *Performance) Play() *Player {
	solver := p.model.NewSolver(p.cfg.On.WristLimit)
	return &Player{
		performance: p,
		solver:      solver,
		resolving:   p.resolving(solver),
		resolver: collide.Resolver{
			Enabled: p.cfg.On.Resolvers, Speculative: p.cfg.On.Release, HalfLife: p.cfg.SettleHalfLife, EscapeSpeed: p.cfg.EscapeSpeed,
		},
		last: int(math.Ceil(p.Duration*p.StepRate() - onStep)),
	}
}

// State returns the latest step. Later steps overwrite it.
func (p *Player) State() *State { return &p.states[(p.steps+1)%2] }

// Step advances by one step, the first being at time zero. It returns false after the last.
func (p *Player) Step() bool {
	if p.steps > p.last {
		return false
	}
	perf, state := p.performance, &p.states[p.steps%2]
	t := float64(p.steps) / perf.StepRate()
	p.steps++

	var planned body.KeyPose
	clip := p.readArms(t, &planned)
	trunk := perf.model.Trunk(&planned, perf.head.At(t, &p.cursors.head).Pose())
	p.solver.Prepare(&planned, trunk.Head)
	p.resolver.Step(p.resolving, 1/perf.StepRate())

	state.T, state.Released, state.Refused = t, p.resolver.Released, p.resolver.Refused
	state.Pose.Face = perf.expression.At(t, &p.cursors.expression)
	perf.model.PoseTrunk(&trunk, &state.Pose)
	for _, side := range assets.Sides {
		p.writeArm(side, clip, &trunk, state)
	}
	p.torso = trunk.Torso
	return true
}

// readArms reads the arms' controls at t and bends the fingers, and returns the clip that is playing.
func (p *Player) readArms(t float64, planned *body.KeyPose) *timeline.Clip {
	const instant = 1e-9 // seconds
	line, at := p.performance.timeline, &p.cursors
	for at.clip < len(line.Clips)-1 && t > line.Clips[at.clip].End+instant {
		at.clip++
	}
	clip := &line.Clips[at.clip]
	u := geom.Clamp((t-clip.Start)/(clip.End-clip.Start), 0, 1)
	var values body.Channels
	line.Motion.At(t, &at.motion, values[:])
	planned.Read(&values)
	clip.Bow(planned, u)
	for side, nudge := range clip.Detour(u) {
		planned.Arms[side].Nudge(nudge)
		p.solver.MoveFingers(assets.Side(side), &clip.Path, u, clip.End-clip.Start)
	}
	return clip
}

// writeArm puts a solved arm in a state.
func (p *Player) writeArm(side assets.Side, clip *timeline.Clip, trunk *body.TrunkPose, state *State) {
	if p.solver.Kept(side) && trunk.Torso == p.torso {
		first, last := side.Bone(assets.Clavicle), side.DigitBone(assets.Little, assets.Segments-1)
		copy(state.Pose.Bones[first:last+1], p.states[p.steps%2].Pose.Bones[first:])
	} else {
		p.solver.PoseArm(side, trunk.Torso, &state.Pose)
	}
	arm := p.solver.Planned(side)
	state.Arms[side] = ArmState{
		Written:    trunk.Torso.Apply(arm.Wrist.Sub(arm.Shift)),
		Target:     trunk.Torso.Apply(arm.Wrist),
		Correction: trunk.Torso.Rot.Rotate(p.resolver.Corrections[side].Wrist),
	}
	if clip.Arrives != nil {
		hand := &clip.Arrives.Hands[side]
		state.Arms[side].Signing = clip.InStroke && hand.Signing && !clip.Links
		state.Arms[side].Wish = trunk.Torso.Rot.Mul(geom.Identity.Nlerp(trunk.Head.Rot, arm.Follow)).Mul(hand.Goal.Frame)
	}
}

// At returns the state at t, which must not be before the step that precedes the latest.
// Between steps it blends the two, so a pose does not depend on the rate at which it is asked for.
func (p *Player) At(t float64) *State {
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
