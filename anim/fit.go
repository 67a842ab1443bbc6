package anim

import (
	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// Fit tells a sign's author what became of one written posture of one hand.
type Fit struct {
	Part, Step     int // counted from 1
	Dominant       bool
	Knuckles, Palm asl.Direction // as posed, for a right-handed signer
	Error          float64       // radians from the written orientation
	Wrist          ik.Wrist
	Elbow          float64       // radians of swivel
	Moved          asl.Direction // metres from the written place, to be clear or in reach
	Miss           float64       // metres between the sites of a contact, by the shapes
	Blocker        string        // the part of the hand that touches first, if they miss
	Overlap        float64       // metres by which something is still inside another
	Detour         float64       // metres by which the way here was bent
}

// Fit solves a sign's postures, and says how each turned out.
func (p *Planner) Fit(sign *asl.Sign) (fits []Fit) {
	b := p.builder()
	defer p.builders.Put(b)
	direction := func(v geom.Vec) asl.Direction {
		return asl.Direction{Right: v.X * b.dominant.Outward(), Up: v.Y, Forward: v.Z}
	}
	for part, s := range b.scripts(variant{sign: sign}) {
		keys, legs := b.buildPart(&s)
		for step, k := range keys {
			b.assume(&k.stance)
			for _, side := range [2]assets.Side{b.dominant, b.dominant.Other()} {
				hand, l, frame := &k.hands[side], &k.arms[side], b.posed[side].Hand.Rot
				if !hand.signing || side != b.dominant && s.Symmetry == asl.Mirror {
					continue
				}
				fit := Fit{
					Part: part + 1, Step: step + 1, Dominant: side == b.dominant,
					Knuckles: direction(frame.Rotate(geom.Up)), Palm: direction(frame.Rotate(geom.Forward)),
					Error: frame.Angle(hand.aim.frame), Wrist: l.angles, Elbow: l.swivel,
					Moved: direction(b.posed[side].Hand.Pos.Sub(l.wrist.Sub(l.shift))),
				}
				if hand.touches {
					fit.Miss, fit.Blocker = max(0, b.miss(&hand.aim)), b.blocker(&hand.aim)
				}
				for i, gap := range b.gaps(0) {
					if pair := &collide.Pairs[i]; pair.Side == side || pair.BetweenArms() {
						fit.Overlap = max(fit.Overlap, -gap-k.slack[i])
					}
				}
				for _, way := range legs {
					if way.to == k {
						middle := weightsAt(0.5)
						fit.Detour = max(fit.Detour, way.detour.at(side, &middle).Wrist.Len())
					}
				}
				fits = append(fits, fit)
			}
		}
	}
	return fits
}

// blocker names the part of a seated hand that is nearest to what it rests on.
func (b *builder) blocker(a *aim) string {
	theirs := collide.WholeHand | collide.Forearm | a.target.parts
	hit, name := b.obstacle(a, collide.Forearm, theirs, 1), "forearm"
	try := func(parts collide.Parts, called string) {
		if nearer := b.obstacle(a, parts, theirs, hit.Gap); nearer.Gap < hit.Gap {
			hit, name = nearer, called
		}
	}
	try(collide.Palm, "palm")
	for digit := range assets.DigitCount {
		for segment, place := range [...]string{" base", " middle", " tip"} {
			try(collide.PartsOf(a.side.DigitBone(digit, segment)), digit.String()+place)
		}
	}
	return name
}
