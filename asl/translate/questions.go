package translate

import (
	"slices"

	"signloop/asl"
	"signloop/asl/translate/internal/english"
)

var (
	tagWords      = english.NewSet("right correct ok okay yes no huh true")
	staysInFront  = english.NewSet("about if not")
	howAdjectives = english.NewSet("old long far often big tall high deep fast soon late early hard bad good well heavy hot cold wide")
	notAChoice    = english.NewSet("any ever not something anything so")
)

// findQuestions marks the clauses that ask, and puts their subjects back in front.
func (l *Translator) findQuestions(clauses []*clause, end byte) {
	asking := asl.MarkerKind("")
	for i, c := range clauses {
		last := i == len(clauses)-1
		joined := i > 0 && !clauses[i-1].pause
		switch {
		case i > 0 && last && !joined && end == '?' && asking == "" && l.becomeTag(c, clauses[i-1]):
		case joined && !coordinators[c.link()] && clauses[i-1].link() != "if":
		case i > 0 && c.isRelative(clauses[i-1], end, asking):
		case l.findWh(c, end, len(clauses) == 1 || last), c.findYesNo(end):
		}
		if c.question != "" {
			asking = c.question
		}
	}
	if asking == "" && end == '?' {
		askByTone(clauses)
	}
}

// becomeTag turns "..., don't you?" into "..., correct?".
func (l *Translator) becomeTag(c, before *clause) bool {
	p := c.words
	echo := len(p) <= 3 && auxiliaries[p.text(0)] && (anySubjects[p.text(len(p)-1)] && (len(p) == 2 || p.text(1) == "not"))
	if len(before.words) < 2 || !before.words.has(anySubjects) && !before.words.has(auxiliaries) || !echo && (len(p) > 1 || !tagWords[p.text(0)]) {
		return false
	}
	if echo {
		c.words = l.newWords("correct", p.span())
	}
	c.question = asl.YesNo
	return true
}

// isRelative finds "..., who is my sister".
func (c *clause) isRelative(before *clause, end byte, asking asl.MarkerKind) bool {
	first := c.words.text(0)
	return (first == "who" || first == "which") && len(c.words) > 1 && len(before.words) > 2 && (end != '?' || asking != "")
}

func (l *Translator) findWh(c *clause, end byte, last bool) bool {
	p, at := c.words, c.start
	switch {
	case c.link() == "when" && last && end == '?':
		at--
	case prepositions[p.text(at)] && whWords[p.text(at+1)]:
		at++
	}
	if !whWords[p.text(at)] {
		return false
	}
	whEnd, askedEnd := p.whPhrase(at)
	next := p.text(askedEnd)
	switch {
	case auxiliaries[next]:
	case p.text(at) == "what" && (next == "a" || next == "an"), end == '!' && len(p) > 1:
		return false
	case !last && len(p) > 2 && (anySubjects[next] || determiners[next] || next == "to"):
		return false
	case end == '.' && (anySubjects[next] || determiners[next] || next == "to" || p.text(at) == "how" && askedEnd == len(p)):
		return false
	}
	c.question = asl.Wh
	greeting := p.text(at) == "how" && whEnd == at+1 && beForms[next] && pronouns[p.text(whEnd+1)]
	switch {
	case l.phraseAt(p, at) == len(p)-at: // a set phrase, such as "what's up"
		return true
	case !greeting && !staysInFront[p.text(at+1)]:
		p[at:whEnd].assign(whRole)
		p[whEnd:askedEnd].assign(askedRole)
	}
	subject := askedEnd + 1
	if p.text(subject) == "not" {
		subject++
	}
	asksSubject := p.text(at) == "who" && (haveForms[next] || doForms[next]) && p.subjectEnd(subject) == len(p)
	if auxiliaries[next] && p.opensNounPhrase(subject) && !asksSubject && (!haveForms[next] || p.isParticiple(p.skipAdverbs(p.subjectEnd(subject), 1))) {
		p.uninvert(askedEnd)
	}
	return true
}

// maxAsked is the length of the longest noun phrase after a wh-word: "what kind of ice cream".
const maxAsked = 5

