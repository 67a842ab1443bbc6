package main

import (
	"io"
	"strings"

	"signloop/asl"
)

type lexiconCommands struct {
	List  lexiconListCommand  `cmd:"" help:"Print every sign's gloss."`
	Show  lexiconShowCommand  `cmd:"" help:"Print how a sign is written."`
	Check lexiconCheckCommand `cmd:"" help:"Perform each sign alone and report what is wrong with it."`
	Fit   lexiconFitCommand   `cmd:"" help:"Say what became of each posture of a sign."`
}

func (lexiconCommands) Help() string {
	return `Examples:

	signloop lexicon list
	signloop lexicon show mother
	signloop lexicon check --lexicon my-signs`
}

type lexiconListCommand struct {
	lexiconFlags
}

func (lexiconListCommand) Help() string {
	return `Examples:

	signloop lexicon list
	signloop lexicon list --lexicon my-signs | signloop sweep --gloss --corpus -`
}

func (c *lexiconListCommand) Run(con *console) error {
	lexicon, err := asl.Load(c.Lexicon...)
	if err != nil {
		return err
	}
	var list strings.Builder
	for _, sign := range lexicon.Signs() {
		list.WriteString(sign.Gloss + "\n")
	}
	_, err = io.WriteString(con.stdout, list.String())
	return err
}
