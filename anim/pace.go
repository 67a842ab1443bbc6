package anim

import (
	"signloop/assets"
	"signloop/assets/geom"
)

// landmarks are the points of an arm whose motion a viewer follows: the wrist, the elbow and the fingertips.
type landmarks [2 + assets.DigitCount]geom.Vec

// peakOverMean is how much faster than its mean speed a move may go. An eased straight one reaches 1.5.
const peakOverMean = 1.7

// measure sets how far a sampled leg travels and the least time that it needs.
func (b *builder) measure(l *leg) {
	n := float64(len(b.samples) - 1)
	path := make([]landmarks, len(b.samples))
	for _, side := range assets.Sides {
		var lengths [len(landmarks{})]float64
		var turn, fastestTurn, fastest float64
		var last geom.Quat
		for i := range b.samples {
			b.bendSample(&b.samples[i], &l.detour, side)
			posed := &b.posed[side]
			path[i][0], path[i][1] = posed.Hand.Pos, posed.Elbow()
			for d, tip := range b.samples[i].tips[side] {
				path[i][2+d] = posed.Hand.Apply(tip)
			}
			if i > 0 {
				for m := range lengths {
					lengths[m] += path[i][m].Dist(path[i-1][m])
				}
				fastest = max(fastest, path[i][0].Dist(path[i-1][0]), path[i][1].Dist(path[i-1][1]))
				angle := last.Angle(posed.Hand.Rot)
				turn, fastestTurn = turn+angle, max(fastestTurn, angle)
			}
			last = posed.Hand.Rot
		}
		for _, length := range lengths {
			l.travel = max(l.travel, length)
		}
		l.least = max(l.least, l.routes[side].Seconds)
		if !b.off[timing] {
			l.least = max(l.least,
				max(lengths[0], lengths[1], fastest*n/peakOverMean)/b.handSpeed,
				max(turn, fastestTurn*n/peakOverMean)/(b.turnSpeed*geom.Degree))
			if len(l.stances) == 2 {
				l.least = max(l.least, b.reversalSeconds(path))
			}
		}
	}
}

// reversalSeconds is the time that a path needs so that no point of it doubles back twice in quick succession.
// Its ends count as reversals, since the next move may go any way.
func (b *builder) reversalSeconds(path []landmarks) (seconds float64) {
	const visible, slowest, sharp = 0.001, 0.45, 0.3 // metres; seconds; a cosine
	n := len(path) - 1
	for m := range path[0] {
		since, travel := 0, 0.0
		for i := 1; i <= n; i++ {
			in := path[i][m].Sub(path[i-1][m])
			travel += in.Len()
			if i < n && in.Unit().Dot(path[i+1][m].Sub(path[i][m]).Unit()) > sharp {
				continue
			}
			if need := b.reversalTime * float64(n) / float64(i-since); travel > visible && need <= slowest {
				seconds = max(seconds, need)
			}
			since, travel = i, 0
		}
	}
	return seconds
}
