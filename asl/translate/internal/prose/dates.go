package prose

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	monthsInYear = 12
	longestMonth = 31 // days

	earliestYear, latestYear = 1100, 2099 // that four figures are taken for
)

var (
	monthGlosses = strings.Fields("JAN FEB MARCH APRIL MAY JUNE JULY AUG SEPT OCT NOV DEC")
	fullMonths   = strings.Fields("january february march april may june july august september october november december")
	shortMonths  = map[string]int64{"jan": 1, "feb": 2, "mar": 3, "apr": 4, "jun": 6, "jul": 7, "aug": 8, "sep": 9, "sept": 9, "oct": 10, "nov": 11, "dec": 12}

	weekdays = newTable(`monday=MONDAY, tuesday=TUESDAY, wednesday=WEDNESDAY, thursday=THURSDAY, friday=FRIDAY, saturday=SATURDAY, sunday=SUNDAY`)
	// shortDays gives each short form's weekday. Three of them are also words.
	shortDays    = newTable("mon=monday, tue tues=tuesday, wed weds=wednesday, thu thur thurs=thursday, fri=friday, sat=saturday, sun=sunday")
	dayLookalike = newSet("wed weds sat sun")

	beforeDate = newSet("on until till since due dated born before after starting beginning effective through expires ends")
)

// monthOf returns the number of the month that a word names in full or in short, or zero.
func monthOf(word string) int64 {
	return max(shortMonths[word], int64(1+slices.Index(fullMonths, word)))
}

func dayOf(word string) string { return weekdays[word] + weekdays[shortDays[word]] }

func dateInWords(month, day int64) string { return fmt.Sprintf("%v %d", time.Month(month), day) }

// dateOn is the month, spelled short as signers do, and then the day.
func dateOn(month int64, day Number) Number {
	n := Number{Form: Date, Gloss: []string{spelled(monthGlosses[month-1])}, standIn: []string{"March", "5"}}
	if day.Form != NoNumber {
		n.Gloss = append(n.Gloss, day.Gloss[0]) // without an ordinal's spelled ending
	}
	return n
}

// slashedDate reads "3/14" as a date where the word before it calls for one, and reports the guess.
func (r *reader) slashedDate(done, ts tokens, i int) (Number, bool) {
	if !ts.is(i, Count, Digits) || ts.symbol(i+1) != "/" || !ts.is(i+2, Count, Digits) || !ts.glued(i+2) || len(ts[i].Text) > 2 || len(ts[i+2].Text) > 2 {
		return Number{}, false
	}
	month, day := valueOf(ts[i].Text), valueOf(ts[i+2].Text)
	if month > monthsInYear {
		month, day = day, month
	}
	before, next := ts.word(i-1), ts.word(i+3)
	if ts.mark(i-1) == "," {
		before = ts.word(i - 2)
	}
	continues := done.is(len(done)-2, Date) && (ts.symbol(i-1) == "-" || rangeWords[before] || before == "and" || before == "or")
	cued := beforeDate[before] || dayOf(before) != "" || continues || ts.is(i, Digits) || ts.is(i+2, Digits) ||
		(before == "by" || before == "from" || before == "for") && (month > 3 || day > 4)
	if !cued || month < 1 || month > monthsInYear || day < 1 || day > longestMonth || isUnit(next) || (next == "of" || next == "a" || next == "an") && day < 10 {
		return Number{}, false
	}
	if day <= monthsInYear {
		r.guess(ts.joined(i, i+3, Number{}).Span, dateInWords(month, day))
	}
	return dateOn(month, count(day)), true
}

// date joins "Monday, May 3, 1990", "the 12th of May", "May 2021" and "Mon-Fri", and writes out a short month or weekday.
func (r *reader) date(_, ts tokens, i int) (tokens, int) {
	if n, used := ts.rangeOfNames(i); used > 0 {
		return tokens{ts.joined(i, i+used, n)}, used
	}
	at, weekday := i, dayOf(ts.word(i))
	if dayLookalike[ts.word(i)] && !isUpper(ts[i].typed[0]) {
		weekday = ""
	}
	if weekday != "" {
		if at++; ts.mark(at) == "," {
			at++
		}
	}
	if n, end := ts.calendarDate(at); end > at {
		return tokens{ts.joined(i, end, n.with(Date, weekday, ""))}, end - i
	}
	word, capital := ts.word(i), ts[i].Case == Capitalised && i > 0
	switch {
	case shortDays[word] != "" && (!dayLookalike[word] || capital && ts.word(i-1) != "the" && ts.at(i+1).Case == Lower):
		return ts[i].words(shortDays[word]), 1
	case shortMonths[word] > 0 && (word != "jan" && word != "mar" && word != "jun" || capital && beforeYear[ts.word(i-1)] && ts.word(i-1) != "to"):
		return ts[i].words(fullMonths[shortMonths[word]-1]), 1
	}
	return nil, 0
}

