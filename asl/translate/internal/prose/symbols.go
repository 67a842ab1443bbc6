package prose

import (
	"slices"
	"strings"
)

// symbolWords are how symbols are read wherever they stand.
var symbolWords = func() map[string]string {
	words := newTable(`&=and, +=plus, %=percent, @=at, $=dollar, €=euro, £=pound, ¥=yen, ₹=rupee, ¢=cent, °=degrees, §=section,
		<=less than, >=more than, ≤=less than or equal to, ≥=more than or equal to, ≠=not equal to, ±=plus or minus, ÷=divide, →=to`)
	words["="] = "equal"
	return words
}()

var (
	perWords   = newSet("person adult child night dose serving item ticket unit student visit ride dozen head each")
	bloodTypes = newSet("a b ab o rh c d")
)

// symbol reads each symbol that no quantity has taken. It becomes words or a mark, is dropped, or is reported.
func (r *reader) symbol(_, ts tokens, i int) (tokens, int) {
	t := ts[i]
	numberBefore, numberAfter := ts.at(i-1).Kind == Numeric, ts.at(i+1).Kind == Numeric
	switch word := ts.word(i); {
	case word == "a.m." || word == "p.m.":
		return tokens{t.as(Letters, word[:1]+"m")}, 1
	case ts.isMarkedLetter(i) || ts.isLoneLetter(i):
		return tokens{t.as(Letters, word)}, 1
	case t.Kind != symbol:
		return nil, 0
	case ts.isHeart(i):
		r.skip([2]int{t.Span[0], ts[i+1].Span[1]})
		return nil, 2
	case t.Text == "/":
		return r.slash(ts, i)
	case t.Text == "-":
		return r.dash(ts, i), 1
	}
	switch text := t.Text; {
	case text == "#" && ts.glued(i+1) && !ts.glued(i):
		return t.words("hashtag"), 1
	case text == "#" && ts.isMarkedLetter(i-1):
		return t.words("sharp"), 1
	case text == "#" && labelVerbs[ts.word(i-1)]:
		return tokens{t.as(Letters, "pound")}, 1
	case text == "*" && labelVerbs[ts.word(i-1)], text == "*" && numberAfter && ts.glued(i+1) && !ts.glued(i) && !numberBefore:
		return t.words("star"), 1
	case text == "×" && numberBefore:
		return t.words("times"), 1
	case text == "×":
		return tokens{t.as(Letters, "x")}, 1
	case text == "@" && ts.glued(i+1) && !numberAfter:
		return tokens{t.as(Letters, "at")}, 1
	case symbolWords[text] != "":
		return t.words(symbolWords[text]), 1
	case text == "|" || text == "•":
		return tokens{t.as(Mark, ",")}, 1
	case text == `"` || text == "'":
		return tokens{t.as(Mark, `"`)}, 1
	case (text == "*" || text == "_") && (ts.glued(i) || ts.glued(i+1)) && !numberBefore && (text == "_" || !ts.isInsideWord(i)):
		r.drop(t.Span, decoration)
	default:
		r.skip(t.Span)
	}
	return nil, 1
}

// isMarkedLetter finds the letters of "O-", "A+", "C#" and "I-80", which are not words.
func (ts tokens) isMarkedLetter(i int) bool {
	word, mark := ts.word(i), ts.symbol(i+1)
	if word == "" || ts[i].typed == "" || !isUpper(ts[i].typed[0]) || !ts.glued(i+1) {
		return false
	}
	if ts.hyphen(i+1) && ts.at(i+2).Kind != Mark {
		return len(word) == 1 && ts.at(i+2).Kind == Numeric
	}
	return (mark == "-" || mark == "+") && bloodTypes[word] || mark == "#" && len(word) == 1
}

var beforeLetter = newSet("vitamin hepatitis plan type grade class group section option letter zone part column row size")

