package translate

import (
	"cmp"
	"slices"
	"strings"

	"signloop/asl"
	"signloop/asl/translate/internal/english"
)

// The classes of sign to which each inflection can lead. A sign without a class takes any.
var inflects = [...]class{
	english.Base: ^class(0), english.Variant: ^class(0), english.Doer: ^class(0),
	english.EndsInS: noun | verb | timeWord,
	english.Past:    verb, english.Participle: verb, english.Progressive: verb,
	english.Comparative: adjective, english.Superlative: adjective, english.Opposite: adjective,
	english.OfAdjective: adjective | timeWord,
}

// What counts for a sign when several could translate a word.
const (
	addedScore    = 16 // it is the user's own
	classScore    = 5  // its class is the expected one
	cueScore      = 4  // one of its cues is near
	exactScore    = 2  // it lists the word as typed
	noCueScore    = -1 // it has cues, and none is near
	cueDistance   = 4  // words
	particleReach = 3  // words between a verb and its particle: "pick my sister up"
)

// choose picks the sign for a word among its readings.
func (l *Translator) choose(readings []english.Reading, expected class, context phrase) (*asl.Sign, english.Reading) {
	var best *asl.Sign
	bestReading, bestScore := readings[0], 0
	for _, r := range readings {
		for _, s := range l.byWord[r.Base] {
			c := classOfSign(s)
			if c != 0 && c&inflects[r.Inflection] == 0 || isMisread(r, expected) {
				continue
			}
			score := 0
			if l.added[s] {
				score += addedScore
			}
			if c&expected != 0 {
				score += classScore
			}
			if r.Inflection == english.Base {
				score += exactScore
			}
			if isCued(s, context) {
				score += cueScore
			} else if len(s.Cues) > 0 {
				score += noCueScore
			}
			if best == nil || score > bestScore {
				best, bestReading, bestScore = s, r, score
			}
		}
	}
	return best, bestReading
}

// signOf returns the usual sign for a word or phrase as it stands, or nil.
func (l *Translator) signOf(key string) *asl.Sign {
	s, _ := l.choose([]english.Reading{{Base: key}}, 0, nil)
	return s
}

// isMisread keeps "a rose" from RISE: where only a noun fits, a word is no past tense.
func isMisread(r english.Reading, expected class) bool {
	return r.Inflection == english.Past && expected&noun != 0 && expected&adjective == 0
}

func isCued(s *asl.Sign, context phrase) bool {
	return len(s.Cues) > 0 && slices.ContainsFunc(context, func(w word) bool {
		return slices.ContainsFunc(s.Cues, func(cue string) bool { return isFormOf(w.key, cue) })
	})
}

// isFormOf reports whether a word is a base, or its plural or one of its verb forms.
func isFormOf(text, base string) bool {
	return text == base || slices.ContainsFunc(english.Readings(text), func(r english.Reading) bool {
		return r.Base == base && r.Inflection <= english.Progressive
	})
}

// classOf returns every class that the lexicon allows a word.
func (l *Translator) classOf(text string) class {
	var c class
	for _, r := range english.Readings(text) {
		for _, s := range l.byWord[r.Base] {
			c |= classOfSign(s) & inflects[r.Inflection]
		}
	}
	return c
}

// isAdded reports whether one of the user's own signs lists a word.
func (l *Translator) isAdded(text string) bool {
	signs := l.byWord[text]
	return len(signs) > 0 && l.added[signs[0]]
}

// startsWith reports whether the words from i on are forms of the given ones.
func (p phrase) startsWith(i int, words []string) bool {
	if i+len(words) > len(p) {
		return false
	}
	for j, want := range words {
		w := p[i+j]
		if w.key != want && (w.Kind != english.Word || !isFormOf(w.key, want)) || w.Kind == english.Letters && w.Case == english.Capitalised {
			return false
		}
	}
	return true
}

// longestPhrase returns the longest of the lexicon's phrases that starts at a word, or nil.
func (l *Translator) longestPhrase(p phrase, i int) []string {
	var longest []string
	for _, r := range english.Readings(p[i].key) {
		for _, words := range l.phrases[r.Base] {
			if len(words) > len(longest) && p.startsWith(i, words) && p.allowsPhrase(i, words) {
				longest = words
			}
		}
	}
	return longest
}

// phraseAt returns the length of longestPhrase.
func (l *Translator) phraseAt(p phrase, i int) int { return len(l.longestPhrase(p, i)) }

var thirdPersons = english.NewSet("he she they him her them will wants can")

// allowsPhrase rejects words that only happen to stand together.
func (p phrase) allowsPhrase(i int, words []string) bool {
	end := i + len(words)
	switch last := words[len(words)-1]; {
	case words[0] == "meet" && last == "you": // the sign shows the signer doing the meeting
		return !p.around(i, cueDistance).has(thirdPersons) || p.text(i-2) == "i"
	case last == "all":
		return !determiners[p.text(end)] && !timeUnits[p.text(end)] && p.text(end) != "of"
	case words[0] == "i" && p[i+1].key != words[1]: // "I loved you" is not the greeting
		return false
	case last == "welcome" || last == "you" && words[0] == "i":
		return p.text(end) != "to" && p.text(end) != "and"
	}
	return p.staysTogether(i, len(words))
}

// staysTogether reports whether n words go to the same place in their clause.
func (p phrase) staysTogether(i, n int) bool {
	return p[i].role == p[i+n-1].role || p[i].role == linkRole
}

var particles = english.NewSet("up down on off out in over away back know")

// splitPhrase finds a verb whose particle stands behind its object, as in "wake me up". It returns the particle's index, or 0.
func (l *Translator) splitPhrase(p phrase, i int) int {
	if !objects[p.text(i+1)] && !determiners[p.text(i+1)] && p.kind(i+1) != english.Letters {
		return 0
	}
	for at := i + 2; at <= i+1+particleReach && at < len(p); at++ {
		if !particles[p.text(at)] {
			continue
		}
		if p.text(at) != "know" && p[at].role == bodyRole && (determiners[p.text(at+1)] || p.isContent(at+1) || objects[p.text(at+1)]) || p[at].role != p[i].role {
			return 0
		}
		for _, r := range english.Readings(p[i].key) {
			if key := r.Base + " " + p.text(at); l.byWord[key] != nil || hasSense(r.Base, p.text(at)) {
				return at
			}
		}
		return 0
	}
	return 0
}

// signsFor returns the signs of the first alternative that the lexicon can sign in full.
// A word in capitals is a gloss, and one that starts with "fs-" is spelled.
func (l *Translator) signsFor(alternatives string, source [2]int) (tokens []asl.Token, ok bool) {
	for alternative := range strings.SplitSeq(alternatives, "|") {
		if s := l.signOf(alternative); s != nil {
			return []asl.Token{s.Token(source)}, true
		}
		tokens, ok = nil, true
		for text := range strings.FieldsSeq(alternative) {
			s := cmp.Or(l.exact(text), l.signOf(text))
			if letters, spelled := strings.CutPrefix(text, "fs-"); spelled {
				tokens = append(tokens, l.lexicon.Spell(letters, source)...)
			} else if ok = ok && s != nil; ok {
				tokens = append(tokens, s.Token(source))
			}
		}
		if ok {
			return tokens, true
		}
	}
	return nil, false
}
