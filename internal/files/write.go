// Package files reads text as people save it, and writes files whole or not at all.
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
	return Replace(path, func(temp string) error {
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

// Replace is WriteAtomic for writers that want a name, such as other programs. It gives
// fill the absolute path of an empty file with path's extension, which then becomes path.
// A device or pipe cannot be replaced, so fill gets its own path.
func Replace(path string, fill func(temp string) error) error {
	if err := CheckPath(path); err != nil {
		return err
	}
	target, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	existing, _ := os.Stat(target) // nil for a new file; creating it reports any other trouble
	switch {
	case existing == nil:
	case !existing.Mode().IsRegular():
		return blame(path, target, fill(target))
	default:
		if target, err = filepath.EvalSymlinks(target); err != nil {
			return err
		}
	}

	temp := filepath.Join(filepath.Dir(target), ".signloop-"+rand.Text()+filepath.Ext(path))
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return blame(path, temp, err)
	}
	defer os.Remove(temp)
	if err = f.Close(); err == nil {
		err = fill(temp)
	}
	if err == nil && existing != nil {
		err = os.Chmod(temp, existing.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temp, target)
	}
	return blame(path, temp, err)
}

// CheckPath finds the common reasons why path could not be written, so that long work need not be lost.
func CheckPath(path string) error {
	if path == "-" {
		return errors.New("cannot write -: name a file, or /dev/stdout")
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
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
