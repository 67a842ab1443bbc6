package character

import (
	"fmt"
	"strings"

	"signloop/assets/avatar/internal/sdf"
	"signloop/geom"
)

// Joint is the start of a bone, in world space.
type Joint struct {
	Name, Parent string
	Pos          geom.Vec
}

const (
	upperArmLength = 272 * mm
	forearmLength  = 250 * mm
)

// The arm is bound part of the way to where it signs, since skinning distorts by how far a joint has turned.
var (
	shoulder     = at(175, 1385, -8)
	upperArmAxis = geom.V(0.6, -0.79, 0.12).Unit()
	elbowFront   = geom.Forward.Reject(upperArmAxis).Unit()
	elbowAxis    = upperArmAxis.Cross(elbowFront)
	forearmAxis  = geom.AxisAngle(elbowAxis, 40*degree).Rotate(upperArmAxis)
	elbow        = shoulder.AddScaled(upperArmAxis, upperArmLength)
	wrist        = elbow.AddScaled(forearmAxis, forearmLength)

	// The left arm's spaces have +Y along the bone, +Z to the side on which the elbow folds, and +X toward the body.
	upperArmSpace = geom.Transform{Rot: geom.Frame(upperArmAxis, elbowFront), Pos: shoulder}
	forearmSpace  = geom.Transform{Rot: geom.Frame(forearmAxis, elbowAxis.Cross(forearmAxis)), Pos: elbow}
	// handSpace has +Y along the left hand and +Z out of its palm; the thumb lies toward −X.
	handSpace = geom.Transform{Rot: geom.Frame(forearmAxis, elbowAxis), Pos: wrist}

	spineRoot = at(0, 1040, -5)
	hip       = at(82, 905, 0)
	knee      = at(98, 500, 8)
)

// Head space has its origin in the middle of the head, level with the eyes. The head is
// modelled at life size and shown a little larger.
const headScale = 1.12

var headOrigin = at(0, 1619, -2)

func fromHead(p geom.Vec) geom.Vec { return headOrigin.AddScaled(p, headScale) }
func toHead(p geom.Vec) geom.Vec   { return p.Sub(headOrigin).Scale(1 / headScale) }

func inHeadSpace(s sdf.Shape) sdf.Shape {
	return func(p geom.Vec) float64 { return s(fromHead(p)) / headScale }
}

func skeleton() []Joint {
	joints := []Joint{
		{"Hips", "", at(0, 950, 0)},
		{"Spine", "Hips", spineRoot},
		{"Spine1", "Spine", at(0, 1150, -8)},
		{"Spine2", "Spine1", at(0, 1260, -12)},
		{"Neck", "Spine2", at(0, 1450, -18)},
		{"Head", "Neck", at(0, 1555, -8)},
	}
	left := []Joint{
		{"LeftEye", "Head", fromHead(eyeCentre)},
		{"LeftUpLeg", "Hips", hip},
		{"LeftLeg", "LeftUpLeg", knee},
		{"LeftShoulder", "Spine2", at(28, 1402, 5)},
		{"LeftArm", "LeftShoulder", shoulder},
		{"LeftForeArm", "LeftArm", elbow},
		{"LeftForeArmTwist1", "LeftForeArm", elbow.Lerp(wrist, 1.0/3)},
		{"LeftForeArmTwist2", "LeftForeArm", elbow.Lerp(wrist, 2.0/3)},
		{"LeftHand", "LeftForeArm", wrist},
	}
	for _, d := range digits {
		parent := "LeftHand"
		for i, p := range d.joints {
			if i == len(d.joints)-1 {
				p = d.tip()
			}
			left = append(left, Joint{d.bone(i), parent, handSpace.Apply(p)})
			parent = d.bone(i)
		}
	}
	joints = append(joints, left...)
	for _, j := range left {
		joints = append(joints, Joint{onRight(j.Name), onRight(j.Parent), j.Pos.Mirror()})
	}
	return joints
}

func onRight(name string) string { return strings.Replace(name, "Left", "Right", 1) }

func (d *digit) bone(segment int) string { return fmt.Sprint("LeftHand", d.name, segment+1) }
