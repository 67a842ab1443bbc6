package assets_test

import (
	"bytes"
	"encoding/json"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/gltf"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

const exportedQuestion = "Do you want coffee?"

// exported returns the files that Export and ExportAnimation write of some texts.
func exported(tb testing.TB, rig *assets.Rig, texts ...string) (whole, animation []byte) {
	tb.Helper()
	signer := testkit.Must(signloop.New(rig, signloop.Options{}))
	var performances []*anim.Performance
	for _, text := range texts {
		performances = append(performances, testkit.Must(signer.Perform(tb.Context(), text)))
	}
	var files [2]bytes.Buffer
	if err := signer.Export(tb.Context(), &files[0], performances...); err != nil {
		tb.Fatal(err)
	}
	if err := signer.ExportAnimation(tb.Context(), &files[1], performances...); err != nil {
		tb.Fatal(err)
	}
	return files[0].Bytes(), files[1].Bytes()
}

func TestEachClipHasANameOfItsOwnAndNeedsNoAvatar(t *testing.T) {
	file, small := exported(t, testrig.BuiltIn(), "Hello", exportedQuestion, "Hello")
	whole, bare := testkit.Must(gltf.Parse(file)), testkit.Must(gltf.Parse(small))
	for i, want := range []string{"Hello", exportedQuestion, "Hello (2)"} {
		a, b := whole.Animations[i], bare.Animations[i]
		if a.Name != want || b.Name != want || !bytes.Equal(a.Extras, b.Extras) || len(a.Channels) != len(b.Channels) {
			t.Fatalf("the clips are %q and %q, want %q", a.Name, b.Name, want)
		}
		for c, channel := range a.Channels {
			if node := *channel.Target.Node; *b.Channels[c].Target.Node != node || whole.Nodes[node].Name != bare.Nodes[node].Name {
				t.Fatalf("channel %d moves another node", c)
			}
		}
	}
	if len(small) > len(file)/8 || len(bare.Materials) > 0 {
		t.Errorf("the animation alone has %d bytes of %d", len(small), len(file))
	}
	if alone, _ := exported(t, testrig.BuiltIn()); len(testkit.Must(gltf.Parse(alone)).Animations) > 0 {
		t.Error("the avatar alone has an animation")
	}
}

func TestNoExportedWeightLeavesBlendersRange(t *testing.T) {
	v := newVariant(t)
	rig := testkit.Must(assets.Load(v.file(), tempFile(t, "map.yaml", "version: 1\nface:\n  browRaise: {browDownLeft: -2, browInnerUp: 3}")))
	file, _ := exported(t, rig, exportedQuestion)
	doc, highest := testkit.Must(gltf.Parse(file)), float32(0)
	for _, channel := range doc.Animations[0].Channels {
		if channel.Target.Path == "weights" {
			weights := testkit.Must(doc.Scalars(doc.Animations[0].Samplers[channel.Sampler].Output))
			if highest = max(highest, slices.Max(weights)); slices.Min(weights) < 0 {
				t.Errorf("a weight is %v", slices.Min(weights))
			}
		}
	}
	if highest > 1 || highest < 0.5 {
		t.Errorf("the highest weight is %v", highest)
	}
	again := testkit.Must(assets.Parse("again", file))
	if got, want := again.Report().Face[assets.BrowRaise], rig.Report().Face[assets.BrowRaise]; math.Abs(got.TravelMm-want.TravelMm) > 0.1 || got.Weight != 1 {
		t.Errorf("the baked brows are %+v, and were %+v", got, want)
	}
	for c, got := range again.Report().Face {
		if want := assets.Channel(c).BakedName(); !slices.Equal(got.Morphs, []string{want}) {
			t.Errorf("%s is exported as %q, want %s", got.Channel, got.Morphs, want)
		}
	}
}

func TestAnExportedVRMIsPlainGLTFThatStillSigns(t *testing.T) {
	for version, extension := range []string{"VRM", "VRMC_vrm"} {
		v := newVariant(t)
		v.declareVRM(version)
		v.Extensions[extension] = json.RawMessage(strings.Replace(string(v.Extensions[extension]), "{", `{"meta":{"author":"A. Maker"},`, 1))
		file, _ := exported(t, v.rig(), "Hello")
		doc := testkit.Must(gltf.Parse(file))
		if len(doc.Extensions)+len(doc.ExtensionsUsed) > 0 || !bytes.Contains(doc.Asset.Extras, []byte("A. Maker")) {
			t.Errorf("%s: it uses %v, and its terms are %s", extension, doc.ExtensionsUsed, doc.Asset.Extras)
		}
		again := testkit.Must(assets.Parse("again", file))
		wantSameRig(t, again, testrig.BuiltIn())
		twice, _ := exported(t, again, "Hello")
		if a, b := doc.Meshes[0].TargetCount(), testkit.Must(gltf.Parse(twice)).Meshes[0].TargetCount(); a != b {
			t.Errorf("a second export has %d morph targets, and the first %d", b, a)
		}
	}
}

func TestHiddenMeshesAreNotExported(t *testing.T) {
	v := newVariant(t)
	v.ball("screen", "", geom.V(0, 1.3, 0.4), geom.V(0.2, 0.1, 0.01))
	copied := *v.duplicate("copy", "topMesh")
	v.Scenes[0].Nodes = v.Scenes[0].Nodes[:len(v.Scenes[0].Nodes)-1]
	top := &v.Meshes[*v.Nodes[v.node("topMesh")].Mesh]
	top.Primitives = append(top.Primitives, copied)
	file, _ := exported(t, v.rig())
	again := testkit.Must(assets.Parse("again", file))
	if got := again.Report().Meshes; len(got) != len(testrig.BuiltIn().Meshes) {
		t.Errorf("the export has %+v", got)
	}
	wantSameRig(t, again, testrig.BuiltIn())
}

func BenchmarkExportAnimation(b *testing.B) {
	testrig.Each(b, testrig.Signers[:1], func(b *testing.B, rig *assets.Rig) {
		signer := testkit.Must(signloop.New(rig, signloop.Options{}))
		performance := testkit.Must(signer.Perform(b.Context(), "Where is the bathroom, please?"))
		var file bytes.Buffer
		for w := io.Writer(&file); b.Loop(); w = io.Discard {
			if err := signer.ExportAnimation(b.Context(), w, performance); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(file.Len()), "bytes")
	})
}
