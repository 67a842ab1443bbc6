package translate

import (
	"slices"
	"strings"

	"signloop/asl"
	"signloop/asl/translate/internal/prose"
)

// signGrammar settles the words whose signing depends on the shape of their clause. Each is left
// unsigned only where its neighbours show that it carries no meaning, whatever the parser calls it.
func (s *sentence) signGrammar(w *word) bool {
	verb := w.find(forward, notAdverb)
	switch {
	case w.is("there") && s.isExistential(w):
		s.give(w, "")
	case w.lemmaIs("be") && w.POS != "NOUN":
		if s.give(w, ""); s.hasExistential(w) {
			s.give(w, "HAVE")
			if w.next.is("not") {
				w.next.attach(w.clause(), "advmod")
				s.move([]*word{w.next}, w, false)
			}
		}
	case w.is("do does did") && (w.next.is("not") || isInverted(w, s.isAsked(w)) && w.POS == "AUX" && !w.prev.is("to") || w.POS == "AUX" && (verb.Tag == "VB" || verb.isEdge() && w.prev.is(subjectPronouns) && w.prev.prev.isComma())):
		s.give(w, "")
	case w.lemmaIs("have") && (verb.tagIs("VBN VBD") && verb.Rel != "amod" || w.Rel == "aux" && w.head.at > w.at && (w.head.tagIs("VBN VBD") || w.head.child("cop").is("been"))):
		s.give(w, "")
	case w.is("have has had") && w.next.is("not") && (w.next.next.isEdge() || w.next.next.is("yet")):
		s.give(w, "")
	case w.is("that") && w.POS != "DET" && givesResult(w):
		s.give(w, "SO")
	case w.is("that") && (w.Rel == "mark" && !verb.posIs("VERB AUX") && w.find(forward, func(v *word) bool { return v.posIs("VERB AUX") }).exists() || isRelativePronoun(w)):
		s.give(w, "")
	case w.is("it") && s.isEmpty(w):
		s.give(w, "")
	case w.is("by") && (w.next.isEdge() || w.find(backward, func(v *word) bool { return v.Tag == "VBN" }).exists()):
		if s.give(w, "FROM"); w.next.isEdge() {
			s.give(w, "")
		}
	case w.is("by") && w.next.is("the my your his her our their") && !w.prev.posIs("ADJ"):
		s.give(w, "NEAR")
	case w.is("which") && w.prev.exists() && w.next.tagIs(finiteTags) && !s.isAsked(w) && (w.prev.isComma() || w.prev.posIs("ADJ ADV")):
		s.give(w, "THAT")
	case w.is("to") && (s.endsRange(w) || s.followsObject(w)):
		s.give(w, "TO")
	case w.is("of") && w.prev.Tag == "JJS" && !w.prev.is("most least") && !w.next.is("all"):
		s.give(w, "FROM")
	case w.is("a an the of to at ever 's"):
		s.give(w, "")
	case w.is("but") && excepts(w):
		s.give(w, "EXCEPT")
	case w.is("her"):
		if s.give(w, "SHE"); w.Tag == "PRP$" && !w.next.isEdge() && !s.opensTime(w.next) && !w.next.is("a an the") {
			s.give(w, "HER")
		}
	case w.is("on in") && s.opensTime(w.next):
		s.give(w, "")
	}
	return w.settled
}

// excepts finds the "but" of "every day but Sunday".
func excepts(but *word) bool {
	all := but.prev.prev
	end := but.find(forward, func(w *word) bool { return w.isEdge() || w.posIs("VERB AUX") })
	return (all.is("every all any no") || all.is("the") && all.prev.is("all")) && but.next.opensNoun() && !but.next.is("no only") && !but.next.posIs("ADJ") && end.isEdge()
}

// givesResult finds the "that" of "so tired that he slept" and "such a storm that we left".
func givesResult(that *word) bool {
	so := that.find(backward, func(w *word) bool { return !w.posIs("ADJ ADV NOUN DET") || w.is("so such") })
	return so.is("so such") && so != that.prev && so.prev.exists() && !that.prev.is("glad happy sorry sure proud grateful thankful excited sad") && that.next.opensNoun()
}

func (s *sentence) isExistential(there *word) bool {
	if there.Tag == "EX" || there.Rel == "expl" {
		return true
	}
	if there.prev.lemmaIs("be") && there.find(backward, func(w *word) bool { return w.is("many much") && w.prev.is("how") }).exists() {
		return true
	}
	return there.prev.isEdge() && there.next.lemmaIs("be") && there.next.next.is("a an no some many")
}

// hasExistential finds the "there" of "there is", "is there" and "there will not be".
func (s *sentence) hasExistential(be *word) bool {
	if be.next.lemmaIs("be") || be.next.is("going") {
		return false
	}
	before := be.find(backward, func(w *word) bool {
		return w.is("there") || !w.isAdverb() && w.POS != "AUX" && !w.lemmaIs("to going seem appear have need use")
	})
	after := be.find(forward, func(w *word) bool { return !w.is("not") })
	return before.is("there") && s.isExistential(before) || after.is("there") && s.isExistential(after) && !after.next.lemmaIs("be")
}

func isRelativePronoun(w *word) bool {
	return w.is("who whom which that") && w.prev.posIs("NOUN PROPN PRON NUM") && !w.prev.is(objectPronouns) &&
		(w.clause().Rel == "acl:relcl" && w.clause().at > w.at && w.Rel != "det")
}

