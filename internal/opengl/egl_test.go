//go:build cgo && !darwin && !windows

package opengl

import (
	"strings"
	"testing"
)

func TestMissingEGLSaysWhatToInstall(t *testing.T) {
	err := openEGL("libEGL-absent.so.1")
	if err == nil || !strings.Contains(err.Error(), "libEGL-absent.so.1") || !strings.Contains(err.Error(), "apt-get install") {
		t.Errorf("got %v", err)
	}
}

func TestShaderErrorCarriesTheDriversLog(t *testing.T) {
	err := Do(func() error {
		_, err := Link(Source{Vertex: "void main() { undeclared(); }", Fragment: "void main() {}"})
		return err
	})
	if err == nil || !strings.Contains(err.Error(), "undeclared") || Name() == "" {
		t.Errorf("got %v on %q", err, Name())
	}
}
