// Package rehearsal plays planned tracks together before anyone watches. Each was made on its own, and the sum of clean
// motions need not be clean. Tracks go in; out come the places where they hurry or collide.
package rehearsal

import (
	"math"
	"sort"

	"signloop/anim/internal/body"
	"signloop/anim/internal/config"
	"signloop/anim/internal/playback"
	"signloop/anim/internal/timeline"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

const period = 1.0 / config.PlanRate // seconds

// Faults rehearses some stretches of the tracks, which must be in order.
func Faults(model *body.Model, cfg *config.Config, tracks *playback.Tracks, windows []timeline.Window) []timeline.Fault {
	if !cfg.On.Timing && !cfg.On.Route {
		return nil
	}
	r := rehearsal{Reader: tracks.NewReader(model, cfg), cfg: cfg, line: tracks.Arms}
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
				r.checkRoom(float64(step) * period)
			}
		}
	}
	return r.faults
}

type rehearsal struct {
	*playback.Reader
	cfg    *config.Config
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
func (r *rehearsal) checkRoom(t float64) {
	byHead := max(r.Solver.Planned(assets.Right).Follow, r.Solver.Planned(assets.Left).Follow) > 0
	if !r.Clip.Free && !byHead {
		return
	}
	for pair := range collide.Pairs {
		if r.Solver.Room(pair).Gap < 0 {
			kind := timeline.Blocked
			if byHead {
				kind = timeline.Crowded
			}
			r.faults = append(r.faults, timeline.Fault{Kind: kind, Start: t - period, End: t})
			return
		}
	}
}

// armWatch follows the points of an arm whose motion a viewer follows: the wrist, the elbow and the fingertips.
type armWatch struct {
	started bool
	hand    geom.Quat
	points  [2 + assets.DigitCount]pointWatch
}

type pointWatch struct {
	at, heading geom.Vec // now, and its last move that had a direction
	turnedAt    geom.Vec // where it last reversed
	turned      int      // and the step; 0 if it has not
	written     bool     // the sign asks for that reversal
}

// How much faster than the highest mean speed of a move its peak may be.
const peakOverMean = 1.72

func (r *rehearsal) watchArm(side assets.Side, step int) {
	watch, posed, torso := &r.arms[side], &r.Solver.Posed[side], &r.Trunk.Torso
	hand := torso.Mul(posed.Hand)
	now := [len(watch.points)]geom.Vec{hand.Pos, torso.Apply(posed.Elbow())}
	toWorld := hand.Matrix()
	for d, tip := range r.Solver.Hands[side].Hand.Tips(&r.Solver.Digits[side]) {
		now[2+d] = toWorld.Apply(tip)
	}
	if watch.started {
		stride := max(now[0].Dist(watch.points[0].at), now[1].Dist(watch.points[1].at))
		turn := 2 * math.Sqrt(max(0, 2-2*math.Abs(watch.hand.Dot(hand.Rot)))) // the chord, which is the arc for a turn this small
		if haste := max(stride/r.cfg.HandSpeed, turn/(r.cfg.TurnSpeed*geom.Degree)) / (peakOverMean * period); haste > 1 {
			r.faults = append(r.faults, timeline.Fault{Kind: timeline.Rushed, Start: float64(step-1) * period, End: float64(step) * period, Needs: haste * period})
		}
		for i := range watch.points {
			r.watchPoint(&watch.points[i], now[i], side, step)
		}
	}
	watch.started, watch.hand = true, hand.Rot
	for i := range now {
		watch.points[i].at = now[i]
	}
}

// watchPoint notes a point that doubles back twice in quick succession.
func (r *rehearsal) watchPoint(p *pointWatch, at geom.Vec, side assets.Side, step int) {
	const visible, still = 0.0009, 0.001 * period // metres between reversals; in a step that has no direction
	const sharp = 0.05                            // the cosine of a turn from one step to the next that reads as a reversal
	move := at.Sub(p.at)
	if move.Dot(move) < still*still {
		return
	}
	if dot := move.Dot(p.heading); dot < 0 || dot*dot < sharp*sharp*move.Dot(move)*p.heading.Dot(p.heading) {
		since, now := float64(p.turned)*period, float64(step-1)*period
		written := r.writtenTurn(side, now)
		if p.turned > 0 && now-since < r.cfg.ReversalTime && (!written || !p.written) && p.at.Dist(p.turnedAt) > visible {
			r.faults = append(r.faults, timeline.Fault{Kind: timeline.Hurried, Start: since, End: now, Needs: r.cfg.ReversalTime})
		}
		p.turned, p.turnedAt, p.written = step-1, p.at, written
	}
	p.heading = move
}

// writtenTurn reports whether an arm is, within a step, at a written posture of a sign that may tap. Taps are the sign, however quick.
func (r *rehearsal) writtenTurn(side assets.Side, t float64) bool {
	const near = 1.01 * period
	clips := r.line.Clips
	i := sort.Search(len(clips)-1, func(i int) bool { return clips[i].End > t-near })
	return clips[i].End < t+near && clips[i].Arrives != nil && clips[i].Arrives.Hands[side].Signing && (clips[i].Free || clips[i+1].Free)
}
