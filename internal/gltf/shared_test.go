package gltf

import (
	"math"
	"path/filepath"
	"testing"

	"signloop/internal/testkit"
)

// An exporter computes an accessor's bounds before it compresses, so they check our decoding independently.
func TestRealFilesDecodeToTheirDeclaredBounds(t *testing.T) {
	for _, path := range testkit.SharedFiles(t, "rigs/*.glb", "rigs/*.vrm", "rigs/khronos/*.gl*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			d, _, err := Open(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, mesh := range d.Meshes {
				for i := range mesh.Primitives {
					p := &mesh.Primitives[i]
					if _, err := d.Triangles(p); err != nil {
						t.Error(err)
					}
					checkBounds(t, d, p.Attributes["POSITION"])
				}
			}
		})
	}
}

func checkBounds(t *testing.T, d *Document, accessor int) {
	t.Helper()
	declared := d.Accessors[accessor]
	d.Accessors[accessor].Normalized = false // bounds are those of the stored integers
	positions, err := d.Vec3s(accessor)
	if err != nil {
		t.Fatal(err)
	}
	got := floatAccessor(flatten(positions, func(e *[3]float32) []float32 { return e[:] }), Vec3)
	for i := range declared.Min {
		if math.Abs(got.Min[i]-declared.Min[i]) > 1e-4 || math.Abs(got.Max[i]-declared.Max[i]) > 1e-4 {
			t.Fatalf("accessor %d spans %v to %v, and declares %v to %v", accessor, got.Min, got.Max, declared.Min, declared.Max)
		}
	}
}

func BenchmarkOpenCompressed(b *testing.B) {
	path := testkit.SharedFile(b, "rigs/valid-woman.glb")
	for b.Loop() {
		if _, _, err := Open(path); err != nil {
			b.Fatal(err)
		}
	}
}
