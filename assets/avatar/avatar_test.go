package avatar_test

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"signloop/assets"
	"signloop/assets/avatar"
	"signloop/geom"
)

var loadOnce = sync.OnceValues(func() (*assets.Rig, error) { return avatar.Load(avatar.Look{}) })

func builtIn(t *testing.T) *assets.Rig {
	t.Helper()
	rig, err := loadOnce()
	if err != nil {
		t.Fatal(err)
	}
	return rig
}

func named(t *testing.T, rig *assets.Rig, name string) *assets.Mesh {
	t.Helper()
	i := slices.IndexFunc(rig.Meshes, func(m assets.Mesh) bool { return m.Material.Name == name })
	if i < 0 {
		t.Fatalf("no mesh has the material %s", name)
	}
	return &rig.Meshes[i]
}

func TestHasEverythingThatTheLoaderLooksFor(t *testing.T) {
	rig := builtIn(t)
	if rig.Name != "built-in" || len(rig.Warnings) > 0 {
		t.Errorf("name %q, warnings %q", rig.Name, rig.Warnings)
	}
	for bone := range assets.BoneCount {
		if !rig.Has[bone] {
			t.Errorf("no bone %v", bone)
		}
	}
	for channel := range assets.ChannelCount {
		if !rig.HasChannel(channel) {
			t.Errorf("no channel %v", channel)
		}
	}
}

func TestIsWithinBudget(t *testing.T) {
	triangles := 0
	for _, m := range builtIn(t).Meshes {
		triangles += len(m.Triangles)
	}
	if size := len(avatar.GLB()); triangles > 40_000 || size > 4_000_000 {
		t.Errorf("%d triangles in %d bytes", triangles, size)
	}
}

// A seam could open, and would let an inside test leak.
func TestSkinIsOpenOnlyAtEyesAndMouth(t *testing.T) {
	rig := builtIn(t)
	edges := map[[2]int32]int{}
	for n, triangle := range rig.Skin.Triangles {
		if rig.Skin.Kind[n] == assets.Hair {
			continue
		}
		for i, v := range triangle {
			edges[[2]int32{v, triangle[(i+1)%3]}]++
		}
	}
	eyes, mouth := rig.Rest[assets.LeftEye], rig.Site("mouth", assets.Right).Anchor.Pos
	for edge, uses := range edges {
		p := rig.Skin.Vertices[edge[0]].Pos
		p.X = math.Abs(p.X)
		closed := uses == 1 && edges[[2]int32{edge[1], edge[0]}] == 1
		if !closed && p.Dist(eyes) > 0.035 && p.Dist(mouth) > 0.035 {
			t.Errorf("the skin is open or folded at %.3f", p)
		}
	}
}

func TestBrowsShowInASmallFrame(t *testing.T) {
	const pixelsPerMetre = 360 / 0.95 // from the waist to just above the head
	for _, morph := range named(t, builtIn(t), "eyebrows").Morphs {
		var up, down float32
		for _, offset := range morph.Offsets {
			up, down = max(up, offset[1]*pixelsPerMetre), max(down, -offset[1]*pixelsPerMetre)
		}
		if morph.Channel == assets.BrowRaise && up < 5 || morph.Channel == assets.BrowFurrow && down < 3.5 {
			t.Errorf("%v moves the brows %.1f pixels up and %.1f down", morph.Channel, up, down)
		}
	}
}

func TestLidsClearTheEyeballsAsTheyBlink(t *testing.T) {
	rig := builtIn(t)
	centre, radius := rig.Rest[assets.LeftEye], math.Inf(1)
	for _, v := range named(t, rig, "eyes").Vertices {
		radius = min(radius, v.Pos.Dist(centre))
	}
	head := named(t, rig, "skin")
	for _, face := range [][assets.ChannelCount]float64{
		{},
		{assets.BrowRaise: 1, assets.EyeWide: 1},
		{assets.BrowFurrow: 1, assets.Squint: 0.5},
	} {
		for face[assets.Blink] = 0; face[assets.Blink] <= 1; face[assets.Blink] += 0.25 {
			for v, p := range express(head, face) {
				if rest := head.Vertices[v].Pos; rest.Dist(centre) > radius && p.Dist(centre) < radius {
					t.Fatalf("the lid at %.4f is %.2f mm inside the eye with the face %v", rest, 1000*(radius-p.Dist(centre)), face)
				}
			}
		}
	}
}

func TestTheTonguePassesTheLipsOnlyWhenItIsPutOut(t *testing.T) {
	rig := builtIn(t)
	lips := rig.Site("mouth", assets.Right).Anchor.Pos.Z
	for _, out := range []float64{0, 0.9} {
		tip := math.Inf(-1)
		for _, p := range express(named(t, rig, "tongue"), [assets.ChannelCount]float64{assets.JawOpen: 0.35, assets.TongueOut: out}) {
			tip = max(tip, p.Z)
		}
		if (tip > lips) != (out > 0) {
			t.Errorf("with tongueOut at %v its tip is %.1f mm past the lips", out, 1000*(tip-lips))
		}
	}
}

func express(m *assets.Mesh, face [assets.ChannelCount]float64) []geom.Vec {
	points := make([]geom.Vec, len(m.Vertices))
	for i, v := range m.Vertices {
		points[i] = v.Pos
	}
	for _, morph := range m.Morphs {
		for i, v := range morph.Vertices {
			o := morph.Offsets[i]
			points[v] = points[v].AddScaled(geom.V(float64(o[0]), float64(o[1]), float64(o[2])), face[morph.Channel])
		}
	}
	return points
}

func load(t *testing.T, look avatar.Look) *assets.Rig {
	t.Helper()
	rig, err := avatar.Load(look)
	if err != nil {
		t.Fatal(err)
	}
	return rig
}

func TestLookChangesColoursAndNothingElse(t *testing.T) {
	plain, rig := builtIn(t), load(t, avatar.Look{Skin: " Brown ", Top: "#F00"})
	if got := named(t, rig, "top").Material.Color; got != [4]float32{1, 0, 0, 1} {
		t.Errorf("the top is %v", got)
	}
	for _, material := range []string{"skin", "nails", "eyebrows"} {
		if named(t, rig, material).Material.Color[0] >= named(t, plain, material).Material.Color[0] {
			t.Errorf("%s is no darker", material)
		}
	}
	if rig.SHA256 != plain.SHA256 || rig.Name != plain.Name || !slices.Equal(rig.Skin.Vertices, plain.Skin.Vertices) {
		t.Error("the look changed the rig's identity or its skin")
	}
}

func TestNamingTheDefaultChangesNothing(t *testing.T) {
	for i, m := range load(t, avatar.Look{Skin: "medium"}).Meshes {
		if want := builtIn(t).Meshes[i].Material.Color; m.Material.Color != want {
			t.Errorf("%s is %v, want %v", m.Name, m.Material.Color, want)
		}
	}
}

func TestUnknownColoursAreRefused(t *testing.T) {
	for look, want := range map[avatar.Look]string{
		{Skin: "navy"}:   `"navy" is not a skin tone: use #rrggbb or one of pale, light`,
		{Skin: "#12345"}: `"#12345" is not a skin tone`,
		{Top: "plaid"}:   `"plaid" is not a colour for the top`,
	} {
		if _, err := avatar.Load(look); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %s", look, err, want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := avatar.Load(avatar.Look{}); err != nil {
			b.Fatal(err)
		}
	}
}
