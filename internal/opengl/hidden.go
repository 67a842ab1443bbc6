//go:build cgo && (darwin || windows)

package opengl

import (
	"fmt"
	"runtime"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// macOS lets only the main thread make a window.
func init() { runtime.LockOSThread() }

// prepare makes a hidden window on the caller's thread, and returns what to do on the context's.
func prepare() func() error {
	window, err := NewWindow(1, 1, false)
	return func() error {
		if err != nil {
			return fmt.Errorf("no OpenGL 3.3 context from GLFW: %w", err)
		}
		window.MakeContextCurrent()
		return gl.Init()
	}
}
