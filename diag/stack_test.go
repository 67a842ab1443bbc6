package diag

import (
	"testing"

	"signloop/assets"
	"signloop/geom"
	"signloop/internal/testkit"
)

// Loading drops what it knows for spare levels of detail and props. The detectors must bear those that it misses.
func TestStackedLayersAndAPropChangeNoCount(t *testing.T) {
	const layers, apart = 3, 0.0002 // metres
	plain, signer := builtIn(t, allOff)
	stacked := *plain.rig
	s := &stacked.Skin
	*s = assets.Skin{}
	for layer := range layers {
		base := int32(len(s.Vertices))
		for _, v := range plain.rig.Skin.Vertices {
			v.Pos = v.Pos.AddScaled(geom.V(0.3, 0.5, 0.8), apart*float64(layer))
			s.Vertices = append(s.Vertices, v)
		}
		for _, c := range plain.rig.Skin.Triangles {
			s.Triangles = append(s.Triangles, [3]int32{base + c[0], base + c[1], base + c[2]})
		}
		s.Owner, s.Kind = append(s.Owner, plain.rig.Skin.Owner...), append(s.Kind, plain.rig.Skin.Kind...)
	}
	addBox(&stacked, assets.Hips, geom.V(0.9, 1.2, 0.3), geom.V(0.2, 0.2, 0.01))

	performance := testkit.Must(signer.Perform(t.Context(), "Please"))
	count := func(in *Instrument) (counts Counts) {
		c := clip{&performance.Score, performance.StepRate(), func() player { return performance.Play() }}
		for _, e := range testkit.Must(in.inspect(t.Context(), c, focus{}, []int{5})).Events[0] {
			counts[e.Kind]++
		}
		return counts
	}
	if got, want := count(New(&stacked)), count(plain); got != want || want[BodyPenetration] == 0 {
		t.Errorf("got %v, and with one layer %v", got, want)
	}
}
