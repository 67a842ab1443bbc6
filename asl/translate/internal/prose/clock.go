package prose

import (
	"slices"
	"strings"
)

const (
	hoursOnDial   = 12
	hoursInDay    = 24
	minutesInHour = 60
	eveningHour   = 6 // from which p.m. is NIGHT
)

// half is a half of the day.
type half int

const (
	unknownHalf half = iota
	beforeNoon
	afterNoon
)

var (
	beforeHour  = newSet("at until till by around before after since")
	afterHour   = newSet("in on at today tomorrow tonight yesterday this next last every sharp and or but then so if because please with to for daily i we you not instead unless")
	partsOfHour = map[string]int64{"half": 30, "quarter": 15}

	// After these, "by 10" and "around 5" are amounts.
	amountVerbs = newSet(`increase increases increased decrease decreases decreased reduce reduces reduced raise raised lower lowered cut
		grow grows grew grown rise rises rose risen fall falls fell fallen drop drops dropped multiply multiplied divide divided divisible
		win wins won lose loses lost lead leads led beat missed outnumbered count followed up down off ahead behind
		need needs have has had cost costs take takes weigh weighs buy bought`)
)

// clockAt is TIME, the hour, any minutes, and the part of the day if it is known. Until it is, Value is
// the minutes on the dial, so that a "pm" after it can be joined.
func clockAt(hour, minutes int64, h half) Number {
	switch {
	case hour == 0 || hour == hoursInDay:
		hour, h = hoursOnDial, beforeNoon
	case hour > hoursOnDial:
		hour, h = hour-hoursOnDial, afterNoon
	}
	n := count(hour).with(Clock, "TIME", "")
	if minutes > 0 {
		n.Gloss = append(n.Gloss, pair(minutes))
	}
	part := "NIGHT"
	switch {
	case h == unknownHalf:
		n.Value, n.standIn = hour*minutesInHour+minutes, []string{"5:30"}
		return n
	case h == beforeNoon && (hour != hoursOnDial || minutes > 0): // 12:25 NIGHT SATURDAY would read as a day later
		part = "MORNING"
	case h == afterNoon && hour == hoursOnDial && minutes == 0:
		part = "NOON"
	case h == afterNoon && hour%hoursOnDial < eveningHour:
		part = "AFTERNOON"
	}
	return n.in(Clock, part, "5:30", "pm")
}

// halfAt reads "pm" or "a.m.".
func (ts tokens) halfAt(i int) half {
	switch word := ts.word(i); {
	case word == "a.m.", word == "am" && (ts.word(i+1) != "i" || beforeHour[ts.word(i-2)] || ts.glued(i) || ts.is(i-1, Clock)), word == "a" && ts.glued(i) && ts.is(i-1, Clock):
		return beforeNoon
	case word == "p.m.", word == "pm", word == "p" && ts.glued(i) && ts.is(i-1, Clock):
		return afterNoon
	}
	return unknownHalf
}

// clock joins "7:05 p.m.", "six thirty", "half past six" and "9 o'clock".
func (r *reader) clock(_, ts tokens, i int) (tokens, int) {
	if ts.isRatio(i) {
		first, second, _ := strings.Cut(ts[i].Text, ":")
		return tokens{ts.joined(i, i+1, figures(second).with(Range, first+" TO", ""))}, 1
	}
	hour, minutes, n, sure := ts.timeOfDay(i)
	if n == 0 {
		return nil, 0
	}
	if ts.word(i+n) == "o'clock" {
		n, sure = n+1, true
	}
	h := ts.halfAt(i + n)
	switch {
	case h != unknownHalf:
		n++
	case ts.word(i+n) == "noon" && hour == hoursOnDial:
		n, h = n+1, afterNoon
	case !sure:
		return nil, 0
	}
	t := ts.joined(i, i+n, clockAt(hour, minutes, h))
	if n == 1 && ts.is(i, Decimal) {
		r.guess(t.Span, "a time")
	}
	return tokens{t}, n
}

var ratioWords = newSet("ratio ratios scale odds dilute diluted dilution solution mixture bleach")

// isRatio tells "a ratio of 1:10" from a time.
func (ts tokens) isRatio(i int) bool {
	const reach = 5 // tokens
	return ts.is(i, Clock) && ts.halfAt(i+1) == unknownHalf && !beforeHour[ts.word(i-1)] &&
		slices.ContainsFunc(ts[max(0, i-reach):min(len(ts), i+reach)], func(t Token) bool { return ratioWords[t.Text] })
}

