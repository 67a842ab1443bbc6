package asl

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// MaxTextBytes is the length of the longest text or gloss: about two hours of signing.
const MaxTextBytes = 100_000

const spelledPrefix = "fs-"

// ErrNothingToSign is returned for a text with no word or number that can be signed.
var ErrNothingToSign = errors.New("nothing to sign")

var (
	digitGlosses = [10]string{"ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"}
	wordPattern  = regexp.MustCompile(`[A-Za-z0-9'-]+`)
)

// ParseGloss reads gloss.
func (l *Lexicon) ParseGloss(text string) (*Utterance, error) {
	return l.wordByWord(text, func(word string) (*Sign, error) {
		if s := l.Sign(word); s != nil || strings.HasPrefix(word, spelledPrefix) {
			return s, nil
		}
		return nil, l.unknownSign(word)
	})
}

// Translate turns English into signs.
func (l *Lexicon) Translate(text string) (*Utterance, error) {
	return l.wordByWord(text, func(word string) (*Sign, error) {
		if signs := l.byWord[strings.ToLower(word)]; len(signs) > 0 {
			return signs[0], nil
		}
		return nil, nil
	})
}

func (l *Lexicon) wordByWord(text string, find func(string) (*Sign, error)) (*Utterance, error) {
	if len(text) > MaxTextBytes {
		return nil, fmt.Errorf("the text is %d bytes long; the limit is %d", len(text), MaxTextBytes)
	}
	u := &Utterance{Text: text}
	for _, at := range wordPattern.FindAllStringIndex(text, -1) {
		word, source := text[at[0]:at[1]], [2]int(at)
		s, err := find(word)
		if err != nil {
			return nil, err
		}
		if s != nil && !strings.HasPrefix(s.Gloss, spelledPrefix) {
			u.Tokens = append(u.Tokens, Token{Gloss: s.Gloss, Kind: KindSign, Sign: s, Source: source})
			continue
		}
		joined := false
		for _, c := range strings.ToUpper(strings.TrimPrefix(word, spelledPrefix)) {
			t := Token{Gloss: string(c), Kind: KindLetter, Sign: l.byGloss[spelledPrefix+string(c)], Joined: joined, Source: source}
			if c >= '0' && c <= '9' {
				t.Gloss, t.Kind, t.Sign = digitGlosses[c-'0'], KindNumber, l.byGloss[digitGlosses[c-'0']]
			}
			if t.Sign != nil {
				u.Tokens, joined = append(u.Tokens, t), true
			}
		}
		if joined {
			u.Tokens[len(u.Tokens)-1].Break = WordBreak
		}
	}
	if len(u.Tokens) == 0 {
		return nil, ErrNothingToSign
	}
	u.Tokens[len(u.Tokens)-1].Break = SentenceBreak
	return u, nil
}

// Gloss returns the signs on one line, with spelled words as fs-ANA.
func (u *Utterance) Gloss() string {
	var out strings.Builder
	for i, t := range u.Tokens {
		if i > 0 && (!t.Joined || t.Kind != KindLetter) {
			out.WriteByte(' ')
		}
		if t.Kind == KindLetter && !t.Joined {
			out.WriteString(spelledPrefix)
		}
		out.WriteString(t.Gloss)
	}
	return out.String()
}
