package meshes

import (
	"fmt"

	"signloop/assets/internal/face"
	"signloop/assets/internal/humanoid"
	"signloop/assets/internal/skel"
)

// Distances, in metres, below which a vertex is left out of a morph, and a morph is taken to move nothing.
const (
	stillVertex = 2e-5
	stillMorph  = 3e-4
)

// AddChannel makes a channel from these targets and returns them with its gain, or nil if they move nothing.
func (m *Model) AddChannel(channel face.Channel, uses []face.Use) (gained []face.Use, err error) {
	if uses = face.Merged(uses); len(uses) == 0 || len(uses) > face.MaxTargets {
		return nil, nil
	}
	morphs := make([]Morph, len(m.primitives))
	var travel float64
	for i, p := range m.primitives {
		if morphs[i], err = p.morph(m.binding, uses); err != nil {
			return nil, fmt.Errorf("mesh %q: %w", m.Meshes[i].Name, err)
		}
		travel = max(travel, morphs[i].Travel())
	}
	if !(travel >= stillMorph && travel < skel.LongestBone) {
		return nil, nil
	}
	gain := channel.Gain(travel)
	for i, morph := range morphs {
		if len(morph.Vertices) == 0 {
			continue
		}
		for _, values := range [][][3]float32{morph.Offsets, morph.Normals} {
			for v := range values {
				values[v] = narrow(Wide(values[v]).Scale(gain))
			}
		}
		morph.Channel = channel
		m.Meshes[i].Morphs = append(m.Meshes[i].Morphs, morph)
	}
	return face.Scaled(uses, gain), nil
}

// Travel is how far the morph moves its farthest vertex.
func (m *Morph) Travel() (farthest float64) {
	for _, offset := range m.Offsets {
		farthest = max(farthest, Wide(offset).Len())
	}
	return farthest
}

// longestNormalChange turns a unit normal right round.
const longestNormalChange = 2

// morph sums the targets that belong to this primitive, in the rig's space.
func (p *primitive) morph(s *humanoid.Binding, uses []face.Use) (morph Morph, err error) {
	var offsets, normals [][3]float32
	for _, use := range uses {
		if use.Mesh != p.mesh {
			continue
		}
		if offsets, err = s.Doc.AddTarget(p.Primitive, offsets, "POSITION", use.Target, use.Weight); err != nil {
			return morph, err
		}
		if normals, err = s.Doc.AddTarget(p.Primitive, normals, "NORMAL", use.Target, use.Weight); err != nil {
			return morph, err
		}
	}
	for v, offset := range offsets {
		if offset == [3]float32{} {
			continue
		}
		m := p.matrix(v)
		moved := turnOffset(&m, Wide(offset))
		if moved.Len() < stillVertex {
			continue
		}
		morph.Vertices, morph.Offsets = append(morph.Vertices, int32(v)), append(morph.Offsets, narrow(moved))
		if normals != nil {
			change := Wide(normals[v])
			morph.Normals = append(morph.Normals, narrow(turnNormal(&m, change).Unit().Scale(min(change.Len(), longestNormalChange))))
		}
	}
	return morph, nil
}
