package main

import (
	"context"

	"signloop/asl"
	"signloop/asl/translate"
	"signloop/internal/job"
)

type glossCommand struct {
	textFlags
	languageFlags
	Full bool `help:"Also print markers, breaks and verb directions, so that --gloss gives the same signing back."`
	JSON bool `name:"json" help:"Print a line of JSON for each input, with the source of each sign, the spelled words and the guesses."`
}

func (glossCommand) Help() string {
	return `Prints one line for each input. A spelled word appears as fs-ANA. The output can be edited and given to any command with --gloss.

Examples:

	signloop gloss "Where does Ana live?"
	signloop gloss --full "If it rains, can you help me?"
	signloop gloss --corpus sentences.txt`
}

func (c *glossCommand) Run(ctx context.Context, con *console) error {
	sentences, err := c.sentences(ctx, con, c.Gloss)
	if err != nil {
		return err
	}
	lexicon, err := asl.Load(c.Lexicon...)
	if err != nil {
		return err
	}
	translator, err := translate.New(lexicon)
	if err != nil {
		return err
	}
	reader := job.Reader{Translator: translator, Gloss: c.Gloss, Warn: con.warn, Doubts: &con.doubts}
	return each(ctx, con, sentences, func(s job.Sentence) error { return reader.WriteGloss(con.stdout, s, c.Full, c.JSON) })
}
