package english

import (
	"regexp"
	"slices"
	"strings"
)

// lookahead bounds, in bytes, what a pattern sees, which keeps scanning linear.
const lookahead = 200

var (
	addressPattern = regexp.MustCompile(`^(?i)(?:(https?://)[^\s<>"]*[a-z0-9]|[a-z0-9][\w.+-]*@[a-z0-9-]+(?:\.[a-z0-9-]+)+|` +
		`(?:www(?:\.[a-z0-9-]+)+|(?:[a-z0-9-]+\.)+(?:com|org|net|edu|gov|io|info|co|uk|ca))\b(?:/[^\s<>"]*[a-z0-9])?)`)
	initialsPattern = regexp.MustCompile(`^(?i)(?:[a-z]|ph)(?:\.[a-z]\b)+`)

	// Titles go before a name, and are spelled.
	Titles        = NewSet("dr mr mrs ms mx prof rev sen gov sgt capt lt")
	shortForms    = NewSet("st mt jr sr ave rd blvd apt inc ltd co corp dept etc vs approx oz lb lbs ft min hr hrs appt tel ext")
	shortCalendar = NewTable(`jan=january, feb=february, mar=march, apr=april, jun=june, jul=july, aug=august, sep=september,
		sept=september, oct=october, nov=november, dec=december, mon=monday, tue=tuesday, tues=tuesday, wed=wednesday,
		thu=thursday, thur=thursday, thurs=thursday, fri=friday`)
	initialisms = NewTable("eg=for example, ie=meaning, us=america, usa=america, ok=ok")
	symbolWords = map[byte]string{
		'&': "and", '+': "plus", '=': "equals", '%': "percent", '@': "at",
		'$': "dollar", euroSign: "euro", poundSign: "pound", yenSign: "yen", centSign: "cent", degreeSign: "degree",
	}
	operatorWords = map[byte]string{'*': "multiply", '<': "less than", '>': "more than", '-': "minus"}
)

// Scan splits a text into sentences. It also returns the stretches that are
// neither Latin letters, digits nor punctuation. What stands between square
// brackets becomes one Verbatim token if verbatim, which may be nil, accepts it.
func Scan(text string, verbatim func(string) bool) (sentences []Sentence, skipped []string) {
	s := scanner{folded: fold(text), original: text, verbatim: verbatim}
	for s.at < len(s.text) {
		s.step()
	}
	s.endSentence(0)
	for _, span := range s.skipped {
		skipped = append(skipped, text[span[0]:span[1]])
	}
	return s.sentences, skipped
}

type scanner struct {
	folded
	original  string
	verbatim  func(string) bool
	at        int
	tokens    []Token
	sentences []Sentence
}

// peek returns the byte at an index, or a space outside the text.
func (s *scanner) peek(i int) byte {
	if i < 0 || i >= len(s.text) {
		return ' '
	}
	return s.text[i]
}

func (s *scanner) ahead() string { return s.text[s.at:min(len(s.text), s.at+lookahead)] }

// nextAfter returns the first byte from an index on that is not a space, or zero.
func (s *scanner) nextAfter(i int) byte {
	rest := strings.TrimLeft(s.text[min(i, len(s.text)):min(len(s.text), i+lookahead)], " \n")
	if rest == "" {
		return 0
	}
	return rest[0]
}

// take adds tokens that together stand for the next n bytes.
func (s *scanner) take(n int, tokens ...Token) {
	for _, t := range tokens {
		t.Span = [2]int{s.source[s.at][0], s.source[s.at+n-1][1]}
		s.tokens = append(s.tokens, t)
	}
	s.at += n
}

func words(text string) []Token {
	var tokens []Token
	for word := range strings.FieldsSeq(text) {
		tokens = append(tokens, Token{Kind: Word, Text: word})
	}
	return tokens
}

func (s *scanner) last() Token {
	if len(s.tokens) == 0 {
		return Token{Kind: Pause}
	}
	return s.tokens[len(s.tokens)-1]
}

func (s *scanner) step() {
	c := s.text[s.at]
	switch {
	case c == ' ':
		s.at++
	case isAlnum(c) && s.address():
	case !isLetter(c) && s.numeral():
	case isAlnum(c):
		s.word()
	case c == '[' && s.brackets():
	default:
		s.punctuation(c)
	}
}

