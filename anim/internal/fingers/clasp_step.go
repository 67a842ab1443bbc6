package fingers

import (
	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// clasping is the search for one clasp, in the base's hand space. Its unknowns are each hand's freedoms, and then
// the mover's shift and its turn about the first tie.
type clasping struct {
	*Grasp
	hands     [2]claspHand
	hand      geom.Transform // the mover's
	turn      geom.Quat      // that it should keep
	equations *equations
	swelling  [claspCapsules][claspCapsules]float64 // metres by which a pair's skin is nearer than its capsules

	ties         []tie
	opening      float64 // the share by which the holders open to take hold
	away         geom.Vec
	mutual, hugs bool
}

// claspHand is one hand of a clasp. Its fitting keeps it near its shape and out of itself.
type claspHand struct {
	fitting
	solid   *solver // the hand of its own side, as the other meets it
	holders []assets.Digit
	posed   posedHand
	placed  [claspCapsules]geom.Capsule
	rig     *assets.Rig
	side    assets.Side
	skin    []int32
}

const (
	shiftUnknown = 2 * freedomCount
	turnUnknown  = shiftUnknown + 3
	shiftUnit    = 0.1 // metres that count as a radian

	// web is the skin between thumb and index, which no other hand comes near but in a clasp.
	web, webThickness = collide.HandCapsules, 0.7 // of the digits' radii
	// wrist is as much of the forearm as stays in line with the hand.
	wrist, wristThickness, wristLength = web + 1, 0.85, 0.03 // of half the heel's width; metres

	claspCapsules = wrist + 1

	claspGap = 0.0003 // metres left between two hands
)

// Weights, per metre or radian, beside those of a handshape.
const (
	tieWeight  = 140
	turnWeight = 7
	hugWeight  = 55
)

func newClasping(shapers [2]*Shaper, g *Grasp) *clasping {
	c := &clasping{Grasp: g, equations: newEquations(turnUnknown + 3)}
	for i, s := range shapers {
		shape := &g.Shapes[i].written
		c.hands[i] = claspHand{
			fitting: fitting{solver: s.solver, shape: shape, stiffness: stiffness(shape), equations: newEquations(freedomCount)},
			solid:   &solver{hand: s.Hand, model: s.Model, palm: outerPalm(s.Model)},
			rig:     s.rig, side: s.side, skin: s.skin(),
		}
	}
	c.tieHands()
	if c.Kind != asl.Interlace && c.Kind != asl.Between { // fingers that are held together stay so
		for i := range c.hands {
			c.hands[i].goals = fingerGoals(c.hands[i].shape)
		}
	}
	return c
}

// outerPalm returns the capsules by which the rest of the body meets a palm.
func outerPalm(model *collide.HandModel) []geom.Capsule {
	var grip collide.Grip
	var scene collide.Scene
	grip.Set(model, new(ik.DigitPose))
	scene.PlaceHand(assets.Right, geom.Transform{Rot: geom.Identity}, &grip)
	return scene.Arms[assets.Right].Capsules[collide.LimbCapsules+ik.DigitBones:]
}

// pose brings both hands' capsules to their angles and places.
func (c *clasping) pose() {
	for i := range c.hands {
		h := &c.hands[i]
		h.solid.pose(&h.angles, &h.posed)
		copy(h.placed[:], h.posed.capsules[:])
		thumb, index := &h.placed[bone(assets.Thumb, middle)], &h.placed[bone(assets.Index, base)]
		h.placed[web] = geom.Capsule{A: thumb.A, B: index.A, RA: webThickness * thumb.RA, RB: webThickness * index.RA}
		heel := &h.placed[web-1]
		radius := wristThickness * (heel.A.Dist(heel.B)/2 + heel.RA)
		h.placed[wrist] = geom.Capsule{A: geom.V(0, -wristLength/3, 0), B: geom.V(0, -wristLength, 0), RA: radius, RB: radius}
	}
	for i := range c.hands[Mover].placed {
		capsule := &c.hands[Mover].placed[i]
		capsule.A, capsule.B = c.hand.Apply(capsule.A), c.hand.Apply(capsule.B)
	}
}

func (h *claspHand) at(s spot) geom.Vec {
	return h.placed[s.capsule].A.Lerp(h.placed[s.capsule].B, s.along)
}

func (h *claspHand) find(p point) (mean geom.Vec) {
	for _, s := range p {
		mean = mean.AddScaled(h.at(s), 1/float64(len(p)))
	}
	return mean
}

// miss is from where a tie wants the mover's point to where it is.
func (c *clasping) miss(t tie) geom.Vec {
	return c.hands[Mover].find(t.points[Mover]).Sub(c.hands[Base].find(t.points[Base])).Sub(t.offset)
}

// meeting is where a capsule of each hand comes closest. Moving the mover along normal widens the gap.
type meeting struct {
	capsules   [2]int
	gap        float64
	normal, at geom.Vec
}

// meetings visits the pairs of capsules that are nearer than limit.
func (c *clasping) meetings(limit float64, visit func(meeting)) {
	var centres [claspCapsules]geom.Vec
	var extents [claspCapsules]float64
	for j := range centres {
		b := &c.hands[Base].placed[j]
		centres[j], extents[j] = b.A.Lerp(b.B, 0.5), extent(b)
	}
	for i := range c.hands[Mover].placed {
		a := &c.hands[Mover].placed[i]
		centre, sight := a.A.Lerp(a.B, 0.5), extent(a)+limit
		for j, swelling := range &c.swelling[i] {
			b, apart, reach := &c.hands[Base].placed[j], centre.Sub(centres[j]), sight+extents[j]+swelling
			if apart.Dot(apart) > reach*reach || a.FartherThan(b, limit+swelling) {
				continue
			}
			if gap, normal, at := a.Clearance(b); gap-swelling < limit {
				visit(meeting{[2]int{i, j}, gap - swelling, normal, at})
			}
		}
	}
}

// gap is the least between the posed hands, or limit if that is no less.
func (c *clasping) gap(limit float64) float64 {
	least := limit
	c.meetings(limit, func(m meeting) { least = min(least, m.gap) })
	return least
}

// stage says what a step heeds.
type stage struct {
	overlap float64 // metres by which the hands may be in each other
	rigid   bool    // the fingers keep their angles
	snug    bool    // the hands close until they touch
}

// residual gathers how fast each unknown changes one distance.
type residual struct {
	fingers     [2]ik.Fingers
	shift, turn geom.Vec
}

// step moves everything toward the least cost, by at most longest.
func (c *clasping) step(s stage, longest float64) {
	const damping = 1.5
	e := c.equations
	e.reset()
	c.pose()
	for i := range c.hands {
		c.addOwn(i)
	}
	pivot := c.hands[Mover].find(c.ties[0].points[Mover])
	off := c.hand.Rot.Mul(c.turn.Inverse()).Log()
	for i, axis := range [...]geom.Vec{{X: 1}, {Y: 1}, {Z: 1}} {
		e.add([]term{{turnUnknown + i, 1}}, -off.Dot(axis), turnWeight)
		for _, t := range c.ties {
			var r residual
			for hand, p := range t.points {
				for _, at := range p {
					c.addMotion(&r, hand, at.capsule, c.hands[hand].at(at), axis.Scale(1/float64(len(p))), pivot)
				}
			}
			if s.rigid {
				r.fingers = [2]ik.Fingers{}
			}
			c.ask(&r, -c.miss(t).Dot(axis), tieWeight)
		}
	}
	c.addMeetings(s, pivot)

	step, _ := e.solve(damping, longest)
	for i := range c.hands {
		for k, free := range freedoms {
			*free.in(&c.hands[i].angles) += step[i*freedomCount+k]
		}
	}
	turn := geom.Exp(geom.FromArray([3]float64(step[turnUnknown:])))
	c.hand.Rot = turn.Mul(c.hand.Rot).Unit()
	c.hand.Pos = turn.Rotate(c.hand.Pos.Sub(pivot)).Add(pivot).AddScaled(geom.FromArray([3]float64(step[shiftUnknown:])), shiftUnit)
}

// addOwn copies in what one hand asks for itself.
func (c *clasping) addOwn(hand int) {
	h, e, first := &c.hands[hand], c.equations, hand*freedomCount
	h.linearise()
	for row := range freedomCount {
		copy(e.matrix[(first+row)*len(e.step)+first:], h.equations.matrix[row*freedomCount:][:row+1])
	}
	copy(e.step[first:], h.equations.step)
}

// addMeetings pushes the hands out of each other, and in a snug stage draws each holder, and the nearest pair, to the skin.
func (c *clasping) addMeetings(s stage, pivot geom.Vec) {
	const hugSight = 0.025 // metres
	aim := claspGap + c.Room - s.overlap
	seek := func(m *meeting, weight float64) {
		var r residual
		for hand, capsule := range m.capsules {
			c.addMotion(&r, hand, capsule, m.at, m.normal, pivot)
		}
		c.ask(&r, aim-m.gap, weight)
	}
	sight := aim
	if s.snug {
		sight = hugSight
	}
	var nearest *meeting
	var hugging [2][assets.DigitCount]*meeting
	keep := func(best **meeting, m meeting) {
		if *best == nil || m.gap < (*best).gap {
			*best = new(m)
		}
	}
	c.meetings(sight, func(m meeting) {
		if m.gap < aim {
			seek(&m, contactWeight)
		}
		keep(&nearest, m)
		for hand, capsule := range m.capsules {
			if capsule < ik.DigitBones && capsule%assets.Segments != base {
				keep(&hugging[hand][capsule/assets.Segments], m)
			}
		}
	})
	if !s.snug || nearest == nil {
		return
	}
	if nearest.gap > aim {
		seek(nearest, firmly)
	}
	for hand := range c.hands {
		for _, d := range c.hands[hand].holders {
			if m := hugging[hand][d]; c.hugs && m != nil && m.gap > aim {
				seek(m, hugWeight)
			}
		}
	}
}

// addMotion adds how fast a point of one hand's capsule moves the mover from the base, along a direction.
func (c *clasping) addMotion(r *residual, hand, capsule int, at, direction, pivot geom.Vec) {
	h := &c.hands[hand]
	if hand == Base {
		h.solid.addMotion(&h.posed, capsule, at, direction.Scale(-1), &r.fingers[Base])
		return
	}
	r.shift, r.turn = r.shift.AddScaled(direction, shiftUnit), r.turn.Add(at.Sub(pivot).Cross(direction))
	back := c.hand.Inverse()
	h.solid.addMotion(&h.posed, capsule, back.Apply(at), back.Rot.Rotate(direction), &r.fingers[Mover])
}

// ask wants a residual to change by so much.
func (c *clasping) ask(r *residual, want, weight float64) {
	var buffer [turnUnknown + 3]term
	terms := buffer[:0]
	for hand := range r.fingers {
		for k, free := range &freedoms {
			if slope := *free.in(&r.fingers[hand]); slope != 0 {
				terms = append(terms, term{hand*freedomCount + k, slope})
			}
		}
	}
	for i, slope := range [...]float64{r.shift.X, r.shift.Y, r.shift.Z, r.turn.X, r.turn.Y, r.turn.Z} {
		terms = append(terms, term{shiftUnknown + i, slope})
	}
	c.equations.add(terms, want, weight)
}
