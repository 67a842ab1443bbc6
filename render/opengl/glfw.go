//go:build cgo && (darwin || windows)

package opengl

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// macOS lets only the main thread make a window.
func init() { runtime.LockOSThread() }

// prepare makes a hidden window on the caller's thread, and returns what to do on the context's.
func prepare() func() error {
	window, err := hiddenWindow()
	return func() error {
		if err != nil {
			return fmt.Errorf("no OpenGL 3.3 context from GLFW: %w", err)
		}
		window.MakeContextCurrent()
		return gl.Init()
	}
}

func hiddenWindow() (window *glfw.Window, err error) {
	defer func() { // GLFW's binding reports some failures by panicking
		if p := recover(); p != nil {
			err = fmt.Errorf("%v", p)
		}
	}()
	if err := glfw.Init(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	window, err = glfw.CreateWindow(1, 1, "signloop", nil, nil)
	if err == nil && window == nil {
		err = errors.New("the system made no window")
	}
	return window, err
}
