package translate

import (
	"slices"

	"signloop/asl"
	"signloop/asl/translate/internal/prose"
)

const particles = "up down on off out in over away back around through"

// isChance reports whether a pattern's words only happen to stand together, so that they are no phrase here.
func (s *sentence) isChance(m *match) bool {
	first, last := m.words[0], m.lastWord()
	switch {
	case len(m.words) == 1:
		return false
	case last.Kind == prose.Numeric && last.Rel == "nummod" && last.head.at > last.at: // "take five minutes"
		return true
	case len(m.words) == 2 && last.Tag == "TO" && m.meaning == spelled: // "which bus do I take to get there?"
		return true
	case len(m.gap) > 0 && m.gap[len(m.gap)-1].is(articles+" my your our their"): // "get a back pack"
		return true
	case len(m.gap) > 0 && last.is("in on") && last.Rel == "case" && s.opensTime(last.next) && !m.asks("object") && (m.meaning == spelled || m.gap[0].Tag != "PRP"):
		return true // "took classes in the summer", but not "turn it on Monday"
	case last.is("up down out over") && last.next.is("here there") && m.meaning == spelled: // "bring them up here"
		return true
	case len(m.gap) > 0 && last.prev == m.gap[len(m.gap)-1] && last.is(particles):
		// In "put the book on the table", "on" has an object of its own.
		hasOwn := last.Rel != "compound:prt" || last.is("on off in") && last.next.is("the my your his our their")
		return last.posIs("ADP ADV") && hasOwn && last.next.opensNoun() && !s.opensTime(last.next) || last.is("off") && last.next.is("of")
	case len(m.words) == 2 && last.is(particles+" at by into to for with"):
		return s.isNoPhrasalVerb(m)
	}
	// The "short" of "for short periods" belongs to what follows.
	describes := last.relIs("amod compound nummod") && last.head.at > last.at && last.head.POS == "NOUN"
	return describes && (first.POS == "ADP" || first.POS == "VERB" && len(m.words) > 2) && last.prev.Text != "-" && !m.asks("before")
}

func (s *sentence) isNoPhrasalVerb(m *match) bool {
	first, last := m.words[0], m.lastWord()
	separable := slices.ContainsFunc(m.pattern, func(st step) bool { return st.gap })
	switch {
	case last.is("out over") && last.next.is("here there"):
		return true
	case first.POS == "NOUN" && first.prev.Tag == "PRP$" && last.is(particles): // "keep your head up"
		return canBeVerb(first, first.Lemma)
	case first.POS == "NOUN": // "a check in my account"
		return (first.prev.head == first && first.prev.Rel != "cc" || first.relIs("obj obl nmod nsubj")) && last.Rel == "case" &&
			m.pattern[0].items[0].class == "" && canBeVerb(first, first.Lemma)
	case first.POS != "VERB":
		return first.is("back") && first.POS == "ADV" // "come back down"
	case last.is("by") && first.isPassive() && !first.is("caused followed"), last.is("over") && last.next.POS == "NUM" && !m.asks("before"): // "run by a nurse", "took over an hour"
		return true
	}
	// "Signed in 1973" and "sent in connection with it"
	return last.Rel == "case" && (last.is("in on at") && s.opensTime(last.next) || separable && !m.asks("object") && (last.is("in over") || last.is("on") && first.isPassive()))
}

// isListedAlone reports whether a sentence is one word that a sign lists. With no context, it has no other sense to be spelled for.
func (s *sentence) isListedAlone(w *word) bool {
	return !w.prev.exists() && !w.next.exists() && s.lookUp(w) != nil
}

// asks reports whether a sense names words for one of its conditions.
func (s *sense) asks(name string) bool {
	return slices.ContainsFunc(s.conditions, func(c condition) bool { return c.name == name && !c.negated && len(c.items) > 0 })
}

// spellUnknownPhrasals spells a verb with a particle that no sense covers, such as "round up", since it seldom means what its parts do.
// A verb of movement does, and after one of @completed, "up" and "out" only say that it is done in full.
func (s *sentence) spellUnknownPhrasals() {
	for _, particle := range s.words {
		verb := particle.head
		switch {
		case particle.Rel != "compound:prt" || particle.settled || len(verb.phrase) > 1 || verb.POS != "VERB" || !particle.is("up down on off out in over"):
		case s.in("completed", verb) && particle.is("up out"):
			s.give(particle, "")
		case !s.in("movements", verb) && s.ownSign(verb) == nil:
			for _, w := range []*word{verb, particle} {
				w.signs, w.settled, w.lacking = s.lexicon.Spell(w.Text, w.Span), true, w == verb
			}
		}
	}
}

// encloseObjects signs a meaning such as PUT _ BED round its object. It stays whole where the object has moved, or holds a clause.
func (s *sentence) encloseObjects() {
	for _, w := range s.words {
		object := w.object()
		if w.closing == 0 || w.closing > len(w.signs) || object.at < w.at {
			continue
		}
		words := slices.DeleteFunc(object.subtree(), func(o *word) bool { return o.carrier == w })
		if end := w.phrase[len(w.phrase)-1]; object.at < end.at {
			words = slices.DeleteFunc(words, func(o *word) bool { return o.at > end.at })
		}
		last := s.latest(words)
		from, to := slices.Index(s.order, w)+1, slices.Index(s.order, last)+1
		if to <= from || slices.ContainsFunc(s.order[from:to], func(o *word) bool {
			return o.isSigned() && o.exists() && !slices.Contains(words, o) || o.isMarked(asl.Relative) != w.isMarked(asl.Relative) || o.POS == "VERB" && o.isPredicate()
		}) {
			continue
		}
		rest, kept := s.add("", last, true), len(w.signs)-w.closing
		rest.signs, w.signs = w.signs[kept:], w.signs[:kept:kept]
		rest.marks, rest.pause, last.pause = w.marks, last.pause, false
	}
}
