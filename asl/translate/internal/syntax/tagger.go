package syntax

import "slices"

// The tagger reads left to right and offers the parser a few tags for each word. The parser makes the choice.
const (
	maxChoices   = 3
	choiceWindow = 320 // points behind the best tag beyond which one is not offered
	doubtStep    = 40  // points in each step of a choice's doubt
)

// choice is a tag that a word may have.
type choice struct {
	tag   uint8
	doubt uint8 // 0 for the best tag; for the others, from 1, how far behind it they are
}

func (t *token) bestTag() uint8 { return t.choices[0].tag }

// rival returns a part of speech, other than a tag's, about which the tagger had little doubt.
func (t *token) rival(tag uint8) string {
	const little = 3 // steps of doubt
	for _, c := range t.choices {
		if c.tag != 0 && c.doubt <= little && coarse[c.tag] != coarse[tag] {
			return tags[c.tag].pos
		}
	}
	return ""
}

var (
	isClosed    = tagsWhere(func(t tag) bool { return slices.Contains([]string{"AUX", "DET", "PRON", "PART", "CCONJ"}, t.pos) })
	isOpen      = tagsWhere(func(t tag) bool { return t.pos == "NOUN" || t.pos == "VERB" })
	isPlainVerb = tagsWhere(func(t tag) bool { return t.penn == "VB" || t.penn == "VBP" })
	isFinite    = tagsWhere(func(t tag) bool { return slices.Contains([]string{"VBD", "VBP", "VBZ", "MD"}, t.penn) })
)

// allows rules out the tags that the dictionary shows to be absurd, which the weights alone now and then choose:
// a grammar word's for a common noun or verb, and a plain verb's for an inflected one ("are" apart).
func (t *token) allows(tag uint8) bool {
	if isClosed[tag] && isOpen[t.usage.first()] && t.usage.seenTwice() && !isClosed[t.usage.second()] && t.classes != 0 {
		return closedLemmas[t.text] != "" || t.text == "have" || t.text == "do" || t.verbLemma == getLemma
	}
	return !isPlainVerb[tag] || t.isBe || t.classes&(plainVerbBit|inflectedVerbBit) != inflectedVerbBit
}

var getLemma = hashText(0, "get")

// tag fills in every token's choices, and what follows from the best of them.
func (s sentence) tag(w *weights) {
	var scores [tagColumns]int32
	rows := make([]uint32, 0, 64)
	for i := margin; i < int(s.end()); i++ {
		w.score(s.tagRows(w, rows, i), scores[:])
		s[i].choose(&scores)
	}
	s.survey()
}

func (t *token) choose(scores *[tagColumns]int32) {
	var best [maxChoices]uint8
	for tag := uint8(1); int(tag) < len(tags); tag++ {
		moving := tag
		if !t.allows(tag) {
			continue
		}
		for rank := 0; rank < maxChoices && moving != 0; rank++ {
			if best[rank] == 0 || scores[moving] > scores[best[rank]] {
				best[rank], moving = moving, best[rank]
			}
		}
	}
	t.choices = [maxChoices]choice{{tag: best[0]}}
	for rank := 1; rank < maxChoices; rank++ {
		if behind := scores[best[0]] - scores[best[rank]]; behind < choiceWindow {
			t.choices[rank] = choice{best[rank], uint8(1 + behind/doubtStep)}
		}
	}
}

// survey notes at each token what lies before and after it, further than the parser's features look.
func (s sentence) survey() {
	var commas, verbs uint8
	for i := range s {
		t := &s[i]
		t.commas, t.verbs = commas, verbs
		if tags[t.bestTag()].pos == "PUNCT" {
			commas++
		}
		if isFinite[t.bestTag()] {
			verbs++
		}
	}
	var nextVerb, stops uint8
	if last := s[s.end()-1]; last.shape&(hasLetter|hasDigit) == 0 && last.text != "" {
		stops = last.text[0]
	}
	for i := len(s) - 1; i >= 0; i-- {
		switch t := tags[s[i].bestTag()]; {
		case isFinite[s[i].bestTag()]:
			nextVerb = 1
		case t.pos == "SCONJ" || t.pos == "CCONJ" || t.penn == "," || t.penn == "PRP" || t.penn == "WDT" || t.penn == "WP":
			nextVerb = s[i].bestTag() + 1
		}
		s[i].nextVerb, s[i].stops = nextVerb, stops
	}
}

