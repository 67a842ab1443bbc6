package gltf

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var (
	corners = [][3]float32{{0, 0, 0}, {1, 0, 0}, {0, 2, 0}, {1, 2, 0}}
	offsets = [][3]float32{{}, {}, {0, 0, 0.5}, {}}
)

func encodePNG(t testing.TB, width, height int) []byte {
	t.Helper()
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return encoded.Bytes()
}

// sample is a textured, skinned square with a morph. Accessor 0 is its positions.
func sample(t testing.TB) *Document {
	d := New("test")
	p := Primitive{
		Attributes: Attributes{
			"POSITION":  d.AddVec3s(corners),
			"JOINTS_0":  d.AddJoints(make([][4]uint16, 4)),
			"WEIGHTS_0": d.AddVec4s(slices.Repeat([][4]float32{{1}}, 4)),
		},
		Indices:  new(d.AddTriangles([][3]int32{{0, 1, 2}, {2, 1, 3}})),
		Targets:  []Attributes{{"POSITION": d.AddSparseVec3s(offsets)}},
		Material: new(0),
	}
	d.Meshes = []Mesh{{Primitives: []Primitive{p}}}
	d.Meshes[0].SetTargetNames([]string{"bulge"})
	d.Materials = []Material{{
		PBR:      &PBR{BaseColorTexture: &TextureInfo{Index: d.AddImage(encodePNG(t, 2, 2), "image/png")}, MetallicFactor: new(0.0)},
		Property: Property{Extensions: map[string]json.RawMessage{"KHR_materials_ior": []byte(`{"ior":1.4}`)}},
	}}
	d.Skins = []Skin{{Joints: []int{1}, InverseBindMatrices: new(d.AddMat4s([][16]float32{{0: 1, 5: 1, 10: 1, 15: 1}}))}}
	d.Nodes = []Node{
		{Children: []int{1}, Rotation: &[4]float64{0, 0, math.Sqrt2 / 2, math.Sqrt2 / 2}, Scale: &[3]float64{2, 2, 2}},
		{Translation: &[3]float64{1, 0, 0}},
		{Mesh: new(0), Skin: new(0)},
	}
	d.Scenes = []Scene{{Nodes: []int{0, 2}}}
	return d
}

func encode(t testing.TB, d *Document) []byte {
	t.Helper()
	var glb bytes.Buffer
	if err := d.WriteGLB(&glb); err != nil {
		t.Fatal(err)
	}
	return glb.Bytes()
}

