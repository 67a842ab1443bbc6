// Package fit solves a written sign on one body. A sign goes in; out come its keys, each clear of the
// body and with its contacts closed on the skin, and the written moves between them, with no detours or times.
package fit

import (
	"slices"
	"sync"

	"signloop/anim/internal/body"
	"signloop/anim/internal/config"
	"signloop/asl"
	"signloop/collide"
	"signloop/geom"
)

// Part is one part of a sign, fitted. It is read-only.
type Part struct {
	*asl.Part
	Keys  []*Key  // one for each written step
	Moves []*Move // once through them; none if the part is held still
	// A part that repeats needs at most one of these.
	Back    *Move // from the last key to the first, between repeats
	Closing *Move // takes the last move's place, to end exactly where the part began
	// Clasped hands come together from an entry, which the first move leaves, and must part before they go elsewhere.
	entry *Key
	Exit  *Move
}

// MoveKind is what a move does.
type MoveKind int

// The kinds of move.
const (
	Travelling MoveKind = iota // from one key to another
	Circling                   // round a key
	Holding                    // still at a key
	Fluttering                 // at a key, with only the fingers moving
)

// Move is a path that a sign's author wrote.
type Move struct {
	body.Path
	Kind     MoveKind
	To       *Key
	Turns    int            // of a circle
	Circle   [2][2]geom.Vec // for each hand, from its centre to its first point and a quarter turn on
	Wiggles  [2]bool        // the fingers flutter
	Touching [2]bool        // the hand keeps its contact throughout
	Roams    [2]bool        // and leaves the patches that it ends on

	rough float64 // how far its contact jumps or overlaps on the way, as a share of what is harmless
}

// Hold stays at a key.
func Hold(k *Key) *Move {
	return &Move{Path: body.DirectPath(&k.KeyPose, &k.KeyPose), Kind: Holding, To: k, Touching: [2]bool{k.Hands[0].Touches, k.Hands[1].Touches}}
}

// fitter is the scratch space of one call.
type fitter struct {
	*body.Poser
	cfg *config.Config
	*scratch
}

// scratch holds nothing from one use to the next, and is kept only for its buffers.
type scratch struct {
	poser  body.Poser
	probe  collide.ContactProbe
	scores [2]score
	trial  []waypoint
	scored int // poses, for the sign in hand
}

var spareScratch = sync.Pool{New: func() any { return new(scratch) }}

// Sign fits each part of a sign. It returns nil for a variant with a drift, lift or reduction that would strain the sign.
func Sign(model *body.Model, cfg *config.Config, v Variant) []Part {
	spare := spareScratch.Get().(*scratch)
	defer spareScratch.Put(spare)
	f := &fitter{spare.poser.Reset(model), cfg, spare}
	f.scored = 0
	parts := f.bearable(v)
	if v.Waits {
		f.wait(parts)
	}
	return parts
}

// patient reports whether a sign is worth another way of solving it. On a body that it does not suit, each retry
// calls for the others, and one sign would take four seconds.
func (f *fitter) patient() bool {
	const mostScored = 4000 // poses; about a fifth of a second
	return f.scored < mostScored
}

func (f *fitter) parts(v *Variant, given concession) (parts []Part) {
	f.Assume(&f.Rest)
	for _, m := range f.movements(v, given) {
		if v.optional() { // if it is rough, the plain form is used
			parts = append(parts, f.part(&m))
		} else {
			parts = append(parts, f.steadiest(&m))
		}
	}
	return parts
}

func (f *fitter) part(m *movement) Part {
	if p, ok := f.claspedPart(m); ok {
		return p
	}
	m.hopBetweenClasps()
	p, steps := Part{Part: m.Part}, len(m.postures[f.cfg.Dominant])
	var first, before *Key
	for step := range steps {
		centre := f.solveKey(m, step, first, before)
		if before = &centre; first == nil {
			first = &centre
		}
		f.addStep(&p, m, step, &centre)
	}
	if last := steps - 1; last > 0 && m.Repeat > 1 {
		if !m.returns() {
			p.Back = f.move(m, 0, p.Keys[last], p.Keys[0])
		} else if p.Keys[last].KeyPose != p.Keys[0].KeyPose {
			p.Closing = f.move(m, last, p.Keys[last-1], p.Keys[0])
		}
	}
	return p
}

