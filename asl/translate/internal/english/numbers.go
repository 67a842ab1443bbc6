package english

import (
	"slices"
	"strconv"
	"strings"
)

// The names of numbers, each at the index of its value, or of its tens.
var (
	SmallNumbers = strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	Tens          = strings.Fields("zero ten twenty thirty forty fifty sixty seventy eighty ninety")
	SmallOrdinals = strings.Fields(`zeroth first second third fourth fifth sixth seventh eighth ninth tenth
		eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth`)
	ordinalTens = strings.Fields("zeroth tenth twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth")
	scales      = map[string]int64{"thousand": 1e3, "million": 1e6, "billion": 1e9}
)

var (
	// Months holds the names of the months.
	Months     = NewSet(monthNames...)
	monthNames = strings.Fields("january february march april may june july august september october november december")

	beforeLabel = NewSet("call dial text phone zip code pin number room flight bus route extension ext apartment apt id passcode password gate")
	beforeYear  = NewSet("in since until by from of year before after to and the around during between born summer winter spring fall")
	beforeHour  = NewSet("at until till by around before after")
	afterHour   = NewSet("in on at today tomorrow tonight yesterday this next last every sharp and or but then so if because please with to for")
	partsOfHour = map[string]int64{"half": 30, "quarter": 15}
	streets     = NewSet("street st avenue ave road rd drive lane boulevard blvd")
	unitWords   = NewSet("dollar euro pound yen cent percent degree decimal people children men women feet thousand million billion")
)

// readNumbers joins numbers that are written in words, and tells counts from years, hours and labels.
func readNumbers(tokens []Token) []Token {
	out := make([]Token, 0, len(tokens))
	for i := 0; i < len(tokens); {
		t, n := numberInWords(tokens[i:])
		if n == 0 {
			t, n = tokens[i], 1
		}
		out, i = append(out, t), i+n
	}
	for i := range out {
		switch t := &out[i]; {
		case t.Kind == Count && t.Value >= 1 && t.Value <= 12 && isHour(out, i):
			t.Kind, t.Text = Clock, ""
		case t.Kind == Count && t.Text != "" && !strings.Contains(t.Text, ","):
			t.Kind = kindOfFigures(out, i)
		case wordAt(out, i) == "point" && i > 0 && i+1 < len(out) && out[i-1].Kind == Count && out[i+1].Kind == Count:
			t.Text = "decimal"
		}
	}
	return joinTimes(out)
}

// joinTimes reads "six thirty pm" and "half past six" as one time, and "Monday, May 3, 1990" as one date.
func joinTimes(tokens []Token) []Token {
	var out []Token
	for i, t := range tokens {
		n := len(out)
		afterClock := n > 0 && out[n-1].Kind == Clock
		switch text := wordAt(tokens, i); {
		case afterClock && out[n-1].Text == "" && isMinutes(t):
			out[n-1].Text, out[n-1].Span[1] = strconv.FormatInt(t.Value, 10), t.Span[1]
			continue
		case afterClock && (text == "am" || text == "pm"):
			t.Text = partOfDay(out[n-1].Value, text[:1])
		case t.Kind == Pause && Months[wordAt(tokens, i-2)] && i+1 < len(tokens) && tokens[i+1].Kind == Year,
			t.Kind == Pause && strings.HasSuffix(wordAt(tokens, i-1), "day") && Months[wordAt(tokens, i+1)] && i+2 < len(tokens) && tokens[i+2].Value > 0:
			continue
		case (t.Kind == Clock || t.Kind == Count) && t.Value >= 1 && t.Value <= 12:
			if minutes := minutesFromHour(out); minutes != 0 {
				if minutes < 0 {
					t.Value, minutes = (t.Value+10)%12+1, minutes+60
				}
				t.Kind, t.Text, t.Span[0], out = Clock, strconv.FormatInt(minutes, 10), out[n-2].Span[0], out[:n-2]
			}
		}
		out = append(out, t)
	}
	return out
}

// minutesFromHour reads the "ten past" or "quarter to" that ends some tokens. Minutes before the hour are negative.
func minutesFromHour(tokens []Token) int64 {
	n := len(tokens)
	if n < 2 {
		return 0
	}
	minutes, named := partsOfHour[wordAt(tokens, n-2)]
	if t := tokens[n-2]; !named && (t.Kind == Count || t.Kind == Clock && t.Text == "") && t.Value%5 == 0 && t.Value < 30 {
		minutes = t.Value
	}
	switch wordAt(tokens, n-1) {
	case "past", "after":
		return minutes
	case "to": // "five to ten" is otherwise a range
		if named || wordAt(tokens, n-3) == "at" || wordAt(tokens, n-3) == "is" && wordAt(tokens, n-4) == "it" {
			return -minutes
		}
	}
	return 0
}

func isMinutes(t Token) bool { return t.Kind == Count && t.Text == "" && t.Value >= 10 && t.Value < 60 }

