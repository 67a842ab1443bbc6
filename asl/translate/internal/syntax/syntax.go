// Package syntax finds the grammar of an English sentence. Words go in; out come each word's lemma, its part of speech
// and its place in a Universal Dependencies tree. It also finds where sentences end in speech without punctuation.
// It knows nothing of signs. The weights are learnt by the program in the folder train, and
// model.LICENSE has their credit and terms.
package syntax

import (
	_ "embed"
	"strings"
	"sync"
)

// Case is how a word was capitalised. Where capitals say nothing, as in shouted text, every word should be Lower.
type Case uint8

// The cases.
const (
	Lower Case = iota
	Capitalised
	Capitals
)

// Word is a word, a number or a punctuation mark. A contraction is two words, written out ("do", "not") unless it is 's or 'd.
type Word struct {
	Text string // in lower case
	Case Case
}

// Node is the grammar of one word.
type Node struct {
	Lemma string // in lower case
	POS   string // the universal part of speech: NOUN, VERB
	Tag   string // the Penn tag: NNS, VBD
	Rel   string // the relation to the head: nsubj, acl:relcl
	Head  int    // the index of the head, or NoHead at the root

	OtherPOS string // another part of speech that the tagger thought about as likely, or ""
}

// NoHead is the Head of a sentence's root.
const NoHead = -1

//go:embed model.bin
var builtInFile []byte

// BuiltIn returns the model that is compiled into the program. Its tables are used in place, so this costs no time.
var BuiltIn = sync.OnceValue(func() *Model {
	m, err := Open(builtInFile)
	if err != nil {
		panic(err) // a test opens the same bytes
	}
	return m
})

// Parse returns a node for each word of a sentence. They form one tree, in time proportional to their number.
func (m *Model) Parse(words []Word) []Node {
	if len(words) == 0 {
		return nil
	}
	s := m.dictionary.describe(words)
	s.tag(&m.tagger)
	search := searches.Get().(*search)
	defer searches.Put(search)
	nodes := make([]Node, len(words))
	for at := search.run(&m.parser, s); at.previous != nil; at = at.previous {
		if at.move.kind == shift {
			i, t := at.top.word-margin, tags[at.top.tag]
			nodes[i].POS, nodes[i].Tag = t.pos, t.penn
			nodes[i].OtherPOS = s[at.top.word].rival(at.top.tag)
			nodes[i].Lemma = m.dictionary.lemma(words[i].Text, t)
			continue
		}
		head, dependent := at.previous.arc(at.move.kind)
		nodes[dependent-margin].Rel, nodes[dependent-margin].Head = relations[at.move.label], int(head-margin)
	}
	return nodes
}

// CaseOf returns the case of a word as it was typed.
func CaseOf(typed string) Case {
	switch {
	case typed == "" || typed[0] < 'A' || typed[0] > 'Z':
		return Lower
	case len(typed) > 1 && typed == strings.ToUpper(typed):
		return Capitals
	}
	return Capitalised
}
