package assets

import (
	"strings"
	"testing"
)

func FuzzMapping(f *testing.F) {
	f.Add("version: 1\nbones:\n  head: b\n  neck: '#0'\n  hips:\nface:\n  blink: {a: 0.5}\n  smile: [a, b]\n")
	f.Add("version: 1\nbones: &a {head: *a}\n")
	h := &hierarchy{names: []string{"a", "b", "b", ""}, isJoint: []bool{true, true, false, true}}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := parseMapping("map.yaml", text)
		nodes := noBones()
		if err == nil {
			err = m.applyBones(h, &nodes)
		}
		if err != nil && !strings.HasPrefix(err.Error(), "map.yaml:") {
			t.Errorf("the error does not name the file: %v", err)
		}
		for b, node := range nodes {
			if node < noNode || node >= len(h.names) {
				t.Errorf("%s is node %d", Bone(b), node)
			}
		}
	})
}
