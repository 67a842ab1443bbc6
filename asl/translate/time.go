package translate

import (
	"slices"

	"signloop/asl"
	"signloop/asl/translate/internal/english"
)

var (
	weekdays  = english.NewSet(weekdayList)
	dayParts  = english.NewSet(dayPartList)
	timeUnits = english.NewSet(timeUnitList)
	seasons   = english.NewSet(seasonList)
	nearDays  = english.NewSet("yesterday today tomorrow tonight")
	timeAlone = english.NewSet("now nowadays everyday daily recently lately someday later earlier")
	pointing  = english.NewSet("last next this every each")
	namedDays = english.NewSet("noon midnight christmas thanksgiving halloween weekend weekends future past", dayPartList, seasonList,
		"mornings afternoons evenings nights")
	placesInTime = english.NewSet("on in at during")
	// A time after one of these is not when the clause happens, and stays where it is.
	holdsTime  = english.NewSet("until till since for from to before after by of than about around between and or good the a all my your his our their not maybe through")
	joinsTimes = english.NewSet("and or to through until")

	statives = english.NewSet("be have want like love hate need know live work believe feel can seem hope enjoy miss prefer own cost study teach play stay wait")
	// The past of these verbs tells how things stand now, so it needs no sign.
	resultative = english.NewSet(`forget lose get understand misunderstand mean think say finish birth born die break find happen
		marry hurt suppose name`)
	givesPast   = english.NewSet("yesterday ago before already recently just once")
	stillTrue   = english.NewSet("been since for always")
	givesFuture = english.NewSet("tomorrow tonight next later soon someday future")
)

// markTimes finds the phrases that say when a clause happens.
func (c *clause) markTimes() {
	p := c.words
	for i := c.start; i < len(p); i++ {
		end := p.timeEnd(i)
		if end == i || p[i].role != bodyRole {
			continue
		}
		for more := end; more > 0; {
			next := end
			if joinsTimes[p.text(next)] {
				next++
			}
			if more = p.timeEnd(next) - next; more > 0 {
				end = next + more
			}
		}
		farewell := p.text(c.start) == "see" && p.text(i) == "later"
		if !farewell && p.setsScene(i, end) {
			p[i:end].assign(timeRole)
		}
		i = end - 1
	}
}

// setsScene rejects a time that is itself the news ("is in June", "tonight or tomorrow"),
// or that belongs to a neighbour ("until Friday", "the test tomorrow is hard").
func (p phrase) setsScene(i, end int) bool {
	before := p.text(i - 1)
	news := beForms[before] && end == len(p) && p[0].role < askedRole || slices.ContainsFunc(p[i:end], func(w word) bool { return w.Text == "or" })
	owned := holdsTime[before] || p.text(end) == english.Possessive || p.kind(i-1) == english.Count && timeUnits[p.text(i)] ||
		p.isContent(i-1) && beForms[p.text(end)]
	return !news && !owned
}

// timeEnd returns the index after the time phrase that starts at i, or i if there is none.
func (p phrase) timeEnd(i int) int {
	if end := p.bareTimeEnd(i); end > i || !placesInTime[p.text(i)] {
		return end
	}
	at := i + 1
	if p.text(at) == "the" {
		at++
	}
	text := p.text(at)
	switch end := p.bareTimeEnd(at); {
	case end > at:
		return end
	case p.kind(at) == english.Ordinal && p.text(at+1) == "of" && english.Months[p.text(at+2)]:
		return at + 3
	case (namedDays[text] || english.Months[text] || p.kind(at) == english.Year) && !p.isContent(at+1), p.kind(at) == english.Ordinal && p.text(i) == "on" && !p.isContent(at+1):
		return at + 1
	case p.text(i) == "in" && p.amountEnd(i+1) > i+2:
		return p.amountEnd(i + 1)
	}
	return i
}

