package translate

import (
	"slices"
	"strings"

	"signloop/asl"
	"signloop/asl/translate/internal/prose"
)

func upper(text string) string { return strings.ToUpper(text) }

// compare signs "too hot to drink" as a thing that cannot be done, and "as tall as" as TALL SAME.
func (s *sentence) compare() {
	for _, w := range s.words {
		quality := w.next
		switch {
		case w.is("too") && quality.posIs("ADJ ADV"):
			to := quality.find(forward, func(n *word) bool {
				return n.isEdge() || n.posIs("VERB AUX CCONJ SCONJ") && !n.is("for") || n.Tag == "TO"
			})
			if to.is("to") && to.next.posIs("VERB AUX") && !to.isSigned() && !quality.isNegated() && !w.prev.is("not never") && !quality.is("happy glad") {
				s.give(to, "CANNOT")
				to.phrase = nil
				if quality.pause = true; quality.next.is("for") {
					s.give(quality.next, "")
				} else if quality.next != to {
					quality.pause, to.prev.pause = false, true
				}
			}
		case w.is("as") && w.phrase == nil && quality.posIs("ADJ ADV"):
			if second := quality.find(forward, func(n *word) bool { return n.is("as") || !n.posIs("NOUN ADJ DET") }); second.is("as") && second.phrase == nil {
				s.give(w, "")
				s.give(second, "SAME")
			}
		case w.is("enough") && w.prev.posIs("ADJ ADV") && w.next.Tag == "TO" && !w.next.isSigned() && !w.prev.isNegated():
			s.give(w.next, "CAN")
		}
	}
}

// givePurposes tells "I stopped to eat" from "I stopped eating".
func (s *sentence) givePurposes() {
	for _, w := range s.words {
		verb := w.find(forward, notAdverb)
		switch {
		case w.gloss() == "WHAT-FOR" && !w.is(whWords) && w.phrase[0].prev.exists():
			s.mark(asl.Rhetorical, w)
		case !w.is("to") || w.isSigned() || w.carrier != w || !verb.posIs("VERB AUX") || w.head.at < w.at:
		case w.prev.lemmaIs("stop pause") && w.prev.POS == "VERB":
			s.give(w, "WHAT-FOR")
			s.mark(asl.Rhetorical, w)
		case w.head.Rel == "advcl" && !w.prev.posIs("VERB ADJ") && !w.prev.is(whWords) && !w.head.head.lemmaIs("go come") && w.head.head.POS == "VERB":
			s.give(w, "FOR")
		}
	}
}

// longestRelative is the most signs that the brows are held over. A longer clause is only set off by pauses.
const longestRelative = 9

// markRelatives marks a noun together with the clause that picks it out.
func (s *sentence) markRelatives() {
	for _, verb := range s.words {
		noun := verb.head
		if verb.Rel != "acl:relcl" || noun.at > verb.at || noun.is(whWords) {
			continue
		}
		clause := verb.subtree()
		opener := clause[0]
		if opener.prev.isComma() {
			if opener.is("which") {
				s.give(opener, "THAT")
			}
			continue
		}
		for _, w := range clause[:min(2, len(clause))] {
			switch {
			case w.is("whose"):
				s.give(w, "THEIR")
			case w.is("who whom which") && w.prev.POS == "ADP":
				s.give(w, "")
			case w.is("who whom which that") && w.phrase == nil && w.Rel != "det":
				s.give(w, "")
			}
		}
		first := noun
		for first.prev.exists() && first.prev.isUnder(noun) && !first.prev.relIs("case cc mark cop aux nsubj punct advmod") || first.prev.Tag == "POS" {
			first = first.prev
		}
		words := first.through(clause[len(clause)-1])
		if signCount(words) <= longestRelative && !slices.ContainsFunc(words, func(w *word) bool { return w.isMarked(asl.Relative) }) {
			s.mark(asl.Relative, words...)
		} else {
			opener.prev.pause = true
		}
		if last := words[len(words)-1]; last.next.exists() {
			last.pause = true
		}
	}
}

