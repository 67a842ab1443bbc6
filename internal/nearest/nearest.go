// Package nearest finds the known name that a mistyped one was meant to be.
package nearest

import (
	"fmt"
	"slices"
	"strings"
)

// maxQuoted is how many characters of a wrong word are compared and shown.
const maxQuoted = 40

// Unknown describes a word that is not among the valid ones, and offers the nearest of them.
func Unknown(what, word string, valid ...[]string) error {
	word = Shorten(word)
	return fmt.Errorf("unknown %s %q%s", what, word, Offer(slices.Concat(valid...), func(name string) int { return Edits(word, name) }))
}

// Offer returns a clause that names the first of the names at the least distance, or nothing if there are none.
func Offer(names []string, distance func(name string) int) string {
	best, least := "", 0
	for _, name := range names {
		if d := distance(name); name != "" && (best == "" || d < least) {
			best, least = name, d
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; the nearest is %q", best)
}

// Shorten cuts a word to the length that a message quotes.
func Shorten(word string) string {
	if r := []rune(word); len(r) > maxQuoted {
		return string(r[:maxQuoted]) + "…"
	}
	return word
}

// Edits counts the insertions, deletions, substitutions and swaps of neighbours between two words, in any letter case.
func Edits(from, to string) int {
	a, b := []rune(strings.ToLower(from)), []rune(strings.ToLower(to))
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

// SpelledAs finds word in a list whatever its letter case, and returns the list's spelling.
func SpelledAs(word string, list []string) (string, bool) {
	for _, w := range list {
		if len(w) == len(word) && strings.EqualFold(w, word) {
			return w, true
		}
	}
	return "", false
}
