package diag

import (
	"sort"

	"signloop/anim"
	"signloop/assets"
	"signloop/geom"
)

// The points of an arm whose motion is followed.
const (
	wristPoint = iota
	elbowPoint
	firstTipPoint
	pointCount = firstTipPoint + int(assets.DigitCount)
)

var pointNames = func() (names [2][pointCount]string) {
	for _, side := range assets.Sides {
		names[side][wristPoint], names[side][elbowPoint] = sided(side, "wrist"), sided(side, "elbow")
		for d := range assets.DigitCount {
			names[side][firstTipPoint+int(d)] = sided(side, d.String()+"Tip")
		}
	}
	return names
}()

// A moment is one arm at one solver step.
type moment struct {
	t, correction float64
	points        [pointCount]geom.Vec
	hand          geom.Quat
}

// history is how many steps jitter needs: one, and two on each side.
const history = 5

// armMotion detects jitter, teleports, flips and flicker in one arm.
type armMotion struct {
	rig    *assets.Rig
	lens   *lens
	ledger *ledger
	side   assets.Side
	turns  []float64

	steps    int
	recent   [history]moment
	zigzags  [pointCount][2]zigzag // of visible steps, and of those nearly so
	headings [pointCount]heading
	authored map[int]bool // the turns at which something reversed
}

// ago returns the moment n steps before the latest.
func (a *armMotion) ago(n int) *moment { return &a.recent[(a.steps-1-n)%history] }

func (a *armMotion) step(state *anim.State) {
	a.steps++
	now, pose := a.ago(0), &state.Pose
	hand := pose.Bones[a.side.Bone(assets.Hand)]
	now.t, now.correction, now.hand = state.T, state.Arms[a.side].Correction.Len(), hand.Rot
	now.points[wristPoint], now.points[elbowPoint] = hand.Pos, pose.Bones[a.side.Bone(assets.Forearm)].Pos
	for d := range assets.DigitCount {
		now.points[firstTipPoint+int(d)] = a.rig.Tip(pose, a.side, d)
	}
	if a.steps < 2 {
		return
	}
	a.teleport(wristPoint)
	a.teleport(elbowPoint)
	a.flip()
	for point := range pointCount {
		a.flicker(point)
		if a.steps >= history {
			a.jitter(point)
		}
	}
}

// sighting describes one point of the arm at one moment.
func (a *armMotion) sighting(kind Kind, point int, m *moment, size, pixels float64) sighting {
	return sighting{
		kind: kind, side: a.side, start: m.t, peak: m.t, end: m.t, parts: [2]string{pointNames[a.side][point]},
		size: size, pixels: pixels, correction: m.correction, at: m.points[point],
	}
}

func (a *armMotion) teleport(point int) {
	now, before := a.ago(0), a.ago(1)
	from, to := before.points[point], now.points[point]
	if speed := from.Dist(to) / a.ledger.period; speed > nearShare*maxSpeed {
		s := a.sighting(Teleport, point, now, speed, a.lens.pixels(from, to))
		s.judge(speed / maxSpeed)
		a.ledger.add(s)
	}
}

// flip is sized in pixels by how far the turn alone moves the middle fingertip.
func (a *armMotion) flip() {
	now, before := a.ago(0), a.ago(1)
	if rate := before.hand.Angle(now.hand) / a.ledger.period; rate > nearShare*maxTurnRate {
		wrist, tip := now.points[wristPoint], now.points[firstTipPoint+int(assets.Middle)]
		unturned := wrist.Add(before.hand.Mul(now.hand.Inverse()).Rotate(tip.Sub(wrist)))
		s := a.sighting(HandFlip, wristPoint, now, rate, a.lens.pixels(unturned, tip))
		s.judge(rate / maxTurnRate)
		a.ledger.add(s)
	}
}

// A zigzag is a run of steps that lie visibly off their neighbours' cubic, on alternating sides.
type zigzag struct {
	length int
	off    geom.Vec // at its latest step
	start  float64
	worst  sighting
}

func (a *armMotion) jitter(point int) {
	middle := a.ago(2)
	inner := a.ago(1).points[point].Add(a.ago(3).points[point])
	outer := a.ago(0).points[point].Add(a.ago(4).points[point])
	const innerWeight, outerWeight = 4.0 / 6, -1.0 / 6 // of the cubic through four even steps, at their middle
	cubic := inner.Scale(innerWeight).AddScaled(outer, outerWeight)
	pixels := a.lens.pixels(cubic, middle.points[point])
	visible, faint := &a.zigzags[point][0], &a.zigzags[point][1]
	if pixels <= nearShare*visiblePixels {
		visible.length, faint.length = 0, 0
		return
	}
	off := middle.points[point].Sub(cubic)
	s := a.sighting(Jitter, point, middle, off.Len(), pixels)
	if pixels > visiblePixels {
		visible.extend(s, off, a.ledger)
	} else {
		visible.length = 0
	}
	s.verdict, s.threshold = nearMiss, s.size*visiblePixels/pixels
	faint.extend(s, off, a.ledger)
}

func (z *zigzag) extend(s sighting, off geom.Vec, l *ledger) {
	if z.length == 0 || off.Dot(z.off) >= 0 {
		*z = zigzag{start: s.peak, worst: s}
	} else if s.worseThan(&z.worst) {
		z.worst = s
	}
	z.length, z.off = z.length+1, off
	if z.length >= jitterSteps {
		whole := z.worst
		whole.start, whole.end = z.start, s.peak
		l.add(whole)
	}
}

// A heading is where a point was last going. A still point keeps it, so
// stopping, holding and going back is one reversal.
type heading struct {
	velocity geom.Vec
	// The time and the correction when it last moved.
	arrived, correction float64
	last                reversal
	reversed            bool
}

type reversal struct {
	t, correction float64 // as the point sets off again
	at            geom.Vec
	authored      bool
}

func (a *armMotion) flicker(point int) {
	h, now, before := &a.headings[point], a.ago(0), a.ago(1)
	velocity := now.points[point].Sub(before.points[point]).Scale(1 / a.ledger.period)
	if velocity.Dot(velocity) < stillSpeed*stillSpeed {
		return
	}
	if velocity.Dot(h.velocity) < 0 {
		r := reversal{t: before.t, correction: max(h.correction, before.correction), at: before.points[point]}
		if turn, ok := a.turnDuring(h.arrived, r.t); ok && r.correction < maxAuthoredCorrection {
			r.authored, a.authored[turn] = true, true
		}
		if h.reversed && r.t-h.last.t <= nearAbove*flickerWindow+instant && (!r.authored || !h.last.authored) {
			if pixels := a.lens.pixels(h.last.at, r.at); pixels > nearShare*visiblePixels {
				s := a.sighting(Flicker, point, before, h.last.at.Dist(r.at), pixels)
				s.start, s.correction = h.last.t, max(h.last.correction, r.correction)
				s.judgeReversals(r.t-h.last.t, pixels/visiblePixels)
				a.ledger.add(s)
			}
		}
		h.last, h.reversed = r, true
	}
	h.velocity, h.arrived, h.correction = velocity, now.t, now.correction
}

// turnDuring finds a declared turning point within a step of a stretch of time.
func (a *armMotion) turnDuring(from, to float64) (turn int, ok bool) {
	reach := a.ledger.period + instant
	turn = sort.SearchFloat64s(a.turns, from-reach)
	return turn, turn < len(a.turns) && a.turns[turn] <= to+reach
}
