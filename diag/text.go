package diag

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Title says in a line what was swept.
func (r *Report) Title() string {
	run := &r.Runs[0]
	title := fmt.Sprintf("%s: %s, %s, %.1f s", r.Rig, plural(r.Sentences, "sentence"), plural(run.Signs, "sign"), run.Seconds)
	if r.LeftHanded {
		title += ", left-handed"
	}
	if r.Speed != 1 {
		title += fmt.Sprintf(", speed %g", r.Speed)
	}
	if len(r.Disabled) > 0 {
		title += ", without " + strings.Join(r.Disabled, ", ")
	}
	for _, name := range slices.Sorted(maps.Keys(r.Set)) {
		title += fmt.Sprintf(", %s=%g", name, r.Set[name])
	}
	return title
}

// Listing says how much detail follows a report's tables.
type Listing struct {
	All   bool   // every event, sentence and strained sign, not only the worst
	Kinds []Kind // list only events of these kinds, if any are given
}

// listed is how many events, sentences and signs a report shows unless asked for all.
const listed = 10

// WriteText writes the report for a person to read.
func (r *Report) WriteText(w io.Writer, listing Listing) error {
	var out strings.Builder
	out.WriteString(r.Title() + "\n")
	for _, t := range []table{r.kindTable(), r.guardTable(), r.sentenceTable(listing), r.signTable(listing)} {
		if len(t) > 1 {
			out.WriteString("\n")
			t.write(&out, 1)
		}
	}
	run := r.Finest()
	writeEvents(&out, fmt.Sprintf("event at %d fps", run.FPS), run.Events, listing)
	writeEvents(&out, "hidden overlap", run.Hidden, listing)
	writeEvents(&out, "near miss", run.NearMisses, listing)
	_, err := io.WriteString(w, out.String())
	return err
}

// byRate is a row's label and then a cell for each run.
func (r *Report) byRate(label any, cell func(*Run) any) []any {
	cells := []any{label}
	for i := range r.Runs {
		cells = append(cells, cell(&r.Runs[i]))
	}
	return cells
}

func rateHeading(run *Run) any { return fmt.Sprint(run.FPS, " fps") }

func (r *Report) kindTable() (t table) {
	heading := r.byRate("artifact", rateHeading)
	if r.Finest().Total > 0 {
		heading = append(heading, "median px", "worst px", ">1 px", ">2 px")
	}
	t.row(heading...)
	for kind := range KindCount {
		cells := r.byRate(kind, func(run *Run) any { return run.Counts[kind] })
		if sizes := r.Finest().Sizes(kind); sizes.Count > 0 {
			cells = append(cells, fixed(sizes.Median, 1), fixed(sizes.Worst, 1), sizes.Over1, sizes.Over2)
		}
		t.row(cells...)
	}
	t.row(r.byRate("total", func(run *Run) any { return run.Total })...)
	t.row(r.byRate("per 100 signs", func(run *Run) any { return fixed(run.Per100Signs, 2) })...)
	t.row(r.byRate("hidden overlaps", func(run *Run) any { return run.HiddenCount })...)
	t.row(r.byRate("near misses", func(run *Run) any { return run.NearMissCount })...)
	return t
}

// A Reading is one guard, ready to print.
type Reading struct{ Name, Value, Gloss string }

// Readings lists the guards.
func (g *Guards) Readings() []Reading {
	return []Reading{
		{"contact gap, mm", fixed(g.MaxContactGapMm, 1), g.ContactGapGloss},
		{"stroke correction, mm", fixed(g.MaxStrokeCorrectionMm, 1), g.StrokeCorrectionGloss},
		{"orientation error, deg", fixed(g.MaxOrientationErrorDeg, 1), g.OrientationErrorGloss},
		{"orientations over tolerance", strconv.Itoa(g.OverTolerance), ""},
		{"handshape error, deg", fixed(g.MaxHandshapeErrorDeg, 1), g.HandshapeErrorGloss},
		{"eyes covered, s", fixed(g.EyesCoveredSeconds, 2), g.EyesCoveredGloss},
		{"out of frame, px", fixed(g.MaxOutOfFramePx, 0), g.OutOfFrameGloss},
		{"released", strconv.Itoa(g.Released), ""},
		{"refused", strconv.Itoa(g.Refused), ""},
		{"authored reversals", strconv.Itoa(g.AuthoredReversals), ""},
		{"seconds", fixed(g.Seconds, 1), ""},
		{"signs a second", fixed(g.SignsPerSecond, 2), ""},
		{"letters a second", fixed(g.LettersPerSecond, 2), ""},
	}
}

func (r *Report) guardTable() (t table) {
	t.row("guard", "value", "worst in")
	for _, f := range r.Runs[0].Readings() {
		t.row(f.Name, f.Value, f.Gloss)
	}
	return t
}

