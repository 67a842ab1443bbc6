package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"signloop"
	"signloop/diag"
	"signloop/internal/page"
)

// writePage still writes the figures where nothing can be drawn.
func (c *sweepCommand) writePage(ctx context.Context, con *console, signer *signloop.Signer, work diag.Job, report *diag.Report) error {
	if err := os.MkdirAll(c.HTML, 0o777); err != nil {
		return fmt.Errorf("--html names a folder: %w", err)
	}
	options := page.Options{Flags: c.sourceFlags()}
	if report.Finest().Total > 0 {
		if renderer, err := new(pictureFlags).renderer(con, signer.Rig()); err != nil {
			con.warn("", "the page has no pictures: "+err.Error())
		} else {
			defer renderer.Close()
			options.Draw = page.Pictures(ctx, renderer, signer, work)
		}
	}
	con.onCommit("wrote %s", c.pagePath())
	return con.outputs.Write(c.pagePath(), func(w io.Writer) error { return page.Write(w, report, options) })
}

func (c *sweepCommand) pagePath() string { return filepath.Join(c.HTML, "index.html") }

// sourceFlags repeats the flags that name the rig and the signs.
func (c *sweepCommand) sourceFlags() (words []string) {
	for _, flag := range [][2]string{{"--rig", c.Rig}, {"--map", c.Map}} {
		if flag[1] != "" {
			words = append(words, flag[0]+"="+flag[1])
		}
	}
	for _, folder := range c.Lexicon {
		words = append(words, "--lexicon="+folder)
	}
	if c.Gloss {
		words = append(words, "--gloss")
	}
	return words
}