// timeOfDay reads n tokens that could be a time. They surely are, or else only if "pm" or the like follows.
func (ts tokens) timeOfDay(i int) (hour, minutes int64, n int, sure bool) {
	t, before := ts[i], ts.word(i-1)
	cued := beforeHour[before] || before == Possessive || before == "is" && ts.word(i-2) == "it"
	if minutes, n = ts.minutesFromHour(i, cued); n > 0 {
		if hour = ts[i+n].Number.Value; minutes < 0 {
			hour, minutes = (hour+hoursOnDial-2)%hoursOnDial+1, minutes+minutesInHour
		}
		return hour, minutes, n + 1, true
	}
	spoken, second := ts.isSpoken(i), i+1
	if ts.hyphen(second) {
		second++
	}
	switch {
	case t.Number.Form == Clock && t.Number.Value > 0:
		return t.Number.Value / minutesInHour, t.Number.Value % minutesInHour, 1, false
	case t.Number.Form == Decimal && len(t.Text) <= len("10.30") && len(t.Text) >= len("9.30") && t.Text[len(t.Text)-3] == '.':
		if hour, minutes = valueOf(t.Text[:len(t.Text)-3]), valueOf(t.Text[len(t.Text)-2:]); hour > 0 && hour <= hoursOnDial && minutes < minutesInHour {
			next, opensRange := ts.word(i+1), ts.symbol(i+1) == "-" && ts.halfAt(i+3) != unknownHalf
			return hour, minutes, 1, opensRange || before == "at" && minutes%5 == 0 && (ts.at(i+1).Kind == Mark || afterHour[next] || dayOf(next) != "")
		}
	case ts.countIn(i, 100, 1259) && !spoken && t.Number.Value%100 < minutesInHour:
		return t.Number.Value / 100, t.Number.Value % 100, 1, false
	case !ts.countIn(i, 1, hoursOnDial):
	case spoken && ts.countIn(second, 10, minutesInHour-1) && ts.isSpoken(second):
		return t.Number.Value, ts[second].Number.Value, second + 1 - i, cued && !isPlural(ts.word(second+1)) && !isUnit(ts.word(second+1))
	case spoken && ts.word(i+1) == "oh" && ts.countIn(i+2, 1, 9):
		return t.Number.Value, ts[i+2].Number.Value, 3, cued
	default:
		return t.Number.Value, 0, 1, false
	}
	return 0, 0, 0, false
}

// minutesFromHour reads the "ten past" or "quarter to" before an hour. Minutes before the hour are negative.
func (ts tokens) minutesFromHour(i int, cued bool) (minutes int64, n int) {
	if ts.word(i) == "a" && ts.word(i+1) == "quarter" {
		n = 1
	}
	minutes, named := partsOfHour[ts.word(i+n)]
	if !named && ts.countIn(i, 1, minutesInHour/2-1) {
		minutes = ts[i].Number.Value
	}
	next := ts.word(i + n + 3)
	if minutes == 0 || !ts.countIn(i+n+2, 1, hoursOnDial) || next != "" && !afterHour[next] && next != "now" && ts.halfAt(i+n+3) == unknownHalf {
		return 0, 0
	}
	round := minutes%5 == 0
	switch link := ts.word(i + n + 1); {
	case link == "past", link == "after" && (named || cued && round):
		return minutes, n + 2
	case (link == "to" || link == "till") && (named && minutes < minutesInHour/2 || cued && round && ts.word(i-1) != "around" && ts.word(i-1) != "by" && ts.isSpoken(i)):
		return -minutes, n + 2
	}
	return 0, 0
}

// isHour reports whether a bare number from 1 to 12 is a time of day, as in "at 9".
func (ts tokens) isHour(i int) bool {
	const reach = 8 // tokens back in which a verb of amount counts
	before, next := ts.word(i-1), ts.word(i+1)
	switch {
	case !ts.countIn(i, 1, hoursOnDial) || ts[i].Text == "one" && before != "at":
		return false
	case next == "in" && ts.word(i+2) == "the" && slices.Contains([]string{"morning", "afternoon", "evening"}, ts.word(i+3)) && (before == "is" || before == "from" || before == Possessive):
		return true
	case !beforeHour[before] || next != "" && !afterHour[next] && dayOf(next) == "" || next == "" && ts.at(i+1).Kind != Mark && !ts.is(i+1, Date):
		return false
	case next == "or" && slices.Contains([]string{"more", "less", "fewer"}, ts.word(i+2)), next == "for" && ts.is(i+2, Money):
		return false
	case (next == "to" || next == "or" || next == "and") && ts.at(i+2).Kind == Numeric && !ts.is(i+2, Clock) &&
		(!ts.countIn(i+2, 1, hoursOnDial) || ts.word(i+3) != "" && !afterHour[ts.word(i+3)]):
		return false
	case before == "by" || before == "around" && ts.word(i-2) != "at":
		return !slices.ContainsFunc(ts[max(0, i-reach):i], func(t Token) bool { return amountVerbs[t.Text] && !ts.rises(t) }) && !ts.is(i-2, Count, Measure)
	}
	return true
}

// rises tells the "up" of "wake up by 7" from that of "prices are up by 7".
func (ts tokens) rises(t Token) bool {
	return (t.Text == "up" || t.Text == "off") && slices.ContainsFunc(ts[:min(len(ts), MaxTokens)], func(t Token) bool { return routineVerbs[t.Text] })
}

var routineVerbs = newSet("wake woke get got be pick show sign drop turn")