// addStep finishes a key that the poser holds, and adds it with the way there and what is done there.
func (f *fitter) addStep(p *Part, m *movement, step int, centre *Key) {
	k := *centre
	var circle *Move
	if m.circles(step) {
		turns := 1
		if len(m.postures[f.cfg.Dominant]) == 1 {
			turns = m.Repeat
		}
		circle = f.circle(m, step, centre, turns)
		k = *circle.To
	} else {
		f.clear(&k, m.Symmetry)
		f.finish(&k)
	}
	if step > 0 {
		p.Moves = append(p.Moves, f.move(m, step, p.Keys[step-1], &k))
	}
	p.Keys = append(p.Keys, &k)
	wiggles := m.where(step, func(q *posture) bool { return q.Wiggle })
	switch {
	case circle != nil:
		p.Moves = append(p.Moves, circle)
	case wiggles != [2]bool{} && step == 0:
		p.Moves = append(p.Moves, Hold(&k))
		p.Moves[0].Kind = Fluttering
	case m.where(step, func(q *posture) bool { return q.Hold }) != [2]bool{}:
		p.Moves = append(p.Moves, Hold(&k))
	}
	if wiggles != [2]bool{} {
		p.Moves[len(p.Moves)-1].Wiggles = wiggles
	}
}

// where reports for each hand whether its posture at a step passes a test.
func (m *movement) where(step int, is func(*posture) bool) (hands [2]bool) {
	for side, postures := range m.postures {
		hands[side] = len(postures) > 0 && is(&postures[step])
	}
	return hands
}

// returns reports whether the movement ends as it began.
func (m *movement) returns() bool {
	const apart = 1e-6 // metres
	return !slices.ContainsFunc(m.postures[:], func(postures []posture) bool {
		if len(postures) == 0 {
			return false
		}
		first, last := &postures[0], &postures[len(postures)-1]
		return first.Shape != last.Shape || first.Frame != last.Frame || first.Place.Site != last.Place.Site ||
			first.Place.Relation != last.Place.Relation || first.offset.Dist(last.offset)+first.slide.Dist(last.slide) > apart ||
			last.Circle.Radius != 0
	})
}

// move is the way to a step of a movement. To step 0, it is the way back for a repeat.
func (f *fitter) move(m *movement, step int, from, to *Key) *Move {
	const hop, gulf = 0.025, 0.1 // metres; from the head to the torso is too far to slide
	move := &Move{Path: f.NewPath(&from.KeyPose, &to.KeyPose, f.cfg.On.FingerOrder), To: to}
	for side, postures := range m.postures {
		if len(postures) == 0 {
			continue
		}
		start, end := &from.Hands[side], &to.Hands[side]
		move.Arc[side] = postures[step].arc
		if step == 0 && len(postures) == 2 {
			move.Arc[side] = postures[1].arc // back the way it came
		}
		if start.underBrim() != end.underBrim() && start.Goal.place().Dist(end.Goal.place()) > gulf {
			move.Arc[side].Y -= hop // out from under it, not through it
		}
		hops := move.Arc[side] != geom.Vec{} && (!carried(start, end) || postures[step].Place.Clasped() && start.Goal.Frame != end.Goal.Frame)
		if !start.Touches || !end.Touches || hops {
			continue
		}
		a, z := &start.Goal, &end.Goal
		shifts := a.Target != z.Target || a.Site != z.Site || postures[step].slide != postures[(step+len(postures)-1)%len(postures)].slide
		if a.Target.Region != z.Target.Region || a.Target.OnHead != z.Target.OnHead && a.point.Dist(z.point) > gulf || step == 0 && shifts {
			move.Arc[side] = a.normal.Add(z.normal).Unit().Scale(hop)
		} else {
			move.Touching[side] = true
		}
	}
	if move.Touching != [2]bool{} && from.KeyPose != to.KeyPose {
		f.keepContact(move, from, to, m.Symmetry)
	}
	return move
}
