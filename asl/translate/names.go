package translate

import (
	"slices"
	"strings"

	"signloop/asl"
	"signloop/asl/translate/internal/prose"
	"signloop/asl/translate/internal/syntax"
)

// markNames finds the words that are somebody's or something's name, which are spelled even when they are also words.
func (s *sentence) markNames() {
	for _, w := range s.words {
		if w.name = w.Kind == prose.Word && s.isName(w); w.name {
			w.POS, w.Tag, w.Lemma = "PROPN", "NNP", w.Text
		}
	}
}

func (s *sentence) isName(w *word) bool {
	opens := w.prev.isEdge() && !w.prev.isComma() // its capital says nothing
	capital := w.Case == prose.Capitalised && w.Text != "i"
	given := s.senses.sets["names"][w.Text]
	switch {
	case s.isIntroduced(w):
		return true
	case w.Text == "i" || w.Text == prose.Possessive || s.senses.sets["proper"][w.Lemma] || s.senses.sets["proper"][w.Text]:
		return false
	case s.isInPhrase(w) && !given, strings.HasSuffix(w.Text, "ans") && s.byWord[strings.TrimSuffix(w.Text, "s")] != nil: // "Americans"
		return false
	case len(w.Text) == 1: // an initial, or the letter of "plan B"
		return w.Text != "a" || w.POS != "DET" || w.next.isEdge() || capital && !opens
	case w.Case == prose.Capitals:
		return s.senses.sets["acronyms"][w.Text] || w.POS == "PROPN" && !s.hasSign(w) || w.Lemma != w.Text && w.Lemma+"s" != w.Text && len(w.Text) <= 2 && !w.is("is am me")
	case w.is("miss") && capital && w.next.Case == prose.Capitalised && w.next.POS == "PROPN":
		return true
	case !capital && w.prev.is(articles) && w.next.POS != "PROPN":
		return false
	case !capital && s.isOrdinary(w.Text) && (len(s.words) == 1 || slices.ContainsFunc(s.words, func(o *word) bool { return o.Case != prose.Lower && o.Text != "i" })):
		return false // its writer uses capitals
	case !capital || opens:
		if given && (w.POS == "PROPN" || !s.isOrdinary(w.Text) && w.posIs("NOUN ADJ X") || capital && s.standsAsName(w)) {
			return true
		}
		return w.POS == "PROPN" && (!s.hasSign(w) && (capital && w.next.Case == prose.Capitalised || !isCommonWord(w.Text)) || capital && s.senses.sets["wordnames"][w.Text] && s.isStrange(w.next))
	case w.is("may april june") && s.isMonth(w):
		return false
	case given && !w.posIs("AUX"), s.senses.sets["wordnames"][w.Text] && w.posIs("PROPN ADJ NOUN"):
		return true
	case w.POS == "PROPN" && (w.prev.POS == "PROPN" || w.next.POS == "PROPN") && !slices.ContainsFunc(s.byWord[w.Lemma], func(sign *asl.Sign) bool { return sign.Gloss == upper(w.Lemma) }) &&
		!s.senses.in("landmarks", w) && !s.senses.in("people", w): // a near synonym would misname the "Federal Trade Commission"
		return true
	case w.prev.name && s.senses.sets["names"][w.prev.Text] && w.POS == "PROPN": // a surname
		return true
	}
	return w.posIs("PROPN NOUN ADJ X") && (!s.hasSign(w) || w.Text != w.Lemma && !isCommonWord(w.Text))
}

// isInPhrase reports whether a word and its neighbour are listed together, as "New York" is.
func (s *sentence) isInPhrase(w *word) bool {
	return s.byWord[w.prev.Text+" "+w.Text] != nil || s.byWord[w.Text+" "+w.next.Text] != nil
}

// hasSign reports whether anything is known of how a word is signed.
func (s *sentence) hasSign(w *word) bool {
	return s.byWord[w.Text] != nil || s.byWord[w.Lemma] != nil || slices.ContainsFunc(slices.Concat(s.senses.byWord[w.Text], s.senses.byWord[w.Lemma]),
		func(sense *sense) bool { return len(sense.pattern) == 1 && len(sense.conditions) == 0 })
}

func isCommonWord(text string) bool {
	readings := prose.Readings(text)
	return len(readings) > 0 && !slices.ContainsFunc(readings, func(r syntax.Reading) bool { return r.POS == "PROPN" && r.Lemma == text })
}

func (s *sentence) isStrange(w *word) bool { return w.Case == prose.Capitalised && !s.hasSign(w) }

// standsAsName finds the subject of "Will is here" and "Mark and I left".
func (s *sentence) standsAsName(w *word) bool {
	next := w.next
	return next.is("is was has does 's will can") || next.tagIs("VBZ VBD") && !w.is("hope") || next.is("and") && (next.next.is("i") || next.next.Case == prose.Capitalised) ||
		next.isComma() && s.senses.sets["names"][w.Text] && !w.is("may")
}

func (s *sentence) isMonth(w *word) bool {
	return w.prev.is("in of since until by from last next early late this through during mid") || w.next.Kind == prose.Numeric
}

// isIntroduced finds the word after a title, "name is" or "named".
func (s *sentence) isIntroduced(w *word) bool {
	before, capital := w.prev, w.Case == prose.Capitalised && w.Text != "i"
	known := s.senses.sets["names"][w.Text] || s.senses.sets["wordnames"][w.Text]
	switch {
	case prose.IsTitle(before.Text), has("miss doctor professor aunt uncle president", before.Text) && before.Case == prose.Capitalised && before.at > 0:
		return capital || before.Case == prose.Lower && prose.IsTitle(before.Text) && (known || w.posIs("PROPN NOUN"))
	case before.is("named"), before.is("is was") && before.prev.is("name"):
		return capital || s.senses.sets["names"][w.Text] || (w.next.isEdge() || w.next.is("and")) && (w.posIs("PROPN NOUN") || known && !w.is("long short"))
	case before.is("am") && before.prev.is("i"), before.is("me") && before.prev.is("call"), before.is("is") && before.prev.is("this"):
		return s.senses.sets["names"][w.Text] && (capital || w.next.isEdge() && !w.posIs("ADJ VERB"))
	}
	return false
}

// signName spells a name or an abbreviation.
func (s *sentence) signName(w *word) bool {
	if !w.name && w.Kind != prose.Letters {
		return false
	}
	w.signs, w.settled = s.lexicon.Spell(w.Text, w.Span), true
	again := slices.ContainsFunc(s.entities, func(e *entity) bool { return e.name && e.key == w.Text })
	if s.Brief && again && !slices.ContainsFunc(w.signs, func(t asl.Token) bool { return t.Kind != asl.KindLetter }) {
		for i := range w.signs {
			w.signs[i].Loan = true
		}
	}
	return true
}
