package syntax

// The parser is arc-standard: it shifts each word on to a stack, with a tag, and joins the top two trees of the stack.
type moveKind uint8

const (
	shift    moveKind = iota
	leftArc           // the top tree takes the one below it as a dependent
	rightArc          // the tree below takes the top one
	finish            // the only tree becomes the root
)

type move struct {
	kind  moveKind
	label uint8 // a relation; for a shift, the index of the word's choice
}

// child is a dependent as its head remembers it. The zero value is none.
type child struct {
	word          int32
	tag, relation uint8
}

// tree is a word with the dependents that it has so far.
type tree struct {
	word, first       int32 // the head, and the first word under it
	marker            int32 // its preposition or subordinator, if it has one
	tag               uint8
	left, right       [2]child // the outermost first
	leftSet, rightSet uint64   // a bit for each relation on that side
}

// state is a parse in progress. States share their past, and never change.
type state struct {
	top      tree
	below    *state // the state whose top is the next tree down
	previous *state
	move     move     // what led here from previous
	lastTags [2]uint8 // of the words last shifted, the latest first
	depth    int32
	next     int32 // the next word to shift
	score    int32
}

// start is the state before any word. It lies below itself, so that features need no test for the stack's depth.
var start = func() *state {
	s := &state{next: margin}
	s.below = s
	return s
}()

// arc returns the words that a move would join.
func (st *state) arc(kind moveKind) (head, dependent int32) {
	switch kind {
	case leftArc:
		return st.top.word, st.below.top.word
	case rightArc:
		return st.below.top.word, st.top.word
	}
	return margin + NoHead, st.top.word
}

// after sets a state to what a move makes of another.
func (st *state) after(from *state, s sentence, m move, score int32) {
	*st = *from
	st.previous, st.move, st.score = from, m, score
	switch m.kind {
	case shift:
		tag := s[from.next].choices[m.label].tag
		st.top = tree{word: from.next, first: from.next, tag: tag}
		st.below, st.depth, st.next = from, from.depth+1, from.next+1
		st.lastTags = [2]uint8{tag, from.lastTags[0]}
	case leftArc:
		dependent, head := &from.below.top, &st.top
		head.first, head.leftSet = dependent.first, head.leftSet|1<<m.label
		head.left = [2]child{{dependent.word, dependent.tag, m.label}, head.left[0]}
		if m.label == caseRelation || m.label == markRelation || m.label == ccRelation && head.marker == 0 {
			head.marker = dependent.word
		}
		st.below, st.depth = from.below.below, from.depth-1
	case rightArc:
		st.top = from.below.top
		dependent, head := &from.top, &st.top
		head.rightSet |= 1 << m.label
		head.right = [2]child{{dependent.word, dependent.tag, m.label}, head.right[0]}
		st.below, st.depth = from.below.below, from.depth-1
	case finish:
	}
}
