package script

import (
	"strings"
	"unicode"
)

// cueText builds a cue's text with one space between words and one \n between rows, and keeps what its tags said.
type cueText struct {
	strings.Builder
	marks []mark

	gap  rune // goes before the next word: 0, a space or \n
	next mark // of the next word
}

func (t *cueText) write(text string) {
	for _, r := range text {
		if unicode.IsSpace(r) || unicode.IsControl(r) {
			if t.gap != '\n' {
				t.gap = ' '
			}
			if r == '\n' {
				t.gap = r
			}
			continue
		}
		if unicode.Is(unicode.Bidi_Control, r) || r == '\ufeff' || r == '\u200b' {
			continue
		}
		if t.gap != 0 && t.Len() > 0 {
			t.WriteRune(t.gap)
		}
		if t.next != (mark{}) {
			t.next.offset = t.Len()
			t.marks = append(t.marks, t.next)
		}
		t.gap, t.next = 0, mark{}
		t.WriteRune(r)
	}
}

func (t *cueText) tag(tag string) {
	if parts := clockSeconds.FindStringSubmatch(strings.Trim(tag, "<>")); parts != nil {
		t.next.seconds = secondsOf(parts[1:])
	} else if voice := voiceTag.FindStringSubmatch(tag); voice != nil {
		t.write(" ")
		t.next.voice = voice[1]
	} else if rowBreak.MatchString(tag) {
		t.write("\n")
	} else if tag == `\h` {
		t.write(" ")
	}
}
