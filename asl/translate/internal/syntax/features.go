package syntax

// view holds the rows of weights that a state's features pick, for each of the three things that a move decides.
type view struct {
	kindRows, labelRows, tagRows []uint32

	hidden []uint32 // in training, random numbers that pick features to leave out
}

var kindSalt, labelSalt, tagSalt, doubtSalt = atom(0, 1), atom(0, 2), atom(0, 3), atom(0, 4)

// treeAtoms are the atoms of a tree on the stack.
type treeAtoms struct {
	w, t, c          feature // its head's word, tag and coarse tag
	lemma            feature // a verb's lemma; another word's form
	field, frames    feature // of its sense
	marker           feature
	l1, l2, r1, r2   feature // the relations of its outer dependents
	lt, rt, lw, rw   feature // the tags and words of the outermost
	lefts, rights    feature // its sets of relations
	first, firstWord feature // the tag and word with which it starts
	shape            feature
}

var verbTag = tagIndex("VERB", "")

func (a *treeAtoms) of(slot uint64, s sentence, t *tree) {
	head := &s[t.word]
	lemma, meaning := head.form, head.noun
	if coarse[t.tag] == verbTag {
		lemma, meaning = head.verbLemma, head.verb
	}
	*a = treeAtoms{
		w: atom(slot, head.form), t: atom(slot+1, t.tag), c: atom(slot+2, coarse[t.tag]), lemma: atom(slot+3, lemma),
		field: atom(slot+4, uint16(meaning.field())<<8|uint16(coarse[t.tag])), frames: atom(slot+5, uint16(meaning.frames())<<8|uint16(coarse[t.tag])),
		marker: atom(slot+6, s[t.marker].form),
		l1:     atom(slot+7, t.left[0].relation), l2: atom(slot+8, t.left[1].relation),
		r1: atom(slot+9, t.right[0].relation), r2: atom(slot+10, t.right[1].relation),
		lt: atom(slot+11, t.left[0].tag), rt: atom(slot+12, t.right[0].tag),
		lw: atom(slot+13, s[t.left[0].word].form), rw: atom(slot+14, s[t.right[0].word].form),
		lefts: atom(slot+15, t.leftSet&^modifiers), rights: atom(slot+16, t.rightSet&^modifiers),
		first: atom(slot+17, s[t.first].bestTag()), firstWord: atom(slot+18, s[t.first].form),
		shape: atom(slot+19, head.shape),
	}
}

// modifiers are the relations that say little about what else a word can take.
var modifiers = func() (set uint64) {
	for _, name := range []string{"amod", "advmod", "compound", "nummod", "discourse", "flat"} {
		set |= 1 << relationIndex(name)
	}
	return set
}()

// distance groups a number of words as 1, 2, 3, 4, 5 to 7, 8 to 12, and more.
func distance(words int32) int32 {
	switch {
	case words > 12:
		return 7
	case words > 7:
		return 6
	}
	return min(words, 5)
}

