package viewer

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// pollInterval is the seconds between looks at a watched folder.
const pollInterval = 0.25

// folderWatch notices files being saved, added or removed.
type folderWatch struct {
	folder, listing string
	waited          float64
}

func newFolderWatch(folder string) folderWatch {
	return folderWatch{folder: folder, listing: list(folder)}
}

// changed lets some seconds pass, and reports whether the folder differs from when it last did so.
func (w *folderWatch) changed(seconds float64) bool {
	if w.waited += seconds; w.waited < pollInterval {
		return false
	}
	before := w.listing
	w.waited, w.listing = 0, list(w.folder)
	return w.listing != before
}

func list(folder string) string {
	if folder == "" {
		return ""
	}
	var listing strings.Builder
	tree := os.DirFS(folder)
	// What cannot be read is left out here, and reported by whoever loads the folder.
	_ = fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, _ error) error {
		if path != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir() {
			return fs.SkipDir
		}
		if info, err := fs.Stat(tree, path); err == nil && !info.IsDir() {
			fmt.Fprintln(&listing, path, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	})
	return listing.String()
}
