// Package testkit is the set-up that tests share and that needs no other package of the engine.
package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// Must returns a value, and panics if making it failed.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Root returns the folder that holds go.mod.
var Root = sync.OnceValue(func() string {
	for dir := Must(os.Getwd()); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	panic("the test runs outside the module")
})

// SharedDir returns the folder of other people's data beside the repository, which may be absent.
func SharedDir() string { return filepath.Join(Root(), "..", "shared") }

// SharedFiles returns the files of SharedDir that match patterns such as "rigs/*.glb". It skips the test
// if that folder is absent, and fails it if a pattern matches nothing there.
func SharedFiles(tb testing.TB, patterns ...string) (paths []string) {
	tb.Helper()
	if _, err := os.Stat(SharedDir()); err != nil {
		tb.Skip("../shared is absent")
	}
	for _, pattern := range patterns {
		matches := Must(filepath.Glob(filepath.Join(SharedDir(), pattern)))
		if len(matches) == 0 {
			tb.Fatalf("../shared has no %s", pattern)
		}
		paths = append(paths, matches...)
	}
	return paths
}

// SharedFile is SharedFiles for one file.
func SharedFile(tb testing.TB, name string) string {
	tb.Helper()
	return SharedFiles(tb, name)[0]
}

// Chromium returns the browser's path, and skips the test if there is none.
func Chromium(tb testing.TB) string {
	tb.Helper()
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	tb.Skip("needs Chromium, on the PATH or named by $CHROMIUM")
	return ""
}

// NeedNodePackages skips the test unless those of package.json are installed.
func NeedNodePackages(tb testing.TB) {
	tb.Helper()
	if _, err := os.Stat(filepath.Join(Root(), "node_modules")); err != nil {
		tb.Skip("needs the Node.js packages that `make test` installs")
	}
}
