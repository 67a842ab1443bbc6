package syntax

import (
	"math"
	"strings"
)

// The splitter is a semi-Markov conditional random field. A way of cutting some speech into sentences scores the sum
// of what the words round each cut say, and of how much each piece looks like a sentence.
const (
	longestSentence = 50 // words
	stepsPerLogOdd  = 32 // of a stored weight
)

// Ends returns, for each word of some speech without punctuation, the probability that a sentence ends after it.
// That of the last is 1. Capitals are ignored.
func (m *Model) Ends(words []Word) []float64 {
	if len(words) == 0 {
		return nil
	}
	plain := make([]Word, len(words))
	for i, w := range words {
		plain[i].Text = w.Text
	}
	s := m.dictionary.describe(plain)
	s.tag(&m.tagger)
	c := newCutting(s, func(f feature) float64 {
		return (float64(m.splitter[cellOf(f, len(m.splitter))]) - zeroWeight) / stepsPerLogOdd
	})
	ends := make([]float64, len(words))
	for i := range ends {
		ends[i] = c.chanceOfCut(i + 1)
	}
	return ends
}

func cellOf(f feature, cells int) uint64 { return f >> 32 * uint64(cells) >> 32 }

// cutting holds the scores of all the ways to cut some words. Its indices count words, without the margin.
type cutting struct {
	words         sentence
	links         []uint8 // before each word, the number that join clauses, wrapping round
	cuts          []float64
	pieces        [][]float64 // by the index at which a piece ends, and its length less one
	before, after []float64   // the log of the summed odds of the ways up to a cut, and on from it
}

var isLink = tagsWhere(func(t tag) bool { return t.pos == "SCONJ" || t.pos == "CCONJ" || strings.HasPrefix(t.penn, "W") })

func newCutting(s sentence, weight func(feature) float64) *cutting {
	n := len(s) - 2*margin
	c := &cutting{
		words: s, links: make([]uint8, n+1), cuts: make([]float64, n+1), pieces: make([][]float64, n+1),
		before: make([]float64, n+1), after: make([]float64, n+1),
	}
	sum := func(features []feature) (score float64) {
		for _, f := range features {
			score += weight(f)
		}
		return score
	}
	var features []feature
	var ways []float64
	for to := 1; to <= n; to++ {
		if c.links[to] = c.links[to-1]; isLink[s[margin+to-1].bestTag()] {
			c.links[to]++
		}
		features = c.cutFeatures(features[:0], to)
		c.cuts[to], c.pieces[to], ways = sum(features), make([]float64, min(to, longestSentence)), ways[:0]
		for i := range c.pieces[to] {
			features = c.pieceFeatures(features[:0], to-1-i, to)
			c.pieces[to][i] = sum(features) + c.cuts[to]
			ways = append(ways, c.before[to-1-i]+c.pieces[to][i])
		}
		c.before[to] = logSum(ways)
	}
	for from := n - 1; from >= 0; from-- {
		ways = ways[:0]
		for to := from + 1; to <= min(n, from+longestSentence); to++ {
			ways = append(ways, c.pieces[to][to-1-from]+c.after[to])
		}
		c.after[from] = logSum(ways)
	}
	return c
}

// logSum adds numbers that are given as logarithms.
func logSum(logs []float64) float64 {
	const negligible = 20 // below the largest
	largest, sum := math.Inf(-1), 0.0
	for _, l := range logs {
		largest = max(largest, l)
	}
	for _, l := range logs {
		if l > largest-negligible {
			sum += math.Exp(l - largest)
		}
	}
	return largest + math.Log(sum)
}

func (c *cutting) chanceOfCut(at int) float64 {
	return min(1, math.Exp(c.before[at]+c.after[at]-c.before[len(c.before)-1]))
}

func (c *cutting) chanceOfPiece(from, to int) float64 {
	return math.Exp(c.before[from] + c.pieces[to][to-1-from] + c.after[to] - c.before[len(c.before)-1])
}

// cutFeatures are of the words round a cut. The end of the text is not a choice, and has none.
func (c *cutting) cutFeatures(features []feature, at int) []feature {
	if at == len(c.cuts)-1 {
		return features
	}
	s := c.words[at : at+2*margin] // the cut is in its middle
	var w, t [2 * margin]feature
	for i := range s {
		w[i], t[i] = atom(uint64(1+i), s[i].form), atom(uint64(11+i), s[i].bestTag())
	}
	opening, toVerb := c.opening(at)
	verbBefore := atom(20, c.words.verbBefore(margin+at))
	frames := atom(21, s[2].verb.frames()) + t[2]
	return append(features,
		atom(0, 0), w[1], w[2], w[3], w[4], w[1]+w[2], w[2]+w[3], w[3]+w[4], w[3]+w[4]+t[5],
		t[2], t[3], t[1]+t[2], t[2]+t[3], t[3]+t[4], t[0]+t[1]+t[2], t[1]+t[2]+t[3], t[2]+t[3]+t[4], t[3]+t[4]+t[5],
		w[2]+t[3], t[2]+w[3], w[3]+t[4], t[1]+w[2], w[1]+t[2], t[3]+w[4], t[2]+w[3]+t[4], w[3]+t[4]+t[5],
		opening, opening+atom(22, coarse[s[2].bestTag()]), toVerb+w[3], verbBefore+t[3], verbBefore+toVerb, frames+t[3],
		atom(23, s[3].outlook())+t[4], atom(24, s[2].outlook())+t[3], atom(25, s[2].noun.field())+t[2]+t[3],
	)
}

// opening hashes the parts of speech from an index to the first verb, and also only their number.
func (c *cutting) opening(at int) (pattern, length feature) {
	const reach = 5 // words
	n := 0
	for ; n < reach && margin+at+n < int(c.words.end()); n++ {
		tag := c.words[margin+at+n].bestTag()
		if isFinite[tag] {
			return pattern + atom(30, 1), atom(31, n)
		}
		pattern += atom(uint64(32+n), coarse[tag])
	}
	return pattern, atom(31, reach)
}

// pieceFeatures are of some words as one sentence.
func (c *cutting) pieceFeatures(features []feature, from, to int) []feature {
	const manyVerbs, lengthStep = 4, 6
	first, last := &c.words[margin+from], &c.words[margin+to-1]
	nVerbs := min(manyVerbs, c.words[margin+to].verbs-first.verbs)
	var (
		verbs   = atom(40, nVerbs)
		links   = atom(41, min(manyVerbs, c.links[to]-c.links[from+1]))
		length  = atom(42, min(to-from, lengthStep+(to-from)/lengthStep))
		opens   = atom(43, first.bestTag())
		hasVerb = atom(44, min(1, nVerbs))
	)
	return append(features,
		length+verbs, verbs+links, opens+verbs+links, opens+hasVerb+length, atom(45, first.form)+verbs+atom(46, min(2, to-from)),
		opens+atom(47, c.words[margin+min(from+1, to-1)].bestTag())+verbs, hasVerb+atom(48, last.bestTag()),
	)
}
