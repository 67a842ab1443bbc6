package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"signloop/internal/files"
	"signloop/internal/job"
)

// textFlags say what to sign.
type textFlags struct {
	Text   []string `arg:"" optional:"" help:"What to sign. Put -- before a text that starts with a dash."`
	Corpus string   `file:"in" placeholder:"FILE" help:"Sign each line of FILE, or of standard input for -."`
}

// given reports whether there is anything to read, for commands that have a default.
func (f *textFlags) given() bool { return len(f.Text) > 0 || f.Corpus != "" }

// batch reports whether an output is a folder, with a file for each sentence.
func (f *textFlags) batch() bool { return f.Corpus != "" }

// sentences returns TEXT, or the lines of the corpus that are not blank: at least one.
func (f *textFlags) sentences(ctx context.Context, con *console) ([]job.Sentence, error) {
	switch {
	case len(f.Text) > 0 && f.Corpus != "":
		return nil, errors.New("give either TEXT or --corpus, not both")
	case f.Corpus != "":
		return f.readCorpus(ctx, con)
	case len(f.Text) == 0:
		return nil, errors.New("there is no text to sign: give TEXT or --corpus FILE")
	default:
		return job.FromText(strings.Join(f.Text, " "))
	}
}

func (f *textFlags) readCorpus(ctx context.Context, con *console) ([]job.Sentence, error) {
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
	return job.FromCorpus(name, text)
}

// each calls do for every sentence in turn, under a progress bar for a corpus, and stops at the first error.
func each(ctx context.Context, con *console, sentences []job.Sentence, do func(job.Sentence) error) error {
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