func mustParse(t testing.TB, data []byte) *Document {
	t.Helper()
	d, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func wantEqual(t *testing.T, got any, err error, want any) {
	t.Helper()
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

// readEverything uses a document as a loader would, and returns the first error.
func readEverything(d *Document) error {
	d.Worlds()
	for _, mesh := range d.Meshes {
		mesh.TargetNames()
		for i := range mesh.Primitives {
			if _, err := d.Triangles(&mesh.Primitives[i]); err != nil {
				return err
			}
		}
	}
	for i, a := range d.Accessors {
		var err error
		switch a.Type {
		case Scalar:
			_, err = d.Scalars(i)
		case Vec2:
			_, err = d.Vec2s(i)
		case Vec3, Vec4:
			_, err = d.Colors(i)
		case Mat4:
			_, err = d.Mat4s(i)
		}
		if err != nil {
			return err
		}
	}
	for i := range d.Textures {
		if _, err := d.DecodeTexture(i); err != nil {
			return err
		}
	}
	return nil
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	glb := encode(t, sample(t))
	d := mustParse(t, glb)
	p := &d.Meshes[0].Primitives[0]
	positions, err := d.Vec3s(p.Attributes["POSITION"])
	wantEqual(t, positions, err, corners)
	morph, err := d.Vec3s(p.Targets[0]["POSITION"])
	wantEqual(t, morph, err, offsets)
	triangles, err := d.Triangles(p)
	wantEqual(t, triangles, err, [][3]int32{{0, 1, 2}, {2, 1, 3}})
	wantEqual(t, d.Meshes[0].TargetNames(), nil, []string{"bulge"})
	wantEqual(t, d.Materials, nil, sample(t).Materials)
	if world := d.Worlds()[1]; math.Abs(world[12]) > 1e-12 || math.Abs(world[13]-2) > 1e-12 {
		t.Errorf("the joint is at %v, want 0, 2", world[12:14])
	}
	if !bytes.Equal(encode(t, d), glb) {
		t.Error("writing it again changed it")
	}
}

func TestInterleavedNormalizedIntegers(t *testing.T) {
	d := New("test")
	d.BufferViews = []BufferView{{ByteStride: 8, Data: []byte{0x7f, 0x80, 0, 0, 0xff, 0xff, 0, 0, 0x81, 0, 0, 0, 0, 0, 3, 0}}}
	d.Accessors = []Accessor{
		{BufferView: new(0), ComponentType: Int8, Normalized: true, Type: Vec2, Count: 2},
		{BufferView: new(0), ByteOffset: 4, ComponentType: Uint16, Type: Vec2, Count: 2},
	}
	d = mustParse(t, encode(t, d))
	got, err := d.Vec2s(0)
	wantEqual(t, got, err, [][2]float32{{1, -1}, {-1, 0}})
	got, err = d.Vec2s(1)
	wantEqual(t, got, err, [][2]float32{{65535, 0}, {0, 3}})
}

func TestStripsAndFansWindLikeLists(t *testing.T) {
	d := sample(t)
	for mode, want := range map[int][][3]int32{ModeTriangleStrip: {{0, 1, 2}, {1, 3, 2}}, ModeTriangleFan: {{1, 2, 0}, {2, 3, 0}}, 1: {}} {
		got, err := d.Triangles(&Primitive{Attributes: Attributes{"POSITION": 0}, Mode: &mode})
		wantEqual(t, got, err, want)
	}
}

func TestUnpaddedJSONChunk(t *testing.T) {
	text, bin, _ := splitGLB(encode(t, sample(t)))
	text = bytes.TrimSpace(text)
	text = slices.Concat(text, bytes.Repeat([]byte(" "), padding(len(text))+1))
	for _, gap := range []string{"", "   "} {
		glb := append(appendChunkHeader([]byte("glTF\x02\x00\x00\x00????"), jsonChunk, len(text)), text...)
		glb = append(appendChunkHeader(append(glb, gap...), binaryChunk, len(bin)), bin...)
		binary.LittleEndian.PutUint32(glb[8:], uint32(len(glb)))
		got, err := mustParse(t, glb).Vec3s(0)
		wantEqual(t, got, err, corners)
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	glb := encode(t, sample(t))
	for length := range glb {
		if _, err := Parse(glb[:length]); err == nil {
			t.Fatalf("%d of %d bytes were accepted", length, len(glb))
		}
	}
}

func chain(length int) []Node {
	nodes := make([]Node, length)
	for i := range length - 1 {
		nodes[i].Children = []int{i + 1}
	}
	return nodes
}

func TestBadDocumentsNameTheirFault(t *testing.T) {
	zeros := func(d *Document, count int) *Primitive {
		d.Meshes[0].Primitives[0] = Primitive{Attributes: Attributes{"POSITION": d.addAccessor(Accessor{ComponentType: Float32, Type: Vec3, Count: count})}}
		return &d.Meshes[0].Primitives[0]
	}
	for _, c := range []struct {
		kind   error
		text   string
		damage func(*Document)
	}{
		{ErrMalformed, "cycle", func(d *Document) { d.Nodes[1].Children = []int{0} }},
		{ErrMalformed, "two parents", func(d *Document) { d.Nodes[2].Children = []int{1} }},
		{ErrMalformed, "node 9 does not exist", func(d *Document) { d.Skins[0].Joints[0] = 9 }},
		{ErrMalformed, "material -1 does not exist", func(d *Document) { d.Meshes[0].Primitives[0].Material = new(-1) }},
		{ErrMalformed, "do not fit", func(d *Document) { d.Accessors[0].ByteOffset = 4 }},
		{ErrMalformed, "stride", func(d *Document) { d.BufferViews[0].ByteStride = 1 << 62 }},
		{ErrMalformed, "other attributes have", func(d *Document) { d.Accessors[0].Count = 3 }},
		{ErrMalformed, "index 9 is past", func(d *Document) { d.Meshes[0].Primitives[0].Indices = new(d.AddTriangles([][3]int32{{0, 1, 9}})) }},
		{ErrMalformed, "sparse index 200", func(d *Document) { d.BufferViews[d.Accessors[4].Sparse.Indices.BufferView].Data[0] = 200 }},
		{ErrMalformed, "NaN", func(d *Document) { copy(d.BufferViews[0].Data, "\xff\xff\xff\xff") }},
		{ErrMalformed, "not finite", func(d *Document) { d.Nodes[0].Scale[0] = 1e300 }},
		{ErrMalformed, "inverse bind", func(d *Document) { d.Skins[0].Joints = []int{0, 1} }},
		{ErrMalformed, "not a readable PNG", func(d *Document) { d.Images[0].BufferView = new(0) }},
		{ErrUnsupported, "in place of KTX2", func(d *Document) { d.ExtensionsRequired = []string{"KHR_texture_basisu"} }},
		{ErrUnsupported, "in place of KTX2", func(d *Document) { d.ExtensionsRequired = []string{"KHR_texture_basisu"} }},
		{ErrUnsupported, "glTF 2.0", func(d *Document) { d.Asset.Version = "1.0" }},
		{ErrTooLarge, "depth", func(d *Document) { d.Nodes = chain(MaxNodeDepth + 1) }},
		{ErrTooLarge, "nodes", func(d *Document) { d.Nodes = make([]Node, MaxNodes+1) }},
		{ErrTooLarge, "joints", func(d *Document) { d.Skins[0].Joints = make([]int, MaxJoints+1) }},
		{ErrTooLarge, "elements", func(d *Document) { zeros(d, 1<<60) }},
		{ErrTooLarge, "vertices", func(d *Document) { zeros(d, MaxVertices+1) }},
		{ErrTooLarge, "vertices", func(d *Document) { zeros(d, MaxVertices); d.Nodes[1].Mesh = new(0) }},
		{ErrTooLarge, "morph targets times", func(d *Document) { zeros(d, MaxVertices).Targets = make([]Attributes, 65) }},
		{ErrTooLarge, "values in the JSON", func(d *Document) { d.Extras = []byte("[" + strings.Repeat("0,", MaxJSONValues) + "0]") }},
		{ErrTooLarge, "objects in the JSON", func(d *Document) { d.Extras = []byte("[" + strings.Repeat("{},", MaxJSONObjects) + "0]") }},
		{ErrTooLarge, "pixels in the base colour", func(d *Document) {
			for range MaxTexturePixels>>20 + 1 {
				d.Materials = append(d.Materials, Material{PBR: &PBR{BaseColorTexture: &TextureInfo{Index: len(d.Textures)}}})
				d.Textures = append(d.Textures, Texture{Source: new(0)})
			}
			d.BufferViews[*d.Images[0].BufferView].Data = encodePNG(t, 1<<10, 1<<10)
		}},
		{ErrTooLarge, "side of a texture", func(d *Document) { d.BufferViews[*d.Images[0].BufferView].Data = encodePNG(t, MaxTextureSide+1, 1) }},
		{ErrTooLarge, "after decompression", func(d *Document) {
			d.BufferViews[0].Extensions = map[string]json.RawMessage{
				extMeshopt: []byte(`{"buffer":0,"byteLength":8,"count":4611686018427387904,"byteStride":4,"mode":"ATTRIBUTES"}`),
			}
		}},
	} {
		d := sample(t)
		c.damage(d)
		d, err := Parse(encode(t, d))
		if err == nil {
			err = readEverything(d)
		}
		if !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.text) {
			t.Errorf("got %v, want %v: … %s", err, c.kind, c.text)
		}
	}
}

func withBuffer(uri string) []byte {
	return fmt.Appendf(nil, `{"asset":{"version":"2.0"},"buffers":[{"uri":%q,"byteLength":4}],"bufferViews":[{"buffer":0,"byteLength":4}]}`, uri)
}

func TestAGLTFReadsOnlyItsOwnFolder(t *testing.T) {
	outer := t.TempDir()
	dir, outside := filepath.Join(outer, "avatar"), filepath.Join(outer, "outside.bin")
	if err := errors.Join(
		os.MkdirAll(filepath.Join(dir, "sub"), 0o700),
		os.WriteFile(outside, []byte("data"), 0o600),
		os.WriteFile(filepath.Join(dir, "sub", "my mesh.bin"), []byte("data"), 0o600),
		os.Symlink(outside, filepath.Join(dir, "link.bin")),
		os.Symlink("..", filepath.Join(dir, "up")),
	); err != nil {
		t.Fatal(err)
	}
	for uri, allowed := range map[string]bool{
		"sub/my%20mesh.bin": true, "./sub/my mesh.bin": true,
		"data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString([]byte("data")): true,
		"../outside.bin": false, "%2e%2e/outside.bin": false, outside: false, "file://" + outside: false,
		"link.bin": false, "up/outside.bin": false, "sub": false, "missing.bin": false,
	} {
		path := filepath.Join(dir, "a.gltf")
		if err := os.WriteFile(path, append([]byte("\xef\xbb\xbf"), withBuffer(uri)...), 0o600); err != nil {
			t.Fatal(err)
		}
		if d, _, err := Open(path); (err == nil) != allowed || (allowed && string(d.BufferViews[0].Data) != "data") {
			t.Errorf("%s: allowed is %v, and the error is %v", uri, allowed, err)
		}
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.glb")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, MaxFileBytes+1)); err != nil {
		t.Fatal(err)
	}
	if _, _, err := Open(path); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	glb := encode(f, sample(f))
	text, bin, _ := splitGLB(glb)
	f.Add(glb)
	f.Add(bytes.Replace(text, []byte(`"buffers":[{`), []byte(`"buffers":[{"uri":"data:;base64,`+base64.StdEncoding.EncodeToString(bin)+`",`), 1))
	f.Add(encode(f, compressedSample(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		d, err := Parse(data)
		if err == nil {
			err = readEverything(d)
		}
		if err == nil {
			err = d.MakePortable()
		}
		if err == nil {
			d.Prune()
			mustParse(t, encode(t, d))
		} else if !errors.Is(err, ErrMalformed) && !errors.Is(err, ErrUnsupported) && !errors.Is(err, ErrTooLarge) {
			t.Errorf("an error of no known kind: %v", err)
		}
	})
}
