package timeline

import (
	"signloop/anim/internal/body"
	"signloop/anim/internal/curve"
	"signloop/anim/internal/fit"
	"signloop/anim/internal/route"
	"signloop/assets"
	"signloop/collide"
)

// Track is what one arm and its fingers do. Between two gestures the arm is still.
type Track struct {
	Gestures []Gesture
	Curve    *curve.Curve // of body.ArmChannels, before arcs and detours
}

// Gesture is one arm's share of a segment, on that arm's own time.
type Gesture struct {
	*route.Segment
	Start, End float64
	// The fingers change their shape between these.
	Shaping, Shaped float64

	first, last int  // the clips that it overlaps
	flows       bool // it runs on into the next without stopping
}

// Lengths of time, in seconds.
const (
	easyMove = 0.42 // at normal speed, of a hand that has time to spare
	// mostEarly is how long before the dominant hand the other sets off. At 0.35 s, one-handed signs read as two-handed.
	mostEarly   = 0.12
	baseEarly   = 0.05 // by which a base hand is in place before the other
	leastShaped = 0.15 // that fingers take over a change of shape, if they have the time
)

// earliestShape is the share of a transition by which the fingers have their next shape, if they can.
const earliestShape = 0.72

func (w *writer) layTracks(slope curve.Slope) {
	for _, side := range assets.Sides {
		track := &w.Arms[side]
		track.Gestures = w.gestures(side)
		if side == w.other() {
			track.Gestures = w.bridged(track.Gestures)
			w.spread(track.Gestures)
		}
		for i := range track.Gestures {
			w.leadFingers(&track.Gestures[i], side)
		}
	}
	w.flow()
	for _, side := range assets.Sides {
		w.Arms[side].key(side, slope)
	}
	w.Slack = curve.New(len(collide.Gaps{}))
	for _, clip := range w.Clips {
		for i := range clip.Poses {
			w.Slack.Add(clip.Start+(clip.End-clip.Start)*clip.Knots[i], i == 0 || i == len(clip.Poses)-1, clip.Poses[i].Slack[:]...)
		}
	}
	w.Slack.Fit(curve.Monotone)
}

// gestures lists the clips in which an arm moves or has a posture to keep.
func (w *writer) gestures(side assets.Side) (all []Gesture) {
	for i, clip := range w.Clips {
		if i == 0 || clip.Moves(side) || signs(clip.To, side) || signs(clip.Arrives, side) {
			all = append(all, Gesture{Segment: clip.Segment, Start: clip.Start, End: clip.End, first: i, last: i})
		}
	}
	return all
}

func signs(k *fit.Key, side assets.Side) bool { return k != nil && k.Hands[side].Signing }

// free marks a run of clips as departing from their routes, unless one of them must stay plain.
func (w *writer) free(first, last int) bool {
	for _, clip := range w.Clips[first : last+1] {
		if clip.plain {
			return false
		}
	}
	for i := first; i <= last; i++ {
		w.Clips[i].Free = true
	}
	return true
}

// bridged keeps the other hand up through a single sign that it has no part in.
func (w *writer) bridged(gestures []Gesture) (kept []Gesture) {
	for i := 0; i < len(gestures); i++ {
		g := gestures[i]
		if id := w.Clips[g.first].id; id == (clipID{beat: id.beat}) && id.beat >= 0 && id.beat < len(w.Signs) && i+1 < len(gestures) {
			next, bridge := &gestures[i+1], w.Signs[id.beat].Bridge
			if bridge != nil && w.Clips[next.first].id == (clipID{beat: id.beat + 1}) && w.free(g.first, next.last) {
				g.Segment, g.End, g.last = bridge, next.End, next.last
				i++
			}
		}
		kept = append(kept, g)
	}
	return kept
}

