package diag

import (
	"cmp"
	"slices"
	"sort"

	"signloop/anim"
)

// A run is the sightings of one event so far.
type run struct {
	start, end float64
	worst      sighting
	parts      []string
}

// A ledger joins sightings into events.
type ledger struct {
	period float64 // seconds from one frame to the next
	runs   [verdictCount][KindCount][2][]run
}

// add takes sightings of a kind and side roughly in order of their ends.
func (l *ledger) add(s sighting) {
	runs := &l.runs[s.verdict][s.kind][s.side]
	joined := run{start: s.start, end: s.end, worst: s}
	if s.kind >= Jitter {
		joined.parts = s.parts[:1]
	}
	for len(*runs) > 0 {
		last := &(*runs)[len(*runs)-1]
		if joined.start > last.end+l.period+instant {
			break
		}
		joined = last.join(&joined)
		*runs = (*runs)[:len(*runs)-1]
	}
	*runs = append(*runs, joined)
}

func (r *run) join(later *run) run {
	joined := run{min(r.start, later.start), max(r.end, later.end), r.worst, r.parts}
	if later.worst.worseThan(&r.worst) {
		joined.worst = later.worst
	}
	for _, part := range later.parts {
		if !slices.Contains(joined.parts, part) {
			joined.parts = append(slices.Clip(joined.parts), part)
		}
	}
	return joined
}

// eventsOf gathers some ledgers' events, in order of time.
func eventsOf(score *anim.Score, ledgers ...*ledger) (all [verdictCount][]Event) {
	for v := range verdictCount {
		for _, l := range ledgers {
			all[v] = append(all[v], l.events(v, score)...)
		}
		slices.SortStableFunc(all[v], func(a, b Event) int { return cmp.Compare(a.Start, b.Start) })
	}
	return all
}

func (l *ledger) events(v verdict, score *anim.Score) []Event {
	var events []Event
	for kind := range KindCount {
		for _, r := range slices.Concat(l.runs[v][kind][:]...) {
			// Most artifacts begin and end as near misses.
			if v == nearMiss && l.touches(l.runs[artifact][kind][r.worst.side], &r) {
				continue
			}
			e := r.worst.event()
			e.Text, e.Gloss = score.Text, GlossAt(score, r.worst.peak)
			e.Start, e.End = round(r.start, 4), round(r.end, 4)
			if r.parts != nil {
				e.Parts = r.parts
			}
			events = append(events, e)
		}
	}
	return events
}

// touches reports whether a run is within a frame of any of some others, which are in order.
func (l *ledger) touches(others []run, r *run) bool {
	reach := l.period + instant
	next := sort.Search(len(others), func(i int) bool { return others[i].end+reach >= r.start })
	return next < len(others) && others[next].start-reach <= r.end
}
