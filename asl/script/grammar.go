package script

import (
	"math"
	"slices"
	"strings"

	"signloop/asl/translate"
)

// dangling are the words on which a sentence hardly ever ends, and where a wrong end would change what is said.
var dangling = setOf(`a an the my your our their its and or but if because to of for with from at into than
	must not never cannot can't don't doesn't didn't won't shouldn't mustn't i we they he she am very`)

var links = setOf("unless until except without because when while where which who whom whose than of with from to")

func dangles(text string) bool { return dangling[strings.ReplaceAll(bare(text), "’", "'")] }

// The log odds that the grammar may give. The parser is often sure and wrong, so a clear pause must be able to outweigh it.
const (
	leastByGrammar, mostByGrammar = -5.0, 4.0
	afterDangling                 = -9.0
)

// grammarOdds returns the log odds, from the words alone, that a sentence ends after each. ends marks those that surely do.
func grammarOdds(words []word, ends []bool) []float64 {
	odds := make([]float64, 0, len(words))
	for len(odds) < len(words) {
		from := len(odds)
		texts := make([]string, slices.Index(ends[from:], true)+1)
		for i := range texts {
			texts[i] = words[from+i].text
		}
		for i, chance := range translate.Boundaries(texts) {
			if dangles(texts[i]) {
				odds = append(odds, afterDangling)
			} else {
				odds = append(odds, min(max(logOdds(chance), leastByGrammar), mostByGrammar))
			}
		}
	}
	return odds
}

// layoutOdds learns from a file how much more often its sentences end where its cues and rows do: far more if a person
// cut it, and no more if a machine did. It returns the log odds to add for each place, by re-estimating their priors.
func layoutOdds(words []word, grammar []float64) (shift [placeCount]float64) {
	const (
		rounds = 4
		// A short file is taken to be like most: as if it had this many more gaps in each place, at the usual odds.
		usualGaps = 20
	)
	usual := [placeCount]float64{withinRow: 0, atRowEnd: 0.5, atCueEnd: 2.5}
	chance := func(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }
	overall := 0.0
	for _, odds := range grammar[:len(words)-1] {
		overall += chance(odds) / float64(len(words)-1)
	}
	shift = usual
	for range rounds {
		var ends, gaps [placeCount]float64
		for i, next := range words[1:] {
			ends[next.follows] += chance(grammar[i] + shift[next.follows])
			gaps[next.follows]++
		}
		for place, gaps := range gaps {
			if gaps > 0 {
				shift[place] = (gaps*(logOdds(ends[place]/gaps)-logOdds(overall)) + usualGaps*usual[place]) / (gaps + usualGaps)
			}
		}
	}
	return shift
}

func logOdds(chance float64) float64 { return math.Log(chance / (1 - chance)) }
