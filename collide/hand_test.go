package collide

import (
	"math"
	"slices"
	"testing"

	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
	"signloop/internal/testrig"
)

func avatarHands() (*assets.Rig, [2]*ik.Hand) {
	rig := testrig.BuiltIn()
	return rig, [2]*ik.Hand{ik.NewHand(rig, assets.Right), ik.NewHand(rig, assets.Left)}
}

// The poses and planes here are not those that the fit used.
func TestHandCapsulesFollowTheSkin(t *testing.T) {
	rig, hands := avatarHands()
	right := FitHand(rig, assets.Right, hands[assets.Right])
	mirrored := MirrorHand(rig, hands, right)
	if mirrored == nil {
		t.Fatal("the avatar's hands are not taken for mirror images")
	}
	for side, model := range [2]*HandModel{right, mirrored} {
		var misses []float64
		fitted := handFitPoses()
		for i := range fitted {
			var angles ik.Fingers
			var pose ik.DigitPose
			var capsules [HandCapsules]geom.Capsule
			angles.Blend(&fitted[i], &fitted[(i+1)%len(fitted)], 0.5)
			hands[side].Pose(&angles, &pose)
			model.Place(&pose, &capsules)
			for _, p := range outline(handFaces(rig, assets.Side(side), &pose), 171) {
				height := math.Inf(-1)
				for _, c := range capsules {
					height = max(height, c.A.Dot(p.normal)+c.RA, c.B.Dot(p.normal)+c.RB)
				}
				misses = append(misses, math.Abs(height-p.height))
			}
		}
		slices.Sort(misses)
		if usual, worst := misses[len(misses)*95/100], misses[len(misses)-1]; usual > 0.0015 || worst > 0.004 {
			t.Errorf("%s: 95%% within %.1f mm, all within %.1f mm", assets.Side(side), 1000*usual, 1000*worst)
		}
	}
}

func TestAGlovedHandIsNotMirrored(t *testing.T) {
	rig, hands := avatarHands()
	gloved := *rig
	gloved.Skin.Vertices = slices.Clone(rig.Skin.Vertices)
	back := rig.Hands[assets.Left].Frame.Rotate(geom.Vec{Z: -0.004})
	for i := range gloved.Skin.Vertices {
		if v := &gloved.Skin.Vertices[i]; v.Bones[0] == assets.Left.Bone(assets.Hand) {
			v.Pos = v.Pos.Add(back)
		}
	}
	if MirrorHand(&gloved, hands, FitHand(&gloved, assets.Right, hands[assets.Right])) != nil {
		t.Error("hands whose skin differs by 4 mm share a model")
	}
}

func BenchmarkFitHand(b *testing.B) {
	rig, hands := avatarHands()
	for b.Loop() {
		FitHand(rig, assets.Right, hands[assets.Right])
	}
}
