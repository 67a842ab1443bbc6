package assets_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"signloop/assets"
	"signloop/internal/gltf"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

func TestScrambledNamesNeedOnlyTheDraft(t *testing.T) {
	v := newVariant(t)
	v.scramble()
	if _, err := v.parse(); err == nil {
		t.Fatal("scrambled names were recognised")
	}
	path := v.file()
	draft := testkit.Must(assets.DraftMapping(path))
	asWindowsSavesIt := testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(draft, "\n", " \r\n\r\n")))
	for _, text := range []string{draft, "\uFEFF" + draft, asWindowsSavesIt} {
		rig, err := assets.Load(path, tempFile(t, "map.yaml", text))
		if err != nil {
			t.Fatalf("%v\n%s", err, draft)
		}
		wantSameRig(t, rig, testrig.BuiltIn())
	}
}

func TestTheDraftGuessesOtherSkeletons(t *testing.T) {
	for _, name := range testrig.Signers {
		t.Run(name, func(t *testing.T) {
			want := testkit.Must(assets.Load(testkit.SharedFile(t, "rigs/"+name), ""))
			doc, _, err := gltf.Open(testkit.SharedFile(t, "rigs/"+name))
			if err != nil {
				t.Fatal(err)
			}
			for i := range doc.Nodes {
				doc.Nodes[i].Name = ""
			}
			doc.Extensions = nil
			path := variant{doc, t}.file()
			got, err := assets.Load(path, tempFile(t, "map.yaml", testkit.Must(assets.DraftMapping(path))))
			if err != nil {
				t.Fatal(err)
			}
			for b := range assets.BoneCount {
				if b.Required() && got.Rest[b].Dist(want.Rest[b]) > 1e-4 {
					t.Errorf("%s was guessed at %.3f, want %.3f", b, got.Rest[b], want.Rest[b])
				}
			}
		})
	}
}

func TestAMappingNamesMorphs(t *testing.T) {
	v := newVariant(t)
	v.renameMorphs(strings.NewReplacer("eyeBlink", "zu", "jawOpen", "Mund auf").Replace)
	face := testkit.Must(assets.Load(v.file(), tempFile(t, "map.yaml", `
version: 1
face:
  Blink: {zuLeft: 0.5, zuRight: 0.25}
  jawOpen: mund auf
  squint: [zuLeft, zuRight]
  smile:
`))).Report().Face
	if face[assets.Blink].Weight != 0.5 || !slices.Equal(face[assets.JawOpen].Morphs, []string{"Mund auf"}) ||
		len(face[assets.Squint].Morphs) != 2 || len(face[assets.Smile].Morphs) != 0 || len(face[assets.Frown].Morphs) == 0 {
		t.Errorf("the face is %+v", face)
	}
}

func TestMappingMistakesNameTheLine(t *testing.T) {
	path := newVariant(t).file()
	for text, want := range map[string]string{
		"":                                       "map.yaml: the mapping file is empty",
		"bones: {}":                              "map.yaml:1: a mapping file starts with `version: 1`",
		"version: 2":                             `map.yaml:1: version "2" is not known`,
		"version: 1\nbone: {}":                   `map.yaml:2: unknown field "bone"; the nearest is "bones"`,
		"version: 1\nbones: [a]":                 "map.yaml:2: expected lines such as `hips: ...`",
		"version: 1\nbones:\n  leftHnad: x":      `map.yaml:3: unknown bone "leftHnad"; the nearest is "leftHand"`,
		"version: 1\nbones:\n  head: Haed":       `map.yaml:3: the rig has no joint "Haed"; the nearest is "Head"`,
		"version: 1\nbones:\n  head: [a]":        "map.yaml:3: head takes the name of one joint",
		"version: 1\nbones:\n head: a\n head: b": "map.yaml:4: head is given twice",
		"version: 1\nbones:\n neck: Head\n head: Head": `map.yaml:4: joint "Head" is already neck`,
		"version: 1\nface:\n  smile: jawOpne":          `map.yaml:3: the rig has no morph "jawOpne"; the nearest is "jawOpen"`,
		"version: 1\nface:\n  smile: {jawOpen: .nan}":  "map.yaml:3: the weight of",
		"version: 1\nmeshes:\n  topMseh: soft":         `map.yaml:3: the rig has no mesh or material "topMseh"; the nearest is "topMesh"`,
		"version: 1\nmeshes:\n  topMesh: squishy":      "map.yaml:3: a mesh is hard, soft, untouchable, hidden or body",
		"version: 1\nmeshes: [top]":                    "map.yaml:2: expected lines such as `Jacket: soft`",
		"version: 1\nsites:\n  chni: {up: 0.01}":       `map.yaml:3: unknown site "chni"; the nearest is "chin"`,
		"version: 1\nsites:\n  chin: {down: 20}":       "map.yaml:3: down takes metres",
		"version: 1\nsites:\n  chin: {dwon: 0.1}":      `map.yaml:3: unknown direction "dwon"; the nearest is "down"`,
		"version: 1\nsites:\n  chin: 0.1":              "map.yaml:3: a site takes directions and metres",
		"version: 1\nbones:\n\thead: x":                "line 3: found character that cannot start any token (indent with spaces, not tabs)",
	} {
		if _, err := assets.Load(path, tempFile(t, "map.yaml", text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestARigAndItsMappingAreReadFromStreams(t *testing.T) {
	v := newVariant(t)
	v.Nodes[v.node("Head")].Name = "Kopf"
	read := func(mapping io.Reader) (*assets.Rig, error) {
		return assets.Read("upload", bytes.NewReader(v.bytes()), mapping)
	}
	wantSameRig(t, testkit.Must(read(strings.NewReader("\uFEFFversion: 1\r\nbones: {head: Kopf}"))), testrig.BuiltIn())
	if _, err := read(nil); err == nil || !strings.Contains(err.Error(), "upload: cannot sign: missing head") {
		t.Errorf("with no mapping: %v", err)
	}
	if _, err := read(strings.NewReader("version: 1\nbones: {head: Kpof}")); err == nil || !strings.Contains(err.Error(), "mapping:2:") {
		t.Errorf("with a mistake: %v", err)
	}
	if _, err := assets.Read("upload", iotest.ErrReader(io.ErrClosedPipe), nil); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("with a broken stream: %v", err)
	}
}
