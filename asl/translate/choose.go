package translate

import (
	"slices"
	"strings"

	"signloop/asl"
	"signloop/asl/translate/internal/prose"
)

// chooseSigns settles every word: phrases and senses first, then grammar, then the lexicon, and spelling for the rest.
func (s *sentence) chooseSigns() {
	s.applySenses()
	for _, w := range s.words {
		switch {
		case w.settled || w.Kind == prose.Mark:
		case w.Kind == prose.Verbatim:
			s.readBracket(w)
		case w.Kind == prose.Numeric:
			s.signNumber(w)
		case s.signOwn(w), s.signName(w), s.signGrammar(w):
		default:
			s.signWord(w)
		}
	}
	if signCount(s.words) == 0 && !s.Brief { // nothing but words such as "to be"
		for _, w := range s.words {
			if w.Kind == prose.Word && !has(hesitations, w.Text) {
				w.phrase = nil
				s.signWord(w)
			}
		}
	}
}

func (s *sentence) applySenses() {
	var barred [][]*word
	for _, m := range s.matches() {
		overlaps := func(words []*word) bool {
			return slices.Contains(words, m.words[0]) && slices.Contains(words, m.lastWord())
		}
		switch {
		case slices.ContainsFunc(m.words, func(w *word) bool { return w.settled }):
		case len(m.words) > 1 && slices.ContainsFunc(barred, overlaps), len(m.words) == 1 && slices.ContainsFunc(barred, func(b []*word) bool { return slices.Equal(b, m.words) }):
		case m.meaning == literal:
			barred = append(barred, m.words)
		case len(m.words) == 1 && s.ownSign(m.head) != nil && s.layerOf[s.ownSign(m.head)] > m.layer:
		default:
			s.apply(m)
		}
	}
}

func (s *sentence) apply(m match) {
	w := m.head
	for _, part := range m.words[0].through(m.lastWord()) {
		if !slices.Contains(m.gap, part) {
			part.settled, part.carrier = true, w
		}
	}
	w.phrase = m.words
	s.keepOwner(m)
	if len(m.gap) > 0 {
		w.gap = headOf(m.gap)
	}
	switch m.meaning {
	case unsigned:
	case spelled:
		for _, part := range m.words {
			w.signs = append(w.signs, s.lexicon.Spell(part.Text, w.source())...)
		}
		w.lacking = true
	default:
		w.signs = s.signsOf(m.meaning, w.source())
		w.lacking = !strings.ContainsAny(m.meaning, "#") && slices.ContainsFunc(w.signs, func(t asl.Token) bool { return t.Kind == asl.KindLetter }) && !strings.Contains(m.meaning, "fs-")
		if len(m.words) == 1 {
			s.addDegree(w)
		}
	}
}

var owners = map[string]string{"my": "I", "your": "YOU", "his": "HE", "her": "SHE", "our": "WE", "their": "THEY"}

// keepOwner signs the "my" of "he gets on my nerves" as the object. That of "I changed my mind" only repeats the subject.
func (s *sentence) keepOwner(m match) {
	at := slices.IndexFunc(m.words, func(w *word) bool { return w.Tag == "PRP$" && owners[w.Text] != "" })
	if at < 1 || !slices.ContainsFunc(m.pattern, func(st step) bool { return len(st.items) >= len(owners) }) || m.words[0].POS != "VERB" || m.meaning == spelled {
		return
	}
	owner, subject := m.words[at], m.head.subject()
	own := upper(subject.Text) == owners[owner.Text] || !subject.exists() && owner.is("your") ||
		owner.is("his her their") && (!subject.exists() || subject.POS != "PRON" && s.kindOf(subject) != thing || subject.is("who everyone someone"))
	if !own {
		owner.carrier, m.head.gap = owner, owner
		s.give(owner, owners[owner.Text])
	}
}

// signsOf reads a meaning: glosses, and English words that stand for the sign that lists them or else are spelled.
func (t *Translator) signsOf(meaning string, source [2]int) (tokens []asl.Token) {
	if signs := t.byWord[meaning]; signs != nil {
		return []asl.Token{signs[0].Token(source)}
	}
	for field := range strings.FieldsSeq(meaning) {
		if signs := t.byWord[field]; signs != nil {
			tokens = append(tokens, signs[0].Token(source))
		} else if u, _, err := t.lexicon.ReadGloss(field, [2]int{0, len(field)}); err == nil && !isEnglish(field) {
			tokens = append(tokens, u.Tokens...)
		} else {
			tokens = append(tokens, t.lexicon.Spell(field, source)...)
		}
	}
	for i := range tokens {
		tokens[i].Source = source
	}
	return tokens
}

