//go:build cgo

package render

import (
	"fmt"
	"image"
	"image/color"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"signloop/render/internal/opengl"
)

// oversample is how many times larger each side is drawn, to smooth edges. On Mesa's software
// renderer, 4× multisampling costs as much for a plain rig and about half as much again for a textured one.
const oversample = 2

// target is the oversampled picture, and the one that it is reduced to.
type target struct {
	objects           owner
	size              image.Point
	sampled, resolved uint32
}

func (t *target) resize(width, height int) error {
	if t.size == image.Pt(width, height) {
		return nil
	}
	t.objects.free()
	t.size = image.Point{}
	attach := func(point, format uint32, scale int) {
		buffer := t.objects.make(gl.GenRenderbuffers, gl.DeleteRenderbuffers)
		gl.BindRenderbuffer(gl.RENDERBUFFER, buffer)
		gl.RenderbufferStorage(gl.RENDERBUFFER, format, int32(scale*width), int32(scale*height))
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer)
	}
	t.resolved = t.objects.make(gl.GenFramebuffers, gl.DeleteFramebuffers)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.resolved)
	attach(gl.COLOR_ATTACHMENT0, gl.RGBA8, 1)
	t.sampled = t.objects.make(gl.GenFramebuffers, gl.DeleteFramebuffers)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.sampled)
	attach(gl.COLOR_ATTACHMENT0, gl.RGBA8, oversample)
	attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT32F, oversample)
	if status := gl.CheckFramebufferStatus(gl.FRAMEBUFFER); status != gl.FRAMEBUFFER_COMPLETE {
		return fmt.Errorf("%s cannot draw %dx%d pixels, probably for lack of memory (framebuffer status %#x); ask for a smaller picture", opengl.Name(), width, height, status)
	}
	t.size = image.Pt(width, height)
	return nil
}

// begin clears all of the target: Mesa takes longer over a scissored part of it.
func (t *target) begin(background color.RGBA) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.sampled)
	gl.Viewport(0, 0, oversample*int32(t.size.X), oversample*int32(t.size.Y))
	gl.ClearColor(float32(background.R)/255, float32(background.G)/255, float32(background.B)/255, float32(background.A)/255)
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
}

// readback is a picture on its way from the GPU, through a pixel buffer.
type readback struct {
	buffer uint32
	bytes  int
	job    *job
}

// start reduces the area and asks for its pixels, without waiting for them.
func (r *readback) start(t *target, objects *owner) {
	if r.job.area.Empty() {
		return
	}
	x0, y0, x1, y1 := int32(r.job.area.Min.X), int32(r.job.area.Min.Y), int32(r.job.area.Max.X), int32(r.job.area.Max.Y)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.resolved)
	gl.BlitFramebuffer(oversample*x0, oversample*y0, oversample*x1, oversample*y1, x0, y0, x1, y1, gl.COLOR_BUFFER_BIT, gl.LINEAR)
	if need := 4 * t.size.X * t.size.Y; r.bytes < need {
		r.buffer, r.bytes = objects.buffer(gl.PIXEL_PACK_BUFFER, need, nil, gl.STREAM_READ), need
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.resolved)
	gl.BindBuffer(gl.PIXEL_PACK_BUFFER, r.buffer)
	gl.ReadPixels(x0, y0, x1-x0, y1-y0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	gl.Flush()
}

// finish waits for the pixels and copies them into the job's picture.
func (r *readback) finish() error {
	if r.job.area.Empty() {
		return nil
	}
	row := 4 * r.job.area.Dx()
	gl.BindBuffer(gl.PIXEL_PACK_BUFFER, r.buffer)
	mapped := gl.MapBufferRange(gl.PIXEL_PACK_BUFFER, 0, row*r.job.area.Dy(), gl.MAP_READ_BIT)
	if mapped == nil {
		return fmt.Errorf("%s did not return the picture", opengl.Name())
	}
	pixels := unsafe.Slice((*byte)(mapped), row*r.job.area.Dy())
	for y := range r.job.area.Dy() {
		copy(r.job.picture.Pix[r.job.picture.PixOffset(r.job.area.Min.X, r.job.area.Min.Y+y):], pixels[y*row:][:row])
	}
	gl.UnmapBuffer(gl.PIXEL_PACK_BUFFER)
	return nil
}

// drawAll draws each job, and collects its pixels only after starting the next ones, so that a GPU is never left waiting.
func (s *scene) drawAll(jobs <-chan *job, done func(*job) error) error {
	var ring [inFlight]readback
	var buffers owner
	defer func() { _ = opengl.Do(func() error { buffers.free(); return nil }) }()
	collect := func(r *readback) error {
		if r.job == nil {
			return nil
		}
		defer func() { r.job = nil }()
		if err := opengl.Do(r.finish); err != nil {
			return err
		}
		return done(r.job)
	}
	n := 0
	for j := range jobs {
		r := &ring[n%len(ring)]
		n++
		if err := collect(r); err != nil {
			return err
		}
		r.job = j
		if err := opengl.Do(func() (err error) {
			if j.area, err = s.draw(&j.Frame); err == nil {
				r.start(&s.target, &buffers)
			}
			return err
		}); err != nil {
			return err
		}
	}
	for i := range ring {
		if err := collect(&ring[(n+i)%len(ring)]); err != nil {
			return err
		}
	}
	return nil
}
