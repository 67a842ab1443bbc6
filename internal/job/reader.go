package job

import (
	"context"

	"signloop"
	"signloop/asl"
	"signloop/asl/translate"
)

// Reader turns sentences into utterances. It needs no rig.
type Reader struct {
	Translator *translate.Translator
	Gloss      bool // the texts are gloss, not English
	Warn       Warn
}

// ReaderOf reads as a signer does.
func ReaderOf(signer *signloop.Signer, warn Warn) *Reader {
	return &Reader{Translator: signer.Translator(), Gloss: signer.Options().Gloss, Warn: warn}
}

// Read also reports the warnings. For a file's line with nothing to sign it returns nil and no error.
func (r *Reader) Read(s Sentence) (*asl.Utterance, error) {
	read := r.Translator.Translate
	if r.Gloss {
		read = r.Translator.Lexicon().ParseGloss
	}
	utterance, err := read(s.Text)
	if err != nil {
		return nil, s.excuse(err, r.Warn)
	}
	r.Warn(s.Place, utterance.Warnings...)
	return utterance, nil
}

// Check reads every sentence, so that a bad one is refused before long work on the others.
func (r *Reader) Check(ctx context.Context, sentences []Sentence) error {
	for _, s := range sentences {
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, err := r.Read(s); err != nil {
			return err
		}
	}
	return nil
}

// GlossOf returns a sentence's line of gloss, which is empty for a file's line with nothing to sign.
// The full gloss has the markers, breaks and verb directions too.
func (r *Reader) GlossOf(s Sentence, full bool) (string, error) {
	switch utterance, err := r.Read(s); {
	case utterance == nil:
		return "", err
	case full:
		return utterance.FullGloss(), nil
	default:
		return utterance.Gloss(), nil
	}
}
