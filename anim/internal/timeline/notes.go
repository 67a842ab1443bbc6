package timeline

import (
	"slices"
	"sort"

	"signloop/anim/internal/config"
	"signloop/anim/internal/fit"
)

// FaultKind is what rehearsal can find.
type FaultKind int

// The kinds of fault.
const (
	Hurried  FaultKind = iota // two reversals come too close
	Rushed                    // an arm moves or turns too fast
	Blocked                   // an arm meets something
	Crowded                   // it does so by the head, which has moved
	Strained                  // the head has taken a hand to where its arm cannot follow
)

// Fault is something that went wrong from Start to End in a rehearsal.
type Fault struct {
	Kind       FaultKind
	Start, End float64
	Needs      float64 // the seconds that a hurried or rushed stretch must last
}

// Window is a stretch of time, in seconds.
type Window struct{ Start, End float64 }

// Notes say where a sequence needs more care than usual. The zero value asks for none.
type Notes struct {
	Rounded []int // the signs that need a rounder approach, which is not for the timeline to give

	clips   map[clipID]clipNote
	beats   map[int]Care
	changed map[int]bool // the beats that the latest revision touched
}

type clipNote struct {
	steps int  // the least that the clip lasts
	plain bool // it keeps to its route, and stops at both ends
	tries int  // the takes in which it has been hurried
}

// Care is what rehearsal asks of the body in one beat.
type Care struct {
	Caution int // the head moves less, and at MostCaution not at all
	// The trunk keeps still on the way to the sign, or through it.
	StillApproach, StillStroke bool
}

// MostCaution is that of a beat in which the head keeps still.
const MostCaution = 2

const (
	// A clip may be slowed to this many seconds, or this many times its usual length. More would look worse than the reversals that it spreads.
	slowestMend, mostStretch = 0.5, 2.2
	// gentleMend is how much a clip is slowed before it gives up its fluency.
	gentleMend = 1.5
)

// Unproven returns the stretches of a timeline that have not been rehearsed as they now are.
func (n *Notes) Unproven(line *Timeline) (windows []Window) {
	const reach = 0.25 // seconds over which a change shows in the tracks round it
	if n.changed == nil {
		// Far from any sign, the hands fall by their routes, and nothing else moves fast.
		return []Window{{0, min(line.Duration, line.Handover+reach/2)}}
	}
	for i, beat := range line.Beats {
		if !n.changed[i] {
			continue
		}
		next := Window{max(0, beat.Leaves-reach), min(line.Duration, beat.Held+reach)}
		if last := len(windows) - 1; last >= 0 && next.Start <= windows[last].End {
			windows[last].End = next.End
		} else {
			windows = append(windows, next)
		}
	}
	return windows
}

// Revise notes what would mend a timeline's faults, and reports whether there is anything new to try.
func (n *Notes) Revise(line *Timeline, faults []Fault) bool {
	if n.clips == nil {
		n.clips, n.beats = map[clipID]clipNote{}, map[int]Care{}
	}
	n.changed = map[int]bool{}
	hurried := map[clipID]bool{}
	for _, fault := range faults {
		const instant = 1e-6 // seconds
		first := sort.Search(len(line.Clips)-1, func(i int) bool { return line.Clips[i].End > fault.Start+instant })
		last := max(first, sort.Search(len(line.Clips)-1, func(i int) bool { return line.Clips[i].End > fault.End-instant }))
		clips := line.Clips[first : last+1]
		switch fault.Kind {
		case Hurried, Rushed:
			hurried[clips[0].id] = true
			n.ease(line, first, last, fault)
		case Blocked:
			n.straighten(clips)
		case Crowded:
			if !n.straighten(clips) {
				n.quieten(line, clips[0].id.beat-1, clips[0].id.beat)
			}
		case Strained:
			n.quieten(line, clips[0].id.beat, clips[0].id.beat)
		}
	}
	for id := range hurried {
		note := n.clips[id]
		note.tries++
		n.clips[id] = note
	}
	return len(n.changed) > 0
}

