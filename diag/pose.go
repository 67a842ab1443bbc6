package diag

import (
	"math"

	"signloop/anim"
	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
	"signloop/internal/skin"
)

// A Probe finds the artifacts that show in a single pose: the kinds before
// Jitter. It is fastest on poses that follow each other, and belongs to one goroutine.
type Probe struct {
	*Instrument
	skin      *skin.Posed
	watches   []watch
	lens      *lens
	sightings []sighting
}

type watch struct {
	*skin.Watch
	kind Kind
	side assets.Side
}

// NewProbe returns a probe that sizes what it finds as seen from the front and from the dominant side.
func (in *Instrument) NewProbe(dominant assets.Side) *Probe {
	p := &Probe{Instrument: in, skin: in.model.Pose(), lens: &in.lenses[dominant]}
	add := func(kind Kind, side assets.Side, limit float64, anchor assets.Bone, pairs ...skin.Pair) {
		p.watches = append(p.watches, watch{p.skin.Watch(limit, anchor, pairs...), kind, side})
	}
	into := func(a, b skin.Region) skin.Pair { return skin.Pair{Skin: a, Solid: b} }
	for _, side := range assets.Sides {
		hand, forearm, wrist := skin.Hand(side), skin.Forearm(side), side.Bone(assets.Hand)
		var digits, tips []skin.Pair
		for d := range assets.DigitCount {
			tips = append(tips, into(skin.Tip(side, d), skin.Palm(side)))
			for other := range assets.DigitCount {
				if other != d {
					digits = append(digits, into(skin.Digit(side, d), skin.Digit(side, other)))
				}
			}
		}
		add(BodyPenetration, side, maxBodyDepth, assets.Hips, into(hand, skin.Torso), into(forearm, skin.Torso))
		add(HeadPenetration, side, maxHeadDepth, assets.Head, into(hand, skin.Head), into(forearm, skin.Head))
		add(FingerCollision, side, maxFingerDepth, wrist, digits...)
		add(FingertipInPalm, side, maxFingertipDepth, wrist, tips...)
		add(HandInForearm, side, maxHandDepth, wrist, into(hand, skin.Arm(side.Other())))
		add(ArmCollision, side, maxArmDepth, assets.Chest, into(skin.Elbow(side), skin.Torso))
	}
	right, left := assets.Right, assets.Left
	add(HandCollision, right, maxHandDepth, left.Bone(assets.Hand),
		into(skin.Hand(right), skin.Hand(left)), into(skin.Hand(left), skin.Hand(right)))
	add(ArmCollision, right, maxArmDepth, left.Bone(assets.Forearm),
		into(skin.Arm(right), skin.Arm(left)), into(skin.Arm(left), skin.Arm(right)))
	return p
}

// Look returns the artifacts in one state. The events have no text or gloss.
func (p *Probe) Look(state *anim.State) []Event {
	p.skin.Set(&state.Pose)
	var events []Event
	for _, s := range p.look(state) {
		events = append(events, s.event())
	}
	return events
}

// forget makes what the probe finds next independent of what it has seen.
func (p *Probe) forget() {
	p.skin.Forget()
	for _, w := range p.watches {
		w.Forget()
	}
}

// look needs the skin to be in the state's pose. Its result lasts until the next call.
func (p *Probe) look(state *anim.State) []sighting {
	p.sightings = p.sightings[:0]
	for _, w := range p.watches {
		overlap := w.Deepest()
		if overlap.Depth == 0 {
			continue
		}
		s := sighting{
			kind: w.kind, side: w.side, parts: [2]string{skinNames[overlap.Bone], skinNames[overlap.Into]},
			size: overlap.Depth, at: overlap.At,
			pixels: p.lens.pixels(overlap.At, overlap.At.AddScaled(overlap.Surface.Sub(overlap.At).Unit(), overlap.Depth)),
		}
		if w.kind == FingertipInPalm {
			s.parts[1] = skinNames[w.side.Bone(assets.Hand)] // the ball of the thumb too
		}
		for _, bone := range [2]assets.Bone{overlap.Bone, overlap.Into} {
			if side, _, onArm := bone.Arm(); onArm {
				s.correction = max(s.correction, state.Arms[side].Correction.Len())
			}
		}
		p.sight(state, s)
	}
	for _, side := range assets.Sides {
		p.joints(state, side)
	}
	return p.sightings
}

func (p *Probe) sight(state *anim.State, s sighting) {
	s.start, s.peak, s.end = state.T, state.T, state.T
	p.sightings = append(p.sightings, s)
}

// joints sizes a bad angle in pixels by how far it swings the end of the limb.
func (p *Probe) joints(state *anim.State, side assets.Side) {
	pose := &state.Pose
	elbow, wrist := pose.Bones[side.Bone(assets.Forearm)].Pos, pose.Bones[side.Bone(assets.Hand)].Pos
	sight := func(kind Kind, part int, size, wrong float64, joint, end geom.Vec) {
		p.sight(state, sighting{
			kind: kind, side: side, parts: [2]string{pointNames[side][part]}, size: size, at: joint,
			pixels:     2 * math.Sin(wrong/2) * joint.Dist(end) * p.lens.scale(end),
			correction: state.Arms[side].Correction.Len(),
		})
	}
	if excess := ik.MeasureWrist(p.rig, pose, side).Excess(); excess > maxJointExcess {
		sight(WristOverBend, wristPoint, excess, excess, wrist, p.rig.Tip(pose, side, assets.Middle))
	}
	flexion := ik.ElbowFlexion(pose, side)
	if state.Arms[side].Signing && flexion < minElbowFlexion {
		sight(ElbowLocked, elbowPoint, flexion, minElbowFlexion-flexion, elbow, wrist)
	}
	if excess := flexion - ik.MaxElbowFlexion; excess > maxJointExcess {
		sight(ElbowFolded, elbowPoint, excess, excess, elbow, wrist)
	}
}
