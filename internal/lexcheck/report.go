package lexcheck

import (
	"fmt"
	"io"
	"math"
	"strings"

	"signloop/diag"
)

// Report is the result of a check.
type Report struct {
	Version   int         `json:"version"`
	Rig       string      `json:"rig"`
	Faulty    int         `json:"faulty"`   // signs with an artifact or a missed contact
	Strained  int         `json:"strained"` // signs moved or turned further than the guards allow
	Agreement []Agreement `json:"agreement,omitempty"`
	Signs     []Result    `json:"signs"`
}

// Agreement is how often one feature is measured as ASL-LEX has it.
type Agreement struct {
	Feature  Feature `json:"feature"`
	Agreed   int     `json:"agreed"`
	Compared int     `json:"compared"`
	Percent  float64 `json:"percent"`
}

func newReport(rig string, results []Result) *Report {
	report := &Report{Version: 1, Rig: rig, Signs: results}
	var compared, disagreed [FeatureCount]int
	for i := range results {
		r := &results[i]
		if r.Faulty() {
			report.Faulty++
		}
		if r.Strained() {
			report.Strained++
		}
		for f, was := range r.compared {
			if was {
				compared[f]++
			}
		}
		for _, d := range r.Disagreements {
			disagreed[d.Feature]++
		}
	}
	for f := range FeatureCount {
		if agreed := compared[f] - disagreed[f]; compared[f] > 0 {
			// Rounding down keeps a figure from seeming to reach a target that it misses.
			report.Agreement = append(report.Agreement, Agreement{f, agreed, compared[f], math.Floor(1000*float64(agreed)/float64(compared[f])) / 10})
		}
	}
	return report
}

// WriteText lists what is wrong with each sign, a line for each thing, and then the totals.
func (r *Report) WriteText(w io.Writer) error {
	var text strings.Builder
	compared := 0
	for i := range r.Signs {
		sign := &r.Signs[i]
		if sign.Entry != "" {
			compared++
		}
		for _, problem := range sign.Problems() {
			fmt.Fprintf(&text, "%s:%d: %s: %s\n", sign.File, sign.Line, sign.Gloss, problem)
		}
	}
	if text.Len() > 0 {
		text.WriteString("\n")
	}
	fmt.Fprintf(&text, "Signs checked on %s: %d. With artifacts or missed contacts: %d. Strained: %d.\n", r.Rig, len(r.Signs), r.Faulty, r.Strained)
	if compared > 0 {
		fmt.Fprintf(&text, "\nAgreement with ASL-LEX, over the %d that name an entry:\n", compared)
		for _, a := range r.Agreement {
			fmt.Fprintf(&text, "  %-16s %5.1f%%  %d of %d\n", a.Feature, a.Percent, a.Agreed, a.Compared)
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// Problems says what is wrong with the sign, a line for each thing.
func (r *Result) Problems() (lines []string) {
	add := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	for _, e := range r.Artifacts {
		add("%s%s of %g %s (%s) at %.2f s, in %s", e.Kind, strings.TrimPrefix(e.Text, r.Gloss), e.Size, e.Unit, strings.Join(e.Parts, ", "), e.Peak, e.Gloss)
	}
	for _, m := range r.MissedContacts {
		add("missed contact: %s is %g mm from %s at %.2f s", m.Site, m.GapMm, m.Target, m.Start)
	}
	if r.StrokeCorrectionMm > diag.MaxStrokeCorrectionMm {
		add("strained: the wrist is moved %g mm from where the sign puts it", r.StrokeCorrectionMm)
	}
	if r.OverTolerance > 0 {
		add("strained: an orientation is past its tolerance, and the worst is %g° off", r.OrientationErrorDeg)
	}
	if r.ASLLex != "" && r.Entry == "" {
		add("ASL-LEX has no entry %s", r.ASLLex)
	}
	for _, d := range r.Disagreements {
		add("%s is %s, but %s in ASL-LEX (%s)", d.Feature, d.Measured, d.ASLLex, r.Entry)
	}
	return lines
}
