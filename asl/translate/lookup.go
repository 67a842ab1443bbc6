package translate

import (
	"slices"
	"strings"

	"signloop/asl"
	"signloop/asl/translate/internal/prose"
	"signloop/asl/translate/internal/syntax"
)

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
func (s *sentence) lookUp(w *word) (best *asl.Entry) {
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

func (s *sentence) score(sign *asl.Entry, w *word, key string) int {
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
func (s *sentence) suits(sign *asl.Entry, w *word, key string) bool {
	isVerb := w.POS == "VERB" && w.Rel != "amod" && (w.Text != w.Lemma && !w.tagIs("VBZ") || w.child("obj iobj ccomp").exists() || w.prev.tagIs("MD TO"))
	switch {
	case s.nameSigns[nameKey{sign, key}]:
		return w.name || w.POS == "PROPN" && (w.Case != prose.Lower || w.at == 0) || !s.isOrdinary(key)
	case len(sign.Classes) == 0:
		return !isVerb || key == w.Lemma || !s.lists("names", key)
	case isVerb && !slices.Contains(sign.Classes, "verb") && !slices.Contains(sign.Classes, "other"):
		return key == w.Text && key != w.Lemma && !w.child("obj").exists()
	case key != w.Text && key != w.Lemma && (w.POS == "ADJ" && strings.HasSuffix(w.Text, "ing") || strings.HasSuffix(w.Text, "ings")):
		return false // "promising" and "belongings" have left their verbs' sense
	case key != w.Text && key != w.Lemma && w.posIs("NOUN PROPN"): // "a rose" is no past tense
		return strings.HasSuffix(w.Text, "ing") && slices.Contains(sign.Classes, "verb") || strings.HasSuffix(w.Text, "s")
	}
	return true
}

// takesVerbForNoun keeps a noun's plain synonym from the verb that is written like it: DOG from "they hounded her".
func (s *sentence) takesVerbForNoun(m *match) bool {
	w := m.head
	isNamed := func(it item) bool { return it.class != "" || it.text == w.Text }
	if len(m.words) > 1 || len(m.conditions) > 0 || !strings.HasSuffix(w.Text, "ed") && !strings.HasSuffix(w.Text, "ing") || slices.ContainsFunc(m.pattern[0].items, isNamed) {
		return false
	}
	isNoun := func(r syntax.Reading) bool { return r.POS == "NOUN" }
	if m.meaning == spelled || m.meaning == unsigned || m.meaning == literal || !slices.ContainsFunc(prose.Readings(w.Lemma), isNoun) {
		return false
	}
	signs := s.signsOf(m.meaning, w.Span)
	last := signs[len(signs)-1]
	return !isLetter(last) && slices.Equal(last.Sign.Classes, []string{"noun"})
}

// isOrdinary reports whether a name is also a word.
func (t *Translator) isOrdinary(text string) bool {
	return t.senses.sets["wordnames"][text] || slices.ContainsFunc(t.byWord[text], func(s *asl.Entry) bool { return t.layerOf[s] == 0 })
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

func (t *Translator) adjective(text string) *asl.Entry {
	const shortest = 3 // letters; "only" is not made from "on"
	for _, sign := range t.byWord[text] {
		if len(text) >= shortest && slices.Contains(sign.Classes, "adjective") {
			return sign
		}
	}
	return nil
}