func first[T any](all []T, listing Listing) []T {
	if listing.All {
		return all
	}
	return all[:min(len(all), listed)]
}

func (r *Report) sentenceTable(listing Listing) (t table) {
	if r.Sentences == 1 || listing.Kinds != nil {
		return nil
	}
	finest := r.Finest().BySentence
	var flawed []int
	for i := range finest {
		if slices.ContainsFunc(r.Runs, func(run Run) bool { return run.BySentence[i].Counts.Total() > 0 }) {
			flawed = append(flawed, i)
		}
	}
	slices.SortStableFunc(flawed, func(i, j int) int { return finest[j].Counts.Total() - finest[i].Counts.Total() })
	t.row(append(r.byRate("sentence", rateHeading), "kinds")...)
	for _, i := range first(flawed, listing) {
		var kinds []string
		for kind := range KindCount {
			if n := finest[i].Counts[kind]; n > 0 {
				kinds = append(kinds, fmt.Sprint(kind, " ", n))
			}
		}
		cells := r.byRate(quoted(finest[i].Text), func(run *Run) any { return run.BySentence[i].Counts.Total() })
		t.row(append(cells, strings.Join(kinds, ", "))...)
	}
	return t
}

// strain is how far a sign is past what the guards allow; up to 1 is within.
func (s *SignGuards) strain() float64 {
	return max(s.ContactGapMm/MaxContactGapMm, s.StrokeCorrectionMm/MaxStrokeCorrectionMm, s.HandshapeErrorDeg/MaxHandshapeErrorDeg) +
		float64(min(s.OverTolerance, 1)) + min(s.OutOfFramePx, 1)
}

// signTable lists the signs that break a guard, each with its worst figures.
func (r *Report) signTable(listing Listing) (t table) {
	if listing.Kinds != nil {
		return nil
	}
	type strained struct {
		SignGuards
		text string
	}
	worst := map[string]strained{}
	for _, sentence := range r.Runs[0].BySentence {
		for _, s := range sentence.BySign {
			if was, seen := worst[s.Gloss]; s.Strained() && (!seen || s.strain() > was.strain()) {
				worst[s.Gloss] = strained{s, sentence.Text}
			}
		}
	}
	signs := slices.SortedFunc(maps.Values(worst), func(a, b strained) int {
		return cmp.Or(cmp.Compare(b.strain(), a.strain()), cmp.Compare(a.Gloss, b.Gloss))
	})
	t.row(plural(len(signs), "sign")+" past a guard", "gap mm", "correction mm", "error deg", "over tolerance", "handshape deg", "out of frame px", "time", "sentence")
	for _, s := range first(signs, listing) {
		t.row(s.Gloss, fixed(s.ContactGapMm, 1), fixed(s.StrokeCorrectionMm, 1), fixed(s.OrientationErrorDeg, 1),
			s.OverTolerance, fixed(s.HandshapeErrorDeg, 1), fixed(s.OutOfFramePx, 0), fixed(s.Start, 2), quoted(s.text))
	}
	return t
}

func writeEvents(out *strings.Builder, heading string, all []Event, listing Listing) {
	events := all
	switch {
	case listing.Kinds != nil:
		events = slices.DeleteFunc(slices.Clone(all), func(e Event) bool { return !slices.Contains(listing.Kinds, e.Kind) })
	case !listing.All && len(all) > listed:
		events = Worst(all, listed)
	}
	if len(events) == 0 {
		return
	}
	var t table
	t.row(heading, "from", "to", "gloss", "parts", "size", "", "px", "correction mm", "sentence")
	for _, e := range events {
		t.row(e.Kind, fixed(e.Start, 3), fixed(e.End, 3), e.Gloss, strings.Join(e.Parts, ","),
			e.Amount(), e.Remark(), fixed(e.Pixels, 1), fixed(e.CorrectionMm, 1), quoted(e.Text))
	}
	out.WriteString("\n")
	t.write(out, 1)
	if more := len(all) - len(events); more > 0 && listing.Kinds == nil {
		fmt.Fprintf(out, "and %d more; --all lists them\n", more)
	}
}

// Amount is the event's size, ready to print.
func (e Event) Amount() string {
	if e.Kind == MorphFlicker && e.Unit != milliseconds.name {
		return fixed(e.Size, 2)
	}
	return fixed(e.Size, 1)
}

// Remark follows the Amount: its unit, the threshold that it nearly met, and whether it is out of sight.
func (e Event) Remark() string {
	remark := e.Unit
	if e.Threshold > 0 {
		remark += fmt.Sprintf(" against %.4g", e.Threshold)
	}
	if e.Visible != nil && !*e.Visible {
		remark += ", unseen"
	}
	return remark
}
