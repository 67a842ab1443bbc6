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
	Answers  []Answer `json:"answers,omitempty"` // in the first report of a bisect
	Runs     []Run    `json:"runs"`

	motion uint64 // a digest of every pose
}

// Run is a sweep at one frame rate.
type Run struct {
	FPS         int     `json:"fps"`
	Total       int     `json:"total"`
	Per100Signs float64 `json:"per100Signs"`
	Counts      Counts  `json:"counts"`
	Uncounted
	Guards
	// The three lists of events are nil in a baseline.
	Events     []Event    `json:"events,omitzero"`
	Hidden     []Event    `json:"hidden,omitzero"`     // overlaps that no viewer would see
	NearMisses []Event    `json:"nearMisses,omitzero"` // what came within 20% of a threshold
	BySentence []Sentence `json:"bySentence"`
}

// Uncounted tallies the events that are not artifacts.
type Uncounted struct {
	HiddenCount   int `json:"hiddenCount"`
	NearMissCount int `json:"nearMissCount"`
}

// Sentence is one sentence of a run.
type Sentence struct {
	Text   string `json:"text"`
	Counts Counts `json:"counts"`
	Uncounted
	Guards
	BySign []SignGuards `json:"-"`
}

func newRun(fps int) Run {
	return Run{FPS: fps, Events: []Event{}, Hidden: []Event{}, NearMisses: []Event{}}
}

// add takes what was found in one more sentence, at the rate with some index.
func (r *Run) add(text string, findings *Findings, rate int) {
	sentence := Sentence{Text: text, Guards: findings.Guards, BySign: findings.Signs}
	take := func(list *[]Event, byRate [][]Event) []Event {
		if byRate == nil {
			return nil
		}
		for _, e := range byRate[rate] {
			e.Text, e.Sentence = text, len(r.BySentence)
			*list = append(*list, e)
		}
		return byRate[rate]
	}
	for _, e := range take(&r.Events, findings.Events) {
		sentence.Counts[e.Kind]++
		r.Counts[e.Kind]++
	}
	sentence.Uncounted = Uncounted{len(take(&r.Hidden, findings.Hidden)), len(take(&r.NearMisses, findings.NearMisses))}
	r.Uncounted = Uncounted{len(r.Hidden), len(r.NearMisses)}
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

// Worst returns up to n of the run's artifacts, as the function Worst does.
func (r *Run) Worst(n int) []Event { return Worst(r.Events, n) }

// Worst returns up to n events: the largest of each kind, then the second largest of each, and so on.
// Near misses go by how near they are. A fault that recurs in the same sign comes again only after all the others.
func Worst(all []Event, n int) []Event {
	type ranked struct {
		Event
		rank int
	}
	events := make([]ranked, len(all))
	for i, e := range all {
		events[i].Event = e
	}
	weight := func(e *ranked) float64 {
		if e.Threshold > 0 {
			return nearness(e.Size, e.Threshold)
		}
		return e.Pixels
	}
	slices.SortStableFunc(events, func(a, b ranked) int { return cmp.Compare(weight(&b), weight(&a)) })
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
	case g.Released > 0 && g.Refused == 0:
		r.Warnings = append(r.Warnings, fmt.Sprintf("the release fired %d times and was never refused, so its check may be passing everything", g.Released))
	}
}
