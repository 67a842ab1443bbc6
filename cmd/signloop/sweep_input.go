package main

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"signloop"
	"signloop/corpus"
	"signloop/diag"
	"signloop/internal/job"
)

const maxRandomSentences = 100_000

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

func (f *sweptFlags) check() error {
	switch {
	case f.Random != nil && f.LetterPairs || (f.Random != nil || f.LetterPairs) && f.given():
		return errors.New("give only one of TEXT, --corpus, --random and --letter-pairs")
	case f.Random != nil && (*f.Random < 1 || *f.Random > maxRandomSentences):
		return fmt.Errorf("--random must be from 1 to %d", maxRandomSentences)
	case f.Seed != nil && f.Random == nil:
		return errors.New("--seed needs --random")
	}
	return nil
}

// subject also refuses a bad sentence at once, where a sweep would reach it late.
func (f *sweptFlags) subject(ctx context.Context, con *console) (s subject, err error) {
	if err := f.check(); err != nil {
		return s, err
	}
	if f.given() {
		if s.sentences, err = f.sentences(ctx, con); err != nil {
			return s, err
		}
	} else {
		f.Gloss = f.Random != nil || f.LetterPairs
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
		for i, text := range f.generate(s.signer) {
			s.sentences = append(s.sentences, job.Sentence{Text: text, Number: i + 1, Place: fmt.Sprint("sentence ", i+1)})
		}
	}
	if err := job.ReaderOf(s.signer, con.warn).Check(ctx, s.sentences); err != nil {
		return s, err
	}
	s.instrument = <-instrument
	return s, nil
}

func (f *sweptFlags) generate(signer *signloop.Signer) []string {
	switch {
	case f.LetterPairs:
		return corpus.LetterPairs()
	case f.Random == nil:
		return corpus.Sentences()
	case f.Seed == nil:
		return corpus.Random(signer.Lexicon(), *f.Random, 1)
	default:
		return corpus.Random(signer.Lexicon(), *f.Random, *f.Seed)
	}
}

func (s *subject) job(rates []job.FrameRate) diag.Job {
	var work diag.Job
	for _, line := range s.sentences {
		work.Texts = append(work.Texts, line.Text)
	}
	for _, fps := range rates {
		if !slices.Contains(work.Rates, int(fps)) {
			work.Rates = append(work.Rates, int(fps))
		}
	}
	return work
}

// smallRig is the triangle count below which a sweep can afford a heap four times what it keeps.
const smallRig = 60_000
