package asl

import (
	"fmt"
	"slices"
	"strings"
)

// maxQuoted is how many characters of a wrong word are compared and shown.
const maxQuoted = 40

// unknown describes a word that is not among the valid ones.
func unknown(what, word string, valid ...[]string) error {
	word = shorten(word)
	if best := nearest(word, slices.Concat(valid...)); best != "" {
		return fmt.Errorf("unknown %s %q; the nearest is %q", what, word, best)
	}
	return fmt.Errorf("unknown %s %q", what, word)
}

func shorten(word string) string {
	if r := []rune(word); len(r) > maxQuoted {
		return string(r[:maxQuoted]) + "…"
	}
	return word
}

// nearest returns the first of the candidates that are the fewest edits from word.
func nearest(word string, candidates []string) string {
	typed := []rune(strings.ToLower(word))
	best, least := "", 0
	for _, c := range candidates {
		if d := edits(typed, []rune(strings.ToLower(c))); best == "" || d < least {
			best, least = c, d
		}
	}
	return best
}

// edits counts insertions, deletions, substitutions and swaps of neighbours.
func edits(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range old {
		old[j] = j
	}
	for i := range a {
		row[0] = i + 1
		for j := range b {
			cost := 1
			if a[i] == b[j] {
				cost = 0
			}
			row[j+1] = min(old[j]+cost, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
		older, old, row = old, row, older
	}
	return old[len(b)]
}

// spelledAs finds word in a list whatever its letter case, and returns the list's spelling.
func spelledAs(word string, list []string) (string, bool) {
	for _, w := range list {
		if len(w) == len(word) && strings.EqualFold(w, word) {
			return w, true
		}
	}
	return "", false
}
