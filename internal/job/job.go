// Package job does the work of the commands, apart from their flags and printing, so that the command line and the
// HTTP service give the same results, limits and errors. Text goes in; gloss, scripts, performances and pictures come out.
package job

import (
	"errors"
	"fmt"
	"strings"

	"signloop/asl"
	"signloop/asl/script"
)

// Warn is told of whatever the user should know but need not stop for. The place, such as "talk.srt:6", may be empty.
type Warn func(place string, warnings ...string)

// Sentence is a text, or a line of a corpus, a script or subtitles.
type Sentence struct {
	Text   string    // as it is shown
	Number int       // among the lines that are not blank, from 1
	Place  string    // file and line for messages; empty for a lone text
	Tone   *asl.Tone // nil leaves it to be inferred
	// Line is set for a script or subtitles, whose lines are one speech and are read in order. It says what is signed, and when.
	Line *script.Line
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

// FromScript returns the lines of the named script: at least one.
func FromScript(name, text string) ([]Sentence, error) {
	lines, err := script.Parse(text)
	if err != nil {
		if _, notCues := script.ParseCues(text); notCues == nil {
			return nil, fmt.Errorf("%s holds subtitles, not a script; give it to --subtitles", name)
		}
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return fromLines(name, lines), nil
}

// FromSubtitles returns what is said in the named SubRip or WebVTT file: at least one sentence. Cues of gloss are taken as they stand.
func FromSubtitles(name, text string, gloss bool) ([]Sentence, error) {
	cues, err := script.ParseCues(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var lines []script.Line
	if gloss {
		for _, cue := range cues {
			lines = append(lines, script.Line{Gloss: strings.ReplaceAll(cue.Text, "\n", " "), Start: &cue.Start, End: &cue.End, Source: cue.Line})
		}
	} else if lines = script.FromCues(cues); len(lines) == 0 {
		return nil, fmt.Errorf("%s: %w: its cues hold only sounds and labels", name, asl.ErrNothingToSign)
	}
	return fromLines(name, lines), nil
}

func fromLines(name string, lines []script.Line) []Sentence {
	sentences := make([]Sentence, len(lines))
	for i := range lines {
		line := &lines[i]
		sentences[i] = Sentence{Text: line.Caption(), Number: i + 1, Place: fmt.Sprintf("%s:%d", name, line.Source), Tone: line.Tone, Line: line}
	}
	return sentences
}

// SetTone gives a tone to the sentences that have none. Nil changes nothing.
func SetTone(sentences []Sentence, tone *asl.Tone) {
	for i := range sentences {
		if sentences[i].Tone == nil {
			sentences[i].Tone = tone
		}
	}
}

// blame puts a sentence's place before its error.
func (s Sentence) blame(err error) error {
	if s.Place == "" || err == nil {
		return err
	}
	return fmt.Errorf("%s: %w", s.Place, err)
}

// excuse turns the error of a file's line with nothing to sign into a warning, and returns any other with its place.
func (s Sentence) excuse(err error, warn Warn) error {
	nothing := errors.Is(err, asl.ErrNothingToSign)
	if nothing && errors.Unwrap(err) == nil { // a wrapped one quotes what it could not sign
		err = fmt.Errorf("%w in %.60q", err, s.Text)
	}
	if nothing && s.Place != "" {
		warn(s.Place, err.Error())
		return nil
	}
	return s.blame(err)
}
