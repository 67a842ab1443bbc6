package english

import (
	"regexp"
	"strconv"
	"strings"
)

const (
	// MaxCount is the largest Value of a Count. Longer numbers are Digits.
	MaxCount = 999_999_999_999

	amount = `(\d{1,3}(?:,\d{3})+|\d+)?(?:\.(\d+))?`
)

// numerals are tried in order. A reader that returns nil passes the text on.
var numerals = []struct {
	pattern *regexp.Regexp
	read    func(s *scanner, found []string) []Token
}{
	{regexp.MustCompile(`^(\d{4})-(\d\d)-(\d\d)\b`), readDate},
	{regexp.MustCompile(`^(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)\b`), readDate},
	{regexp.MustCompile(`^(?:\+\d{1,3}(?:[ .-]?\(?\d{2,4}\)?){2,5}|(?:1[ .-]?)?\(\d{3}\) ?\d{3}[ .-]?\d{4}|\d{3}[ .]\d{3}[ .-]\d{4}|\d+(?:-\d+){2,}|\d{3}-\d{4})\b`), readGroups},
	{regexp.MustCompile(`^(?i)(\d\d?)(?:[:.]([0-5]\d))? ?([ap])(?:m\b|\.m\b)`), readClock},
	{regexp.MustCompile(`^(\d\d?):([0-5]\d)\b()`), readClock},
	{regexp.MustCompile(`^(?i)([$\x01-\x03]) ?` + amount + `(k\b|m\b|bn?\b| (?:thousand|million|billion)\b)?`), readMoney},
	{regexp.MustCompile(`^(?i)(\d{1,9})(?:st|nd|rd|th)\b`), readOrdinal},
	{regexp.MustCompile(`^(\d\d?)/(\d{1,3})\b`), readFraction},
	{regexp.MustCompile(`^\d+(?:\.\d+){2,}`), readVersion},
	{regexp.MustCompile(`^(-?)` + amount + `([A-Za-z][A-Za-z0-9]*|'s\b)?`), readAmount},
}

var (
	scaleLetters = NewTable("k=thousand, m=million, b=billion, bn=billion")
	units        = NewSet("kg g mg km m cm mm ml l lb lbs oz ft in mph mi gb mb min mins hr hrs h sec yr yrs")
)

// numeral reads a number in figures, with the signs that belong to it.
func (s *scanner) numeral() bool {
	c, next := s.text[s.at], s.peek(s.at+1)
	opens := strings.IndexByte("$+(-.\x01\x02\x03", c) >= 0 && (isDigit(next) || c != '.' && c != '-' && isDigit(s.peek(s.at+2)))
	if !isDigit(c) && (!opens || strings.IndexByte("-.+", c) >= 0 && s.peek(s.at-1) != ' ') {
		return false
	}
	for _, numeral := range numerals {
		found := numeral.pattern.FindStringSubmatch(s.ahead())
		if found == nil || found[0] == "" {
			continue
		}
		if tokens := numeral.read(s, found); tokens != nil {
			s.take(len(found[0]), tokens...)
			s.afterNumeral(found[0])
			return true
		}
	}
	return false
}

// afterNumeral reads the dash of a range, and the last dot of "p.m." unless it ends the sentence.
func (s *scanner) afterNumeral(typed string) {
	switch c := s.peek(s.at); {
	case c == '-' && (isDigit(s.peek(s.at+1)) || s.peek(s.at+1) == '$'):
		s.take(1, words("to")...)
	case c == '.' && strings.HasSuffix(strings.ToLower(typed), ".m") && !isUpper(s.nextAfter(s.at+1)):
		s.at++
	}
}

// figures reads a whole number. Its Text keeps the figures as typed, for readNumbers.
func figures(typed string) Token {
	digits := strings.ReplaceAll(typed, ",", "")
	value, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || value > MaxCount || len(digits) > 1 && digits[0] == '0' {
		return Token{Kind: Digits, Text: digits}
	}
	return Token{Kind: Count, Value: value, Text: typed}
}

// count reads a few figures that are a plain number even after a zero.
func count(digits string) Token {
	value, _ := strconv.ParseInt(digits, 10, 64)
	return Token{Kind: Count, Value: value}
}

func decimal(whole, fraction string) []Token {
	var tokens []Token
	if whole != "" {
		tokens = append(tokens, figures(whole))
	}
	if fraction != "" {
		tokens = append(tokens, Token{Kind: Word, Text: "decimal"}, Token{Kind: Digits, Text: fraction})
	}
	return tokens
}

