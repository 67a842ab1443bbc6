//go:build cgo

package render

import (
	"fmt"
	"image"
	"testing"

	"signloop/internal/testrig"

	"signloop"
)

// BenchmarkStream solves, draws and reads back frames into memory.
func BenchmarkStream(b *testing.B) {
	rig := testrig.BuiltIn()
	signer, err := signloop.New(rig, signloop.Options{})
	if err != nil {
		b.Fatal(err)
	}
	perf, err := signer.Perform(b.Context(), "Hi, my name is Muhammad")
	if err != nil {
		b.Fatal(err)
	}
	r, err := New(rig, nil)
	if err != nil {
		b.Fatal(err)
	}
	defer r.Close()
	for _, size := range []image.Point{{280, 280}, {854, 480}, {1280, 720}, {1920, 1080}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			view := r.Subject().Front().Camera(size.X, size.Y)
			frames := func(yield func(Frame) bool) {
				player, length := perf.Play(), int(30*perf.Duration)
				for i := range b.N {
					if i%length == 0 {
						player = perf.Play()
					}
					if !yield(Frame{Pose: player.At(float64(i%length) / 30).Pose, Camera: view}) {
						return
					}
				}
			}
			if err := r.Stream(b.Context(), frames, func(int, *image.RGBA) error { return nil }); err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "frames/s")
		})
	}
}
