package files

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func writeString(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return err
	}
}

func wantOnly(t *testing.T, path, content string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != content {
		t.Errorf("the file holds %q (%v), want %q", got, err, content)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v, want one file", entries)
	}
}

func TestFailedWriteLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	if err := WriteAtomic(path, writeString("old")); err != nil {
		t.Fatal(err)
	}
	failure := errors.New("interrupted")
	err := WriteAtomic(path, func(w io.Writer) error {
		return errors.Join(writeString(strings.Repeat("new", 10000))(w), failure)
	})
	if !errors.Is(err, failure) {
		t.Errorf("got %v, want the writer's error", err)
	}
	wantOnly(t, path, "old")
}

func TestWriteGoesThroughALinkAndKeepsTheMode(t *testing.T) {
	path, link := filepath.Join(t.TempDir(), "a.txt"), filepath.Join(t.TempDir(), "link.txt")
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Symlink(path, link)); err != nil {
		t.Fatal(err)
	}
	if err := WriteAtomic(link, writeString("new")); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 {
		t.Errorf("mode %v, want it kept", info.Mode())
	}
}

func TestWriteNamesTheCause(t *testing.T) {
	dir := t.TempDir()
	for path, want := range map[string]string{dir: "it is a folder", filepath.Join(dir, "no", "a.txt"): "does not exist"} {
		if err := WriteAtomic(path, writeString("x")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

func TestFullDiskIsBlamedOnTheUsersPath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	err := new(Group).Fill(path, func(temp string) error { return &os.PathError{Op: "write", Path: temp, Err: syscall.ENOSPC} })
	if !errors.Is(err, syscall.ENOSPC) || !strings.HasPrefix(err.Error(), "cannot write "+path) {
		t.Errorf("got %v", err)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 0 {
		t.Errorf("left %v behind", entries)
	}
}

func TestReadTextAsPeopleSaveIt(t *testing.T) {
	for name, saved := range map[string]string{
		"clean":     "é\nb\n",
		"BOM":       "\xef\xbb\xbfé\nb\n",
		"CRLF":      "é\r\nb\r\n",
		"CR":        "é\rb\r",
		"UTF-16 LE": "\xff\xfe\xe9\x00\r\x00\n\x00b\x00\r\x00\n\x00",
		"UTF-16 BE": "\xfe\xff\x00\xe9\x00\n\x00b\x00\n",
	} {
		if got, err := ReadText(strings.NewReader(saved)); err != nil || got != "é\nb\n" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestReadTextRefusesWhatItWouldMisread(t *testing.T) {
	for saved, want := range map[string]string{
		"a\ncaf\xe9\n":                      "line 2 is not UTF-8",
		"a\x00b\x00":                        "line 1 is not UTF-8",
		strings.Repeat("a", MaxTextBytes+1): "over the limit",
	} {
		if _, err := ReadText(strings.NewReader(saved)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
