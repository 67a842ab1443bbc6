package caption

import (
	"slices"
	"sort"

	"signloop/anim"
)

// Track is a text's pages, timed to its signing. They turn in the text's order, even where the signs have another.
type Track struct {
	Pages  []Page
	Starts []float64 // when each page shows; the first does from 0

	signs []anim.Span
	end   float64
}

// NewTrack times the pages of a text whose signing lasts until end.
func NewTrack(layout Layout, text string, signs []anim.Span, end float64) Track {
	t := Track{Pages: layout.Pages(text), signs: signs, end: end}
	t.Starts = make([]float64, len(t.Pages))
	anchors := anchorsOf(signs, len(text))
	// A page gets the time of as many signs as it has words for. One with none shares that of the page before.
	firstSign := func(page int) int {
		if page == len(t.Pages) {
			return len(signs)
		}
		return sort.SearchInts(anchors, t.Pages[page][0][0])
	}
	for first, from := 0, 0.0; first < len(t.Pages); {
		next := first + 1
		for next < len(t.Pages) && (firstSign(next) == firstSign(next+1) || firstSign(next) == 0) {
			next++
		}
		until := end
		if next < len(t.Pages) {
			until = t.begins(firstSign(next))
		}
		start, stop := t.Pages[first][0][0], t.Pages[next-1].end()
		for page := first; page < next; page++ {
			t.Starts[page] = from + (until-from)*float64(t.Pages[page][0][0]-start)/float64(stop-start)
		}
		first, from = next, until
	}
	return t
}

func (p Page) end() int { return p[len(p)-1][1] }

// anchorsOf returns a byte of the text for each sign, in order. Signs that translate no word are spread between their neighbours.
func anchorsOf(signs []anim.Span, length int) []int {
	anchors := make([]int, len(signs))
	before, beforeAt := -1, 0
	for i := range len(signs) + 1 {
		at := length
		if i < len(signs) {
			if signs[i].Source[0] == signs[i].Source[1] {
				continue
			}
			at = signs[i].Source[0]
			anchors[i] = at
		}
		for between := before + 1; between < i; between++ {
			anchors[between] = beforeAt + (at-beforeAt)*(between-before-1)/(i-before-1)
		}
		before, beforeAt = i, at
	}
	slices.Sort(anchors)
	return anchors
}

// begins returns when a sign is recognised: as the hand forms it, ahead of its stroke.
func (t Track) begins(sign int) float64 {
	if sign == 0 {
		return t.signs[0].Start / 2
	}
	return (t.signs[sign-1].End + t.signs[sign].Start) / 2
}

// At returns the page that shows at a time, or -1, and the bytes of the word being signed, which may be none.
func (t Track) At(seconds float64) (page int, word [2]int) {
	if seconds < 0 || seconds > t.end {
		return -1, word
	}
	page = sort.Search(len(t.Starts), func(i int) bool { return t.Starts[i] > seconds }) - 1
	sign := sort.Search(len(t.signs), func(i int) bool { return t.begins(i) > seconds }) - 1
	if sign >= 0 && seconds <= Lingers(t.signs, sign, t.end) {
		word = t.signs[sign].Source
	}
	return page, word
}

// Lingers returns until when a sign is the current one, in signing that lasts until end.
func Lingers(signs []anim.Span, sign int, end float64) float64 {
	const longest = 0.4 // seconds past its stroke
	if sign+1 < len(signs) {
		end = signs[sign+1].Start
	}
	return min(signs[sign].End+longest, end)
}
