package diag

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"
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
