package main

import (
	"context"
	"fmt"
	"runtime/debug"

	"signloop"
	"signloop/diag"
	"signloop/internal/job"
)

// sweptFlags say what sweep and bisect measure.
type sweptFlags struct {
	textFlags
	Random      *int    `placeholder:"N" help:"Measure N sentences of signs drawn from the lexicon."`
	Seed        *uint64 `placeholder:"S" help:"The seed for --random. The default is 1."`
	LetterPairs bool    `help:"Measure all 676 pairs of letters."`
	signerFlags
}

// A subject is the signer and sentences that the flags describe.
type subject struct {
	signer     *signloop.Signer
	instrument *diag.Instrument
	sentences  []job.Sentence
}

// subject also refuses a bad sentence at once, where a sweep would reach it late.
func (f *sweptFlags) subject(ctx context.Context, con *console) (s subject, err error) {
	selection := diag.Selection{Random: f.Random, Seed: f.Seed, LetterPairs: f.LetterPairs}
	if err := selection.Check(f.given()); err != nil {
		return s, err
	}
	if f.given() {
		if s.sentences, err = f.sentences(ctx, con); err != nil {
			return s, err
		}
	} else {
		f.Gloss = selection.Gloss()
	}
	rig, err := f.loadRig(con)
	if err != nil {
		return s, err
	}
	// The detectors make much short-lived garbage over a small heap. Collecting at every doubling costs two cores a fifth of their time.
	if len(rig.Skin.Triangles) < smallRig {
		debug.SetGCPercent(300)
	}
	instrument := make(chan *diag.Instrument, 1)
	go func() { instrument <- diag.New(rig) }()
	if s.signer, err = f.signerFor(rig); err != nil {
		return s, err
	}
	if !f.given() {
		for i, text := range selection.Texts(s.signer.Lexicon()) {
			s.sentences = append(s.sentences, job.Sentence{Text: text, Number: i + 1, Place: fmt.Sprint("sentence ", i+1)})
		}
	}
	if err := job.ReaderOf(s.signer, con.warn).Check(ctx, s.sentences); err != nil {
		return s, err
	}
	s.instrument = <-instrument
	return s, nil
}

func (s *subject) job(rates []job.FrameRate) diag.Job {
	var work diag.Job
	for _, line := range s.sentences {
		work.Texts = append(work.Texts, line.Text)
	}
	for _, fps := range rates {
		work.Rates = append(work.Rates, int(fps))
	}
	return work
}

// smallRig is the triangle count below which a sweep can afford a heap four times what it keeps.
const smallRig = 60_000
