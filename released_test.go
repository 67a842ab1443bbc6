package signloop_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"signloop"
	"signloop/assets/avatar"
	"signloop/internal/gltf"
	"signloop/internal/testkit"
)

func backwards(name string) string {
	letters := []rune(name)
	slices.Reverse(letters)
	return string(letters)
}

// testdata/mapping-v1.yaml is commit 0ad5605's draft for the built-in avatar with its nodes' names
// spelled backwards, and with each form of face entry filled in. It must never be edited.
func TestAReleasedMappingOpensWhole(t *testing.T) {
	doc := testkit.Must(gltf.Parse(avatar.GLB()))
	for i := range doc.Nodes {
		doc.Nodes[i].Name = backwards(doc.Nodes[i].Name)
	}
	var glb bytes.Buffer
	if err := doc.WriteGLB(&glb); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "backwards.glb")
	if err := os.WriteFile(path, glb.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := signloop.LoadRig(path, ""); err == nil {
		t.Fatal("the rig needs no mapping, so this shows nothing")
	}

	report := testkit.Must(signloop.LoadRig(path, "testdata/mapping-v1.yaml")).Report()
	joints := map[string]string{}
	for _, found := range report.Bones {
		joints[found.Bone] = backwards(found.Joint)
	}
	for bone, want := range map[string]string{"hips": "Hips", "leftEye": "LeftEye", "rightLowerArm": "RightForeArm", "leftRingDistal": "LeftHandRing3"} {
		if joints[bone] != want {
			t.Errorf("%s is %q, want %q", bone, joints[bone], want)
		}
	}
	morphs := map[string][]string{}
	for _, channel := range report.Face {
		morphs[channel.Channel] = channel.Morphs
	}
	for channel, want := range map[string][]string{
		"jawOpen": {"mouthFunnel"}, "blink": {"eyeWideLeft", "eyeWideRight"}, "smile": {"mouthFrownLeft", "mouthFrownRight"}, "cheekPuff": nil,
	} {
		if !slices.Equal(morphs[channel], want) {
			t.Errorf("%s is made of %q, want %q", channel, morphs[channel], want)
		}
	}
}
