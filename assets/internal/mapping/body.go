package mapping

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"signloop/assets/internal/meshes"
	"signloop/assets/internal/sites"
	"signloop/internal/nearest"
)

// mark is a user's word on what a mesh is.
type mark struct {
	name *yaml.Node
	kind meshes.Kind
}

var kindsByName = map[string]meshes.Kind{
	"body": meshes.Flesh, "hard": meshes.Hard, "soft": meshes.Cloth, "cloth": meshes.Cloth, "hair": meshes.Hair,
	"untouchable": meshes.Untouchable, "hidden": meshes.Hidden,
}

// maxEntries bounds the meshes that are marked, and the sites that are moved.
const maxEntries = 1024

// entries returns a section's pairs of key and value.
func (m *Mapping) entries(n *yaml.Node, example string) ([][]*yaml.Node, error) {
	if n.Kind != yaml.MappingNode && !isNull(n) {
		return nil, m.errorAt(n, "expected lines such as `%s`", example)
	}
	entries := slices.Collect(slices.Chunk(n.Content, 2))
	if len(entries) > maxEntries {
		return nil, m.errorAt(n, "there are %d lines here, and the most allowed is %d", len(entries), maxEntries)
	}
	for i, entry := range entries {
		if slices.ContainsFunc(entries[:i], func(e []*yaml.Node) bool { return e[0].Value == entry[0].Value }) {
			return nil, m.errorAt(entry[0], "%q is given twice", nearest.Shorten(entry[0].Value))
		}
	}
	return entries, nil
}

func (m *Mapping) readMarks(section *yaml.Node) error {
	entries, err := m.entries(section, "Jacket: soft")
	for _, entry := range entries {
		kind, known := kindsByName[strings.ToLower(entry[1].Value)]
		if !known {
			return m.errorAt(entry[1], "a mesh is hard, soft, untouchable, hidden or body, not %q", nearest.Shorten(entry[1].Value))
		}
		m.marks = append(m.marks, mark{entry[0], kind})
	}
	return err
}

// MarkMeshes gives their kinds to the meshes that the mapping names. A later line overrules an earlier one.
func (m *Mapping) MarkMeshes(model *meshes.Model) error {
	if len(m.marks) == 0 {
		return nil
	}
	var names [meshes.NameCount][]string
	for i := range model.Meshes {
		for n, name := range model.Names(i) {
			names[n] = append(names[n], name)
		}
	}
	for _, mark := range m.marks {
		var found []int
		for n := 0; n < len(names) && found == nil; n++ {
			found = matches(mark.name.Value, names[n])
		}
		if found == nil {
			return m.errorAt(mark.name, "the rig has no mesh or material %q%s", mark.name.Value, suggest(mark.name.Value, slices.Concat(names[:]...)))
		}
		for _, i := range found {
			model.Meshes[i].Mark(mark.kind)
		}
	}
	return nil
}

// MeshReferences returns, for each mesh, how a mapping file names it and no other: by a name, or else by its number.
func MeshReferences(model *meshes.Model) []string {
	var counts [meshes.NameCount]map[string]int
	for n := range counts {
		counts[n] = map[string]int{}
		for i := range model.Meshes {
			counts[n][strings.ToLower(model.Names(i)[n])]++
		}
	}
	references := make([]string, len(model.Meshes))
	for i := range references {
		references[i] = "#" + strconv.Itoa(i)
		for n, name := range model.Names(i) {
			key := strings.ToLower(name)
			shadowed := slices.ContainsFunc(counts[:n], func(earlier map[string]int) bool { return earlier[key] > 0 })
			if name != "" && counts[n][key] == 1 && !shadowed {
				references[i] = name
				break
			}
		}
	}
	return references
}

// move is a user's word on where a site belongs.
type move struct {
	name *yaml.Node
	by   sites.Move
}

// farthestMove, in metres, also catches a length written in millimetres or centimetres.
const farthestMove = 0.3

func (m *Mapping) readMoves(section *yaml.Node) error {
	entries, err := m.entries(section, "chin: {down: 0.02}")
	for _, entry := range entries {
		if entry[1].Kind != yaml.MappingNode {
			return m.errorAt(entry[1], "a site takes directions and metres, such as `{down: 0.02, forward: 0.01}`")
		}
		var by sites.Move
		axes := []*float64{&by.Up, &by.Out, &by.Forward}
		directions := []string{"up", "out", "forward", "down", "in", "back"}
		if err := m.eachField(entry[1], "direction", directions, func(direction int, value *yaml.Node) error {
			metres, err := strconv.ParseFloat(value.Value, 64)
			if err != nil || !(metres >= -farthestMove && metres <= farthestMove) {
				return m.errorAt(value, "%s takes metres, at most %v: 2 cm is 0.02", directions[direction], farthestMove)
			}
			if direction >= len(axes) {
				metres = -metres
			}
			*axes[direction%len(axes)] += metres
			return nil
		}); err != nil {
			return err
		}
		m.moves = append(m.moves, move{entry[0], by})
	}
	return err
}

// Moves returns how far each site is moved, given the names of them all.
func (m *Mapping) Moves(known map[string][2]*sites.Site) (map[string]sites.Move, error) {
	moves, names := map[string]sites.Move{}, slices.Sorted(maps.Keys(known))
	for _, move := range m.moves {
		name, ok := nearest.SpelledAs(move.name.Value, names)
		if !ok {
			return nil, m.errorAt(move.name, "unknown site %q%s", nearest.Shorten(move.name.Value), suggest(move.name.Value, names))
		}
		was := moves[name]
		moves[name] = sites.Move{Out: was.Out + move.by.Out, Up: was.Up + move.by.Up, Forward: was.Forward + move.by.Forward}
	}
	return moves, nil
}

// With returns the mapping with another's marks and moves after its own. Two moves of one site add up.
func (m *Mapping) With(more *Mapping) *Mapping {
	both := *m
	both.path, both.marks, both.moves = more.path, slices.Concat(m.marks, more.marks), slices.Concat(m.moves, more.moves)
	return &both
}
