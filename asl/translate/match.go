package translate

import (
	"cmp"
	"slices"
	"strings"

	"signloop/asl/translate/internal/prose"
	"signloop/asl/translate/internal/syntax"
)

// wordClasses are what may follow a slash in a sense.
var wordClasses = map[string]func(*word) bool{
	"noun":      func(w *word) bool { return w.posIs("NOUN PROPN") && !w.name },
	"verb":      ofPOS("VERB"),
	"auxiliary": ofPOS("AUX"),
	"adjective": ofPOS("ADJ"),
	"adverb":    ofPOS("ADV"),
	"name":      func(w *word) bool { return w.name },
	"number":    func(w *word) bool { return w.Kind == prose.Numeric },
	"time":      (*word).isClockOrDate,
	"price": func(w *word) bool {
		return w.Kind == prose.Numeric && slices.ContainsFunc(w.Number.Gloss, isPriceGloss)
	},
	"pronoun":     ofPOS("PRON"),
	"possessive":  func(w *word) bool { return w.tagIs("PRP$ POS") },
	"determiner":  func(w *word) bool { return w.POS == "DET" || w.Tag == "PRP$" },
	"preposition": func(w *word) bool { return w.POS == "ADP" && w.Tag != "RP" },
	"conjunction": ofPOS("SCONJ CCONJ"),
	"plural":      (*word).isPlural,
	"base":        func(w *word) bool { return w.Tag == "VB" },
	"ing": func(w *word) bool {
		return w.Tag == "VBG" || strings.HasSuffix(w.Text, "ing") && !w.name && isVerbForm(w)
	},
	"present":     func(w *word) bool { return w.tagIs("VBP VBZ") },
	"comparative": func(w *word) bool { return w.tagIs("JJR RBR") },
	"past":        func(w *word) bool { return w.tagIs("VBD VBN") },
	"thing":       (*word).opensNoun,
}

func isPriceGloss(gloss string) bool {
	return has("DOLLAR CENT PERCENT", gloss[strings.LastIndex(gloss, "-")+1:])
}

func isVerbForm(w *word) bool {
	inflects := func(r syntax.Reading) bool { return r.POS == "VERB" && r.Lemma != w.Text }
	return slices.ContainsFunc(prose.Readings(w.Text), inflects) && !w.is("morning evening building ceiling wedding feeling")
}

// match is a sense at a place in a sentence.
type match struct {
	*sense
	words []*word // those of the pattern
	head  *word   // the one among them that the others depend on
	gap   []*word
}

func (m *match) lastWord() *word { return m.words[len(m.words)-1] }

// nearDistance is how many words away "near" looks.
const nearDistance = 8

// neighbours are the conditions that name other words. Each returns those of which one must be among the condition's items.
var neighbours = map[string]func(m *match) []*word{
	"subject":  func(m *match) []*word { return withConjuncts(m.head.clause().subject()) },
	"object":   (*match).objects,
	"modifies": func(m *match) []*word { return m.modified() },
	"verb":     func(m *match) []*word { return []*word{m.head.above((*word).isPredicate)} },
	"with": func(m *match) (words []*word) {
		for _, k := range m.head.kids {
			if !slices.Contains(m.words, k) && k.Rel != "punct" {
				words = append(words, k, k.preposition())
			}
		}
		return slices.DeleteFunc(words, func(w *word) bool { return !w.exists() })
	},
	"before": func(m *match) []*word { return []*word{m.lastWord().next, afterHyphen(m.lastWord())} },
	"after":  func(m *match) []*word { return []*word{m.words[0].prev, m.words[0].behind(notAdverb)} },
	"near": func(m *match) (words []*word) {
		before, after := m.words[0], m.lastWord()
		for range nearDistance {
			before, after = before.prev, after.next
			words = append(words, before, after)
		}
		return slices.DeleteFunc(append(words, m.gap...), func(w *word) bool { return !w.exists() })
	},
}

