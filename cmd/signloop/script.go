package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"signloop/asl/script"
	"signloop/internal/files"
)

type scriptCommand struct {
	textFlags
	Output string `short:"o" file:"stream" placeholder:"FILE" help:"The file to write; standard output by default."`
	signerFlags
}

func (scriptCommand) Help() string {
	return `Writes a line for each sentence, with its English, its gloss and any times. Comments mark what was spelled or guessed, and the passages that cannot be signed in time. Correct the gloss, and give the file to any command with --script.

Examples:

	signloop script "Do not drink the tap water."
	signloop script --subtitles talk.srt -o talk.yaml
	signloop video --script talk.yaml --over talk.mp4 --captions -o signed.mp4`
}

func (c *scriptCommand) Run(ctx context.Context, con *console) error {
	toFile := c.Output != "" && c.Output != "-"
	// A script is corrected by hand, so a second run must not replace it.
	if info, err := os.Stat(c.Output); toFile && err == nil && info.Mode().IsRegular() {
		if old, _ := files.ReadTextFile(c.Output); script.Edited(old) {
			return fmt.Errorf("%s is a script that has been edited: remove it, or name another file", c.Output)
		}
	}
	sentences, err := c.sentences(ctx, con, c.Gloss)
	if err != nil {
		return err
	}
	signer, err := c.signer(con)
	if err != nil {
		return err
	}
	progress, finish := con.progress("timing")
	lines, err := con.performer(signer).Script(ctx, sentences, progress)
	if finish(); err != nil {
		return err
	}
	if !toFile {
		return script.Write(con.stdout, lines)
	}
	return con.outputs.Write(c.Output, func(w io.Writer) error { return script.Write(w, lines) })
}