// look finds a state's rows. In the features, x is the top tree of the stack, y the one below and z the third;
// b0, b1 and b2 are the next words.
func (v *view) look(w *weights, s sentence, st *state) {
	top, under, third := &st.top, &st.below.top, &st.below.below.top
	var x, y treeAtoms
	x.of(100, s, top)
	y.of(200, s, under)
	next := s[st.next : st.next+3]
	var (
		zt, zc, zw    = atom(1, third.tag), atom(2, coarse[third.tag]), atom(3, s[third.word].form)
		zLefts        = atom(4, third.leftSet&^modifiers)
		b0w, b1w      = atom(5, next[0].form), atom(6, next[1].form)
		b0t, b1t, b2t = atom(7, next[0].bestTag()), atom(8, next[1].bestTag()), atom(9, next[2].bestTag())
		far           = atom(10, distance(top.word-under.word))
		farNext       = atom(11, distance(st.next-top.word))
		commas        = atom(12, min(2, s[top.word].commas-s[under.word].commas))
		verbs         = atom(13, min(2, s[top.word].verbs-s[under.word].verbs))
		ahead         = atom(14, next[0].nextVerb)
		last, last2   = atom(15, st.lastTags[0]), atom(16, st.lastTags[1])
		lastWord      = atom(17, s[st.next-1].form)
		gap           = atom(18, s[max(0, top.first-1)].bestTag())
		depth         = atom(19, min(st.depth, 4))
		stops         = atom(20, next[0].stops)
		verbsLeft     = atom(21, min(2, s[s.end()].verbs-next[0].verbs))
		b0Second      = atom(22, next[0].choices[1].tag)
		xy, xyc       = x.t + y.t, x.c + y.c
	)
	v.kindRows = w.rows(v.kindRows[:0], kindSalt,
		x.w, x.t, x.w+x.t, y.w, y.t, y.w+y.t, b0w, b0t, b0w+b0t, b1w+b1t, b0t+b0Second+x.t,
		xy, x.w+y.w, x.w+xy, y.w+xy, x.lemma+y.c, y.lemma+x.c, x.lemma+y.lemma,
		x.t+b0t, x.w+b0w, x.w+x.t+b0t, x.t+b0w, x.t+b0t+b1t, x.w+b0t+b1t, x.t+b0w+b1t, x.t+b0t+b1w, x.c+b0w+b1w, x.c+b0t+b1t+b2t,
		xy+b0t, xy+b0w, x.w+y.t+b0t, y.w+x.t+b0t, xyc+b0t+b1t, y.lemma+x.c+b0w, x.field+b0w, x.field+y.c+b0w, y.field+x.c+b0w,
		xy+zt, xyc+zc+b0t, xyc+zw, xyc+zc+zLefts, xyc+zc+x.marker, xyc+zc+y.marker, xyc+depth, xyc+depth+b0t,
		xy+x.l1, xy+x.r1, xy+y.l1, xy+y.r1, xy+x.lt, xy+x.rt, xy+y.lt, xy+y.rt, xyc+x.l1+y.r1, xyc+x.l1+y.l1,
		xyc+x.l1+x.l2, xyc+y.r1+y.r2, x.t+x.r1+x.r2, y.t+y.l1+y.l2, xyc+x.lw, xyc+y.rw, xyc+y.lw, x.c+x.rw+b0t,
		x.t+x.lefts, y.t+y.lefts, x.t+x.rights, y.t+y.rights, xy+x.lefts, xy+y.lefts, xyc+y.rights, xyc+x.lefts+y.lefts,
		x.t+x.lefts+b0t, x.c+x.rights+b0t, x.c+x.rights+b0w, x.lemma+x.rights, y.lemma+y.rights, x.w+x.lefts, y.lemma+x.c+x.lefts,
		xy+x.marker, y.lemma+x.marker, y.c+x.marker+x.lemma, y.field+x.marker, y.field+x.marker+x.field, y.lemma+x.marker+x.field,
		xyc+x.marker+y.marker, xyc+y.marker+b0w, xy+y.marker, x.c+x.marker+b0t, x.c+x.marker+b0w, xyc+x.marker+y.r1, xyc+x.marker+far,
		x.field+y.field, x.field+y.lemma, x.lemma+y.field, x.field+y.field+x.l1, y.frames+x.t+x.lefts, x.frames+b0t+x.rights, x.shape+y.shape+xyc,
		xy+far, x.w+far, y.w+far, xyc+far+x.l1, x.t+b0t+farNext, x.c+b0w+farNext, xy+commas, xyc+commas+x.l1+b0t, xyc+verbs+x.l1,
		xyc+ahead, x.c+x.lefts+ahead, xyc+b0t+ahead, xyc+x.l1+ahead, xyc+depth+verbsLeft, x.c+x.marker+verbsLeft,
		xyc+x.first+gap, xyc+x.firstWord, xyc+y.firstWord, xyc+x.first+y.first, x.c+last+b0t, x.c+lastWord+b0t, x.t+x.lefts+stops+depth,
		xyc+x.l1+y.rights, x.c+x.lefts+y.c+y.marker+b0t, xy+y.lefts+y.rights+depth,
	)
	v.labelRows = v.labelRows[:0]
	if st.depth > 1 {
		v.labelRows = w.rows(v.labelRows, labelSalt,
			x.t, y.t, xyc, xy, x.w, y.w, x.lemma+y.c, y.lemma+x.c, xyc+far, xyc+b0t, xyc+zc,
			x.marker+xyc, y.marker+xyc, x.marker+y.lemma, x.marker+y.t+y.lefts, x.field+y.c+x.l1, y.field+x.c, x.shape+y.shape+xyc,
			x.t+x.lefts, y.t+y.lefts, x.c+x.lefts+y.c, y.c+y.rights+x.c, x.c+x.rights, x.firstWord+xyc, xyc+x.l1+y.r1, y.frames+x.t+x.l1, y.w+x.t+x.l1,
			xyc+x.l1+b0t, xyc+x.l1+ahead,
		)
	}
	v.tagRows = w.rows(v.tagRows[:0], tagSalt,
		b0w, x.t, xy, x.lemma, x.t+x.lefts, x.c+x.rights, last+last2, lastWord, b1t, b1w, last+b1t, b1t+b2t, b0w+x.t, b0t, depth+ahead, depth+verbsLeft+x.c,
	)
	if v.hidden != nil {
		v.kindRows, v.labelRows, v.tagRows = hide(v.kindRows, v.hidden), hide(v.labelRows, v.hidden), hide(v.tagRows, v.hidden)
	}
}

// doubtRows are the rows that weigh the tagger's opinion of a choice. Only their first column is used.
func doubtRows(w *weights, rows []uint32, c choice) []uint32 {
	doubt := atom(1, c.doubt)
	return w.rows(rows, doubtSalt, doubt, doubt+atom(2, coarse[c.tag]), atom(3, c.doubt/2), atom(4, (c.doubt+1)/2), atom(5, min(c.doubt, 1)))
}

// doubtCost is the fixed cost of each step of doubt. Learnt weights adjust it.
const doubtCost = 24 // points

func (v *view) tagScore(w *weights, c choice) int32 {
	var rows [8]uint32
	return w.scoreOf(v.tagRows, c.tag) + w.scoreOf(doubtRows(w, rows[:0], c), 0) - doubtCost*int32(c.doubt)
}
