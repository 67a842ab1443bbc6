package anim

import (
	"math"

	"signloop/anim/internal/body"
	"signloop/anim/internal/config"
	"signloop/anim/internal/face"
	"signloop/anim/internal/playback"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// Player steps through a performance. It belongs to one goroutine, and a step allocates nothing.
type Player struct {
	performance *Performance
	reader      *playback.Reader
	resolving   collide.Solver // the reader's solver, as the resolvers see it
	resolver    collide.Resolver
	steps, last int // taken; the index of the final one
	expression  face.Cursor
	states      [2]State // of the latest two steps, by parity
	between     State
}

// onStep is how near to a step, in steps, counts as on it.
const onStep = 1e-6

// Play returns a player that has not yet stepped.
func (p *Performance) Play() *Player {
	reader := p.tracks.NewReader(p.model, p.cfg, new(body.Solver))
	return &Player{
		performance: p,
		reader:      reader,
		resolving:   p.resolving(reader.Solver),
		resolver: collide.Resolver{
			Enabled: p.cfg.On.Resolvers, Speculative: p.cfg.On.Release, HalfLife: p.cfg.SettleHalfLife, EscapeSpeed: p.cfg.EscapeSpeed, Most: p.cfg.MostCorrection,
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
	p.reader.Pose(t)
	// Rehearsal has measured most steps already. With no correction to settle, the resolvers would only do so again.
	if perf.StepRate() != config.PlanRate || p.resolver.Corrections != [2]collide.Nudge{} || !perf.tracks.KnownClear(p.steps) {
		p.resolver.Step(p.resolving, 1/perf.StepRate())
	}
	p.steps++

	state.T, state.Released, state.Refused = t, p.resolver.Released, p.resolver.Refused
	state.Pose.Face = perf.expression.At(t, &p.expression)
	perf.model.PoseTrunk(&p.reader.Trunk, &state.Pose)
	for _, side := range assets.Sides {
		p.writeArm(side, state)
	}
	return true
}

// writeArm puts a solved arm in a state.
func (p *Player) writeArm(side assets.Side, state *State) {
	solver, trunk, clip := p.reader.Solver, &p.reader.Trunk, p.reader.Clip
	solver.PoseArm(side, trunk.Torso, &state.Pose)
	arm := solver.Planned(side)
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
