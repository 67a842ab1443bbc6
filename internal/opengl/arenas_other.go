//go:build cgo && !linux && !darwin && !windows

package opengl

func keepFreedMemory() {}
