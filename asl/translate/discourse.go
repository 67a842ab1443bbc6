package translate

import (
	"signloop/asl"
	"signloop/asl/translate/internal/english"
)

// Discourse translates the lines of one text in turn. A copy goes on by itself from where it was made.
type Discourse struct {
	Brief bool // leave out fillers and repeats, but no content

	translator *Translator
}

// Begin starts a text.
func (l *Translator) Begin() Discourse { return Discourse{translator: l} }

// Translate translates the next line.
func (d *Discourse) Translate(text string) (*asl.Utterance, error) {
	return d.translator.Translate(text)
}

// Sentences returns the bytes of each sentence of a text, up to the start of the next.
func Sentences(text string) [][2]int {
	sentences, _ := english.Scan(text, nil)
	spans := make([][2]int, len(sentences))
	for i, s := range sentences {
		spans[i][1] = len(text)
		if i > 0 {
			spans[i][0], spans[i-1][1] = s.Tokens[0].Span[0], s.Tokens[0].Span[0]
		}
	}
	return spans
}
