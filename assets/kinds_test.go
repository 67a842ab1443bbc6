package assets_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"signloop/assets"
	"signloop/geom"
	"signloop/internal/gltf"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

func TestWhatIsNotWornLeavesTheSkinAlone(t *testing.T) {
	wrist := testrig.BuiltIn().Rest[assets.Right.Bone(assets.Hand)]
	for name, c := range map[string]struct {
		add  func(v variant)
		kind string
	}{
		"a coarser copy":           {func(v variant) { v.coarsen(v.duplicate("extra", "topMesh"), 0.04) }, "hidden"},
		"a coarser copy, of hands": {func(v variant) { v.coarsen(v.duplicate("extra", "handsMesh"), 0.01) }, "hidden"},
		"an exact copy":            {func(v variant) { v.duplicate("extra", "headMesh") }, "hidden"},
		"skin-tight clothes":       {func(v variant) { v.layer("extra", "topMesh", 0) }, "untouchable"},
		"clothes that their alpha cuts away": {func(v variant) {
			p := v.layer("extra", "topMesh", 0.03)
			v.Materials[*p.Material] = gltf.Material{Name: "Body_Tops_CLOTH", AlphaMode: "MASK", PBR: &gltf.PBR{BaseColorFactor: &[4]float64{1, 1, 1, 0}}}
		}, "untouchable"},
		"a named level of detail": {func(v variant) {
			v.layer("extra", "topMesh", 0.004)
			v.Meshes[len(v.Meshes)-1].Name, v.Meshes[*v.Nodes[v.node("topMesh")].Mesh].Name = "Top_LOD1", "Top_LOD0"
		}, "hidden"},
		"an outline's shell": {func(v variant) {
			p := v.layer("extra", "headMesh", 0.003)
			triangles := testkit.Must(v.Triangles(p))
			for i := range triangles {
				slices.Reverse(triangles[i][:])
			}
			p.Indices = new(v.AddTriangles(triangles))
		}, "untouchable"},
		"a halo": {func(v variant) {
			v.ball("extra", "Head", builtInSite("headTop").Add(geom.V(0, 0.15, 0)), geom.V(0.1, 0.01, 0.1))
		}, "untouchable"},
		"a pet behind":      {func(v variant) { v.ball("extra", "", geom.V(0.5, 1.4, -0.4), geom.V(0.1, 0.1, 0.1)) }, "untouchable"},
		"a screen in front": {func(v variant) { v.ball("extra", "", geom.V(0, 1.3, 0.4), geom.V(0.2, 0.1, 0.01)) }, "hidden"},
		"a sword":           {func(v variant) { v.ball("extra", "RightHand", wrist, geom.V(0.01, 0.01, 0.5)) }, "hidden"},
		"a clear visor": {func(v variant) {
			p := v.ball("extra", "Head", builtInSite("nose"), geom.V(0.09, 0.08, 0.03))
			v.Materials[*p.Material] = gltf.Material{AlphaMode: "BLEND", PBR: &gltf.PBR{BaseColorFactor: &[4]float64{1, 1, 1, 0.2}}}
		}, "untouchable"},
	} {
		t.Run(name, func(t *testing.T) {
			v := newVariant(t)
			c.add(v)
			rig, want := v.rig(), testrig.BuiltIn()
			if kind := kindOf(rig, "extra"); kind != c.kind || len(rig.Skin.Triangles) != len(want.Skin.Triangles) {
				t.Errorf("it is %s, want %s, and the skin has %d triangles more", kind, c.kind, len(rig.Skin.Triangles)-len(want.Skin.Triangles))
			}
			if drawn := len(rig.Meshes) > len(want.Meshes); drawn != (c.kind != "hidden") {
				t.Errorf("drawn: %v", drawn)
			}
			if got := rig.Heights(); got.Crown[1] > want.Heights().Crown[1]+1e-6 {
				t.Errorf("it raises the crown to %v", got.Crown)
			}
		})
	}
}

