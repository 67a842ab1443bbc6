package translate

import (
	"cmp"
	"slices"
	"strings"

	"signloop/asl"
	"signloop/asl/translate/internal/english"
)

// sense gives a word or phrase a meaning wherever all of its conditions hold.
// In the lists of neighbours, "^" is the clause's edge, "#" a number, "_" any
// word of content, "+verb", "+noun" or "+adjective" a word of that class, and "+ing" one with that ending.
type sense struct {
	words  string // alternatives, separated by commas; a phrase, or a word that ends in "~", is also matched inflected
	after  string // one of these comes directly before
	before string // one of these comes directly after
	near   string // one of these is within cueDistance
	as     class  // the neighbours call for this class
	means  string // alternatives for signsFor; empty if it is not signed
}

// spelledOut as a meaning keeps a word from a sign that means something else.
const spelledOut = "?"

type compiledSense struct {
	sense
	phrase              []string
	after, before, near english.Set
	inflects            bool
}

// senses holds senseTable by first word, the longest phrase first and otherwise in its order.
var senses = func() map[string][]compiledSense {
	index := map[string][]compiledSense{}
	for _, s := range senseTable {
		for words := range strings.SplitSeq(s.words, ",") {
			phrase := strings.Fields(strings.TrimSuffix(words, "~"))
			inflects := len(phrase) > 1 || strings.HasSuffix(words, "~")
			index[phrase[0]] = append(index[phrase[0]], compiledSense{s, phrase, english.NewSet(s.after), english.NewSet(s.before), english.NewSet(s.near), inflects})
		}
	}
	for _, list := range index {
		slices.SortStableFunc(list, func(a, b compiledSense) int { return len(b.phrase) - len(a.phrase) })
	}
	return index
}()

func hasSense(words ...string) bool {
	return slices.ContainsFunc(senses[words[0]], func(s compiledSense) bool { return slices.Equal(s.phrase, words) })
}

// sense applies the first rule that fits at a word, and says how many words it
// took. A rule gives way to a longer phrase of the lexicon, to one as long
// unless the rule has a condition, and to the user's own signs.
func (l *Translator) sense(p phrase, i, phraseLength int) ([]asl.Token, int) {
	if p.text(i) == "" || l.isAdded(p.text(i)) {
		return nil, 0
	}
	for _, r := range english.Readings(p.text(i)) {
		for _, s := range senses[r.Base] {
			if r.Inflection != english.Base && r.Inflection != english.Variant && (!s.inflects || r.Inflection > english.Progressive) {
				continue
			}
			n := len(s.phrase)
			plain := s.as == 0 && len(s.after)+len(s.before)+len(s.near) == 0
			if n < phraseLength || plain && n == phraseLength || !p.startsWith(i+1, s.phrase[1:]) || !p.staysTogether(i, n) || !s.fits(p, i, r.Inflection) {
				continue
			}
			span := p[i : i+n].span()
			if tokens, ok := l.signsFor(s.means, span); ok {
				return tokens, n
			}
			if n == 1 {
				return l.lexicon.Spell(cmp.Or(monthSpellings[r.Base], p.text(i)), span), 1
			}
		}
	}
	return nil, 0
}

func (s compiledSense) fits(p phrase, i int, inflection english.Inflection) bool {
	expected := p.expected(i)
	if inflection == english.Past || inflection == english.Progressive && expected&noun == 0 {
		expected = verb
	}
	own := p[i].role
	return (s.as == 0 || expected&s.as != 0 && (s.as != adjective || expected&noun == 0)) &&
		(len(s.after) == 0 || p.isAmong(s.after, i-1, own) || midAdverbs[p.text(i-1)] && p.isAmong(s.after, p.skipAdverbs(i-1, -1), own)) &&
		(len(s.before) == 0 || p.isAmong(s.before, i+len(s.phrase), own)) &&
		(len(s.near) == 0 || p.around(i, cueDistance).has(s.near))
}

func (p phrase) isAmong(set english.Set, i int, own role) bool {
	text := p.text(i)
	return set[text] || set["^"] && (p.kind(i) == english.Pause || p[i].role != bodyRole && p[i].role != own) || set["#"] && p.isNumber(i) ||
		set["_"] && p.isContent(i) || set["+verb"] && p.isPlainVerb(i) || set["+adjective"] && p.can(i, adjective|adverb) ||
		set["+noun"] && p.can(i, noun) || set["+ing"] && p.inflected(i, english.Progressive)
}

var placeVerbs = english.NewSet("work school class church bed sleep practice dinner lunch breakfast town college court jail")

// isPlainVerb tells the "eat" of "going to eat" from the "school" of "going to school".
func (p phrase) isPlainVerb(i int) bool {
	text := p.text(i)
	if text == "be" || text == "do" || text == "have" {
		return true
	}
	if !p.isContent(i) || p.kind(i) != english.Word || placeVerbs[text] || p.inflected(i, english.Progressive, english.EndsInS) {
		return false
	}
	return p.can(i, verb) || determiners[p.text(i+1)] || objects[p.text(i+1)]
}

// paraphrase replaces the phrases of paraphrases, which would mislead the rules about a clause's shape.
func (l *Translator) paraphrase(p phrase) phrase {
	if p.text(0) == "well" && len(p) > 2 && p.kind(1) == english.Pause {
		p = p[2:]
	}
	out := make(phrase, 0, len(p))
	for i := 0; i < len(p); {
		n, key, replacement := 0, p.text(i), ""
		for j := i + 1; j < i+maxParaphrased && key != "" && p.text(j) != ""; j++ {
			key += " " + p.text(j)
			if plain, ok := paraphrases[key]; ok && !l.isAdded(key) && (key != "let us" || p[i].Span == p[j].Span) {
				n, replacement = j+1-i, plain
			}
		}
		if n == 0 {
			out, i = append(out, p[i]), i+1
		} else {
			out, i = append(out, l.newWords(replacement, p[i:i+n].span())...), i+n
		}
	}
	// ASL says "although A, B" as "A, but B".
	if comma := slices.IndexFunc(out, func(w word) bool { return w.Kind == english.Pause }); comma > 1 && (out.text(0) == "although" || out.text(0) == "though") {
		out[0] = l.newWords("but", out[0].Span)[0]
		rotate(out[:comma+1], 1)
	}
	return out
}
