package prose

import (
	"fmt"
	"strings"
)

// describe writes a text's sentences, each ended by its mark or by a slash. A quantity is its form and gloss in
// braces, and letters to spell are in capitals. Notes follow: !skipped, and ?guessed=reading.
func describe(text string) string {
	forms := [...]string{Count: "", Ordinal: "ordinal ", Decimal: "", Fraction: "", Range: "", Year: "year ", Clock: "", Date: "date ", Money: "", Measure: "", Digits: ""}
	read := Read(text, func(s string) bool { return s == strings.ToUpper(s) })
	var out []string
	for _, s := range read.Sentences {
		for _, t := range s.Tokens {
			switch t.Kind {
			case Numeric:
				out = append(out, "{"+forms[t.Number.Form]+strings.Join(t.Number.Gloss, " ")+"}")
			case Letters:
				out = append(out, strings.ToUpper(t.Text))
			case Verbatim:
				out = append(out, "["+t.Text+"]")
			default:
				out = append(out, t.Text)
			}
		}
		out = append(out, strings.ReplaceAll(string(s.End), "\x00", "/"))
	}
	for _, note := range read.Notes {
		if typed := text[note.Span[0]:note.Span[1]]; note.Kind == Skipped {
			out = append(out, "!"+typed)
		} else {
			out = append(out, fmt.Sprintf("?%s=%s", typed, note.Reading))
		}
	}
	return strings.Join(out, " ")
}
