package job

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const maxSlugLength = 40

// FileName names a corpus line's output, such as 003-thank-you.png. The number
// keeps names apart and in order, and nothing of the text but letters and digits gets in.
func (s Sentence) FileName(extension string) string {
	folded := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r) || r == '\'' || r == '’':
			return -1
		case r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFKD.String(s.Text))
	slug := strings.Join(strings.Fields(folded), "-")
	return strings.TrimSuffix(fmt.Sprintf("%03d-%.*s", s.Number, maxSlugLength, slug), "-") + extension
}
