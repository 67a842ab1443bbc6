// Package script holds what will be signed, in a form that a person can review. SubRip or WebVTT text goes in and
// comes out as timed sentences; a script's lines are read from YAML and written to it; cues are written as WebVTT.
package script

import (
	"cmp"

	"signloop/asl"
)

// Version is that of the format that Write writes.
const Version = 1

// The limits of a script.
const (
	MaxBytes = 8 << 20
	MaxLines = 50_000
)

// Line is one sentence of a script. It has English, gloss or both.
type Line struct {
	English    string    // shown in captions
	Gloss      string    // what is signed; without it, the English is translated
	Tone       *asl.Tone // nil leaves it to be inferred
	Start, End *float64  // in seconds; nil follows on from the line before
	Notes      []string  // written as comments for the reviewer, and not read back
	Source     int       // the line of the file from which it was read
}

// Caption returns the English, or the gloss of a line that has none.
func (l Line) Caption() string { return cmp.Or(l.English, l.Gloss) }
