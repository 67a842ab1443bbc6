package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"signloop/asl"
	"signloop/internal/files"
)

// textFlags say what to sign.
type textFlags struct {
	Text   []string `arg:"" optional:"" help:"What to sign. Put -- before a text that starts with a dash."`
	Corpus string   `placeholder:"FILE" help:"Sign each line of FILE, or of standard input for -."`
}

// sentence is TEXT, or a line of a corpus.
type sentence struct {
	text   string
	number int    // among the lines that are not blank, from 1
	place  string // file and line for messages; empty for TEXT
}

// excuse turns the error of a corpus line with nothing to sign into a warning,
// and returns any other with its place.
func (s sentence) excuse(con *console, err error) error {
	nothing := errors.Is(err, asl.ErrNothingToSign)
	if nothing && errors.Unwrap(err) == nil { // a wrapped one quotes what it could not sign
		err = fmt.Errorf("%w in %.60q", err, s.text)
	}
	switch {
	case s.place == "":
		return err
	case nothing:
		con.warn(s.place, err.Error())
		return nil
	}
	return fmt.Errorf("%s: %w", s.place, err)
}

// given reports whether there is anything to read, for commands that have a default.
func (f *textFlags) given() bool { return len(f.Text) > 0 || f.Corpus != "" }

// sentences returns TEXT, or the lines of the corpus that are not blank: at least one.
func (f *textFlags) sentences(ctx context.Context, con *console) ([]sentence, error) {
	switch text := strings.TrimSpace(strings.Join(f.Text, " ")); {
	case len(f.Text) > 0 && f.Corpus != "":
		return nil, errors.New("give either TEXT or --corpus, not both")
	case f.Corpus != "":
		return f.readCorpus(ctx, con)
	case len(f.Text) == 0:
		return nil, errors.New("there is no text to sign: give TEXT or --corpus FILE")
	case text == "":
		return nil, errors.New("the text is empty")
	default:
		return []sentence{{text: text, number: 1}}, nil
	}
}

func (f *textFlags) readCorpus(ctx context.Context, con *console) ([]sentence, error) {
	name, read := f.Corpus, func() (string, error) { return files.ReadTextFile(f.Corpus) }
	if name == "-" {
		name, read = "stdin", func() (string, error) { return files.ReadText(con.stdin) }
	}
	// A read from a terminal or a pipe cannot be cancelled, so Ctrl-C abandons it.
	var text string
	done := make(chan error, 1)
	go func() {
		var err error
		text, err = read()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err != nil {
			return nil, fmt.Errorf("corpus: %w", err)
		}
	}

	var sentences []sentence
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
		sentences = append(sentences, sentence{line, len(sentences) + 1, place})
	}
	if len(sentences) == 0 {
		return nil, fmt.Errorf("corpus: %s is empty", name)
	}
	return sentences, nil
}

// each calls do for every sentence in turn, under a progress bar for a corpus, and stops at the first error.
func each(ctx context.Context, con *console, sentences []sentence, do func(sentence) error) error {
	report := func(int, int) {}
	if len(sentences) > 1 {
		var finish func()
		report, finish = con.progress("signing")
		defer finish()
	}
	for i, s := range sentences {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := do(s); err != nil {
			return err
		}
		report(i+1, len(sentences))
	}
	return nil
}
