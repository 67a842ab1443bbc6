// Package route makes paths clear and says how long they need. A fitted sign, or the two poses of a
// transition, goes in; out come segments, each with its detour round what it would hit and its length of time.
package route

import (
	"slices"
	"sync"
	"unsafe"

	"signloop/anim/internal/body"
	"signloop/anim/internal/config"
	"signloop/anim/internal/fit"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// Segment is a move that is clear and timed. It is read-only. A transition has no To.
type Segment struct {
	fit.Move
	Links bool // it joins two parts of a compound

	Needs [2]Need
	hook  float64 // seconds that would keep its own reversals apart

	detour    detour
	shortfall float64        // what the detour leaves of its collisions
	slack     []collide.Gaps // that overlap, at even steps of u; nil if there is none
}

// Need is what one arm does over a segment, and the time that it takes.
type Need struct {
	Reach, Travel float64 // metres: the wrist's path, and the longest of a wrist, elbow or fingertip
	Seconds       float64 // at normal speed
	Least         float64 // seconds at any speed
}

// Moves reports whether an arm does anything.
func (s *Segment) Moves(side assets.Side) bool {
	return s.Arc[side] != geom.Vec{} || s.Wiggle[side] != 0 || s.detour[side] != [detourControls]collide.Nudge{} ||
		slices.ContainsFunc(s.Poses[1:], func(p body.KeyPose) bool { return p.Arms[side] != s.Poses[0].Arms[side] })
}

// Seconds is how long the slower arm takes at normal speed.
func (s *Segment) Seconds() float64 { return max(s.Needs[0].Seconds, s.Needs[1].Seconds) }

// last makes both arms take so many seconds at normal speed.
func (s *Segment) last(seconds float64) { s.Needs[0].Seconds, s.Needs[1].Seconds = seconds, seconds }

func (s *Segment) travel() float64 { return max(s.Needs[0].Travel, s.Needs[1].Travel) }

// Hold stays at a key for so many seconds at normal speed.
func Hold(k *fit.Key, seconds float64) *Segment {
	s := &Segment{Move: *fit.Hold(k)}
	s.last(seconds)
	return s
}

// Detour returns how far an arm is off its written path at u.
func (s *Segment) Detour(side assets.Side, u float64) collide.Nudge {
	w := weightsAt(u)
	return s.detour.at(side, &w)
}

// Loosen raises the resolvers' slack to the overlap that the route could not clear at u. They would only fight it, and jitter.
func (s *Segment) Loosen(u float64, slack *collide.Gaps) {
	if s.slack == nil {
		return
	}
	at := u * float64(len(s.slack)-1)
	i := min(int(at), len(s.slack)-2)
	for p := range slack {
		slack[p] = max(slack[p], s.slack[i][p]+(s.slack[i+1][p]-s.slack[i][p])*(at-float64(i)))
	}
}

// Bytes estimates the memory that the segment holds.
func (s *Segment) Bytes() int {
	const copies = 3 // of each pose: itself, and its values and slopes in a curve
	return int(unsafe.Sizeof(*s)) + copies*len(s.Poses)*int(unsafe.Sizeof(s.Poses[0])) + len(s.slack)*int(unsafe.Sizeof(collide.Gaps{}))
}

// Transition routes the way from the end of one sign to the start of the next.
// A round one is bowed until it has no corner either, for when rehearsal has seen the usual one double back.
func Transition(model *body.Model, cfg *config.Config, from, to *body.KeyPose, round bool) *Segment {
	r := newRouter(model, cfg)
	defer r.release()
	if round {
		r.sharp = corner
	}
	return r.transition(from, to)
}

// router is the scratch space of one call.
type router struct {
	*body.Poser
	*buffers
	cfg          *config.Config
	sharp        float64 // the cosine of a turn, from one step to the next, that counts as a reversal
	widest       float64 // metres by which the sampled segment may leave its written path
	idle, parked [2]bool // an arm does not move in the sampled segment; and the scene holds it
}

// buffers hold nothing from one use to the next, and are kept only for their size.
type buffers struct {
	poser   body.Poser
	samples []sample
	path    []landmarks
}

var spareBuffers = sync.Pool{New: func() any { return new(buffers) }}

func newRouter(model *body.Model, cfg *config.Config) *router {
	spare := spareBuffers.Get().(*buffers)
	return &router{Poser: spare.poser.Reset(model), buffers: spare, cfg: cfg, sharp: reversal}
}

func (r *router) release() { spareBuffers.Put(r.buffers) }
