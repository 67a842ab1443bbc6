package translate

import (
	"slices"

	"signloop/asl"
	"signloop/asl/translate/internal/prose"
)

const (
	dayWords = "yesterday today tomorrow tonight monday tuesday wednesday thursday friday saturday sunday"
	dayParts = "morning afternoon evening night noon midnight"
)

func (w *word) isClockOrDate() bool {
	form := w.Number.Form
	return form == prose.Clock || form == prose.Date || form == prose.Year
}

func (s *sentence) opensTime(w *word) bool { return s.timeEnd(w).exists() }

// timeEnd returns the last word of a point in time that starts at a word: "last night", "two days ago", "the morning".
func (s *sentence) timeEnd(w *word) *word {
	switch {
	case w.isClockOrDate(), w.lemmaIs(dayWords) && !w.isPlural():
		return w
	case w.is("last next this early late later earlier that") && (s.senses.in("time", w.next) || s.senses.in("months", w.next)) && !w.next.is("time second minute hour") && !w.prev.is("the") && !w.next.isPlural():
		return w.next
	case w.is("the") && (w.next.is(dayParts) || w.next.is("summer winter spring fall autumn weekend")) && w.prev.is("in on"):
		return w.next
	case w.is(dayParts) && (w.prev.is("at") || w.prev.lemmaIs(dayWords) || w.prev.isClockOrDate()), s.senses.in("months", w) && w.prev.is("in"):
		return w
	case w.Kind == prose.Numeric || w.is("a an few several many"):
		unit := w.next
		if unit.is("few long") {
			unit = unit.next
		}
		if s.senses.in("time", unit) && unit.next.is("ago") {
			return unit.next
		}
	}
	return s.none
}

// frontTimes makes the time of a clause its topic. It leaves one that is the news, or that a word such as "until" governs.
func (s *sentence) frontTimes() {
	for i := 0; i < len(s.words); i++ {
		first, last := s.words[i], s.none
		for w := first; w.exists(); w = last.next {
			if w.is("on in at") {
				w = w.next
			}
			if !s.opensTime(w) {
				break
			}
			last = s.timeEnd(w)
		}
		if last.exists() {
			s.frontTime(first.through(last))
			i = last.at
		}
	}
}

func (s *sentence) frontTime(words []*word) {
	first, last := words[0], words[len(words)-1]
	if first.prev.posIs("ADP SCONJ DET") && first.prev.Tag != "RP" && !first.is("on in at") || first.prev.is("or not but than to only every each except") ||
		first.prev.lemmaIs("be") || first.prev.is("and") && !last.next.is(subjectPronouns) || last.next.is("'s or to through until of not is was") ||
		last.next.is("and") && (s.opensTime(last.next.next) || last.next.next.is("on in at")) || last.next.isComma() && (last.next.next.is("not") || s.opensTime(last.next.next)) ||
		slices.ContainsFunc(words, func(w *word) bool { return !slices.Contains(words, w.carrier) }) {
		return
	}
	time := headOf(words)
	verb := time.head
	if time.isPredicate() || !verb.isPredicate() || time.relIs(subjectRelations+" compound nmod conj") {
		return
	}
	if first.prev.isEdge() && last.at < verb.at {
		s.mark(asl.Topic, words...)
		return
	}
	nearest := first.find(backward, func(w *word) bool { return w.isPredicate() || w.isEdge() || w.posIs("CCONJ SCONJ") })
	for verb.Rel == "xcomp" && verb.head.lemmaIs("go have need want") && !verb.head.child("obj").exists() && verb == nearest {
		verb, nearest = verb.head, verb.head
	}
	subject := verb.child(subjectRelations)
	if !subject.exists() && verb.Rel == "conj" && verb.subject().exists() && !verb.head.isNegated() {
		subject = verbGroup(verb)
	}
	if nearest != verb || !subject.exists() || !verb.relIs("root conj parataxis") || subject.at > first.at || subject.is(whWords) ||
		verb.POS != "VERB" && subject.POS != "PRON" || verb.lemmaIs("be") && subject.Rel != "expl" || subject.first().is(whWords) {
		return
	}
	opening := []*word{subject}
	if subject.relIs(subjectRelations) {
		opening = subject.subtree()
	}
	start := s.earliest(slices.Concat(opening, slices.DeleteFunc(slices.Clone(verb.kids), func(k *word) bool { return !k.relIs(helperRelations) })))
	for _, w := range words {
		w.moved, w.marks = true, start.marks
		w.unmark(asl.Relative)
	}
	first.prev.pause, last.pause = first.prev.pause || last.pause, false
	s.move(words, start, false)
	s.mark(asl.Topic, words...)
}

