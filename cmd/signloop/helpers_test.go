package main

import (
	"bytes"
	"testing"
)

// output runs the command in this process.
func output(t *testing.T, args ...string) []byte {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := run(t.Context(), args, &console{stdout: &stdout, stderr: &stderr}); status != exitDone {
		t.Fatalf("signloop %v: exit status %d: %s", args, status, &stderr)
	}
	return stdout.Bytes()
}
