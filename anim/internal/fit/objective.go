package fit

import (
	"signloop/anim/internal/body"
	"signloop/asl"
	"signloop/assets"
	"signloop/collide"
	"signloop/geom"
	"signloop/ik"
)

// objective is what both arms of a key should do.
type objective struct {
	wishes   [2]wish
	free     [2]bool // the arm may move
	mirrored bool
}

// wish is what one arm should do.
type wish struct {
	*Goal
	touching bool
	frame    geom.Quat
	// The hand's site, from its support: where the sign puts it, and where it is best left.
	written, place geom.Vec
	lift           float64   // metres from that place, along the approach, at which its patch was seen to touch
	firmness       float64   // of that place, as a multiple of the usual
	before         *body.Arm // the elbow should not swing far from this
	kept           *body.Arm // if set, all is best left as this has it
}

// What costs an arm one point.
const (
	swivelPerPoint       = 22 * geom.Degree                  // from the easy swivel
	winged, wingPerPoint = 25 * geom.Degree, 6 * geom.Degree // and as the elbow rises further above it than this
	swingPerPoint        = 30 * geom.Degree                  // of the elbow, from the key before
	strainPerPoint       = 35 * geom.Degree                  // of the wrist
	turnPerPoint         = 16 * geom.Degree                  // from the written orientation
	shrugPerPoint        = 0.016                             // metres
	shiftPerPoint        = 0.007                             // metres from the written place
	driftPerPoint        = 0.009                             // metres aside from a contact's target
	slipPerPoint         = 0.002                             // and from a slide's path, where a hand that hangs back from a bump must then jump it
	liftPerPoint         = 0.015                             // metres between a contact's sites, past usualLift
	usualLift            = 0.01
)

// The limits that make a sign another sign, in metres and radians. Past one, a point costs a small part of what is left before the guard.
const (
	mostShift, pastShiftPerPoint     = 0.023, 0.0004
	spareTolerance, pastTurnPerPoint = 2.5 * geom.Degree, 0.25 * geom.Degree
	pastTurnKnee                     = 2 // points: a few degrees too many are seen less than a miss, or a finger that vanishes
	mostMiss, pastMissPerPoint       = 0.006, 0.0005
)

// The range of a shoulder, in metres, and what a point costs past it or past the wrist's.
var leastShrug, mostShrug = ik.Shrug{Ahead: -0.03, Up: -0.012}, ik.Shrug{Ahead: 0.055, Up: 0.04}

const pastShrugPerPoint, pastWristPerPoint = 0.0005, 0.05 * geom.Degree

// scoring is one pose being scored.
type scoring struct {
	*fitter
	*score
	*objective
	key   *Key
	rates [2]body.Rates
}

// score scores the arms of a key, which must be posed.
func (f *fitter) score(k *Key, o *objective, into *score) {
	f.scored++
	*into = score{terms: into.terms[:0], rows: into.rows}
	s := &scoring{fitter: f, score: into, objective: o, key: k}
	for _, side := range assets.Sides {
		if o.free[side] {
			f.MeasureRates(side, &k.Arms[side], &s.rates[side])
		}
	}
	for _, side := range assets.Sides {
		if w := &o.wishes[side]; o.free[side] {
			s.comfort(w)
			s.orientation(w)
			if w.touching {
				s.contact(w)
			} else {
				s.position(w)
			}
		}
	}
	if o.mirrored {
		s.symmetry()
	}
	if k.lock != nil {
		s.locked()
	}
	s.obstacles()
}

// measure is a length or an angle, and how fast each control changes it.
type measure struct {
	size   float64
	slopes [2]body.Controls
}

func (m measure) less(size float64) measure { m.size -= size; return m }

func (m *measure) addSlopes(side assets.Side, slopes body.Controls, k float64) {
	for i, slope := range slopes {
		m.slopes[side][i] += k * slope
	}
}

// add makes a term of a measure. A negative perPoint turns it round.
func (s *scoring) add(m measure, perPoint float64, oneSided bool, knee float64) (cost float64) {
	s.terms = append(s.terms, term{value: m.size / perPoint, oneSided: oneSided, knee: knee})
	t := &s.terms[len(s.terms)-1]
	for side := range m.slopes {
		for i, slope := range &m.slopes[side] {
			t.slopes[side][i] = slope * (1 / perPoint)
		}
	}
	cost, _ = t.cost(t.value)
	s.cost += cost
	return cost
}

// prefer would have a measure at zero.
func (s *scoring) prefer(m measure, perPoint float64) { s.add(m, perPoint, false, 0) }

// forbid counts a measure above zero as trouble.
func (s *scoring) forbid(m measure, perPoint, knee float64) {
	s.trouble += s.add(m, perPoint, true, knee)
}

