package skin

import (
	"math"
	"math/bits"
	"sync/atomic"

	"signloop/assets"
)

// A memory holds the keys of poses that a watch has found clear. Signs and
// handshape changes recur, and most frames of a bisect are the same in every setting.
// It holds no depths, so what it happens to hold or has lost changes no result.
type memory [1 << 19]atomic.Uint64

func (m *memory) has(key uint64) bool { return m[key%uint64(len(m))].Load() == key }

func (m *memory) add(key uint64) { m[key%uint64(len(m))].Store(key) }

// grain is the difference, in metres or in a quaternion's terms, under which two poses may share a key.
const grain = 1.0 / (1 << 30)

func mix(hash, next uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	hi, lo := bits.Mul64(hash^next^0xa0761d6478bd642f, golden)
	return hi ^ lo
}

// joint hashes how a bone stands to its parent.
func (m *mesh) joint(bone assets.Bone) uint64 {
	j := &m.joints[bone]
	if j.stamp != m.stamp {
		parent, own := &m.pose.Bones[bone.Parent()], &m.pose.Bones[bone]
		back := parent.Rot.Inverse()
		turn, offset := back.Mul(own.Rot), back.Rotate(own.Pos.Sub(parent.Pos))
		j.stamp, j.hash = m.stamp, 0
		for _, x := range [...]float64{turn.W, turn.X, turn.Y, turn.Z, offset.X, offset.Y, offset.Z} {
			// The shift makes every term positive, and moves 0 and 1 off the edge of a grain.
			j.hash = mix(j.hash, uint64(int64((x+16+grain/2)/grain)))
		}
	}
	return j.hash
}

// between lists the joints that decide how some bones stand to each other.
func between(grips []grip) (joints []assets.Bone) {
	var below [assets.BoneCount]int // how many of the grips each joint moves
	for _, g := range grips {
		for bone := g.bone; bone != assets.Hips; bone = bone.Parent() {
			below[bone]++
		}
	}
	for bone, n := range &below {
		if n > 0 && n < len(grips) {
			joints = append(joints, assets.Bone(bone))
		}
	}
	return joints
}

// key identifies the watch's question in the current pose.
func (w *Watch) key() uint64 {
	key := mix(w.question, math.Float64bits(w.gauge.Least))
	for _, bone := range w.joints {
		key = mix(key, w.posed.mesh.joint(bone))
	}
	return key
}
