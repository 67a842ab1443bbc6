package script

import (
	"strings"
	"unicode"

	"signloop/asl/translate"
)

// FromCues reads cues as speech, and returns a timed line for each sentence. It leaves out sounds, speakers' labels
// and what rolling captions repeat. Sentences end at their punctuation or, where there is none, by pauses and grammar.
func FromCues(cues []Cue) (lines []Line) {
	words := spokenWords(cues)
	odds := endOdds(words)
	latest := 0.0
	for len(words) > 0 {
		n := sentenceLength(words, odds)
		latest = max(latest, words[0].start) // cues may overlap
		lines = append(lines, Line{
			English: joinWords(words[:n]), Start: new(latest), End: new(max(latest, words[n-1].end)), Source: words[0].source,
		})
		words, odds = words[n:], odds[n:]
	}
	return lines
}

// The evidence that a sentence ends between two words, in natural log odds. It adds to the grammar's.
const (
	certain = 100

	perPause     = 5  // for the first second of silence: enough to part "Hello" from "friend", but not "must not" from "drink"
	perLongPause = 1  // for each further second
	atCueEnd     = 1  // people cut cues at phrases, but machines cut them anywhere
	beforeOpener = 5  // a cue or row starts with a capital that no name explains
	unmarked     = -3 // the file has full stops, but none is here
	beforeLower  = -8 // the file has capitals, but none is here
	afterComma   = -3
)

const (
	// shortestPause is in seconds. Editors leave gaps of a few frames between cues in mid-sentence.
	shortestPause = 0.3
	// longestPause, in seconds, ends any sentence, so that none is signed long before it is said.
	longestPause = 15
	// wordsPerStop is the most that a file can have and count as punctuated.
	wordsPerStop = 50
	// A longer sentence is cut where an end is likeliest, but no sooner than after fewestWords.
	mostWords, fewestWords = 60, 12
)

// style is what a file's own habits say about its marks.
type style struct {
	punctuated bool
	cased      bool            // a capital means something: there are some, and some cues start without one
	lower      map[string]bool // the words that it writes in lower case somewhere
}

func styleOf(words []word) style {
	s := style{lower: map[string]bool{}}
	stops, lowerCues, upperCues := 0, false, false
	for _, w := range words {
		if endsSentence(w.text) {
			stops++
		}
		if startsLower(w.text) {
			s.lower[bare(w.text)], lowerCues = true, lowerCues || w.opensCue
		} else {
			upperCues = upperCues || w.opensCue && startsUpper(w.text) && !isI(w.text)
		}
	}
	s.punctuated, s.cased = stops > 0 && stops*wordsPerStop >= len(words), lowerCues && upperCues
	return s
}

// endOdds returns the log odds that a sentence ends after each word.
func endOdds(words []word) []float64 {
	if len(words) == 0 {
		return nil
	}
	s, stops, odds := styleOf(words), fullStops(words), grammarOdds(words)
	odds[len(words)-1] = certain
	for i, w := range words[:len(words)-1] {
		next := words[i+1]
		pause := next.start - w.end
		switch {
		case next.opensTurn || pause > longestPause:
			odds[i] = certain
		case trailsOff(w.text) && (resumes(next.text) || startsLower(next.text)):
			odds[i] = -certain
		case stops[i] || trailsOff(w.text) && next.opensRow:
			odds[i] = certain
		case s.punctuated && !next.opensRow && pause < shortestPause:
			odds[i] -= certain // which still ranks the places to cut a sentence that is too long
		default:
			odds[i] += s.evidence(w, next, pause)
		}
	}
	return odds
}

func (s style) evidence(w, next word, pause float64) (odds float64) {
	add := func(evidence float64, holds bool) {
		if holds {
			odds += evidence
		}
	}
	add(perPause*min(pause, 1)+perLongPause*max(pause-1, 0), pause >= shortestPause)
	add(atCueEnd, next.opensCue)
	add(unmarked, s.punctuated)
	add(afterComma, endsClause(w.text))
	add(beforeLower, s.punctuated && s.cased && startsLower(next.text))
	common := s.lower[bare(next.text)] || neverNames[bare(next.text)]
	add(beforeOpener, s.cased && next.opensRow && startsUpper(next.text) && !isI(next.text) && common && !endsClause(w.text))
	return odds
}

// fullStops reports after which words the translator ends a sentence, which it does not after "Dr." or "a.m.".
func fullStops(words []word) []bool {
	stops := make([]bool, len(words))
	for i := range len(words) - 1 {
		if endsSentence(words[i].text) {
			before := joinWords(words[max(i-1, 0) : i+1])
			for _, sentence := range translate.Sentences(before + " " + words[i+1].text) {
				stops[i] = stops[i] || sentence[0] >= len(before)
			}
		}
	}
	return stops
}

// sentenceLength returns how many of the words make the first sentence.
func sentenceLength(words []word, odds []float64) int {
	for i := range min(len(words), mostWords) {
		if odds[i] > 0 {
			return i + 1
		}
	}
	rank := func(i int) float64 {
		if endsClause(words[i].text) {
			return odds[i] + 3*certain
		}
		return odds[i]
	}
	best := fewestWords - 1
	for i := best; i < mostWords-fewestWords; i++ {
		if rank(i) > rank(best) {
			best = i
		}
	}
	return best + 1
}

// joinWords also takes out the dots with which subtitles carry a sentence from one cue or row to the next.
// Those that stand for a real pause become a comma.
func joinWords(words []word) string {
	texts := make([]string, 0, len(words))
	for i, w := range words {
		text := w.text
		if i+1 < len(words) && words[i+1].opensRow {
			text = trimDots(text, strings.CutSuffix)
			if text != w.text && words[i+1].start-w.end >= pauseToRest && !dangles(text) {
				text += ","
			}
		}
		if i > 0 && w.opensRow {
			text = trimDots(text, strings.CutPrefix)
		}
		if text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, " ")
}

func trimDots(text string, cut func(text, dots string) (string, bool)) string {
	text, _ = cut(text, "...")
	text, _ = cut(text, "…")
	return text
}

func trailsOff(text string) bool {
	return trimDots(text, strings.CutSuffix) != text || text == "-" || strings.HasSuffix(text, "--") || strings.HasSuffix(text, "—")
}

func resumes(text string) bool { return trimDots(text, strings.CutPrefix) != text }

func endsClause(text string) bool {
	text = strings.TrimRight(text, closers)
	return text != "" && strings.ContainsRune(",;:", rune(text[len(text)-1]))
}

func startsUpper(text string) bool {
	return unicode.IsUpper(firstRune(text))
}

func isI(text string) bool {
	stem, _, _ := strings.Cut(strings.ReplaceAll(bare(text), "’", "'"), "'")
	return stem == "i"
}

// bare returns a word in lower case and without the marks around it.
func bare(text string) string { return strings.ToLower(strings.TrimFunc(text, unicode.IsPunct)) }
