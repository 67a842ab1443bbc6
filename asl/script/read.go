package script

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"signloop/asl"
	"signloop/internal/nearest"
)

var (
	scriptKeys = []string{"version", "lines"}
	lineKeys   = []string{"english", "gloss", "tone", "start", "end"}

	plainSeconds = regexp.MustCompile(`^(?:\d+\.?\d*|\.\d+)$`)
	clockSeconds = regexp.MustCompile(`^` + timestamp + `$`)
	// swallowed is text that YAML takes for a comment but that no one would write as one: a loan sign, or "we are #1".
	swallowed = regexp.MustCompile(`^(?:[^#]|\S#)*\s(#[A-Z0-9]+\b)`)
	yamlLine  = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
	// needsQuotes is an unquoted text that YAML would take for something else.
	needsQuotes = regexp.MustCompile(`(?i)^[\s-]*(?:english|gloss): +(?:[^"'#\s][^#]*:(?:\s|$)|[\[{*&!%@` + "`" + `]|- |"[^"\\]*" *[^\s#]|'[^']*' *[^\s#'])`)
)

const quoteAdvice = `put the whole text in quotes, as in english: "Warning: it is hot"`

// Parse reads a script from text whose lines end in \n. Its errors name the line.
func Parse(text string) ([]Line, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("the script is over %w of %d MB", asl.ErrLimit, MaxBytes>>20)
	}
	text = strings.ReplaceAll(norm.NFC.String(text), "\u00a0", " ") // pasted from a page or a word processor
	r := reader{rows: strings.Split(text, "\n")}
	if err := r.checkSize(text); err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var document, another yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, errors.New("the script is empty")
	} else if err != nil {
		return nil, r.syntaxError(err)
	}
	if err := decoder.Decode(&another); err != nil && !errors.Is(err, io.EOF) {
		return nil, r.syntaxError(err)
	} else if err == nil && another.Content[0].Tag != "!!null" {
		return nil, at(&another, "a second document starts here; put all the lines under one \"lines:\"")
	}
	return r.script(document.Content[0])
}

// reader keeps the text, for what YAML's own tree leaves out.
type reader struct{ rows []string }

func at(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("line %d: "+format, append([]any{node.Line}, args...)...)
}

// checkSize bounds the tree that YAML would build, which takes 200 bytes for each comma of a list.
func (r *reader) checkSize(text string) error {
	const mostValues = 800_000
	if len(r.rows)+strings.Count(text, ",")+strings.Count(text, "[")+strings.Count(text, "{")+strings.Count(text, "- ") > mostValues {
		return fmt.Errorf("the script is over %w of %d values", asl.ErrLimit, mostValues)
	}
	return nil
}

