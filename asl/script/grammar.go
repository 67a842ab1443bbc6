package script

import "strings"

// dangling are the words on which no sentence ends.
var dangling = setOf(`a an the my your our their his its and or but if because to of for with from at into than
	must not never cannot can't don't doesn't didn't won't shouldn't mustn't i we they he she is are am was were very`)

func dangles(text string) bool { return dangling[strings.ReplaceAll(bare(text), "’", "'")] }

// grammarOdds returns the log odds, from the words alone, that a sentence ends after each.
func grammarOdds(words []word) []float64 {
	const usual, unlikely = -3, -9
	odds := make([]float64, len(words))
	for i, w := range words {
		odds[i] = usual
		if dangles(w.text) {
			odds[i] = unlikely
		}
	}
	return odds
}