func TestTightClothesAreNoLevelOfDetail(t *testing.T) {
	for _, gap := range []float64{0.001, 0.02} {
		v := newVariant(t)
		v.layer("extra", "topMesh", gap)
		rig := v.rig()
		if kindOf(rig, "extra") != "body" || kindOf(rig, "topMesh") != "cloth" {
			t.Errorf("at %v m: %+v", gap, rig.Report().Meshes)
		}
		inner := len(testrig.BuiltIn().Skin.Triangles)
		for _, name := range []string{"chest", "stomach", "forearm"} {
			patch := rig.Site(name, assets.Right).Patch
			if covered, _ := slices.BinarySearch(patch, int32(inner)); covered > len(patch)/10 {
				t.Errorf("at %v m, %d of the %d triangles of %s are on the inner layer", gap, covered, len(patch), name)
			}
		}
	}
}

func TestAPropInTheSceneFollowsNoArm(t *testing.T) {
	v := newVariant(t)
	elbow := testrig.BuiltIn().Rest[assets.Left.Bone(assets.Forearm)]
	v.ball("extra", "", geom.V(0, 0.95, -0.4), geom.V(0.03, 0.03, 0.03))
	v.Nodes[v.node("extra")].Translation = new(elbow.Array())
	meshes := v.rig().Meshes
	if bone := meshes[len(meshes)-1].Vertices[0].Bones[0]; bone != assets.Hips {
		t.Errorf("it follows %s", bone)
	}
}

func TestHairIsFoundWithoutItsNameAndCarriesTheTopOfTheHead(t *testing.T) {
	v := newVariant(t)
	v.plain()
	for name, rig := range map[string]*assets.Rig{"named": testrig.BuiltIn(), "unnamed": v.rig()} {
		top := rig.Site("headTop", assets.Right)
		if crown := rig.Heights().Crown[1]; crown-top.Anchor.Pos.Y > 0.008 {
			t.Errorf("%s: headTop is %.0f mm under the crown", name, 1000*(crown-top.Anchor.Pos.Y))
		}
		for _, triangle := range top.Patch {
			if kind := rig.Skin.Kind[triangle]; kind != assets.Hair {
				t.Fatalf("%s: headTop lies on %s", name, kind)
			}
		}
		if kind := rig.Skin.Kind[rig.Site("nose", assets.Right).Patch[0]]; kind != assets.Flesh {
			t.Errorf("%s: the nose is %s", name, kind)
		}
	}
}

func TestOnlyTheOpaquePartOfMaskedHairIsSkin(t *testing.T) {
	v := newVariant(t)
	hair := v.primitive("hairMesh")
	picture := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	picture.Set(1, 0, color.White)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	var uvs [][2]float32
	for _, p := range testkit.Must(v.Vec3s(hair.Attributes["POSITION"])) {
		uvs = append(uvs, [2]float32{0.5 + p[0]})
	}
	hair.Attributes["TEXCOORD_0"] = v.AddVec2s(uvs)
	v.Materials[*hair.Material] = gltf.Material{AlphaMode: "MASK", PBR: &gltf.PBR{BaseColorTexture: &gltf.TextureInfo{Index: v.AddImage(encoded.Bytes(), "image/png")}}}
	v.Nodes[v.node("hairMesh")].Name = "bob01"

	rig := v.rig()
	var left, right int
	for i, triangle := range rig.Skin.Triangles {
		if x := rig.Skin.Vertices[triangle[0]].Pos.X; rig.Skin.Kind[i] == assets.Hair && x > 0.02 {
			left++
		} else if rig.Skin.Kind[i] == assets.Hair && x < -0.02 {
			right++
		}
	}
	if left < 1000 || right > 0 {
		t.Errorf("%d triangles of the opaque half are hair, and %d of the clear half", left, right)
	}
	if i := slices.IndexFunc(rig.Meshes, func(m assets.Mesh) bool { return m.Name == "bob01" }); rig.Meshes[i].Material.AlphaCutoff != 0.5 {
		t.Error("the mask lost glTF's default cutoff")
	}
}