// isLoneLetter finds the letters of "vitamin A" and "AT&T".
func (ts tokens) isLoneLetter(i int) bool {
	t := ts[i]
	switch {
	case t.Kind != Word || t.typed == "" || len(t.typed) > len("AT") || t.typed != strings.ToUpper(t.typed):
		return false
	case ts.symbol(i+1) == "&" && ts.glued(i+1), ts.symbol(i-1) == "&" && ts.glued(i):
		return true
	case len(t.Text) > 1 || t.Text == "i" || ts.hyphen(i+1):
		return false
	case t.Case == Lower: // all the sentence is in capitals
		return t.Text != "a" || ts.word(i+1) == "" || ts.word(i-1) == "vitamin" || ts.word(i-1) == "hepatitis"
	}
	return t.Text != "a" || ts.at(i-1).Kind != Mark || ts.mark(i-1) == "," && ts.at(i+1).Kind == Mark
}

// isInsideWord reports whether one or two stars stand for letters, as in "d**n".
func (ts tokens) isInsideWord(i int) bool {
	from, to := i, i+1
	if ts.symbol(from-1) == "*" {
		from--
	}
	if ts.symbol(to) == "*" {
		to++
	}
	return ts.glued(from) && ts.word(from-1) != "" && ts.glued(to) && ts.word(to) != ""
}

// slash is "per" in a rate, and otherwise "or".
func (r *reader) slash(ts tokens, i int) (tokens, int) {
	t, next := ts[i], ts.word(i+1)
	if ts.at(i-1).Kind == Mark || ts.at(i+1).Kind == Mark || ts.at(i-1).Kind == symbol {
		r.skip(t.Span)
		return nil, 1
	}
	afterAmount := ts.at(i-1).Kind == Numeric || ts.at(i-2).Kind == Numeric || measures[ts.word(i-1)] != ""
	unit := timeUnits[next]
	if next == "d" || next == "s" {
		unit = timeUnits[gluedUnits[next]]
	}
	switch {
	case unit != "" && (afterAmount || timeUnits[ts.word(i-1)] == "" && len(next) > 1 && ts.word(i-1) != "night"):
		return slices.Concat(t.words("per"), ts[i+1].words(unit)), 2
	case afterAmount && (perWords[next] || measures[next] != "" || ts.is(i-1, Money, Measure) && next != ""),
		ts.is(i-1, Money, Measure) && (ts.is(i+1, Measure) || timeUnits[ts.word(i+2)] != ""):
		return t.words("per"), 1
	case ts.at(i-1).Kind == Numeric && ts.at(i+1).Kind == Numeric:
		return tokens{t.as(Letters, "slash")}, 1
	}
	return t.words("or"), 1
}

func (r *reader) dash(ts tokens, i int) tokens {
	t := ts[i]
	switch {
	case ts.isSum(i):
		return t.words("minus")
	case ts.isMarkedLetter(i-1) && ts.at(i+1).Kind != Numeric || ts.isMarkedLetter(i-1) && !ts.glued(i+1):
		return t.words("negative")
	case ts.isRangeDash(i),
		ts.at(i+1).Kind == Numeric && ts.at(i-2).Kind == Numeric && timeUnits[ts.word(i-1)] != "" && ts.glued(i) == ts.glued(i+1) && isUnit(ts.word(i+2)),
		ts.is(i-1, Clock, Count) && (ts.word(i+1) == "noon" || ts.word(i+1) == "midnight"), ts.is(i+1, Clock, Count) && ts.word(i-1) == "noon":
		return t.words("to")
	case !ts.hyphen(i):
		return tokens{t.as(Mark, "--")}
	case ts.at(i+1).Kind == Numeric, ts.at(i-1).Kind == Numeric, ts.word(i+1) == "old" && timeUnits[ts.word(i-1)] != "":
		r.drop(t.Span, joiner)
		return nil
	}
	return tokens{t.as(Mark, "-")}
}