func (s sentence) tagRows(w *weights, rows []uint32, i int) []uint32 {
	t, before, after := &s[i], &s[i-1], &s[i+1]
	var (
		word, p1, p2   = atom(1, t.form), atom(2, before.form), atom(3, s[i-2].form)
		n1, n2         = atom(4, after.form), atom(5, s[i+2].form)
		t1, t2, t3     = atom(6, before.bestTag()), atom(7, s[i-2].bestTag()), atom(8, s[i-3].bestTag())
		shape          = atom(9, t.shape)
		shapeP, shapeN = atom(10, before.shape), atom(11, after.shape)
		used, usedTags = atom(12, uint16(t.usage)), atom(13, uint16(t.usage.bothTags()))
		u1, u2, u3     = atom(14, after.outlook()), atom(15, s[i+2].usage.first()), atom(16, s[i+3].usage.first())
		first1         = atom(17, after.usage.first())
		classes        = atom(18, t.classes)
		likeliest      = atom(19, t.likeliest)
		rare           = atom(20, uint16(t.usage>>14))
		ending2        = atom(21, hashText(0, suffix(t.text, 2)))
		odds           = atom(22, t.noun.frequency()<<3|t.verb.frequency())
		verbBefore     = atom(23, s.verbBefore(i))
	)
	return w.rows(rows[:0], 0,
		atom(0, 0), word, p1, p2, n1, n2, word+p1, word+n1, p1+n1, word+t1, word+first1, word+shape, n1+n2, p1+p2,
		t1, t1+t2, t1+t2+t3, t1+first1, t1+u1, t1+n1, t2+p1, u1, first1+u2, first1+u2+u3, word+first1+u2, word+t1+first1,
		shape, shape+shapeP, shape+shapeN, shape+shapeP+shapeN, shape+rare+classes, shape+usedTags, shape+rare+likeliest,
		used, usedTags, usedTags+t1, usedTags+first1, usedTags+p1, usedTags+n1, atom(24, t.usage.first())+rare,
		classes, classes+likeliest, classes+t1, classes+first1, classes+ending2, odds, odds+t1,
		atom(25, t.noun.field())+shape, atom(26, after.classes)+atom(27, after.likeliest),
		verbBefore, verbBefore+usedTags, verbBefore+ending2+t1,
		atom(30, hashText(0, suffix(t.text, 1))), ending2, ending2+t1, ending2+shape,
		atom(31, hashText(0, suffix(t.text, 3))), atom(32, hashText(0, suffix(t.text, 4))),
		atom(33, hashText(0, prefix(t.text, 1))), atom(34, hashText(0, prefix(t.text, 3))),
		atom(35, hashText(0, suffix(after.text, 3))), atom(36, hashText(0, suffix(before.text, 3))),
		atom(37, min(len(t.text), 8))+shape,
	)
}

// outlook is what a word may be before it is tagged.
func (t *token) outlook() uint32 {
	if t.usage == 0 {
		return 1<<16 | uint32(t.classes)
	}
	return uint32(t.usage.bothTags())
}

// verbBefore returns the tag of the nearest verb among the few words before an index, or zero.
func (s sentence) verbBefore(i int) uint8 {
	const reach = 8 // words
	for j := i - 1; j >= max(margin, i-reach); j-- {
		if pos := tags[s[j].bestTag()].pos; pos == "VERB" || pos == "AUX" {
			return s[j].bestTag()
		}
	}
	return 0
}
