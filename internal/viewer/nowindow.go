//go:build !(cgo && (window || darwin || windows))

package viewer

import (
	"context"
	"errors"

	"signloop/render"
)

// Available says what to do if no window can be opened.
func Available() error {
	return errors.New("this signloop was built without the window. Rebuild it with cgo and `go install -tags window ./cmd/signloop` " +
		"(on Debian or Ubuntu, after `apt-get install xorg-dev`), or use `signloop video` or `signloop filmstrip`, which need no display")
}

// Run fails in a build without the window.
func Run(context.Context, *render.Renderer, Options) error { return Available() }
