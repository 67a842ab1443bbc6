package anim

import (
	"math"
	"slices"

	"signloop/assets"
	"signloop/assets/geom"
	"signloop/collide"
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

// course is what one arm does over a leg.
type course struct {
	travel    float64 // metres, of the landmark that goes farthest
	seconds   float64 // that its speed and turn need
	reversals float64 // seconds that keep its reversals apart
}

func (b *builder) follow(side assets.Side, d *detour) (c course) {
	n := float64(len(b.samples) - 1)
	b.path = slices.Grow(b.path[:0], len(b.samples))[:len(b.samples)]
	var lengths [len(landmarks{})]float64
	var turn, fastestTurn, fastest float64
	var last geom.Quat
	for i := range b.samples {
		b.bendSample(&b.samples[i], d, side)
		torso, at := b.torso(&b.samples[i].stance), &b.path[i]
		hand := torso.Mul(b.posed[side].Hand)
		at[wristMark], at[elbowMark] = hand.Pos, torso.Apply(b.posed[side].Elbow())
		for d, tip := range b.samples[i].tips[side] {
			at[firstTipMark+d] = hand.Apply(tip)
		}
		if i > 0 {
			for m := range lengths {
				stride := at[m].Dist(b.path[i-1][m])
				if lengths[m] += stride; m < firstTipMark {
					fastest = max(fastest, stride)
				}
			}
			angle := last.Angle(hand.Rot)
			turn, fastestTurn = turn+angle, max(fastestTurn, angle)
		}
		last = hand.Rot
	}
	return course{
		travel: slices.Max(lengths[:]),
		seconds: max(
			max(lengths[wristMark], lengths[elbowMark], fastest*n/peakOverMean)/b.handSpeed,
			max(turn, fastestTurn*n/peakOverMean)/(b.turnSpeed*geom.Degree)),
		reversals: b.reversalSeconds(b.path),
	}
}

// measure sets how far a sampled leg travels and the least time that it needs, which is no less than floor.
func (b *builder) measure(l *leg, floor, leeway float64) {
	const slowest = 0.5 // seconds; a longer move to spread reversals would look worse than they do
	l.least = max(floor, l.routes[0].Seconds, l.routes[1].Seconds)
	var courses [2]course
	for _, side := range assets.Sides {
		courses[side] = b.follow(side, &l.detour)
		if l.travel = max(l.travel, courses[side].travel); !b.off[timing] {
			l.least = max(l.least, courses[side].seconds)
		}
	}
	if b.off[timing] || len(l.stances) > 2 {
		return
	}
	for _, side := range assets.Sides {
		c := &courses[side]
		if c.reversals > l.least && !b.off[route] {
			b.roundOff(l, side, c, leeway)
		}
		if l.least = max(l.least, c.seconds); c.reversals <= slowest {
			l.least = max(l.least, c.reversals)
		}
	}
}

// roundOff bows an arm's path, by at most leeway metres, so that what stopped dead and doubled back sweeps round instead.
func (b *builder) roundOff(l *leg, side assets.Side, c *course, leeway float64) {
	const swivel = 7 * geom.Degree
	start, out := l.detour, geom.V(side.Outward(), 0, 0)
	left := b.shortfall(&start, math.Inf(1))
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
			if try := b.follow(side, &d); max(try.reversals, try.seconds) < c.reversals && b.shortfall(&d, left) <= left {
				if l.detour, *c = d, try; c.reversals <= l.least {
					return
				}
			}
		}
	}
}

// reversalSeconds is the time that a path needs so that no point of it doubles back twice in quick succession.
// Its ends count as reversals, since the moves before and after may go any way.
func (b *builder) reversalSeconds(path []landmarks) (seconds float64) {
	const visible, sharp = 0.0009, 0.35 // metres; the cosine of the turn between two samples
	n := len(path) - 1
	for m := range path[0] {
		since, travel := 0, 0.0
		out := path[1][m].Sub(path[0][m])
		for i := 1; i <= n; i++ {
			in := out
			length := in.Len()
			if travel += length; i < n {
				if out = path[i+1][m].Sub(path[i][m]); in.Dot(out) >= sharp*length*out.Len() {
					continue
				}
			}
			// One reversal can fall between samples and show as two turns.
			if travel > visible && (i-since > 1 || since == 0 || i == n) {
				seconds = max(seconds, b.reversalTime*float64(n)/float64(i-since))
			}
			since, travel = i, 0
		}
	}
	return seconds
}
