package character

import (
	"cmp"
	"math"
	"slices"

	"signloop/geom"
)

// Weight is a joint's share in moving a vertex.
type Weight struct {
	Joint string
	Share float64
}

// weights are shares that sum to one.
type weights []Weight

func only(joint string) weights { return weights{{joint, 1}} }

// toward gives a share of the whole to other weights.
func (w weights) toward(other weights, share float64) weights {
	var blend weights
	for _, a := range w {
		blend = append(blend, Weight{a.Joint, a.Share * (1 - share)})
	}
	for _, b := range other {
		if i := slices.IndexFunc(blend, func(a Weight) bool { return a.Joint == b.Joint }); i >= 0 {
			blend[i].Share += b.Share * share
		} else {
			blend = append(blend, Weight{b.Joint, b.Share * share})
		}
	}
	return blend
}

// heaviest keeps the four that glTF's first set of weights has room for.
func (w weights) heaviest() []Weight {
	w = slices.DeleteFunc(w, func(a Weight) bool { return a.Share < 0.004 })
	slices.SortStableFunc(w, func(a, b Weight) int { return cmp.Compare(b.Share, a.Share) })
	w = w[:min(len(w), 4)]
	total := 0.0
	for _, a := range w {
		total += a.Share
	}
	for i := range w {
		w[i].Share /= total
	}
	return w
}

// weigh binds a point of a part. Parts that share an edge get the same weights along it.
func weigh(part int, p geom.Vec) weights {
	if p.X < 0 {
		w := weigh(part, p.Mirror())
		for i := range w {
			w[i].Joint = onRight(w[i].Joint)
		}
		return w
	}
	switch part {
	case partEyes:
		// The eyeball is oversized, so the whole of a turn would carry the iris too far across the opening.
		return only("Head").toward(only("LeftEye"), 0.65)
	case partHands, partNails:
		return weighArm(p)
	case partHead, partTop, partTrousers:
		return weighBody(p)
	}
	return only("Head")
}

func weighBody(p geom.Vec) weights {
	const waist = 110 * mm // on each side of the joint, over which a lean is spread so that it is a curve and not a hinge
	w := only("Hips").
		toward(only("Spine"), ramp(-waist, waist, p.Y-spineRoot.Y)).
		toward(only("Spine1"), ramp(1090*mm, 1210*mm, p.Y)).
		toward(only("Spine2"), ramp(1190*mm, 1310*mm, p.Y)).
		toward(only("LeftUpLeg"), ramp(900*mm, 780*mm, p.Y)*ramp(0, 40*mm, p.X))

	// The neck's base and the jaw both slope down toward the front.
	onNeck := ramp(-12*mm, 40*mm, neckline.height(p)) * ramp(130*mm, 90*mm, p.X)
	onHead := ramp(1498*mm, 1542*mm, p.Y+0.62*p.Z)
	w = w.toward(only("LeftShoulder"), ramp(40*mm, 160*mm, p.X)*ramp(1270*mm, 1390*mm, p.Y))
	w = w.toward(only("Neck").toward(only("Head"), onHead), onNeck)

	// Over the top of the shoulder the arm takes over by distance along it; under it, by which is nearer.
	// The blend lies mostly inside the joint: further out, a raised arm's twist wrings the sleeve to half its width.
	along := p.Sub(shoulder).Dot(upperArmAxis.Add(geom.Left.Scale(0.6)).Unit())
	nearer := ramp(-44*mm, 32*mm, torso(p)-arm(p))
	return w.toward(weighArm(p), ramp(-68*mm, 36*mm, along)*nearer)
}

func weighArm(p geom.Vec) weights {
	along := p.Sub(elbow).Dot(forearmAxis) / forearmLength
	third := func(n float64) float64 { return geom.Clamp(3*along-n, 0, 1) }
	forearm := only("LeftForeArm").
		toward(only("LeftForeArmTwist1"), third(0)).
		toward(only("LeftForeArmTwist2"), third(1))
	// The hand carries the last third's twist, so it has a share well up the forearm.
	inHand := handSpace.Inverse().Apply(p)
	onHand := 0.3*ramp(-75*mm, -10*mm, inHand.Y) + 0.7*ramp(-20*mm, 18*mm, inHand.Y)
	if onHand > 0 {
		forearm = forearm.toward(weighHand(inHand), onHand)
	}

	// A long blend inside the elbow lets it fold; a short one outside keeps its point.
	bisector := upperArmAxis.Add(forearmAxis).Unit()
	width := mix(32*mm, 48*mm, ramp(-30*mm, 30*mm, p.Sub(elbow).Dot(elbowAxis.Cross(bisector))))
	return only("LeftArm").toward(forearm, ramp(-width, width, p.Sub(elbow).Dot(bisector)))
}

// weighHand takes a point in hand space.
func weighHand(p geom.Vec) weights {
	// Neighbouring fingers share the skin between their knuckles, and none of it past the web.
	nearest := math.Inf(1)
	for _, d := range digits[1:] {
		nearest = min(nearest, d.shape(p))
	}
	w, total := only("LeftHand"), 0.0
	for _, d := range digits[1:] {
		spread := mix(9*mm, 1*mm, ramp(8*mm, 28*mm, d.along(0, p)))
		if claim := ramp(spread, 0, d.shape(p)-nearest); claim > 0 {
			total += claim
			w = w.toward(d.weigh(p), claim/total)
		}
	}

	thumb := digits[0]
	reach := mix(27*mm, 8*mm, ramp(-5*mm, 22*mm, thumb.along(1, p)))
	onThumb := ramp(-0.8*reach, 0.85*reach, min(palm(p), nearest)-thumb.shape(p))
	return w.toward(thumb.weigh(p), onThumb)
}

// weigh blends along a digit, from the hand to the last bone.
func (d *digit) weigh(p geom.Vec) weights {
	w := only("LeftHand")
	for i := range d.bones {
		padSide := ramp(-d.radii[i], d.radii[i], p.Sub(d.joints[i]).Dot(d.pad(i)))
		width := d.radii[i] * mix(0.7, 0.85, padSide)
		if i == 0 {
			width = d.radii[i] * mix(0.9, 1.3, padSide)
		}
		w = w.toward(only(d.bone(i)), ramp(-width, width, d.along(i, p)))
	}
	return w
}
