package syntax

import "slices"

const (
	trainingWidth = 8
	moveMargin    = 200 // points by which the right parse must win, for each move in which another differs
)

func learnParser(lessons [][]*exercise, passes int, progress func(pass int)) weights {
	l := newLearner(parserSize)
	b := &search{width: trainingWidth}
	for pass := range passes {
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
	right := append(make([]state, 0, b.begin(s, e.Speech)+1), *start)
	var worstRight, worstWrong *state
	var worstLead int32
	onTrack := &b.beam[0] // the right parse's state in the beam, while it is there
	for _, m := range e.rightMoves() {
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
			if lead := b.beam[rival].score + moveMargin - now.score; lead >= worstLead {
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
	v.look(l.weights, s, st.previous)
	l.nudge(v.kindRows, uint8(st.move.kind), sign)
	switch st.move.kind {
	case shift:
		c := s[st.top.word].choices[st.move.label]
		l.nudge(v.tagRows, c.tag, sign)
		l.nudge(doubtRows(l.weights, nil, c), 0, sign)
	case leftArc, rightArc:
		l.nudge(v.labelRows, labelColumn(st.move), sign)
	}
}

// moveScore is what expand adds for one move.
func (v *view) moveScore(w weights, s sentence, st *state, m move) int32 {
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

// rightMoves returns the moves that build an exercise's trees. A word whose right tag is not offered takes the best.
func (e *exercise) rightMoves() (moves []move) {
	heads := uncrossed(e.Nodes)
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
			moves = append(moves, move{leftArc, relationIndex(e.Nodes[stack[n-2]].Rel)})
			waiting[stack[n-1]]--
			stack = append(stack[:n-2], stack[n-1])
		case n > 1 && heads[stack[n-1]] == stack[n-2] && waiting[stack[n-1]] == 0:
			moves = append(moves, move{rightArc, relationIndex(e.Nodes[stack[n-1]].Rel)})
			waiting[stack[n-2]]--
			stack = stack[:n-1]
		case next == len(heads):
			return append(moves, move{finish, rootRelation})
		case n == 1 && heads[stack[0]] == NoHead && waiting[stack[0]] == 0:
			moves, stack = append(moves, move{restart, rootRelation}), nil
		default:
			offered := slices.IndexFunc(e.sentence[margin+next].choices[:], func(c choice) bool { return c.tag == e.tags[margin+next] })
			moves, stack = append(moves, move{shift, uint8(max(0, offered))}), append(stack, next)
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
