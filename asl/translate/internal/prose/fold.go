package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// wideSymbols are the symbols outside ASCII that have a reading. Each is folded to a byte from 128 up,
// so that the scanner sees one byte for each.
var wideSymbols = []rune("€£¥₹¢°≤≥≠±×÷§•→—")

var plainForms = map[rune]string{
	'’': "'", '‘': "'", 'ʼ': "'", 'ʻ': "'", '´': "'", '`': "'", '′': "'", '″': `"`,
	'‐': "-", '‑': "-", '‒': "-", '–': "-", '−': "-", '―': "—", '⁄': "/", '∕': "/", '≈': "~", '∼': "~",
	'·': "•", '◦': "•", '▪': "•", '●': "•", '‣': "•", '℃': "°C", '℉': "°F", 'º': "°", '˚': "°", '⩽': "≤", '⩾': "≥", '≦': "≤", '≧': "≥",
	'µ': "mc", 'μ': "mc", '№': "#", '²': "^2", '³': "^3", '¹': "^1", '⁰': "^0", '⁴': "^4", '⁵': "^5", '⁶': "^6", '⁷': "^7", '⁸': "^8", '⁹': "^9",
	'。': ".", '、': ",", '¿': " ", '¡': " ", '‽': "?", '\u200b': " ",
	'ß': "ss", 'æ': "ae", 'Æ': "Ae", 'œ': "oe", 'Œ': "Oe", 'ø': "o", 'Ø': "O", 'ł': "l", 'Ł': "L",
	'đ': "d", 'Đ': "D", 'ð': "d", 'Ð': "D", 'þ': "th", 'Þ': "Th", 'ı': "i",
}

// folded is a text reduced to a byte for each letter, digit and symbol.
type folded struct {
	text   string
	source [][2]int // for each byte, the character that it came from
}

// fold reports the characters that have no plain form.
func (r *reader) fold(text string) folded {
	out, source := make([]byte, 0, len(text)), make([][2]int, 0, len(text))
	skipping := false
	for at := 0; at < len(text); {
		c, size := utf8.DecodeRuneInString(text[at:])
		span := [2]int{at, at + size}
		at += size
		plain, ok := plainForm(c)
		if skipping = !ok || skipping && plain == ""; skipping {
			r.skip(span)
		} else if plain == "" && len(out) > 0 {
			source[len(out)-1][1] = at // an accent belongs to its letter
		}
		for _, c := range plain {
			out, source = append(out, byteOf(c)), append(source, span)
		}
	}
	return folded{string(out), source}
}

func byteOf(c rune) byte {
	for i, wide := range wideSymbols {
		if c == wide {
			return byte(utf8.RuneSelf + i)
		}
	}
	return byte(c)
}

// symbolOf undoes byteOf.
func symbolOf(b byte) string {
	if b < utf8.RuneSelf {
		return string(b)
	}
	return string(wideSymbols[b-utf8.RuneSelf])
}

func isPlain(c rune) bool {
	return c == '\n' || c >= ' ' && c <= '~' || c >= utf8.RuneSelf && strings.ContainsRune(string(wideSymbols), c)
}

// plainForm returns a character in ASCII and wide symbols; one that has no such form gives a space and false.
func plainForm(c rune) (string, bool) {
	switch {
	case isPlain(c):
		return string(c), true
	case plainForms[c] != "":
		return plainForms[c], true
	case unicode.In(c, unicode.Mn, unicode.Me, unicode.Cf):
		return "", true
	case unicode.IsSpace(c) || unicode.IsControl(c):
		return " ", true
	case unicode.Is(unicode.Quotation_Mark, c):
		return `"`, true
	case unicode.IsSymbol(c) && (c < '\uff00' || c > '\uffef'): // the full-width forms fold; ™ is not TM
		return " ", false
	}
	var plain strings.Builder
	parts := norm.NFKD.String(string(c))
	if unicode.Is(unicode.No, c) && (c < '₀' || c > '₉') {
		plain.WriteByte(' ') // keeps 1½ from reading as 11/2, but H₂O whole
	}
	for _, part := range parts {
		switch {
		case isPlain(part):
			plain.WriteRune(part)
		case plainForms[part] != "":
			plain.WriteString(plainForms[part])
		case !unicode.Is(unicode.Mn, part):
			return " ", false
		}
	}
	return plain.String(), true
}

const digits = "0123456789"

func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isUpper(c byte) bool  { return c >= 'A' && c <= 'Z' }
func isLower(c byte) bool  { return c >= 'a' && c <= 'z' }
func isLetter(c byte) bool { return isUpper(c) || isLower(c) }
func isAlnum(c byte) bool  { return isLetter(c) || isDigit(c) }
func isSpace(c byte) bool  { return c == ' ' || c == '\n' }
