package english

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Signs that the scanner reads are folded to control bytes, so that it sees a byte for each character.
const (
	euroSign   = '\x01'
	poundSign  = '\x02'
	yenSign    = '\x03'
	centSign   = '\x04'
	degreeSign = '\x05'
)

var plainForms = map[rune]string{
	'’': "'", '‘': "'", 'ʼ': "'", 'ʻ': "'", '´': "'", '`': "'", '′': "'",
	'‐': "-", '‑': "-", '‒': "-", '–': "-", '−': "-", '—': " - ", '―': " - ", '•': ",", '·': ",",
	'。': ".", '、': ",", '¿': " ", '¡': " ", '‽': "?", '×': " * ", '÷': " divided by ", '⁄': "/",
	'€': string(euroSign), '£': string(poundSign), '¥': string(yenSign), '¢': string(centSign), '°': string(degreeSign),
	'ß': "ss", 'æ': "ae", 'Æ': "Ae", 'œ': "oe", 'Œ': "Oe", 'ø': "o", 'Ø': "O", 'ł': "l", 'Ł': "L",
	'đ': "d", 'Đ': "D", 'ð': "d", 'Ð': "D", 'þ': "th", 'Þ': "Th", 'ı': "i", '\u200b': " ",
}

// folded is a text reduced to ASCII.
type folded struct {
	text    string
	source  [][2]int // for each byte, the character that it came from
	skipped [][2]int // runs of characters that have no plain form
}

func fold(text string) folded {
	var f folded
	out := make([]byte, 0, len(text))
	f.source = make([][2]int, 0, len(text))
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		span := [2]int{at, at + size}
		at += size
		plain, ok := plainForm(r)
		switch last := len(f.skipped) - 1; {
		case last >= 0 && f.skipped[last][1] == span[0] && (!ok || plain == ""):
			f.skipped[last][1] = at
		case !ok:
			f.skipped = append(f.skipped, span)
		case plain == "" && len(out) > 0:
			f.source[len(out)-1][1] = at
		}
		for i := range len(plain) {
			out, f.source = append(out, plain[i]), append(f.source, span)
		}
	}
	f.text = string(out)
	return f
}

// plainForm returns a character's ASCII form; one that has none gives a space and false.
func plainForm(r rune) (string, bool) {
	if plain, ok := plainForms[r]; ok {
		return plain, true
	}
	switch {
	case r == '\n' || r >= ' ' && r <= '~':
		return string(r), true
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return "", true
	case unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Quotation_Mark, r):
		return " ", true
	case unicode.IsSymbol(r):
		return " ", false
	}
	var plain strings.Builder
	if unicode.Is(unicode.No, r) {
		plain.WriteByte(' ') // keeps 1½ from reading as 11/2
	}
	for _, part := range norm.NFKD.String(string(r)) {
		switch {
		case part >= ' ' && part <= '~':
			plain.WriteRune(part)
		case plainForms[part] != "":
			plain.WriteString(plainForms[part])
		case !unicode.Is(unicode.Mn, part):
			return " ", false
		}
	}
	return plain.String(), true
}

// Spelling returns the capitals and digits with which a word is spelled, and whether they are all of it.
func Spelling(word string) (string, bool) {
	f := fold(word)
	return strings.Map(func(r rune) rune {
		if isLetter(byte(r)) || isDigit(byte(r)) {
			return unicode.ToUpper(r)
		}
		return -1
	}, f.text), len(f.skipped) == 0
}

func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isUpper(c byte) bool  { return c >= 'A' && c <= 'Z' }
func isLetter(c byte) bool { return isUpper(c) || c >= 'a' && c <= 'z' }
func isAlnum(c byte) bool  { return isLetter(c) || isDigit(c) }