func (s *scanner) punctuation(c byte) {
	spaced := s.peek(s.at-1) == ' ' || s.peek(s.at+1) == ' '
	switch {
	case symbolWords[c] != "":
		s.take(1, words(symbolWords[c])...)
	case operatorWords[c] != "" && s.last().Kind == Count && isDigit(s.nextAfter(s.at+1)) && (c != '-' || strings.Contains(s.ahead(), "=")):
		s.take(1, words(operatorWords[c])...)
	case c == '#' && isDigit(s.peek(s.at+1)):
		s.take(1, words("number")...)
	case c == '.' || c == '?' || c == '!':
		s.stop()
	case c == '/' && !spaced && s.last().Kind == Word && s.last().Text != "and":
		s.take(1, words("or")...)
	case c == '/' && spaced, c == '\n' && strings.HasPrefix(strings.TrimLeft(s.ahead()[1:], " "), "\n"):
		s.at++
		s.endSentence(0)
	case strings.IndexByte(",;:()[]{}|", c) >= 0, c == '-' && (spaced || s.peek(s.at+1) == '-'):
		s.pause()
	default:
		s.at++
	}
}

func (s *scanner) pause() {
	if s.last().Kind == Pause {
		s.at++
		return
	}
	s.take(1, Token{Kind: Pause})
}

// stop reads a run of closing marks. Dots before a small letter only trail off.
func (s *scanner) stop() {
	rest := strings.TrimLeft(s.text[s.at:], ".?!")
	run := s.text[s.at : len(s.text)-len(rest)]
	s.at += len(run) - 1
	next := s.nextAfter(s.at + 1)
	if strings.HasSuffix(run, "..") && isLetter(next) && !isUpper(next) {
		s.pause()
		return
	}
	s.at++
	if strings.Contains(run, "?") {
		s.endSentence('?')
	} else {
		s.endSentence(run[0])
	}
}

func (s *scanner) endSentence(end byte) {
	if n := len(s.tokens); n > 0 && s.tokens[n-1].Kind == Pause {
		s.tokens = s.tokens[:n-1]
	}
	if len(s.tokens) > 0 {
		forgetEmptyCapitals(s.tokens)
		s.sentences = append(s.sentences, Sentence{readNumbers(expandContractions(s.tokens)), end})
	}
	s.tokens = nil
}

var grammarWords = NewSet("is are was am you your my the a an to of and in for with we it this that do not have at on how what")

// forgetEmptyCapitals lowers a sentence that is shouted or in title case.
func forgetEmptyCapitals(tokens []Token) {
	counts, capitalGrammar := map[Case]int{}, false
	for i, t := range tokens {
		if t.Kind == Word && len(t.Text) > 1 && (t.Case != Lower || !grammarWords[t.Text]) {
			counts[t.Case]++
		}
		capitalGrammar = capitalGrammar || i > 0 && tokens[i-1].Kind != Pause && grammarWords[t.Text] && t.Case == Capitalised && (t.Text != "a" || i+1 < len(tokens))
	}
	shouted := counts[Capitalised] == 0 && !slices.ContainsFunc(tokens, func(t Token) bool { return grammarWords[t.Text] && t.Case == Lower })
	if counts[Lower] == 0 && (shouted && counts[Capitals] > 0 || capitalGrammar) {
		for i := range tokens {
			tokens[i].Case = Lower
		}
	}
}

func (s *scanner) brackets() bool {
	n := strings.IndexAny(s.text[s.at+1:], "[]") + 1
	if s.verbatim == nil || n < 2 || s.text[s.at+n] != ']' {
		return false
	}
	inside := [2]int{s.source[s.at][1], s.source[s.at+n][0]}
	if inside[0] >= inside[1] || !s.verbatim(s.original[inside[0]:inside[1]]) {
		return false
	}
	s.tokens = append(s.tokens, Token{Kind: Verbatim, Span: inside})
	s.at += n + 1
	return true
}

