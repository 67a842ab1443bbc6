//go:build cgo && (window || darwin || windows)

package opengl

import (
	"errors"
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// NewWindow makes a window with an OpenGL 3.3 context of its own. On macOS, call it from the main goroutine.
func NewWindow(width, height int, visible bool) (window *glfw.Window, err error) {
	defer func() { // GLFW's binding reports some failures by panicking
		if p := recover(); p != nil {
			err = fmt.Errorf("%v", p)
		}
	}()
	if err := glfw.Init(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.Visible, map[bool]int{false: glfw.False, true: glfw.True}[visible])
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	window, err = glfw.CreateWindow(width, height, "signloop", nil, nil)
	if err == nil && window == nil {
		err = errors.New("the system made no window")
	}
	return window, err
}