// either returns the first of some glosses that the lexicon has, and otherwise the last.
func (t *Translator) either(glosses ...string) string {
	for _, gloss := range glosses {
		if t.lexicon.Sign(gloss) != nil {
			return gloss
		}
	}
	return glosses[len(glosses)-1]
}

func (s *sentence) readBracket(w *word) {
	w.settled = true
	u, unknown, err := s.lexicon.ReadGloss(w.Text, [2]int{0, len(w.Text)})
	if err != nil {
		return // isGloss has accepted it
	}
	offset := w.Span[0] + strings.Index(s.typed(w.Span), w.Text)
	for i := range u.Tokens {
		if t := &u.Tokens[i]; offset >= w.Span[0] {
			t.Source = [2]int{offset + t.Source[0], offset + t.Source[1]}
		} else {
			t.Source = w.Span
		}
	}
	w.signs, s.bracket[w] = u.Tokens, u.Markers
	s.unknown = append(s.unknown, unknown...)
}

// signOwn gives a word the sign that the user's own folder lists it under.
func (s *sentence) signOwn(w *word) bool {
	sign := s.ownSign(w)
	if sign != nil {
		w.signs, w.settled = []asl.Token{sign.Token(w.Span)}, true
		s.addDegree(w)
	}
	return sign != nil
}

func (s *sentence) ownSign(w *word) *asl.Sign {
	if len(s.layerOf) == 0 {
		return nil
	}
	if sign := s.lookUp(w); s.layerOf[sign] > 0 {
		return sign
	}
	return nil
}

// signWord signs a word of content, or spells it.
func (s *sentence) signWord(w *word) {
	w.settled = true
	if sign := s.lookUp(w); sign != nil {
		w.signs = []asl.Token{sign.Token(w.Span)}
		s.addDegree(w)
	} else if meaning := s.derive(w); meaning != "" {
		s.give(w, meaning)
	} else {
		w.signs, w.lacking = s.lexicon.Spell(w.Text, w.Span), w.Kind == prose.Word
	}
}

// addDegree signs the ending of "taller" and "tallest", unless the sign holds it already.
func (s *sentence) addDegree(w *word) {
	if !w.tagIs("JJR RBR JJS RBS") || w.Text == w.Lemma || !w.isSigned() || w.is("more most less least fewer better best worse worst later further earlier latest") ||
		slices.Contains(w.signs[0].Sign.Words, w.Text) || has("MORE MOST", w.gloss()) || w.signs[0].Kind == asl.KindLetter {
		return
	}
	degree := "MORE"
	if w.tagIs("JJS RBS") {
		degree = "MOST"
	}
	w.signs = append(s.signsOf(degree, w.Span), w.signs...)
}

// What counts for a sign when several list a word.
const (
	ownScore    = 16 // it is the user's own
	classScore  = 5  // its class is the word's
	cueScore    = 4  // one of its cues is near
	exactScore  = 2  // it lists the word as typed
	noCueScore  = -1 // it has cues, and none is near
	cueDistance = 4  // words
)

var classOfPOS = map[string]string{"NOUN": "noun", "PROPN": "noun", "VERB": "verb", "AUX": "verb", "ADJ": "adjective", "ADV": "adverb"}

// lookUp returns the best of the signs that list a word or its lemma, or nil.
func (s *sentence) lookUp(w *word) (best *asl.Sign) {
	keys := []string{w.Text, w.Lemma}
	switch {
	case w.name || w.Kind == prose.Letters:
		keys = keys[:1]
	case s.byWord[w.Text] == nil && s.byWord[w.Lemma] == nil && (w.Case == prose.Lower || w.at == 0 || w.POS != "PROPN" || strings.HasSuffix(w.Text, "ans")):
		for _, r := range prose.Readings(w.Text) { // the tag may be wrong, or "bottled" an adjective
			keys = append(keys, r.Lemma)
		}
	}
	bestScore := 0
	for _, key := range keys {
		for _, sign := range s.byWord[key] {
			if score := s.score(sign, w, key); s.suits(sign, w, key) && (best == nil || score > bestScore) {
				best, bestScore = sign, score
			}
		}
	}
	return best
}