// states are the conditions that stand alone.
var states = map[string]func(*sentence, *match) bool{
	"negated":  func(_ *sentence, m *match) bool { return m.head.clause().isNegated() || m.head.isNegated() },
	"question": func(s *sentence, m *match) bool { return slices.ContainsFunc(m.words, s.isAsked) },
	"command":  func(_ *sentence, m *match) bool { return m.head.clause().isCommand() },
	"passive": func(_ *sentence, m *match) bool {
		return m.head.isPassive() || (m.head.POS == "AUX" || m.head.is("by")) && m.head.clause().isPassive()
	},
	"capital": func(_ *sentence, m *match) bool { return m.head.Case != prose.Lower && m.head.at > 0 },
	"quoting": func(s *sentence, m *match) bool { return s.framesQuotation(m.head) },
	"brief":   func(s *sentence, _ *match) bool { return s.Brief },
}

// withConjuncts returns a noun and those that are listed with it. For "all of the rules", it returns the rules too.
func withConjuncts(w *word) []*word {
	words := []*word{w}
	isAmount := w.Kind == prose.Numeric || w.is("all some any each both most many much one none several few half")
	for _, k := range w.kids {
		if k.Rel == "conj" || isAmount && k.preposition().is("of") {
			words = append(words, k)
		}
	}
	return words
}

// modified returns the word that a modifier or a preposition belongs to, and for a predicate its subject.
func (m *match) modified() []*word {
	if m.head.child("cop").exists() && m.head.POS == "ADJ" {
		return []*word{m.head.subject()}
	}
	return []*word{m.head.head}
}

// objects returns what fills the gap, or else the object, or else the noun after a pattern that ends in a preposition.
func (m *match) objects() []*word {
	last := m.lastWord()
	switch {
	case len(m.gap) > 0:
		return withConjuncts(headOf(m.gap))
	case last.posIs("ADP SCONJ") && last.head.at > last.at && !slices.Contains(m.words, last.head):
		return withConjuncts(last.head)
	}
	return withConjuncts(m.head.object())
}

// headOf returns the word on which the others depend. If they do not hang together, it prefers a word of content.
func headOf(words []*word) *word {
	var best *word
	for _, w := range words {
		if !slices.Contains(words, w.head) && (best == nil || !best.posIs("VERB NOUN PROPN ADJ") && w.posIs("VERB NOUN PROPN ADJ")) {
			best = w
		}
	}
	return cmp.Or(best, words[0])
}

func (b *senseBook) accepts(it item, w *word) bool {
	switch {
	case it == item{}:
		return w.isEdge()
	case !w.exists() || w.Kind == prose.Verbatim || it.class != "" && !wordClasses[it.class](w):
		return false
	case it.set != "":
		set := b.sets[it.set]
		return set[w.Text] || set[w.Lemma] || set[w.sort]
	}
	return it.text == "" || it.text == w.Text || it.text == w.Lemma
}

// in reports whether an ordinary word is in one of the data's sets, and lists whether one holds a text.
func (t *Translator) in(set string, w *word) bool {
	return !w.name && t.senses.accepts(item{set: set}, w)
}
func (t *Translator) lists(set, text string) bool { return t.senses.sets[set][text] }

var sortSets = map[syntax.Sort]string{syntax.Person: "@people", syntax.Animal: "@animals", syntax.Concrete: "@concrete", syntax.Abstract: "@abstract"}

// sortNouns puts each noun in one of the sets that the dictionary fills, unless the senses list it in one themselves.
// A person's name counts among the people.
func (s *sentence) sortNouns() {
	for _, w := range s.words {
		listed := func(set string) bool { return s.in(set, w) }
		if w.POS == "NOUN" && !slices.ContainsFunc([]string{"people", "animals", "concrete", "abstract", "unsorted"}, listed) {
			w.sort = sortSets[prose.SortOf(w.Lemma)]
		}
		if w.name && w.relIs("nsubj nsubj:pass obj iobj") && s.kindOf(w) == person {
			w.sort = sortSets[syntax.Person]
		}
	}
}

// maxGap is the length in words of the longest noun phrase inside a phrasal verb.
const maxGap = 5

