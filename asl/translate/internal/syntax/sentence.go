package syntax

import "strings"

// margin is the number of empty tokens at each end of a sentence, so that features need no test for the ends.
const margin = 3

// token is what the models see of a word.
type token struct {
	text       string
	form       uint32 // the hash of the text, if training saw it twice; else of its shape and ending
	shape      uint8
	usage      usage
	classes    uint16 // a bit for each class that the word can be, as it stands or inflected
	likeliest  uint8  // the bit of classes that has the commonest lemma
	noun, verb sense
	verbLemma  uint32
	isBe       bool

	choices       [maxChoices]choice // the tagger's, the best first
	commas, verbs uint8              // how many marks, and finite verbs, come before this token, wrapping round
	nextVerb      uint8              // 1 if a finite verb comes before the next clause may open; else one more than the tag that may open it
	stops         uint8              // the mark that closes the sentence
}

// sentence is tokens between two margins.
type sentence []token

func (s sentence) end() int32 { return int32(len(s) - margin) }

// plainText gives one text to words that parse alike. Every run of figures becomes one zero, but a year keeps four.
func plainText(word string) string {
	if !strings.ContainsAny(word, "0123456789") {
		return word
	}
	if len(word) == 4 && (word[:2] == "19" || word[:2] == "20") && strings.Trim(word, "0123456789") == "" {
		return "0000"
	}
	plain := make([]byte, 0, len(word))
	for i := range len(word) {
		if c := word[i]; c < '0' || c > '9' {
			plain = append(plain, c)
		} else if len(plain) == 0 || plain[len(plain)-1] != '0' {
			plain = append(plain, '0')
		}
	}
	return string(plain)
}

// The bits of a shape, above the word's Case.
const (
	hasDigit = 4 << iota
	hasLetter
	hasSymbol
	opensSentence
	noCapitals // in the whole sentence, so that a small letter does not rule out a name
)

func shapeOf(text string) (shape uint8) {
	for i := range len(text) {
		switch c := text[i]; {
		case c == '0':
			shape |= hasDigit
		case c >= 'a' && c <= 'z':
			shape |= hasLetter
		default:
			shape |= hasSymbol
		}
	}
	return shape
}

func (d dictionary) describe(words []Word) sentence {
	s := make(sentence, len(words)+2*margin)
	context := uint8(noCapitals)
	for _, w := range words {
		if w.Case != Lower && w.Text != "i" {
			context = 0
		}
	}
	for i, w := range words {
		t := &s[margin+i]
		t.text = plainText(w.Text)
		t.shape = shapeOf(t.text) | context
		if w.Text != "i" {
			t.shape |= uint8(w.Case)
		}
		if i == 0 {
			t.shape |= opensSentence
		}
		d.lookUp(t)
	}
	return s
}

// Bits of a token's classes, which follow the order in lookUp.
const plainVerbBit, inflectedVerbBit = 1 << 2, 1 << 3

func (d dictionary) lookUp(t *token) {
	t.usage, t.isBe = d.usage(t.text), t.text == "be" || closedLemmas[t.text] == "be"
	t.form = hashText(0, t.text)
	if !t.usage.seenTwice() {
		t.form = hashText(t.shape&(hasDigit|hasLetter|hasSymbol), suffix(t.text, 1))
	}
	if t.shape&hasLetter == 0 {
		return
	}
	_, plural := d.base(Noun, t.text)
	verb, conjugated := d.base(Verb, t.text)
	_, compared := d.base(Adjective, t.text)
	senses := [...]sense{
		d.sense(Noun, t.text), plural, d.sense(Verb, t.text), conjugated,
		d.sense(Adjective, t.text), compared, d.sense(Adverb, t.text), d.sense(Name, t.text),
	}
	var highest uint8
	for i, s := range senses {
		if s != 0 {
			t.classes |= 1 << i
		}
		if s.frequency() > highest {
			highest, t.likeliest = s.frequency(), uint8(i+1)
		}
	}
	t.noun, t.verb = commoner(commoner(senses[0], plural), senses[7]), commoner(senses[2], conjugated)
	if t.verb == senses[2] {
		verb = t.text
	}
	t.verbLemma = hashText(0, verb)
}

func commoner(a, b sense) sense {
	if b.frequency() > a.frequency() {
		return b
	}
	return a
}

func suffix(text string, n int) string { return text[max(0, len(text)-n):] }
func prefix(text string, n int) string { return text[:min(n, len(text))] }
