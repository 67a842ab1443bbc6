// Package shaders holds the GLSL and the lights with which both package render and the web player draw. A file's name
// goes in, and its text comes out, without a #version line. All but skin.vert must be valid as GLSL 3.30 and as
// GLSL ES 3.00, which never turns an int into a float unasked.
package shaders

import (
	"embed"
	"fmt"
	"regexp"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/assets"
)

// KeyLight points at the key light in view space: above the camera and to its right, so that a
// hand's shadow falls on the chest and not on the face.
var KeyLight = mgl64.Vec3{0.40, 0.48, 0.78}.Normalize()

const (
	// ShadowSize is the side of the shadow map in texels. The shadow's edge is about four of them wide.
	ShadowSize = 320
	// ShadowReach is half the side of the shadow map, in heights of the front view.
	ShadowReach = 0.68
	// HandCapsules is how many capsules hide ambient light for a hand: one for each bone of a digit, and two for the palm.
	HandCapsules = int(assets.DigitCount)*assets.Segments + 2
)

//go:embed *.vert *.frag *.glsl
var files embed.FS

var include = regexp.MustCompile(`#include "(.*)"`)

// Header defines the constants that the shaders use.
func Header() string {
	return fmt.Sprintf("#define BONES %d\n#define CHANNELS %d\n#define HAND_CAPSULES %d\n#define SHADOW_SIZE %d.0\n#define KEY vec3(%f, %f, %f)\n",
		assets.BoneCount, assets.ChannelCount, HandCapsules, ShadowSize, KeyLight[0], KeyLight[1], KeyLight[2])
}

// Source returns a stage's text. The stage with no name does nothing.
func Source(name string) string {
	text, err := files.ReadFile(name)
	if err != nil {
		return "void main() {}"
	}
	return Expand(string(text))
}

// Expand replaces each #include line with the file of this package that it names.
func Expand(text string) string {
	return include.ReplaceAllStringFunc(text, func(line string) string { return Source(include.FindStringSubmatch(line)[1]) })
}
