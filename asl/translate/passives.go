package translate

import (
	"slices"

	"signloop/asl"
	"signloop/asl/translate/internal/prose"
)

// activatePassives names who acts, since ASL has no passive. Whoever is acted on becomes the topic, or follows the verb.
func (s *sentence) activatePassives() {
	for _, verb := range s.words {
		s.activateService(verb)
		if !verb.isPassive() || verb.carrier != verb {
			continue
		}
		agent := s.agentOf(verb)
		isQuality := len(verb.signs) == 1 && verb.phrase != nil && slices.Equal(verb.signs[0].Sign.Classes, []string{"adjective"})
		if !agent.exists() && (isQuality || s.senses.sets["states"][verb.Text] || len(verb.phrase) > 1 && verb.phrase[len(verb.phrase)-1].posIs("ADP PART SCONJ") && !verb.child("compound:prt").exists()) {
			continue
		}
		verb.passive = true
		named := s.nameAgent(verb, agent)
		patient := verb.child(subjectRelations)
		if !patient.exists() || patient.at > verb.at || patient.is("who which that what") || patient.isMarked(asl.Relative) && verb.Rel != "acl:relcl" {
			continue
		}
		words := patient.subtree()
		canBeTopic := verb.relIs("root conj parataxis ccomp") && !s.isAsked(verb)
		shared := verb.kid(func(k *word) bool { return k.Rel == "conj" && !k.child(subjectRelations).exists() }).exists()
		switch {
		case named && !shared && len(words) <= maxGap && (!canBeTopic || patient.POS == "PRON"):
			s.move(words, verb, true)
		case canBeTopic:
			s.mark(asl.Topic, words...)
		}
	}
}

// activateService signs "I had my hair cut" as something that someone else does.
func (s *sentence) activateService(have *word) {
	if !have.lemmaIs("have get") || have.POS != "VERB" || len(have.phrase) > 1 || !have.next.is("my your his her our their the") {
		return
	}
	done := have.next.find(forward, func(w *word) bool { return !w.posIs("NOUN ADJ") || w.is("cut") && w.prev.POS == "NOUN" })
	if (done.tagIs("VBN VBD") && done.POS == "VERB" || done.is("cut")) && done.prev.POS == "NOUN" && !done.child("obj").exists() && !s.senses.sets["states"][done.Text] && !s.agentOf(done).exists() {
		s.give(have, "")
		s.mark(asl.Topic, have.next.through(done.prev)...)
		s.add("someone", done, false).head = done
	}
}

// nameAgent puts whoever acts before a passive verb, and reports whether it did.
func (s *sentence) nameAgent(verb, agent *word) bool {
	group := verbGroup(verb)
	sharesHelper := verb.Rel == "conj" && group == verb // so it would be left with the wrong subject
	start := s.earliest(group.through(verb))
	if !agent.exists() {
		if verb.Rel == "acl" || sharesHelper || !s.isAnimate(verb.subject()) && !(s.senses.in("deeds", verb) && verb.finite().is("was were has have had got")) {
			return false
		}
		if modal := verb.child("aux"); modal.isSigned() && modal.at < start.at { // "can I be seen?"
			start = modal
		}
		s.add("someone", start, false).head = verb
		return true
	}
	words := agent.subtree()
	if sharesHelper || verb.Rel == "xcomp" && !verb.head.lemmaIs("have need go") || slices.ContainsFunc(words, func(w *word) bool { return w.isComma() || w.relIs("acl:relcl acl advcl") }) {
		return false
	}
	s.give(words[0], "")
	for _, w := range words {
		w.moved = true
	}
	s.move(words, start, false)
	if verb.Rel == "acl" && !verb.head.isMarked(asl.Relative) {
		s.mark(asl.Relative, verb.head.through(words[len(words)-1])...)
	}
	return true
}

// agentOf returns the noun of the "by" that follows a passive verb, unless it gives a time, an amount or a means.
func (s *sentence) agentOf(verb *word) *word {
	by := verb.find(forward, func(w *word) bool { return w.is("by") || w.isEdge() || w.posIs("VERB AUX CCONJ SCONJ") })
	if noun := by.head; by.is("by") && by.phrase == nil && by.carrier == by && by.Rel == "case" && noun.at > by.at && noun.Kind != prose.Numeric && !noun.is("half third quarter") && !noun.child("cop").exists() {
		return noun
	}
	return s.none
}
