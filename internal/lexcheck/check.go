// Package lexcheck performs each sign of a lexicon alone, looks for artifacts and missed
// contacts, and compares what the posed rig does with ASL-LEX's description of the sign.
package lexcheck

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"signloop"
	"signloop/anim"
	"signloop/asl"
	"signloop/diag"
	"signloop/internal/skin"
)

// Job is what to check.
type Job struct {
	Signs     []*asl.Sign
	Reference Reference // nil for no comparison with ASL-LEX
	// Instrument is one of the signer's rig to use again. Nil makes a new one.
	Instrument *diag.Instrument
	// Progress may be nil. Calls to it do not overlap.
	Progress func(done, total int)
}

// Result is what was found in one sign. A directional verb's two forms share one.
type Result struct {
	Gloss string `json:"gloss"`
	File  string `json:"file"`
	Line  int    `json:"line"`

	Artifacts           []diag.Event    `json:"artifacts"`
	MissedContacts      []MissedContact `json:"missedContacts"`
	ContactGapMm        float64         `json:"contactGapMm"`
	StrokeCorrectionMm  float64         `json:"strokeCorrectionMm"`
	OrientationErrorDeg float64         `json:"orientationErrorDeg"`
	OverTolerance       int             `json:"orientationsOverTolerance"`

	// The rest needs a Reference, and a sign that names its entry.
	ASLLex        string             `json:"asllex,omitempty"`
	Entry         string             `json:"entry,omitempty"` // empty if ASL-LEX has no such code
	Measured      map[Feature]string `json:"measured,omitempty"`
	Disagreements []Disagreement     `json:"disagreements,omitempty"`

	compared [FeatureCount]bool
}

// MissedContact is a declared contact whose two patches stay, or come, too far apart.
type MissedContact struct {
	Site   string  `json:"site"`
	Target string  `json:"target"`
	Start  float64 `json:"start"`
	GapMm  float64 `json:"gapMm"`
}

// Disagreement is a feature in which the posed rig differs from ASL-LEX.
type Disagreement struct {
	Feature  Feature `json:"feature"`
	Measured string  `json:"measured"`
	ASLLex   string  `json:"asllex"`
}

// Faulty reports whether the sign has an artifact or misses a contact.
func (r *Result) Faulty() bool { return len(r.Artifacts) > 0 || len(r.MissedContacts) > 0 }

// Strained reports whether the solver had to move or turn a hand further than the guards allow.
func (r *Result) Strained() bool {
	return r.StrokeCorrectionMm > diag.MaxStrokeCorrectionMm || r.OverTolerance > 0
}

// checker belongs to one goroutine.
type checker struct {
	signer     *signloop.Signer
	instrument *diag.Instrument
	reference  Reference
	atlas      *atlas
	posed      *skin.Posed
}

