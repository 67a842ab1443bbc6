// Train learns the syntax package's model from UD English-EWT and WordNet, and scores it. See docs/parser.md.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"signloop/asl/translate/internal/syntax"
	"signloop/asl/translate/internal/syntax/treebank"
)

// rounds of nine passes give 0.7 points more heads than one of twelve, in twice the time.
const rounds = 3

var (
	treebankFolder = flag.String("treebank", "../shared/english", "the folder of ewt-train.conllu.gz and the sets for scoring")
	wordnetFolder  = flag.String("wordnet", "/usr/share/wordnet", "the folder of WordNet 3.0's database")
	modelFile      = flag.String("model", "asl/translate/internal/syntax/model.bin", "the file to write")
	set            = flag.String("score", "dev", "the set to score on: dev or test")
	passes         = flag.Int("passes", 9, "passes over the treebank in each round; with 0, the model file is only scored")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run() error {
	heldOut, err := treebank.Read(filepath.Join(*treebankFolder, "ewt-"+*set+".conllu.gz"))
	if err != nil {
		return err
	}
	if *passes > 0 {
		if err := train(); err != nil {
			return err
		}
	}
	file, err := os.ReadFile(*modelFile)
	if err != nil {
		return err
	}
	model, err := syntax.Open(file)
	if err != nil {
		return err
	}
	for _, c := range treebank.Conditions(heldOut) {
		fmt.Printf("%-11s %v\n", c.Name, treebank.Measure(model, c.Examples))
	}
	recall, precision := treebank.MeasureEnds(model, heldOut)
	fmt.Printf("speech      %.1f%% of the ends are found, and %.1f%% of those found are true\n", recall.Percent(), precision.Percent())
	return nil
}

func train() error {
	sentences, err := treebank.Read(filepath.Join(*treebankFolder, "ewt-train.conllu.gz"))
	if err != nil {
		return err
	}
	words := wordnet{folder: *wordnetFolder}
	course := syntax.Course{
		Lemmas: words.lemmas(), Irregulars: append(irregulars(), words.irregulars()...),
		Rounds: rounds, TaggerPasses: min(*passes, 6), ParserPasses: *passes,
		Progress: func(pass int) { fmt.Fprintf(os.Stderr, "pass %d of %d\n", pass, rounds**passes) },
	}
	addTreebank(&course, sentences)
	addMadeUp(&course)
	if words.err != nil {
		return words.err
	}
	return os.WriteFile(*modelFile, syntax.Train(course).File(), 0o644)
}
