package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

var (
	exampleCall = regexp.MustCompile(`(?m)(?:^\t|\| )signloop ((?:"[^"]*"|'[^']*'|[^|<>#\n])*)`)
	shellWord   = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)
)

func TestEveryCommandsHelpHasExamplesThatParse(t *testing.T) {
	parser := func() *kong.Kong { return newParser(t.Context(), &console{}) }
	var check func(node *kong.Node)
	check = func(node *kong.Node) {
		examples := exampleCall.FindAllStringSubmatch(node.Detail, -1)
		if len(examples) == 0 {
			t.Errorf("%s shows no example", node.FullPath())
		}
		for _, example := range examples {
			args := shellWord.FindAllString(example[1], -1)
			for i := range args {
				args[i] = strings.Trim(args[i], `"'`)
			}
			if _, err := parser().Parse(args); err != nil {
				t.Errorf("signloop %s: %v", example[1], err)
			}
		}
		for _, child := range node.Children {
			check(child)
		}
	}
	check(parser().Model.Node)
}
