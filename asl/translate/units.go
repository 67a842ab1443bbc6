package translate

import (
	"errors"
	"slices"
	"strings"

	"signloop/asl"
	"signloop/asl/translate/internal/english"
	"signloop/internal/nearest"
)

// unit is a word or phrase with its signs. One that is not signed has no tokens, but may still carry a tense.
type unit struct {
	tokens   []asl.Token
	markers  []asl.Marker // of bracketed gloss, counted from its first token
	base     string       // its first word, uninflected
	source   [2]int
	role     role
	tense    tense
	negative bool
	isName   bool
	asNoun   bool
	passive  bool
	verbatim bool
	trails   bool // it is signed after the next unit: MONEY NONE
	marks    []asl.MarkerKind
}

var (
	negativeGlosses = english.NewSet("NOT NO NONE NOTHING NEVER NOT-YET CANNOT WON'T")
	sameAsBase      = english.NewSet("come become run put read cut let hit hurt quit set shut cost")
	notices         = english.NewSet("allowed permitted required included closed canceled cancelled delayed needed wanted fastened") // "Road closed" is no past
	monthSpellings  = english.NewTable("january=jan, february=feb, august=aug, september=sept, october=oct, november=nov, december=dec")
	// The signs that an inflection adds before and after its base.
	addsBefore = map[english.Inflection]string{english.Comparative: "more", english.Superlative: "most", english.Opposite: "not"}
	addsAfter  = map[english.Inflection]string{english.Doer: "person"}
)

// readUnits finds the signs of a clause's words, in their English order.
func (t *translation) readUnits(p phrase) []unit {
	var units []unit
	for i := 0; i < len(p); {
		if at := t.splitPhrase(p, i); at > 0 {
			rotate(p[i+1:at+1], at-i-1)
		}
		u, n := t.readUnit(p, i)
		u.role, u.source = p[i].role, p[i:i+n].span()
		if !u.verbatim {
			for j := range u.tokens {
				u.tokens[j].Source = u.source
				gloss := u.tokens[j].Gloss
				u.negative = u.negative || negativeGlosses[gloss] || strings.HasPrefix(gloss, "DON'T-")
			}
		}
		units, i = append(units, u), i+n
	}
	return units
}

// readUnit reads the longest thing that starts at a word, and says how many words it took.
func (t *translation) readUnit(p phrase, i int) (unit, int) {
	w := p[i]
	if w.Kind == english.Verbatim {
		return t.bracketed(w.Span), 1
	}
	u := unit{base: w.key, tense: p.tenseAt(i), passive: beForms[p.text(p.skipAdverbs(i-1, -1))] && p.isParticiple(i)}
	for _, r := range english.Readings(p.text(i)) {
		if r.Inflection <= english.Progressive && (t.byWord[r.Base] != nil || r.Base == "be" || r.Base == "do") {
			u.base = r.Base
			if u.tense == noTense || r.Inflection != english.Base {
				break
			}
		}
	}
	words := t.longestPhrase(p, i)
	if tokens, n := t.sense(p, i, len(words)); n > 0 {
		u.tokens = tokens
		switch {
		case len(tokens) == 0:
		case tokens[0].Gloss == "WILL" && w.key != "would":
			u.tense = futureTense
		case w.key == "there" && u.tense == noTense:
			u.base, u.tense = "be", p.tenseAt(i+1)
		case tokens[0].Gloss == "NONE" && w.key == "no":
			u.trails = true
		case tokens[0].Gloss == "PAST" && w.key == "used":
			u.tokens, u.base, u.tense = nil, "be", pastTense
		}
		return u, n
	}
	switch {
	case words != nil:
		s, _ := t.choose([]english.Reading{{Base: strings.Join(words, " ")}}, p.expected(i), p.around(i, cueDistance))
		u.tokens = []asl.Token{s.Token(w.Span)}
		return u, len(words)
	case p.isNumber(i):
		return t.amount(p, i)
	case w.Kind == english.Letters && (w.Case == english.Capitalised || !t.isAdded(w.key)):
		return unit{tokens: t.lexicon.Spell(w.Text, w.Span), isName: true}, 1
	case !t.isSilent(p, i):
		u.tokens, u.asNoun = t.wordTokens(p, i), p.expected(i)&noun != 0
	}
	return u, 1
}

// wordTokens signs one word, or spells it.
func (t *translation) wordTokens(p phrase, i int) []asl.Token {
	w := p[i]
	readings := english.Readings(w.Text)
	context := slices.Concat(p[max(0, i-cueDistance):i], p[i+1:min(len(p), i+1+cueDistance)])
	if s, r := t.choose(readings, p.expected(i), context); s != nil {
		before, _ := t.signsFor(addsBefore[r.Inflection], w.Span)
		after, _ := t.signsFor(addsAfter[r.Inflection], w.Span)
		return slices.Concat(before, []asl.Token{s.Token(w.Span)}, after)
	}
	for _, r := range readings {
		if alternatives, ok := synonyms[r.Base]; ok && r.Inflection <= english.Progressive {
			if tokens, ok := t.signsFor(alternatives, w.Span); ok {
				return tokens
			}
		}
	}
	if short := monthSpellings[w.Text]; short != "" {
		return t.lexicon.Spell(short, w.Span)
	}
	return t.lexicon.Spell(w.Text, w.Span)
}

