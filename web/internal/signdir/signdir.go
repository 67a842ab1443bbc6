// Package signdir follows the user's folders of signs while the service runs, and writes to the last of them.
// Folders go in, and a Signer with their present signs comes out.
package signdir

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"signloop"
)

// Folders is safe for concurrent use.
type Folders struct {
	dirs []string
	log  *slog.Logger

	mutex   sync.Mutex
	signer  *signloop.Signer
	listing string // of the files as they were when last read
	problem error
}

// Open reads the folders, which may be empty, over the built-in signs. The signer gives the rig and the other options,
// and with no folder the signs too.
func Open(signer *signloop.Signer, dirs []string, log *slog.Logger) (*Folders, error) {
	f := &Folders{dirs: dirs, log: log, signer: signer}
	f.load(f.list())
	return f, f.problem
}

// Signer returns a signer with the signs that the files hold now. While there is a problem
// with them it returns that too, and the signer has the last signs that could be read.
func (f *Folders) Signer() (signer *signloop.Signer, problem error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if listing, filled := f.list(); listing != f.listing {
		if f.load(listing, filled); f.problem != nil {
			f.log.Warn("keeping the signs as they were", "error", f.problem)
		} else {
			f.log.Info("read the signs again")
		}
	}
	return f.signer, f.problem
}

// list describes the sign files, so that any change to one changes the listing. It leaves empty folders out of filled.
func (f *Folders) list() (listing string, filled []string) {
	for _, dir := range f.dirs {
		names, err := signFiles(dir)
		if len(names) > 0 || err != nil {
			filled = append(filled, dir)
		}
		listing += fmt.Sprintln(dir, err)
		for _, name := range names {
			if info, err := os.Stat(filepath.Join(dir, name)); err == nil {
				listing += fmt.Sprintln(name, info.Size(), info.ModTime().UnixNano())
			}
		}
	}
	return listing, filled
}

func (f *Folders) load(listing string, dirs []string) {
	f.listing = listing
	options := f.signer.Options()
	if len(f.dirs) > 0 {
		options.Lexicon, options.LexiconDir, options.LexiconDirs = nil, "", dirs
	}
	signer, err := f.signer.With(options)
	if err == nil { // signers made from this one then read no file
		options.Lexicon = signer.Lexicon()
		signer, err = signer.With(options)
	}
	if f.problem = err; err == nil {
		f.signer = signer
	}
}

func signFiles(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && !strings.HasPrefix(name, ".") && slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(name))) {
			names = append(names, name)
		}
	}
	return names, err
}

// Holds reports whether a sign's file is in the folder that Save writes to.
func (f *Folders) Holds(file string) bool {
	return len(f.dirs) > 0 && filepath.Dir(file) == filepath.Clean(f.dirs[len(f.dirs)-1])
}
