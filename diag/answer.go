package diag

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"signloop/anim"
)

// An Answer says which switches are behind one kind of artifact.
type Answer struct {
	Kind   Kind `json:"kind"`
	Count  int  `json:"count"`  // with the signer's own settings
	AllOff int  `json:"allOff"` // and with every switch off
	// The smallest sets of switches without which there is more of it, and those without which there is less.
	PreventedBy []SwitchSet `json:"preventedBy"`
	CausedBy    []SwitchSet `json:"causedBy"`
}

// A SwitchSet changes a count when all of it is off, and not when any one of its switches is left on.
type SwitchSet struct {
	Switches []string `json:"switches"`
	Change   int      `json:"change"`
	// Text is the sentence in which several switches were found to act together. One switch's Change is over all the sentences.
	Text string `json:"text,omitempty"`
}

const (
	mostSets      = 3 // named for one kind, each way
	mostWitnesses = 4 // sentences in which sets of several switches are sought
	mostBranches  = 8 // of the search for further sets
)

func (a *Answer) occurs() bool {
	return a.Count > 0 || a.AllOff > 0 || len(a.PreventedBy) > 0
}

// String gives the answer in words.
func (a *Answer) String() string {
	list := func(sets []SwitchSet) string {
		names := make([]string, len(sets))
		for i, set := range sets {
			if names[i] = fmt.Sprintf("%s (%+d)", strings.Join(set.Switches, together), set.Change); set.Text != "" {
				names[i] = fmt.Sprintf("%s (%+d in %s)", strings.Join(set.Switches, together), set.Change, quoted(set.Text))
			}
		}
		return strings.Join(names, ", ")
	}
	var verdicts []string
	if len(a.CausedBy) > 0 {
		verdicts = append(verdicts, "caused by "+list(a.CausedBy))
	}
	if len(a.PreventedBy) > 0 {
		verdicts = append(verdicts, "prevented by "+list(a.PreventedBy))
	}
	switch {
	case verdicts != nil:
		return strings.Join(verdicts, "; ")
	case a.Count > 0:
		return "none: it is in the signs or the rig"
	default:
		return "none: it never occurs"
	}
}

// A trial counts one kind in one sentence, with some more switches off.
type trial func(ctx context.Context, off []string, sentence int, kind Kind) (int, error)

// answer explains every kind from the reports of a bisect, with trials where no one switch accounts for it.
func answer(ctx context.Context, reports []*Report, workers int, try trial) ([]Answer, error) {
	answers := make([]Answer, KindCount)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(workerCount(workers))
	for kind := range KindCount {
		a := &answers[kind]
		*a = Answer{Kind: kind, Count: reports[0].Finest().Counts[kind], AllOff: reports[1].Finest().Counts[kind]}
		for direction, sets := range map[int]*[]SwitchSet{1: &a.PreventedBy, -1: &a.CausedBy} {
			group.Go(func() (err error) {
				*sets, err = newInquiry(reports, kind, direction, try).smallestSets(ctx)
				return err
			})
		}
	}
	return answers, group.Wait()
}

// An inquiry seeks the sets of switches without which one kind's count moves one way.
type inquiry struct {
	kind      Kind
	direction int // 1 for up, −1 for down
	base      *Run
	rows      []row    // that move it, those with fewest switches first
	free      []string // the switches that are on in the base
	try       trial
	witnesses []int
	counts    map[attempt]int
}

// A row is one setting of the bisect.
type row struct {
	off []string // besides those of the base
	*Run
}

type attempt struct {
	off      string
	sentence int
}

func newInquiry(reports []*Report, kind Kind, direction int, try trial) *inquiry {
	already := switchesIn(reports[0].Disabled)
	q := &inquiry{
		kind: kind, direction: direction, base: reports[0].Finest(), try: try,
		free: except(anim.Switches(), already...), counts: map[attempt]int{},
	}
	for _, report := range reports {
		r := row{except(switchesIn(report.Disabled), already...), report.Finest()}
		for i := range r.BySentence {
			q.counts[attempt{strings.Join(r.off, together), i}] = r.BySentence[i].Counts[kind]
		}
		if q.moves(&r) > 0 {
			q.rows = append(q.rows, r)
		}
	}
	slices.SortStableFunc(q.rows, func(a, b row) int { return cmp.Or(len(a.off)-len(b.off), q.moves(&b)-q.moves(&a)) })
	return q
}