// verbGroup returns the first of a predicate's helping verbs and adverbs that follow its subject.
func verbGroup(verb *word) *word {
	first := verb
	for first.prev.exists() && first.prev.head == verb && (first.prev.relIs(helperRelations) || first.prev.isAdverb()) || first.prev.carrier != first.prev && first.prev.POS == "AUX" {
		first = first.prev
	}
	return first
}

// activatePassives makes whoever is acted on the topic and names who acts, since ASL has no passive.
func (s *sentence) activatePassives() {
	for _, verb := range s.words {
		if !verb.isPassive() || verb.carrier != verb {
			continue
		}
		agent := s.agentOf(verb)
		if !agent.exists() && (s.senses.sets["states"][verb.Text] || len(verb.phrase) > 1 && verb.phrase[len(verb.phrase)-1].posIs("ADP PART SCONJ")) {
			continue
		}
		verb.passive = true
		patient, group := verb.child(subjectRelations), verbGroup(verb)
		if patient.exists() && patient.at < verb.at && !patient.is("who which that what") && verb.relIs("root conj parataxis ccomp") && !patient.isMarked(asl.Relative) {
			s.mark(asl.Topic, patient.subtree()...)
		}
		switch {
		case agent.exists():
			words := agent.subtree()
			s.give(words[0], "")
			// Another verb that shares this one's helper would be left with the wrong subject.
			if slices.ContainsFunc(words, func(w *word) bool { return w.isComma() || w.relIs("acl:relcl acl advcl") }) || verb.Rel == "conj" && group == verb || verb.Rel == "xcomp" {
				s.give(words[0], "FROM")
				continue
			}
			for _, w := range words {
				w.moved = true
			}
			s.move(words, s.earliest(group.through(verb)), false)
			if verb.Rel == "acl" && !verb.head.isMarked(asl.Relative) {
				s.mark(asl.Relative, verb.head.through(words[len(words)-1])...)
			}
		case verb.Rel != "acl" && (verb.Rel != "conj" || group != verb) && s.isAnimate(verb.subject()):
			at := s.earliest(group.through(verb))
			if verb.Rel == "xcomp" || verb.child("aux").is("must should can cannot need") {
				at = verb
			}
			s.add("someone", at, false).unmark(asl.Topic)
		}
	}
}

// agentOf returns the noun of the "by" that follows a passive verb, unless it gives a time, an amount or a means.
func (s *sentence) agentOf(verb *word) *word {
	by := verb.find(forward, func(w *word) bool { return w.is("by") || w.isEdge() || w.posIs("VERB AUX CCONJ SCONJ") })
	if noun := by.head; by.is("by") && by.phrase == nil && by.carrier == by && by.Rel == "case" && noun.at > by.at && noun.Kind != prose.Numeric && !noun.child("cop").exists() {
		return noun
	}
	return s.none
}

// markTopics raises the brows over what a sentence starts from: an opening phrase, or a subject that "be" would have parted from the rest.
func (s *sentence) markTopics() {
	const longestTopic = 6 // signs
	free := func(words []*word) bool {
		return signCount(words) > 0 && signCount(words) <= longestTopic && !slices.ContainsFunc(words, func(w *word) bool {
			return w.isComma() || s.isAsked(w) || w.isMarked(asl.Conditional, asl.Relative, asl.Negation, asl.Topic)
		})
	}
	for _, w := range s.words {
		predicate := w.head
		if w.at > predicate.at || !predicate.relIs("root conj parataxis") {
			continue
		}
		words := w.subtree()
		switch {
		case len(words) == 0:
		case w.relIs("obl obj") && w.POS != "PRON" && len(w.phrase) < 2 && words[0].prev.isEdge() && predicate.isPredicate() && free(words):
			s.mark(asl.Topic, words...)
		case w.relIs("nsubj csubj") && w.POS != "PRON" && predicate.child("cop").exists() && !w.is("name") && free(words) &&
			(predicate.posIs("NOUN PROPN") && !predicate.preposition().isSigned() || signCount(words) > 2):
			s.mark(asl.Topic, words...)
		case w.is("what") && words[0].prev.isEdge() && w.Rel != "obj" && w.child("acl:relcl").exists() && predicate.child("cop").exists() && free(words):
			s.mark(asl.Rhetorical, words...) // "What I need is sleep"
			s.move([]*word{w}, s.latest(words[1:]), true)
		}
	}
}
