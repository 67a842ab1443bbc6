package avatar_test

import (
	"bytes"
	"math"
	"testing"

	"signloop/assets"
	"signloop/assets/avatar"
	"signloop/assets/avatar/internal/character"
	"signloop/geom"
)

// The file is made where multiply and add round separately, as on default amd64. Where they are
// fused, the last bits tip the mesher's choices, so it draws the same shapes with other triangles.
func TestCommittedFileIsWhatTheGeneratorMakes(t *testing.T) {
	var made bytes.Buffer
	if err := character.Build().Document().WriteGLB(&made); err != nil {
		t.Fatal(err)
	}
	if bytes.Equal(made.Bytes(), avatar.GLB()) {
		return
	}
	const stale = "signer.glb is out of date; run go generate ./assets/avatar on amd64"
	if multiplyAdd(1+0x1p-30, 1-0x1p-30, -1) == 0 {
		t.Fatal(stale)
	}
	want, err := assets.Parse("generated", made.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	got := builtIn(t)
	if len(got.Meshes) != len(want.Meshes) {
		t.Fatal(stale)
	}
	for bone, p := range got.Rest {
		if p.Dist(want.Rest[bone]) > 1e-6 {
			t.Errorf("%s: %v has moved", stale, assets.Bone(bone))
		}
	}
	for i := range got.Meshes {
		a, b := &got.Meshes[i], &want.Meshes[i]
		if a.Name != b.Name || a.Material.Color != b.Material.Color || len(a.Morphs) != len(b.Morphs) {
			t.Errorf("%s: %s differs", stale, a.Name)
		}
		if gap := max(meanGap(a, b), meanGap(b, a)); gap > 0.0005 {
			t.Errorf("%s: %s is %.2f mm off", stale, a.Name, 1000*gap)
		}
	}
}

//go:noinline
func multiplyAdd(a, b, c float64) float64 { return a*b + c }

// meanGap is how far a sample of one mesh's vertices lies from the surface of another.
func meanGap(from, to *assets.Mesh) float64 {
	sum, count := 0.0, 0.0
	for i := 0; i < len(from.Vertices); i += 1 + len(from.Vertices)/200 {
		p, nearest := from.Vertices[i].Pos, math.Inf(1)
		for _, t := range to.Triangles {
			nearest = min(nearest, p.Dist(geom.ClosestOnTriangle(to.Vertices[t[0]].Pos, to.Vertices[t[1]].Pos, to.Vertices[t[2]].Pos, p)))
		}
		sum, count = sum+nearest, count+1
	}
	return sum / count
}
