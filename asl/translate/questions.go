package translate

import (
	"slices"
	"strings"

	"signloop/asl"
	"signloop/asl/translate/internal/prose"
)

// question is the words of one direct question.
type question struct {
	words []*word
	wh    *word // nil in a yes/no question
	tag   bool  // "…, isn't it?"
}

// findQuestions looks for a question's opening at the start of a part, and after each comma or conjunction.
func (s *sentence) findQuestions(p *part) {
	asked, last := p.end == '?', p.words[len(p.words)-1]
	end := p.end
	if comma := last.find(backward, (*word).isComma); asked && comma.at > p.words[0].at && isTag(comma.next.through(last)) {
		end = '.' // the question mark belongs to the tag
	}
	var open *question
	for i, w := range p.words {
		leading := !slices.ContainsFunc(p.words[:i], func(b *word) bool {
			return !b.posIs("INTJ CCONJ PUNCT") && !b.is("so then now hi hello") && b.Rel != "vocative"
		})
		if open != nil && p.end == 0 && w.is("i") && w.prev.is("you") && w.prev.prev.POS == "AUX" { // "how are you im fine"
			open.words, w.prev.pause, open = open.words[0].through(w.prev), true, nil
		}
		if open == nil && p.end == 0 && w.next == last && last.is("you") && w.is("do are did can") && w.prev.posIs("NOUN ADJ") && i > 2 { // "i like it do you"
			w.prev.pause, leading = true, true
		}
		if !leading && !w.prev.isComma() && !w.prev.is("and but or so then") {
			continue
		}
		q := &question{words: w.through(last)}
		switch wh := openingWh(w); {
		case !leading && w.prev.isComma() && asked && isTag(q.words):
			q.tag = true
		case wh.exists() && isDirect(wh, end, leading):
			q.wh = wh
		case !isInverted(w, end == '?') || !asked && (w.prev.is("so") || w.prev.is("then") && !leading || !leading && !w.next.is(subjectPronouns+" not there")):
			continue
		}
		if open != nil {
			open.words = trimmed(open.words[0].through(w.prev))
		}
		open, p.questions = q, append(p.questions, q)
	}
	if len(p.questions) > 0 || !asked {
		return
	}
	// Only the question mark says that it is one: "You live where?"
	q := &question{words: p.words}
	for len(q.words) > 2 && q.words[0].POS == "INTJ" && q.words[1].isComma() {
		q.words = q.words[2:]
	}
	for _, w := range q.words {
		if w.is(whWords) && (w.next.isEdge() || w == q.words[0] && !w.clause().relIs("advcl") || w.prev.isComma() && !w.clause().relIs("advcl acl:relcl advcl:relcl") || w.clause().Rel == "root") {
			q.wh = w
		}
	}
	p.questions = append(p.questions, q)
}

func openingWh(w *word) *word {
	if w.POS == "ADP" {
		w = w.next
	}
	if w.is(whWords) {
		return w
	}
	return w.nothing()
}

// whEnd returns the first word after a phrase such as "how many red apples".
func whEnd(wh *word) *word {
	if !wh.is("what which whose how") && !wh.next.is("else exactly") {
		return wh.next
	}
	return wh.find(forward, func(w *word) bool {
		return w.isEdge() || w.POS == "AUX" || w.POS == "VERB" && w.Rel != "amod" || w.is(subjectPronouns+" to the my your") && !w.prev.is("of") || w.is("about") && w.prev == wh
	})
}

// isDirect tells "when do you eat" from "when you eat", and "who called" from "…, who called".
func isDirect(wh *word, end byte, leading bool) bool {
	verb := whEnd(wh)
	switch {
	case end == '!' && (wh.next.is("a an") || verb.isEdge() || verb.is(subjectPronouns)):
		return false
	case verb.is("about") || wh.is("how") && verb.is("come") || wh.is("why") && verb.is("not"):
		return leading || end == '?'
	case isInverted(verb, end == '?') && verb.next.is(subjectPronouns+" not there") || leading && isInverted(verb, true) && !verb.head.relIs("csubj acl:relcl"):
		return true
	case !verb.tagIs(finiteTags) || !leading && wh.clause().relIs("acl:relcl advcl:relcl") || wh.is("which") && verb == wh.next && !leading:
		return false
	}
	return end == '?' || leading && end == 0 && wh.clause().Rel == "root"
}

// isInverted reports whether a word is a helping verb that stands before its subject.
func isInverted(w *word, asked bool) bool {
	if !w.is("am is are was were do does did have has had can could will would shall should may might must") {
		return false
	}
	next := w.next
	if next.is("not") {
		next = next.next
	}
	switch {
	case !asked && (w.is("should had were may") && !next.is("i we") || w.is("had")):
		return false
	case !asked && w.is("do") && w.next.is("not") && next.is("you") && next.next.is("even ever dare"):
		return false
	case next.is("i you he she we they"), next.is("there") && !w.lemmaIs("do"), next.is("it") && !w.is("do have"):
		return true
	case asked:
		return next.opensNoun() || next.Kind == prose.Verbatim || next.Tag == "VBG"
	}
	subject := w.head.child(subjectRelations)
	return !w.is("do have") && w.relIs(helperRelations) && subject.at > w.at && subject.at < w.head.at ||
		w.lemmaIs("be") && (w.prev.is(whWords) || w.head.is(whWords)) && next.opensNoun()
}

func isTag(words []*word) bool {
	words = slices.DeleteFunc(slices.Clone(words), func(w *word) bool { return w.is("not") })
	return len(words) == 2 && words[0].is("you") && words[1].is("know see") || len(words) == 1 && words[0].is("right correct huh yeah no") || len(words) == 2 && isInverted(words[0], true) && words[1].is(subjectPronouns+" there")
}

