package translate

import "signloop/asl/translate/internal/prose"

// Boundaries returns, for each word of some speech without punctuation, the probability that a sentence ends after it.
func Boundaries(words []string) []float64 { return prose.Boundaries(words) }
