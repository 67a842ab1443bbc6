package syntax

import (
	"math"
	"sync"
)

const (
	beamWidth    = 12 // parses kept at each step
	labelsPerArc = 2  // relations tried for each arc
)

// candidate is a state that is not yet built.
type candidate struct {
	from  *state
	move  move
	score int32
}

// search is a beam search, and the memory that one can pass to the next.
type search struct {
	states   []state // every state of every step
	beam     []state // those of the latest step, the best first
	best     []candidate
	width    int
	handicap func(from *state, m move) int32 // in training, the points that a wrong move is given
	view     view
}

var searches = sync.Pool{New: func() any { return &search{width: beamWidth} }}

// run returns the last state of the best parse.
func (b *search) run(w *weights, s sentence) *state {
	for range b.begin(s) {
		b.advance(w, s)
	}
	return &b.beam[0]
}

// begin returns the number of steps, which is the same for every parse: a shift and an arc for each word.
func (b *search) begin(s sentence) (steps int) {
	steps = 2 * (len(s) - 2*margin)
	if need := steps*b.width + 1; cap(b.states) < need {
		b.states = make([]state, 0, need)
	}
	b.states = append(b.states[:0], *start)
	b.beam = b.states
	return steps
}

func (b *search) advance(w *weights, s sentence) {
	b.best = b.best[:0]
	for i := range b.beam {
		b.expand(w, s, &b.beam[i])
	}
	used := len(b.states)
	b.states = b.states[:used+len(b.best)]
	b.beam = b.states[used:]
	for i, c := range b.best {
		b.beam[i].after(c.from, s, c.move, c.score)
	}
}

// expand offers each move from a state. A move's score is that of its kind plus that of its tag or relation.
func (b *search) expand(w *weights, s sentence, st *state) {
	v := &b.view
	v.look(w, s, st)
	var kinds [lanes]int32
	w.score(v.kindRows, kinds[:])
	if st.next < s.end() {
		for i, c := range s[st.next].choices {
			if c.tag != 0 {
				b.offer(st, move{shift, uint8(i)}, st.score+kinds[shift]+v.tagScore(w, c))
			}
		}
	} else if st.depth == 1 {
		b.offer(st, move{finish, rootRelation}, st.score+kinds[finish])
	}
	if st.depth < 2 {
		return
	}
	var labels [2 * relationColumns]int32
	w.score(v.labelRows, labels[:])
	for _, kind := range []moveKind{leftArc, rightArc} {
		scores := labels[labelColumn(move{kind: kind}):][:len(relations)]
		if _, dependent := st.arc(kind); !s[dependent].isBe {
			scores[copRelation] = math.MinInt16 // only "be" is a copula
		}
		for _, label := range bestLabels(scores) {
			b.offer(st, move{kind, label}, st.score+kinds[kind]+scores[label])
		}
	}
}

func labelColumn(m move) uint8 { return uint8(m.kind-leftArc)*relationColumns + m.label }

func bestLabels(scores []int32) [labelsPerArc]uint8 {
	first, second := rootRelation+1, rootRelation+2
	if scores[second] > scores[first] {
		first, second = second, first
	}
	for label := rootRelation + 3; int(label) < len(scores); label++ {
		switch score := scores[label]; {
		case score > scores[first]:
			first, second = label, first
		case score > scores[second]:
			second = label
		}
	}
	return [...]uint8{first, second}
}

// offer keeps a candidate if it is among the best so far.
func (b *search) offer(from *state, m move, score int32) {
	if b.handicap != nil {
		score += b.handicap(from, m)
	}
	at := len(b.best)
	if at < b.width {
		b.best = append(b.best, candidate{})
	} else if at--; score <= b.best[at].score {
		return
	}
	for ; at > 0 && b.best[at-1].score < score; at-- {
		b.best[at] = b.best[at-1]
	}
	b.best[at] = candidate{from, m, score}
}
