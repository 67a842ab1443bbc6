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

// bench is a rig with its arms down, measured.
type bench struct {
	rig   *assets.Rig
	arms  [2]*ik.Arm
	posed [2]ik.ArmPose
	scene Scene
}

func newBench(rig *assets.Rig) *bench {
	b := &bench{rig: rig}
	for _, side := range assets.Sides {
		b.arms[side] = ik.NewArm(rig, side)
		b.bend(side, geom.V(0.07*side.Outward(), -0.45, 0.15), ik.Shrug{})
	}
	standing := b.pose()
	b.scene = NewModel(rig, &standing).NewScene()
	for _, side := range assets.Sides {
		b.scene.PlaceLimb(side, &b.posed[side])
	}
	return b
}

func (b *bench) bend(side assets.Side, fromShoulder geom.Vec, shrug ik.Shrug) {
	b.arms[side].ReachFrom(shrug, b.rig.Rest[side.Bone(assets.UpperArm)].Add(fromShoulder), 20*geom.Degree, &b.posed[side])
	b.arms[side].Bend(ik.Wrist{}, &b.posed[side])
}

func (b *bench) pose() assets.Pose {
	pose := b.rig.RestPose()
	for _, side := range assets.Sides {
		copy(pose.Bones[side.Bone(assets.Clavicle):], b.posed[side].Bones[:])
	}
	return pose
}

// touch puts a right hand that is one small ball at a point, and returns its part.
func (b *bench) touch(at geom.Vec) Parts {
	const radius = 0.008 // metres
	arm := &b.scene.Arms[assets.Right]
	arm.Capsules[LimbCapsules] = geom.Capsule{A: at, B: at, RA: radius, RB: radius}
	arm.spheres[LimbCapsules], arm.hand = sphere{at, radius}, sphere{at, radius}
	return 1 << LimbCapsules
}

// flared returns the built-in avatar with a left sleeve that widens toward the wrist, by so many metres, on one side only.
func flared(by float64) *assets.Rig {
	rig := *testrig.BuiltIn()
	rig.Skin.Vertices = slices.Clone(rig.Skin.Vertices)
	axis, moved := newLimbAxis(&rig, assets.Left), map[int32]bool{}
	for t, corners := range rig.Skin.Triangles {
		for _, corner := range corners {
			if v := &rig.Skin.Vertices[corner]; rig.Skin.Kind[t] == assets.Cloth && PartsOf(rig.Skin.Owner[t]) == Forearm && v.Pos.X > 0 && !moved[corner] {
				on, along := axis.at(axis.along(v.Pos))
				out := v.Pos.Sub(on).Reject(along).Unit()
				v.Pos, moved[corner] = v.Pos.AddScaled(out, by*max(0, axis.along(v.Pos)-1)*max(0, out.X)), true
			}
		}
	}
	return &rig
}

// skinErrors returns, for a ball laid against each of some triangles, how far the shapes' gap is from none. They are sorted.
func (b *bench) skinErrors(chosen func(t int) bool, pose *assets.Pose, gap func(Parts) float64) (errors []float64) {
	for t, corners := range b.rig.Skin.Triangles {
		if !chosen(t) {
			continue
		}
		var at triangle
		for k, v := range corners {
			at[k] = b.rig.Place(pose, &b.rig.Skin.Vertices[v])
		}
		normal := at[1].Sub(at[0]).Cross(at[2].Sub(at[0])).Unit()
		errors = append(errors, math.Abs(gap(b.touch(at.centre().AddScaled(normal, 0.008)))))
	}
	slices.Sort(errors)
	return errors
}

func TestAHandMeetsASleeveWhereItsClothIs(t *testing.T) {
	b := newBench(flared(0.05))
	b.bend(assets.Left, geom.V(-0.1, -0.15, 0.3), ik.Shrug{})
	b.scene.PlaceLimb(assets.Left, &b.posed[assets.Left])
	pose, axis := b.pose(), newLimbAxis(b.rig, assets.Left)
	errors := b.skinErrors(func(t int) bool {
		at := b.rig.Skin.Vertices[b.rig.Skin.Triangles[t][0]].Pos
		return b.rig.Skin.Kind[t] == assets.Cloth && PartsOf(b.rig.Skin.Owner[t]) == Forearm && at.X > 0 && math.Abs(axis.along(at)-1.5) < 0.25
	}, &pose, func(ball Parts) float64 { return b.scene.FromOtherArm(assets.Right, ball, WholeLimb, 0.05).Gap })
	if len(errors) < 50 || errors[len(errors)*9/10] > 0.004 {
		t.Errorf("of %d triangles, nine in ten are within %.1f mm", len(errors), 1000*errors[len(errors)*9/10])
	}
	if !b.scene.model.Loose(assets.Left) || b.scene.model.Loose(assets.Right) {
		t.Error("only the left sleeve is loose")
	}
}

func TestTheTorsoBendsWithAShoulderAndTheHips(t *testing.T) {
	b := newBench(testrig.BuiltIn())
	b.bend(assets.Left, geom.V(-0.2, -0.1, 0.3), ik.Shrug{Ahead: 0.04})
	pose := b.pose()
	spine := b.rig.Rest[assets.Spine]
	turn := geom.AxisAngle(geom.Left, -12*geom.Degree)
	hips := geom.Transform{Rot: turn, Pos: spine.Sub(turn.Rotate(spine))}
	pose.Bones[assets.Hips] = hips.Mul(pose.Bones[assets.Hips])
	worst := func() float64 {
		errors := b.skinErrors(func(t int) bool {
			owner, at := b.rig.Skin.Owner[t], b.rig.Skin.Vertices[b.rig.Skin.Triangles[t][0]].Pos
			return (owner <= assets.Chest || owner == assets.Left.Bone(assets.Clavicle)) && at.Z > 0.05 && at.Y > spine.Y-0.2
		}, &pose, func(ball Parts) float64 { return b.scene.FromTorso(assets.Right, ball, 0.1).Gap })
		return errors[len(errors)*9/10]
	}
	rigid := worst()
	b.scene.PlaceLimb(assets.Left, &b.posed[assets.Left])
	b.scene.BendTrunk(assets.Hips, hips)
	if bent := worst(); bent > 0.006 || rigid < 2.5*bent {
		t.Errorf("nine triangles in ten are within %.1f mm, and %.1f mm with a rigid torso", 1000*bent, 1000*rigid)
	}
}

func TestTheArmpitIsWhereTheMeshHasIt(t *testing.T) {
	measure := func(rig *assets.Rig) float64 {
		axis := newLimbAxis(rig, assets.Right)
		return newBench(rig).scene.model.armpit(assets.Right, &axis)
	}
	if top, jacket := measure(testrig.BuiltIn()), measure(testrig.Shared(t, "shapes/jacket.glb")); top != 0.5 || jacket < 0.55 || jacket > 0.7 {
		t.Errorf("it is %.2f of the way down under a top, and %.2f under a jacket", top, jacket)
	}
}

func TestACuffIsNotFittedAsPalm(t *testing.T) {
	rig := testrig.Shared(t, "shapes/long-cuffs.glb")
	for i, c := range FitHand(rig, assets.Right, ik.NewHand(rig, assets.Right)).capsules {
		if max(c.RA, c.RB) > 0.03 {
			t.Errorf("capsule %d is %+v", i, c)
		}
	}
}
