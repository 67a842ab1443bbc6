package syntax

import "slices"

const (
	trainingWidth = 8
	parserDropout = 10 // per cent of features hidden in each sentence

	// The points by which the right parse must beat another, for each mistake in that.
	wrongHead     = 300
	wrongRelation = 150
	wrongTag      = 150
)

func learnParser(lessons [][]*exercise, rounds, passes int, progress func(pass int)) weights {
	l := newLearner(parserCells, parserKnown, parserSightings)
	b := &search{width: trainingWidth, view: view{hidden: make([]uint32, 100)}}
	for pass := range rounds * passes {
		if pass > 0 && pass%passes == 0 {
			l.forget()
		}
		for _, e := range onePass(lessons, l.random) {
			l.clock++
			l.learnParse(b, e)
		}
		progress(pass + 1)
	}
	return l.average()
}

// learnParse searches beside the right parse, and corrects the weights at the step where a wrong one leads by most.
func (l *learner) learnParse(b *search, e *exercise) {
	s := e.sentence
	for i := range b.view.hidden {
		b.view.hidden[i] = l.random.Uint32()
	}
	truth := e.truth()
	b.handicap = truth.handicap
	right := append(make([]state, 0, b.begin(s)+1), *start)
	var worstRight, worstWrong *state
	var worstLead int32
	onTrack := &b.beam[0] // the right parse's state in the beam, while it is there
	for _, m := range truth.moves() {
		from := &right[len(right)-1]
		right = append(right, state{})
		now := &right[len(right)-1]
		now.after(from, s, m, from.score+b.view.moveScore(l.weights, s, from, m))
		b.advance(l.weights, s)
		at := slices.IndexFunc(b.beam, func(st state) bool { return st.previous == onTrack && st.move == m })
		if onTrack = nil; at >= 0 {
			onTrack = &b.beam[at]
		}
		rival := 0
		if at == 0 {
			rival = 1
		}
		if rival < len(b.beam) {
			if lead := b.beam[rival].score - now.score; lead >= worstLead {
				worstLead, worstRight, worstWrong = lead, now, &b.beam[rival]
			}
		}
	}
	if worstRight != nil {
		l.correct(&b.view, s, worstRight, worstWrong)
	}
}

// correct moves the weights toward one parse and away from another, from the step at which they part.
func (l *learner) correct(v *view, s sentence, right, wrong *state) {
	parted, steps := 0, 0
	for r, w := right, wrong; r.previous != nil; r, w = r.previous, w.previous {
		if steps++; r.move != w.move {
			parted = steps
		}
	}
	for range parted {
		l.nudgeMove(v, s, right, 1)
		l.nudgeMove(v, s, wrong, -1)
		right, wrong = right.previous, wrong.previous
	}
}

func (l *learner) nudgeMove(v *view, s sentence, st *state, sign int32) {
	v.look(l.noting, s, st.previous)
	l.nudge(v.kindRows, uint8(st.move.kind), sign)
	switch st.move.kind {
	case shift:
		c := s[st.top.word].choices[st.move.label]
		l.nudge(v.tagRows, c.tag, sign)
		l.nudge(doubtRows(l.noting, nil, c), 0, sign)
	case leftArc, rightArc:
		l.nudge(v.labelRows, labelColumn(st.move), sign)
	}
}

// moveScore is what expand adds for one move.
func (v *view) moveScore(w *weights, s sentence, st *state, m move) int32 {
	v.look(w, s, st)
	score := w.scoreOf(v.kindRows, uint8(m.kind))
	switch m.kind {
	case shift:
		score += v.tagScore(w, s[st.next].choices[m.label])
	case leftArc, rightArc:
		score += w.scoreOf(v.labelRows, labelColumn(m))
	}
	return score
}

// hide removes a share of some rows. The same random numbers remove the same features.
func hide(rows, random []uint32) []uint32 {
	for _, r := range random[:len(rows)*parserDropout/100] {
		last := len(rows) - 1
		rows[uint64(r)*uint64(len(rows))>>32] = rows[last]
		rows = rows[:last]
	}
	return rows
}

// truth is the best parse of an exercise that the parser can reach.
type truth struct {
	heads              []int
	relations, choices []uint8 // a word whose right tag is not offered takes the best
}

func (e *exercise) truth() truth {
	t := truth{heads: uncrossed(e.Nodes)}
	for i, node := range e.Nodes {
		offered := slices.IndexFunc(e.sentence[margin+i].choices[:], func(c choice) bool { return c.tag == e.tags[margin+i] })
		t.relations, t.choices = append(t.relations, relationIndex(node.Rel)), append(t.choices, uint8(max(0, offered)))
	}
	return t
}

// handicap gives a wrong move a head start, so that the right parse must win by more the more mistakes its rival makes.
func (t truth) handicap(from *state, m move) int32 {
	if m.kind == shift {
		if m.label != t.choices[from.next-margin] {
			return wrongTag
		}
		return 0
	}
	head, dependent := from.arc(m.kind)
	switch {
	case t.heads[dependent-margin] != int(head-margin):
		return wrongHead
	case t.relations[dependent-margin] != m.label:
		return wrongRelation
	}
	return 0
}

// moves returns the moves that build the parse.
func (t truth) moves() (moves []move) {
	heads := t.heads
	waiting := make([]int, len(heads)) // each word's dependents that are not yet attached
	for _, head := range heads {
		if head != NoHead {
			waiting[head]++
		}
	}
	var stack []int
	for next := 0; next < len(heads) || len(stack) > 0; {
		n := len(stack)
		switch {
		case n > 1 && heads[stack[n-2]] == stack[n-1]:
			moves = append(moves, move{leftArc, t.relations[stack[n-2]]})
			waiting[stack[n-1]]--
			stack = append(stack[:n-2], stack[n-1])
		case n > 1 && heads[stack[n-1]] == stack[n-2] && waiting[stack[n-1]] == 0:
			moves = append(moves, move{rightArc, t.relations[stack[n-1]]})
			waiting[stack[n-2]]--
			stack = stack[:n-1]
		case next == len(heads):
			return append(moves, move{finish, rootRelation})
		default:
			moves, stack = append(moves, move{shift, t.choices[next]}), append(stack, next)
			next++
		}
	}
	return moves
}

// uncrossed returns heads with which no arcs cross, since the parser can build no others.
// An arc over a word that is not under its head is lifted to the head's head.
func uncrossed(nodes []Node) []int {
	heads := make([]int, len(nodes))
	for i, node := range nodes {
		heads[i] = node.Head
	}
	under := func(i, head int) bool {
		for i != NoHead && i != head {
			i = heads[i]
		}
		return i == head
	}
	for lifted := true; lifted; {
		lifted = false
		for i, head := range heads {
			for between := min(i, head) + 1; head != NoHead && between < max(i, head); between++ {
				if !under(between, head) {
					heads[i], lifted = heads[head], true
					break
				}
			}
		}
	}
	return heads
}
