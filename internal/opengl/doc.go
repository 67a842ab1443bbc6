// Package opengl owns the process's one OpenGL 3.3 core context and the thread that it is
// current on. On Linux the context comes from EGL and needs no display; on macOS and Windows it
// comes from a hidden GLFW window. The package is empty without cgo.
package opengl
