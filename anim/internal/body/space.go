package body

import (
	"signloop/assets"
	"signloop/geom"
)

// Signs are written for a body with these measures, in metres. Every rig is scaled to one length of arm.
const (
	usualHand     = 0.195 // from the wrist to the middle fingertip
	usualHeadSide = 0.09  // from the midline to an ear
)

// Proportions says how many times as large as usual a body's parts are. Smaller ones count as usual: they are never in the way.
type Proportions struct{ Hand, Head float64 }

func measureProportions(rig *assets.Rig) Proportions {
	const largest = 1.8 // past this the arms could not follow
	hand := rig.Rest[assets.Right.Bone(assets.Hand)].Dist(rig.Rest[assets.Right.DigitBone(assets.Middle, 0)])
	for segment := range assets.Segments {
		next := rig.Hands[assets.Right].Tips[assets.Middle]
		if segment+1 < assets.Segments {
			next = rig.Rest[assets.Right.DigitBone(assets.Middle, segment+1)]
		}
		hand += next.Dist(rig.Rest[assets.Right.DigitBone(assets.Middle, segment)])
	}
	return Proportions{geom.Clamp(hand/usualHand, 1, largest), geom.Clamp(rig.Site("ear", assets.Left).Anchor.Pos.X/usualHeadSide, 1, largest)}
}

// Space returns a place in signing space. It lies ahead of the chest or the stomach, whichever stands out more, and
// further out and lower for large hands, so that they have as much room, and stay as far below the face.
func (m *Model) Space(name string, side assets.Side) geom.Vec {
	const usualBelly = 0.025                                  // metres past the chest
	const deepestChest = 0.3                                  // arm lengths; a deeper one would push the places out of reach
	const aheadShare, dropShare, asideShare = 0.35, 0.25, 0.4 // of a hand's extra length
	shoulder, sites := m.Rig.Rest[side.Bone(assets.UpperArm)], m.Sites[side]
	extra := (m.Proportions.Hand - 1) * usualHand
	width, beside := shoulder.X*side.Outward(), usualHeadSide*m.Proportions.Head+usualHand*asideShare
	var out, up, ahead float64 // metres from the midline, the shoulder and the chest
	switch name {
	case "center":
		up, ahead = -0.15, 0.225
	case "front":
		out, up, ahead = 0.14+asideShare*extra, -0.15, 0.225
	case "side":
		out, up, ahead = width+0.13+asideShare*extra, -0.11, 0.19
	case "high":
		out, up, ahead = max(width, beside)+asideShare*extra, sites["chin"].Anchor.Pos.Y-shoulder.Y, 0.17
	case "low":
		out, up, ahead = 0.14+asideShare*extra, -0.32, 0.20
	case "spelling":
		out, up, ahead = max(width, beside)+0.035+asideShare*extra, -0.05, 0.15
	case "partner":
		out, up, ahead = 0.06, -0.11, 0.33
	}
	front := max(sites["chest"].Anchor.Pos.Z, sites["stomach"].Anchor.Pos.Z-usualBelly)
	front = min(front, shoulder.Z+deepestChest*m.Arms[side].Length())
	return geom.V(out*side.Outward(), shoulder.Y+up-dropShare*extra, front+ahead+aheadShare*extra)
}
