// Package rehearsal plays planned tracks together before anyone watches. Each was made on its own, and the sum of clean
// motions need not be clean. Tracks go in; out come the places where they hurry or collide.
package rehearsal

import (
	"sync"

	"signloop/anim/internal/body"
	"signloop/anim/internal/config"
	"signloop/anim/internal/playback"
	"signloop/anim/internal/timeline"
	"signloop/assets"
	"signloop/collide"
)

const period = 1.0 / config.PlanRate // seconds

var spareSolvers = sync.Pool{New: func() any { return new(body.Solver) }}

// Faults rehearses some stretches of the tracks, which must be in order. It notes in the tracks the steps that it finds clear.
func Faults(model *body.Model, cfg *config.Config, tracks *playback.Tracks, windows []timeline.Window) []timeline.Fault {
	if !cfg.On.Timing && !cfg.On.Route {
		return nil
	}
	solver := spareSolvers.Get().(*body.Solver)
	defer spareSolvers.Put(solver)
	r := rehearsal{Reader: tracks.NewReader(model, cfg, solver), cfg: cfg, tracks: tracks, line: tracks.Arms}
	for _, window := range windows {
		r.arms = [2]armWatch{}
		for step := int(window.Start / period); float64(step)*period <= window.End; step++ {
			r.Pose(float64(step) * period)
			if cfg.On.Timing {
				r.watchArm(assets.Right, step)
				r.watchArm(assets.Left, step)
			}
			if cfg.On.Route {
				r.checkReach(float64(step) * period)
				r.checkRoom(step)
			}
		}
	}
	return r.faults
}

type rehearsal struct {
	*playback.Reader
	cfg    *config.Config
	tracks *playback.Tracks
	line   *timeline.Timeline
	arms   [2]armWatch
	faults []timeline.Fault
}

// checkReach looks for a signing hand that cannot go where the head takes it, as when the head leans toward a folded arm.
func (r *rehearsal) checkReach(t float64) {
	const bearable = 0.011 // metres from its written place
	for _, side := range assets.Sides {
		if arm := r.Solver.Planned(side); r.Clip.InStroke && arm.Follow > 0 && r.Solver.Posed[side].Hand.Pos.Dist(arm.Wrist.Sub(arm.Shift)) > bearable {
			r.faults = append(r.faults, timeline.Fault{Kind: timeline.Strained, Start: t - period, End: t})
		}
	}
}

// checkRoom looks for overlap wherever the arms are not as they were routed, or the head is not.
func (r *rehearsal) checkRoom(step int) {
	byHead := max(r.Solver.Planned(assets.Right).Follow, r.Solver.Planned(assets.Left).Follow) > 0
	if !r.Clip.Free && !byHead || r.tracks.KnownClear(step) {
		return
	}
	for pair := range collide.Pairs {
		if r.Solver.Room(pair).Gap < 0 {
			kind, t := timeline.Blocked, float64(step)*period
			if byHead {
				kind = timeline.Crowded
			}
			r.faults = append(r.faults, timeline.Fault{Kind: kind, Start: t - period, End: t})
			return
		}
	}
	r.tracks.NoteClear(step)
}
