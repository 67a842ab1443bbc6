// Package fingers fits handshapes to a rig's hand and finds ways between them
// along which no digit passes through another.
package fingers

import (
	"sync"

	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// Shaper solves each handshape and each route of one hand once, when it is first wanted.
// It is safe for concurrent use, and its answers do not depend on the order of the questions.
type Shaper struct {
	Hand  *ik.Hand
	Model *collide.HandModel

	*solver
	rig  *assets.Rig
	side assets.Side
	skin func() []int32 // its vertices
}

// solver works in angles, which mean the same on either hand, so two hands that are alike can share one.
type solver struct {
	hand    *ik.Hand
	model   *collide.HandModel
	palm    []geom.Capsule
	pairs   []pair
	shapes  map[string]func() *Shape
	changed sync.Map // from the name of a shape that is written in place to func() *Shape
	clasps  sync.Map // from a base and a Grasp to func() *Clasp
	routes  sync.Map // from [2]*Shape to func() [2]*Route: there and back
}

// Shape is a handshape fitted to one hand. It is read-only.
type Shape struct {
	Name   string
	Angles ik.Fingers

	written asl.Handshape
	flutter func() *ik.Fingers // how far each angle goes in a wiggle
}

// NewShapers measures both hands. Where they are mirror images, so are their shapes and routes, exactly.
func NewShapers(rig *assets.Rig) [2]*Shaper {
	right := NewShaper(rig, assets.Right)
	hands := [2]*ik.Hand{right.Hand, ik.NewHand(rig, assets.Left)}
	if model := collide.MirrorHand(rig, hands, right.Model); model != nil {
		return [2]*Shaper{right, newShaper(rig, assets.Left, hands[assets.Left], model, right.solver)}
	}
	return [2]*Shaper{right, NewShaper(rig, assets.Left)}
}

// NewShaper measures one hand of a rig.
func NewShaper(rig *assets.Rig, side assets.Side) *Shaper {
	hand := ik.NewHand(rig, side)
	s := &solver{hand: hand, model: collide.FitHand(rig, side, hand), shapes: map[string]func() *Shape{}}
	s.palm = s.palmAndWrist()
	s.pairs = s.collidingPairs()
	for _, name := range asl.HandshapeNames() {
		written, _ := asl.LookUpHandshape(name)
		if s.shapes[written.Name] == nil {
			s.shapes[written.Name] = s.whenWanted(written)
		}
		s.shapes[name] = s.shapes[written.Name]
	}
	return newShaper(rig, side, s.hand, s.model, s)
}

func newShaper(rig *assets.Rig, side assets.Side, hand *ik.Hand, model *collide.HandModel, s *solver) *Shaper {
	return &Shaper{hand, model, s, rig, side, sync.OnceValue(func() []int32 { return skinOf(rig, side) })}
}

func (s *solver) whenWanted(written asl.Handshape) func() *Shape {
	return sync.OnceValue(func() *Shape { return s.newShape(written, s.fit(&written)) })
}

func (s *solver) newShape(written asl.Handshape, angles ik.Fingers) *Shape {
	shape := &Shape{Name: written.Name, Angles: angles, written: written}
	shape.flutter = sync.OnceValue(func() *ik.Fingers { return s.roomToFlutter(shape) })
	return shape
}

// Shape returns the named handshape, or nil if asl does not know the name.
// Two names for one handshape give the same pointer.
func (s *Shaper) Shape(name string) *Shape {
	if solve, ok := s.shapes[name]; ok {
		return solve()
	}
	written, ok := asl.LookUpHandshape(name)
	if !ok {
		return nil
	}
	solve, _ := s.changed.LoadOrStore(written.Name, s.whenWanted(written))
	return solve.(func() *Shape)()
}

// Route returns a way from one shape to another that keeps the digits clear of each other and of the palm.
func (s *Shaper) Route(from, to *Shape) *Route {
	key, way := [2]*Shape{from, to}, 0
	if from.Name > to.Name {
		key, way = [2]*Shape{to, from}, 1
	}
	both, ok := s.routes.Load(key)
	if !ok {
		both, _ = s.routes.LoadOrStore(key, sync.OnceValue(func() [2]*Route {
			there := s.plan(key[0], key[1])
			return [2]*Route{there, there.reversed()}
		}))
	}
	return both.(func() [2]*Route)()[way]
}
