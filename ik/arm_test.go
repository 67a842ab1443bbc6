package ik

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"

	"signloop/assets"
	"signloop/geom"
	"signloop/internal/testrig"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func armRig(t *testing.T) *assets.Rig {
	t.Helper()
	rig := testrig.BuiltIn()
	return rig
}

// forward rebuilds the arm from the solved rotations alone.
func forward(rig *assets.Rig, side assets.Side, solved *ArmPose) assets.Pose {
	pose := rig.RestPose()
	parent := side.Bone(assets.Clavicle)
	pose.Bones[parent].Rot = solved.Bones[assets.Clavicle].Rot
	for _, b := range []assets.ArmBone{assets.UpperArm, assets.Forearm, assets.Hand} {
		bone := side.Bone(b)
		pose.Bones[bone] = geom.Transform{Rot: solved.Bones[b].Rot, Pos: rig.Carry(&pose, parent, rig.Rest[bone])}
		parent = bone
	}
	return pose
}

func TestReachesEveryReachableTarget(t *testing.T) {
	rig := armRig(t)
	rapid.Check(t, func(t *rapid.T) {
		number := func(lo, hi float64) float64 { return rapid.Float64Range(lo, hi).Draw(t, "") }
		side := assets.Side(rapid.IntRange(0, 1).Draw(t, "side"))
		arm := NewArm(rig, side)
		nearest, farthest := arm.ExactReach()
		way := geom.Exp(geom.V(number(-2, 2), number(-2, 2), 0)).Rotate(geom.Forward)
		target := rig.Rest[side.Bone(assets.UpperArm)].AddScaled(way, number(nearest, farthest))
		want := Wrist{number(wristMin.Supination, wristMax.Supination), number(wristMin.Flexion, wristMax.Flexion), number(wristMin.Radial, wristMax.Radial)}
		var solved ArmPose
		arm.Reach(target, number(-1, 2), &solved)
		arm.Bend(want, &solved)
		if span := solved.Bones[assets.UpperArm].Pos.Dist(target); span < nearest || span > farthest {
			t.Skip("the shoulder's shrug took it out of range")
		}
		pose := forward(rig, side, &solved)
		if miss := pose.Bones[side.Bone(assets.Hand)].Pos.Dist(target); miss > 1e-9 {
			t.Fatalf("the wrist is %v m from its target", miss)
		}
		got := MeasureWrist(rig, &pose, side)
		if geom.V(got.Supination-want.Supination, got.Flexion-want.Flexion, got.Radial-want.Radial).Len() > 1e-6 {
			t.Fatalf("the wrist reads %v, want %v", got, want)
		}
	})
}

func TestDegenerateTargetsKeepTheElbowInRange(t *testing.T) {
	rig := armRig(t)
	shoulder := rig.Rest[assets.Right.Bone(assets.UpperArm)]
	for name, offset := range map[string]geom.Vec{
		"at the shoulder": {}, "out of reach": {Z: 9}, "straight up": {Y: 0.4}, "straight down": {Y: -0.4}, "straight behind": {Z: -0.4},
	} {
		arm, solved := NewArm(rig, assets.Right), ArmPose{}
		arm.Reach(shoulder.Add(offset), 0, &solved)
		arm.Bend(Wrist{}, &solved)
		pose := forward(rig, assets.Right, &solved)
		if bend := ElbowFlexion(&pose, assets.Right); !(bend > MinElbowFlexion-1e-6 && bend < MaxElbowFlexion+1e-6) {
			t.Errorf("%s: the elbow is bent by %v°", name, bend/geom.Degree)
		}
	}
}

func TestWristAnglesMeanTheSameOnBothSides(t *testing.T) {
	rig := armRig(t)
	for _, side := range assets.Sides {
		arm, solved := NewArm(rig, side), ArmPose{}
		arm.Reach(rig.Rest[side.Bone(assets.UpperArm)].Add(geom.V(0, -0.27, 0.25)), 0, &solved)
		inward := geom.V(-side.Outward(), 0, 0)
		for name, c := range map[string]struct {
			wrist       Wrist
			axis, along geom.Vec
		}{
			"a handshake's palm":  {Wrist{}, geom.Forward, inward},
			"a supinated palm":    {Wrist{Supination: math.Pi / 2}, geom.Forward, geom.Up},
			"flexed fingers":      {Wrist{Flexion: math.Pi / 2}, geom.Up, inward},
			"fingers bent radial": {Wrist{Radial: math.Pi / 2}, geom.Up, geom.Up},
		} {
			if got := arm.FrameFor(c.wrist, &solved).Rotate(c.axis); got.Dot(c.along) < 0.98 {
				t.Errorf("%v: %s along %v, want %v", side, name, got, c.along)
			}
		}
	}
}

func TestExcessNamesTheWorstAngle(t *testing.T) {
	over := Wrist{Flexion: wristMax.Flexion + 0.1, Radial: wristMin.Radial - 0.3}
	if math.Abs(over.Excess()-0.3) > 1e-12 || over.Limited().Excess() != 0 {
		t.Errorf("excess %v, and %v once limited", over.Excess(), over.Limited().Excess())
	}
}