// spread lets the other hand's transitions run into the time in which it has nothing to do: it lingers, and gets ready early.
func (w *writer) spread(gestures []Gesture) {
	easy := w.scaled(easyMove, 0)
	for i := range gestures {
		g := &gestures[i]
		clip := &w.Clips[g.first]
		if g.first != g.last || clip.To != nil && !clip.Links || clip.Start >= w.Handover || i+1 == len(gestures) {
			continue
		}
		start, end := g.Start, g.End
		if signs(clip.Arrives, w.other()) {
			if i > 0 {
				start = min(start, max(gestures[i-1].End, start-w.scaled(mostEarly, 0)))
			}
			if k := clip.Arrives; start < g.Start-baseEarly && !k.Hands[0].Touches && !k.Hands[1].Touches && w.isBase(clip) {
				end -= baseEarly
			}
		} else {
			next := &gestures[i+1]
			until := (g.End + next.Start) / 2 // the next may want the other half
			if next.Start >= w.Handover {
				until = w.Handover
			}
			end = max(end, min(until, start+easy))
		}
		first, last := g.first, g.last
		for w.Clips[first].Start > start {
			first--
		}
		for w.Clips[last].End < end {
			last++
		}
		if (first != g.first || last != g.last) && w.free(first, last) {
			g.Start, g.End, g.first, g.last = start, end, first, last
		}
	}
}

// isBase reports whether the other hand is only there for the dominant one to act on, in the sign that a clip leads to.
func (w *writer) isBase(clip *Clip) bool {
	for _, segment := range w.Signs[clip.id.beat].Stroke.Segments {
		if !segment.Links && segment.Moves(w.other()) {
			return false
		}
	}
	return true
}

// leadFingers gives a hand its next shape on the way, before it arrives.
func (w *writer) leadFingers(g *Gesture, side assets.Side) {
	g.Shaping, g.Shaped = g.Start, g.End
	if next := &w.Clips[g.last]; next.Start > g.Start && signs(next.Arrives, side) && !next.InStroke {
		// A hand that sets off early only rises: a shape would be read as part of the sign that is being made.
		g.Shaping = max(g.Start, min(next.Start, g.End-w.scaled(0, max(leastShaped, g.Fingers[side].Seconds))))
		return
	}
	if g.To != nil && !g.Links || g.Poses[0].Arms[side].Shape == g.Segment.End().Arms[side].Shape || w.Clips[g.first].Start >= w.Handover {
		return
	}
	seconds := max(earliestShape*(g.End-g.Start), w.scaled(0, max(leastShaped, g.Fingers[side].Seconds)))
	if g.Start+seconds < g.End && w.free(g.first, g.last) {
		g.Shaped = g.Start + seconds
	}
}

// flow lets the hands run on through each posture in open space at which neither turns back.
func (w *writer) flow() {
	dominant, other := w.Arms[w.cfg.Dominant].Gestures, w.Arms[w.other()].Gestures
	runsOn := func(gestures []Gesture, i int, side assets.Side) bool {
		return i+1 < len(gestures) && gestures[i].End == gestures[i+1].Start && continues(gestures[i].Segment, gestures[i+1].Segment, side)
	}
	j := 0
	for i := range dominant {
		g := &dominant[i]
		key := w.Clips[g.last].Arrives
		if key == nil || key.Hands[0].Touches || key.Hands[1].Touches || g.End >= w.Handover || !runsOn(dominant, i, w.cfg.Dominant) {
			continue
		}
		for j+1 < len(other) && other[j].End < g.End {
			j++
		}
		// Hands that move together stop together.
		together := signs(key, w.other()) && other[j].End == g.End && j+1 < len(other) && other[j].Moves(w.other()) && other[j+1].Moves(w.other())
		if (!together || runsOn(other, j, w.other())) && w.free(g.last, g.last+1) {
			g.flows, other[j].flows = true, other[j].flows || together
		}
	}
}

// key runs the arm's curve through its gestures.
func (t *Track) key(side assets.Side, slope curve.Slope) {
	t.Curve = curve.New(body.ArmChannelCount)
	for _, g := range t.Gestures {
		for i := range g.Poses {
			last, values := i == len(g.Poses)-1, g.Poses[i].Arms[side].Channels()
			t.Curve.Add(g.Start+(g.End-g.Start)*g.Knots[i], i == 0 || last && !g.flows, values[:]...)
		}
	}
	t.Curve.Fit(slope)
}