// rangeOfNames reads "Mon-Fri" and "May through June".
func (ts tokens) rangeOfNames(i int) (Number, int) {
	from, link, to := ts.word(i), ts.at(i+1).Text, ts.word(i+2)
	if link != "-" && link != "through" && (link != "to" || shortDays[from] == "") {
		return Number{}, 0
	}
	n := Number{Form: Date, standIn: []string{"Monday"}}
	switch {
	case dayOf(from) != "" && dayOf(to) != "":
		n.Gloss = []string{dayOf(from), "TO", dayOf(to)}
	case from+to == "mf" && link == "-":
		n.Gloss = []string{weekdays["monday"], "TO", weekdays["friday"]}
	case monthOf(from) > 0 && monthOf(to) > 0 && ts.dayOfMonth(i+3).Form == NoNumber:
		n.Gloss = []string{spelled(monthGlosses[monthOf(from)-1]), "TO", spelled(monthGlosses[monthOf(to)-1])}
	default:
		return Number{}, 0
	}
	return n, 3
}

// calendarDate reads a month with a day, a year or both, and returns the index after it.
func (ts tokens) calendarDate(i int) (n Number, end int) {
	if ts.is(i, Date) {
		return ts[i].Number, i + 1
	}
	var day Number
	month, named := monthOf(ts.word(i)), i
	if month > 0 {
		end = i + 1
		at := end
		if ts.word(at) == "the" || ts.hyphen(at) {
			at++
		}
		if day = ts.dayOfMonth(at); day.Form != NoNumber && !ts.counts(at) && ts.word(at+1) != "pm" && ts.word(at+1) != "am" {
			end = at + 1
		} else {
			day = Number{}
		}
	} else {
		at := i
		if ts.word(at) == "the" {
			at++
		}
		if named = at + 1; ts.word(named) == "of" || ts.hyphen(named) {
			named++
		}
		day, month, end = ts.dayOfMonth(at), monthOf(ts.word(named)), named+1
		if day.Form == NoNumber || month == 0 || ts.dayOfMonth(end).Form != NoNumber && !ts.glued(end) {
			return Number{}, 0
		}
	}
	n = dateOn(month, day)
	at := end
	if ts.mark(at) == "," || ts.word(at) == "of" || ts.hyphen(at) {
		at++
	}
	hasYear := ts.countIn(at, earliestYear, latestYear) && len(ts[at].Text) == len("1990") && !isUnit(ts.word(at+1))
	if hasYear {
		n.Gloss, end = append(n.Gloss, year(ts[at].Number.Value).Gloss...), at+1
	}
	// "May" and "march" are also verbs.
	isAdverb := ts.word(named+1) == "first" // "it may first itch"
	verb := (ts.word(named) == "may" || ts.word(named) == "march") && !hasYear && (day.Form != Ordinal || isAdverb) && !beforeDate[ts.word(i-1)]
	if day.Form == NoNumber && !hasYear || verb && (!isUpper(ts[named].typed[0]) || named > i && ts[named].Case == Lower) {
		return Number{}, 0
	}
	return n, end
}

func (ts tokens) dayOfMonth(i int) Number {
	n := ts.at(i).Number
	if first := slices.Index(smallOrdinals[:10], ts.word(i)); first > 0 {
		n = ordinal(int64(first))
	} else if n.Form == Digits && len(ts[i].Text) == len("05") {
		n = count(valueOf(ts[i].Text))
	}
	if n.Form != Count && n.Form != Ordinal || n.Value < 1 || n.Value > longestMonth {
		return Number{}
	}
	return n
}

// counts reports whether a number counts the word after it, as in "In May 5 people left".
func (ts tokens) counts(i int) bool {
	return isUnit(ts.word(i+1)) || ts.symbol(i+1) == "%" || ts.word(i-2) == "in" && isPlural(ts.word(i+1))
}
