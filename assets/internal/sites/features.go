package sites

import (
	"math"

	"signloop/assets/internal/face"
	"signloop/assets/internal/meshes"
	"signloop/assets/internal/skel"
	"signloop/assets/internal/surface"
	"signloop/geom"
)

// features locates the parts of a face, in the rig's space.
type features struct {
	chin, mouth, nose, eye, top float64 // heights; the chin's is that of its underside
	eyeOut, mouthOut, halfWidth float64 // from the midline
	front, middle               float64 // depths of the forehead and of the ears
}

// height is from the chin to the eyes. It is the unit of a face's proportions, since hair and hats hide the crown.
func (f *features) height() float64 { return f.eye - f.chin }

// share is a typical proportion, and the bounds within which one that was measured is believed.
type share struct{ least, typical, most float64 }

// believes reports whether part is a plausible share of whole.
func (s share) believes(part, whole float64) bool { return part > s.least*whole && part < s.most*whole }

// The proportions of a face, wide enough for cartoons. They check what a rig shows, and stand in for what it does not.
var (
	eyeInHead      = share{0.2, 0.48, 0.75}  // up from the chin, of the head's height
	eyeAboveNose   = share{0.3, 0.53, 0.75}  // of the height from chin to nose
	eyeInWidth     = share{0.2, 0.42, 0.8}   // out from the midline, of half the head's width
	mouthInFace    = share{0.1, 0.37, 0.65}  // up from the chin, of the face's height
	mouthBelowNose = share{0.3, 0.58, 0.85}  // up from the chin, of the height from chin to nose
	chinBelowMouth = share{0.3, 0.62, 1.05}  // of the height from mouth to eye
	chinBelowNose  = share{0.22, 0.45, 0.75} // of the height from nose to crown
)

const (
	typicalNose     = 0.66 // up from the chin, of the face's height
	typicalMouthOut = 0.8  // of the eye's distance from the midline
	nearestMouth    = 0.12 // below the eyes, of the head's height; a smile that also shuts the eyes seems nearer
	lowestEye       = 0.35 // of the head's height, where the eyes cannot be seen
	tallestHead     = 1.9  // of its width; what is taller is a hat
	foreheadRise    = 0.2  // of the face's height: where above the eyes the forehead's depth is read
	// The ears lie this far behind the forehead, in heights of the face, or at least this share of the head's depth.
	earDepth, deepestEar, earShare = 0.85, 1.2, 0.4
)

// findFeatures measures the bare head: its skin without separate hair, hats and hoods.
func (r *survey) findFeatures(head, neck surface.Surface, throat float64) (f features) {
	p := newProfile(head, r.Rest[skel.Head].Z, throat)
	f.top = p.top
	eye, sawEye := r.eyeCenter()
	sawEye = sawEye && eyeInHead.believes(eye.Y-p.bottom, p.top-p.bottom)
	mouth, sawMouth := r.mouthCenter()
	sawMouth = sawMouth && mouth.Y > p.bottom && (!sawEye || eye.Y-mouth.Y > nearestMouth*(p.top-p.bottom))

	noseBelow := p.bottom + highestNose*(p.top-p.bottom)
	if sawEye {
		noseBelow = eye.Y
	}
	nose, sawNose := p.noseTip(noseBelow)
	sawChin := true
	switch {
	case sawEye && sawMouth:
		f.chin, sawChin = p.chinBelow(mouth.Y, eye.Y-mouth.Y, chinBelowMouth, neck)
	case sawNose:
		f.chin, sawChin = p.chinBelow(nose, p.top-nose, chinBelowNose, neck)
	default:
		f.chin, nose, sawNose = p.plainChin(noseBelow)
	}
	if !sawChin {
		r.doubt("chin", "the profile shows no chin where a face has one, as under a long beard, so it is placed by proportion")
	}

	if f.eye = eye.Y; !sawEye || eye.Y <= f.chin {
		across := p.bottom + eyeInHead.typical*(p.top-p.bottom)
		width := 2 * head.Probe(geom.V(0, across, p.from), geom.Left, bodyReach).Pos.X
		height := max(min(f.top-f.chin, tallestHead*width), skel.ShortestBone)
		f.eye = f.chin + eyeInHead.typical*height
		if lower := nose - f.chin; sawNose && lower > 0 {
			if f.eye = max(f.eye, nose+eyeAboveNose.least*lower); f.eye > nose+eyeAboveNose.most*lower {
				// Either the crown is a hat's, or the nose is a cartoon's, which sits low.
				f.eye = max(nose+eyeAboveNose.typical*lower, f.chin+lowestEye*height)
			}
		}
	}
	f.top = max(f.top, f.eye+skel.ShortestBone)
	f.findDepths(head, p)
	if f.eyeOut = eyeInWidth.typical * f.halfWidth; sawEye && eyeInWidth.believes(eye.X, f.halfWidth) {
		f.eyeOut = eye.X
	}

	f.mouthOut = typicalMouthOut * f.eyeOut
	switch {
	case sawMouth && mouthInFace.believes(mouth.Y-f.chin, f.height()):
		f.mouth = mouth.Y
	case sawNose && nose > f.chin:
		f.mouth = f.chin + mouthBelowNose.typical*(nose-f.chin)
	default:
		f.mouth = f.chin + mouthInFace.typical*f.height()
	}
	f.nose = p.noseBetween(f.mouth, f.eye, f.height())
	return f
}

