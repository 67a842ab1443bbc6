package syntax

import (
	"math"
	"math/rand/v2"
)

const (
	splitterCells  = 150_000 // bytes
	splitterPasses = 4
	splitterRate   = 0.12 // AdaGrad's, in log-odds
)

// learnSplitter maximises the likelihood of the true cuts of some runs of sentences.
func learnSplitter(runs []*exercise) []byte {
	const negligible = 1e-3 // a chance that is not worth a step
	exact, squares := make([]float64, splitterCells), make([]float64, splitterCells)
	var features []feature
	climb := func(slope float64) {
		for _, f := range features {
			at := cellOf(f, splitterCells)
			squares[at] += slope * slope
			exact[at] += splitterRate * slope / math.Sqrt(1+squares[at])
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range splitterPasses {
		for _, i := range random.Perm(len(runs)) {
			lengths := runs[i].lengths()
			if lengths == nil {
				continue
			}
			c := newCutting(runs[i].sentence, func(f feature) float64 { return exact[cellOf(f, splitterCells)] })
			for to := 1; to < len(c.cuts); to++ {
				features = c.cutFeatures(features[:0], to)
				climb(float64(min(1, lengths[to])) - c.chanceOfCut(to))
				for from := to - len(c.pieces[to]); from < to; from++ {
					slope := -c.chanceOfPiece(from, to)
					if lengths[to] == to-from {
						slope++
					}
					if math.Abs(slope) > negligible {
						features = c.pieceFeatures(features[:0], from, to)
						climb(slope)
					}
				}
			}
		}
	}
	cells := make([]byte, splitterCells)
	for i, w := range exact {
		cells[i] = byte(min(max(math.Round(w*stepsPerLogOdd)+zeroWeight, 0), math.MaxUint8))
	}
	return cells
}

// lengths gives each sentence's length at the index of its end. It is nil if one is longer than the splitter allows.
func (e *exercise) lengths() []int {
	lengths, from := make([]int, len(e.Words)+1), 0
	for _, to := range e.Ends {
		if to-from > longestSentence {
			return nil
		}
		lengths[to], from = to-from, to
	}
	return lengths
}
