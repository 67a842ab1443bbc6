package main

import (
	"context"
	"fmt"

	"signloop/asl"
	"signloop/asl/translate"
)

type glossCommand struct {
	textFlags
	languageFlags
	Full bool `help:"Also print markers, breaks and verb directions, so that --gloss gives the same signing back."`
}

func (glossCommand) Help() string {
	return `Prints one line for each input. A spelled word appears as fs-ANA. The output can be edited and given to any command with --gloss.

Examples:

	signloop gloss "Where does Ana live?"
	signloop gloss --full "If it rains, can you help me?"
	signloop gloss --corpus sentences.txt`
}

func (c *glossCommand) Run(ctx context.Context, con *console) error {
	sentences, err := c.sentences(ctx, con)
	if err != nil {
		return err
	}
	lexicon, err := asl.Load(c.Lexicon)
	if err != nil {
		return err
	}
	translator, err := translate.New(lexicon)
	if err != nil {
		return err
	}
	read := translator.Translate
	if c.Gloss {
		read = lexicon.ParseGloss
	}
	write := (*asl.Utterance).Gloss
	if c.Full {
		write = (*asl.Utterance).FullGloss
	}
	return each(ctx, con, sentences, func(s sentence) error {
		gloss := ""
		if utterance, err := read(s.text); err == nil {
			con.warn(s.place, utterance.Warnings...)
			gloss = write(utterance)
		} else if err := s.excuse(con, err); err != nil {
			return err
		}
		_, err := fmt.Fprintln(con.stdout, gloss)
		return err
	})
}
