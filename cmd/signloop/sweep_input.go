package main

import (
	"context"
	"fmt"
	"runtime/debug"

	"signloop"
	"signloop/asl"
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
	utterances []*asl.Utterance // nil if the sentences' texts say it all
}

// subject also refuses a bad sentence at once, where a sweep would reach it late.
func (f *sweptFlags) subject(ctx context.Context, con *console) (s subject, err error) {
	selection := diag.Selection{Random: f.Random, Seed: f.Seed, LetterPairs: f.LetterPairs}
	if err := selection.Check(f.given()); err != nil {
		return s, err
	}
	if f.given() {
		if s.sentences, err = f.sentences(ctx, con, f.Gloss); err != nil {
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
	job.SetTone(s.sentences, f.Tone)
	reader := job.NewPerformer(s.signer, con.warn)
	if s.sentences[0].Line != nil || f.Tone != nil || isShort(s.sentences) {
		s.utterances, err = reader.ReadAll(ctx, s.sentences)
	} else { // a long corpus may be too much to hold as signs, so the sweep reads it again
		for i := 0; i < len(s.sentences) && err == nil; i++ {
			_, err = reader.Read(s.sentences[i])
		}
	}
	if err != nil {
		return s, err
	}
	s.instrument = <-instrument
	return s, nil
}

// isShort reports whether sentences take little memory as signs.
func isShort(sentences []job.Sentence) bool {
	left := 16 << 10 // bytes
	for _, s := range sentences {
		left -= len(s.Text)
	}
	return left >= 0
}

func (s *subject) job(rates []job.FrameRate) diag.Job {
	work := diag.Job{Utterances: s.utterances}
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
