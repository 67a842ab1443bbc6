package rehearsal

import (
	"math"
	"sort"

	"signloop/anim/internal/timeline"
	"signloop/assets"
	"signloop/geom"
)

// armWatch follows the points of an arm whose motion a viewer follows: the wrist, the elbow and the fingertips.
type armWatch struct {
	steps  int // watched so far
	hand   geom.Quat
	points [2 + assets.DigitCount]pointWatch
}

type pointWatch struct {
	at, heading geom.Vec    // now, and its last move that had a direction
	turnedAt    geom.Vec    // where it last reversed
	turned      int         // and the step; 0 if it has not
	moves       [3]geom.Vec // its latest, the oldest first
	shaken      int         // the steps running that it has been off its course
	written     bool        // the sign asks for that reversal
}

// How much faster than the highest mean speed of a move its peak may be.
const peakOverMean = 1.72

func (r *rehearsal) watchArm(side assets.Side, step int) {
	watch, posed, torso := &r.arms[side], &r.Solver.Posed[side], &r.Trunk.Torso
	hand := torso.Mul(posed.Hand)
	now := [len(watch.points)]geom.Vec{hand.Pos, torso.Apply(posed.Elbow())}
	toWorld := hand.Matrix()
	for d, tip := range r.Solver.Tips(side) {
		now[2+d] = toWorld.Apply(tip)
	}
	if watch.steps > 0 {
		stride := max(now[0].Dist(watch.points[0].at), now[1].Dist(watch.points[1].at))
		turn := 2 * math.Sqrt(max(0, 2-2*math.Abs(watch.hand.Dot(hand.Rot)))) // the chord, which is the arc for a turn this small
		if haste := max(stride/r.cfg.HandSpeed, turn/(r.cfg.TurnSpeed*geom.Degree)) / (peakOverMean * period); haste > 1 {
			r.faults = append(r.faults, timeline.Fault{Kind: timeline.Rushed, Start: float64(step-1) * period, End: float64(step) * period, Needs: haste * period})
		}
		for i := range watch.points {
			r.watchPoint(&watch.points[i], now[i], side, step)
			r.watchShake(&watch.points[i], now[i], watch.steps, step)
		}
	}
	watch.steps, watch.hand = watch.steps+1, hand.Rot
	for i := range now {
		watch.points[i].at = now[i]
	}
}

// watchPoint notes a point that doubles back twice in quick succession.
func (r *rehearsal) watchPoint(p *pointWatch, at geom.Vec, side assets.Side, step int) {
	const visible, still = 0.00105, 0.001 * period // metres between reversals; in a step that has no direction
	const sharp = 0.05                             // the cosine of a turn from one step to the next that reads as a reversal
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

// watchShake notes a point that is off the cubic through its neighbours for several steps running, as when a bumpy path is played fast.
func (r *rehearsal) watchShake(p *pointWatch, at geom.Vec, watched, step int) {
	const visible, running, slower = 0.001, 3, 1.2 // metres; steps; how much longer the move should take
	move := at.Sub(p.at)
	off := move.Sub(p.moves[0]).AddScaled(p.moves[1].Sub(p.moves[2]), 3).Scale(1.0 / 6) // a sixth of the fourth difference
	p.moves = [...]geom.Vec{p.moves[1], p.moves[2], move}
	if watched <= len(p.moves) || off.Dot(off) < visible*visible {
		p.shaken = 0
	} else if p.shaken++; p.shaken == running {
		middle := float64(step-running) * period
		r.faults = append(r.faults, timeline.Fault{Kind: timeline.Rushed, Start: middle - period/2, End: middle + period/2, Needs: slower * period})
	}
}

// writtenTurn reports whether an arm is, within a step, at a written posture of a sign that may tap. Taps are the sign, however quick.
func (r *rehearsal) writtenTurn(side assets.Side, t float64) bool {
	const near = 1.01 * period
	clips := r.line.Clips
	i := sort.Search(len(clips)-1, func(i int) bool { return clips[i].End > t-near })
	return clips[i].End < t+near && clips[i].Arrives != nil && clips[i].Arrives.Hands[side].Signing && (clips[i].Free || clips[i+1].Free)
}
