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
	focus     focus
}

// NewProbe returns a probe that sizes what it finds as seen from the front and from the dominant side.
func (in *Instrument) NewProbe(dominant assets.Side) *Probe {
	p := &Probe{Instrument: in, skin: in.model.Pose(), lens: &in.lenses[dominant]}
	p.watchOverlaps()
	return p
}

// Look returns the artifacts in one state. The events have no text or gloss.
func (p *Probe) Look(state *anim.State) []Event {
	p.skin.Set(&state.Pose)
	var events []Event
	for _, s := range p.look(state) {
		if s.verdict == artifact {
			events = append(events, s.event())
		}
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
	p.overlaps(state)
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
	sight := func(kind Kind, part int, size, threshold, wrong float64, joint, end geom.Vec) {
		v := artifact
		if kind == ElbowLocked && size >= threshold || kind != ElbowLocked && size <= threshold {
			v = nearMiss
		}
		p.sight(state, sighting{
			kind: kind, verdict: v, threshold: threshold, side: side, parts: [2]string{pointNames[side][part]}, size: size, at: joint,
			pixels:     2 * math.Sin(wrong/2) * joint.Dist(end) * p.lens.scale(end),
			correction: state.Arms[side].Correction.Len(),
		})
	}
	if excess := ik.MeasureWrist(p.rig, pose, side).Excess(); excess > nearShare*maxJointExcess {
		sight(WristOverBend, wristPoint, excess, maxJointExcess, excess, wrist, p.rig.Tip(pose, side, assets.Middle))
	}
	flexion := ik.ElbowFlexion(pose, side)
	if state.Arms[side].Signing && flexion < nearAbove*minElbowFlexion {
		sight(ElbowLocked, elbowPoint, flexion, minElbowFlexion, max(minElbowFlexion-flexion, 0), elbow, wrist)
	}
	if excess := flexion - ik.MaxElbowFlexion; excess > nearShare*maxJointExcess {
		sight(ElbowFolded, elbowPoint, excess, maxJointExcess, excess, elbow, wrist)
	}
}
