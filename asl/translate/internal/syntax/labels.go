package syntax

import (
	"slices"
	"strings"
)

// tag is a universal part of speech together with a Penn tag. The two are chosen as one.
type tag struct{ pos, penn string }

// Rows of weights have a column for each tag or relation, padded to whole machine words.
const (
	tagColumns      = 64
	relationColumns = 48
)

// tags has the commonest tag of each part of speech first. Index zero stands for no word.
var tags = func() []tag {
	all := []tag{{}}
	for name := range strings.FieldsSeq(`NOUN/NN NOUN/NNS PROPN/NNP PROPN/NNPS PROPN/ADD NUM/CD NUM/LS
		VERB/VB VERB/VBD VERB/VBG VERB/VBN VERB/VBP VERB/VBZ AUX/MD AUX/VB AUX/VBD AUX/VBG AUX/VBN AUX/VBP AUX/VBZ
		ADJ/JJ ADJ/JJR ADJ/JJS ADJ/NNP ADV/RB ADV/RBR ADV/RBS ADV/WRB ADP/IN ADP/RP SCONJ/IN CCONJ/CC INTJ/UH
		PRON/PRP PRON/PRP$ PRON/DT PRON/WDT PRON/WP PRON/WP$ PRON/EX PRON/NN DET/DT DET/PDT DET/WDT PART/TO PART/RB PART/POS
		PUNCT/, PUNCT/. PUNCT/: PUNCT/HYPH PUNCT/-LRB- PUNCT/-RRB- PUNCT/'' PUNCT/NFP SYM/SYM SYM/$ SYM/NN SYM/NFP X/GW X/FW ` + "PUNCT/``") {
		pos, penn, _ := strings.Cut(name, "/")
		all = append(all, tag{pos, penn})
	}
	return all
}()

// coarse numbers each tag's part of speech.
var coarse = func() (table [tagColumns]uint8) {
	for i, t := range tags {
		table[i] = tagIndex(t.pos, "")
	}
	return table
}()

// tagsWhere returns the set of tags that pass a test.
func tagsWhere(test func(tag) bool) (set [tagColumns]bool) {
	for i, t := range tags {
		set[i] = test(t)
	}
	return set
}

// tagIndex returns the index of a tag. One too rare to learn gives the commonest of its part of speech.
func tagIndex(pos, penn string) uint8 {
	if i := slices.Index(tags, tag{pos, penn}); i >= 0 {
		return uint8(i)
	}
	return uint8(max(0, slices.IndexFunc(tags, func(t tag) bool { return t.pos == pos })))
}

// relations are those of UD English. Index zero stands for no relation.
var relations = strings.Fields(`_ root nsubj nsubj:pass nsubj:outer csubj expl obj iobj ccomp xcomp
	obl obl:agent obl:unmarked advcl advcl:relcl advmod aux aux:pass cop mark discourse vocative
	nmod nmod:poss nmod:unmarked nmod:desc appos nummod acl acl:relcl amod det det:predet case
	conj cc cc:preconj fixed flat compound compound:prt list parataxis goeswith punct dep`)

var (
	rootRelation = relationIndex("root")
	copRelation  = relationIndex("cop")
	caseRelation = relationIndex("case")
	markRelation = relationIndex("mark")
	ccRelation   = relationIndex("cc")
)

// relationIndex returns the index of a relation. One too rare to learn loses its subtype, or else becomes "dep".
func relationIndex(name string) uint8 {
	plain, _, _ := strings.Cut(name, ":")
	for _, known := range []string{name, plain} {
		if i := slices.Index(relations, known); i >= 0 {
			return uint8(i)
		}
	}
	return uint8(len(relations) - 1)
}