func readDate(_ *scanner, found []string) []Token {
	month, day, year := found[1], found[2], found[3]
	if len(month) == 4 {
		year, month, day = month, day, year
	}
	last := Token{Kind: Digits, Text: year}
	if len(year) == 4 && year[0] != '0' {
		last.Kind, last.Value = Year, count(year).Value
	}
	m, d := count(month), count(day)
	if m.Value > 12 {
		m, d = d, m
	}
	if m.Value < 1 || m.Value > 12 || d.Value < 1 || d.Value > 31 {
		return nil
	}
	return []Token{{Kind: Word, Text: monthNames[m.Value-1]}, d, last}
}

func readGroups(_ *scanner, found []string) []Token {
	if from, to, _ := strings.Cut(found[0], "-"); len(from) == 3 && len(to) == 4 && strings.HasSuffix(from, "0") && strings.HasSuffix(to, "00") {
		return nil // a range such as 500-1000
	}
	var tokens []Token
	for _, group := range strings.FieldsFunc(found[0], func(r rune) bool { return !isDigit(byte(r)) }) {
		tokens = append(tokens, Token{Kind: Digits, Text: group})
	}
	return tokens
}

func readClock(_ *scanner, found []string) []Token {
	t := Token{Kind: Clock, Value: count(found[1]).Value}
	if found[2] != "00" {
		t.Text = found[2]
	}
	half := strings.ToLower(found[3])
	switch {
	case t.Value > 24:
		return nil
	case t.Value == 0 || t.Value == 24:
		t.Value, half = 12, "a"
	case t.Value > 12:
		t.Value, half = t.Value-12, "p"
	}
	return append([]Token{t}, words(partOfDay(t.Value, half))...)
}

// partOfDay names the part of the day of an hour in the "a" or the "p" half.
func partOfDay(hour int64, half string) string {
	switch {
	case half == "":
		return ""
	case half == "a" && hour != 12:
		return "morning"
	case half == "p" && hour%12 < 6:
		return "afternoon"
	}
	return "night"
}

func readMoney(_ *scanner, found []string) []Token {
	unit, whole, fraction := symbolWords[found[1][0]], found[2], found[3]
	scale := strings.ToLower(strings.TrimSpace(found[4]))
	if long := scaleLetters[scale]; long != "" {
		scale = long
	}
	switch {
	case whole == "" && fraction == "":
		return nil
	case scale != "" || len(fraction) != 2:
		return append(decimal(whole, fraction), words(scale+" "+unit)...)
	}
	var tokens []Token
	if strings.Trim(whole, "0") != "" {
		tokens = append(tokens, figures(whole), Token{Kind: Word, Text: unit})
	}
	if fraction != "00" || tokens == nil {
		tokens = append(tokens, count(fraction), Token{Kind: Word, Text: "cent"})
	}
	return tokens
}

func readOrdinal(_ *scanner, found []string) []Token {
	return []Token{{Kind: Ordinal, Value: count(found[1]).Value}}
}

func readFraction(s *scanner, found []string) []Token {
	above, below := count(found[1]), count(found[2])
	switch {
	case s.last().Text == "on" && above.Value >= 1 && above.Value <= 12:
		return append(words(monthNames[above.Value-1]), below)
	case found[0] == "1/2":
		return words("half")
	case above.Value < below.Value && below.Value < 10:
		below.Kind = Ordinal
	}
	return []Token{above, below}
}

func readVersion(_ *scanner, found []string) []Token {
	var tokens []Token
	for part := range strings.SplitSeq(found[0], ".") {
		tokens = append(tokens, Token{Kind: Word, Text: "dot"}, Token{Kind: Digits, Text: part})
	}
	return tokens[1:]
}

func readAmount(s *scanner, found []string) []Token {
	tokens, suffix := decimal(found[2], found[3]), strings.ToLower(found[4])
	if tokens == nil {
		return nil
	}
	if found[1] == "-" {
		tokens = append(words("negative"), tokens...)
	}
	switch {
	case suffix == "", (suffix == "s" || suffix == "'s") && strings.HasSuffix(found[2], "0"):
		return tokens
	case suffix == "k":
		return append(tokens, words("thousand")...)
	case units[suffix] && suffix != "in", len(suffix) > 3 && !strings.ContainsAny(suffix, "0123456789"):
		return append(tokens, words(suffix)...)
	case isDigit(s.text[s.at]) && found[3] == "":
		return nil // a code such as 3D, which is read as a word
	}
	return append(tokens, Token{Kind: Letters, Text: suffix})
}
