package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"signloop"
	"signloop/anim"
	"signloop/internal/job"
)

// execute runs a command, and gives its outputs their names only if all of it succeeds.
// A check that found something worse has succeeded, and its report is wanted.
func (c *console) execute(ctx context.Context, invocation *kong.Context) error {
	defer c.outputs.Discard()
	if err := c.guardFiles(invocation.Selected()); err != nil {
		return err
	}
	err := invocation.Run()
	if err != nil && (ctx.Err() != nil || !errors.Is(err, errRegression)) {
		return err
	}
	if doubts := c.doubts.String(); doubts != "" {
		c.onCommit("%s", doubts)
	}
	return cmp.Or(c.commit(), err)
}

// commit gives their names to the outputs that have been written.
func (c *console) commit() error {
	if err := c.outputs.Commit(); err != nil {
		return err
	}
	for _, note := range c.announced {
		c.note("%s", note)
	}
	c.announced = nil
	return nil
}

// onCommit is note for what is true only once the outputs have their names.
func (c *console) onCommit(format string, args ...any) {
	c.announced = append(c.announced, fmt.Sprintf(format, args...))
}

// checkPNGName passes a name with no extension, such as /dev/stdout, and the empty one of a flag left out.
func checkPNGName(path string) error {
	if extension := filepath.Ext(path); extension != "" && !strings.EqualFold(extension, ".png") {
		return fmt.Errorf("cannot write %s: the picture is a PNG, so its name must end in .png", path)
	}
	return nil
}

// destination is where a flag sends the output of each sentence: one file, or in a batch a folder.
type destination struct {
	flag, path, extension string
	batch                 bool
}

var outputExtensions = []string{".png", ".mp4", ".webm", ".gif", ".vtt", ".glb"}

// destination checks every file of a batch before the first is written. The path is empty for a flag left out.
func (c *console) destination(flag, path, extension string, batch bool, sentences []job.Sentence) (destination, error) {
	d := destination{flag, path, extension, batch}
	if !batch || path == "" {
		return d, nil
	}
	_, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) && slices.Contains(outputExtensions, strings.ToLower(filepath.Ext(path))) {
		return d, fmt.Errorf("here %s names a folder that gets a file for each line, but %s is the name of a file", flag, path)
	}
	for _, s := range sentences {
		if err := c.guard.OutputInNewFolder(flag, filepath.Join(path, s.FileName(extension))); err != nil {
			return d, err
		}
	}
	return d, nil
}

// pathOf also makes a batch's folder.
func (d destination) pathOf(s job.Sentence) (string, error) {
	if !d.batch {
		return d.path, nil
	}
	if err := os.MkdirAll(filepath.Clean(d.path), 0o777); err != nil {
		return "", fmt.Errorf("here %s names a folder: %w", d.flag, err)
	}
	return filepath.Join(d.path, s.FileName(d.extension)), nil
}

// writeEach performs the sentences, all as one or in a batch each in turn, and has write add the outputs.
// A batch is read through first, so that a bad line changes nothing. Then each line's files get their names together, and its path is printed.
func writeEach(ctx context.Context, con *console, signer *signloop.Signer, sentences []job.Sentence,
	to destination, write func(s job.Sentence, performance *anim.Performance, path string) error,
) error {
	performer := con.performer(signer)
	var lookout job.Lookout
	if !to.batch {
		performance, err := performer.PerformAll(ctx, sentences)
		if err != nil {
			return err
		}
		return lookout.Beside(ctx, "", performance, con.warn, func() error { return write(sentences[0], performance, to.path) })
	}
	if err := performer.Check(ctx, sentences); err != nil {
		return err
	}
	return each(ctx, con, sentences, func(s job.Sentence) error {
		performance, err := performer.Perform(ctx, s)
		if performance == nil {
			return err
		}
		path, err := to.pathOf(s)
		if err != nil {
			return err
		}
		if err := lookout.Beside(ctx, s.Place, performance, con.warn, func() error { return write(s, performance, path) }); err != nil {
			return fmt.Errorf("%s: %w", s.Place, err)
		}
		if err := con.commit(); err != nil {
			return err
		}
		_, err = fmt.Fprintln(con.stdout, path)
		return err
	})
}

// oneFile reports whether the lines of a script go in one file, since that is how the output is named.
func oneFile(path, extension string) bool {
	info, err := os.Stat(path)
	if err == nil {
		return !info.IsDir()
	}
	return strings.EqualFold(filepath.Ext(path), extension)
}