// isEmpty finds the "it" that stands for nothing, and the one after a verb, which ASL leaves out.
func (s *sentence) isEmpty(it *word) bool {
	predicate := it.clause()
	switch {
	case it.relIs(subjectRelations) && (predicate.child("csubj").exists() || it.Rel == "expl" && predicate.child("advcl ccomp xcomp acl:relcl advcl:relcl").exists()):
		return true
	case it.prev.lemmaIs("be") && it.prev.prev.is("time day year month date"):
		return true
	case !it.relIs(subjectRelations):
		return it.prev.POS == "VERB" && !it.next.posIs("VERB AUX ADJ") && !it.prev.lemmaIs("be") && it.prev.Rel != "case"
	case predicate.name && predicate.next.is("who that"): // "it was Tom who…"
		return true
	case predicate.POS == "ADJ" && predicate.next.is("to that for"):
		return !predicate.prev.is("too")
	}
	return s.senses.in("impersonal", predicate) || s.senses.in("time", predicate) || predicate.isClockOrDate() ||
		predicate.lemmaIs("go") && s.senses.in("impersonal", predicate.child("xcomp"))
}

// endsRange finds the "to" of "from here to there" and "rise to 40", without which the amounts would run together.
func (s *sentence) endsRange(to *word) bool {
	if to.prev.Kind == prose.Numeric && to.head.Kind == prose.Numeric || to.prev.Kind == prose.Numeric && to.next.is("just about over almost nearly") {
		return true
	}
	if to.Tag == "TO" && to.next.Kind != prose.Numeric {
		return false
	}
	from := to.find(backward, func(w *word) bool { return w.is("from") || w.isEdge() || w.POS == "VERB" })
	amount := to.next.Kind == prose.Numeric && !to.prev.lemmaIs("go come")
	return from.is("from") || amount || s.senses.in("time", to.prev) && s.senses.in("time", to.next) || to.prev.posIs("ADJ") && to.next.POS == "ADJ" && to.next.next.POS != "NOUN"
}

// followsObject finds the "to" of "sell the car to Tom". A directional verb needs none, since it travels there.
func (s *sentence) followsObject(to *word) bool {
	verb := to.find(backward, func(w *word) bool { return w.POS == "VERB" })
	directional := slices.ContainsFunc(verb.carrier.signs, func(t asl.Token) bool { return t.Sign.ToMe != nil })
	return to.POS == "ADP" && to.prev.posIs("NOUN PROPN PRON") && to.prev.isSigned() && to.next.opensNoun() && verb.exists() && !directional && !verb.lemmaIs("go come")
}

// repeatVerbs signs the "does" of "I don't like it, but my sister does" as the verb that it stands for.
func (s *sentence) repeatVerbs() {
	for _, w := range s.words {
		after := w.find(forward, func(n *word) bool { return !n.is("not too either") })
		if !w.is("do does did") || !after.isEdge() || len(w.phrase) > 0 || !w.child("nsubj").exists() || !w.relIs("conj parataxis advcl") || s.isAsked(w) {
			continue
		}
		verb := w.head
		if verb.child("xcomp").POS == "VERB" { // "he promised to call, but never did"
			verb = verb.child("xcomp")
		}
		if verb.POS == "VERB" && verb.at < w.at && verb.carrier.isSigned() && !w.child("aux").exists() {
			w.signs, w.POS = slices.Clone(verb.carrier.signs), "VERB"
			if slices.ContainsFunc(w.signs, isNegative) {
				s.give(w, verb.Lemma)
			}
			for i := range w.signs {
				w.signs[i].Source = w.Span
			}
			if w.next.is("not") {
				s.move([]*word{w}, w.next, true)
			}
		}
	}
}

const oldest = 120 // years

// signNumber signs a quantity, with the unit or the age that changes how it is signed.
func (s *sentence) signNumber(w *word) {
	s.give(w, strings.Join(w.Number.Gloss, " "))
	unit := afterHyphen(w)
	take := func(last *word) {
		w.phrase = w.through(last)
		for _, part := range w.phrase[1:] {
			part.settled, part.carrier, part.signs = true, w, nil
		}
	}
	switch {
	case unit.lemmaIs("year") && (afterHyphen(unit).is("old olds") || unit.next.is("of") && unit.next.next.is("age")):
		if take(afterHyphen(unit)); unit.next.is("of") {
			take(unit.next.next)
		}
		s.give(w, "AGE "+strings.Join(w.Number.Gloss, " "))
	case w.Number.Form != prose.Count:
	case s.isAge(w):
		s.give(w, "AGE "+w.Number.Gloss[0])
	case unit.Kind == prose.Word && !unit.settled && w.Number.Value > 1:
		if sign := s.lookUp(unit); sign != nil && w.Number.Value <= int64(sign.Counts) {
			take(unit)
			s.give(w, w.gloss()+"-"+sign.Gloss)
		}
	}
}

func afterHyphen(w *word) *word {
	if w.next.Kind == prose.Mark && w.next.Text == "-" {
		return w.next.next
	}
	return w.next
}

// isAge finds the number that ends "she is 42" or "he turned 18 today".
func (s *sentence) isAge(w *word) bool {
	verb := w.find(backward, notAdverb)
	if !verb.lemmaIs("be turn") || w.Number.Value >= oldest || !w.next.isEdge() && !w.next.is("and but now then next last when") && !s.opensTime(w.next) {
		return false
	}
	who := w.clause().subject()
	return who.is("i you he she") || who.name && s.senses.sets["names"][who.Text] || s.senses.in("people", who) && !who.isPlural() || s.senses.in("animals", who)
}
