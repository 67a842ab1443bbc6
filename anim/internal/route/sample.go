package route

import (
	"slices"

	"signloop/anim/internal/body"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// sample is a segment at one instant, with all that a detour does not change.
type sample struct {
	body.KeyPose
	u       float64
	weights weights
	grips   [2]collide.Grip
	tips    [2][assets.DigitCount]geom.Vec // in hand space
	// A detour pushes toward aim wherever the clearance is under accept.
	aim, accept collide.Gaps
}

// takeSamples samples a segment closely enough that no finger passes through another between two.
func (r *router) takeSamples(l *Segment) {
	const spacing, fewest, most, perPose = 0.018, 12, 56, 3 // metres; counts
	const handLever = 0.1                                   // metres that the fingers move for a radian of turn
	var travel float64
	for _, side := range assets.Sides {
		from, to := &l.Poses[0].Arms[side], &l.End().Arms[side]
		turn := geom.V(from.Angles.Supination-to.Angles.Supination, from.Angles.Flexion-to.Angles.Flexion, from.Angles.Radial-to.Angles.Radial)
		r.idle[side] = len(l.Poses) == 2 && *from == *to && l.Arc[side] == geom.Vec{} && l.Wiggle[side] == 0
		r.parked[side] = false
		travel = max(travel, from.Wrist.Dist(to.Wrist)+2*l.Arc[side].Len()+handLever*turn.Len())
	}
	n := max(perPose*(len(l.Poses)-1), min(most, fewest+int(travel/spacing)))
	r.samples = slices.Grow(r.samples[:0], n+1)[:n+1]
	for i := range r.samples {
		s := &r.samples[i]
		s.u = float64(i) / float64(n)
		s.KeyPose, s.weights = l.At(s.u), weightsAt(s.u)
		for _, side := range assets.Sides {
			if i > 0 && r.idle[side] {
				s.tips[side] = r.samples[0].tips[side]
				continue
			}
			r.MoveFingers(side, &l.Path, s.u, body.WiggleTime)
			s.grips[side] = *r.Grip(side)
			s.tips[side] = *r.Tips(side)
		}
	}
}

func (r *router) bendSample(s *sample, d *detour, side assets.Side) {
	r.BendNudged(side, &s.Arms[side], d.at(side, &s.weights))
	r.parked[side] = false
}

// stays reports whether an arm of the sampled segment keeps one pose under a detour.
func (r *router) stays(side assets.Side, d *detour) bool {
	return r.idle[side] && d[side] == [detourControls]collide.Nudge{}
}

func (r *router) placeSample(s *sample, d *detour) {
	for _, side := range assets.Sides {
		stays, grips := r.stays(side, d), &s.grips
		if stays && r.parked[side] {
			continue
		}
		if r.idle[side] {
			grips = &r.samples[0].grips
		}
		r.bendSample(s, d, side)
		r.Scene.PlaceLimb(side, r.Limb(side))
		r.Scene.PlaceHand(side, r.Posed[side].Hand, &grips[side])
		r.parked[side] = stays
	}
}

// tightest measures a pair in the placed sample, up to the clearance that the sample accepts.
func (r *router) tightest(s *sample, p int) collide.Hit {
	pair := &collide.Pairs[p]
	if r.parked[pair.Side] && !pair.BetweenArms() {
		return collide.Hit{Gap: s.accept[p]}
	}
	hit := r.Scene.Clearance(pair, s.accept[p])
	if pair.Kind == collide.HandLimb {
		if fold := r.FromFoldedElbow(pair.Side, hit.Gap); fold.Gap < hit.Gap {
			return fold
		}
	}
	return hit
}

// setRoom says how much room each sample needs. It grows to margin away from the ends, which may touch.
func (r *router) setRoom(margin float64) {
	const ramp, noise = 0.3, 0.0006 // share of the way; metres
	const enough = 0.4              // of the room aimed for
	const elbowDivisor = 3          // an elbow passes close by the ribs all the time
	var ends [2]collide.Gaps
	for end, s := range [2]*sample{&r.samples[0], &r.samples[len(r.samples)-1]} {
		r.placeSample(s, &detour{})
		ends[end] = r.Gaps(margin)
	}
	for i := range r.samples {
		s := &r.samples[i]
		t := body.Ease(s.u)
		for p := range collide.Pairs {
			from, to, room := ends[0][p], ends[1][p], margin
			if collide.Pairs[p].Kind == collide.Swivel {
				room /= elbowDivisor
			}
			s.aim[p] = min(room, from+max(0, room-from)*t/ramp, to+max(0, room-to)*(1-t)/ramp)
			floor := min(s.aim[p], 0, max(from, to))
			s.accept[p] = floor + enough*(s.aim[p]-floor) - noise
		}
	}
}

// noteSlack records the overlap that is left along a sampled segment. It is deepest between samples, so each takes its neighbours' too.
func (r *router) noteSlack(l *Segment) {
	const spare = 0.001 // metres
	if !r.cfg.On.KeyClear || !r.cfg.On.Route || len(l.Poses) == 2 && l.shortfall == 0 && l.Poses[0].Slack == (collide.Gaps{}) && l.End().Slack == (collide.Gaps{}) {
		return
	}
	for i := range r.samples {
		r.placeSample(&r.samples[i], &l.detour)
		for p, gap := range r.Gaps(0) {
			if -gap <= r.samples[i].Slack[p] {
				continue
			}
			if l.slack == nil {
				l.slack = make([]collide.Gaps, len(r.samples))
			}
			for near := max(0, i-1); near <= min(i+1, len(l.slack)-1); near++ {
				l.slack[near][p] = max(l.slack[near][p], spare-gap)
			}
		}
	}
}

// shortfall sums, over the samples, how far a detour leaves each from the room it needs. It stops once past limit.
func (r *router) shortfall(d *detour, limit float64) (sum float64) {
	for i := 1; i < len(r.samples)-1 && sum <= limit; i++ {
		sum += r.lack(&r.samples[i], d)
	}
	return sum
}

// lack is one sample's part of shortfall.
func (r *router) lack(s *sample, d *detour) (sum float64) {
	r.placeSample(s, d)
	for p := range collide.Pairs {
		sum += s.accept[p] - r.tightest(s, p).Gap
	}
	return sum
}