func (q *inquiry) moves(r *row) int { return (r.Counts[q.kind] - q.base.Counts[q.kind]) * q.direction }

func except(names []string, left ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(left, name) })
}

func (q *inquiry) smallestSets(ctx context.Context) ([]SwitchSet, error) {
	sets := []SwitchSet{}
	for i := range q.rows {
		if r := &q.rows[i]; len(r.off) == 1 {
			sets = append(sets, SwitchSet{Switches: r.off, Change: q.moves(r) * q.direction})
		}
	}
	if len(sets) > 0 || len(q.rows) == 0 {
		return sets[:min(len(sets), mostSets)], nil
	}
	q.chooseWitnesses()
	// Any further set lacks some switch of each set found so far.
	pending := [][]string{q.rows[0].off, q.free}
	for branches := 0; len(pending) > 0 && branches < mostBranches && len(sets) < mostSets; pending = pending[1:] {
		off := pending[0]
		if i := slices.IndexFunc(sets, func(set SwitchSet) bool { return len(except(set.Switches, off...)) == 0 }); i >= 0 {
			for _, name := range sets[i].Switches {
				pending = append(pending, except(off, name))
			}
			continue
		}
		branches++
		set, err := q.shrink(ctx, off)
		if err != nil {
			return nil, err
		}
		if set.Change != 0 {
			sets, pending = append(sets, set), append(pending, off)
		}
	}
	slices.SortStableFunc(sets, func(a, b SwitchSet) int { return len(a.Switches) - len(b.Switches) })
	return sets, nil
}

// chooseWitnesses takes the sentences that the smallest rows move most for their length.
func (q *inquiry) chooseWitnesses() {
	for _, r := range q.rows {
		density := func(i int) float64 {
			was := &q.base.BySentence[i]
			return float64((r.BySentence[i].Counts[q.kind]-was.Counts[q.kind])*q.direction) / max(was.Seconds, 1)
		}
		var moved []int
		for i := range r.BySentence {
			if density(i) > 0 && !slices.Contains(q.witnesses, i) {
				moved = append(moved, i)
			}
		}
		slices.SortStableFunc(moved, func(i, j int) int { return cmp.Compare(density(j), density(i)) })
		q.witnesses = append(q.witnesses, moved[:min(len(moved), mostWitnesses-len(q.witnesses))]...)
	}
}

// shrink switches on again all that it can while the count still moves. The set has no Change if it never did.
func (q *inquiry) shrink(ctx context.Context, off []string) (SwitchSet, error) {
	set, err := q.test(ctx, off)
	// Switches interact, so one that was needed may not be once another is back on.
	for i := 0; err == nil && set.Change != 0 && i < len(set.Switches); i++ {
		var fewer SwitchSet
		if fewer, err = q.test(ctx, except(set.Switches, set.Switches[i])); fewer.Change != 0 {
			set, i = fewer, -1
		}
	}
	return set, err
}

// test finds the first witness whose count moves with some switches off.
func (q *inquiry) test(ctx context.Context, off []string) (SwitchSet, error) {
	for _, i := range q.witnesses {
		key := attempt{strings.Join(off, together), i}
		count, known := q.counts[key]
		if !known {
			var err error
			if count, err = q.try(ctx, off, i, q.kind); err != nil {
				return SwitchSet{}, err
			}
			q.counts[key] = count
		}
		was := &q.base.BySentence[i]
		if change := count - was.Counts[q.kind]; change*q.direction > 0 {
			return SwitchSet{off, change, was.Text}, nil
		}
	}
	return SwitchSet{}, nil
}
