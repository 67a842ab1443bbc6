//go:build cgo

package opengl

import (
	"fmt"
	"runtime"
	"strings"
	"sync"

	"github.com/go-gl/gl/v3.3-core/gl"
)

var (
	start sync.Once
	calls = make(chan func())
	// Set on the context's thread before it takes its first call.
	name    string
	openErr error
)

// Start begins to open the context and returns at once. Do calls it if nobody has.
// On macOS the first call must come from the main goroutine.
func Start() {
	start.Do(func() {
		makeCurrent := prepare()
		go func() {
			runtime.LockOSThread()
			if openErr = makeCurrent(); openErr == nil {
				name = gl.GoStr(gl.GetString(gl.RENDERER))
			}
			for call := range calls {
				call()
			}
		}()
	})
}

// Do runs f on the context's thread, and reports any GL error that it raised.
func Do(f func() error) error {
	Start()
	done := make(chan error)
	calls <- func() { done <- checked(f) }
	return <-done
}

func checked(f func() error) error {
	if openErr != nil {
		return openErr
	}
	err := f()
	switch code := gl.GetError(); {
	case err != nil || code == gl.NO_ERROR:
		return err
	case code == gl.OUT_OF_MEMORY:
		return fmt.Errorf("%s ran out of memory", name)
	default:
		return fmt.Errorf("OpenGL error %#x on %s", code, name)
	}
}

// Name is what the driver calls the renderer. It is valid once Do has succeeded.
func Name() string { return name }

// Software reports whether the processor does the drawing. It is valid once Do has succeeded.
func Software() bool {
	return strings.Contains(name, "llvmpipe") || strings.Contains(name, "softpipe") || strings.Contains(name, "SwiftShader")
}