// syntaxError points at the usual cause, since YAML often names the line where the enclosing list began.
func (r *reader) syntaxError(err error) error {
	for i, row := range r.rows {
		if strings.HasPrefix(row, "```") {
			return fmt.Errorf("line %d: remove the ``` that Markdown puts around a file", i+1)
		}
		if needsQuotes.MatchString(row) {
			return fmt.Errorf("line %d: this is not YAML; %s", i+1, quoteAdvice)
		}
		if strings.Contains(row[:len(row)-len(strings.TrimLeft(row, " \t"))], "\t") && strings.TrimSpace(row) != "" {
			return fmt.Errorf("line %d: it is indented with a tab; use spaces", i+1)
		}
	}
	found := yamlLine.FindStringSubmatch(err.Error())
	if found == nil || found[1] == "" {
		return fmt.Errorf("line 1: this is not YAML: %s", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	return fmt.Errorf("line %s: this is not YAML: %s; check the indents and quotes from here on", found[1], err.Error()[len(found[0]):])
}

// fields returns a mapping's values by key, in the keys' own spelling.
func fields(mapping *yaml.Node, keys []string) (map[string]*yaml.Node, error) {
	values := map[string]*yaml.Node{}
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, ok := nearest.SpelledAs(pair[0].Value, keys)
		if !ok {
			return nil, at(pair[0], "%w", nearest.Unknown("key", pair[0].Value, keys))
		}
		if values[key] != nil {
			return nil, at(pair[0], "%s is given twice; a new line starts with a dash, as in \"- english:\"", key)
		}
		values[key] = pair[1]
	}
	return values, nil
}

func (r *reader) script(root *yaml.Node) ([]Line, error) {
	if root.Kind != yaml.MappingNode {
		return nil, at(root, "a script starts with \"version: %d\" and \"lines:\"", Version)
	}
	// The version comes first, since a later one may have other keys.
	for pair := range slices.Chunk(root.Content, 2) {
		if number, _ := strconv.ParseFloat(pair[1].Value, 64); strings.EqualFold(pair[0].Value, "version") && number != Version {
			return nil, at(pair[1], "the script is version %.20q, and this program reads version %d", pair[1].Value, Version)
		}
	}
	values, err := fields(root, scriptKeys)
	list := values["lines"]
	switch {
	case err != nil:
		return nil, err
	case values["version"] == nil:
		return nil, at(root, "the script needs \"version: %d\"", Version)
	case list == nil || len(list.Content) == 0:
		return nil, at(root, "the script has no lines")
	case list.Kind != yaml.SequenceNode:
		return nil, at(list, "each line starts with a dash, as in \"- english:\"")
	case len(list.Content) > MaxLines:
		return nil, at(list.Content[MaxLines], "the script is over %w of %d lines", asl.ErrLimit, MaxLines)
	}
	lines := make([]Line, len(list.Content))
	latest := 0.0
	for i, entry := range list.Content {
		if lines[i], err = r.line(entry); err != nil {
			return nil, err
		}
		if start := lines[i].Start; start != nil && *start < latest {
			return nil, at(entry, "it starts at %g s, before the line above at %g s; lines go in order of time", *start, latest)
		} else if start != nil {
			latest = *start
		}
	}
	return lines, nil
}

func (r *reader) line(entry *yaml.Node) (Line, error) {
	line := Line{Source: entry.Line}
	if entry.Kind != yaml.MappingNode {
		return line, at(entry, "a line needs \"english:\" or \"gloss:\"")
	}
	values, err := fields(entry, lineKeys)
	if err != nil {
		return line, err
	}
	for _, key := range lineKeys {
		if values[key] == nil {
			continue
		}
		text, err := r.text(values[key])
		if err == nil && text != "" {
			err = line.set(key, text)
		}
		if err != nil {
			return line, at(values[key], "%s: %w", key, err)
		}
	}
	switch {
	case line.Caption() == "":
		return line, at(entry, "a line needs \"english:\" or \"gloss:\"")
	case line.Start != nil && line.End != nil && *line.End < *line.Start:
		return line, at(values["end"], "the line ends before it starts")
	}
	return line, nil
}

// text returns a value as it was typed, on one line, so that NO and 007 stay what they are.
func (r *reader) text(value *yaml.Node) (string, error) {
	if value.Kind != yaml.ScalarNode || value.Anchor != "" || value.Style&yaml.TaggedStyle != 0 {
		return "", errors.New("YAML does not read this as text; " + quoteAdvice)
	}
	if value.Style == 0 && value.Line <= len(r.rows) {
		row := []rune(r.rows[value.Line-1])
		rest := " " + string(row[min(max(value.Column-1, 0), len(row)):])
		for _, typed := range []string{rest, " " + value.LineComment} {
			if found := swallowed.FindStringSubmatch(typed); found != nil {
				return "", fmt.Errorf("YAML takes %.20s for the start of a comment; put the whole value in quotes", found[1])
			}
		}
		if value.Value == "~" || value.Value == "null" {
			return "", nil
		}
	}
	return strings.Join(strings.Fields(value.Value), " "), nil
}

func (l *Line) set(key, text string) (err error) {
	if len(text) > asl.MaxTextBytes {
		return fmt.Errorf("it is %d bytes long; %w is %d", len(text), asl.ErrLimit, asl.MaxTextBytes)
	}
	switch key {
	case "english":
		l.English = text
	case "gloss":
		l.Gloss = text
	case "tone":
		l.Tone = new(asl.Tone)
		err = l.Tone.UnmarshalText([]byte(text))
	case "start":
		l.Start, err = parseSeconds(text)
	case "end":
		l.End, err = parseSeconds(text)
	}
	return err
}

func parseSeconds(text string) (*float64, error) {
	var seconds float64
	if parts := clockSeconds.FindStringSubmatch(text); parts != nil {
		seconds = secondsOf(parts[1:])
	} else if plainSeconds.MatchString(text) {
		seconds, _ = strconv.ParseFloat(text, 64) // too many digits give infinity, which is refused below
	} else {
		return nil, fmt.Errorf("%.30q is not a time such as 64.5 or 1:04.5", text)
	}
	if seconds > MaxSeconds {
		return nil, fmt.Errorf("%.30s is past the limit of %d hours", text, MaxSeconds/3600)
	}
	return &seconds, nil
}
