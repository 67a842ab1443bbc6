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
	folders []string
	listing string
	waited  float64
}

func newFolderWatch(folders []string) folderWatch {
	return folderWatch{folders: folders, listing: list(folders)}
}

// changed lets some seconds pass, and reports whether a folder differs from when it last did so.
func (w *folderWatch) changed(seconds float64) bool {
	if w.waited += seconds; w.waited < pollInterval {
		return false
	}
	before := w.listing
	w.waited, w.listing = 0, list(w.folders)
	return w.listing != before
}

func list(folders []string) string {
	var listing strings.Builder
	for _, folder := range folders {
		listTree(&listing, os.DirFS(folder))
	}
	return listing.String()
}

func listTree(listing *strings.Builder, tree fs.FS) {
	// What cannot be read is left out here, and reported by whoever loads the folder.
	_ = fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, _ error) error {
		if path != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir() {
			return fs.SkipDir
		}
		if info, err := fs.Stat(tree, path); err == nil && !info.IsDir() {
			fmt.Fprintln(listing, path, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	})
}
