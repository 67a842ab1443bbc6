package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Subject is what a camera needs to know of a signer. Convert it from a rig: camera.Subject(rig.Heights()).
type Subject struct {
	Waist, Neck, Crown [3]float64 // Neck is where the head joins it
}

// How the shots are framed.
const (
	// The room above the crown and below the waist, as shares of the height between them. With
	// closeHeadroom alone, one sign in a hundred has a hand out of the picture, such as SHARK and SKIRT.
	headroom, footroom = 0.21, 0.06
	closeHeadroom      = 0.09

	handRoom = 0.22 // by which the side view looks ahead of the body, as a share of its height

	faceHeads  = 1.1  // the close-up's size is so many heads,
	faceTrunks = 0.16 // and this share of the height from waist to crown
	faceDrop   = 0.44 // from the crown to its middle, as a share of its size
	faceAhead  = 0.08 // metres from the neck to the plane in focus
)

// Front shows the signer from the hips to a hand's breadth above the head.
func (f Subject) Front() Shot { return f.framed(headroom, footroom) }

// Side is Front seen from the dominant side, with room for the hands before the body.
func (f Subject) Side(leftHanded bool) Shot { return f.Front().fromSide(leftHanded) }

// Holding returns the front and side shots for square pictures of some points of the hands: from the waist
// to just above the head if they all fit, since small handshapes are hard to name, and otherwise Front and Side.
func (f Subject) Holding(points []mgl64.Vec3, leftHanded bool) (front, side Shot) {
	const size, margin = 1000, 20 // pixels; the points lie inside the skin
	front = f.framed(closeHeadroom, 0)
	side = front.fromSide(leftHanded)
	for _, camera := range []Camera{front.Camera(size, size), side.Camera(size, size)} {
		for _, p := range points {
			if x, y := camera.Project(p); min(x, y) < margin || max(x, y) > size-margin {
				return f.Front(), f.Side(leftHanded)
			}
		}
	}
	return front, side
}

func (f Subject) framed(above, below float64) Shot {
	height := f.Crown[1] - f.Waist[1]
	tall := height * (1 + above + below)
	return Shot{Target: mgl64.Vec3{f.Waist[0], f.Waist[1] - below*height + tall/2, f.Waist[2]}, Across: tall, Tall: tall}
}

func (s Shot) fromSide(leftHanded bool) Shot {
	s.Target[2] += handRoom * s.Tall
	s.Yaw = -math.Pi / 2
	if leftHanded {
		s.Yaw = -s.Yaw
	}
	return s
}

// Face is a close-up of the head.
func (f Subject) Face() Shot {
	head := f.Crown[1] - f.Neck[1]
	size := head*faceHeads + faceTrunks*(f.Crown[1]-f.Waist[1])
	return Shot{Target: mgl64.Vec3{f.Neck[0], f.Crown[1] - faceDrop*size, f.Neck[2] + faceAhead}, Across: size, Tall: size}
}

// Hands is a close-up, from the front, of some points of the hands. It is never narrower than
// least metres, so that a fist and an open hand appear at one scale.
func Hands(points []mgl64.Vec3, least float64) Shot {
	const margin = 0.06 // metres in all: the points lie inside the skin
	lo, hi := Bounds(points)
	return Shot{
		Target: lo.Add(hi).Mul(0.5),
		Across: max(hi[0]-lo[0]+margin, least),
		Tall:   max(hi[1]-lo[1]+margin, least),
	}
}

// Bounds returns the corners of the box around some points.
func Bounds(points []mgl64.Vec3) (lo, hi mgl64.Vec3) {
	if len(points) > 0 {
		lo, hi = points[0], points[0]
	}
	for _, p := range points {
		for axis := range p {
			lo[axis], hi[axis] = min(lo[axis], p[axis]), max(hi[axis], p[axis])
		}
	}
	return lo, hi
}

// Reference returns the two cameras through which artifacts are sized. They are closer than Front
// and Side, from the waist to just above the head, so nothing looks larger in a picture than it is reported.
func (f Subject) Reference(leftHanded bool) (front, side Camera) {
	shot := f.framed(closeHeadroom, 0)
	return shot.Camera(Width, Height), shot.fromSide(leftHanded).Camera(Width, Height)
}
