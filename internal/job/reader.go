package job

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"signloop"
	"signloop/anim"
	"signloop/asl"
	"signloop/asl/translate"
)

// Reader turns sentences into utterances. It needs no rig. It belongs to one goroutine, since it remembers who
// stands where from one line of a script to the next.
type Reader struct {
	Translator *translate.Translator
	Gloss      bool        // texts and corpora are gloss, not English
	Warn       Warn        // may be nil
	Doubts     *asl.Doubts // gathers what was spelled or guessed; may be nil

	speech translate.Discourse
}

func (r *Reader) warn(place string, warnings ...string) {
	if r.Warn != nil && len(warnings) > 0 {
		r.Warn(place, warnings...)
	}
}

// Read also reports the warnings. For a file's line with nothing to sign it returns nil and no error.
func (r *Reader) Read(s Sentence) (*asl.Utterance, error) {
	u, err := r.read(s)
	if u != nil {
		r.warn(s.Place, u.Warnings...)
	}
	return u, err
}

// read leaves the warnings to a performance, which repeats them.
func (r *Reader) read(s Sentence) (u *asl.Utterance, err error) {
	if s.Line == nil || s.Number <= 1 {
		r.speech = r.Translator.Begin()
	}
	switch {
	case s.Line != nil && s.Line.Gloss != "":
		if u, err = r.Translator.Lexicon().ParseGloss(s.Line.Gloss); err == nil && s.Line.English != "" {
			translated, _ := r.speech.Translate(s.Line.English) // it only says which word each sign is for
			caption(u, s.Line.English, translated)
		}
	case s.Line == nil && r.Gloss:
		u, err = r.Translator.Lexicon().ParseGloss(s.Text)
	default:
		u, err = r.speech.Translate(s.Text)
	}
	if err != nil {
		return nil, s.excuse(err, r.warn)
	}
	if s.Tone != nil {
		u.SetTone(*s.Tone)
	}
	if r.Doubts != nil {
		r.Doubts.Add(u)
	}
	return u, nil
}

// Check reads every sentence, so that a bad one is refused before long work on the others. It reports nothing else.
func (r *Reader) Check(ctx context.Context, sentences []Sentence) error {
	silent := Reader{Translator: r.Translator, Gloss: r.Gloss}
	for _, s := range sentences {
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, err := silent.read(s); err != nil {
			return err
		}
	}
	return nil
}

// maxSigns is the most signs and letters that are held at once: over a day's signing.
const maxSigns = 500_000

// tally refuses sentences that together pass maxSigns.
type tally int

func (t *tally) add(s Sentence, u *asl.Utterance) error {
	if u != nil {
		*t += tally(len(u.Tokens))
	}
	if *t > maxSigns {
		return s.blame(fmt.Errorf("the lines up to here are over %w of %d signs and letters; split the file", asl.ErrLimit, maxSigns))
	}
	return nil
}

// ReadAll returns what Read does for each sentence.
func (r *Reader) ReadAll(ctx context.Context, sentences []Sentence) (utterances []*asl.Utterance, err error) {
	var signs tally
	for _, s := range sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		u, err := r.Read(s)
		if err == nil {
			err = signs.add(s, u)
		}
		if err != nil {
			return nil, err
		}
		utterances = append(utterances, u)
	}
	return utterances, nil
}

// WriteGloss writes a sentence's line of gloss, which is empty for a file's line with nothing to sign. The full
// gloss has the markers, breaks and verb directions too. As JSON, the line is the utterance's Report.
func (r *Reader) WriteGloss(w io.Writer, s Sentence, full, asJSON bool) error {
	utterance, err := r.Read(s)
	if err != nil {
		return err
	}
	switch utterance = cmp.Or(utterance, &asl.Utterance{Text: s.Text}); {
	case asJSON:
		err = json.NewEncoder(w).Encode(utterance.Report())
	case full:
		_, err = fmt.Fprintln(w, utterance.FullGloss())
	default:
		_, err = fmt.Fprintln(w, utterance.Gloss())
	}
	return err
}

// Performer is a Reader with a signer, whose options it follows.
type Performer struct {
	Reader
	Signer *signloop.Signer
}

// NewPerformer is cheap: make one for each piece of work.
func NewPerformer(signer *signloop.Signer, warn Warn) *Performer {
	return &Performer{Reader{Translator: signer.Translator(), Gloss: signer.Options().Gloss, Warn: warn}, signer}
}

// Perform plans a sentence and reports its warnings. For a file's line with nothing to sign it returns nil and no error.
func (p *Performer) Perform(ctx context.Context, s Sentence) (*anim.Performance, error) {
	u, err := p.read(s)
	if u == nil {
		return nil, err
	}
	performance, err := p.Signer.PerformUtterance(ctx, u)
	if err != nil {
		return nil, s.blame(err)
	}
	p.warn(s.Place, performance.Warnings...)
	return performance, nil
}

// PerformAll plans sentences as one performance, without their times.
func (p *Performer) PerformAll(ctx context.Context, sentences []Sentence) (*anim.Performance, error) {
	if len(sentences) == 1 && sentences[0].Place == "" {
		return p.Perform(ctx, sentences[0])
	}
	u, err := p.Join(ctx, sentences)
	if err != nil {
		return nil, err
	}
	performance, err := p.Signer.PerformUtterance(ctx, u)
	if err == nil {
		p.warn("", performance.Warnings...)
	}
	return performance, err
}

// Join reads sentences into one utterance, which has the limit of a text.
func (r *Reader) Join(ctx context.Context, sentences []Sentence) (*asl.Utterance, error) {
	utterances, err := r.ReadAll(ctx, sentences)
	if err != nil {
		return nil, err
	}
	var whole asl.Utterance
	for i, u := range utterances {
		if u == nil {
			continue
		}
		if whole.Text != "" {
			whole.Text += " "
		}
		offset, first := len(whole.Text), len(whole.Tokens)
		if whole.Text += u.Text; max(len(whole.Text), first+len(u.Tokens)) > asl.MaxTextBytes {
			return nil, sentences[i].blame(fmt.Errorf("the lines up to here are over %w of %d bytes for one performance", asl.ErrLimit, asl.MaxTextBytes))
		}
		for _, token := range u.Tokens {
			token.Source = [2]int{offset + token.Source[0], offset + token.Source[1]}
			whole.Tokens = append(whole.Tokens, token)
		}
		for _, m := range u.Markers {
			whole.Markers = append(whole.Markers, asl.Marker{Kind: m.Kind, First: first + m.First, Last: first + m.Last})
		}
	}
	if len(whole.Tokens) == 0 {
		return nil, asl.ErrNothingToSign
	}
	return &whole, nil
}
