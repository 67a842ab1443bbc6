package assets

import (
	"signloop/assets/internal/skel"
)

// Side is the signer's right or left. Its methods Bone and DigitBone name the bones of that arm.
type Side = skel.Side

// The two sides.
const (
	Right = skel.Right
	Left  = skel.Left
)

// Sides lists both sides, for loops.
var Sides = skel.Sides

// Digit is a thumb or finger.
type Digit = skel.Digit

// The digits, in MediaPipe's order.
const (
	Thumb      = skel.Thumb
	Index      = skel.Index
	Middle     = skel.Middle
	Ring       = skel.Ring
	Little     = skel.Little
	DigitCount = skel.DigitCount
)

// Segments is the number of bones in a digit. The thumb's first is its metacarpal.
const Segments = skel.Segments

// Bone indexes the canonical skeleton, parents first. A file's other joints
// are folded into the canonical bone that carries them.
type Bone = skel.Bone

// The bones of the trunk. Those of the arms come from Side.Bone and Side.DigitBone.
const (
	Hips     = skel.Hips
	Spine    = skel.Spine
	Chest    = skel.Chest
	Neck     = skel.Neck
	Head     = skel.Head
	RightEye = skel.RightEye
	LeftEye  = skel.LeftEye
)

// BoneCount is the size of the canonical skeleton.
const BoneCount = skel.BoneCount

// ArmBone names a bone of either arm.
type ArmBone = skel.ArmBone

// The bones of an arm, before its digits. The twist bones are optional and lie along the forearm.
const (
	Clavicle      = skel.Clavicle
	UpperArm      = skel.UpperArm
	Forearm       = skel.Forearm
	ForearmTwist1 = skel.ForearmTwist1
	ForearmTwist2 = skel.ForearmTwist2
	Hand          = skel.Hand
)
