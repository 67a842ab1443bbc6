package diag

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A table is rows of cells, printed in columns.
type table [][]string

func (t *table) row(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = fmt.Sprint(cell)
	}
	*t = append(*t, row)
}

// write aligns a column to the right if it holds only figures under its rows of headings.
func (t table) write(out *strings.Builder, headings int) {
	var widths []int
	var words []bool
	for r, row := range t {
		for i, cell := range row {
			if i == len(widths) {
				widths, words = append(widths, 0), append(words, false)
			}
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
			words[i] = words[i] || r >= headings && strings.Trim(cell, "0123456789.") != ""
		}
	}
	for _, row := range t {
		var line strings.Builder
		for i, cell := range row {
			if words[i] {
				fmt.Fprintf(&line, "%-*s  ", widths[i], cell)
			} else {
				fmt.Fprintf(&line, "%*s  ", widths[i], cell)
			}
		}
		out.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
}

func fixed(x float64, decimals int) string { return strconv.FormatFloat(x, 'f', decimals, 64) }

func joinRates(rates []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(rates), "[]"), " ", ", ")
}

func inSign(gloss string) string {
	if gloss == "" {
		return ""
	}
	return " in " + gloss
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// quoted keeps a sentence to one short line that cannot drive a terminal.
func quoted(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most-1]) + "…"
	}
	return strconv.Quote(text)
}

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
	for _, t := range []table{r.kindTable(), r.guardTable(), r.sentenceTable(listing), r.signTable(listing), r.eventTable(listing)} {
		if len(t) > 1 {
			out.WriteString("\n")
			t.write(&out, 1)
		}
	}
	if hidden := len(r.Finest().Events) - listed; hidden > 0 && !listing.All && listing.Kinds == nil {
		fmt.Fprintf(&out, "and %d more; --all lists them\n", hidden)
	}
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
	return max(s.ContactGapMm/MaxContactGapMm, s.StrokeCorrectionMm/MaxStrokeCorrectionMm) + float64(min(s.OverTolerance, 1))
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
	t.row(plural(len(signs), "sign")+" past a guard", "gap mm", "correction mm", "error deg", "over tolerance", "time", "sentence")
	for _, s := range first(signs, listing) {
		t.row(s.Gloss, fixed(s.ContactGapMm, 1), fixed(s.StrokeCorrectionMm, 1), fixed(s.OrientationErrorDeg, 1),
			s.OverTolerance, fixed(s.Start, 2), quoted(s.text))
	}
	return t
}

func (r *Report) eventTable(listing Listing) (t table) {
	run := r.Finest()
	events := run.Events
	switch {
	case listing.Kinds != nil:
		events = slices.DeleteFunc(slices.Clone(events), func(e Event) bool { return !slices.Contains(listing.Kinds, e.Kind) })
	case !listing.All && len(events) > listed:
		events = run.Worst(listed)
	}
	t.row(fmt.Sprintf("event at %d fps", run.FPS), "from", "to", "gloss", "parts", "size", "", "px", "correction mm", "sentence")
	for _, e := range events {
		t.row(e.Kind, fixed(e.Start, 3), fixed(e.End, 3), e.Gloss, strings.Join(e.Parts, ","),
			fixed(e.Size, 1), e.Unit, fixed(e.Pixels, 1), fixed(e.CorrectionMm, 1), quoted(e.Text))
	}
	return t
}
