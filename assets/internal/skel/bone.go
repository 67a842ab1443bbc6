// Package skel is the canonical skeleton, to which every rig is skinned.
package skel

// Side is the signer's right or left.
type Side int

// The two sides.
const (
	Right Side = iota
	Left
)

// Sides lists both sides, for loops.
var Sides = [2]Side{Right, Left}

// Other returns the opposite side.
func (s Side) Other() Side { return 1 - s }

// Outward is the sign of X on this side of the body.
func (s Side) Outward() float64 { return float64(2*s - 1) }

func (s Side) String() string { return [...]string{"right", "left"}[s] }

// Digit is a thumb or finger.
type Digit int

// The digits, in MediaPipe's order.
const (
	Thumb Digit = iota
	Index
	Middle
	Ring
	Little
	DigitCount
)

func (d Digit) String() string { return [...]string{"thumb", "index", "middle", "ring", "little"}[d] }

// Segments is the number of bones in a digit. The thumb's first is its metacarpal.
const Segments = 3

// Bone indexes the canonical skeleton, parents first. A file's other joints
// are folded into the canonical bone that carries them.
type Bone uint8

// The bones of the trunk. Those of the arms come from Side.Bone and Side.DigitBone.
const (
	Hips Bone = iota
	Spine
	Chest
	Neck
	Head
	RightEye
	LeftEye
	firstArmBone
)

// ArmBone names a bone of either arm.
type ArmBone uint8

// The bones of an arm, before its digits. The twist bones are optional and lie along the forearm.
const (
	Clavicle ArmBone = iota
	UpperArm
	Forearm
	ForearmTwist1
	ForearmTwist2
	Hand
	firstDigitBone
)

// BonesPerArm is the distance from a bone of the right arm to its twin on the left.
const BonesPerArm = Bone(firstDigitBone) + Bone(DigitCount)*Segments

// BoneCount is the size of the canonical skeleton.
const BoneCount = firstArmBone + 2*BonesPerArm

// Bone returns this side's arm bone.
func (s Side) Bone(b ArmBone) Bone { return firstArmBone + Bone(s)*BonesPerArm + Bone(b) }

// DigitBone returns a digit's bone; segment 0 is at the base.
func (s Side) DigitBone(d Digit, segment int) Bone {
	return s.Bone(firstDigitBone) + Bone(int(d)*Segments+segment)
}

// Arm reports which arm b belongs to and which bone of it b is. Digits count as Hand.
func (b Bone) Arm() (side Side, bone ArmBone, ok bool) {
	if b < firstArmBone {
		return 0, 0, false
	}
	b -= firstArmBone
	return Side(b / BonesPerArm), min(ArmBone(b%BonesPerArm), Hand), true
}

// Digit reports which digit and segment b is.
func (b Bone) Digit() (digit Digit, segment int, ok bool) {
	side, _, onArm := b.Arm()
	if !onArm || b < side.Bone(firstDigitBone) {
		return 0, 0, false
	}
	i := int(b - side.Bone(firstDigitBone))
	return Digit(i / Segments), i % Segments, true
}

// Parent returns the bone that b hangs from. The hips are their own parent.
func (b Bone) Parent() Bone {
	side, bone, onArm := b.Arm()
	if _, segment, ok := b.Digit(); ok {
		if segment == 0 {
			return side.Bone(Hand)
		}
		return b - 1
	}
	switch {
	case b == Hips:
		return Hips
	case b == LeftEye:
		return Head
	case onArm && bone == Clavicle:
		return Chest
	case onArm && bone > Forearm:
		return side.Bone(Forearm)
	}
	return b - 1
}

// String returns the bone's name in mapping files, which is VRM 1.0's where that has one.
func (b Bone) String() string {
	side, bone, onArm := b.Arm()
	if !onArm {
		return [...]string{"hips", "spine", "chest", "neck", "head", "rightEye", "leftEye"}[b]
	}
	digit, segment, ok := b.Digit()
	switch {
	case !ok:
		return side.String() + [...]string{"Shoulder", "UpperArm", "LowerArm", "LowerArmTwist1", "LowerArmTwist2", "Hand"}[bone]
	case digit == Thumb:
		return side.String() + "Thumb" + [...]string{"Metacarpal", "Proximal", "Distal"}[segment]
	}
	return side.String() + [...]string{Index: "Index", "Middle", "Ring", "Little"}[digit] +
		[...]string{"Proximal", "Intermediate", "Distal"}[segment]
}

// Required reports whether a rig needs this bone to sign.
func (b Bone) Required() bool {
	_, bone, onArm := b.Arm()
	if onArm {
		return bone == UpperArm || bone == Forearm || bone == Hand
	}
	return b == Hips || b == Head
}

// What every rig is scaled and moved to, in metres. The arm sets the scale because its length
// is the same in any pose and decides what a signer can reach, and because many rigs have no legs.
const (
	ArmLength  = 0.52 // from shoulder to wrist
	HipsHeight = 0.95
)

// The bounds, in metres at life size, on a bone that has to bend.
const (
	ShortestBone = 0.002
	LongestBone  = 2
)
