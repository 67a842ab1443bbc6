package diag

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// The settings of a bisect that are not one switch.
const (
	allOn  = "all on"
	allOff = "constraints"
)

// comparison puts reports side by side, a row each, with a column for each kind that occurs.
func comparison(reports []*Report, heading string, fps int, kinds []Kind) (t table) {
	if kinds == nil {
		for kind := range KindCount {
			if slices.ContainsFunc(reports, func(r *Report) bool { return r.run(fps).Counts[kind] > 0 }) {
				kinds = append(kinds, kind)
			}
		}
	}
	// A kind's name takes two lines, to keep the table narrow.
	upper, lower := []any{"", ""}, []any{heading, "total"}
	for _, kind := range kinds {
		name := kind.String()
		cut := max(strings.IndexFunc(name, unicode.IsUpper), 0)
		upper, lower = append(upper, name[:cut]), append(lower, name[cut:])
	}
	t.row(append(upper, "gap", "stroke", "error")...)
	t.row(append(lower, "mm", "mm", "deg", "released", "refused", "seconds")...)
	for _, r := range reports {
		run := r.run(fps)
		cells := []any{r.Setting, run.Total}
		for _, kind := range kinds {
			cells = append(cells, run.Counts[kind])
		}
		t.row(append(cells, fixed(run.MaxContactGapMm, 1), fixed(run.MaxStrokeCorrectionMm, 1), fixed(run.MaxOrientationErrorDeg, 1),
			run.Released, run.Refused, fixed(run.Seconds, 1))...)
	}
	return t
}

func writeComparison(out *strings.Builder, reports []*Report, heading string, kinds []Kind) {
	for _, fps := range reports[0].Rates() {
		fmt.Fprintf(out, "\nat %d fps\n", fps)
		comparison(reports, heading, fps, kinds).write(out, 2)
	}
}

// WriteVaried tabulates the reports of Vary.
func WriteVaried(w io.Writer, reports []*Report, kinds []Kind) error {
	var out strings.Builder
	shared := *reports[0]
	shared.Set = maps.Clone(shared.Set)
	maps.DeleteFunc(shared.Set, func(name string, _ float64) bool { return strings.HasPrefix(shared.Setting, name+"=") })
	out.WriteString(shared.Title() + "\n")
	writeComparison(&out, reports, "setting", kinds)
	_, err := io.WriteString(w, out.String())
	return err
}

// WriteBisect tabulates the reports of Bisect and names the switches behind each kind, or each of those given.
func WriteBisect(w io.Writer, reports []*Report, kinds []Kind) error {
	var out strings.Builder
	out.WriteString(reports[0].Title() + "\n")
	writeComparison(&out, reports, "switched off", kinds)
	var verdicts table
	verdicts.row("artifact", reports[0].Setting, "all off", "switch behind it")
	for kind := range KindCount {
		if slices.Contains(kinds, kind) || kinds == nil && slices.ContainsFunc(reports, func(r *Report) bool { return r.Finest().Counts[kind] > 0 }) {
			verdicts.row(kind, reports[0].Finest().Counts[kind], reports[1].Finest().Counts[kind], Blame(reports, kind))
		}
	}
	if len(verdicts) > 1 {
		out.WriteString("\n")
		verdicts.write(&out, 1)
	}
	var idle []string
	for _, r := range reports[2:] {
		if r.motion == reports[0].motion {
			idle = append(idle, r.Setting)
		}
	}
	if idle != nil {
		fmt.Fprintf(&out, "\nno pose changes without: %s\n", strings.Join(idle, ", "))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// Blame says, from the reports of Bisect, which switches hold a kind down and which bring it about.
func Blame(reports []*Report, kind Kind) string {
	base := reports[0].Finest().Counts[kind]
	change := func(r *Report) int { return r.Finest().Counts[kind] - base }
	// strongest names the switches whose absence moves the count furthest one way.
	strongest := func(direction int) string {
		const most = 3
		moving := slices.DeleteFunc(slices.Clone(reports[2:]), func(r *Report) bool { return change(r)*direction <= 0 })
		slices.SortStableFunc(moving, func(a, b *Report) int { return (change(b) - change(a)) * direction })
		var names []string
		for _, r := range moving[:min(len(moving), most)] {
			names = append(names, fmt.Sprintf("%s (%+d)", r.Setting, change(r)))
		}
		return strings.Join(names, ", ")
	}
	var verdicts []string
	if names := strongest(-1); names != "" {
		verdicts = append(verdicts, "caused by "+names)
	}
	if names := strongest(1); names != "" {
		verdicts = append(verdicts, "prevented by "+names)
	}
	switch all := change(reports[1]); {
	case verdicts != nil:
		return strings.Join(verdicts, "; ")
	case all > 0:
		return "prevented by several switches, which back each other up"
	case all < 0:
		return "caused by several switches together"
	case base > 0:
		return "none: it is in the signs or the rig"
	default:
		return "none: it never occurs"
	}
}
