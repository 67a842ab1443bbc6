package main

import (
	"context"
	"fmt"

	"signloop/asl"
)

type glossCommand struct {
	textFlags
	languageFlags
}

func (glossCommand) Help() string {
	return `Prints one line for each input. A spelled word appears as fs-ANA. The output can be edited and given to any command with --gloss.

Examples:

	signloop gloss "Where does Ana live?"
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
	read := lexicon.Translate
	if c.Gloss {
		read = lexicon.ParseGloss
	}
	return each(ctx, con, sentences, func(s sentence) error {
		gloss := ""
		if utterance, err := read(s.text); err == nil {
			con.warn(s.place, utterance.Warnings...)
			gloss = utterance.Gloss()
		} else if err := s.excuse(con, err); err != nil {
			return err
		}
		_, err := fmt.Fprintln(con.stdout, gloss)
		return err
	})
}
