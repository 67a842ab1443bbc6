package main

import (
	"context"
	"fmt"
	"strings"

	"signloop/asl"
	"signloop/asl/translate"
	"signloop/render"
	"signloop/render/filmstrip"
)

type lexiconShowCommand struct {
	Word   []string `arg:"" help:"A gloss, or an English word or phrase."`
	Output string   `short:"o" file:"out" placeholder:"FILE" help:"Also draw the signs, as a PNG."`
	lexiconFlags
	pictureFlags
	rigFlags
	motionFlags
}

func (lexiconShowCommand) Help() string {
	return `Prints every sign that has the gloss or translates the word, as a sign file that you can save, edit and load with --lexicon.

Examples:

	signloop lexicon show THANK-YOU > thanks.yaml
	signloop lexicon show mom -o mother.png`
}

func (c *lexiconShowCommand) Run(ctx context.Context, con *console) error {
	if err := checkPNGName(c.Output); err != nil {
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
	signs, err := translator.Find(strings.TrimSpace(strings.Join(c.Word, " ")))
	if err != nil {
		return err
	}
	file := "version: 1\nsigns:\n"
	for _, sign := range signs {
		entry := fmt.Sprintf("# %s:%d\n%s", sign.File, sign.Line, strings.TrimRight(sign.Source, "\n"))
		file += "  " + strings.ReplaceAll(entry, "\n", "\n  ") + "\n"
	}
	if _, err = fmt.Fprint(con.stdout, file); err != nil || c.Output == "" {
		return err
	}
	return c.draw(ctx, con, signs)
}

func (c *lexiconShowCommand) draw(ctx context.Context, con *console, signs []*asl.Sign) error {
	signer, renderer, err := c.stage(con, &signerFlags{rigFlags: c.rigFlags, motionFlags: c.motionFlags})
	if err != nil {
		return err
	}
	defer renderer.Close()
	utterance := asl.Utterance{Text: strings.Join(c.Word, " ")}
	for _, sign := range signs {
		utterance.Tokens = append(utterance.Tokens, asl.Token{Gloss: sign.Gloss, Kind: asl.KindSign, Sign: sign, Break: asl.PhraseBreak})
	}
	performance, err := signer.Planner().Plan(ctx, &utterance)
	if err != nil {
		return err
	}
	con.warn("", performance.Warnings...)
	sheet, err := filmstrip.Draw(ctx, renderer, performance, filmstrip.Options{Views: []render.View{render.Front, render.Side, render.Hands}})
	if err != nil {
		return err
	}
	return con.writePNG(c.Output, sheet)
}
