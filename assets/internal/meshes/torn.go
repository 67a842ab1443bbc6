package meshes

import (
	"fmt"
	"slices"
)

// A skin with too many edges of longEdge metres is torn. Searching it for overlaps would take
// minutes a sentence, since such triangles pass near everything. A sound body of only 1,800
// triangles has about 30. A sound finger has none, but may drag a stray vertex or two.
const (
	longEdge         = 0.2
	maxLongTriangles = 1000
	maxLongOnFingers = 20
)

func (s *Skin) isLong(t [3]int32) bool {
	a, b, c := s.Vertices[t[0]].Pos, s.Vertices[t[1]].Pos, s.Vertices[t[2]].Pos
	return max(a.Dist(b), b.Dist(c), c.Dist(a)) > longEdge
}

// withoutTornHair lets hands through hair's long strips where there are so many that the rig would be refused.
func (w *welding) withoutTornHair() *welding {
	strips, long := make([]bool, len(w.Triangles)), 0
	for i, t := range w.Triangles {
		if w.isLong(t) {
			strips[i], long = w.Kind[i] == Hair, long+1
		}
	}
	if long <= maxLongTriangles {
		return w
	}
	return w.without(strips)
}

// CheckWhole refuses a skin that is torn.
func (s *Skin) CheckWhole() error {
	onFinger := func(vertex int32) bool {
		_, _, ok := s.Vertices[vertex].Bones[0].Digit()
		return ok
	}
	long, onFingers := 0, 0
	for _, t := range s.Triangles {
		if s.isLong(t) {
			long++
			if slices.ContainsFunc(t[:], onFinger) {
				onFingers++
			}
		}
	}
	if long > maxLongTriangles || onFingers > maxLongOnFingers {
		return fmt.Errorf("cannot sign: its mesh is torn, with %d triangles over %v m long at life size, %d of them on fingers; "+
			"check its skin weights and bind pose in a 3D editor", long, longEdge, onFingers)
	}
	return nil
}
