package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"signloop/anim"
	"signloop/internal/job"
)

type exportCommand struct {
	textFlags
	Output        string `short:"o" file:"clips" required:"" placeholder:"FILE.glb" help:"The file to write, or - for standard output. The lines of a file may go in a folder instead, a file each."`
	AnimationOnly bool   `xor:"only" help:"Leave the avatar's meshes and images out."`
	AvatarOnly    bool   `xor:"only" help:"Write the avatar with no signing, for animations that come apart."`
	signerFlags
}

func (exportCommand) Help() string {
	return `Writes the avatar, with its own materials, and the signing as standard glTF animations of bones and face: one for each line of a file.

Examples:

	signloop export "Thank you" -o thanks.glb
	signloop export --rig avatar.glb --corpus phrases.txt -o all.glb
	signloop export --avatar-only -o avatar.glb
	signloop export --animation-only --corpus phrases.txt -o clips`
}

const glbExtension = ".glb"

func (c *exportCommand) batch() bool {
	return c.textFlags.batch() && c.Output != "-" && !oneFile(c.Output, glbExtension)
}

func (c *exportCommand) Run(ctx context.Context, con *console) (err error) {
	var sentences []job.Sentence
	if !c.AvatarOnly {
		sentences, err = c.sentences(ctx, con, c.Gloss)
	} else if c.given() {
		err = errors.New("--avatar-only signs nothing, so it takes no text")
	}
	if err = cmp.Or(err, c.checkOutput(con)); err != nil {
		return err
	}
	to, err := con.destination("-o", c.Output, glbExtension, c.batch(), sentences)
	if err != nil {
		return err
	}
	signer, err := c.signer(con)
	if err != nil {
		return err
	}
	export := signer.Export
	if c.AnimationOnly {
		export = signer.ExportAnimation
	}
	write := func(path string, performances ...*anim.Performance) error {
		if path == "-" {
			return export(ctx, con.stdout, performances...)
		}
		return con.outputs.Write(path, func(w io.Writer) error { return export(ctx, w, performances...) })
	}
	if to.batch {
		return writeEach(ctx, con, signer, sentences, to, func(_ job.Sentence, performance *anim.Performance, path string) error {
			return write(path, performance)
		})
	}
	performances, err := con.performer(signer).Clips(ctx, sentences)
	if err != nil {
		return err
	}
	var lookout job.Lookout
	for _, performance := range performances {
		if err := lookout.Watch(ctx, "", performance, con.warn); err != nil {
			return err
		}
	}
	return write(c.Output, performances...)
}

func (c *exportCommand) checkOutput(con *console) error {
	switch stdout, _ := con.stdout.(results); {
	case c.Output == "-" && stdout.terminal:
		return errors.New("export writes binary glTF, which a terminal cannot show: send it to a file or a pipe")
	case c.Output != "-" && !c.batch() && !strings.EqualFold(filepath.Ext(c.Output), glbExtension):
		return fmt.Errorf("export writes binary glTF, so the name %s must end in %s", c.Output, glbExtension)
	}
	return nil
}
