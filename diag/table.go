package diag

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A table is rows of cells, printed in columns.
type table [][]string

func (t *table) row(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = fmt.Sprint(cell)
	}
	*t = append(*t, row)
}

// write aligns a column to the right if it holds only figures under its rows of headings.
func (t table) write(out *strings.Builder, headings int) {
	var widths []int
	var words []bool
	for r, row := range t {
		for i, cell := range row {
			if i == len(widths) {
				widths, words = append(widths, 0), append(words, false)
			}
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
			words[i] = words[i] || r >= headings && strings.Trim(cell, "0123456789.") != ""
		}
	}
	for _, row := range t {
		var line strings.Builder
		for i, cell := range row {
			if words[i] {
				fmt.Fprintf(&line, "%-*s  ", widths[i], cell)
			} else {
				fmt.Fprintf(&line, "%*s  ", widths[i], cell)
			}
		}
		out.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
}

func fixed(x float64, decimals int) string { return strconv.FormatFloat(x, 'f', decimals, 64) }

func joinRates(rates []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(rates), "[]"), " ", ", ")
}

func inSign(gloss string) string {
	if gloss == "" {
		return ""
	}
	return " in " + gloss
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// quoted keeps a sentence to one short line that cannot drive a terminal.
func quoted(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most-1]) + "…"
	}
	return strconv.Quote(text)
}
