//go:build !draco || !cgo

package draco

// Built reports whether Decode works.
const Built = false

// Decode returns ErrNotBuilt.
func Decode([]byte, []Attribute, int) (Mesh, error) { return Mesh{}, ErrNotBuilt }
