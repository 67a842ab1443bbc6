// Package caption lays a text out for reading beside its signing. A text, a measure and the signs' times go in;
// pages of rows come out, broken at phrases and never across sentences, each with the time at which it shows.
package caption

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"signloop/asl/translate"
)

// Layout is the room that a caption has.
type Layout struct {
	Width   int // in Measure's unit
	Rows    int // on a page
	Measure func(text string) int
}

// Page is the rows that show together, each as bytes of the text, with no space at either end.
type Page [][2]int

// Pages breaks a text up. Only a word that is wider than a row is cut.
func (l Layout) Pages(text string) (pages []Page) {
	sentences := translate.Sentences(text)
	if len(sentences) == 0 {
		sentences = [][2]int{{0, len(text)}}
	}
	from := 0
	for i, sentence := range sentences {
		to := sentence[1]
		if i+1 < len(sentences) { // an opening quote goes with its sentence
			if space := strings.LastIndexFunc(text[from:to], unicode.IsSpace); space >= 0 && !strings.ContainsFunc(text[from+space:to], isWordy) {
				to = from + space
			}
		}
		pages, from = append(pages, l.breakUp(l.pieces(text, from, to))...), to
	}
	return pages
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// piece is a word, or as much of one as fits a row.
type piece struct {
	span  [2]int
	width int
	cost  float64 // of a break after it
}

func (l Layout) pieces(text string, from, to int) (pieces []piece) {
	words := strings.Fields(text[from:to])
	for i, word := range words {
		start := from + strings.Index(text[from:to], word)
		from = start + len(word)
		if l.Measure(word) > l.Width {
			wordStart, used := start, 0
			for offset, r := range word {
				width := l.Measure(string(r))
				if used+width > l.Width && used > 0 {
					pieces = append(pieces, piece{span: [2]int{start, wordStart + offset}, width: l.Width})
					start, used = wordStart+offset, 0
				}
				used += width
			}
		}
		last := piece{span: [2]int{start, from}, width: l.Measure(text[start:from])}
		if i+1 < len(words) {
			last.cost = breakCost(word, words[i+1])
		}
		pieces = append(pieces, last)
	}
	return pieces
}

// What a layout pays, on the scale of breakCost. A break in mid-phrase costs more than an extra row.
const (
	rowCost  = 2
	pageCost = 2
	// pageBreakFactor weighs a break between pages, where the reader no longer sees the words before it.
	pageBreakFactor = 2
	// emptyRowCost is paid by the square of a row's unused share, which evens the rows out.
	emptyRowCost = 3
)

// breakUp finds the cheapest rows and pages for one sentence.
func (l Layout) breakUp(pieces []piece) (pages []Page) {
	type choice struct {
		cost      float64
		next, row int // the piece that starts the next row, and that row's place on its page
	}
	space := l.Measure(" ")
	best := make([]choice, (len(pieces)+1)*l.Rows) // for each first piece, and each place of its row
	for first := len(pieces) - 1; first >= 0; first-- {
		for row := range l.Rows {
			here := &best[first*l.Rows+row]
			here.cost = math.Inf(1)
			for last, used := first, -space; last < len(pieces); last++ {
				if used += space + pieces[last].width; used > l.Width && last > first {
					break
				}
				unused := 1 - float64(used)/float64(l.Width)
				cost, next := rowCost+emptyRowCost*unused*unused, (last+1)*l.Rows
				if turned := cost + pageCost + pageBreakFactor*pieces[last].cost + best[next].cost; turned < here.cost {
					*here = choice{turned, last + 1, 0}
				}
				if row+1 == l.Rows || last+1 == len(pieces) {
					continue
				}
				if wrapped := cost + pieces[last].cost + best[next+row+1].cost; wrapped < here.cost {
					*here = choice{wrapped, last + 1, row + 1}
				}
			}
		}
	}
	for first, row := 0, 0; first < len(pieces); {
		if row == 0 {
			pages = append(pages, nil)
		}
		chosen := best[first*l.Rows+row]
		pages[len(pages)-1] = append(pages[len(pages)-1], [2]int{pieces[first].span[0], pieces[chosen.next-1].span[1]})
		first, row = chosen.next, chosen.row
	}
	return pages
}

var (
	clauseOpeners = strings.Fields("and but or so because if when while until unless although though since that which who whom whose where what how why")
	phraseOpeners = strings.Fields("about above after around at before behind between by during except for from in into like near on over through to under with without")
	// leaners belong with the word after them.
	leaners = strings.Fields(`a an the my your his our their its this these those every each some any no not never very more most of
		i we he she they am is are was were will would can could must should may might don't doesn't can't won't mr. mrs. ms. dr.`)
)

// breakCost says how badly a break between two words reads, from 0 to 8.
func breakCost(before, after string) float64 {
	left, right := strings.ToLower(strings.ReplaceAll(before, "’", "'")), strings.ToLower(after)
	mark := strings.TrimRight(left, `"'”)`)
	switch {
	case slices.Contains(leaners, left) || slices.Contains(phraseOpeners, left):
		return 8
	case mark != "" && strings.ContainsRune(",;:.?!", rune(mark[len(mark)-1])) || strings.HasSuffix(mark, "--") || strings.HasSuffix(mark, "—"):
		return 0
	case slices.Contains(clauseOpeners, left):
		return 6
	case slices.Contains(clauseOpeners, right):
		return 1
	case slices.Contains(phraseOpeners, right):
		return 2
	case unicode.IsDigit(rune(left[0])) || left != before && right != after: // a number and its unit, or the parts of a name
		return 7
	case slices.Contains(leaners, right) && right != "of":
		return 3
	}
	return 5
}