// numberInWords reads the longest number at the start of the tokens, and says how many it took.
func numberInWords(tokens []Token) (Token, int) {
	t, n := Token{Kind: Count}, 0
	for lastScale := int64(MaxCount); ; {
		skip := 0
		if n > 0 && wordAt(tokens, n) == "and" {
			skip = 1
		}
		group, used, ordinal := hundreds(tokens[n+skip:], n == 0)
		scale := scales[wordAt(tokens, n+skip+used)]
		if used == 0 || scale >= lastScale || n > 0 && group > 999 || group*max(scale, 1) > MaxCount {
			break
		}
		n += skip + used
		if ordinal {
			t.Kind = Ordinal
		}
		if scale == 0 || ordinal {
			t.Value += group
			break
		}
		t.Value, lastScale, n = t.Value+group*scale, scale, n+1
	}
	// A lone ordinal stays a word, since "second" and "first" have other senses.
	if n == 0 || n == 1 && t.Kind == Ordinal && t.Value < 10 {
		return t, 0
	}
	t.Span = [2]int{tokens[0].Span[0], tokens[n-1].Span[1]}
	return t, n
}

// hundreds reads up to "nineteen hundred and five". At the start of a number, "a" is one before a scale.
func hundreds(tokens []Token, first bool) (value int64, n int, ordinal bool) {
	value, n, ordinal = underHundred(tokens)
	if next := wordAt(tokens, 1); first && wordAt(tokens, 0) == "a" && (next == "hundred" || scales[next] > 0) {
		value, n = 1, 1
	}
	if n == 0 || ordinal || wordAt(tokens, n) != "hundred" {
		return value, n, ordinal
	}
	value, n = value*100, n+1
	skip := 0
	if wordAt(tokens, n) == "and" {
		skip = 1
	}
	if rest, used, ordinal := underHundred(tokens[n+skip:]); used > 0 && wordAt(tokens, n+skip+used) != "hundred" {
		return value + rest, n + skip + used, ordinal
	}
	return value, n, false
}

func underHundred(tokens []Token) (value int64, n int, ordinal bool) {
	word, next := wordAt(tokens, 0), wordAt(tokens, 1)
	if i := slices.Index(SmallNumbers, word); i >= 0 {
		return int64(i), 1, false
	}
	if i := slices.Index(SmallOrdinals, word); i > 0 {
		return int64(i), 1, true
	}
	if i := slices.Index(ordinalTens, word); i > 0 {
		return int64(10 * i), 1, true
	}
	tens := slices.Index(Tens, word)
	if tens < 0 {
		return 0, 0, false
	}
	if i := slices.Index(SmallNumbers[:10], next); i > 0 {
		return int64(10*tens + i), 2, false
	}
	if i := slices.Index(SmallOrdinals[:10], next); i > 0 {
		return int64(10*tens + i), 2, true
	}
	return int64(10 * tens), 1, false
}

func isHour(tokens []Token, i int) bool {
	next := wordAt(tokens, i+1)
	if next == "o'clock" || next == "pm" || next == "am" && wordAt(tokens, i+2) != "i" ||
		i+1 < len(tokens) && isMinutes(tokens[i+1]) && tokens[i].Text == "" && (wordAt(tokens, i-1) == "is" || wordAt(tokens, i+2) == "am" || wordAt(tokens, i+2) == "pm") {
		return true
	}
	if !beforeHour[wordAt(tokens, i-1)] || tokens[i].Text == "" && tokens[i].Value == 1 && wordAt(tokens, i-1) != "at" {
		return false
	}
	if i+1 == len(tokens) {
		return !slices.Contains([]string{"divide", "divided", "multiply", "multiplied"}, wordAt(tokens, i-2))
	}
	after := tokens[i+1]
	return after.Kind == Pause || afterHour[next] || isMinutes(after)
}

// kindOfFigures decides how figures without a comma are read.
func kindOfFigures(tokens []Token, i int) Kind {
	t, before, next := tokens[i], wordAt(tokens, i-1), wordAt(tokens, i+1)
	if before == "is" {
		before = wordAt(tokens, i-2)
	}
	plural := len(next) > 3 && strings.HasSuffix(next, "s") && next != "this"
	round := strings.HasSuffix(t.Text, "00")
	switch {
	case len(t.Text) >= 3 && streets[wordAt(tokens, i+2)]:
		return Digits
	case unitWords[next] || units[next] && next != "in" || plural:
		return Count
	case len(t.Text) >= 3 && beforeLabel[before], t.Value == 911, len(t.Text) >= 5 && !round && (len(t.Text) >= 7 || i > 0 && tokens[i-1].Case != Lower):
		return Digits
	case t.Value >= 1100 && t.Value < 2100 && (beforeYear[before] || Months[before] || Months[wordAt(tokens, i-2)] || Months[wordAt(tokens, i-3)]), t.Value > 1900 && t.Value < 2100 && !round:
		return Year
	}
	return Count
}