// Check performs and measures the job's signs, on every core.
func Check(ctx context.Context, signer *signloop.Signer, job Job) (*Report, error) {
	instrument := job.Instrument
	if instrument == nil {
		instrument = diag.New(signer.Rig())
	}
	sharedAtlas := sync.OnceValue(func() *atlas { return newAtlas(signer.Rig()) })
	results := make([]Result, len(job.Signs))
	var (
		next atomic.Int64
		mu   sync.Mutex
		done int
	)
	group, ctx := errgroup.WithContext(ctx)
	for range min(runtime.GOMAXPROCS(0), len(results)) {
		group.Go(func() error {
			c := checker{signer: signer, instrument: instrument, reference: job.Reference}
			if job.Reference != nil {
				c.atlas = sharedAtlas()
				c.posed = c.atlas.model.Pose()
			}
			for i := int(next.Add(1)) - 1; i < len(results); i = int(next.Add(1)) - 1 {
				sign := job.Signs[i]
				if err := c.check(ctx, sign, &results[i]); err != nil {
					return fmt.Errorf("%s:%d: %s: %w", sign.File, sign.Line, sign.Gloss, err)
				}
				mu.Lock()
				if done++; job.Progress != nil {
					job.Progress(done, len(results))
				}
				mu.Unlock()
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return newReport(signer.Rig().Name, results), nil
}

// Alone is the utterance in which a sign is checked: by itself, with no facial grammar.
func Alone(sign *asl.Sign) *asl.Utterance {
	token := asl.Token{Gloss: sign.Gloss, Kind: asl.KindSign, Sign: sign, Break: asl.SentenceBreak, Source: [2]int{0, len(sign.Gloss)}}
	if letter, ok := strings.CutPrefix(sign.Gloss, "fs-"); ok {
		token.Gloss, token.Kind = letter, asl.KindLetter
	}
	return &asl.Utterance{Text: sign.Gloss, Tokens: []asl.Token{token}}
}

// perform signs a form, which has the sign's gloss and may be a part of it.
func (c *checker) perform(ctx context.Context, form *asl.Sign, subject, object asl.Person) (*anim.Performance, error) {
	utterance := Alone(form)
	utterance.Tokens[0].Subject, utterance.Tokens[0].Object = subject, object
	return c.signer.Planner().Plan(ctx, utterance)
}

func (c *checker) check(ctx context.Context, sign *asl.Sign, r *Result) error {
	*r = Result{Gloss: sign.Gloss, File: sign.File, Line: sign.Line, Artifacts: []diag.Event{}, MissedContacts: []MissedContact{}}
	performance, err := c.perform(ctx, sign, asl.Unspecified, asl.Unspecified)
	if err != nil {
		return err
	}
	if err := c.inspect(ctx, performance, r); err != nil {
		return err
	}
	if sign.ToMe != nil {
		toMe, err := c.perform(ctx, sign, asl.Second, asl.First)
		if err != nil {
			return err
		}
		toMe.Text += toMeSuffix
		if err := c.inspect(ctx, toMe, r); err != nil {
			return err
		}
	}
	if c.reference == nil || sign.ASLLex == "" {
		return nil
	}

	r.ASLLex = sign.ASLLex
	entry, known := c.reference[strings.ToUpper(sign.ASLLex)]
	if !known {
		return nil
	}
	if entry.Compound && len(sign.Parts) > 1 {
		first := *sign
		first.Parts = sign.Parts[:1]
		if performance, err = c.perform(ctx, &first, asl.Unspecified, asl.Unspecified); err != nil {
			return err
		}
	}
	r.compare(measure(c.atlas, c.posed, performance), &entry)
	return nil
}

// toMeSuffix marks the text of an artifact in a directional verb's other form.
const toMeSuffix = " (toMe)"

func (c *checker) inspect(ctx context.Context, performance *anim.Performance, r *Result) error {
	findings, err := c.instrument.Inspect(ctx, performance, int(performance.StepRate()))
	if err != nil {
		return err
	}
	r.Artifacts = append(r.Artifacts, findings.Events[0]...)
	guards := &findings.Guards
	r.ContactGapMm = max(r.ContactGapMm, guards.MaxContactGapMm)
	r.StrokeCorrectionMm = max(r.StrokeCorrectionMm, guards.MaxStrokeCorrectionMm)
	r.OrientationErrorDeg = max(r.OrientationErrorDeg, guards.MaxOrientationErrorDeg)
	r.OverTolerance += guards.OverTolerance
	for i, contact := range performance.Contacts {
		missed := MissedContact{contact.Site.Name, contact.Target.Name, math.Round(contact.Start*1e3) / 1e3, math.Round(findings.ContactGaps[i]*1e4) / 10}
		if missed.GapMm <= diag.MaxContactGapMm {
			continue
		}
		// A repeated sign misses the same contact each time.
		if k := slices.IndexFunc(r.MissedContacts, func(m MissedContact) bool { return m.Site == missed.Site && m.Target == missed.Target }); k < 0 {
			r.MissedContacts = append(r.MissedContacts, missed)
		} else if missed.GapMm > r.MissedContacts[k].GapMm {
			r.MissedContacts[k] = missed
		}
	}
	return nil
}

func (r *Result) compare(measured Coding, entry *Entry) {
	r.Entry, r.Measured = entry.Name, map[Feature]string{}
	for f := range FeatureCount {
		if measured[f] != "" {
			r.Measured[f] = measured[f]
		}
		if r.compared[f] = measured[f] != "" && entry.Coding[f] != ""; r.compared[f] && measured[f] != entry.Coding[f] {
			r.Disagreements = append(r.Disagreements, Disagreement{f, measured[f], entry.Coding[f]})
		}
	}
}
