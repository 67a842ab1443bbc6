package main

import (
	"fmt"
	"strings"

	"signloop/asl"
)

type lexiconShowCommand struct {
	Word []string `arg:"" help:"A gloss, or an English word or phrase."`
	lexiconFlags
}

func (lexiconShowCommand) Help() string {
	return `Prints the entry of every sign that has the gloss or translates the word, ready to copy into a file of your own.

Examples:

	signloop lexicon show THANK-YOU
	signloop lexicon show mom`
}

func (c *lexiconShowCommand) Run(con *console) error {
	lexicon, err := asl.Load(c.Lexicon)
	if err != nil {
		return err
	}
	signs, err := lexicon.Find(strings.TrimSpace(strings.Join(c.Word, " ")))
	if err != nil {
		return err
	}
	entries := make([]string, len(signs))
	for i, sign := range signs {
		entries[i] = fmt.Sprintf("# %s:%d\n%s\n", sign.File, sign.Line, strings.TrimRight(sign.Source, "\n"))
	}
	_, err = fmt.Fprint(con.stdout, strings.Join(entries, "\n"))
	return err
}