func (s *sentence) score(sign *asl.Sign, w *word, key string) int {
	score := ownScore * s.layerOf[sign]
	if slices.Contains(sign.Classes, classOfPOS[w.POS]) || len(sign.Classes) == 0 && s.layerOf[sign] > 0 {
		score += classScore
	}
	if key == w.Text {
		score += exactScore
	}
	if len(sign.Cues) == 0 {
		return score
	}
	near := s.words[max(0, w.at-cueDistance):min(len(s.words), w.at+cueDistance+1)]
	if slices.ContainsFunc(near, func(n *word) bool {
		return n != w && (slices.Contains(sign.Cues, n.Text) || slices.Contains(sign.Cues, n.Lemma))
	}) {
		return score + cueScore
	}
	return score + noCueScore
}

// suits keeps a sign from a word that is only written like its own: a name sign from "prices rose", BOOK from "I booked it".
func (s *sentence) suits(sign *asl.Sign, w *word, key string) bool {
	isVerb := w.POS == "VERB" && w.Rel != "amod" && (w.Text != w.Lemma && !w.tagIs("VBZ") || w.child("obj iobj ccomp").exists() || w.prev.tagIs("MD TO"))
	switch {
	case s.nameSigns[nameKey{sign, key}]:
		return w.name || w.POS == "PROPN" && (w.Case != prose.Lower || w.at == 0) || !s.isOrdinary(key)
	case len(sign.Classes) == 0:
		return !isVerb || key == w.Lemma || !s.senses.sets["names"][key]
	case isVerb && !slices.Contains(sign.Classes, "verb") && !slices.Contains(sign.Classes, "other"):
		return key == w.Text && key != w.Lemma && !w.child("obj").exists()
	case key != w.Text && key != w.Lemma && (w.POS == "ADJ" && strings.HasSuffix(w.Text, "ing") || strings.HasSuffix(w.Text, "ings")):
		return false // "promising" and "belongings" have left their verbs' sense
	case key != w.Text && key != w.Lemma && w.posIs("NOUN PROPN"): // "a rose" is no past tense
		return strings.HasSuffix(w.Text, "ing") && slices.Contains(sign.Classes, "verb") || strings.HasSuffix(w.Text, "s")
	}
	return true
}

// isOrdinary reports whether a name is also a word.
func (t *Translator) isOrdinary(text string) bool {
	return t.senses.sets["wordnames"][text] || slices.ContainsFunc(t.byWord[text], func(s *asl.Sign) bool { return t.layerOf[s] == 0 })
}

// derive returns a meaning for a word that is made from an adjective: "quietly", "darkness", "unsafe".
func (s *sentence) derive(w *word) string {
	var stems []string
	if stem, ok := strings.CutSuffix(w.Text, "ly"); ok {
		stems = []string{stem, stem + "le", strings.TrimSuffix(stem, "i") + "y", strings.TrimSuffix(stem, "al")}
	} else if stem, ok := strings.CutSuffix(w.Text, "ness"); ok {
		stems = []string{stem, strings.TrimSuffix(stem, "i") + "y"}
	}
	for _, stem := range stems {
		if sign := s.adjective(stem); sign != nil {
			return sign.Gloss
		}
	}
	for _, prefix := range []string{"un", "non"} {
		stem, ok := strings.CutPrefix(w.Text, prefix)
		if sign := s.adjective(stem); ok && sign != nil && w.POS != "VERB" {
			return "NOT " + sign.Gloss
		}
		for _, r := range prose.Readings(stem) { // "unexpected", "unknown"
			if signs := s.byWord[r.Lemma]; ok && w.POS == "ADJ" && r.POS == "VERB" && r.Lemma != stem && len(signs) == 1 && signs[0].Gloss == upper(r.Lemma) {
				return "NOT " + signs[0].Gloss
			}
		}
	}
	return ""
}

func (t *Translator) adjective(text string) *asl.Sign {
	const shortest = 3 // letters; "only" is not made from "on"
	for _, sign := range t.byWord[text] {
		if len(text) >= shortest && slices.Contains(sign.Classes, "adjective") {
			return sign
		}
	}
	return nil
}