// control measures one control from a value.
func (s *scoring) control(side assets.Side, control int, from float64) (m measure) {
	m.size, m.slopes[side][control] = s.key.Arms[side].Controls()[control]-from, 1
	return m
}

// within keeps a control in its range.
func (s *scoring) within(side assets.Side, control int, least, most, perPoint float64) {
	if s.key.Arms[side].Controls()[control] > (least+most)/2 {
		s.add(s.control(side, control, most), perPoint, true, 0)
	} else {
		s.add(s.control(side, control, least), -perPoint, true, 0)
	}
}

// keptPerPoint is what costs an arm that should stay as it is one point, for each control but the wrist's place.
var keptPerPoint = body.Controls{
	body.Swivel: 7 * geom.Degree, body.ShrugAhead: 0.004, body.ShrugUp: 0.004,
	body.Supination: 30 * geom.Degree, body.Flexion: 30 * geom.Degree, body.Radial: 30 * geom.Degree,
}

func (s *scoring) comfort(w *wish) {
	side, l := w.Side, &s.key.Arms[w.Side]
	s.within(side, body.Swivel, lowestElbow, highestElbow, pastTurnPerPoint)
	s.within(side, body.ShrugAhead, leastShrug.Ahead, mostShrug.Ahead, pastShrugPerPoint)
	s.within(side, body.ShrugUp, leastShrug.Up, mostShrug.Up, pastShrugPerPoint)
	if least, most := ik.WristRange(); s.cfg.On.WristLimit {
		s.within(side, body.Supination, least.Supination, most.Supination, pastWristPerPoint)
		s.within(side, body.Flexion, least.Flexion, most.Flexion, pastWristPerPoint)
		s.within(side, body.Radial, least.Radial, most.Radial, pastWristPerPoint)
	}
	// A wrist that is sent out of reach arrives short, and a curve through it would stall there.
	const perPoint = 0.007 // metres
	short := l.Wrist.Sub(s.Posed[side].Hand.Pos)
	if way := short.Unit(); short.Len() > perPoint/100 {
		m := measure{size: short.Len()}
		m.slopes[side] = body.Controls{body.WristX: way.X, body.WristY: way.Y, body.WristZ: way.Z}
		m.addSlopes(side, s.rates[side].Along(assets.Hand, s.Posed[side].Hand.Pos, way), -1)
		s.cramp += s.add(m, perPoint, false, 0)
	}
	if w.kept != nil {
		for control := body.Swivel; control < body.ControlCount; control++ {
			s.prefer(s.control(side, control, w.kept.Controls()[control]), keptPerPoint[control]/w.firmness)
		}
		return
	}
	swivel := s.control(side, body.Swivel, s.easySwivel(w.Goal, l.Wrist))
	s.prefer(swivel, swivelPerPoint)
	s.add(swivel.less(winged), wingPerPoint, true, 0)
	var shrug ik.Shrug
	if w.before != nil {
		s.prefer(s.control(side, body.Swivel, w.before.Swivel), swingPerPoint)
		shrug = w.before.Shrug
	}
	s.prefer(s.control(side, body.ShrugAhead, shrug.Ahead/2), shrugPerPoint)
	s.prefer(s.control(side, body.ShrugUp, shrug.Up/2), shrugPerPoint)
	easy := (&body.Arm{Angles: l.Angles.Easy()}).Controls()
	for control := body.Supination; control <= body.Radial; control++ {
		if m := s.control(side, control, easy[control]); m.size != 0 {
			s.prefer(m, strainPerPoint)
		}
	}
}

var axes = [...]geom.Vec{geom.Left, geom.Up, geom.Forward}

func (s *scoring) orientation(w *wish) {
	hand := s.Posed[w.Side].Hand.Rot
	about := func(turn, axis geom.Vec) (m measure) {
		m.size, m.slopes[w.Side] = turn.Dot(axis), s.rates[w.Side].About(axis)
		return m
	}
	turn := hand.Mul(w.frame.Inverse()).Log()
	for _, axis := range axes {
		s.prefer(about(turn, axis), turnPerPoint/w.firmness)
	}
	// At a written posture, and round a circle, the tolerance is the sign's. Between two postures the hand may be far from both.
	if !s.key.between || s.key.circling {
		turn = hand.Mul(w.Frame.Inverse()).Log()
	}
	s.forbid(about(turn, turn.Unit()).less(max(w.Tolerance-spareTolerance, w.Tolerance/2)), pastTurnPerPoint, pastTurnKnee)
}

