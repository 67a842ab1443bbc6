package script

import (
	"slices"
	"strings"
)

// Times in seconds.
const (
	// abutting is the longest gap over which a caption rolls on. After a longer one, the same words are said again.
	abutting = 0.5
	// flash is too short to be read or said. Rolling captions show such a cue while they scroll.
	flash = 0.1
)

// overlap is the words at the start of a cue that ended the one before.
type overlap struct {
	bytes   int
	certain bool // they were carried over, whatever the cues around do
	likely  bool // they were, if a neighbour's overlap is likely too
}

// carriedOver returns how many bytes at the start of each cue only show again what was already said, as rolling and
// growing captions do. A speaker who repeats a whole cue is left alone.
func carriedOver(cues []Cue) []int {
	overlaps := make([]overlap, len(cues)+1)
	for i := 1; i < len(cues); i++ {
		if cues[i].Start-cues[i-1].End <= abutting {
			overlaps[i] = overlapOf(cues[i-1], cues[i])
		}
	}
	carried := make([]int, len(cues))
	for i := 1; i < len(cues); i++ {
		rolling := slices.ContainsFunc([]overlap{overlaps[i-1], overlaps[i+1]}, func(o overlap) bool { return o.certain || o.likely })
		if overlaps[i].certain || rolling && (overlaps[i].likely || overlaps[i].bytes == len(cues[i].Text)) {
			carried[i] = overlaps[i].bytes
		}
	}
	return carried
}

func overlapOf(before, cue Cue) overlap {
	// No caption keeps more on the screen, and the search takes the square of this.
	const longest = 1000 // bytes
	earlier, later := strings.ReplaceAll(before.Text, "\n", " "), strings.ReplaceAll(cue.Text, "\n", " ")
	for n := min(len(earlier), len(later), longest); n > 0; n-- {
		from, whole := len(earlier)-n, n == len(later)
		if from > 0 && earlier[from-1] != ' ' || !whole && later[n] != ' ' || earlier[from:] != later[:n] {
			continue
		}
		fromRow, toRow := from == 0 || before.Text[from-1] == '\n', whole || cue.Text[n] == '\n'
		o := overlap{bytes: n, likely: !whole && (fromRow || strings.Contains(later[:n], " "))}
		switch {
		case cue.End-cue.Start < flash || before.End-before.Start < flash || cue.Start == before.Start:
			o.certain = true
		case whole:
			o.certain = fromRow && from > 0 && !endsSentence(later) // the top row has scrolled off
		default:
			o.certain = fromRow && (toRow || !endsSentence(later[:n]))
		}
		return o
	}
	return overlap{}
}

// endsSentence reports whether a text's last mark, inside any quotes, is one that can end a sentence.
func endsSentence(text string) bool {
	text = strings.TrimRight(text, closers+" \n")
	return strings.HasSuffix(text, "…") || text != "" && strings.ContainsRune(".?!", rune(text[len(text)-1]))
}

const closers = `"'”’)»`
