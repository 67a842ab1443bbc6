package lexcheck

import "signloop/geom"

// ASL-LEX was coded by eye, and gives no figures. These say where each category ends. Distances are in metres.
const (
	touching  = 0.005 // skin this close is in contact
	grazing   = 0.015 // a hand this close has come to the skin, if not quite touched it
	atPlace   = 0.05  // a hand this close is at a place
	backswing = 0.1   // and so is one that comes from this close to end on it
	nearHead  = 0.14  // a hand this close is at the head, if away from its skin
	nearBody  = 0.07
	// closeUnder is the gap over which skin comes to count e times less as being under the hand.
	closeUnder = 0.005
	lookout    = 0.3 // nothing farther is searched for

	raised = 0.1 // a hand this far from where it idles takes part
	// passiveShare is the most that a base hand moves, as a share of the other's movement.
	passiveShare = 0.5
	// unlikeHands is the mean difference in the fingers' curl past which two hands have different shapes.
	unlikeHands = 25 * geom.Degree

	stillPath   = 0.016 // a hand that stays within this has no path
	pivotPath   = 0.03  // nor has one that twists about a point that stays within this
	leastBulge  = 0.008
	curvedBulge = 0.1  // a leg that bows by this share of its length is curved
	roundArea   = 0.35 // a loop that encloses this share of the circle across it is circular
	cornerAngle = 50 * geom.Degree
	retraceGap  = 0.3 // a leg that ends within this share of its length from the line of the last goes back over it

	changedCurl   = 25 * geom.Degree // the sum of a finger's three bends
	changedSpread = 9 * geom.Degree
	twisted       = 40 * geom.Degree

	extendedBend = 30 * geom.Degree  // a finger whose curl is less is fully extended
	closedCurl   = 175 * geom.Degree // and one whose curl is more, fully flexed
	closedBase   = 50 * geom.Degree  // if its knuckle bends this much
)
