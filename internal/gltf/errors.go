package gltf

import (
	"errors"
	"fmt"
)

// Every failure to understand a file wraps one of these.
var (
	ErrMalformed   = errors.New("damaged glTF")
	ErrUnsupported = errors.New("unsupported glTF")
	ErrTooLarge    = errors.New("over a limit")
)

func malformed(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrMalformed, fmt.Sprintf(format, args...))
}

func unsupported(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrUnsupported, fmt.Sprintf(format, args...))
}

func tooLarge(what string, got, limit int) error {
	return fmt.Errorf("%w: %s: %d, and the most allowed is %d", ErrTooLarge, what, got, limit)
}
