package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"signloop/internal/gltf"
)

// Every flag or argument that names a file says in a `file` tag what the command does with it.
const (
	fileIn     = "in"     // reads it
	fileRig    = "rig"    // reads it, and the files that it names
	fileSigns  = "signs"  // reads the lexicon's files in this folder
	fileOut    = "out"    // writes it
	fileStream = "stream" // writes it, or standard output for -
	fileEach   = "each"   // writes it, or in a batch a file for each sentence in this folder
	fileClips  = "clips"  // as each, or standard output for -
	fileOwn    = "own"    // tells the guard itself
)

var lexiconExtensions = []string{".yaml", ".yml"}

// guardFiles refuses, before any work is done, an output that cannot be written or that would replace an input or another output.
func (c *console) guardFiles(command *kong.Node) error {
	batcher, ok := command.Target.Addr().Interface().(interface{ batch() bool })
	batch := ok && batcher.batch()
	var outputs [][2]string
	for _, value := range values(command) {
		for _, path := range texts(value.Target) {
			switch kind := value.Tag.Get("file"); {
			case path == "" || (kind == fileStream || kind == fileClips) && path == "-":
			case kind == fileOut || kind == fileStream || (kind == fileEach || kind == fileClips) && !batch:
				outputs = append(outputs, [2]string{roleOf(value), path})
			case kind == fileIn || kind == fileRig || kind == fileSigns:
				c.guardInput(kind, roleOf(value), path)
			}
		}
	}
	for _, output := range outputs {
		if err := c.guard.Output(output[0], output[1]); err != nil {
			return err
		}
	}
	return nil
}

// guardInput leaves an input that cannot be read to be reported by what reads it.
func (c *console) guardInput(kind, role, path string) {
	if stdin, ok := c.stdin.(fs.File); ok && path == "-" {
		c.guard.OpenInput(role, stdin)
	}
	c.guard.Input(role, path)
	switch kind {
	case fileRig:
		for _, side := range gltf.SideFiles(path) {
			c.guard.Input(fmt.Sprintf("part of the rig %s", path), side)
		}
	case fileSigns:
		entries, _ := os.ReadDir(path)
		for _, entry := range entries {
			if slices.Contains(lexiconExtensions, strings.ToLower(filepath.Ext(entry.Name()))) {
				c.guard.Input(role, path+string(filepath.Separator)+entry.Name())
			}
		}
	}
}

// values lists a command's arguments and flags.
func values(command *kong.Node) []*kong.Value {
	all := slices.Clone(command.Positional)
	for _, flag := range command.Flags {
		all = append(all, flag.Value)
	}
	return all
}

// texts returns what a string or a list of strings holds, and nothing for any other value.
func texts(value reflect.Value) []string {
	switch held := value.Interface().(type) {
	case string:
		return []string{held}
	case []string:
		return held
	}
	return nil
}

func roleOf(value *kong.Value) string {
	switch {
	case value.Flag == nil:
		return strings.ToUpper(value.Name)
	case value.Flag.Short != 0:
		return "-" + string(value.Flag.Short)
	}
	return "--" + value.Name
}
