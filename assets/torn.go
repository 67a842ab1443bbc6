package assets

import "fmt"

// A skin with more than maxLongTriangles edges of longEdge metres is torn. Searching it for overlaps
// would take minutes a sentence, since such triangles pass near everything. A sound body of only
// 1,800 triangles has about 30.
const (
	longEdge         = 0.2
	maxLongTriangles = 1000
)

func (s *Skin) checkWhole() error {
	long := 0
	for _, t := range s.Triangles {
		a, b, c := s.Vertices[t[0]].Pos, s.Vertices[t[1]].Pos, s.Vertices[t[2]].Pos
		if max(a.Dist(b), b.Dist(c), c.Dist(a)) > longEdge {
			long++
		}
	}
	if long > maxLongTriangles {
		return fmt.Errorf("cannot sign: its mesh is torn, with %d triangles over %v m long at life size; "+
			"check its skin weights and bind pose in a 3D editor", long, longEdge)
	}
	return nil
}
