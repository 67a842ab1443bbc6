package collide

import "signloop/geom"

// box is round a capsule, along the scene's axes. Each corner is three whole numbers in one word, so that two boxes are
// compared in a few instructions.
type box struct{ low, high uint64 }

const (
	boxBits = 21   // for each coordinate; the highest is left clear, to borrow from
	boxUnit = 1e-5 // metres, which spans five each way
	boxOnes = 1 | 1<<boxBits | 1<<(2*boxBits)
	boxTops = boxOnes << (boxBits - 1)
)

func boxUnits(metres float64) int64 { return int64(metres * (1 / boxUnit)) }

func boxRound(c *geom.Capsule) box {
	const middle, rounding = boxTops >> 1, 3 * boxOnes
	ra, rb := boxUnits(c.RA), boxUnits(c.RB)
	ax, ay, az, bx, by, bz := boxUnits(c.A.X), boxUnits(c.A.Y), boxUnits(c.A.Z), boxUnits(c.B.X), boxUnits(c.B.Y), boxUnits(c.B.Z)
	return box{
		uint64(middle - rounding + min(ax-ra, bx-rb) + min(ay-ra, by-rb)<<boxBits + min(az-ra, bz-rb)<<(2*boxBits)),
		uint64(middle + rounding + max(ax+ra, bx+rb) + max(ay+ra, by+rb)<<boxBits + max(az+ra, bz+rb)<<(2*boxBits)),
	}
}

// box readies the boxes of some parts. Most poses need none.
func (a *Arm) box(parts Parts) {
	for rest := parts &^ a.boxed; rest != 0; rest &= rest - 1 {
		a.boxes[rest.first()] = boxRound(a.bounding(rest.first()))
	}
	a.boxed |= parts
}

// overlapping keeps those of some boxed parts that may be within a gap of a box. Which are follows no pattern, so it makes no branch of that.
func (a *Arm) overlapping(parts Parts, b box, gap float64) (kept Parts) {
	const widest = 1 // metres; more could run over into the next coordinate
	if gap > widest {
		return parts
	}
	grown := uint64(boxUnits(gap) * boxOnes)
	high, low := b.high+grown+boxTops, b.low-grown-boxTops
	first, end := parts.span()
	boxes := a.boxes[first:end]
	for i := len(boxes) - 1; i >= 0; i-- {
		apart := ^((high - boxes[i].low) & (boxes[i].high - low)) & boxTops
		kept = kept<<1 | Parts((apart-1)>>63) // one if that is zero
	}
	return kept << first & parts
}
