package diag

import (
	"math"
	"slices"
	"testing"

	"signloop/anim"
	"signloop/assets"
	"signloop/geom"
)

// boxRig is a rig of boxes in a T-pose, palms down, in which every depth is known exactly.
const (
	torsoFront = 0.1
	faceFront  = 0.09
	armHeight  = 1.4
	armHalf    = 0.02  // half the thickness of an arm or palm
	digitHalf  = 0.008 // and of a digit
	digitPitch = 0.024
	segment    = 0.03
)

func boxRig() *assets.Rig {
	rig := &assets.Rig{Name: "figure", SHA256: "f16"}
	for bone, height := range []float64{0.95, 1.1, 1.3, 1.46, 1.55, 1.65, 1.65} {
		rig.Rest[bone] = geom.V(0, height, 0)
	}
	addBox(rig, assets.Chest, geom.V(0, 1.175, 0), geom.V(0.15, 0.275, torsoFront))
	addBox(rig, assets.Head, geom.V(0, 1.625, 0), geom.V(0.08, 0.125, faceFront))
	for _, side := range assets.Sides {
		at := func(out, z float64) geom.Vec { return geom.V(side.Outward()*out, armHeight, z) }
		limb := func(bone assets.Bone, from, to, z, halfY, halfZ float64) {
			rig.Rest[bone] = at(from, z)
			addBox(rig, bone, at((from+to)/2, z), geom.V((to-from)/2, halfY, halfZ))
		}
		limb(side.Bone(assets.UpperArm), 0.35, 0.45, 0, armHalf, armHalf)
		limb(side.Bone(assets.UpperArm), 0.2, 0.3, 0, armHalf, armHalf)
		limb(side.Bone(assets.Forearm), 0.45, 0.7, 0, armHalf, armHalf)
		limb(side.Bone(assets.Hand), 0.7, 0.8, 0, armHalf, 0.045)
		for d := range assets.DigitCount {
			z := (2.5 - float64(d)) * digitPitch
			for s := range assets.Segments {
				from := 0.8 + float64(s)*segment
				limb(side.DigitBone(d, s), from, from+segment, z, digitHalf, digitHalf)
			}
			rig.Hands[side].Tips[d] = at(0.8+assets.Segments*segment, z)
		}
		rig.Hands[side].Frame = geom.Frame(geom.V(side.Outward(), 0, 0), geom.V(0, -1, 0))
		rig.Hands[side].ElbowAxis = geom.V(0, -side.Outward(), 0)
	}
	brow := slices.IndexFunc(rig.Skin.Vertices, func(v assets.Vertex) bool { return v.Bones[0] == assets.Head })
	rig.Meshes = []assets.Mesh{{Vertices: rig.Skin.Vertices, Morphs: []assets.Morph{
		{Channel: assets.BrowRaise, Vertices: []int32{int32(brow)}, Offsets: [][3]float32{{0, 0.01, 0}}},
	}}}
	return rig
}

// addBox returns its triangles, two a side, in the order −X, +X, −Y, +Y, −Z, +Z. A negative size turns it inside out.
func addBox(rig *assets.Rig, bone assets.Bone, center, half geom.Vec) (triangles []int32) {
	s := &rig.Skin
	base := int32(len(s.Vertices))
	for i := range 8 {
		corner := geom.V(half.X*float64(i&1*2-1), half.Y*float64(i&2-1), half.Z*float64(i&4/2-1))
		s.Vertices = append(s.Vertices, assets.Vertex{Pos: center.Add(corner), Bones: [4]assets.Bone{bone}, Weights: [4]float32{1}})
	}
	for _, q := range [6][4]int32{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}} {
		triangles = append(triangles, int32(len(s.Triangles)), int32(len(s.Triangles)+1))
		s.Triangles = append(s.Triangles, [3]int32{base + q[0], base + q[1], base + q[2]}, [3]int32{base + q[0], base + q[2], base + q[3]})
		s.Owner, s.Kind = append(s.Owner, bone, bone), append(s.Kind, assets.Flesh, assets.Flesh)
	}
	return triangles
}

var (
	rightHand = assets.Right.Bone(assets.Hand)
	rightTip  = assets.Right.DigitBone(assets.Index, 2)
)

// turn rotates a bone and all that follows it on its arm.
func turn(pose *assets.Pose, from assets.Bone, axis geom.Vec, angle float64) {
	pivot, rotation := pose.Bones[from].Pos, geom.AxisAngle(axis, angle)
	carry(pose, from, geom.Transform{Rot: rotation, Pos: pivot.Sub(rotation.Rotate(pivot))})
}

func carry(pose *assets.Pose, from assets.Bone, by geom.Transform) {
	side, _, _ := from.Arm()
	for bone := from; bone <= side.DigitBone(assets.Little, assets.Segments-1); bone++ {
		pose.Bones[bone] = by.Mul(pose.Bones[bone])
	}
}

// lift raises the whole right arm.
func lift(pose *assets.Pose, height float64) {
	carry(pose, assets.Right.Bone(assets.Clavicle), geom.Transform{Rot: geom.Identity, Pos: geom.Up.Scale(height)})
}

// poke puts the right index tip's back face some way behind a plane that faces forward.
func poke(pose *assets.Pose, height, front, depth float64) {
	pose.Bones[rightTip].Pos = geom.V(0.01, height, front+digitHalf-depth)
}

const stepRate = 120

// A script is a performance made by a test: it changes the rest pose at each time.
type script struct {
	rig   *assets.Rig
	score *anim.Score
	act   func(*anim.State)
	steps int
	state anim.State
}

func (s *script) Step() bool {
	s.At(float64(s.steps) / stepRate)
	s.steps++
	return s.state.T <= s.score.Duration+instant
}

func (s *script) State() *anim.State { return &s.state }

func (s *script) At(t float64) *anim.State {
	s.state = anim.State{T: t, Pose: s.rig.RestPose()}
	s.act(&s.state)
	return &s.state
}

func stepOf(s *anim.State) int { return int(math.Round(s.T * stepRate)) }

// perform inspects one second of a script.
func perform(t *testing.T, rig *assets.Rig, score anim.Score, act func(*anim.State), rates ...int) *Findings {
	t.Helper()
	score.Duration = 1
	play := func() player { return &script{rig: rig, score: &score, act: act} }
	findings, err := New(rig).inspect(t.Context(), clip{&score, stepRate, play}, focus{}, rates)
	if err != nil {
		t.Fatal(err)
	}
	return findings
}
