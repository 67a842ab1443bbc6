// Package files reads text as people save it, keeps a command's outputs off its inputs, and writes files whole or not at all.
package files

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteAtomic makes path hold what write writes. On any error, path is left as it was.
func WriteAtomic(path string, write func(io.Writer) error) error {
	var g Group
	defer g.Discard()
	if err := g.Write(path, write); err != nil {
		return err
	}
	return g.Commit()
}

// Group writes files under temporary names, and gives none its own name until all are written.
// The zero value is empty. Call Discard when done with it.
type Group struct{ staged []staged }

// staged is a finished file that waits beside its target.
type staged struct{ path, temp, target string }

// Write adds a file that holds what write writes.
func (g *Group) Write(path string, write func(io.Writer) error) error {
	return g.Fill(path, func(temp string) error {
		f, err := os.OpenFile(temp, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		buffered := bufio.NewWriter(f)
		if err = write(buffered); err == nil {
			err = buffered.Flush()
		}
		return cmp.Or(err, f.Close())
	})
}

// Fill is Write for writers that want a name, such as other programs. It gives fill the absolute path of an
// empty file with path's extension. A device or pipe cannot be replaced, so fill gets its own path.
func (g *Group) Fill(path string, fill func(temp string) error) error {
	if err := checkPath(path); err != nil {
		return err
	}
	existing, _ := os.Stat(path) // nil for a new file; creating it reports any other trouble
	if existing != nil && !existing.Mode().IsRegular() {
		device, err := filepath.Abs(path)
		if err != nil {
			return err
		}
		return blame(path, device, fill(device))
	}

	target := resolve(path)
	temp := filepath.Join(filepath.Dir(target), ".signloop-"+rand.Text()+filepath.Ext(path))
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return blame(path, temp, err)
	}
	if err = f.Close(); err == nil {
		err = fill(temp)
	}
	if err == nil && existing != nil {
		err = os.Chmod(temp, existing.Mode().Perm())
	}
	if err != nil {
		_ = os.Remove(temp) // the first failure is the one to report
		return blame(path, temp, err)
	}
	g.staged = append(g.staged, staged{path, temp, target})
	return nil
}

// Commit gives every file its name, and leaves the group empty.
func (g *Group) Commit() error {
	for ; len(g.staged) > 0; g.staged = g.staged[1:] {
		s := g.staged[0]
		if err := os.Rename(s.temp, s.target); err != nil {
			return fmt.Errorf("cannot write %s: %w", s.path, cmp.Or(errors.Unwrap(err), err))
		}
	}
	return nil
}

// Discard removes the files that were not committed.
func (g *Group) Discard() {
	for _, s := range g.staged {
		_ = os.Remove(s.temp) // whatever led here is the failure to report
	}
	g.staged = nil
}

// checkPath finds the common reasons why path could not be written.
func checkPath(path string) error {
	if path == "-" {
		return errors.New("cannot write -: name a file, or /dev/stdout")
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	}
	if _, err := os.Stat(filepath.Dir(resolve(path))); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot write %s: the folder %s does not exist", path, filepath.Dir(path))
	}
	return nil
}

// blame rewords a failure on the temporary file with the name that the user knows.
func blame(path, temp string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path == temp {
		return fmt.Errorf("cannot write %s: %w", path, failure.Err)
	}
	return err
}
