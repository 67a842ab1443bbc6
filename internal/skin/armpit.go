package skin

import (
	"math"

	"signloop/assets"
	"signloop/geom"
)

// standingAngle is how far from the vertical the arms of someone standing at ease hang.
const standingAngle = 15 * geom.Degree

// Standing lets each arm hang. It owes nothing to the solver's own rest.
func Standing(rig *assets.Rig) assets.Pose {
	pose := rig.RestPose()
	for _, side := range assets.Sides {
		upperArm := side.Bone(assets.UpperArm)
		shoulder, elbow := rig.Rest[upperArm], rig.Rest[side.Bone(assets.Forearm)]
		out, down := math.Sincos(standingAngle)
		turn := geom.Between(elbow.Sub(shoulder).Unit(), geom.V(side.Outward()*out, -down, 0))
		for bone := upperArm; bone <= side.DigitBone(assets.Little, assets.Segments-1); bone++ {
			pose.Bones[bone] = geom.Transform{Rot: turn, Pos: shoulder.Add(turn.Rotate(rig.Rest[bone].Sub(shoulder)))}
		}
	}
	return pose
}

// armpit is how far down the upper arm its skin, or its sleeve, is one with the standing trunk: joined to it, or inside it.
func armpit(rig *assets.Rig, side assets.Side, trunk *view) (share float64) {
	const joined = 1.0 / 3 // of a vertex's weight, on the trunk
	for t, corners := range rig.Skin.Triangles {
		if rig.Skin.Owner[t] != side.Bone(assets.UpperArm) {
			continue
		}
		trunk.mesh.place(corners[:])
		for _, corner := range corners {
			v := &rig.Skin.Vertices[corner]
			if down := downUpperArm(rig, side, v.Pos); down > share && (trunkWeight(v) >= joined || trunk.inside(trunk.mesh.placed[corner])) {
				share = down
			}
		}
	}
	return share
}

func trunkWeight(v *assets.Vertex) (weight float32) {
	for i, bone := range v.Bones {
		if _, part, onArm := bone.Arm(); !onArm || part == assets.Clavicle {
			weight += v.Weights[i]
		}
	}
	return weight
}
