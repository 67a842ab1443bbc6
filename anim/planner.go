package anim

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
)

// Planner plans performances on one rig. It is safe for concurrent use.
type Planner struct {
	figure   *figure
	config   *config
	builders sync.Pool

	strokes     cache[variant, *stroke]
	transitions cache[[2]stance, *leg]
}

// NewPlanner measures a rig.
func NewPlanner(rig *assets.Rig, settings Settings) (*Planner, error) {
	p, err := new(Planner).With(settings)
	if err != nil {
		return nil, err
	}
	p.figure = newFigure(rig)
	return p, nil
}

// With returns a planner with other settings that shares p's measurements.
func (p *Planner) With(settings Settings) (*Planner, error) {
	c, err := settings.config()
	if err != nil {
		return nil, err
	}
	return &Planner{figure: p.figure, config: c}, nil
}

func (p *Planner) builder() *builder {
	if b, ok := p.builders.Get().(*builder); ok {
		return b
	}
	return &builder{poser: p.figure.newPoser(), config: p.config}
}

func (p *Planner) stroke(v variant) *stroke {
	return p.strokes.get(v, func() *stroke {
		b := p.builder()
		defer p.builders.Put(b)
		return b.buildStroke(v)
	})
}

func (p *Planner) transition(from, to stance) *leg {
	return p.transitions.get([2]stance{from, to}, func() *leg {
		b := p.builder()
		defer p.builders.Put(b)
		return b.transition(&from, &to)
	})
}

// Plan lays an utterance out in time, from rest to rest.
func (p *Planner) Plan(ctx context.Context, u *asl.Utterance) (*Performance, error) {
	return p.PlanAfter(ctx, nil, u)
}

// PlanAfter is Plan, but starts in the pose that another performance of the rig has at its Handover. Nil means rest.
func (p *Planner) PlanAfter(ctx context.Context, before *Performance, u *asl.Utterance) (*Performance, error) {
	if before != nil && before.of != p.figure {
		return nil, errors.New("a performance can follow only one from the same planner, or from one made by its With")
	}
	b := p.builder()
	defer p.builders.Put(b)
	line := newTimeline(p, b, u, before)
	doubled := 0
	for i, token := range u.Tokens {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		const longestSlide = 3 // then the hand starts again from its place
		if doubled = (doubled + 1) % longestSlide; !token.Joined || i == 0 || token.Sign != u.Tokens[i-1].Sign {
			doubled = 0
		}
		line.sign(i, p.stroke(variant{token.Sign, token.Subject, token.Object, doubled}))
	}
	return line.finish(), nil
}

// Still holds a handshape where letters are made.
func (p *Planner) Still(shape string) (assets.Pose, error) {
	if p.figure.hands[p.config.dominant].Shape(shape) == nil {
		return assets.Pose{}, fmt.Errorf("unknown handshape %q", shape)
	}
	sign := &asl.Sign{Parts: []asl.Part{{Repeat: 1, Pace: 1, Tolerance: 20 * geom.Degree, Hand: []asl.Posture{{
		Shape: shape, Knuckles: asl.Direction{Up: 1}, Palm: asl.Direction{Forward: 1},
		Place: asl.Place{HandSite: "heel", Site: "spelling"},
	}}}}}
	b := p.builder()
	defer p.builders.Put(b)
	b.assume(&b.buildStroke(variant{sign: sign}).first.stance)
	return b.trunkPose(), nil
}

// Colliders returns the capsules that stand for the arms and hands in a pose.
func (p *Planner) Colliders(pose *assets.Pose) (capsules []geom.Capsule) {
	b := p.figure.newPoser()
	for _, side := range assets.Sides {
		posed := &b.posed[side]
		posed.Hand = b.rig.HandFrame(pose, side)
		copy(posed.Bones[:], pose.Bones[side.Bone(assets.Clavicle):])
		for i := range b.digits[side] {
			b.digits[side][i] = posed.Hand.Inverse().Mul(pose.Bones[int(side.DigitBone(assets.Thumb, 0))+i])
		}
		b.grips[side].Set(b.hands[side].Model, &b.digits[side])
		b.placeShapes(side)
		capsules = append(capsules, b.scene.Arms[side].Capsules[:collide.ArmCapsules]...)
	}
	return capsules
}

// BodyOutline returns points on the surfaces that stand for the torso and head in a pose.
func (p *Planner) BodyOutline(pose *assets.Pose) (points []geom.Vec) {
	torso, head := p.figure.shapes.Outline()
	for _, at := range torso {
		points = append(points, p.figure.rig.Carry(pose, assets.Chest, at))
	}
	for _, at := range head {
		points = append(points, p.figure.rig.Carry(pose, assets.Head, at))
	}
	return points
}
