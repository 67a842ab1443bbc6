// Package camera frames a signer and projects points to pixels. It is pure Go,
// so findings are sized through the same lens that draws them.
package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The reference frame, in which artifacts are sized.
const (
	Width  = 1280
	Height = 720
)

// focal is the distance to the subject over the height of the frame there. It is a portrait
// lens: a hand held 0.4 m forward looks about an eighth larger than one at the body.
const focal = 3.6

// Camera is an upright perspective view of a picture Width by Height pixels.
type Camera struct {
	Width, Height int

	eye, right, up, back mgl64.Vec3
	distance             float64 // metres from the eye to the subject
	lens                 float64 // focal length in pixels
}

// Shot says what a camera looks at, whatever the size of the picture.
type Shot struct {
	Target mgl64.Vec3
	// Across and Tall are the metres around Target that must fit in the picture.
	Across, Tall float64
	// Yaw turns the camera from the front toward the signer's left, and Pitch raises it.
	Yaw, Pitch float64
}

// Camera takes the shot for a picture of the given size.
func (s Shot) Camera(width, height int) Camera {
	sinYaw, cosYaw := math.Sincos(s.Yaw)
	sinPitch, cosPitch := math.Sincos(s.Pitch)
	pixelsPerMetre := min(float64(height)/s.Tall, float64(width)/s.Across)
	c := Camera{
		Width: width, Height: height,
		right:    mgl64.Vec3{cosYaw, 0, -sinYaw},
		back:     mgl64.Vec3{sinYaw * cosPitch, sinPitch, cosYaw * cosPitch},
		distance: max(focal*s.Tall, closest),
	}
	c.up = c.back.Cross(c.right)
	c.eye = s.Target.Add(c.back.Mul(c.distance))
	c.lens = pixelsPerMetre * c.distance
	return c
}

// closest, in metres, keeps a close-up's camera out of the signer's reach.
const closest = 2.0

// Project returns the pixel of a world point, with the origin at the top left corner.
func (c *Camera) Project(p mgl64.Vec3) (x, y float64) {
	dx, dy, dz := p[0]-c.eye[0], p[1]-c.eye[1], p[2]-c.eye[2]
	k := -c.lens / (dx*c.back[0] + dy*c.back[1] + dz*c.back[2])
	return float64(c.Width)/2 + k*(dx*c.right[0]+dz*c.right[2]),
		float64(c.Height)/2 - k*(dx*c.up[0]+dy*c.up[1]+dz*c.up[2])
}

// PixelsPerMetre is the scale of the picture at a world point.
func (c *Camera) PixelsPerMetre(p mgl64.Vec3) float64 {
	return c.lens / ((c.eye[0]-p[0])*c.back[0] + (c.eye[1]-p[1])*c.back[1] + (c.eye[2]-p[2])*c.back[2])
}

// Eye is where the camera stands.
func (c *Camera) Eye() mgl64.Vec3 { return c.eye }

// Axes returns the directions of the picture's right and top, and the one toward the viewer.
func (c *Camera) Axes() (right, up, back mgl64.Vec3) { return c.right, c.up, c.back }

// Matrix maps world space to OpenGL's clip space.
func (c *Camera) Matrix() mgl64.Mat4 {
	const depth = 1.8 // metres kept on each side of the subject
	fovY := 2 * math.Atan(float64(c.Height)/2/c.lens)
	projection := mgl64.Perspective(fovY, float64(c.Width)/float64(c.Height), c.distance-depth, c.distance+depth)
	return projection.Mul4(mgl64.LookAtV(c.eye, c.eye.Sub(c.back), c.up))
}
