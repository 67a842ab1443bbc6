package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"signloop/anim"
	"signloop/internal/job"
)

type exportCommand struct {
	textFlags
	Output string `short:"o" file:"each" required:"" placeholder:"FILE.glb" help:"The file to write, or with --corpus the folder."`
	signerFlags
}

func (exportCommand) Help() string {
	return `Writes the avatar, with its own materials, and the signing as a standard glTF animation of bones and face.

Examples:

	signloop export "Thank you" -o thanks.glb
	signloop export --rig avatar.glb --corpus phrases.txt -o clips`
}

func (c *exportCommand) batch() bool {
	return c.Corpus != "" || c.textFlags.batch() && !oneFile(c.Output, ".glb")
}

func (c *exportCommand) Run(ctx context.Context, con *console) error {
	const extension = ".glb"
	sentences, err := c.sentences(ctx, con, c.Gloss)
	if err != nil {
		return err
	}
	if !c.batch() && !strings.EqualFold(filepath.Ext(c.Output), extension) {
		return fmt.Errorf("export writes binary glTF, so the name %s must end in %s", c.Output, extension)
	}
	to, err := con.destination("-o", c.Output, extension, c.batch(), sentences)
	if err != nil {
		return err
	}
	signer, err := c.signer(con)
	if err != nil {
		return err
	}
	return writeEach(ctx, con, signer, sentences, to, func(_ job.Sentence, performance *anim.Performance, path string) error {
		return con.outputs.Write(path, func(w io.Writer) error { return signer.Export(ctx, w, performance) })
	})
}
