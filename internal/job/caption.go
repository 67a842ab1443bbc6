package job

import (
	"iter"
	"regexp"
	"strings"

	"signloop/asl"
)

var englishWord = regexp.MustCompile(`[\pL\pM\pN]+(?:['’][\pL]+)?`)

// caption makes English the text of an utterance that was read from gloss, and finds the word that each sign is for:
// the one that the translator gave the same sign, or else one that the sign lists. translated may be nil.
func caption(u *asl.Utterance, english string, translated *asl.Utterance) {
	sources := map[string][][2]int{} // by gloss, in the translation's order
	if translated != nil {
		for gloss, tokens := range wordsOf(translated.Tokens) {
			sources[gloss] = append(sources[gloss], tokens[0].Source)
		}
	}
	written := map[string][][2]int{} // by word in lower case
	for _, span := range englishWord.FindAllStringIndex(english, -1) {
		word := strings.ToLower(english[span[0]:span[1]])
		written[word] = append(written[word], [2]int(span))
	}
	take := func(from map[string][][2]int, keys ...string) (source [2]int, ok bool) {
		for _, key := range keys {
			if spans := from[key]; len(spans) > 0 {
				from[key] = spans[1:]
				return spans[0], true
			}
		}
		return source, false
	}
	for gloss, tokens := range wordsOf(u.Tokens) {
		source, ok := take(sources, gloss)
		if !ok {
			source, ok = take(written, strings.ToLower(gloss))
		}
		if !ok && len(tokens) == 1 {
			source, _ = take(written, tokens[0].Sign.Words...)
		}
		for i := range tokens {
			tokens[i].Source = source
		}
	}
	u.Text, u.Spelled, u.Guesses = english, nil, nil
}

// wordsOf yields each sign or spelled word, with the glosses of its tokens run together.
func wordsOf(tokens []asl.Token) iter.Seq2[string, []asl.Token] {
	return func(yield func(string, []asl.Token) bool) {
		for first, next := 0, 0; first < len(tokens); first = next {
			var gloss strings.Builder
			for ; next < len(tokens) && (next == first || tokens[next].Joined); next++ {
				gloss.WriteString(tokens[next].Gloss)
			}
			if !yield(gloss.String(), tokens[first:next]) {
				return
			}
		}
	}
}
