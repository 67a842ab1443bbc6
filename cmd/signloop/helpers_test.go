package main

import (
	"bytes"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// output runs the command in this process.
func output(t *testing.T, args ...string) []byte {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := run(t.Context(), args, &console{stdout: &stdout, stderr: &stderr}); status != exitDone {
		t.Fatalf("signloop %v: exit status %d: %s", args, status, &stderr)
	}
	return stdout.Bytes()
}