// whPhrase returns where the wh-word ends ("how many") and where what it asks about ends ("how many books").
func (p phrase) whPhrase(at int) (whEnd, askedEnd int) {
	text, next := p.text(at), p.text(at+1)
	whEnd = at + 1
	switch {
	case text == "how" && (next == "many" || next == "much"):
		whEnd++
	case text == "how" && (howAdjectives[next] || p.isContent(at+1) && beForms[p.text(at+2)]):
		return at + 2, at + 2
	case text == "which" && p.kind(at+1) == english.Count:
		return at + 2, at + 2
	case text != "what" && text != "which" && text != "whose":
		return whEnd, whEnd
	}
	for i := whEnd; i <= whEnd+maxAsked; i++ {
		if auxiliaries[p.text(i)] || i == len(p) && text != "what" {
			return whEnd, i
		}
		if !p.isContent(i) && p.text(i) != "of" && p.text(i) != "and" || text == "what" && i == whEnd && p.isFiniteVerb(i) && !doForms[p.text(i+1)] {
			break
		}
	}
	if p.isContent(whEnd) && (text != "what" || next == "time") {
		return whEnd, whEnd + 1
	}
	return whEnd, whEnd
}

func (c *clause) findYesNo(end byte) bool {
	p, at := c.words, c.start
	aux, subject := p.text(at), at+1
	if p.text(subject) == "not" {
		subject++
	}
	who := p.text(subject)
	personal := subjects[who] || who == "you"
	switch {
	case !auxiliaries[aux] || subject >= len(p) || subordinators[c.link()]:
		return false
	case haveForms[aux] && !personal && !p.isParticiple(p.skipAdverbs(p.subjectEnd(subject), 1)):
		return false
	case end == '?':
	case end == '!' && (aux == "do" || aux == "may"), aux == "do" && !personal, !anySubjects[who] && (!beForms[aux] || !determiners[who]):
		return false
	}
	c.question = asl.YesNo
	p.uninvert(at)
	return true
}

func (p phrase) opensNounPhrase(i int) bool {
	return anySubjects[p.text(i)] || determiners[p.text(i)] || p.kind(i) == english.Letters || doForms[p.text(i-1)] && p.isContent(i)
}

// subjectEnd returns the index after a short noun phrase.
func (p phrase) subjectEnd(i int) int {
	text := p.text(i)
	if text == "you" && (p.text(i+1) == "all" || p.text(i+1) == "guys") || determiners[text] && (!anySubjects[text] || p.isContent(i+1) && p.isContent(i+2)) {
		i++
	}
	if p.kind(i) == english.Letters && p.kind(i+1) == english.Letters || p.can(i, adjective) && p.can(i+1, noun) && p.isContent(i+2) {
		i++
	}
	if p.text(i+1) == english.Possessive {
		i += 2
	}
	return min(i+1, len(p))
}

// uninvert moves the auxiliary at an index, with its "not", behind the subject.
func (p phrase) uninvert(aux int) {
	p[aux].inverted = true
	subject := aux + 1
	if p.text(subject) == "not" {
		subject++
	}
	rotate(p[aux:p.subjectEnd(subject)], subject-aux)
}

// askByTone marks a question that only its question mark shows: "You went where?", "You are Deaf?".
func askByTone(clauses []*clause) {
	i := len(clauses) - 1
	kind := asl.YesNo
	if p := clauses[i].words; whWords[p.text(len(p)-1)] && !p.around(len(p)-1, 1).has(asksWhether) {
		kind = asl.Wh
	}
	for i > 0 && clauses[i].link() != "but" && (!clauses[i-1].pause || len(clauses[i].words) == 1 && !interjections[clauses[i-1].words.text(0)]) {
		i--
	}
	clauses[i].question = kind
}

// offersChoice finds the "or" of "coffee or tea?", and returns its index or -1.
func offersChoice(units []unit) int {
	if slices.ContainsFunc(units, func(u unit) bool { return notAChoice[u.base] }) {
		return -1
	}
	return slices.IndexFunc(units, func(u unit) bool { return u.base == "or" })
}