// extend matches the rest of a pattern from a word on, and yields each way in which it can.
func (b *senseBook) extend(m match, pattern []step, w *word, yield func(match)) {
	if len(pattern) == 0 {
		if len(m.words) > 0 {
			yield(m)
		}
		return
	}
	this := pattern[0]
	if this.optional || this.gap {
		b.extend(m, pattern[1:], w, yield)
	}
	if this.gap {
		for n := 0; n < maxGap && (w.opensNoun() || w.Tag == "POS"); n, w = n+1, w.next {
			if m.gap = append(slices.Clip(m.gap), w); !w.posIs("ADJ") || w.Rel != "amod" {
				b.extend(m, pattern[1:], w.next, yield)
			}
		}
		return
	}
	if w.Kind == prose.Mark && w.Text == "-" && len(m.words) > 0 {
		w = w.next
	}
	takes := func(it item) bool {
		isDegree := w.tagIs("JJR JJS RBR RBS") && it.text != w.Text && it.text != "" // "do better" is not "do good"
		// Nor is "in places" "in place".
		isInflected := isDegree || it.text != w.Text && it.text != "" && len(m.words) > 0 && m.words[0].POS == "ADP"
		return b.accepts(it, w) && (len(m.pattern) == 1 || !isInflected) && w.exists() && (!w.name || it.class == "name" || len(m.pattern) > 1 && w.Case == prose.Lower)
	}
	if !w.settled && slices.ContainsFunc(this.items, takes) {
		m.words = append(slices.Clip(m.words), w)
		b.extend(m, pattern[1:], w.next, yield)
	}
}

func (s *sentence) holds(m *match) bool {
	if s.isChance(m) || m.layer == 0 && (m.meaning == "spell" && s.isListedAlone(m.head) || s.takesVerbForNoun(m)) {
		return false
	}
	for _, c := range m.conditions {
		var holds bool
		if state := states[c.name]; state != nil {
			holds = state(s, m)
		} else {
			holds = slices.ContainsFunc(neighbours[c.name](m), func(w *word) bool {
				return len(c.items) == 0 && w.exists() || slices.ContainsFunc(c.items, func(it item) bool { return s.senses.accepts(it, w) })
			})
		}
		if holds == c.negated {
			return false
		}
	}
	return true
}

// matches returns every sense that fits somewhere, the best first: the longest, the user's own,
// a line of senses before a phrase that a sign lists, the most particular, one that names the very form, and the first written.
func (s *sentence) matches() []match {
	var found []match
	for _, w := range s.words {
		for sense := range s.senses.starting(w) {
			s.senses.extend(match{sense: sense}, sense.pattern, w, func(m match) {
				if m.head = headOf(m.words); s.holds(&m) {
					found = append(found, m)
				}
			})
		}
	}
	// In "take place on Monday", "place" is not the object of "take _ on".
	whole := slices.Clone(found)
	found = slices.DeleteFunc(found, func(m match) bool {
		return len(m.gap) > 0 && slices.ContainsFunc(whole, func(o match) bool {
			return len(o.gap) == 0 && o.words[0] == m.words[0] && o.lastWord() == m.gap[len(m.gap)-1] && o.layer >= m.layer && len(o.words) >= len(m.words)
		})
	})
	slices.SortStableFunc(found, func(a, b match) int {
		return cmp.Or(len(b.words)-len(a.words), b.layer-a.layer, b.particularity()-a.particularity(), b.exactness()-a.exactness(), a.order-b.order)
	})
	return found
}

// exactness puts a sense of "left" before one of "leave".
func (m *match) exactness() int {
	w := m.words[0]
	if w.Text != w.Lemma && slices.ContainsFunc(m.pattern[0].items, func(it item) bool { return it.text == w.Text }) {
		return 1
	}
	return 0
}

func (s *sense) particularity() int {
	switch {
	case s.listed:
		return -1
	case slices.ContainsFunc(s.conditions, func(c condition) bool { return !c.negated && (len(c.items) > 0 || states[c.name] != nil) }):
		return 3
	case len(s.conditions) > 0:
		return 2
	case slices.ContainsFunc(s.pattern, func(st step) bool { return len(st.items) > 0 && st.items[0].class != "" }):
		return 1
	}
	return 0
}
