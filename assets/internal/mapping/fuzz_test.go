package mapping

import (
	"strings"
	"testing"

	"signloop/assets/internal/humanoid"
	"signloop/assets/internal/skel"
)

func FuzzMapping(f *testing.F) {
	f.Add("version: 1\nbones:\n  head: b\n  neck: '#0'\n  hips:\nface:\n  blink: {a: 0.5}\n  smile: [a, b]\n")
	f.Add("version: 1\nbones: &a {head: *a}\n")
	f.Add("version: 1\nmeshes: {a: soft}\nsites: {chin: {down: 0.01}}\n")
	h := &humanoid.Hierarchy{Names: []string{"a", "b", "b", ""}, IsJoint: []bool{true, true, false, true}}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Parse("map.yaml", text)
		nodes := humanoid.NoBones()
		if err == nil {
			err = m.ApplyBones(h, &nodes)
		}
		if err != nil && !strings.HasPrefix(err.Error(), "map.yaml:") {
			t.Errorf("the error does not name the file: %v", err)
		}
		for b, node := range nodes {
			if node < humanoid.NoNode || node >= len(h.Names) {
				t.Errorf("%s is node %d", skel.Bone(b), node)
			}
		}
	})
}
