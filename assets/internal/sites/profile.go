package sites

import (
	"math"
	"slices"

	"signloop/assets/internal/surface"
	"signloop/geom"
)

// profile is a head's outline from the side, along its midline.
type profile struct {
	midline     surface.Surface
	from        float64 // a depth inside the head, from which rays start
	throat      float64 // its depth, where it is on the neck
	bottom, top float64
}

func onMidline(s surface.Surface) surface.Surface {
	return s.Where(func(f *surface.Facet) bool { return math.Abs(f.Center.X) <= f.Radius })
}

func newProfile(head surface.Surface, from, throat float64) *profile {
	midline := onMidline(head).Or(head)
	return &profile{midline, from, throat, midline.Extreme(geom.Up.Scale(-1)).Y, midline.Extreme(geom.Up).Y}
}

// at returns the height that is a share of the way up.
func (p *profile) at(share float64) float64 { return p.bottom + share*(p.top-p.bottom) }

func (p *profile) depthAt(y float64) float64 {
	return p.midline.Probe(geom.V(0, y, p.from), geom.Forward, bodyReach).Pos.Z
}

// These are shares of the head's height.
const (
	profileStep = 0.005
	lowestNose  = 0.12
	highestNose = 0.58
	noseSpan    = 0.12  // how far above and below its tip a nose has fallen back
	flattest    = 0.025 // how far it must have
	longestNose = 0.3   // what stands out farther from the face above it is a brim
)

// noseTip finds the height, below a limit, at which the profile stands out most and falls back on both sides.
func (p *profile) noseTip(below float64) (y float64, ok bool) {
	depths := make([]float64, int(1/profileStep))
	for i := range depths {
		depths[i] = p.depthAt(p.at(float64(i) * profileStep))
	}
	const span = int(noseSpan / profileStep)
	height, most := p.top-p.bottom, math.Inf(-1)
	for i := int(lowestNose / profileStep); i+span < len(depths) && p.at(float64(i)*profileStep) < below; i++ {
		under, over := depths[i]-slices.Min(depths[i-span:i]), depths[i]-slices.Min(depths[i+1:i+span+1])
		if min(under, over) > flattest*height && over < longestNose*height && depths[i] > most && depths[i] >= depths[i+1] {
			y, most, ok = p.at(float64(i)*profileStep), depths[i], true
		}
	}
	return y, ok
}

// noseBetween finds what stands out most from the line between the lips and the bridge of the nose.
func (p *profile) noseBetween(mouth, eye, faceHeight float64) float64 {
	const (
		aboveLips         = 0.1 // of the height from mouth to eye
		first, last, step = 0.15, 0.86, 0.025
		least             = 0.03 // of the face's height
	)
	nose := mouth + (typicalNose-mouthInFace.typical)/(1-mouthInFace.typical)*(eye-mouth)
	low := mouth + aboveLips*(eye-mouth)
	lowDepth, highDepth, most := p.depthAt(low), p.depthAt(eye), least*faceHeight
	for t := first; t < last; t += step {
		y := low + t*(eye-low)
		if out := p.depthAt(y) - lowDepth - t*(highDepth-lowDepth); out > most {
			nose, most = y, out
		}
	}
	return nose
}

// chinSlopes say how much forward counts against down in finding the chin's corner. On a weak chin
// the first finds the lips, so gentler ones follow.
var chinSlopes = []float64{0.8, 0.5, 0.3, 0.15}

// chinBelow finds the underside of a chin that lies a plausible share of a length below a feature. Where there is
// none, it is where the head ends, as on a chibi, or the typical share, as under a beard that is one surface with the face.
func (p *profile) chinBelow(feature, length float64, drop share, neck surface.Surface) (y float64, seen bool) {
	const anotherCorner = 0.3 // of the typical drop: what lies less below a corner is that corner's own underside
	// A weak chin is often weighted to the neck.
	withNeck := *p
	withNeck.midline = slices.Concat(p.midline, onMidline(neck))
	typical, lowest := feature-drop.typical*length, feature
	for _, outline := range []*profile{p, &withNeck} {
		for _, slope := range chinSlopes {
			under, corner := outline.chinCorner(slope, p.bottom-length, feature)
			if outline == p {
				lowest = min(lowest, under)
			}
			if !drop.believes(feature-under, length) || feature-corner <= drop.least*length {
				continue
			}
			// A lower lip passes for a chin, until the real one is found nearer the usual place.
			if !seen || under < y-anotherCorner*drop.typical*length && math.Abs(under-typical) < math.Abs(y-typical) {
				y, seen = under, true
			}
		}
		if seen || lowest > typical && p.bottom > typical {
			break
		}
	}
	if seen {
		return y, true
	}
	return max(lowest, typical), lowest > typical
}

// plainChin finds the chin of a face with no other feature to go by. Where the jaw runs on far below
// the sharpest corner of the profile, that corner is a nose, as on many cartoons.
func (p *profile) plainChin(below float64) (chin, nose float64, sawNose bool) {
	const longestJaw = 0.13 // of the head's height, below the chin's corner
	chin, corner := p.chinCorner(chinSlopes[0], p.bottom, below)
	if lowest, _ := p.chinCorner(chinSlopes[2], p.bottom, below); corner-lowest > longestJaw*(p.top-lowest) {
		return lowest, corner, true
	}
	return chin, 0, false
}

// chinCorner finds, between two heights, the corner of the profile that points down and forward, and the underside
// of the jaw behind it. The head's weights often run on down the throat, so its lowest skin will not do.
func (p *profile) chinCorner(slope, low, high float64) (under, corner float64) {
	const (
		// Shares of the head's height: the throat is sought below one, and the face's front below the other.
		throatBelow, faceBelow = 0.3, 0.7
		first, step            = 0.01, 0.02
		// clearOfThroat is the share of the way from the throat to the face's front before which a chin lies.
		clearOfThroat = 0.3
		// The ray to the underside starts this far above and behind the corner, and stays this near it, in heights of the head.
		above, behind, near = 0.05, 0.04, 0.15
	)
	throat, front := p.throat, -bodyReach
	for t := first; t < faceBelow && p.at(t) < high; t += step {
		if hit, ok := p.midline.Exit(geom.V(0, p.at(t), p.from), geom.Forward, bodyReach); ok {
			if front = max(front, hit.Pos.Z); t < throatBelow {
				throat = min(throat, hit.Pos.Z)
			}
		}
	}
	best, most := geom.V(0, p.bottom, 0), math.Inf(-1)
	for _, f := range p.midline {
		for _, q := range f.Corners {
			if out := slope*q.Z - q.Y; out > most && q.Y >= low && q.Y < high && q.Z > throat+min(clearOfThroat, slope/2)*(front-throat) {
				best, most = q, out
			}
		}
	}
	height := p.top - best.Y
	hit, ok := p.midline.Within(best, near*height).Exit(geom.V(0, best.Y+above*height, best.Z-behind*height), geom.Up.Scale(-1), bodyReach)
	if ok {
		return min(hit.Pos.Y, best.Y), best.Y
	}
	return best.Y, best.Y
}
