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

var (
	treebankFolder = flag.String("treebank", "../shared/english", "the folder of ewt-train.conllu.gz and the sets for scoring")
	wordnetFolder  = flag.String("wordnet", "/usr/share/wordnet", "the folder of WordNet 3.0's database")
	modelFile      = flag.String("model", "asl/translate/internal/syntax/model.bin", "the file to write")
	set            = flag.String("score", "dev", "the set to score on: dev or test")
	passes         = flag.Int("passes", 20, "passes over the treebank; with 0, the model file is only scored")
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
	return nil
}

func train() error {
	sentences, err := treebank.Read(filepath.Join(*treebankFolder, "ewt-train.conllu.gz"))
	if err != nil {
		return err
	}
	words := wordnet{folder: *wordnetFolder}
	course := syntax.Course{
		Lessons: lessons(sentences), Lemmas: words.lemmas(), Irregulars: append(irregulars(), words.irregulars()...),
		TaggerPasses: min(*passes, 10), ParserPasses: *passes,
		Progress: func(pass int) { fmt.Fprintf(os.Stderr, "pass %d of %d\n", pass, *passes) },
	}
	if words.err != nil {
		return words.err
	}
	return os.WriteFile(*modelFile, syntax.Train(course).File(), 0o644)
}
