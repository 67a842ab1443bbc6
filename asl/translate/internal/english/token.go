// Package english reads English as people type it: sentences, words, numbers,
// contractions and inflections. It knows nothing of signs.
package english

import (
	"strconv"
	"strings"
)

// Sentence is a run of tokens up to a full stop, a question mark or a blank line.
type Sentence struct {
	Tokens []Token
	End    byte // '.', '?' or '!'; zero where the text just stops
}

// Kind is what a token is.
type Kind int

// The kinds of token.
const (
	Word     Kind = iota // Text is in lower case, without accents or contractions
	Letters              // Text is to be spelled: an abbreviation, a code, a piece of an address
	Count                // Value
	Ordinal              // Value
	Year                 // Value
	Digits               // Text is read digit by digit
	Clock                // Value is the hour, and Text the minutes if there are any
	Verbatim             // Span holds what stood between square brackets
	Pause                // a comma, a dash or the like
)

// Case is how a word was capitalised. In text that is all capitals or in
// title case, where capitals say nothing, every word is Lower.
type Case int

// The cases.
const (
	Lower Case = iota
	Capitalised
	Capitals
)

// Token is a word, a number or a pause.
type Token struct {
	Kind  Kind
	Text  string
	Value int64
	Case  Case
	Span  [2]int // the bytes of the text that it came from
}

// Possessive is the Text of the word that stands for the 's of "Ana's book".
const Possessive = "'s"

// Key is what a token is looked up by: its word, or its figures.
func (t Token) Key() string {
	if t.Kind == Count || t.Kind == Ordinal || t.Kind == Year || t.Kind == Clock {
		return strconv.FormatInt(t.Value, 10) + [...]string{Ordinal: "th", Clock: ":"}[t.Kind]
	}
	return t.Text
}

// Plain returns the keys of a phrase's tokens, so that a dictionary's entries match scanned text.
func Plain(phrase string) []string {
	if strings.Trim(phrase, "abcdefghijklmnopqrstuvwxyz") == "" && longForms[phrase] == "" {
		return strings.Fields(phrase)
	}
	var keys []string
	sentences, _ := Scan(phrase, nil)
	for _, sentence := range sentences {
		for _, t := range sentence.Tokens {
			keys = append(keys, t.Key())
		}
	}
	return keys
}

// Set is a set of words.
type Set map[string]bool

// NewSet makes a set of the words in the lists, which are separated by spaces.
func NewSet(lists ...string) Set {
	set := Set{}
	for _, list := range lists {
		for word := range strings.FieldsSeq(list) {
			set[word] = true
		}
	}
	return set
}

// NewTable reads pairs written as "key=value" and separated by commas.
func NewTable(pairs string) map[string]string {
	table := map[string]string{}
	for pair := range strings.SplitSeq(pairs, ",") {
		key, value, _ := strings.Cut(strings.TrimSpace(pair), "=")
		table[key] = value
	}
	return table
}

// wordAt returns the word at an index, or "" if there is none.
func wordAt(tokens []Token, i int) string {
	if i < 0 || i >= len(tokens) || tokens[i].Kind != Word {
		return ""
	}
	return tokens[i].Text
}
