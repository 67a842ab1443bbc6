package syntax

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"
)

// Lemma is a dictionary's word in one class.
type Lemma struct {
	Class  Class
	Text   string
	Count  int   // how often it was met in some corpus
	Field  uint8 // a number under 64 that words of like meaning share
	Frames uint8 // for a verb, up to seven bits for the complements that it takes
}

// Irregular is an inflected form that spelling rules may not lead back to its lemma.
type Irregular struct {
	Class       Class
	Form, Lemma string
}

type entries map[uint32]uint16

// newDictionary leaves out the lessons of one fold.
func newDictionary(c Course, without int) dictionary {
	known := entries{}
	for _, l := range c.Lemmas {
		frequency := min(7, 1+(bits.Len(uint(l.Count))*2+2)/3)
		known[hashText(byte(l.Class), l.Text)] = uint16(frequency) | uint16(l.Field)<<3 | uint16(l.Frames)<<9
	}
	counts := map[string]*[tagColumns]int{}
	for _, lesson := range c.Lessons {
		for i, word := range lesson.Guises[0].Words {
			if lesson.Topic%folds == without || lesson.Made {
				break
			}
			text, node := plainText(word.Text), lesson.Guises[0].Nodes[i]
			if counts[text] == nil {
				counts[text] = new([tagColumns]int)
			}
			counts[text][tagIndex(node.POS, node.Tag)]++
		}
	}
	for _, text := range slices.Sorted(maps.Keys(counts)) {
		known[hashText(usageShelf, text)] = uint16(usageOf(counts[text]))
	}
	d := dictionary{entries: known.pack()}
	offsets := map[string]uint16{}
	for _, form := range c.Irregulars {
		key := hashText(form.Class.irregularShelf(), form.Form)
		if _, taken := known[key]; taken {
			continue
		}
		if lemma, _ := d.base(form.Class, form.Form); lemma == form.Lemma || lemma == form.Lemma+"l" {
			continue // the rules find it, or its American spelling: "install"
		}
		if _, stored := offsets[form.Lemma]; !stored {
			offsets[form.Lemma] = uint16(len(d.lemmas))
			d.lemmas = append(d.lemmas, form.Lemma+"\n"...)
		}
		known[key] = offsets[form.Lemma]
	}
	d.entries = known.pack()
	return d
}

func (e entries) pack() (packed []byte) {
	for _, key := range slices.Sorted(maps.Keys(e)) {
		packed = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint32(packed, key), e[key])
	}
	return packed
}

func usageOf(counts *[tagColumns]int) usage {
	const negligible = 50 // a second tag is ignored if it is this many times rarer than the first
	var first, second, total int
	for tag, n := range counts {
		total += n
		if n > counts[first] {
			first, second = tag, first
		} else if n > counts[second] {
			second = tag
		}
	}
	if counts[second]*negligible < counts[first] {
		second = 0
	}
	dominance := steps(100*counts[first]/total, 60, 80, 95) // per cent
	commonness := steps(total, 2, 5, 20)
	return usage(first | second<<6 | dominance<<12 | commonness<<14)
}

// steps returns how many of some rising thresholds a value reaches.
func steps(value int, thresholds ...int) int {
	n, _ := slices.BinarySearch(thresholds, value+1)
	return n
}
