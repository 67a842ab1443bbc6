package diag

import (
	"math"

	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
)

// A handPose is the joints and tip of each digit, in the space of a right hand.
type handPose [assets.DigitCount][assets.Segments + 1]geom.Vec

func readHand(rig *assets.Rig, pose *assets.Pose, side assets.Side) (hand handPose) {
	toHand := rig.HandFrame(pose, side).Inverse()
	landmarks := rig.Landmarks(pose, side)
	for i, p := range landmarks[1:] {
		if p = toHand.Apply(p); side == assets.Left {
			p = p.Mirror()
		}
		hand[i/(assets.Segments+1)][i%(assets.Segments+1)] = p
	}
	return hand
}

func (h *handPose) tip(d assets.Digit) geom.Vec { return h[d][assets.Segments] }

func (h *handPose) length(d assets.Digit) (length float64) {
	for i := range assets.Segments {
		length += h[d][i].Dist(h[d][i+1])
	}
	return length
}

// handshapeError returns the digit that is furthest from its written form, and how far: the distance by which
// its tip misses, as an angle at the digit's length. It reads the notation, not what the solver made of it.
func (h *handPose) handshapeError(shape *asl.Handshape) (worst assets.Digit, angle float64) {
	angle = h.thumbError(shape)
	for i, finger := range shape.Fingers {
		d := assets.Index + assets.Digit(i)
		if off := h.writtenTip(d, finger).Dist(h.tip(d))/h.length(d) - leeway(shape, finger); off > angle {
			worst, angle = d, off
		}
	}
	return worst, angle
}

// leeway is how far a finger may leave its written angles to do what the shape asks of it: to meet the thumb, or lie over it.
func leeway(shape *asl.Handshape, finger asl.FingerShape) float64 {
	switch shape.Thumb {
	case asl.ThumbTipToTip, asl.ThumbPadToPad, asl.ThumbOnNail, asl.ThumbUnder:
		if shape.Finger >= asl.IndexFinger && finger == shape.Fingers[shape.Finger-asl.IndexFinger] {
			return meetingLeeway
		}
	}
	return 0
}

// writtenTip is where a finger of this hand would end if it had just the written angles.
func (h *handPose) writtenTip(d assets.Digit, finger asl.FingerShape) geom.Vec {
	sinKnuckle, cosKnuckle := math.Sincos(finger.Knuckle * geom.Degree)
	sinSpread, cosSpread := math.Sincos(finger.Spread * geom.Degree)
	along, pad := geom.V(sinSpread, cosSpread*cosKnuckle, cosSpread*sinKnuckle), geom.V(0, -sinKnuckle, cosKnuckle)
	tip := h[d][0]
	for i, bend := range [assets.Segments]float64{0, finger.Middle, finger.Middle + finger.Last} {
		sin, cos := math.Sincos(bend * geom.Degree)
		tip = tip.AddScaled(along.Scale(cos).AddScaled(pad, sin), h[d][i].Dist(h[d][i+1]))
	}
	return tip
}

// thumbError is how far the thumb is from the place that a handshape names.
func (h *handPose) thumbError(shape *asl.Handshape) float64 {
	tip, finger := h.tip(assets.Thumb), assets.Digit(shape.Finger)
	// from is the thumb's miss of a finger's bones, from one joint to another.
	from := func(d assets.Digit, first, last int) float64 {
		gap := tip.Dist(h[d][last])
		for i := first; i < last; i++ {
			a, b := h[d][i], h[d][i+1]
			gap = min(gap, tip.Dist(a.Lerp(b, geom.ClosestOnSegment(a, b, tip))))
		}
		return max(gap-fingerWidth*h.length(assets.Middle), 0) / h.length(assets.Thumb)
	}
	// Past the index knuckle, toward the little finger.
	across := (h[assets.Index][0].X - tip.X) / h.length(assets.Thumb)
	switch shape.Thumb {
	case asl.ThumbOut:
		out := tip.Sub(h[assets.Thumb][0])
		return max(thumbOutAngle-math.Atan2(out.X, out.Y), 0)
	case asl.ThumbOpen, asl.ThumbClawed, asl.ThumbCupped, asl.ThumbAlongside, asl.ThumbRelaxed:
		return max(across, 0)
	case asl.ThumbAcross:
		return max(-across, 0)
	case asl.ThumbBeside, asl.ThumbInHook:
		return from(assets.Index, 0, 2)
	case asl.ThumbInFork:
		return from(assets.Middle, 0, 1)
	case asl.ThumbOver:
		return from(finger, 1, 3)
	case asl.ThumbUnder:
		return from(finger, 0, 2)
	case asl.ThumbBelowTips:
		return min(from(assets.Middle, 3, 3), from(assets.Ring, 3, 3))
	case asl.ThumbTipToTip, asl.ThumbPadToPad, asl.ThumbOnNail:
		return from(finger, 2, 3)
	default: // facing the fingers, out in front of the palm
		return max(-tip.Z, 0) / h.length(assets.Thumb)
	}
}
