package diag

import "signloop/geom"

const millimetre = 0.001

// What counts as an artifact. These define the product: a count from other
// values cannot be compared with any recorded baseline.
const (
	maxBodyDepth      = 3 * millimetre // a hand or forearm in the torso
	maxHeadDepth      = 3 * millimetre // a hand or forearm in the head
	maxHairDepth      = 8 * millimetre // a hand in hair or a hat, which give
	maxFingerDepth    = 4 * millimetre // one digit in another
	maxFingertipDepth = 4 * millimetre // a fingertip in its palm
	maxHandDepth      = 3 * millimetre // a hand in the other hand or arm
	maxArmDepth       = 5 * millimetre // an arm in the other, or an elbow in the torso

	maxJointExcess  = 0.04            // radians past a range that ik states
	minElbowFlexion = 5 * geom.Degree // of a signing arm

	visiblePixels = 1.0                // the least jitter or flicker
	jitterSteps   = 3                  // running, on alternating sides
	maxSpeed      = 4.0                // m/s, of a wrist or elbow
	maxTurnRate   = 1500 * geom.Degree // per second, of a hand
	flickerWindow = 0.1                // seconds between two reversals

	maxMorphReversal = 0.05 // of a face weight
	maxMorphRate     = 12.0 // per second

	maxAuthoredCorrection = 1 * millimetre // at a reversal that the sign declares
)

// What the definitions leave open.
const (
	// stillSpeed, in m/s, is the speed under which a point has no direction.
	// It covers a tenth of a pixel in a flicker's window.
	stillSpeed = 1 * millimetre
	// A blink is the blinkReach seconds on each side of lids more than blinkClosure shut.
	blinkClosure = 0.75
	blinkReach   = 0.15
	// depthPrecision is the share by which an overlap may be deeper than reported. An armpit's never
	// counts and may last all through a sweep, so it is measured more roughly.
	depthPrecision, armpitPrecision = 0.02, 0.2
	// A slide or circle is held to its sites at pathStops places along it. The skin curves away from a straight path,
	// so a hand may be off it by the share pathBend of the way that it has come.
	pathStops, pathBend = 9, 0.25
	// fingerWidth is the distance between the bones of two digits that touch, as a share of the middle finger's length.
	fingerWidth = 0.25
	// meetingLeeway is how far a finger may go from its written angles to meet the thumb.
	meetingLeeway = 15 * geom.Degree
	// thumbOutAngle is the least between a thumb that is held out and the hand's own direction.
	thumbOutAngle = 45 * geom.Degree
	// gapResolution is how far the gap at a contact may be under-reported.
	gapResolution = 0.05 * millimetre
	// instant, in seconds, absorbs rounding when times are compared.
	instant = 1e-6
)

// A near miss is within nearMargin of a threshold, as a share of it.
const (
	nearMargin = 0.2
	nearShare  = 1 - nearMargin // of a greatest value
	nearAbove  = 1 + nearMargin // of a least one
)

// What the guards allow a sign.
const (
	MaxContactGapMm       = 4.0
	MaxStrokeCorrectionMm = 15.0
	MaxHandshapeErrorDeg  = 25.0
)

// MissedContactMm is the gap that a viewer sees, and of which a command warns.
const MissedContactMm = 10.0

// By how much a sentence must be worse than its baseline to fail.
const (
	baselineMm     = 1.0
	baselineDeg    = 3.0
	baselineCover  = 0.05 // seconds with an eye covered
	baselinePx     = 1.0
	baselineLength = 0.05 // as a share
)
