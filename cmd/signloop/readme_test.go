package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"signloop/assets/avatar"
	"signloop/internal/testkit"
)

var (
	shellBlock = regexp.MustCompile("(?s)```(?:sh|bash|shell)\n(.*?)```")
	makeTarget = regexp.MustCompile(`^make (\S+)`)
	runsUs     = regexp.MustCompile(`^(\./)?(bin/)?signloop `)
)

// readersFolder holds the files that examples speak of as the reader's own.
func readersFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	write := func(name string, data []byte) error { return os.WriteFile(filepath.Join(dir, name), data, 0o600) }
	if err := errors.Join(
		os.Mkdir(filepath.Join(dir, "my-signs"), 0o700),
		write("my-signs/signs.yaml", output(t, "lexicon", "show", "HELLO")),
		write("avatar.glb", avatar.GLB()),
		write("sentences.txt", []byte("Thank you\nWho?\n")),
		write("talk.srt", []byte("1\n00:00:00,500 --> 00:00:03,000\nThank you\n")),
	); err != nil {
		t.Fatal(err)
	}
	return dir
}

// The make targets are only looked up, since one of them runs this test. The window has a test of its own.
func TestTheREADMEsCommandsRun(t *testing.T) {
	if testing.Short() {
		t.Skip("runs whole sweeps")
	}
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	makefile, dir, ran := string(testkit.Must(os.ReadFile("../../Makefile"))), readersFolder(t), 0
	for _, block := range shellBlock.FindAllStringSubmatch(string(readme), -1) {
		for line := range strings.Lines(strings.ReplaceAll(block[1], "\\\n", "")) {
			if target := makeTarget.FindStringSubmatch(line); target != nil && !strings.Contains(makefile, "\n"+target[1]+":") {
				t.Errorf("the Makefile has no target %s", target[1])
			}
			if !runsUs.MatchString(line) || strings.Contains(line, "signloop view") {
				continue
			}
			ran++
			command := exec.CommandContext(t.Context(), "sh", "-c", runsUs.ReplaceAllString(line, "signloop "))
			command.Dir = dir
			if printed, err := command.CombinedOutput(); err != nil {
				t.Errorf("%s%v\n%s", line, err, printed[max(0, len(printed)-1000):])
			}
		}
	}
	if ran == 0 {
		t.Error("the README shows no command")
	}
}
