package translate

import (
	"slices"
	"strings"

	"signloop/asl"
)

func upper(text string) string { return strings.ToUpper(text) }

// compare signs "too hot to drink" as a thing that cannot be done, and "as tall as" as TALL SAME.
func (s *sentence) compare() {
	for _, w := range s.words {
		quality := w.next
		switch {
		case w.is("too") && quality.posIs("ADJ ADV"):
			to := quality.ahead(func(n *word) bool {
				return n.isEdge() || n.posIs("VERB AUX CCONJ SCONJ") && !n.is("for") || n.Tag == "TO" || n.is("nothing")
			})
			isAmount := quality.is("much many") && w.behind(ofPOS("VERB AUX")).lemmaIs("be have got") // "there is too much to do"
			if not := quality.next; not.gloss() == "NOT" && not.next == to {                          // "too good not to share"
				s.give(not, "MUST")
				quality.pause = true
			}
			if to.is("to") && to.next.posIs("VERB AUX") && !to.isSigned() && !quality.isNegated() && !w.prev.is("not never") && !quality.is("happy glad kind") &&
				!to.prev.is("not") && !isAmount && to.carrier != w.carrier {
				s.give(to, "CANNOT")
				to.phrase = nil
				if quality.pause = true; quality.next.is("for") {
					s.give(quality.next, "")
				} else if quality.next != to {
					quality.pause, to.prev.pause = false, true
				}
			}
		case w.is("as") && len(w.phrase) < 2 && quality.posIs("ADJ ADV"):
			second := quality.ahead(func(n *word) bool {
				return n.is("as") || !n.posIs("NOUN ADJ DET") && !n.is("and or to for in") && !n.prev.is("to for in")
			})
			if second.is("as") && len(second.phrase) < 2 && second.carrier == second {
				s.give(w, "")
				s.give(second, "SAME")
				switch {
				case second.next.is("possible"), second.next.is(subjectPronouns) && second.next.next.is("can could") && !second.next.next.next.posIs("VERB AUX"): // "as early as possible"
					s.give(w, "MOST")
					s.give(second, "")
				case w.prev.is("half times twice"):
					s.give(second, "THAN")
				}
			} else if !w.isSigned() && w.carrier == w && len(w.phrase) < 2 && w.Rel == "advmod" && !quality.is("well") && (w.prev.is("nearly almost just about quite") || quality.clause().isNegated()) {
				s.give(w, "SAME") // "not as bad" is still bad
			}
		case w.is("enough") && w.prev.posIs("ADJ ADV") && w.next.Tag == "TO" && !w.next.isSigned() && !w.prev.isNegated():
			s.give(w.next, "CAN")
		}
	}
}

// takesInfinitive lists the verbs after which "to" needs no sign for a purpose, or gives none.
const takesInfinitive = "go come cause allow ask tell want need help force require urge alert expect encourage get enable advise remind " +
	"beg order invite teach warn persuade convince instruct direct command permit lead inspire motivate trust choose"

// givePurposes tells "I stopped to eat" from "I stopped eating".
func (s *sentence) givePurposes() {
	for _, w := range s.words {
		verb := w.ahead(notAdverb)
		switch {
		case w.gloss() == "WHAT-FOR" && !w.is(whWords) && w.phrase[0].prev.exists():
			s.mark(asl.Rhetorical, w)
		case !w.is("to") || w.isSigned() || w.carrier != w || !verb.posIs("VERB AUX") || w.head.at < w.at:
		case w.prev.lemmaIs("stop pause quit retire") && w.prev.POS == "VERB":
			s.give(w, "WHAT-FOR")
			s.mark(asl.Rhetorical, w)
		case w.at == 0 && w.ahead((*word).isComma).exists(): // "To open it, press here"
			s.give(w, "FOR")
			s.mark(asl.Topic, w.through(w.ahead((*word).isComma).prev)...)
		case w.head.Rel == "advcl" && !w.prev.posIs("VERB ADJ") && !w.prev.is(whWords) && w.prev.carrier != w.head.head && !w.head.head.lemmaIs(takesInfinitive) && w.head.head.POS == "VERB" && !w.head.child("nsubj nsubj:pass").exists():
			s.give(w, "FOR")
		}
	}
}

// markTopics raises the brows over what a sentence starts from: an opening phrase, or a subject that "be" would have parted from the rest.
func (s *sentence) markTopics() {
	const longestTopic = 6 // signs
	free := func(words []*word) bool {
		return signCount(words) > 0 && signCount(words) <= longestTopic && !slices.ContainsFunc(words, func(w *word) bool {
			return w.isComma() || w.gloss() == "BUT" || s.isAsked(w) || w.isMarked(asl.Conditional, asl.Relative, asl.Negation, asl.Topic)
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
		case w.relIs("obl obj") && !w.posIs("PRON SCONJ ADP VERB") && len(w.phrase) < 2 && words[0].prev.isEdge() && predicate.isPredicate() && free(words):
			s.mark(asl.Topic, words...)
		case w.relIs("nsubj csubj") && !w.posIs("PRON SCONJ ADP") && predicate.child("cop").exists() && !w.is("name") && free(words) &&
			(predicate.posIs("NOUN PROPN") && !predicate.preposition().isSigned() || signCount(words) > 2):
			s.mark(asl.Topic, words...)
		case w.is("what") && words[0].prev.isEdge() && w.Rel != "obj" && w.child("acl:relcl").exists() && predicate.child("cop").exists() && free(words):
			s.mark(asl.Rhetorical, words...) // "What I need is sleep"
			s.move([]*word{w}, s.latest(words[1:]), true)
		}
	}
}
