package mapping

import (
	"strings"

	"signloop/internal/nearest"
)

// longestCompared is the number of bytes, from the end of a name, that a suggestion looks at.
const longestCompared = 48

// suggest returns a clause that offers the known name most like a mistaken one, or nothing.
func suggest(mistake string, known []string) string {
	tail := func(s string) string { return s[max(len(s)-longestCompared, 0):] }
	return nearest.Offer(known, func(name string) int {
		// A name is often typed without its prefix.
		bare := name[strings.LastIndexAny(name, ":.")+1:]
		return min(nearest.Edits(tail(mistake), tail(name)), nearest.Edits(tail(mistake), tail(bare)))
	})
}
