package lexcheck

import (
	"math"
	"slices"

	"signloop/assets"
	"signloop/geom"
)

var fingers = []assets.Digit{assets.Index, assets.Middle, assets.Ring, assets.Little}

// digitShape is a digit's form, read from where its joints are.
type digitShape struct {
	base, curl float64                       // the knuckle's bend toward the palm; the sum of all three bends
	joints     [assets.Segments + 1]geom.Vec // in the space of a right hand
}

func (s *stroke) digit(pose *assets.Pose, side assets.Side, d assets.Digit) (shape digitShape) {
	toHand := s.rig.HandFrame(pose, side).Inverse()
	for i := range shape.joints {
		p := s.rig.Tip(pose, side, d)
		if i < assets.Segments {
			p = pose.Bones[side.DigitBone(d, i)].Pos
		}
		if shape.joints[i] = toHand.Apply(p); side == assets.Left {
			shape.joints[i] = shape.joints[i].Mirror()
		}
	}
	first, second, third := shape.segment(0), shape.segment(1), shape.segment(2)
	shape.curl = first.Angle(second) + second.Angle(third)
	shape.base = math.Atan2(first.Z, first.Y)
	shape.curl += shape.base
	return shape
}

func (d *digitShape) segment(i int) geom.Vec { return d.joints[i+1].Sub(d.joints[i]) }

func (d *digitShape) tip() geom.Vec { return d.joints[assets.Segments] }

func (s *stroke) curls(d assets.Digit) []float64 {
	return s.series(func(p *assets.Pose) float64 { return s.digit(p, s.dominant, d).curl })
}

// thumbReach is the distance from the thumb's tip to the middle knuckle, which shows most moves of the thumb.
func (s *stroke) thumbReach() []float64 {
	return s.series(func(p *assets.Pose) float64 {
		return s.rig.Tip(p, s.dominant, assets.Thumb).Dist(p.Bones[s.dominant.DigitBone(assets.Middle, 0)].Pos)
	})
}

// spreads is the sideways angle between the index and middle fingers.
func (s *stroke) spreads() []float64 {
	return s.series(func(p *assets.Pose) float64 {
		index, middle := s.digit(p, s.dominant, assets.Index), s.digit(p, s.dominant, assets.Middle)
		return math.Asin(index.segment(0).Unit().X) - math.Asin(middle.segment(0).Unit().X)
	})
}

func spanOf(values []float64) float64 { return slices.Max(values) - slices.Min(values) }

func (s *stroke) moves(d assets.Digit) bool { return spanOf(s.curls(d)) > changedCurl }

func (s *stroke) handshapeChanges() bool {
	return slices.ContainsFunc(fingers, s.moves) || spanOf(s.spreads()) > changedSpread || spanOf(s.thumbReach()) > stillPath
}

// selectedFingers follows ASL-LEX's rule: the fingers that move; else those that are neither fully
// flexed nor fully extended; else those that are extended. The thumb counts only on its own.
func (s *stroke) selectedFingers() string {
	onset := func(d assets.Digit) digitShape { return s.digit(&s.poses[0], s.dominant, d) }
	extended := func(d assets.Digit) bool { return onset(d).curl < extendedBend }
	bent := func(d assets.Digit) bool {
		shape := onset(d)
		return !extended(d) && (shape.curl < closedCurl || shape.base < closedBase)
	}
	closed := func(d assets.Digit) bool { return !extended(d) && !bent(d) }
	// The unselected fingers are all open or all closed, so where some are closed, as in K, all the rest are selected.
	notClosed := func(d assets.Digit) bool { return !closed(d) && slices.ContainsFunc(fingers, closed) }
	for _, selected := range []func(assets.Digit) bool{s.moves, notClosed, bent, extended} {
		letters := ""
		for i, d := range fingers {
			if selected(d) {
				letters += "imrp"[i : i+1]
			}
		}
		if letters != "" {
			return letters
		}
	}
	// In a fist, the thumb is selected unless it is wrapped over the fingers.
	if thumb := onset(assets.Thumb); thumb.tip().X > onset(assets.Index).joints[1].X {
		return "t"
	}
	return "imrp"
}

// shapeDifference is the mean difference in curl between the two hands' fingers at the start.
func (s *stroke) shapeDifference() (mean float64) {
	for _, d := range fingers {
		mean += math.Abs(s.digit(&s.poses[0], assets.Right, d).curl-s.digit(&s.poses[0], assets.Left, d).curl) / float64(len(fingers))
	}
	return mean
}
