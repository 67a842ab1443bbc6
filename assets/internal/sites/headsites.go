package sites

import (
	"math"
	"slices"

	"signloop/assets/internal/face"
	"signloop/assets/internal/meshes"
	"signloop/assets/internal/skel"
	"signloop/geom"
)

// features locates the parts of a face, in the rig's space.
type features struct {
	chin, mouth, nose, eye, top float64 // heights; the chin's is that of its underside
	eyeOut, mouthOut, halfWidth float64 // from the midline
	front, middle               float64 // depths of the forehead and of the ears
}

// A typical face, as shares of the height from chin to eye. They stand in for what a rig does not show.
const (
	typicalMouth = 0.37
	typicalNose  = 0.66
)

func (r *survey) findFeatures(head surface) (f features) {
	midline := head.where(func(f *facet) bool { return f.center.X*f.center.X <= f.radius*f.radius }).or(head)
	f.top = midline.extreme(geom.Up).Y
	f.chin = r.chinHeight(midline, f.top)
	height := max(f.top-f.chin, skel.ShortestBone)
	depthAt := func(y float64) float64 {
		return midline.probe(geom.V(0, y, r.Rest[skel.Head].Z), geom.Forward, bodyReach).pos.Z
	}

	f.eye = f.chin + 0.48*height
	eye, found := r.morphCenter(face.Blink)
	if !found && r.Has[skel.LeftEye] {
		eye, found = r.Rest[skel.LeftEye], true
	}
	if found = found && eye.Y > f.chin+0.2*height && eye.Y < f.chin+0.75*height; found {
		f.eye = eye.Y
	}
	chinToEye := f.eye - f.chin
	f.front = depthAt(f.eye + 0.2*chinToEye)
	back := midline.probe(geom.V(0, f.eye, r.Rest[skel.Head].Z), geom.Forward.Scale(-1), bodyReach).pos.Z
	f.middle = max(f.front-0.85*chinToEye, (f.front+back)/2)
	if f.front-f.middle < 0.4*(f.front-back) {
		f.middle = f.front - min(0.4*(f.front-back), 1.2*chinToEye)
	}
	f.halfWidth = head.probe(geom.V(0, f.eye, (f.front+2*f.middle)/3), geom.Left, bodyReach).pos.X
	if f.eyeOut = 0.42 * f.halfWidth; found && eye.X > 0.2*f.halfWidth && eye.X < 0.8*f.halfWidth {
		f.eyeOut = eye.X
	}

	f.mouth, f.mouthOut = f.chin+typicalMouth*chinToEye, 0.8*f.eyeOut
	for _, channel := range []face.Channel{face.Pucker, face.LipPress, face.Funnel, face.Smile} {
		if mouth, ok := r.morphCenter(channel); ok && mouth.Y > f.chin+0.1*chinToEye && mouth.Y < f.chin+0.65*chinToEye {
			f.mouth = mouth.Y
			break
		}
	}

	// The nose is what stands out most from the line between lips and bridge.
	f.nose = f.mouth + (typicalNose-typicalMouth)/(1-typicalMouth)*(f.eye-f.mouth)
	low, high := f.mouth+0.1*(f.eye-f.mouth), f.eye
	lowDepth, highDepth, most := depthAt(low), depthAt(high), 0.03*chinToEye
	for t := 0.15; t < 0.86; t += 0.025 {
		y := low + t*(high-low)
		if out := depthAt(y) - lowDepth - t*(highDepth-lowDepth); out > most {
			f.nose, most = y, out
		}
	}
	return f
}

// chinHeight finds the corner of the profile that points down and forward. The head's weights
// often run on down the throat, so its lowest skin will not do.
func (r *survey) chinHeight(midline surface, top float64) float64 {
	// Leave out the throat: what lies about as far back as the deepest point of the lower profile.
	bottom := midline.extreme(geom.Up.Scale(-1)).Y
	throat, chinToEye := geom.V(0, bottom, bodyReach), -bodyReach
	for t := 0.01; t < 0.7; t += 0.02 {
		if hit, ok := midline.exit(geom.V(0, bottom+t*(top-bottom), r.Rest[skel.Head].Z), geom.Forward, bodyReach); ok {
			if chinToEye = max(chinToEye, hit.pos.Z); t < 0.3 && hit.pos.Z < throat.Z {
				throat = hit.pos
			}
		}
	}
	corner, most := geom.V(0, bottom, 0), math.Inf(-1)
	for _, f := range midline {
		for _, p := range f.corners {
			if out := 0.8*p.Z - p.Y; out > most && p.Z > throat.Z+0.3*(chinToEye-throat.Z) {
				corner, most = p, out
			}
		}
	}
	under, ok := midline.within(corner, 0.15*(top-corner.Y)).exit(
		geom.V(0, corner.Y+0.05*(top-corner.Y), corner.Z-0.04*(top-corner.Y)), geom.Up.Scale(-1), bodyReach)
	if ok {
		return min(under.pos.Y, corner.Y)
	}
	return corner.Y
}