// address reads a URL or an email address as the pieces between its dots.
func (s *scanner) address() bool {
	chunk, _, _ := strings.Cut(s.ahead(), " ")
	if !strings.ContainsAny(strings.TrimRight(chunk, "."), ".:") {
		return false
	}
	found := addressPattern.FindStringSubmatch(chunk)
	if found == nil {
		return false
	}
	end := s.at + len(found[0])
	for s.at += len(found[1]); s.at < end; {
		n := 0
		for s.at+n < end && isAlnum(s.text[s.at+n]) {
			n++
		}
		switch c := s.text[s.at]; {
		case n > 0:
			s.take(n, Token{Kind: Letters, Text: strings.ToLower(s.text[s.at : s.at+n])})
		case c == '.':
			s.take(1, words("dot")...)
		case c == '@':
			s.take(1, Token{Kind: Letters, Text: "at"})
		default:
			s.at++
		}
	}
	return true
}

func caseOf(word string) Case {
	switch {
	case !isUpper(word[0]):
		return Lower
	case len(word) > 1 && word == strings.ToUpper(word):
		return Capitals
	}
	return Capitalised
}

func (s *scanner) word() {
	if s.initials() {
		return
	}
	end := s.at
	for isAlnum(s.peek(end)) || s.peek(end) == '\'' && isLetter(s.peek(end+1)) {
		end++
	}
	typed := s.text[s.at:end]
	t := Token{Kind: Word, Text: strings.ToLower(typed), Case: caseOf(typed)}
	next, dotted := s.nextAfter(end+1), s.peek(end) == '.'
	switch {
	case strings.ContainsAny(typed, "0123456789"):
		t.Kind = Letters
	case strings.HasSuffix(t.Text, "s") && s.peek(end) == '\'' && s.peek(s.at-1) != '\'' && isLetter(next):
		t.Text, end = t.Text+Possessive, end+1
	case t.Text == "w" && s.peek(end) == '/':
		t.Text = "with"
		if end++; s.peek(end) == 'o' && !isLetter(s.peek(end+1)) {
			t.Text, end = "without", end+1
		}
	case t.Text == "no" && dotted && isDigit(next):
		t.Text, end = "number", end+1
	case Titles[t.Text] && dotted && isLetter(next), s.isInitial(t, end):
		t.Kind, end = Letters, end+1
	case shortForms[t.Text] && dotted && (!isUpper(next) || t.Text == "vs" || (t.Text == "st" || t.Text == "mt") && !s.afterName()):
		end++
	case shortCalendar[t.Text] != "" && t.Case == Capitalised && (isDigit(s.nextAfter(end)) || dotted && t.Text != "jan" || dotted && isDigit(next)):
		t.Text = shortCalendar[t.Text]
		if dotted && !isUpper(next) {
			end++
		}
	}
	s.take(end-s.at, t)
}

// afterName tells "Main St." from "St. Louis".
func (s *scanner) afterName() bool {
	return len(s.tokens) > 1 && (s.last().Case != Lower || s.last().Kind == Ordinal)
}

// isInitial tells the "F." of "John F. Kennedy" from the end of "I got an F. Sorry."
func (s *scanner) isInitial(t Token, end int) bool {
	return len(t.Text) == 1 && t.Text != "i" && t.Case != Lower && s.peek(end) == '.' && isUpper(s.nextAfter(end+1)) &&
		(len(s.tokens) == 0 || s.last().Case != Lower || s.peek(end+3) == '.')
}

// initials reads "U.S." and "e.g.". The last dot also ends the sentence if a capital follows.
func (s *scanner) initials() bool {
	if s.peek(s.at+1) != '.' && s.peek(s.at+2) != '.' {
		return false
	}
	typed := initialsPattern.FindString(s.ahead())
	if typed == "" {
		return false
	}
	letters := strings.ToLower(strings.ReplaceAll(typed, ".", ""))
	n := len(typed)
	if s.peek(s.at+n) == '.' && (letters == "eg" || letters == "ie" || len(s.tokens) == 0 || !isUpper(s.nextAfter(s.at+n+1))) {
		n++
	}
	if long := initialisms[letters]; long != "" {
		s.take(n, words(long)...)
	} else {
		s.take(n, Token{Kind: Letters, Text: letters, Case: Capitals})
	}
	return true
}
