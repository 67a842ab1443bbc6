package anim

import (
	"context"
	"errors"
	"fmt"

	"signloop/anim/internal/body"
	"signloop/anim/internal/config"
	"signloop/anim/internal/curve"
	"signloop/anim/internal/face"
	"signloop/anim/internal/fit"
	"signloop/anim/internal/playback"
	"signloop/anim/internal/prosody"
	"signloop/anim/internal/rehearsal"
	"signloop/anim/internal/timeline"
	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// Planner plans performances on one rig. It is safe for concurrent use.
type Planner struct {
	engine
	memory *memory
}

// engine is what a planner and its performances run on.
type engine struct {
	model     *body.Model
	cfg       *config.Config
	slope     curve.Slope                       // of the arms' curves
	resolving func(*body.Solver) collide.Solver // what the resolvers are given
}

// NewPlanner measures a rig.
func NewPlanner(rig *assets.Rig, settings Settings) (*Planner, error) {
	cfg, err := settings.check()
	if err != nil {
		return nil, err
	}
	plain := func(s *body.Solver) collide.Solver { return s }
	return &Planner{engine{body.NewModel(rig).WithElbowLimit(cfg.On.ElbowLimit), cfg, curve.Monotone, plain}, newMemory()}, nil
}

// With returns a planner with other settings that shares p's measurements, and the signs and transitions that it remembers.
func (p *Planner) With(settings Settings) (*Planner, error) {
	cfg, err := settings.check()
	if err != nil {
		return nil, err
	}
	other := *p
	other.model, other.cfg = p.model.WithElbowLimit(cfg.On.ElbowLimit), cfg
	return &other, nil
}

// Fresh returns a planner like p that remembers no sign or transition yet.
func (p *Planner) Fresh() *Planner { return &Planner{p.engine, newMemory()} }

// Plan lays an utterance out in time, from rest to rest.
func (p *Planner) Plan(ctx context.Context, u *asl.Utterance) (*Performance, error) {
	return p.PlanAfter(ctx, nil, u)
}

// PlanAfter is Plan, but starts in the pose that another performance of the rig has at its Handover. Nil means rest.
// It refuses an utterance that fails Validate. The planner remembers each Sign that it has seen, so do not change one afterwards.
func (p *Planner) PlanAfter(ctx context.Context, before *Performance, u *asl.Utterance) (*Performance, error) {
	if err := u.Validate(); err != nil {
		return nil, err
	}
	return p.plan(ctx, before, u)
}

// Rest returns a short performance in which the signer only stands.
func (p *Planner) Rest(ctx context.Context) (*Performance, error) {
	return p.plan(ctx, nil, &asl.Utterance{})
}

func (p *Planner) plan(ctx context.Context, before *Performance, u *asl.Utterance) (*Performance, error) {
	arms, weights, upper := p.model.Rest, face.Weights{}, prosody.State{}
	if before != nil {
		if before.model.Shapes != p.model.Shapes {
			return nil, errors.New("a performance can follow only one from the same planner, or from one made by its With")
		}
		arms = before.tracks.Arms.HandoverPose
		weights = before.expression.At(before.Handover, new(face.Cursor))
		upper = before.tracks.Prosody.At(before.Handover, new(prosody.Cursor))
	}
	sequence, err := p.sequence(ctx, u, arms, before == nil)
	if err != nil {
		return nil, err
	}
	tracks, err := p.rehearse(ctx, u, sequence, upper)
	if err != nil {
		return nil, err
	}
	return &Performance{
		Score:      newScore(u, tracks.Arms, p.cfg.Dominant),
		engine:     p.engine,
		tracks:     tracks,
		expression: face.Plan(u, tracks.Arms.Beats, p.cfg.Dominant, weights),
	}, nil
}

// mostTakes bounds the rehearsals of one utterance.
const mostTakes = 8

// rehearse lays a sequence out as fluently as it can be, and again with more care wherever that shows a fault.
func (p *Planner) rehearse(ctx context.Context, u *asl.Utterance, s *timeline.Sequence, opening prosody.State) (playback.Tracks, error) {
	var notes timeline.Notes
	watchedWhole := false
	for take := 0; ; take++ {
		for _, i := range notes.Rounded {
			usual := s.Signs[i].Approach
			s.Signs[i].Approach = p.route(way{usual.Poses[0], *usual.End(), true})
		}
		line := timeline.Lay(p.cfg, s, &notes, p.slope)
		tracks := playback.Tracks{Arms: line, Prosody: prosody.Plan(p.model, p.cfg, u, line, opening)}
		if err := ctx.Err(); err != nil || take == mostTakes {
			return tracks, err
		}
		if !notes.Revise(line, rehearsal.Faults(p.model, p.cfg, &tracks, notes.Unproven(line))) {
			// A change of time can show several signs later, so the last take is watched once from end to end.
			if take == 0 || watchedWhole || !notes.Revise(line, rehearsal.Faults(p.model, p.cfg, &tracks, new(timeline.Notes).Unproven(line))) {
				return tracks, nil
			}
			watchedWhole = true
		}
	}
}

// Still holds a handshape where letters are made.
func (p *Planner) Still(shape string) (assets.Pose, error) {
	if p.model.Hands[p.cfg.Dominant].Shape(shape) == nil {
		return assets.Pose{}, fmt.Errorf("unknown handshape %q", shape)
	}
	sign := &asl.Sign{Parts: []asl.Part{{Repeat: 1, Pace: 1, Tolerance: 20 * geom.Degree, Hand: []asl.Posture{{
		Shape: shape, Knuckles: asl.Direction{Up: 1}, Palm: asl.Direction{Forward: 1},
		Place: asl.Place{HandSite: "heel", Site: "spelling"},
	}}}}}
	poser := p.model.NewPoser()
	poser.Assume(&fit.Sign(p.model, p.cfg, fit.Variant{Sign: sign})[0].Keys[0].KeyPose)
	return poser.Pose(), nil
}

// Colliders returns the capsules that stand for the arms and hands in a pose.
func (p *Planner) Colliders(pose *assets.Pose) []geom.Capsule { return p.model.Colliders(pose) }

// BodyOutline returns points on the surfaces that stand for the torso and head in a pose.
func (p *Planner) BodyOutline(pose *assets.Pose) []geom.Vec { return p.model.Outline(pose) }
