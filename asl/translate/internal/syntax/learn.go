package syntax

import (
	"bytes"
	"math/rand/v2"
)

// Example is one or more sentences with their right parse.
type Example struct {
	Words  []Word
	Nodes  []Node
	Speech bool // it is parsed as by ParseSpeech
}

// Lesson is a sentence in several guises, of which each pass of training takes one.
type Lesson struct {
	Guises []Example // the first is the sentence as it was written
	Topic  int       // lessons from one document share this, so that none is tagged with what another has taught
	Made   bool      // it is made from another, so its words are not counted again
}

// Course is everything that a model learns from.
type Course struct {
	Lessons                    []Lesson
	Lemmas                     []Lemma
	Irregulars                 []Irregular
	TaggerPasses, ParserPasses int
	Progress                   func(pass int) // called after each of the parser's passes
}

// The parser must learn from tags as wrong as those that it will meet. So the lessons are dealt into folds, and each
// fold is looked up and tagged with what was learnt from the others.
const folds = 5

const (
	taggerSize = 1_100_000 // bytes
	parserSize = 3_200_000
	step       = 4 // points by which one mistake moves a weight; a byte then keeps an average to a quarter of a step
)

// exercise is an example ready for training.
type exercise struct {
	Example
	sentence sentence
	tags     []uint8 // the right ones, indexed as the sentence is
	fold     int
}

// Train learns a model. The same course always gives the same bytes.
func Train(c Course) *Model {
	m := &Model{dictionary: newDictionary(c, -1)}
	var dictionaries [folds]dictionary
	for fold := range dictionaries {
		dictionaries[fold] = newDictionary(c, fold)
	}
	lessons := make([][]*exercise, len(c.Lessons))
	for i, lesson := range c.Lessons {
		for _, example := range lesson.Guises {
			e := &exercise{Example: example, fold: lesson.Topic % folds, tags: make([]uint8, margin, margin+len(example.Nodes))}
			e.sentence = dictionaries[e.fold].describe(e.Words)
			for _, node := range e.Nodes {
				e.tags = append(e.tags, tagIndex(node.POS, node.Tag))
			}
			lessons[i] = append(lessons[i], e)
		}
	}
	m.tagger = learnTagger(lessons, c.TaggerPasses, -1)
	var taggers [folds]weights
	for fold := range taggers {
		taggers[fold] = learnTagger(lessons, c.TaggerPasses, fold)
	}
	for _, guises := range lessons {
		for _, e := range guises {
			e.sentence.tag(taggers[e.fold])
		}
	}
	m.parser = learnParser(lessons, c.ParserPasses, c.Progress)
	return m
}

// onePass returns a guise of each lesson, in a random order.
func onePass(lessons [][]*exercise, random *rand.Rand) []*exercise {
	pass := make([]*exercise, len(lessons))
	for i, at := range random.Perm(len(lessons)) {
		pass[i] = lessons[at][random.IntN(len(lessons[at]))]
	}
	return pass
}

// learner is an averaged perceptron.
type learner struct {
	weights
	dated  []int64 // each weight's changes, times the clock when they were made
	clock  int64
	random *rand.Rand
}

func newLearner(size int) *learner {
	return &learner{weights: bytes.Repeat([]byte{zeroWeight}, size), dated: make([]int64, size), random: rand.New(rand.NewPCG(1, 1))}
}

// nudge moves one column of some rows by a step, up or down.
func (l *learner) nudge(rows []uint32, column uint8, sign int32) {
	for _, row := range rows {
		at := row + uint32(column)
		was := int32(l.weights[at])
		now := min(max(was+sign*step, 0), 255)
		l.weights[at] = byte(now)
		l.dated[at] += int64(now-was) * l.clock
	}
}

// average returns each weight's mean over the whole of training, rounded.
func (l *learner) average() weights {
	mean := make(weights, len(l.weights))
	for i, w := range l.weights {
		mean[i] = byte((int64(w)*l.clock - l.dated[i] + l.clock/2) / l.clock)
	}
	return mean
}

const (
	tagMargin  = 200 // points by which the right tag must win
	tagDropout = 10  // per cent of features hidden at each word, so that none is relied on alone
)

// learnTagger learns from all the folds but one.
func learnTagger(lessons [][]*exercise, passes, without int) weights {
	l := newLearner(taggerSize)
	var scores [tagColumns]int32
	var rows []uint32
	for range passes {
		for _, e := range onePass(lessons, l.random) {
			if e.fold == without {
				continue
			}
			l.clock++
			for i := margin; i < len(e.tags); i++ {
				rows = l.dropSome(e.sentence.tagRows(l.weights, rows, i), tagDropout)
				l.score(rows, scores[:])
				right, best, rival := e.tags[i], uint8(0), uint8(0)
				for tag := uint8(1); int(tag) < len(tags); tag++ {
					if tag != right && (rival == 0 || scores[tag] > scores[rival]) {
						rival = tag
					}
				}
				if best = right; scores[rival] >= scores[right] {
					best = rival
				}
				e.sentence[i].choices[0].tag = best
				if scores[right] < scores[rival]+tagMargin {
					l.nudge(rows, right, 1)
					l.nudge(rows, rival, -1)
				}
			}
		}
	}
	return l.average()
}

// dropSome removes about a percentage of rows.
func (l *learner) dropSome(rows []uint32, percent int) []uint32 {
	for range len(rows) * percent / 100 {
		last := len(rows) - 1
		rows[l.random.IntN(len(rows))] = rows[last]
		rows = rows[:last]
	}
	return rows
}
