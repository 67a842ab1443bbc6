// Package job does the work of the commands, apart from their flags and printing, so that the command line and the
// HTTP service give the same results, limits and errors. Text goes in; gloss, performances and pictures come out.
package job

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"signloop"
	"signloop/anim"
	"signloop/asl"
)

// Warn is told of whatever the user should know but need not stop for. The place, such as "talk.srt:6", may be empty.
type Warn func(place string, warnings ...string)

// Sentence is a text, or a line of a corpus.
type Sentence struct {
	Text   string
	Number int    // among the lines that are not blank, from 1
	Place  string // file and line for messages; empty for a lone text
}

// FromText returns the one sentence that a text is.
func FromText(text string) ([]Sentence, error) {
	if text = strings.TrimSpace(text); text == "" {
		return nil, errors.New("the text is empty")
	}
	return []Sentence{{Text: text, Number: 1}}, nil
}

// FromCorpus returns the lines of the named corpus that are not blank: at least one.
func FromCorpus(name, text string) (sentences []Sentence, err error) {
	lineNumber := 0
	for line := range strings.Lines(text) {
		lineNumber++
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		place := fmt.Sprintf("%s:%d", name, lineNumber)
		if len(line) > asl.MaxTextBytes {
			return nil, fmt.Errorf("%s: the line is %d bytes long; the limit is %d", place, len(line), asl.MaxTextBytes)
		}
		if len(sentences) == maxCorpusLines {
			return nil, fmt.Errorf("%s: the corpus is over the limit of %d lines", place, maxCorpusLines)
		}
		sentences = append(sentences, Sentence{Text: line, Number: len(sentences) + 1, Place: place})
	}
	if len(sentences) == 0 {
		return nil, fmt.Errorf("corpus: %s is empty", name)
	}
	return sentences, nil
}

// excuse turns the error of a file's line with nothing to sign into a warning, and returns any other with its place.
func (s Sentence) excuse(err error, warn Warn) error {
	nothing := errors.Is(err, asl.ErrNothingToSign)
	if nothing && errors.Unwrap(err) == nil { // a wrapped one quotes what it could not sign
		err = fmt.Errorf("%w in %.60q", err, s.Text)
	}
	switch {
	case s.Place == "":
		return err
	case nothing:
		warn(s.Place, err.Error())
		return nil
	}
	return fmt.Errorf("%s: %w", s.Place, err)
}

// Perform plans a sentence and reports its warnings. For a file's line with nothing to sign it returns nil and no error.
func Perform(ctx context.Context, signer *signloop.Signer, s Sentence, warn Warn) (*anim.Performance, error) {
	performance, err := signer.Perform(ctx, s.Text)
	if err != nil {
		return nil, s.excuse(err, warn)
	}
	warn(s.Place, performance.Warnings...)
	return performance, nil
}
