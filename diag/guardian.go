package diag

import (
	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/skin"
)

// A guardian measures the guards of one performance, a step at a time.
type guardian struct {
	contactMeter
	score  *anim.Score
	period float64

	starts, wishes map[int][]int // indexes into the score, by the step at which each begins
	touching       []int
	sign           int // the stroke nearest in time
	signs          []SignGuards
	total          Guards
}

func newGuardian(rig *assets.Rig, posed *skin.Posed, score *anim.Score, period float64) *guardian {
	g := &guardian{
		contactMeter: newContactMeter(rig, posed, score.Contacts), score: score, period: period,
		starts: map[int][]int{}, wishes: map[int][]int{},
		signs: make([]SignGuards, len(score.Signs)),
	}
	for i, contact := range score.Contacts {
		step := g.stepAt(contact.Start)
		g.starts[step] = append(g.starts[step], i)
	}
	for i, wish := range score.Wishes {
		step := g.stepAt(wish.T)
		g.wishes[step] = append(g.wishes[step], i)
	}
	return g
}

func (g *guardian) stepAt(t float64) int { return int(t/g.period + 0.5) }

func (g *guardian) step(state *anim.State) {
	g.total.Released, g.total.Refused = state.Released, state.Refused
	spans := g.score.Signs
	if len(spans) == 0 {
		return
	}
	for g.sign+1 < len(spans) && state.T > (spans[g.sign].End+spans[g.sign+1].Start)/2+instant {
		g.sign++
	}
	sign, step := &g.signs[g.sign], g.stepAt(state.T)
	for _, side := range assets.Sides {
		arm := &state.Arms[side]
		g.total.corrected = g.total.corrected || arm.Correction != geom.Vec{}
		if arm.Signing {
			moved := arm.Written.Dist(state.Pose.Bones[side.Bone(assets.Hand)].Pos)
			sign.StrokeCorrectionMm = max(sign.StrokeCorrectionMm, moved/millimetre)
		}
	}
	for _, i := range g.wishes[step] {
		wish := &g.score.Wishes[i]
		off := g.rig.HandFrame(&state.Pose, wish.Side).Rot.Angle(state.Arms[wish.Side].Wish)
		sign.OrientationErrorDeg = max(sign.OrientationErrorDeg, off/geom.Degree)
		if round(off/geom.Degree, 1) > round(wish.Tolerance/geom.Degree, 1) {
			sign.OverTolerance++
		}
		if shape, known := asl.LookUpHandshape(wish.Shape); known {
			hand := readHand(g.rig, &state.Pose, wish.Side)
			if digit, off := hand.handshapeError(&shape); off/geom.Degree > sign.HandshapeErrorDeg {
				sign.HandshapeErrorDeg, sign.Handshape, sign.Digit = off/geom.Degree, wish.Shape, digit.String()
			}
		}
	}
	g.touching = append(g.touching, g.starts[step]...)
	if len(g.touching) > 0 {
		g.skin.Set(&state.Pose)
	}
	still := g.touching[:0]
	for _, i := range g.touching {
		contact := &g.score.Contacts[i]
		if gap := g.measure(i, &state.Pose) / millimetre; gap > sign.ContactGapMm {
			sign.ContactGapMm, sign.widest = gap, contact.To
		}
		if step < g.stepAt(contact.End) {
			still = append(still, i)
		}
	}
	g.touching = still
}

// watchPicture adds what a probe's camera makes of the state that step has just taken.
func (g *guardian) watchPicture(p *Probe, state *anim.State) {
	if len(g.signs) == 0 || !state.Arms[assets.Right].Signing && !state.Arms[assets.Left].Signing {
		return
	}
	sign := &g.signs[g.sign]
	if p.eyeCovered(&state.Pose) {
		sign.EyesCoveredSeconds += g.period
	}
	for _, side := range assets.Sides {
		if state.Arms[side].Signing {
			sign.OutOfFramePx = max(sign.OutOfFramePx, p.outOfFrame(&state.Pose, side))
		}
	}
}

func (g *guardian) finish() Guards {
	g.total.Seconds = round(g.score.Duration, 4)
	for i, span := range g.score.Signs {
		s := &g.signs[i]
		s.Gloss, s.Start = glossOf(g.score, i), round(span.Start, 4)
		s.StrokeCorrectionMm, s.ContactGapMm = round(s.StrokeCorrectionMm, 2), round(s.ContactGapMm, 2)
		s.OrientationErrorDeg, s.HandshapeErrorDeg = round(s.OrientationErrorDeg, 1), round(s.HandshapeErrorDeg, 1)
		s.EyesCoveredSeconds, s.OutOfFramePx = round(s.EyesCoveredSeconds, 4), round(s.OutOfFramePx, 1)
		one := Guards{
			Signs: 1, OverTolerance: s.OverTolerance,
			MaxStrokeCorrectionMm: s.StrokeCorrectionMm, StrokeCorrectionGloss: s.Gloss,
			MaxContactGapMm: s.ContactGapMm, ContactGapGloss: s.Gloss,
			MaxOrientationErrorDeg: s.OrientationErrorDeg, OrientationErrorGloss: s.Gloss,
			MaxHandshapeErrorDeg: s.HandshapeErrorDeg, HandshapeErrorGloss: s.Gloss,
			MaxOutOfFramePx: s.OutOfFramePx, OutOfFrameGloss: s.Gloss,
			EyesCoveredSeconds: s.EyesCoveredSeconds, longestCover: s.EyesCoveredSeconds, EyesCoveredGloss: s.Gloss,
		}
		if i > 0 && g.score.Signs[i-1].Break < asl.PhraseBreak {
			taken := pace{1, span.End - g.score.Signs[i-1].End}
			switch {
			case span.Kind == asl.KindSign:
				one.signPace = taken
			case span.Kind == asl.KindLetter && span.Joined:
				one.letterPace = taken
			}
		}
		g.total.add(&one)
	}
	return g.total
}
