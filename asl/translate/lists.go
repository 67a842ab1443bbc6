package translate

import (
	"signloop/asl"
	"signloop/asl/translate/internal/prose"
)

// joinLists signs "and" as a pause, or not at all. It stays where the two sides would otherwise read as one name, number or clause,
// and in a condition, where both must hold.
func (s *sentence) joinLists() {
	for _, w := range s.words {
		if !w.is("and") || w.gloss() != "AND" || len(w.phrase) > 1 {
			continue
		}
		right := w.head
		left := right.head
		joinsClauses := right.Rel == "conj" && right.isPredicate() || w.next.is("i he she we they then") && w.next != right
		switch {
		case w.prev.isEdge() && w.next.exists():
		case !w.next.exists() || right.Rel != "conj" && !joinsClauses:
			continue
		case joinsClauses && right.head.clause().preposition().gloss() == "IF":
			continue
		case joinsClauses:
			w.pause = true
		case left.POS == "PRON" || right.POS == "PRON" || left.name || right.name || left.Kind == prose.Numeric || right.Kind == prose.Numeric,
			left.preposition().is("between"), left.child("cc:preconj").exists(), w.find(backward, func(b *word) bool { return b.isEdge() || b.gloss() == "IF" }).isSigned():
			continue
		case s.senses.in("people", left) && s.senses.in("people", right) && w.next == right:
		case left.relIs(subjectRelations + " compound amod"):
			continue
		default:
			w.pause = true
		}
		s.give(w, "")
	}
}

// markPlurals repeats the sign of "the boxes" and "my brothers", where they act or are acted on and nothing else says that there are several.
func (s *sentence) markPlurals() {
	for _, w := range s.words {
		if w.Tag != "NNS" || len(w.signs) != 1 || w.gloss() == "" || w.Text == w.Lemma || len(w.phrase) > 1 || !w.relIs("nsubj nsubj:pass obj iobj nmod:poss") && !w.child("cop").exists() ||
			s.senses.in("pairs", w) || s.senses.in("time", w) || w.gloss() == upper(w.Text) || !isNounSign(w.signs[0].Sign) {
			continue
		}
		counted := w.kid(func(k *word) bool {
			return k.Kind == prose.Numeric || k.is("many few several some all both these those no any more most other")
		}).exists() || w.head.Kind == prose.Numeric || w.preposition().is("of") && w.head.posIs("DET ADJ PRON")
		if determiner := w.child("det nmod:poss"); !counted && (determiner.is("the") || determiner.Rel == "nmod:poss") {
			w.signs[0].Repeated = true
		}
	}
}

// isNounSign is false where a repeat would read as an action that goes on.
func isNounSign(sign *asl.Sign) bool { return len(sign.Classes) == 0 || sign.Classes[0] == "noun" }

// frontOwners signs "a friend of my sister" as MY SISTER FRIEND.
func (s *sentence) frontOwners() {
	for _, owner := range s.words {
		noun, of := owner.head, owner.preposition()
		owns := owner.is("mine yours his hers ours theirs") || s.kindOf(owner) == person && !owner.isPlural()
		if of.is("of") && of.prev == noun && of.phrase == nil && owns && s.senses.in("people", noun) && owner.last() == owner && !noun.child("nmod:poss").exists() {
			s.move(owner.subtree(), s.nounPhrase(noun)[0], false)
		}
	}
}

// partNumbers keeps two numbers from reading as one where the words between them are not signed.
func (s *sentence) partNumbers() {
	before := s.none
	for _, w := range s.order {
		if !w.isSigned() {
			continue
		}
		if before.isSigned() && before.signs[len(before.signs)-1].Kind == asl.KindNumber && w.signs[0].Kind == asl.KindNumber && before.next != w && before.next.Text != "-" {
			before.pause = true
		}
		before = w
	}
}