// morphCenter returns the middle of what a channel moves most, folded onto the left side.
func (r *survey) morphCenter(channel face.Channel) (center geom.Vec, ok bool) {
	var total float64
	for _, mesh := range r.Meshes {
		for _, morph := range mesh.Morphs {
			if morph.Channel != channel {
				continue
			}
			for i, v := range morph.Vertices {
				offset, p := meshes.Wide(morph.Offsets[i]), mesh.Vertices[v].Pos
				weight := offset.Dot(offset)
				if p.X < 0 {
					p = p.Mirror()
				}
				if channel == face.Blink {
					p = p.Add(offset) // open lids lie above the eye
				}
				center, total = center.AddScaled(p, weight), total+weight
			}
		}
	}
	if total == 0 {
		return center, false
	}
	return center.Scale(1 / total), true
}

func (r *survey) headSites(head, neck, trunk surface) {
	f := r.findFeatures(head)
	chinToEye := f.eye - f.chin
	brow := f.eye + 0.36*min(chinToEye, f.top-f.eye)
	forehead := f.eye + 0.48*min(chinToEye, f.top-f.eye)
	in := func(x, y float64) geom.Vec { return geom.V(x, y, f.middle) }
	front := geom.Forward
	chinHeight := f.chin + 0.42*(f.mouth-f.chin)
	chin := head.probe(in(0, chinHeight), front, bodyReach).pos
	r.addPlaces(head, []place{
		{"headTop", geom.V(0, f.eye, f.middle+0.2*(f.front-f.middle)), geom.Up, geom.V(0, 1, 0.1), 0.06},
		{"forehead", in(0, forehead), front, geom.V(0, 0.15, 1), broadPatch},
		{"brow", in(1.35*f.eyeOut, brow), front, geom.V(0.55, 0.1, 1), bodyPatch},
		{"temple", in(0, brow-0.1*chinToEye), geom.V(1, 0, 0.62), geom.V(1, 0.05, 0.5), broadPatch},
		{"eye", in(min(1.4*f.eyeOut, 0.8*f.halfWidth), f.eye-0.18*chinToEye), front, geom.V(0.6, 0, 1), bodyPatch},
		{"nose", in(0, f.nose), front, front, smallPatch},
		{"noseSide", in(0.55*f.eyeOut, f.nose), front, geom.V(0.6, 0, 1), smallPatch},
		{"upperLip", in(0, f.mouth+0.35*(f.nose-f.mouth)), front, geom.V(0, -0.1, 1), smallPatch},
		// Just below the parting of the lips, through which a ray would pass.
		{"mouth", in(0, f.mouth-0.04*chinToEye), front, geom.V(0, -0.1, 1), bodyPatch},
		{"mouthCorner", in(1.15*f.mouthOut, f.mouth), front, geom.V(0.5, -0.1, 1), bodyPatch},
		{"chin", in(0, chinHeight), front, geom.V(0, -0.25, 1), bodyPatch},
		{"cheek", in(0, f.mouth+0.5*(f.nose-f.mouth)), geom.V(0.9, 0, 1), geom.V(1, -0.1, 0.7), broadPatch},
		{"jaw", in(0, f.mouth), geom.V(0.9, -0.3, 1), geom.V(1, -0.4, 0.65), bodyPatch},
		{"ear", in(0, f.eye-0.15*chinToEye), geom.Left, geom.V(1, 0, 0.1), broadPatch},
	})

	// The ray down from inside the chin stops short of the chest, which may be weighted to the neck.
	inChin := geom.V(0, chinHeight, chin.Z-0.22*(chin.Z-f.middle))
	whole := slices.Concat(head, neck)
	r.addPlaces(whole.within(inChin, 0.3*chinToEye).or(head), []place{{"underChin", inChin, geom.V(0, -1, 0), geom.V(0, -1, 0.45), bodyPatch}})

	shoulders := (r.Rest[skel.Left.Bone(skel.UpperArm)].Y + r.Rest[skel.Right.Bone(skel.UpperArm)].Y) / 2
	inNeck := geom.V(0, f.chin-geom.Clamp(0.3*(f.chin-shoulders), 0.01, 0.035), r.Rest[skel.Head].Z)
	onNeck := geom.V(0, max(inNeck.Y, f.chin-0.012), inNeck.Z)
	r.addPlaces(slices.Concat(whole, trunk).within(inNeck, limbReach).or(head), []place{
		{"throat", inNeck, front, geom.V(0, -0.1, 1), bodyPatch},
		{"neck", onNeck, geom.V(1, 0, 0.55), geom.V(1, 0, 0.6), bodyPatch},
	})
	r.setRegion("head", "nose", whole, skel.Right, skel.Left)
}
