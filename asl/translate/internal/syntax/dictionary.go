package syntax

import (
	"bytes"
	"encoding/binary"
	"sort"
)

// dictionary holds what is known of words out of context: the tags that they had in training, and their word classes.
type dictionary struct {
	entries []byte // sorted records: a 32-bit hash of the shelf and the word, then a 16-bit value
	lemmas  []byte // the lemmas of irregular forms, each ended by a newline
}

const entrySize = 6 // bytes

// A shelf keeps apart the facts about one word. A Class is the shelf of that class's lemmas, whose values are senses.
// Its small letter is the shelf of its irregular forms, whose values are offsets in lemmas.
const usageShelf = 'T' // values are usages

// Class is an open word class.
type Class byte

// The classes.
const (
	Noun      Class = 'N'
	Verb      Class = 'V'
	Adjective Class = 'A'
	Adverb    Class = 'R'
	Name      Class = 'P'
)

func (c Class) irregularShelf() byte { return byte(c) - 'A' + 'a' }

// usage is how a word was tagged in training. From the lowest bit: its commonest tag (6 bits), its second (6),
// how far the first dominates (2), and how common the word is (2). Zero means unseen.
type usage uint16

func (u usage) first() uint8    { return uint8(u & 63) }
func (u usage) second() uint8   { return uint8(u >> 6 & 63) }
func (u usage) bothTags() usage { return u & (1<<12 - 1) }
func (u usage) seenTwice() bool { return u>>14 > 0 }

// sense describes a lemma. From the lowest bit: how common it is, from 1 (3 bits), its field of meaning (6),
// and for a verb the complements that it takes (7). Zero means no such lemma.
type sense uint16

func (s sense) frequency() uint8 { return uint8(s & 7) }
func (s sense) field() uint8     { return uint8(s >> 3 & 63) }
func (s sense) frames() uint8    { return uint8(s >> 9) }

func (d dictionary) find(shelf byte, word string) (uint16, bool) {
	key, n := hashText(shelf, word), len(d.entries)/entrySize
	i := sort.Search(n, func(i int) bool { return binary.LittleEndian.Uint32(d.entries[i*entrySize:]) >= key })
	if i == n || binary.LittleEndian.Uint32(d.entries[i*entrySize:]) != key {
		return 0, false
	}
	return binary.LittleEndian.Uint16(d.entries[i*entrySize+4:]), true
}

func (d dictionary) usage(word string) usage {
	value, _ := d.find(usageShelf, word)
	return usage(value)
}

func (d dictionary) sense(class Class, lemma string) sense {
	value, _ := d.find(byte(class), lemma)
	return sense(value)
}

func (d dictionary) irregular(class Class, form string) string {
	at, ok := d.find(class.irregularShelf(), form)
	if !ok {
		return ""
	}
	lemma, _, _ := bytes.Cut(d.lemmas[at:], []byte("\n"))
	return string(lemma)
}
