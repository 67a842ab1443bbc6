package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"signloop/anim"
	"signloop/internal/files"
)

type exportCommand struct {
	textFlags
	Output string `short:"o" required:"" placeholder:"FILE.glb" help:"The file to write, or with --corpus the folder."`
	signerFlags
}

func (exportCommand) Help() string {
	return `Writes the avatar, with its own materials, and the signing as a standard glTF animation of bones and face.

Examples:

	signloop export "Thank you" -o thanks.glb
	signloop export --rig avatar.glb --corpus phrases.txt -o clips`
}

func (c *exportCommand) Run(ctx context.Context, con *console) error {
	const extension = ".glb"
	sentences, err := c.sentences(ctx, con)
	if err != nil {
		return err
	}
	if c.Corpus == "" && !strings.EqualFold(filepath.Ext(c.Output), extension) {
		return fmt.Errorf("export writes binary glTF, so the name %s must end in %s", c.Output, extension)
	}
	signer, err := c.signer(con)
	if err != nil {
		return err
	}
	return writeEach(ctx, con, signer, sentences, c.Output, extension, func(performance *anim.Performance, path string) error {
		if sameFile(path, c.Rig) {
			return fmt.Errorf("%s is the rig itself; choose another name for the export", path)
		}
		return files.WriteAtomic(path, func(w io.Writer) error { return signer.Export(ctx, w, performance) })
	})
}
