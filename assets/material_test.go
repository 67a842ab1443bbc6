package assets_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"signloop/assets"
	"signloop/internal/gltf"
	"signloop/internal/gltf/draco"
	"signloop/internal/testrig"
)

func TestEveryShadingModelGivesItsColour(t *testing.T) {
	for name, c := range map[string]struct {
		material     string
		want         [4]float32
		vertexColors bool
	}{
		"specular-glossiness": {`{"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0.5, 0.25, 0, 1]}}}`, [4]float32{0.5, 0.25, 0, 1}, true},
		"black, with a glow":  {`{"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}, "emissiveFactor": [1, 0.5, 0]}`, [4]float32{1, 0.5, 0, 1}, true},
		"clear glass":         {`{"extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}}`, [4]float32{1, 1, 1, 0.08}, true},
		"dark glass": {
			`{"pbrMetallicRoughness": {"baseColorFactor": [0.25, 0.25, 0.25, 1]}, "extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}}`,
			[4]float32{0.25, 0.25, 0.25, 0.75}, true,
		},
		"MToon": {`{"extensions": {"VRMC_materials_mtoon": {}}}`, [4]float32{1, 1, 1, 1}, false},
	} {
		v := newVariant(t)
		p := v.primitive("headMesh")
		p.Attributes["COLOR_0"] = v.AddVec4s(slices.Repeat([][4]float32{{1, 0, 0, 1}}, v.VertexCount(p)))
		var material gltf.Material
		if err := json.Unmarshal([]byte(c.material), &material); err != nil {
			t.Fatal(err)
		}
		v.Materials, p.Material = append(v.Materials, material), new(len(v.Materials))
		mesh := v.rig().Meshes[0]
		alike := slices.EqualFunc(mesh.Material.Color[:], c.want[:], func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-6 })
		if !alike || mesh.Material.Blend != (c.want[3] < 1) || (mesh.Colors != nil) != c.vertexColors {
			t.Errorf("%s: %+v, with %d vertex colours", name, mesh.Material, len(mesh.Colors))
		}
	}
}

func TestAnAvatarThatLostItsTexturesIsNotDrawnBlack(t *testing.T) {
	v := newVariant(t)
	for _, material := range v.Materials {
		material.PBR.BaseColorFactor = &[4]float64{0, 0, 0, 1}
	}
	if c := v.rig().Meshes[0].Material.Color; c[0] < 0.3 {
		t.Errorf("its colour is %v", c)
	}
}

func TestDracoGivesTheSameBody(t *testing.T) {
	if !draco.Built {
		t.Skip("needs -tags draco")
	}
	got := testrig.Shared(t, "compressed/draco.glb")
	nearest := math.Inf(1)
	for _, name := range []string{"unreal-mannequin.glb", "quaternius-woman.glb"} { // it is one of these
		var farthest float64
		for _, site := range got.SiteNames() {
			farthest = max(farthest, siteOf(got, site).Dist(siteOf(testrig.Shared(t, name), site)))
		}
		nearest = min(nearest, farthest)
	}
	if nearest > 0.002 || !got.Has[assets.Neck] {
		t.Errorf("a site is %.1f mm from the original's", 1000*nearest)
	}
}
