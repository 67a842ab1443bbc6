//go:build unix

package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func wantFailure(t *testing.T, command *exec.Cmd, stderr *bytes.Buffer, status int, message string) {
	t.Helper()
	if err := command.Wait(); command.ProcessState.ExitCode() != status || !strings.Contains(stderr.String(), message) {
		t.Errorf("%v: %s; want exit status %d and %q", err, stderr, status, message)
	}
}

func TestAClosedPipeIsReported(t *testing.T) {
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), "signloop", "trace", "Hi, my name is Muhammad")
	command.Stderr = &stderr
	pipe := must(command.StdoutPipe())
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	must(io.ReadFull(pipe, make([]byte, 10)))
	pipe.Close()
	wantFailure(t, command, &stderr, exitFailed, "standard output was closed")
}

func TestCtrlCLeavesOnlyWholeFiles(t *testing.T) {
	dir := t.TempDir()
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), "signloop", "export", "--corpus", "-", "-o", dir)
	command.Stdin, command.Stderr = strings.NewReader(strings.Repeat("Hi, my name is Muhammad\n", 500)), &stderr
	paths := bufio.NewReader(must(command.StdoutPipe()))
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	first := strings.TrimSpace(must(paths.ReadString('\n')))
	if err := command.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	must(io.ReadAll(paths))
	wantFailure(t, command, &stderr, exitInterrupted, "interrupted")
	for _, entry := range must(os.ReadDir(dir)) {
		if !bytes.Equal(must(os.ReadFile(filepath.Join(dir, entry.Name()))), must(os.ReadFile(first))) {
			t.Errorf("%s is not a whole export", entry.Name())
		}
	}
}
