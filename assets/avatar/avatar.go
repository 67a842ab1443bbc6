// Package avatar is the built-in signer: a GLB that package character models, embedded in the binary.
package avatar

//go:generate go run ./internal/gen signer.glb

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"

	"signloop/assets"
)

// Name is the built-in rig's name.
const Name = "built-in"

//go:embed signer.glb
var signer []byte

// GLB returns the signer's file, in its default look.
func GLB() []byte { return bytes.Clone(signer) }

// Load reads the signer with the loader that serves every rig.
// Its SHA256 is the same for any look, since a look changes nothing that is measured.
func Load(look Look) (*assets.Rig, error) {
	if look == (Look{}) {
		return assets.Parse(Name, signer)
	}
	data, err := look.apply(signer)
	if err != nil {
		return nil, err
	}
	rig, err := assets.Parse(Name, data)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(signer)
	rig.SHA256 = hex.EncodeToString(sum[:])
	return rig, nil
}
