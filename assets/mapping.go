package assets

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"signloop/internal/files"
	"signloop/internal/gltf"
)

// mappingVersion is the format of mapping files that is read and written.
const mappingVersion = "1"

// mapping is a user's word on which joints and morphs are which. What it leaves out is found as usual.
type mapping struct {
	path  string
	bones map[Bone]*yaml.Node // a joint's name, or empty for none
	face  map[Channel][]mappedMorph
}

type mappedMorph struct {
	name   *yaml.Node
	weight float64
}

// maxMappedWeight bounds a morph's weight in a mapping file, on either side of zero.
const maxMappedWeight = 10

func (m *mapping) errorAt(at *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", m.path, at.Line, fmt.Sprintf(format, args...))
}

func readMapping(path string) (mapping, error) {
	text, err := files.ReadTextFile(path)
	if err != nil {
		return mapping{}, fmt.Errorf("mapping file: %w", err)
	}
	return parseMapping(path, text)
}

func parseMapping(path, text string) (mapping, error) {
	m := mapping{path: path, bones: map[Bone]*yaml.Node{}, face: map[Channel][]mappedMorph{}}
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(text), &root); err != nil {
		if strings.Contains(text, "\n\t") {
			err = fmt.Errorf("%w (indent with spaces, not tabs)", err)
		}
		return m, fmt.Errorf("%s: %w", path, err)
	}
	if len(root.Content) == 0 {
		return m, fmt.Errorf("%s: the mapping file is empty; draft one with `signloop rig FILE --write-map`", path)
	}
	versioned := false
	err := m.eachField(root.Content[0], "field", []string{"version", "bones", "face"}, func(field int, value *yaml.Node) error {
		switch field {
		case 0:
			if versioned = value.Value == mappingVersion; !versioned {
				return m.errorAt(value, "version %q is not known: this signloop reads version %s", value.Value, mappingVersion)
			}
			return nil
		case 1:
			return m.eachField(value, "bone", namesBelow(BoneCount), m.readBone)
		}
		return m.eachField(value, "face channel", namesBelow(ChannelCount), m.readChannel)
	})
	if err == nil && !versioned {
		err = m.errorAt(root.Content[0], "a mapping file starts with `version: %s`", mappingVersion)
	}
	return m, err
}

func namesBelow[T interface {
	Bone | Channel
	String() string
}](count T) (names []string) {
	for i := T(0); i < count; i++ {
		names = append(names, i.String())
	}
	return names
}

func isNull(n *yaml.Node) bool { return n.Tag == "!!null" }

// eachField visits the entries of a YAML mapping, each with the index of its key among known.
func (m *mapping) eachField(n *yaml.Node, what string, known []string, visit func(key int, value *yaml.Node) error) error {
	if n.Kind != yaml.MappingNode && !isNull(n) {
		return m.errorAt(n, "expected lines such as `%s: ...`", known[0])
	}
	seen := make([]bool, len(known))
	for entry := range slices.Chunk(n.Content, 2) {
		key := slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, entry[0].Value) })
		if key < 0 {
			return m.errorAt(entry[0], "unknown %s %q%s", what, entry[0].Value, suggest(entry[0].Value, known))
		}
		if seen[key] {
			return m.errorAt(entry[0], "%s is given twice", known[key])
		}
		seen[key] = true
		if err := visit(key, entry[1]); err != nil {
			return err
		}
	}
	return nil
}

func (m *mapping) readBone(bone int, value *yaml.Node) error {
	if value.Kind != yaml.ScalarNode {
		return m.errorAt(value, "%s takes the name of one joint", Bone(bone))
	}
	m.bones[Bone(bone)] = value
	return nil
}

// readChannel takes a morph's name, a list of names, or names with weights.
func (m *mapping) readChannel(channel int, value *yaml.Node) error {
	morphs := []mappedMorph{}
	switch {
	case value.Kind == yaml.MappingNode:
		for entry := range slices.Chunk(value.Content, 2) {
			weight, err := strconv.ParseFloat(entry[1].Value, 64)
			if err != nil || !(weight >= -maxMappedWeight && weight <= maxMappedWeight) {
				return m.errorAt(entry[1], "the weight of %q must be a number from -%d to %[2]d", entry[0].Value, maxMappedWeight)
			}
			morphs = append(morphs, mappedMorph{entry[0], weight})
		}
	case value.Kind == yaml.SequenceNode:
		for _, name := range value.Content {
			morphs = append(morphs, mappedMorph{name, 1})
		}
	case !isNull(value):
		morphs = append(morphs, mappedMorph{value, 1})
	}
	if len(morphs) > maxMappedMorphs {
		return m.errorAt(value, "%s has %d morphs, and the most allowed is %d", Channel(channel), len(morphs), maxMappedMorphs)
	}
	m.face[Channel(channel)] = morphs
	return nil
}

// maxMappedMorphs bounds the morphs in one channel.
const maxMappedMorphs = 32

// matches finds a name as written, else in any letter case, else as "#" and an index.
func matches(name string, among []string) (found []int) {
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		for i, other := range among {
			if other != "" && same(name, other) {
				found = append(found, i)
			}
		}
		if found != nil {
			return found
		}
	}
	if i, err := strconv.Atoi(strings.TrimPrefix(name, "#")); err == nil && name[0] == '#' && i >= 0 && i < len(among) {
		return []int{i}
	}
	return nil
}

func (m *mapping) applyBones(h *hierarchy, nodes *boneNodes) error {
	var given [BoneCount]bool
	for b := range BoneCount {
		name, ok := m.bones[b]
		if !ok {
			continue
		}
		if nodes[b] = noNode; isNull(name) || name.Value == "" {
			continue
		}
		found := matches(name.Value, h.names)
		if joints := slices.DeleteFunc(slices.Clone(found), func(n int) bool { return !h.isJoint[n] }); len(joints) > 0 {
			found = joints
		}
		if len(found) == 0 {
			return m.errorAt(name, "the rig has no joint %q%s", name.Value, suggest(name.Value, h.names))
		}
		if len(found) > 1 {
			return m.errorAt(name, "%d joints are called %q: give a node's number, such as \"#%d\" or \"#%d\"", len(found), name.Value, found[0], found[1])
		}
		for other, node := range nodes {
			if node == found[0] && given[other] {
				return m.errorAt(name, "joint %q is already %s", name.Value, Bone(other))
			} else if node == found[0] {
				nodes[other] = noNode
			}
		}
		nodes[b], given[b] = found[0], true
	}
	return nil
}

func (m *mapping) findMorphs(doc *gltf.Document, morphs []mappedMorph) (uses []morphUse, err error) {
	for _, morph := range morphs {
		var all []string
		before := len(uses)
		for mesh := range doc.Meshes {
			names := doc.Meshes[mesh].TargetNames()
			for _, target := range matches(morph.name.Value, names) {
				uses = append(uses, morphUse{mesh, target, morph.weight})
			}
			all = append(all, names...)
		}
		if len(uses) == before {
			return nil, m.errorAt(morph.name, "the rig has no morph %q%s", morph.name.Value, suggest(morph.name.Value, all))
		}
	}
	return uses, nil
}