// amount reads a number, with the unit or the age that changes how it is signed.
func (t *translation) amount(p phrase, i int) (unit, int) {
	w := p[i]
	u := unit{tokens: t.number(w.Token), base: w.key}
	next := p.text(i + 1)
	switch {
	case w.Kind == english.Clock && next == "o'clock":
		return u, 2
	case w.Kind != english.Count || p.text(i-1) == "decimal":
	case (next == "years" || next == "year") && p.text(i+2) == "old":
		u.tokens = append(t.named(w.Span, "AGE"), u.tokens...)
		return u, 3
	case p.isAge(i):
		u.tokens = append(t.named(w.Span, "AGE"), u.tokens...)
	case next != "":
		if s, _ := t.choose(english.Readings(next), noun, nil); s != nil && w.Value > 1 && w.Value <= int64(s.Counts) {
			u.tokens = t.named(w.Span, t.lexicon.Count(w.Value, w.Span)[0].Gloss+"-"+s.Gloss)
			return u, 2
		}
	}
	return u, 1
}

const maxAge = 120

// isAge finds the number that ends "she is 42", "my son will be 5" or "he turned 18 today".
func (p phrase) isAge(i int) bool {
	who := i - 2
	if auxiliaries[p.text(who)] {
		who--
	}
	one := subjects[p.text(who)] && p.text(who) != "we" && p.text(who) != "they" || people[p.text(who)] && p.text(who) != "class"
	return one && (beForms[p.text(i-1)] || isFormOf(p.text(i-1), "turn")) && (i+1 == len(p) || p[i+1].role == timeRole) && p[i].Value < maxAge
}

func (p phrase) isParticiple(i int) bool {
	return p.inflected(i, english.Past, english.Participle) || sameAsBase[p.text(i)]
}

// tenseAt returns the tense that a word gives its clause.
func (p phrase) tenseAt(i int) tense {
	text, before := p.text(i), p.text(p.skipAdverbs(i-1, -1))
	switch {
	case len(p) == 1, i+1 == len(p) && notices[text] && !p.has(subjects):
		return noTense
	case haveForms[text] && p.isParticiple(p.skipAdverbs(i+1, 1)) && !modals[before]:
		return perfectTense
	case text == "have" && p.isParticiple(i+1) && before != "will":
		return pastTense
	case text == "was" || text == "were" || text == "did" || text == "had", text == "could" && p.text(i+1) == "not" && !p[i].inverted:
		return pastTense
	case text == "will" || text == "shall":
		return futureTense
	case (text == "am" || text == "is" || text == "are") && p.text(p.skipAdverbs(i+1, 1)) == "going":
		return noTense
	case text == "am" || text == "is" || text == "are" || text == "does" || text == "do" && (p[i].inverted || p.text(i+1) == "not"):
		return presentTense
	case i == 0 || p[i-1].role == linkRole || beForms[before] || haveForms[before] || linkingVerbs[before] || p.expected(i)&^verb != 0:
		return noTense
	case p.inflected(i, english.Past) && (text != "left" || p.expected(i) == verb):
		return pastTense
	}
	return noTense
}

var (
	neverSigned = english.NewSet(articleList, beList, "of to at ever "+english.Possessive)
	impersonal  = english.NewSet(`rain rains raining rained snow snows snowing snowed sunny cloudy windy rainy foggy outside time
		seems takes took depends noon midnight today`, weekdayList)
)

// isSilent finds the words that ASL does not sign.
func (t *translation) isSilent(p phrase, i int) bool {
	text, verbAt := p.text(i), p.skipAdverbs(i+1, 1)
	switch {
	case t.isAdded(text):
		return false
	case neverSigned[text], placesInTime[text] && p.timeEnd(i) > i:
		return true
	case doForms[text]:
		return p[i].inverted || p.text(i+1) == "not" || pronouns[p.text(i-1)] && p.can(verbAt, verb) && !p.can(verbAt, ^verb)
	case haveForms[text]:
		return p.isParticiple(verbAt) || i+1 == len(p) && i == 1
	case text == "it" && p.text(i-1) == "time":
		return true
	case text == "it" && (i == 0 || p[i-1].role != bodyRole):
		after := p[i+1 : min(len(p), i+5)]
		extraposed := beForms[after.text(0)] && after.isContent(1) && after.text(1) != "going" && (after.text(2) == "to" || after.text(2) == "that" || after.inflected(2, english.Progressive))
		return after.has(impersonal) || extraposed || p.around(i, 1).has(impersonal) || after.kind(1) == english.Clock
	}
	return false
}

// bracketed reads the gloss between square brackets, which isGloss has accepted.
func (t *translation) bracketed(span [2]int) unit {
	u, unknown, err := t.lexicon.ReadGloss(t.out.Text, span)
	if err != nil {
		return unit{verbatim: true}
	}
	t.unknown = append(t.unknown, unknown...)
	return unit{tokens: u.Tokens, markers: u.Markers, verbatim: true}
}

// isGloss tells [PRACTICE fs-ASL] from an aside such as [sic].
func (t *translation) isGloss(text string) bool {
	_, _, err := t.lexicon.ReadGloss(text, [2]int{0, len(text)})
	if err != nil && !errors.Is(err, asl.ErrNotGloss) && strings.ToLower(text) != text && len(t.out.Warnings) < maxListed {
		t.out.Warnings = append(t.out.Warnings, "read ["+nearest.Shorten(text)+"] as English: "+err.Error())
	}
	return err == nil
}
