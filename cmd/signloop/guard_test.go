package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestEveryFlagThatNamesAFileIsGuarded(t *testing.T) {
	kinds := []string{fileIn, fileRig, fileSigns, fileOut, fileStream, fileEach, fileClips, fileOwn}
	for _, command := range newParser(t.Context(), &console{}).Model.Leaves(false) {
		for _, value := range values(command) {
			if kind := value.Tag.Get("file"); (kind != "" || namesAFile(value)) && !slices.Contains(kinds, kind) {
				t.Errorf("%s %s needs a file tag, one of %v", command.Path(), roleOf(value), kinds)
			}
		}
	}
}

func namesAFile(value *kong.Value) bool {
	return strings.HasPrefix(value.Tag.PlaceHolder, "FIL") || value.Tag.PlaceHolder == "DIR" || value.Name == "file"
}
