// Package mapping reads and drafts mapping files, in which a user says which joints and morphs are which,
// what each mesh is, and where a site belongs.
package mapping

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"signloop/assets/internal/face"
	"signloop/assets/internal/humanoid"
	"signloop/assets/internal/skel"
	"signloop/internal/files"
	"signloop/internal/gltf"
)

// version is the format of mapping files that is read and written.
const version = "1"

// Mapping is a user's word on which joints and morphs are which. What it leaves out is found as usual.
type Mapping struct {
	path  string
	bones map[skel.Bone]*yaml.Node // a joint's name, or empty for none
	face  map[face.Channel][]mappedMorph
	marks []mark
	moves []move
}

type mappedMorph struct {
	name   *yaml.Node
	weight float64
}

// maxMappedWeight bounds a morph's weight in a mapping file, on either side of zero.
const maxMappedWeight = 10

func (m *Mapping) errorAt(at *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", m.path, at.Line, fmt.Sprintf(format, args...))
}

// Open reads a mapping file.
func Open(path string) (*Mapping, error) {
	text, err := files.ReadTextFile(path)
	if err != nil {
		return nil, fmt.Errorf("mapping file: %w", err)
	}
	return Parse(path, text)
}

// Parse reads a mapping file's text. Its errors name path and a line.
func Parse(path, text string) (*Mapping, error) {
	m := &Mapping{path: path, bones: map[skel.Bone]*yaml.Node{}, face: map[face.Channel][]mappedMorph{}}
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
	err := m.eachField(root.Content[0], "field", []string{"version", "bones", "face", "meshes", "sites"}, func(field int, value *yaml.Node) error {
		switch field {
		case 0:
			if versioned = value.Value == version; !versioned {
				return m.errorAt(value, "version %q is not known: this signloop reads version %s", value.Value, version)
			}
			return nil
		case 1:
			return m.eachField(value, "bone", namesBelow(skel.BoneCount), m.readBone)
		case 2:
			return m.eachField(value, "face channel", namesBelow(face.ChannelCount), m.readChannel)
		case 3:
			return m.readMarks(value)
		}
		return m.readMoves(value)
	})
	if err == nil && !versioned {
		err = m.errorAt(root.Content[0], "a mapping file starts with `version: %s`", version)
	}
	return m, err
}

func namesBelow[T interface {
	skel.Bone | face.Channel
	String() string
}](count T) (names []string) {
	for i := T(0); i < count; i++ {
		names = append(names, i.String())
	}
	return names
}

func isNull(n *yaml.Node) bool { return n.Tag == "!!null" }

// eachField visits the entries of a YAML mapping, each with the index of its key among known.
func (m *Mapping) eachField(n *yaml.Node, what string, known []string, visit func(key int, value *yaml.Node) error) error {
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

func (m *Mapping) readBone(bone int, value *yaml.Node) error {
	if value.Kind != yaml.ScalarNode {
		return m.errorAt(value, "%s takes the name of one joint", skel.Bone(bone))
	}
	m.bones[skel.Bone(bone)] = value
	return nil
}

// readChannel takes a morph's name, a list of names, or names with weights.
func (m *Mapping) readChannel(channel int, value *yaml.Node) error {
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
		return m.errorAt(value, "%s has %d morphs, and the most allowed is %d", face.Channel(channel), len(morphs), maxMappedMorphs)
	}
	m.face[face.Channel(channel)] = morphs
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

// ApplyBones overrides the bones that were recognised.
func (m *Mapping) ApplyBones(h *humanoid.Hierarchy, nodes *humanoid.BoneNodes) error {
	var given [skel.BoneCount]bool
	for b := range skel.BoneCount {
		name, ok := m.bones[b]
		if !ok {
			continue
		}
		if nodes[b] = humanoid.NoNode; isNull(name) || name.Value == "" {
			continue
		}
		found := matches(name.Value, h.Names)
		if joints := slices.DeleteFunc(slices.Clone(found), func(n int) bool { return !h.IsJoint[n] }); len(joints) > 0 {
			found = joints
		}
		if len(found) == 0 {
			return m.errorAt(name, "the rig has no joint %q%s", name.Value, suggest(name.Value, h.Names))
		}
		if len(found) > 1 {
			return m.errorAt(name, "%d joints are called %q: give a node's number, such as \"#%d\" or \"#%d\"", len(found), name.Value, found[0], found[1])
		}
		for other, node := range nodes {
			if node == found[0] && given[other] {
				return m.errorAt(name, "joint %q is already %s", name.Value, skel.Bone(other))
			} else if node == found[0] {
				nodes[other] = humanoid.NoNode
			}
		}
		nodes[b], given[b] = found[0], true
	}
	return nil
}

// Channel returns the morph targets that the mapping gives a channel, and whether it speaks of that channel.
func (m *Mapping) Channel(doc *gltf.Document, c face.Channel) (uses []face.Use, given bool, err error) {
	morphs, given := m.face[c]
	for _, morph := range morphs {
		var all []string
		before := len(uses)
		for mesh := range doc.Meshes {
			names := doc.Meshes[mesh].TargetNames()
			for _, target := range matches(morph.name.Value, names) {
				uses = append(uses, face.Use{Mesh: mesh, Target: target, Weight: morph.weight})
			}
			all = append(all, names...)
		}
		if len(uses) == before {
			return nil, true, m.errorAt(morph.name, "the rig has no morph %q%s", morph.name.Value, suggest(morph.name.Value, all))
		}
	}
	return uses, given, nil
}
