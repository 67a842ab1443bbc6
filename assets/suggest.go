package assets

import (
	"fmt"
	"strings"
)

// longestCompared is the number of bytes, from the end of a name, that a suggestion looks at.
const longestCompared = 48

// suggest returns a clause that offers the known name most like a mistaken one, or nothing.
func suggest(mistake string, known []string) string {
	tail := func(s string) string { return strings.ToLower(s[max(len(s)-longestCompared, 0):]) }
	best, least := "", 2*longestCompared
	for _, name := range known {
		// A name is often typed without its prefix.
		bare := name[strings.LastIndexAny(name, ":.")+1:]
		if d := min(editDistance(tail(mistake), tail(name)), editDistance(tail(mistake), tail(bare))); name != "" && d < least {
			best, least = name, d
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; the nearest is %q", best)
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
