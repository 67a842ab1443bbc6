package fingers

import (
	"math"

	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// The segments of a digit.
const (
	base = iota
	middle
	last
)

func bone(d assets.Digit, segment int) int { return int(d)*assets.Segments + segment }

func isTip(capsule int) bool { return capsule < ik.DigitBones && capsule%assets.Segments == last }

// posedHand is a hand's geometry at one set of angles, in hand space.
type posedHand struct {
	angles   ik.Fingers
	bones    ik.DigitPose
	capsules [collide.HandCapsules]geom.Capsule
	axes     [assets.DigitCount][ik.DigitAngleCount]geom.Vec
	hasAxes  [assets.DigitCount]bool
}

func (s *solver) pose(f *ik.Fingers, out *posedHand) {
	out.angles, out.hasAxes = *f, [assets.DigitCount]bool{}
	s.hand.Pose(f, &out.bones)
	s.model.Place(&out.bones, &out.capsules)
	copy(out.capsules[ik.DigitBones:], s.palm)
}

// palmAndWrist lengthens the palm's capsules over the wrist, which long fingers reach when they fold.
func (s *solver) palmAndWrist() []geom.Capsule {
	const end = -0.02 // Y in hand space, metres
	var h posedHand
	s.pose(&ik.Fingers{}, &h)
	palm := h.capsules[ik.DigitBones:]
	for i := range palm {
		if c := &palm[i]; c.A.Y > end && c.B.Sub(c.A).Unit().Y > math.Sqrt2/2 {
			c.A = c.A.Lerp(c.B, (end-c.A.Y)/(c.B.Y-c.A.Y))
		}
	}
	return palm
}

// pair names two capsules that must not overlap by more than slack, in metres. The first is a digit's.
type pair struct {
	a, b       int
	slack      float64
	mostRelief float64 // by which their skins may be closer than they are
	reach      float64 // the farthest apart that their middles can be when the depth is zero
}

// fleshSlack is how far, in metres, a digit may press into the first segment of another.
const fleshSlack = 0.001

// palmSlack stops a tip short of the palm, whose skin the thumb drags by up to 3 mm. A fist hides the gap.
const palmSlack = -0.0012

// collidingPairs lists the capsules that can meet. Those that overlap on a flat
// hand, where fingers are webbed or thick, are allowed that much.
func (s *solver) collidingPairs() []pair {
	var flat ik.Fingers
	flat[assets.Thumb] = thumbPoses[asl.ThumbOpen].radians()
	var posed posedHand
	s.pose(&flat, &posed)

	var pairs []pair
	for a := range ik.DigitBones {
		digitA, segmentA := a/assets.Segments, a%assets.Segments
		for b := a + 1; b < collide.HandCapsules; b++ {
			digitB, segmentB := b/assets.Segments, b%assets.Segments
			p := pair{a: a, b: b}
			switch {
			case b >= ik.DigitBones:
				if segmentA != last {
					continue
				}
				p.slack = palmSlack
			case digitA == digitB, digitA != int(assets.Thumb) && digitB > digitA+1:
				continue
			case segmentA == base && segmentB == base:
				continue
			case a == bone(assets.Thumb, base) && segmentB == last: // the ball of the thumb is part of the palm
				p.slack = palmSlack
			case segmentA == base || segmentB == base:
				p.slack = fleshSlack
				if gap, _, _ := posed.capsules[a].Clearance(&posed.capsules[b]); digitA != int(assets.Thumb) {
					p.slack += max(-gap, 0)
				}
			}
			for _, capsule := range [2]int{a, b} {
				if isTip(capsule) {
					p.mostRelief += s.model.MostTipRelief(assets.Digit(capsule / assets.Segments))
				}
			}
			p.reach = extent(&posed.capsules[a]) + extent(&posed.capsules[b]) + p.mostRelief - p.slack
			pairs = append(pairs, p)
		}
	}
	return pairs
}

// extent is how far a capsule reaches from its middle.
func extent(c *geom.Capsule) float64 { return c.A.Dist(c.B)/2 + max(c.RA, c.RB) }

// contact is where a pair comes closest. Depth is beyond the pair's slack, and negative for a gap.
type contact struct {
	pair
	depth      float64
	normal, at geom.Vec // moving a along normal lessens the depth
}

// contacts appends every contact deeper than least.
func (s *solver) contacts(h *posedHand, least float64, out []contact) []contact {
	var centres [collide.HandCapsules]geom.Vec
	for i := range h.capsules {
		centres[i] = h.capsules[i].A.Add(h.capsules[i].B).Scale(0.5)
	}
	for i := range s.pairs {
		p := &s.pairs[i]
		apart, reach := centres[p.a].Sub(centres[p.b]), p.reach-least
		if apart.Dot(apart) > reach*reach || h.capsules[p.a].FartherThan(&h.capsules[p.b], p.mostRelief-p.slack-least) {
			continue
		}
		gap, normal, at := h.capsules[p.a].Clearance(&h.capsules[p.b])
		if -gap-p.slack+p.mostRelief < least {
			continue
		}
		if depth := s.relief(h, p.a, p.b, normal) - gap - p.slack; depth > least {
			out = append(out, contact{*p, depth, normal, at})
		}
	}
	return out
}

// relief is how much closer the skins of two capsules are than the capsules, when a lies toward normal from b.
func (s *solver) relief(h *posedHand, a, b int, normal geom.Vec) (closer float64) {
	if isTip(a) {
		closer += s.model.TipRelief(&h.bones, assets.Digit(a/assets.Segments), normal.Scale(-1))
	}
	if isTip(b) {
		closer += s.model.TipRelief(&h.bones, assets.Digit(b/assets.Segments), normal)
	}
	return closer
}

// deepest returns the largest overlap in a hand, or zero.
func (s *solver) deepest(h *posedHand) (depth float64) {
	var buffer [32]contact
	for _, c := range s.contacts(h, 0, buffer[:0]) {
		depth = math.Max(depth, c.depth)
	}
	return depth
}

// addMotion adds to slope how fast each angle moves a point of a capsule along a direction.
func (s *solver) addMotion(h *posedHand, capsule int, point, direction geom.Vec, slope *ik.Fingers) {
	if capsule >= ik.DigitBones {
		return
	}
	d, segment := assets.Digit(capsule/assets.Segments), capsule%assets.Segments
	if !h.hasAxes[d] {
		h.axes[d], h.hasAxes[d] = s.hand.Axes(&h.angles, &h.bones, d), true
	}
	for k, joint := range ik.AngleSegment {
		if joint <= segment {
			slope[d][k] += h.axes[d][k].Cross(point.Sub(h.bones[bone(d, joint)].Pos)).Dot(direction)
		}
	}
}

// separation returns how fast each angle widens the gap at a contact.
func (s *solver) separation(h *posedHand, c *contact) (slope ik.Fingers) {
	s.addMotion(h, c.a, c.at, c.normal, &slope)
	s.addMotion(h, c.b, c.at, c.normal.Scale(-1), &slope)
	return slope
}
