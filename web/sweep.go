package web

import (
	"context"
	"fmt"

	"signloop/diag"
	"signloop/internal/job"
)

type sweepTask struct {
	signing
	Random      *int            `json:"random" help:"Measure so many sentences of signs drawn from the lexicon."`
	Seed        *uint64         `json:"seed" help:"The seed for random; 1 by default."`
	LetterPairs bool            `json:"letterPairs" help:"Measure all 676 pairs of letters."`
	FPS         []job.FrameRate `json:"fps" schema:"integer" help:"Frame rates; 30, 60 and 120 by default."`
	Vary        diag.Variation  `json:"vary" help:"NAME=A,B,C gives an array of reports, one for each value of a tuning parameter."`
	JSON        bool            `json:"json" help:"False gives the report as plain text."`
	All         bool            `json:"all" help:"In plain text, list every event."`
	Kind        []diag.Kind     `json:"kind" help:"In plain text, list every event of these kinds, and no others."`
}

const (
	usualRates = 3
	maxRuns    = 24 // rates times values of a varied parameter
)

func (t *sweepTask) lane() lane {
	return longIf(!t.given() || t.Vary.Name != "" || len(t.FPS) > usualRates)
}

func (t *sweepTask) run(ctx context.Context, w *work) error {
	if runs := max(len(t.FPS), 1) * max(len(t.Vary.Values), 1); runs > maxRuns {
		return pastLimit("that is %d sweeps, and the limit for one request is %d", runs, maxRuns)
	}
	performer, sentences, err := t.subject(ctx, w)
	if err != nil {
		return err
	}
	work := diag.Job{Workers: w.server.config.Workers}
	if work.Utterances, err = performer.ReadAll(ctx, sentences); err != nil {
		return err
	}
	if err := checkSigns(work.Utterances); err != nil {
		return err
	}
	for _, s := range sentences {
		work.Texts = append(work.Texts, s.Text)
	}
	for _, fps := range t.FPS {
		work.Rates = append(work.Rates, int(fps))
	}

	if t.Vary.Name != "" {
		reports, err := w.server.instrument().Vary(ctx, performer.Signer, work, t.Vary.Name, t.Vary.Values)
		switch {
		case err != nil:
			return err
		case t.JSON:
			return diag.WriteJSON(w.begin(jsonType), reports)
		}
		return diag.WriteVaried(w.begin(textType), reports, t.Kind)
	}
	report, err := w.server.instrument().Sweep(ctx, performer.Signer, work)
	if err != nil {
		return err
	}
	if w.warn("", report.Warnings...); t.JSON {
		return diag.WriteJSON(w.begin(jsonType), report)
	}
	return report.WriteText(w.begin(textType), diag.Listing{All: t.All, Kinds: t.Kind})
}

// subject returns the request's own sentences, or those that it selects.
func (t *sweepTask) subject(ctx context.Context, w *work) (*job.Performer, []job.Sentence, error) {
	selection := diag.Selection{Random: t.Random, Seed: t.Seed, LetterPairs: t.LetterPairs}
	switch err := selection.Check(t.given()); {
	case err != nil:
		return nil, nil, err
	case t.given():
		return t.prepare(ctx, w)
	case t.Random != nil && *t.Random > MaxSigns:
		return nil, nil, pastLimit("%d sentences are over the limit of %d signs and letters for one request", *t.Random, MaxSigns)
	}
	t.Gloss = selection.Gloss()
	var sentences []job.Sentence
	for i, text := range selection.Texts(w.signer.Lexicon()) {
		sentences = append(sentences, job.Sentence{Text: text, Number: i + 1, Place: fmt.Sprint("sentence ", i+1), Tone: t.Tone})
	}
	performer, err := t.performer(w)
	return performer, sentences, err
}
