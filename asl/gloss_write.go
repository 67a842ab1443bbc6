package asl

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Gloss returns the signs alone on one line, with spelled words as fs-ANA.
func (u *Utterance) Gloss() string { return u.write(false) }

// FullGloss is Gloss with the markers, breaks and verb directions, so that ParseGloss gives the same signing back.
func (u *Utterance) FullGloss() string { return u.write(true) }

func (u *Utterance) write(full bool) string {
	opens, closes := map[int]string{}, map[int]string{}
	if full {
		for _, m := range u.Markers {
			opens[m.First] += string(m.Kind) + "("
			closes[m.Last] += ")"
		}
	}
	var line []string
	first := 0
	for tokens := range words(u.Tokens) {
		last := first + len(tokens) - 1
		word := opens[first] + writeWord(tokens, full) + closes[last]
		if full && last+1 < len(u.Tokens) {
			word += map[Break]string{PhraseBreak: ",", SentenceBreak: "."}[u.Tokens[last].Break]
		}
		line, first = append(line, word), last+1
	}
	return strings.Join(line, " ")
}

// words yields each sign alone, and the joined tokens of each spelled word together.
func words(tokens []Token) iter.Seq[[]Token] {
	return func(yield func([]Token) bool) {
		for len(tokens) > 0 {
			n := 1
			for n < len(tokens) && tokens[n].Joined {
				n++
			}
			if !yield(tokens[:n]) {
				return
			}
			tokens = tokens[n:]
		}
	}
}

// writeWord writes one sign, or the joined tokens of a spelled word.
func writeWord(tokens []Token, full bool) string {
	spelled := full && len(tokens) > 1 || slices.ContainsFunc(tokens, func(t Token) bool { return t.Kind == KindLetter })
	parts := make([]string, len(tokens))
	for i, t := range tokens {
		parts[i] = t.Gloss
		if spelled && t.Kind == KindNumber {
			parts[i] = strconv.Itoa(slices.Index(smallGlosses, t.Gloss))
		}
		if full && t.Subject != Unspecified {
			parts[i] = t.Subject.String() + "-" + parts[i]
		}
		if (full || pointers[t.Gloss].written == Second) && t.Object != Unspecified { // IX says nothing without its place
			parts[i] += "-" + t.Object.String()
		}
		if t.Repeated {
			parts[i] += "++"
		}
	}
	switch {
	case tokens[0].Loan:
		return loanPrefix + strings.Join(parts, "")
	case spelled:
		return spelledPrefix + strings.Join(parts, "")
	}
	return strings.Join(parts, " ")
}
