package files

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Guard refuses an output that would replace an input or another output, under whatever name or link.
// Tell it of every input first. The zero value knows of none.
type Guard struct {
	byPath map[string]use // by resolved path, which files yet to be made have too
	// byStamp finds hard links. Links to one file share their stamp, so few files are compared even in a large batch.
	byStamp map[stamp][]use
}

// use is a file and what the command does with it.
type use struct {
	info fs.FileInfo // nil if there is no such file yet
	role string
}

type stamp struct{ size, modified int64 }

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

// Input protects a file. The role, such as "--rig", is for messages.
func (g *Guard) Input(role, path string) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		g.add(pathKey(path), use{info, "an input (" + role + ")"})
	}
}

// OpenInput protects a file that is already open, such as redirected standard input.
func (g *Guard) OpenInput(role string, file fs.File) {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		g.add("", use{info, "an input (" + role + ")"})
	}
}

// Output claims a path for writing. Any number of outputs may share a device, such as /dev/null.
func (g *Guard) Output(role, path string) error {
	if err := checkPath(path); err != nil {
		return err
	}
	return g.OutputInNewFolder(role, path)
}

// OutputInNewFolder is Output for a file whose folder will be made if need be.
func (g *Guard) OutputInNewFolder(role, path string) error {
	info, _ := os.Stat(path)
	if info != nil && !info.Mode().IsRegular() {
		return checkPath(path)
	}
	key := pathKey(path)
	other, taken := g.byPath[key]
	if info != nil {
		for _, known := range g.byStamp[stampOf(info)] {
			if os.SameFile(info, known.info) {
				other, taken = known, true
			}
		}
	}
	if taken {
		return fmt.Errorf("%s would overwrite %s, which is also %s; choose another name", role, path, other.role)
	}
	g.add(key, use{info, "an output (" + role + ")"})
	return nil
}

func (g *Guard) add(key string, u use) {
	if g.byPath == nil {
		g.byPath, g.byStamp = map[string]use{}, map[stamp][]use{}
	}
	g.byPath[key] = u
	if u.info != nil {
		g.byStamp[stampOf(u.info)] = append(g.byStamp[stampOf(u.info)], u)
	}
}

func pathKey(path string) string {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" { // their file systems ignore case by default
		return strings.ToLower(resolve(path))
	}
	return resolve(path)
}

// maxLinks ends a loop of symbolic links, as Linux does.
const maxLinks = 40

// resolve returns the absolute path, free of symbolic links, of a file that need not exist.
// Paths are not cleaned before their links are followed, since link/.. is not the link's own folder.
func resolve(path string) string {
	if !filepath.IsAbs(path) {
		if here, err := os.Getwd(); err == nil {
			path = here + string(filepath.Separator) + path
		}
	}
	links := 0
	var follow func(path string) string
	follow = func(path string) string {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			return resolved
		}
		folder, name := filepath.Split(strings.TrimRightFunc(path, func(r rune) bool { return r == '/' || r == filepath.Separator }))
		if folder == "" || name == "" {
			return path
		}
		folder = follow(folder)
		path = filepath.Join(folder, name)
		target, err := os.Readlink(path)
		if links++; err != nil || links > maxLinks {
			return path
		}
		if !filepath.IsAbs(target) {
			target = folder + string(filepath.Separator) + target
		}
		return follow(target)
	}
	return follow(path)
}