// ease mends a hurried stretch with time. If time does not help, the cause is another track, and those give way in turn.
func (n *Notes) ease(line *Timeline, first, last int, fault Fault) {
	const patience = 2 // takes
	clips := line.Clips[first : last+1]
	stretch, tries := fault.Needs/(fault.End-fault.Start), n.clips[clips[0].id].tries
	if tries < patience && n.wait(line, first, last, fault) {
		return
	}
	if tries < patience && stretch <= gentleMend && n.slow(clips, stretch) {
		return
	}
	byHead := max(clips[0].Poses[0].Arms[0].Follow, clips[0].Poses[0].Arms[1].Follow) > 0
	if !n.straighten(clips) && !n.freeze(line, clips) && (!byHead || !n.quieten(line, clips[0].id.beat, clips[0].id.beat)) {
		if !n.slow(clips, stretch) && fault.Kind == Hurried {
			n.roundOff(line, clips)
		}
	}
}

// roundOff asks for a rounder way to a sign, where a hook is too near one end for any slowing to mend.
func (n *Notes) roundOff(line *Timeline, clips []Clip) {
	for _, clip := range clips {
		if i := clip.id.beat; clip.id == (clipID{beat: i}) && i >= 0 && i < len(line.Signs) && !slices.Contains(n.Rounded, i) {
			n.Rounded, n.changed[i] = append(n.Rounded, i), true
		}
	}
}

// wait parts two reversals by stopping for longer before the second, which is timed as the hand sets off again. It reports whether that can help.
func (n *Notes) wait(line *Timeline, first, last int, fault Fault) bool {
	const onStop = 1.5 / config.PlanRate // seconds
	if last > first && fault.End < line.Clips[last].Start+onStop {
		last--
	}
	switch end, missing := &line.Clips[last], fault.Needs-(fault.End-fault.Start); {
	case fault.Kind != Hurried:
		return false
	case end.Kind == fit.Holding:
		n.lengthen(end.id, end.End-end.Start+missing)
	case fault.End > end.End-onStop && fault.Start > line.Clips[first].Start+onStop && line.Clips[last+1].Kind != fit.Holding:
		n.lengthen(clipID{end.id.beat, end.id.segment, true}, missing)
	default:
		return false
	}
	return true
}

// slow stretches clips, and reports whether any may be stretched that far.
func (n *Notes) slow(clips []Clip, stretch float64) (may bool) {
	for _, clip := range clips {
		if seconds := (clip.End - clip.Start) * stretch; seconds <= max(slowestMend, mostStretch*clip.Seconds()) {
			n.lengthen(clip.id, seconds)
			may = true
		}
	}
	return may
}

func (n *Notes) lengthen(id clipID, seconds float64) {
	if note := n.clips[id]; stepsIn(seconds) > note.steps {
		note.steps = stepsIn(seconds)
		n.clips[id], n.changed[id.beat] = note, true
	}
}

// straighten takes the clips' liberties away, and reports whether they had any.
func (n *Notes) straighten(clips []Clip) (had bool) {
	for _, clip := range clips {
		if note := n.clips[clip.id]; clip.Free {
			note.plain, had = true, true
			n.clips[clip.id], n.changed[clip.id.beat] = note, true
		}
	}
	return had
}

// freeze stops the trunk through the clips, and reports whether it was moving.
func (n *Notes) freeze(line *Timeline, clips []Clip) (moved bool) {
	for _, clip := range clips {
		i := clip.id.beat
		if i < 0 || i >= len(line.Signs) {
			continue
		}
		care := n.beats[i]
		if clip.id.segment == 0 {
			care.StillApproach = true
		} else {
			care.StillStroke = true
		}
		if care != line.Beats[i].Care {
			n.beats[i], n.changed[i], moved = care, true, true
		}
	}
	return moved
}

// quieten makes the head move less in the beats from first to last, and reports whether it moved at all.
func (n *Notes) quieten(line *Timeline, first, last int) (moved bool) {
	for i := max(0, first); i <= min(last, len(line.Signs)-1); i++ {
		if caution := line.Beats[i].Caution; caution < MostCaution {
			care := n.beats[i]
			care.Caution = caution + 1
			n.beats[i], n.changed[i], moved = care, true, true
		}
	}
	return moved
}
