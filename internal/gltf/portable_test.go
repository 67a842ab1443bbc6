package gltf

import (
	"encoding/json"
	"fmt"
	"image/color"
	"os"
	"testing"
)

// compressedSample is sample as gltfpack would leave it: integer positions, meshopt indices and a WebP texture.
func compressedSample(t testing.TB) *Document {
	t.Helper()
	webP, err := os.ReadFile("testdata/lossy.webp") // squares of black, white and rgb(200, 120, 80)
	if err != nil {
		t.Fatal(err)
	}
	d := sample(t)
	d.ExtensionsUsed = []string{extQuantization, extMeshopt, extWebP}
	d.ExtensionsRequired = d.ExtensionsUsed

	// View 0 is first in the buffer. It holds the positions, and then the six indices as deltas.
	positions := []byte{0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 0, 0, 1, 2, 0, 0}
	indices := []byte{0xd1, 0, 4, 4, 0, 2, 8, 0, 0, 0, 0}
	d.BufferViews[0] = BufferView{Data: append(positions, indices...), ByteStride: 4}
	d.Accessors[0].ComponentType = Uint8
	d.BufferViews[*d.Accessors[3].BufferView] = BufferView{Property: Property{Extensions: map[string]json.RawMessage{
		extMeshopt: fmt.Appendf(nil, `{"buffer":0,"byteOffset":16,"byteLength":%d,"count":6,"byteStride":2,"mode":"INDICES"}`, len(indices)),
	}}}

	d.BufferViews[*d.Images[0].BufferView].Data, d.Images[0].MimeType = webP, "image/webp"
	d.Textures[0] = Texture{Property: Property{Extensions: map[string]json.RawMessage{extWebP: []byte(`{"source":0}`)}}}
	return d
}

func TestPortableFileRequiresNothingAndLooksTheSame(t *testing.T) {
	original := mustParse(t, encode(t, compressedSample(t)))
	portable, err := original.Clone()
	if err != nil {
		t.Fatal(err)
	}
	if err := portable.MakePortable(); err != nil {
		t.Fatal(err)
	}
	portable.AddVec3s(corners)
	portable.Prune()
	portable = mustParse(t, encode(t, portable))
	if len(portable.ExtensionsRequired) > 0 || len(portable.Accessors) != len(original.Accessors) || portable.Textures[0].Source == nil {
		t.Errorf("it requires %v, and has %d accessors for %d", portable.ExtensionsRequired, len(portable.Accessors), len(original.Accessors))
	}

	for d, stored := range map[*Document]ComponentType{original: Uint8, portable: Float32} {
		p := &d.Meshes[0].Primitives[0]
		wantEqual(t, d.Accessors[p.Attributes["POSITION"]].ComponentType, nil, stored)
		positions, err := d.Vec3s(p.Attributes["POSITION"])
		wantEqual(t, positions, err, corners)
		triangles, err := d.Triangles(p)
		wantEqual(t, triangles, err, [][3]int32{{0, 1, 2}, {2, 1, 3}})

		picture, err := d.DecodeTexture(0)
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range []color.RGBA{{0, 0, 0, 255}, {255, 255, 255, 255}, {200, 120, 80, 255}} {
			got := color.RGBAModel.Convert(picture.At(16*i+8, 8)).(color.RGBA)
			for _, miss := range []int{int(got.R) - int(want.R), int(got.G) - int(want.G), int(got.B) - int(want.B)} {
				if miss < -3 || miss > 3 {
					t.Errorf("square %d is %v, want %v", i, got, want)
				}
			}
		}
	}
}

func TestPruneKeepsWhatAnUnknownExtensionMightUse(t *testing.T) {
	d := sample(t)
	d.ExtensionsUsed = []string{"EXT_mesh_gpu_instancing"}
	unused := d.AddVec3s(corners)
	d.Prune()
	got, err := d.Vec3s(unused)
	wantEqual(t, got, err, corners)
}