// showTense signs a tense only where nothing else shows it and it changes the meaning: a state that is over, or a deed that is
// done. An event with no time reads as past already, and once the past is set it holds.
func (s *sentence) showTense() {
	timed := slices.ContainsFunc(s.words, func(w *word) bool {
		return s.opensTime(w) && !w.is("today") || w.is("ago when then before after once earlier recently") || has("PAST FINISH", w.gloss())
	})
	ahead := slices.ContainsFunc(s.words, func(w *word) bool {
		return w.is("tomorrow tonight") && w.isMarked(asl.Topic) || w.is("next") && w.isMarked(asl.Topic)
	})
	events := slices.ContainsFunc(s.words, func(w *word) bool {
		return w.POS == "VERB" && w.finite().Tag == "VBD" && (!s.senses.in("lasting", w) || len(w.phrase) > 1) && !w.lemmaIs("be") && !w.child("aux aux:pass").lemmaIs("be")
	})
	for _, w := range s.words {
		if w.gloss() == "WILL" && len(w.signs) == 1 && ahead && w.clause().relIs("root") && signCount(w.next.through(w.clause().last())) > 0 {
			s.give(w, "")
		}
		if !w.isPredicate() || !w.relIs("root conj parataxis") {
			continue
		}
		finite := w.finite()
		switch {
		case finite.is("have has") && finite != w && w.Tag == "VBN" && !finite.isSigned() && finite.carrier == finite:
			s.showPerfect(w)
		case finite.is("had") && finite != w && w.Tag == "VBN" && !w.isNegated() && !w.passive && w.carrier.isSigned() && !s.senses.in("lasting", w) &&
			slices.ContainsFunc(s.words, func(o *word) bool { return o.gloss() == "WHEN" }) && !slices.ContainsFunc(s.words, func(o *word) bool { return has("FINISH RECENT", o.gloss()) }):
			s.add("FINISH", w.carrier, false) // it was over by then
		case finite.tagIs("VBP VBZ") && !w.quoted:
			s.inPast = false
		case finite.Tag != "VBD" || w.quoted:
		case timed || s.inPast || slices.ContainsFunc(s.words, func(c *word) bool { return c.isMarked(asl.Conditional) }):
			s.inPast = true
		case finite.is("did") && finite != w && s.isAsked(w) && s.questionOf(w).wh == nil && !w.isNegated() && !s.senses.in("lasting", w):
			s.showPerfect(w)
			s.inPast = true
		case !events && !w.isPassive() && !s.isAsked(w) || !events && finite.lemmaIs("be") && !w.passive && !w.is(whWords):
			s.setPast(w)
		default:
			s.inPast = true
		}
	}
}

func (s *sentence) setPast(predicate *word) {
	s.inPast = true
	subject := predicate.child(subjectRelations)
	lead := subject.first().find(backward, func(w *word) bool { return w.isEdge() || w.isSigned() && !w.posIs("CCONJ INTJ ADV") })
	if !subject.exists() || !lead.isEdge() || subject.is(whWords) || subject.first().is(whWords) {
		return
	}
	if start := s.earliest(append(subject.subtree(), predicate.finite())); start.exists() {
		past := s.add("PAST", start, false)
		past.head, past.Span = predicate, predicate.finite().Span
		past.signs[0].Source = past.Span
		past.unmark(asl.Negation)
		past.unmark(asl.Relative)
	}
}

// showPerfect signs "have you eaten?" with FINISH, but not "I have lived here for years", which is not over.
func (s *sentence) showPerfect(verb *word) {
	goesOn := verb.kid(func(k *word) bool {
		return k.is("always never not already just recently ever often") || k.is("yet") && !s.isAsked(verb) || k.preposition().is("since for") && k.Rel != "xcomp"
	}).exists()
	if !goesOn && !verb.passive && !verb.lemmaIs("be get") && verb.gloss() != "FINISH" && !s.senses.in("lasting", verb) && verb.carrier.isSigned() && (s.isAsked(verb) || verb.subject().is("i we")) {
		s.add("FINISH", verb.carrier, false)
	}
}