// bareTimeEnd is timeEnd for phrases that need no preposition.
func (p phrase) bareTimeEnd(i int) int {
	text, next := p.text(i), p.text(i+1)
	weekday := weekdays[text] || text != "" && weekdays[text[:len(text)-1]]
	switch {
	case (nearDays[text] || weekday) && dayParts[next], p.kind(i) == english.Clock && (dayParts[next] || next == "o'clock"),
		text == "right" && next == "now", text == "these" && next == "days":
		return i + 2
	case nearDays[text] || weekday || timeAlone[text] || p.kind(i) == english.Clock:
		return i + 1
	case pointing[text] && (timeUnits[next] || weekdays[next] || dayParts[next] || seasons[next] || english.Months[next] || next == "time" || next == "semester"):
		return i + 2
	case text == "every" && p.kind(i+1) == english.Count && timeUnits[p.text(i+2)]:
		return i + 3
	case english.Months[text] && p.isNumber(i+1):
		if p.kind(i+2) == english.Year || p.kind(i+2) == english.Digits {
			return i + 3
		}
		return i + 2
	}
	if end := p.amountEnd(i); end > i && (p.text(end) == "ago" || p.text(end) == "later") {
		return end + 1
	}
	return i
}

// amountEnd returns the index after "three days", "a few weeks" or "a long time", or i.
func (p phrase) amountEnd(i int) int {
	at := i
	if p.text(at) == "a" || p.text(at) == "an" {
		at++
	}
	if text := p.text(at); p.kind(at) == english.Count || text == "few" || text == "many" || text == "several" || text == "long" {
		at++
	}
	if timeUnits[p.text(at)] || at > i && (p.text(at) == "time" || p.text(at) == "while") {
		return at + 1
	}
	return i
}

// tense is what a word says about time.
type tense int

const (
	noTense tense = iota
	presentTense
	pastTense
	perfectTense
	futureTense
)

// showTense adds PAST or FINISH where no time word gives the past, and drops WILL where one gives the future.
// As in ASL, a past that has been set holds until a present or a future ends it.
func (t *translation) showTense(c *clause, timed, timedAhead bool) {
	at := slices.IndexFunc(c.units, func(u unit) bool { return u.tense != noTense })
	if at < 0 || c.frame == asl.Conditional && c.link() != "when" {
		return
	}
	u := &c.units[at]
	if u.tense == futureTense && timedAhead && slices.ContainsFunc(c.units[at+1:], unit.isSignedBody) {
		u.tokens = slices.DeleteFunc(u.tokens, func(t asl.Token) bool { return t.Gloss == "WILL" })
	}
	if u.tense == presentTense || u.tense == futureTense {
		t.inPast = false
		return
	}
	verbAt := at + max(0, slices.IndexFunc(c.units[at:], unit.isSignedBody))
	base := c.units[verbAt].base
	negative := slices.ContainsFunc(c.units, func(u unit) bool { return u.negative })
	switch {
	case u.tense == perfectTense && (negative || statives[base] || base == "finish" || c.words.has(givesPast) || c.words.has(stillTrue)):
	case u.tense == perfectTense:
		c.units = slices.Insert(c.units, verbAt, unit{tokens: t.named(u.source, "FINISH")})
	case timed || t.inPast:
		t.inPast = true
	case slices.ContainsFunc(c.units[at:min(len(c.units), verbAt+2)], func(u unit) bool { return resultative[u.base] }):
	case negative || c.question == asl.Wh || c.frame != "" || u.base == "be" || u.base == "have" || statives[base]:
		c.units, t.inPast = append(c.units, unit{tokens: t.named(u.source, "PAST"), role: tenseRole}), true
	default:
		c.units, t.inPast = slices.Insert(c.units, verbAt, unit{tokens: t.named(u.source, "FINISH")}), true
	}
}

func (u unit) isSignedBody() bool { return len(u.tokens) > 0 && u.role == bodyRole }