func (s *sentence) questionOf(w *word) *question {
	for _, p := range s.parts {
		for _, q := range p.questions {
			if slices.Contains(q.words, w) {
				return q
			}
		}
	}
	return nil
}

func (s *sentence) isAsked(w *word) bool { return s.questionOf(w) != nil }

// signTags turns "…, isn't it?" into RIGHT, or into OK after a request.
func (s *sentence) signTags() {
	for _, p := range s.parts {
		for _, q := range p.questions {
			if !q.tag {
				continue
			}
			for _, w := range q.words {
				s.give(w, "")
			}
			switch {
			case q.words[0].is("you") && s.Brief: // "…, you know?"
			case q.words[0].is("you"):
				s.give(q.words[0], "UNDERSTAND")
			case p.words[0].clause().isCommand():
				s.give(q.words[0], "OK")
			default:
				s.give(q.words[0], "RIGHT-CORRECT")
			}
			q.words[0].phrase = q.words
			for i := range q.words[0].signs {
				q.words[0].signs[i].Source = q.words[0].source()
			}
		}
	}
}

// uninvert puts a helping verb back behind its subject: "can you" is YOU CAN.
func (s *sentence) uninvert() {
	for _, w := range s.words {
		if w.POS != "AUX" || w.carrier.POS != "AUX" && len(w.carrier.phrase) > 1 || !isInverted(w, s.isAsked(w)) || w.gloss() == "IF" {
			continue
		}
		helpers := []*word{w}
		if w.next.is("not") {
			helpers = append(helpers, w.next)
		}
		end := helpers[len(helpers)-1].next
		subject := w.head.child(subjectRelations)
		switch {
		case end.is("there") || w.prev.is(subjectPronouns) && w.prev.relIs(subjectRelations):
			continue
		case end.is(subjectPronouns) && !end.next.is("and or all guys"):
		case subject.at > w.at && subject.last().at < w.head.at:
			end = subject.last()
		default:
			continue
		}
		s.move(helpers, end, true)
	}
}

// ask marks each question, and moves its wh-word last.
func (s *sentence) ask() {
	for _, p := range s.parts {
		for _, q := range p.questions {
			words := slices.DeleteFunc(slices.Clone(q.words), func(w *word) bool { return w.isMarked(asl.Conditional) })
			if words = trimmed(words); signCount(words) == 0 {
				words = q.words
			}
			kind := asl.YesNo
			switch {
			case q.wh != nil && slices.ContainsFunc(q.wh.carrier.signs, isWhSign), q.wh != nil && q.wh.carrier.phrase == nil:
				kind = asl.Wh
				s.moveWh(q.wh, words)
			case q.wh != nil && !q.wh.is("why") || s.offerChoice(words):
				kind = asl.Wh
			}
			for _, w := range words {
				w.unmark(asl.Topic)
			}
			s.mark(kind, words...)
		}
	}
}

func isWhSign(t asl.Token) bool {
	first, _, _ := strings.Cut(t.Gloss, "-")
	return has("WHAT WHERE WHO WHY WHEN HOW WHICH", first)
}

// moveWh leaves the wh-word first where another clause would come between it and its verb.
func (s *sentence) moveWh(wh *word, words []*word) {
	verb, sign := whEnd(wh), wh.carrier
	if len(words) == 0 || words[0] != wh && words[0].next != wh || !sign.isSigned() || !isWhSign(sign.signs[len(sign.signs)-1]) {
		return
	}
	if comma := slices.IndexFunc(words, (*word).isComma); comma > 0 && len(words)-comma <= 3 { // "…, please" and "…, Ana"
		words = words[:comma]
	}
	inverted := isInverted(verb, true)
	asked := words[0].through(verb.prev)
	if !verb.exists() {
		asked = words
	}
	for _, w := range words {
		if w.isComma() || w.at > verb.at && w.isPredicate() && (w.relIs("advcl parataxis") || w.Rel == "conj" && w.child(subjectRelations).exists() || w.relIs("ccomp acl:relcl") && !inverted) {
			return
		}
	}
	if wh.is("how") && sign == wh && len(asked) > 1 { // HOW FAR stays in one piece
		s.move(asked, s.latest(words[min(len(asked), len(words)-1):]), true)
		return
	}
	if last := s.latest(slices.DeleteFunc(slices.Clone(words), func(w *word) bool { return slices.Contains(asked, w) })); inverted {
		s.move(asked, last, true)
	}
	s.move([]*word{sign}, s.latest(slices.DeleteFunc(slices.Clone(words), func(w *word) bool { return w == sign })), true)
}

// offerChoice ends "coffee or tea?" with WHICH. It leaves "any cats or dogs?", to which the answer is yes or no.
func (s *sentence) offerChoice(words []*word) bool {
	const longestOption = 3 // signs
	at := slices.IndexFunc(words, func(w *word) bool { return w.gloss() == "OR" })
	if at <= 0 || words[at].next.is("not more less so something anything") || signCount(words[at+1:]) > longestOption || signCount(words[at+1:]) == 0 {
		return false
	}
	for _, w := range words[:at] {
		if w.is("any anyone anything ever not either there if whether") || w.lemmaIs("have") && w.POS == "VERB" || w == words[0] && w.is("can could may have has") {
			return false
		}
	}
	or := words[at]
	s.give(or, "")
	or.pause = signCount(words[at+1:]) > 1
	s.add("WHICH", s.latest(words), true).unmark(asl.Negation)
	return true
}