func TestACuffWeightedToTheHandIsNotPalm(t *testing.T) {
	want := testrig.BuiltIn()
	wrist := want.Rest[assets.Right.Bone(assets.Hand)]
	along := wrist.Sub(want.Rest[assets.Right.Bone(assets.Forearm)]).Unit()
	v := newVariant(t)
	top := v.primitive("topMesh")
	toRig, _ := v.spaces()
	positions, vertex := testkit.Must(v.Vec3s(top.Attributes["POSITION"])), 0
	onCuff := func(p geom.Vec) bool { return p.Dist(wrist) < 0.09 }
	v.changeWeights(*v.Nodes[v.node("topMesh")].Mesh, func(joints *[4]uint16, weights *[4]float32) {
		if onCuff(toRig(positions[vertex])) {
			*joints, *weights = [4]uint16{uint16(slices.Index(v.Skins[0].Joints, v.node("RightHand")))}, [4]float32{1}
		}
		vertex++
	})
	v.reshape(top, func(at, _ geom.Vec) geom.Vec {
		if onCuff(at) {
			return at.AddScaled(at.Sub(wrist).Reject(along), 0.4).AddScaled(along, 0.08)
		}
		return at
	})
	rig := v.rig()
	for _, name := range []string{"palm", "heel", "back", "ulnarEdge", "hand"} {
		got := rig.Site(name, assets.Right)
		if got.Anchor.Pos.Dist(siteOf(want, name)) > 1e-4 || len(got.Patch) != len(want.Site(name, assets.Right).Patch) {
			t.Errorf("%s moved by %.4f m, and has %d triangles", name, got.Anchor.Pos.Dist(siteOf(want, name)), len(got.Patch))
		}
	}
}

func TestAMappingMarksMeshes(t *testing.T) {
	v := newVariant(t)
	v.ball("pet", "", geom.V(0, 1.3, 0.4), geom.V(0.1, 0.1, 0.1))
	rig := testkit.Must(assets.Load(v.file(), tempFile(t, "map.yaml", `
version: 1
meshes:
  HAIRMESH: hidden
  top: Hard
  pet: untouchable
  "#4": untouchable
  eyebrowsMesh: soft
`)))
	for mesh, want := range map[string]string{"hairMesh": "hidden", "topMesh": "hard", "pet": "untouchable", "nailsMesh": "untouchable", "eyebrowsMesh": "hair"} {
		if got := kindOf(rig, mesh); got != want {
			t.Errorf("%s is %s, want %s", mesh, got, want)
		}
	}
	if kind := rig.Skin.Kind[rig.Site("chest", assets.Right).Patch[0]]; kind != assets.Hard {
		t.Errorf("the chest is %s", kind)
	}
	if sunk := builtInSite("headTop").Y - siteOf(rig, "headTop").Y; sunk < 0.01 {
		t.Errorf("with no hair, headTop is only %.3f m lower", sunk)
	}
}

func TestEachMeshHasAReferenceThatMarksItAlone(t *testing.T) {
	v := newVariant(t)
	v.layer("topMesh", "topMesh", 0.02)
	path := v.file()
	for i, mesh := range v.rig().Report().Meshes {
		if !strings.HasPrefix(mesh.Name, "top") && mesh.Name != "hairMesh" {
			continue
		}
		rig := testkit.Must(assets.Load(path, tempFile(t, "map.yaml", "version: 1\nmeshes: {'"+mesh.Reference+"': hard}")))
		for j, got := range rig.Report().Meshes {
			if (got.Kind == "hard") != (i == j) {
				t.Errorf("marking %q left %+v", mesh.Reference, got)
			}
		}
	}
}