// siteFrom measures along a direction how far a wish's site is from a place on its support.
func (s *scoring) siteFrom(w *wish, away, direction geom.Vec) measure {
	m := measure{size: away.Dot(direction)}
	m.addSlopes(w.Side, s.rates[w.Side].OfSite(w.Site, s.SitePoint(w.Site), direction), 1)
	if other := w.Side.Other(); w.owner == asl.OtherArm && s.free[other] {
		m.addSlopes(other, s.rates[other].OfSite(w.Target, s.SitePoint(w.Target), direction), -1)
	}
	return m
}

// siteOnSupport is where a goal's site now lies, from what it moves with.
func (f *fitter) siteOnSupport(a *Goal) geom.Vec { return f.SitePoint(a.Site).Sub(f.support(a)) }

func (s *scoring) position(w *wish) {
	site := s.siteOnSupport(w.Goal)
	for _, axis := range axes {
		s.prefer(s.siteFrom(w, site.Sub(w.place), axis), shiftPerPoint/w.firmness)
	}
	shift := site.Sub(w.written)
	s.forbid(s.siteFrom(w, shift, shift.Unit()).less(mostShift), pastShiftPerPoint, 0)
}

// stray is how far a touching hand's site has left its target's patch, across the approach.
func (w *wish) stray(site geom.Vec) (across geom.Vec, past float64) {
	across = site.Sub(w.written).Reject(w.normal)
	if w.owner == asl.Space {
		return across, across.Len()
	}
	return across, across.Len() - w.Target.Radius
}

func (s *scoring) contact(w *wish) {
	site := s.siteOnSupport(w.Goal)
	away, aside := site.Sub(w.place), w.normal.Perpendicular()
	drift := driftPerPoint / w.firmness
	if s.key.between {
		drift = min(drift, slipPerPoint)
	}
	s.prefer(s.siteFrom(w, away, aside), drift)
	s.prefer(s.siteFrom(w, away, w.normal.Cross(aside)), drift)
	if lifted := s.add(s.siteFrom(w, away, w.normal).less(max(w.lift, usualLift+w.Site.Radius/4)), liftPerPoint, true, 0); w.Target.Brim > 0 {
		s.cramp += lifted // a hand goes as far under a brim as it fits
	}
	s.add(s.siteFrom(w, away, w.normal.Scale(-1)).less(usualLift), liftPerPoint/3, true, 0)
	across, past := w.stray(site)
	s.forbid(s.siteFrom(w, across, across.Unit()).less(across.Len()-past+mostShift), pastShiftPerPoint, 0)

	if hit := s.contactGap(w.Goal); hit.Gap < missSight {
		s.miss(s.apart(w.Side, w.Site.Bone, w.owner != asl.Body && w.owner != asl.FarBody, w.Target.Bone, &hit), unseenMiss, 0)
	} else {
		far := site.Sub(w.written)
		s.miss(s.siteFrom(w, far.Unit().Scale(max(far.Len(), missSight)), far.Unit()), unseenMiss, 0)
	}
	hit := s.patchGap(w.Goal)
	s.miss(s.apart(w.Side, w.Site.Bone, w.Target.Parts != 0, w.Target.Bone, &hit), patchError, w.leeway)
}

// miss scores the gap at a contact, of which the first part is none, and the next is leeway that does not add to mostMiss.
func (s *scoring) miss(gap measure, none, leeway float64) {
	// A miss costs 4 points a millimetre, 9 once it can be seen, and so gives way to an overlap until it nears mostMiss.
	const missPerPoint, seenMiss, knee, seenKnee, farKnee = 0.0008, 0.0014, 1.5, 2, 12 // metres; points
	s.forbid(gap.less(none+leeway), missPerPoint, knee)
	s.forbid(gap.less(none+leeway+seenMiss), missPerPoint, seenKnee)
	s.forbid(gap.less(none+max(leeway, mostMiss)), pastMissPerPoint, farKnee)
}

// apart measures a hit between a bone of one arm and the body, or a bone of the other arm.
func (s *scoring) apart(side assets.Side, bone assets.ArmBone, onArm bool, theirs assets.ArmBone, hit *collide.Hit) measure {
	m := measure{size: hit.Gap}
	if s.free[side] {
		m.slopes[side] = s.rates[side].Along(bone, hit.At, hit.Normal)
	}
	if other := side.Other(); onArm && s.free[other] {
		m.slopes[other] = s.rates[other].Along(theirs, hit.At, hit.Normal.Scale(-1))
	}
	return m
}

// symmetry keeps each control of one arm the mirror image of the other's.
func (s *scoring) symmetry() {
	const stridePerPoint = 0.3
	left := s.key.Arms[assets.Left].Controls()
	for control := range left {
		sign := 1.0
		if control == body.WristX {
			sign = -1
		}
		m := s.control(assets.Right, control, sign*left[control])
		m.slopes[assets.Left][control] = -sign
		s.prefer(m, stridePerPoint*strides[control])
	}
}
