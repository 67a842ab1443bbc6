package script

import (
	"crypto/sha256"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"signloop/asl"
)

// Write writes lines as a script, with their notes as comments. It refuses one past the limits.
func Write(w io.Writer, lines []Line) error {
	var body strings.Builder
	fmt.Fprintf(&body, "version: %d\nlines:\n", Version)
	for i, line := range lines {
		if length := max(len(line.English), len(line.Gloss)); length > asl.MaxTextBytes {
			return fmt.Errorf("sentence %d would be %d bytes long; %w is %d", i+1, length, asl.ErrLimit, asl.MaxTextBytes)
		}
		if i > 0 {
			body.WriteString("\n")
		}
		for j, row := range line.rows() {
			if j == 0 {
				body.WriteString("  - " + row + "\n")
			} else {
				body.WriteString("    " + row + "\n")
			}
		}
	}
	text := heading(body.String()) + body.String()
	if len(text) > MaxBytes || len(lines) > MaxLines {
		return fmt.Errorf("the script would be over %w of %d MB or %d lines; split the text", asl.ErrLimit, MaxBytes>>20, MaxLines)
	}
	_, err := io.WriteString(w, text)
	return err
}

// heading carries a digest of the rest, by which a draft is told from a script that someone has worked on.
func heading(body string) string {
	return fmt.Sprintf("# Correct the gloss, then give this file to --script. Draft %.4x.\n", sha256.Sum256([]byte(body)))
}

// Edited reports whether text is a script, or was meant as one, and is not just as Write wrote it.
func Edited(text string) bool {
	first, body, _ := strings.Cut(text, "\n")
	lower := strings.ToLower(text)
	return first+"\n" != heading(body) && (strings.Contains(lower, "english") || strings.Contains(lower, "gloss")) && strings.Contains(lower, "lines")
}

func (l Line) rows() (rows []string) {
	if l.English != "" {
		rows = append(rows, "english: "+scalar(l.English))
	}
	if l.Gloss != "" {
		rows = append(rows, "gloss: "+scalar(l.Gloss))
	}
	if l.Tone != nil {
		rows = append(rows, "tone: "+l.Tone.String())
	}
	if l.Start != nil {
		rows = append(rows, "start: "+decimal(*l.Start))
	}
	if l.End != nil {
		rows = append(rows, "end: "+decimal(*l.End))
	}
	for _, note := range l.Notes {
		rows = append(rows, "# "+oneLine(note))
	}
	return rows
}

// decimal writes seconds to the millisecond.
func decimal(seconds float64) string {
	return strconv.FormatFloat(math.Round(seconds*1000)/1000, 'f', -1, 64)
}

// scalar quotes a text only if YAML would read it as anything else.
func scalar(text string) string {
	text = oneLine(text)
	if plain, err := yaml.Marshal(text); err == nil && string(plain) == text+"\n" {
		return text
	}
	return strconv.Quote(text) // Go's escapes are all YAML's too
}

// oneLine turns each run of spaces and controls into one space.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\ufffd"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\ufffe' || r == '\uffff'
	}), " ")
}
