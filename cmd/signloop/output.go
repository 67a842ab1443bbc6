package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"signloop/internal/files"
)

// checkOutput refuses, before any work is done, a file that cannot be written or is one of the inputs.
func checkOutput(path string, inputs ...string) error {
	if path == "" {
		return nil
	}
	if slices.ContainsFunc(inputs, func(input string) bool { return sameFile(path, input) }) {
		return fmt.Errorf("cannot write %s: it is also an input; choose another name", path)
	}
	return files.CheckPath(path)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// checkPNGName passes a name with no extension, such as /dev/stdout, and the empty one of a flag left out.
func checkPNGName(path string) error {
	if extension := filepath.Ext(path); extension != "" && !strings.EqualFold(extension, ".png") {
		return fmt.Errorf("cannot write %s: the picture is a PNG, so its name must end in .png", path)
	}
	return checkOutput(path)
}

var outputExtensions = []string{".png", ".mp4", ".webm", ".gif", ".vtt", ".glb"}

// inBatch makes the folder that a flag names for a corpus, and returns the path of a file in it.
func inBatch(flag, folder, name string) (string, error) {
	_, err := os.Stat(folder)
	if errors.Is(err, fs.ErrNotExist) && slices.Contains(outputExtensions, strings.ToLower(filepath.Ext(folder))) {
		return "", fmt.Errorf("with --corpus, %s names a folder that gets a file for each line, but %s is the name of a file", flag, folder)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", fmt.Errorf("with --corpus, %s names a folder: %w", flag, err)
	}
	return filepath.Join(folder, name), nil
}
