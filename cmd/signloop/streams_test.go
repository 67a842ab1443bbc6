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

	"signloop/internal/testkit"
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
	pipe := testkit.Must(command.StdoutPipe())
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	testkit.Must(io.ReadFull(pipe, make([]byte, 10)))
	pipe.Close()
	wantFailure(t, command, &stderr, exitFailed, "standard output was closed")
}

func TestASignalLeavesOnlyWholeFiles(t *testing.T) {
	for _, stop := range stopSignals() {
		t.Run(stop.String(), func(t *testing.T) { wantOnlyWholeFilesAfter(t, stop) })
	}
}

func wantOnlyWholeFilesAfter(t *testing.T, stop os.Signal) {
	dir := t.TempDir()
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), "signloop", "export", "--corpus", "-", "-o", dir)
	command.Stdin, command.Stderr = strings.NewReader(strings.Repeat("Hi, my name is Muhammad\n", 500)), &stderr
	paths := bufio.NewReader(testkit.Must(command.StdoutPipe()))
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	first := strings.TrimSpace(testkit.Must(paths.ReadString('\n')))
	if err := command.Process.Signal(stop); err != nil {
		t.Fatal(err)
	}
	testkit.Must(io.ReadAll(paths))
	wantFailure(t, command, &stderr, exitInterrupted, "interrupted")
	for _, entry := range testkit.Must(os.ReadDir(dir)) {
		if !bytes.Equal(testkit.Must(os.ReadFile(filepath.Join(dir, entry.Name()))), testkit.Must(os.ReadFile(first))) {
			t.Errorf("%s is not a whole export", entry.Name())
		}
	}
}
