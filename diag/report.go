package diag

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
)

// reportVersion changes when a field of a report changes its meaning.
const reportVersion = 1

// Report is the result of a sweep.
type Report struct {
	Version int `json:"version"`
	// Setting names this report among those of a bisect or of a varied parameter.
	Setting    string             `json:"setting,omitempty"`
	Rig        string             `json:"rig"`
	RigSHA256  string             `json:"rigSha256"`
	Sentences  int                `json:"sentences"`
	Disabled   []string           `json:"disabled"`
	Set        map[string]float64 `json:"set,omitempty"`
	Speed      float64            `json:"speed"`
	LeftHanded bool               `json:"leftHanded"`
	// Warnings are doubts about the solver or the measurement, not about a sentence.
	Warnings []string `json:"warnings,omitempty"`
	Runs     []Run    `json:"runs"`

	motion uint64 // a digest of every pose
}

// Run is a sweep at one frame rate.
type Run struct {
	FPS         int     `json:"fps"`
	Total       int     `json:"total"`
	Per100Signs float64 `json:"per100Signs"`
	Counts      Counts  `json:"counts"`
	Guards
	Events     []Event    `json:"events,omitzero"` // nil in a baseline
	BySentence []Sentence `json:"bySentence"`
}

// Sentence is one sentence of a run.
type Sentence struct {
	Text   string `json:"text"`
	Counts Counts `json:"counts"`
	Guards
	BySign []SignGuards `json:"-"`
}

func (r *Run) add(text string, events []Event, findings *Findings) {
	sentence := Sentence{Text: text, Guards: findings.Guards, BySign: findings.Signs}
	for _, e := range events {
		e.Text, e.Sentence = text, len(r.BySentence)
		r.Events = append(r.Events, e)
		sentence.Counts[e.Kind]++
		r.Counts[e.Kind]++
	}
	r.BySentence = append(r.BySentence, sentence)
	r.Guards.add(&findings.Guards)
	r.Total = r.Counts.Total()
	r.Per100Signs = round(100*float64(r.Total)/float64(max(r.Signs, 1)), 2)
}

// Rates lists the frame rates of the runs.
func (r *Report) Rates() []int {
	rates := make([]int, len(r.Runs))
	for i := range r.Runs {
		rates[i] = r.Runs[i].FPS
	}
	return rates
}

// Finest returns the run with the highest frame rate, which sees most.
func (r *Report) Finest() *Run { return r.run(slices.Max(r.Rates())) }

func (r *Report) run(fps int) *Run {
	if i := slices.Index(r.Rates(), fps); i >= 0 {
		return &r.Runs[i]
	}
	return nil
}

// Sizes summarises how large some events look.
type Sizes struct {
	Count         int
	Median, Worst float64 // pixels
	Over1, Over2  int     // events of more than so many pixels
}

// Sizes summarises the events of one kind.
func (r *Run) Sizes(kind Kind) Sizes {
	var sizes Sizes
	var pixels []float64
	for _, e := range r.Events {
		if e.Kind != kind {
			continue
		}
		pixels = append(pixels, e.Pixels)
		if e.Pixels > 1 {
			sizes.Over1++
		}
		if e.Pixels > 2 {
			sizes.Over2++
		}
	}
	if sizes.Count = len(pixels); sizes.Count > 0 {
		slices.Sort(pixels)
		sizes.Median, sizes.Worst = (pixels[(sizes.Count-1)/2]+pixels[sizes.Count/2])/2, pixels[sizes.Count-1]
	}
	return sizes
}

// Worst returns up to n events: the largest of each kind, then the second largest of each, and so on.
// A fault that recurs in the same sign comes again only after all the others.
func (r *Run) Worst(n int) []Event {
	type ranked struct {
		Event
		rank int
	}
	events := make([]ranked, len(r.Events))
	for i, e := range r.Events {
		events[i].Event = e
	}
	slices.SortStableFunc(events, func(a, b ranked) int { return cmp.Compare(b.Pixels, a.Pixels) })
	var seen Counts
	known := map[[2]string]bool{}
	for i := range events {
		e := &events[i]
		if fault := [2]string{e.Kind.String(), e.Gloss}; known[fault] {
			e.rank = len(events)
		} else {
			known[fault], e.rank = true, seen[e.Kind]
			seen[e.Kind]++
		}
	}
	slices.SortStableFunc(events, func(a, b ranked) int { return a.rank - b.rank })
	worst := make([]Event, min(n, len(events)))
	for i := range worst {
		worst[i] = events[i].Event
	}
	return worst
}

// WriteJSON writes a report, or a list of them, on one line.
func WriteJSON[R *Report | []*Report](w io.Writer, reports R) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(reports)
}

// checkRelease reports a release that cannot be doing its job. Either fault lowers the count of artifacts.
func (r *Report) checkRelease() {
	switch g := &r.Runs[0].Guards; {
	case g.Released == 0 && g.corrected:
		r.Warnings = append(r.Warnings, "the release never fired, so a hand that a resolver moved stayed displaced")
	case g.Released == 0:
		r.Warnings = append(r.Warnings, "the release never fired: no resolver made a correction for it to undo")
	case g.Refused == 0:
		r.Warnings = append(r.Warnings, fmt.Sprintf("the release fired %d times and was never refused, so its check may be passing everything", g.Released))
	}
}
