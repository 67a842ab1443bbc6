// Package route makes paths clear and says how long they need. A fitted sign, or the two poses of a
// transition, goes in; out come segments, each with its detour round what it would hit and its length of time.
package route

import (
	"sync"
	"unsafe"

	"signloop/anim/internal/body"
	"signloop/anim/internal/config"
	"signloop/anim/internal/fit"
	"signloop/assets"
	"signloop/collide"
)

// Segment is a move that is clear and timed. It is read-only. A transition has no To.
type Segment struct {
	fit.Move
	Links bool // it joins two parts of a compound
	Flows bool // it runs on into the next segment without stopping

	Travel  float64 // the longest path of a wrist or fingertip, in metres
	Tail    float64 // the share of it that follows its last reversal; 0 if it has none
	Least   float64 // seconds that it needs at any speed
	Seconds float64 // that it takes at normal speed

	detour    detour
	shortfall float64 // what the detour leaves of its collisions
}

// Hold stays at a key for so many seconds at normal speed.
func Hold(k *fit.Key, seconds float64) *Segment {
	return &Segment{Move: *fit.Hold(k), Seconds: seconds}
}

// Detour returns how far each arm is off its written path at u.
func (s *Segment) Detour(u float64) [2]collide.Nudge {
	w := weightsAt(u)
	return [2]collide.Nudge{s.detour.at(assets.Right, &w), s.detour.at(assets.Left, &w)}
}

// Bytes estimates the memory that the segment holds.
func (s *Segment) Bytes() int {
	const copies = 3 // of each pose: itself, and its values and slopes in a curve
	return int(unsafe.Sizeof(*s)) + copies*len(s.Poses)*int(unsafe.Sizeof(s.Poses[0]))
}

// Transition routes the way from the end of one sign to the start of the next.
func Transition(model *body.Model, cfg *config.Config, from, to *body.KeyPose) *Segment {
	r := newRouter(model, cfg)
	defer r.release()
	return r.transition(from, to)
}

// router is the scratch space of one call.
type router struct {
	*body.Poser
	*buffers
	cfg          *config.Config
	idle, parked [2]bool // an arm does not move in the sampled segment; and the scene holds it
}

// buffers hold nothing from one use to the next, and are kept only for their size.
type buffers struct {
	samples []sample
	path    []landmarks
}

var spareBuffers = sync.Pool{New: func() any { return new(buffers) }}

func newRouter(model *body.Model, cfg *config.Config) *router {
	return &router{Poser: model.NewPoser(), buffers: spareBuffers.Get().(*buffers), cfg: cfg}
}

func (r *router) release() { spareBuffers.Put(r.buffers) }
