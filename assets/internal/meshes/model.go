package meshes

import (
	"errors"
	"fmt"

	"signloop/assets/internal/humanoid"
)

// Model is what a file's scene shows.
type Model struct {
	Meshes []Mesh

	binding    *humanoid.Binding
	primitives []*primitive // the one behind each mesh, once they are built
}

// Open lists the primitives, and marks the nodes that move any of them. The binding needs those before Build.
func Open(binding *humanoid.Binding, h *humanoid.Hierarchy) (m *Model, weighted []bool, err error) {
	primitives, weighted, err := readPrimitives(binding, h)
	return &Model{binding: binding, primitives: primitives}, weighted, err
}

// Build fills in Meshes, without their morphs.
func (m *Model) Build() error {
	ms := newMaterials(m.binding.Doc)
	var drawn []*primitive
	for _, p := range m.primitives {
		mesh, err := p.build(m.binding, ms)
		if err != nil {
			return fmt.Errorf("mesh %q: %w", mesh.Name, err)
		}
		if len(mesh.Triangles) > 0 {
			m.Meshes, drawn = append(m.Meshes, mesh), append(drawn, p)
		}
	}
	if m.primitives = drawn; len(drawn) == 0 {
		return errors.New("cannot sign: it has a skeleton but no mesh; export it with its skin")
	}
	return nil
}
