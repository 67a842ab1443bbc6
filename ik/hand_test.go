package ik

import (
	"math"
	"math/rand/v2"
	"testing"

	"signloop/assets"
	"signloop/geom"
)

// skeletonHands builds two mirrored hands, turned awkwardly, whose fingers rest fanned and curled by the given angles.
func skeletonHands(fan, curl float64) *assets.Rig {
	rig := &assets.Rig{}
	right := geom.Transform{Rot: geom.Exp(geom.V(0.4, -1.1, 2)), Pos: geom.V(-0.6, 1.3, 0.1)}
	rig.Hands[assets.Right].Frame, rig.Hands[assets.Left].Frame = right.Rot, right.Rot.Mirror()
	rig.Rest[assets.Right.Bone(assets.Hand)], rig.Rest[assets.Left.Bone(assets.Hand)] = right.Pos, right.Pos.Mirror()
	for d := range assets.DigitCount {
		joint := geom.V(0.04-0.02*float64(d), 0.09, 0)
		axes := geom.AxisAngle(geom.Forward, fan*float64(d-assets.Middle))
		if d == assets.Thumb {
			joint.Y, axes = 0.02, geom.AxisAngle(geom.Forward, -0.7)
		}
		for s, length := range [...]float64{0.04, 0.025, 0.02} {
			rig.Rest[assets.Right.DigitBone(d, s)], rig.Rest[assets.Left.DigitBone(d, s)] = right.Apply(joint), right.Apply(joint).Mirror()
			if d != assets.Thumb && s > 0 {
				axes = axes.Mul(geom.AxisAngle(geom.Left, curl))
			}
			joint = joint.AddScaled(axes.Rotate(geom.Up), length)
		}
		rig.Hands[assets.Right].Tips[d], rig.Hands[assets.Left].Tips[d] = right.Apply(joint), right.Apply(joint).Mirror()
	}
	return rig
}

func randomFingers(random *rand.Rand) (f Fingers) {
	for d := range f {
		for k := range f[d] {
			f[d][k] = 2.4*random.Float64() - 0.5
		}
	}
	return f
}

func tipsAt(hand *Hand, f *Fingers) [assets.DigitCount]geom.Vec {
	var p DigitPose
	hand.Pose(f, &p)
	return hand.Tips(&p)
}

func TestZeroAnglesStraightenCurledAndFannedFingers(t *testing.T) {
	tips := tipsAt(NewHand(skeletonHands(0.2, 0.6), assets.Right), &Fingers{})
	for d := assets.Index; d < assets.DigitCount; d++ {
		if want := geom.V(0.04-0.02*float64(d), 0.175, 0); tips[d].Dist(want) > 1e-9 {
			t.Errorf("%s tip at %v, want %v", d, tips[d], want)
		}
	}
}

func TestBendIsTowardThePalmAndSpreadTowardTheThumb(t *testing.T) {
	f := Fingers{assets.Middle: {BaseBend: math.Pi / 2}, assets.Index: {Spread: math.Pi / 2}}
	tips := tipsAt(NewHand(skeletonHands(0, 0), assets.Right), &f)
	if tips[assets.Middle].Dist(geom.V(0, 0.09, 0.085)) > 1e-7 || tips[assets.Index].Dist(geom.V(0.105, 0.09, 0)) > 1e-7 {
		t.Errorf("tips at %v", tips)
	}
}

func TestDigitPoseCarriesTheRigAndMirrors(t *testing.T) {
	rig, random := skeletonHands(0.2, 0.6), rand.New(rand.NewPCG(1, 2))
	for range 50 {
		f, pose := randomFingers(random), rig.RestPose()
		for _, side := range assets.Sides {
			hand, frame := NewHand(rig, side), rig.HandFrame(&pose, side)
			var p DigitPose
			hand.Pose(&f, &p)
			for i := range p {
				pose.Bones[side.DigitBone(assets.Thumb, 0)+assets.Bone(i)] = frame.Mul(p[i])
			}
			for d, tip := range hand.Tips(&p) {
				if miss := rig.Tip(&pose, side, assets.Digit(d)).Dist(frame.Apply(tip)); miss > 1e-6 {
					t.Fatalf("%s %s: the rig's tip is %g m from Tips", side, assets.Digit(d), miss)
				}
			}
		}
		for d := range assets.DigitCount {
			if miss := rig.Tip(&pose, assets.Right, d).Mirror().Dist(rig.Tip(&pose, assets.Left, d)); miss > 1e-6 {
				t.Fatalf("%s: the hands differ by %g m", d, miss)
			}
		}
	}
}

func TestDigitAxesPredictMotion(t *testing.T) {
	const nudge = 1e-5
	random := rand.New(rand.NewPCG(3, 4))
	for _, side := range assets.Sides {
		hand, f := NewHand(skeletonHands(0.2, 0.6), side), randomFingers(random)
		var p DigitPose
		hand.Pose(&f, &p)
		for d := range assets.DigitCount {
			tip := hand.Tips(&p)[d]
			for k, axis := range hand.Axes(&f, &p, d) {
				moved := f
				moved[d][k] += nudge
				got := tipsAt(hand, &moved)[d].Sub(tip).Scale(1 / nudge)
				if want := axis.Cross(tip.Sub(p[int(d)*assets.Segments+AngleSegment[k]].Pos)); got.Dist(want) > 1e-5 {
					t.Errorf("%s %s angle %d moves the tip by %v, want %v", side, d, k, got, want)
				}
			}
		}
	}
}

func BenchmarkHandPose(b *testing.B) {
	hand, f := NewHand(skeletonHands(0.2, 0.6), assets.Right), randomFingers(rand.New(rand.NewPCG(5, 6)))
	var p DigitPose
	b.ReportAllocs()
	for b.Loop() {
		hand.Pose(&f, &p)
	}
}
