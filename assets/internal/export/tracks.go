package export

import (
	"math"
	"slices"

	"signloop/assets/internal/humanoid"
	"signloop/assets/internal/skel"
	"signloop/geom"
)

const (
	// keyTolerance is how far, in metres, dropping one joint's keys may move anything that it carries.
	// About ten joints lie between the hips and a fingertip, which must stay within a millimetre.
	keyTolerance = 0.08e-3
	// faceTolerance is the same for a face channel's weight: about 0.1 mm on a wide-open jaw.
	faceTolerance = 0.004
	// How far, in metres, skin lies from the last joint of a chain.
	tipReach  = 0.04
	headReach = 0.25
)

// jointTrack records a node's transform in its parent.
type jointTrack struct {
	node             int
	bone, parentBone skel.Bone   // parentBone is BoneCount for a parent that stays still
	origin           geom.Vec    // at rest, in the rig's world
	toParent         geom.Matrix // from there
	axisToParent     geom.Matrix // likewise for the axis of a turn, which keeps its length and which a mirror reverses
	restPosition     geom.Vec
	restRotation     geom.Quat

	current              geom.Quat
	firstOrigin          geom.Vec
	positions, rotations track
}

func (e *Exporter) jointTracks() (tracks []jointTrack) {
	reach := slices.Repeat([]float64{tipReach}, len(e.frames))
	reach[e.Binding.Nodes[skel.Head]] = headReach
	for _, node := range slices.Backward(e.still.ParentsFirst()) {
		if parent := e.parents[node]; parent != humanoid.NoNode {
			reach[parent] = max(reach[parent], reach[node]+humanoid.Origin(e.frames[node]).Dist(humanoid.Origin(e.frames[parent])))
		}
	}
	for node, parent := range e.parents {
		if !e.turns(node) {
			continue
		}
		toParent, size := e.frames[parent].Inv(), math.Cbrt(e.frames[parent].Det())
		t := jointTrack{
			node: node, bone: e.carrier[node], parentBone: e.carrier[parent], origin: humanoid.Origin(e.frames[node]),
			toParent: humanoid.Affine(toParent), axisToParent: humanoid.Affine(evenlyScaled(toParent).Mul(size)),
			positions: track{width: 3, tolerance: keyTolerance / math.Abs(size)},
			// A quaternion moves half as far as its angle.
			rotations: track{width: 4, spherical: true, tolerance: keyTolerance / reach[node] / 2},
		}
		t.axisToParent.Pos = geom.Vec{}
		t.restPosition, t.restRotation, _ = decompose(toParent.Mul4(e.frames[node]))
		tracks = append(tracks, t)
	}
	return tracks
}

func (t *jointTrack) reset() {
	t.current = t.restRotation
	t.positions.reset()
	t.rotations.reset()
}

func (t *jointTrack) record(frame *Frame) {
	motion := &frame.Motions[t.bone]
	turn, origin := motion.Rot, motion.Rot.Rotate(t.origin).Add(motion.Pos)
	if t.parentBone != skel.BoneCount {
		parent := &frame.Motions[t.parentBone]
		back := parent.Rot.Inverse()
		turn, origin = back.Mul(turn), back.Rotate(origin.Sub(parent.Pos))
	}
	axis := t.axisToParent.Apply(geom.V(turn.X, turn.Y, turn.Z))
	q := geom.Quat{W: turn.W, X: axis.X, Y: axis.Y, Z: axis.Z}.Mul(t.restRotation)
	if q.Dot(t.current) < 0 { // not every player takes the short way round
		q = geom.Quat{W: -q.W, X: -q.X, Y: -q.Y, Z: -q.Z}
	}
	t.current = q
	t.rotations.add(q.X, q.Y, q.Z, q.W)

	// Most joints only turn, so their origin stays where the first frame had it, but for rounding.
	const rounding = 1e-9 // metres
	if moved := origin.Sub(t.firstOrigin); t.positions.still > 0 && !t.positions.varies && moved.Dot(moved) < rounding*rounding {
		t.positions.still++
		return
	}
	if t.positions.still == 0 {
		t.firstOrigin = origin
	}
	p := t.toParent.Apply(origin)
	t.positions.add(p.X, p.Y, p.Z)
}

// write always gives the rotation, so that a clip leaves nothing as the one before it did.
func (t *jointTrack) write(out *animationWriter) {
	t.positions.finish()
	t.rotations.finish()
	if rest := t.restPosition.Array(); t.positions.varies || !t.positions.alike(rest[:], t.positions.keys) {
		out.channel(t.node, translation, t.positions.times, t.positions.keys)
	}
	out.channel(t.node, rotation, t.rotations.times, t.rotations.keys)
}

// faceTrack records the channels that move one node's mesh.
type faceTrack struct {
	node    int
	base    []float64 // the weight of each morph target at rest
	slots   []slot
	weights track // of the slots
	sample  []float64
}

func (t *faceTrack) record(frame *Frame) {
	t.sample = t.sample[:0]
	for _, s := range t.slots {
		t.sample = append(t.sample, frame.Face[s.channel])
	}
	t.weights.add(t.sample...)
}

func (t *faceTrack) write(out *animationWriter) {
	t.weights.finish()
	all := slices.Repeat(t.base, len(t.weights.times))
	for i, weight := range t.weights.keys {
		all[i/len(t.slots)*len(t.base)+t.slots[i%len(t.slots)].target] = weight
	}
	out.channel(t.node, weights, t.weights.times, all)
}

// recorder holds the tracks of one clip at a time.
type recorder struct {
	joints []jointTrack
	faces  []faceTrack
	bytes  int // of the last clip's keys, and so a guess at the next one's
}

// record thins a clip's frames into keys, and writes them.
func (r *recorder) record(clip *Clip, out *animationWriter) error {
	for i := range r.joints {
		r.joints[i].reset()
	}
	for i := range r.faces {
		r.faces[i].weights.reset()
	}
	empty := true
	for frame, err := range clip.Frames {
		if err != nil {
			return err
		}
		for i := range r.joints {
			r.joints[i].record(frame)
		}
		for i := range r.faces {
			r.faces[i].record(frame)
		}
		empty = false
	}
	if empty {
		return nil
	}
	for i := range r.joints {
		r.joints[i].write(out)
	}
	for i := range r.faces {
		r.faces[i].write(out)
	}
	return nil
}