func (f *features) findDepths(head surface.Surface, p *profile) {
	// A brim or a fringe that is one surface with the face stands out from the bridge of the nose.
	f.front = min(p.depthAt(f.eye+foreheadRise*f.height()), p.depthAt(f.eye)+foreheadRise*f.height())
	back := p.midline.Probe(geom.V(0, f.eye, p.from), geom.Forward.Scale(-1), bodyReach).Pos.Z
	f.middle = max(f.front-earDepth*f.height(), (f.front+back)/2)
	if least := earShare * (f.front - back); f.front-f.middle < least {
		f.middle = f.front - min(least, deepestEar*f.height())
	}
	// The width is read a little before the ears, which would add to it.
	f.halfWidth = head.Probe(geom.V(0, f.eye, (f.front+2*f.middle)/3), geom.Left, bodyReach).Pos.X
}

// eyeCenter finds the left eye by the lids that blink, its bone or its mesh.
func (r *survey) eyeCenter() (geom.Vec, bool) {
	if eye, ok := r.morphCenter(face.Blink); ok {
		return eye, true
	}
	if r.Has[skel.LeftEye] {
		return r.Rest[skel.LeftEye], true
	}
	var mean leftMean
	for i := range r.Meshes {
		if mesh := &r.Meshes[i]; mesh.IsEyes() {
			for _, t := range mesh.Triangles {
				mean.add(mesh.Vertices[t[0]].Pos, 1)
			}
		}
	}
	return mean.value()
}

func (r *survey) mouthCenter() (geom.Vec, bool) {
	for _, channel := range []face.Channel{face.Pucker, face.LipPress, face.Funnel, face.Smile} {
		if mouth, ok := r.morphCenter(channel); ok {
			return mouth, true
		}
	}
	return geom.Vec{}, false
}

// morphCenter returns the middle of what a channel moves most.
func (r *survey) morphCenter(channel face.Channel) (geom.Vec, bool) {
	var mean leftMean
	for _, mesh := range r.Meshes {
		for _, morph := range mesh.Morphs {
			if morph.Channel != channel {
				continue
			}
			for i, v := range morph.Vertices {
				offset, p := meshes.Wide(morph.Offsets[i]), mesh.Vertices[v].Pos
				if channel == face.Blink {
					p = p.Add(offset) // open lids lie above the eye
				}
				mean.add(p, offset.Dot(offset))
			}
		}
	}
	return mean.value()
}

// leftMean is a weighted mean of points, folded onto the left side.
type leftMean struct {
	sum   geom.Vec
	total float64
}

func (m *leftMean) add(p geom.Vec, weight float64) {
	p.X = math.Abs(p.X)
	m.sum, m.total = m.sum.AddScaled(p, weight), m.total+weight
}

func (m *leftMean) value() (geom.Vec, bool) { return m.sum.Scale(1 / m.total), m.total > 0 }
