package route

import (
	"math"
	"slices"

	"signloop/anim/internal/config"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// landmarks are the points of an arm whose motion a viewer follows: the wrist, the elbow and the fingertips.
type landmarks [2 + assets.DigitCount]geom.Vec

const (
	wristMark = iota
	elbowMark
	firstTipMark
)

// peakOverMean is how much faster than its mean speed a move may go. An eased straight one reaches 1.5.
const peakOverMean = 1.7

// The cosines of two turns from one step to the next. A clock that hurries the ends of a move can make a reversal of a corner there.
const reversal, corner = 0.17, 0.6

// trajectory is what one arm does over a segment.
type trajectory struct {
	reach, travel float64 // metres, of the wrist and of the landmark that goes farthest
	seconds       float64 // that its speed and turn need
	reversals     float64 // seconds that keep its reversals apart, if it also reverses at both ends
}

// trace follows an arm along a sampled segment that takes at least floor seconds.
func (r *router) trace(side assets.Side, d *detour, floor float64) (c trajectory) {
	if r.stays(side, d) {
		return trajectory{}
	}
	n := float64(len(r.samples) - 1)
	r.path = slices.Grow(r.path[:0], len(r.samples))[:len(r.samples)]
	var lengths [len(landmarks{})]float64
	var turn, fastestTurn, fastest float64
	var last geom.Quat
	for i := range r.samples {
		r.bendSample(&r.samples[i], d, side)
		hand, at := &r.Posed[side].Hand, &r.path[i]
		at[wristMark], at[elbowMark] = hand.Pos, r.Posed[side].Elbow()
		for d, tip := range r.samples[i].tips[side] {
			at[firstTipMark+d] = hand.Apply(tip)
		}
		if i > 0 {
			for m := range lengths {
				stride := at[m].Dist(r.path[i-1][m])
				if lengths[m] += stride; m < firstTipMark {
					fastest = max(fastest, stride)
				}
			}
			cos := last.Dot(hand.Rot)
			angle := 2 * math.Sqrt(max(0, 2-2*math.Abs(cos))) // the chord, which is the arc for a turn this small
			turn, fastestTurn = turn+angle, max(fastestTurn, angle)
		}
		last = hand.Rot
	}
	c.reach, c.travel = lengths[wristMark], slices.Max(lengths[:])
	c.seconds = max(
		max(lengths[wristMark], lengths[elbowMark], fastest*n/peakOverMean)/r.cfg.HandSpeed,
		max(turn, fastestTurn*n/peakOverMean)/(r.cfg.TurnSpeed*geom.Degree))
	r.findReversals(&c, 1/(config.PlanRate*max(floor, c.seconds, r.cfg.ReversalTime)))
	return c
}

// measure sets how far each arm of a sampled segment travels, and the least time that it needs, which is no less than floor.
// Whether its reversals come too close depends on the segments round it, so rehearsal settles that.
// Those that patience seconds would not part are first rounded off, by at most leeway metres.
func (r *router) measure(l *Segment, floor, leeway, patience float64) {
	usual := max(floor, r.cfg.ReversalTime, l.Fingers[0].Seconds, l.Fingers[1].Seconds)
	var traced [2]trajectory
	for _, side := range assets.Sides {
		traced[side] = r.trace(side, &l.detour, usual)
	}
	usual = max(usual, traced[0].seconds, traced[1].seconds)
	for _, side := range assets.Sides {
		c, need := &traced[side], &l.Needs[side]
		*need = Need{Reach: c.reach, Travel: c.travel, Least: max(floor, l.Fingers[side].Quickest)}
		if !r.cfg.On.Timing {
			continue
		}
		if c.reversals > max(usual, patience) && leeway > 0 && r.cfg.On.Route {
			r.roundOff(l, side, c, leeway, max(usual, patience))
		}
		need.Least, l.hook = max(need.Least, c.seconds), max(l.hook, c.reversals)
	}
}

// roundOff bows an arm's path, by at most leeway metres, so that what stopped dead and doubled back sweeps round instead.
func (r *router) roundOff(l *Segment, side assets.Side, c *trajectory, leeway, seconds float64) {
	const swivel = 7 * geom.Degree
	start, left, out := l.detour, l.shortfall, geom.V(side.Outward(), 0, 0)
	for _, size := range [...]float64{0.5, 1, 2} {
		for _, bow := range [...]collide.Nudge{
			{Swivel: swivel}, {Swivel: -swivel}, {Wrist: geom.Forward}, {Wrist: out}, {Wrist: geom.Up},
			{Wrist: geom.Up.Scale(-1)}, {Wrist: out.Scale(-1)}, {Wrist: geom.Forward, Swivel: swivel},
		} {
			d := start
			bow.Wrist = bow.Wrist.Scale(leeway / 2)
			for i := range d[side] {
				d[side][i] = d[side][i].Plus(bow, size)
			}
			if try := r.trace(side, &d, seconds); max(try.reversals, try.seconds) < c.reversals && r.shortfall(&d, left) <= left {
				if l.detour, *c = d, try; c.reversals <= seconds {
					return
				}
			}
		}
	}
}

// findReversals sets the time that the traced path needs so that no point of it doubles back twice in quick succession.
// Its ends count as reversals, since the moves before and after may go any way. A turn that is gentle
// from sample to sample can be sharp from step to step, so it is judged over steps of the given length in u.
func (r *router) findReversals(c *trajectory, step float64) {
	const visible = 0.0009 // metres
	path, sharp := r.path, r.sharp
	n := len(path) - 1
	span := max(1, step*float64(n)) // in samples
	for m := range path[0] {
		at := func(i float64) geom.Vec {
			whole := int(geom.Clamp(i, 0, float64(n-1)))
			return path[whole][m].Lerp(path[whole+1][m], geom.Clamp(i-float64(whole), 0, 1))
		}
		since, travel := 0, 0.0
		for i := 1; i <= n; i++ {
			here := path[i][m]
			if travel += here.Dist(path[i-1][m]); i < n {
				in, out := here.Sub(at(float64(i)-span)), at(float64(i)+span).Sub(here)
				if dot := in.Dot(out); dot >= 0 && dot*dot >= sharp*sharp*in.Dot(in)*out.Dot(out) {
					continue
				}
			}
			// One reversal can show at several samples running.
			if travel > visible && (i-since > 1 || since == 0 || i == n) {
				c.reversals = max(c.reversals, r.cfg.ReversalTime*float64(n)/float64(i-since))
			}
			since, travel = i, 0
		}
	}
}
