package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"signloop/asl"
	"signloop/internal/files"
	"signloop/internal/job"
)

// textFlags say what to sign.
type textFlags struct {
	Text      []string `arg:"" optional:"" help:"What to sign. Put -- before a text that starts with a dash."`
	Corpus    string   `file:"in" placeholder:"FILE" help:"Sign each line of FILE, or of standard input for -."`
	Subtitles string   `file:"in" placeholder:"FILE" help:"Sign what is said in a .srt or .vtt file."`
	scriptFlags
}

// scriptFlags are those that even the window takes.
type scriptFlags struct {
	Script   string          `file:"in" placeholder:"FILE" help:"Sign a script, as the script command writes them."`
	Encoding *files.Encoding `placeholder:"NAME" help:"The encoding of a corpus, script or subtitle file, such as windows-1252; UTF-8 by default."`
	Tone     *asl.Tone       `placeholder:"TONE" help:"The feeling on the face: neutral, warm or serious. By default it follows each sentence."`
}

// given reports whether there is anything to read, for commands that have a default.
func (f *textFlags) given() bool { return len(f.Text) > 0 || f.batch() }

// batch reports whether an output is a folder, with a file for each sentence. A command that can put all the lines of a script in one file has its own.
func (f *textFlags) batch() bool { return f.Corpus != "" || f.Script != "" || f.Subtitles != "" }

// sentences returns TEXT, or the sentences of a file: at least one. gloss says that cues are gloss.
func (f *textFlags) sentences(ctx context.Context, con *console, gloss bool) (sentences []job.Sentence, err error) {
	if err := f.checkOneSource(); err != nil {
		return nil, err
	}
	switch {
	case f.Corpus != "":
		sentences, err = f.readFile(ctx, con, "corpus", f.Corpus, job.FromCorpus)
	case f.Script != "":
		sentences, err = f.readFile(ctx, con, "script", f.Script, job.FromScript)
	case f.Subtitles != "":
		sentences, err = f.readFile(ctx, con, "subtitles", f.Subtitles, func(name, text string) ([]job.Sentence, error) {
			return job.FromSubtitles(name, text, gloss)
		})
	default:
		sentences, err = job.FromText(strings.Join(f.Text, " "))
	}
	job.SetTone(sentences, f.Tone)
	return sentences, err
}

func (f *textFlags) checkOneSource() error {
	var sources []string
	for _, source := range [][2]string{{"--subtitles", f.Subtitles}, {"--script", f.Script}, {"--corpus", f.Corpus}} {
		if source[1] != "" {
			sources = append(sources, source[0])
		}
	}
	if len(f.Text) > 0 {
		sources = append(sources, "TEXT")
	}
	switch {
	case len(sources) == 0:
		return errors.New("there is no text to sign: give TEXT, --corpus FILE, --script FILE or --subtitles FILE")
	case len(sources) > 1:
		return fmt.Errorf("%s supplies the text, so it does not go with %s: give one, not both", sources[0], sources[1])
	case f.Encoding != nil && len(f.Text) > 0:
		return errors.New("--encoding is that of a file, so it does not go with TEXT")
	}
	return nil
}

// readFile parses a file, or standard input for -.
func (f *textFlags) readFile(ctx context.Context, con *console, kind, name string,
	parse func(name, text string) ([]job.Sentence, error),
) ([]job.Sentence, error) {
	encoding := cmp.Or(f.Encoding, new(files.Encoding))
	read := func() (string, error) { return encoding.ReadTextFile(name) }
	if name == "-" {
		name, read = "stdin", func() (string, error) { return encoding.ReadText(con.stdin) }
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
		if errors.Is(err, files.ErrNotUTF8) {
			return nil, fmt.Errorf("%s: %w, or name its encoding, as in --encoding windows-1252", kind, err)
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", kind, err)
		}
	}
	return parse(name, text)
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
