package assets

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"signloop/geom"
	"signloop/internal/gltf"
)

// morphIndex finds a file's morph targets by name.
type morphIndex struct {
	targets     map[string][]morphUse // by morphKey; one name may recur across meshes
	expressions map[string][]morphUse
}

func indexMorphs(doc *gltf.Document, declared *vrm) *morphIndex {
	index := &morphIndex{map[string][]morphUse{}, declared.expressions}
	for mesh := range doc.Meshes {
		for target, name := range doc.Meshes[mesh].TargetNames() {
			if key := morphKey(name); key != "" {
				index.targets[key] = append(index.targets[key], morphUse{mesh, target, 1})
			}
		}
	}
	return index
}

func scaled(uses []morphUse, by float64) []morphUse {
	uses = slices.Clone(uses)
	for i := range uses {
		uses[i].weight *= by
	}
	return uses
}

// maxChannelTargets is far more than any face needs for one channel, over all its meshes.
const maxChannelTargets = 256

// merged adds up the uses of each target, so that none is read twice.
func merged(uses []morphUse) (once []morphUse) {
	places := map[[2]int]int{}
	for _, use := range uses {
		if i, seen := places[[2]int{use.mesh, use.target}]; seen {
			once[i].weight += use.weight
		} else {
			places[[2]int{use.mesh, use.target}], once = len(once), append(once, use)
		}
	}
	return once
}

// follow returns the targets that a recipe names, or nil if the file lacks one that it needs.
func (index *morphIndex) follow(r recipe) (uses []morphUse) {
	needed := true
	for _, term := range strings.Fields(string(r)) {
		if term == "|" {
			needed = false
			continue
		}
		term, factor, _ := strings.Cut(term, "*")
		weight, err := strconv.ParseFloat(factor, 64)
		if err != nil {
			weight = 1
		}
		among := index.targets
		if expression, ok := strings.CutPrefix(term, vrmSelection); ok {
			term, among = expression, index.expressions
		}
		for _, name := range slices.Compact([]string{recipeSides[Right].Replace(term), recipeSides[Left].Replace(term)}) {
			found := among[morphKey(name)]
			if needed && len(found) == 0 {
				return nil
			}
			uses = append(uses, scaled(found, weight)...)
		}
	}
	return uses
}

// Distances, in metres, below which a vertex is left out of a morph, and a morph is taken to move nothing.
const (
	stillVertex = 2e-5
	stillMorph  = 3e-4
)

// readFace gives each channel its morphs. primitives holds the one behind each of r.Meshes.
func (r *Rig) readFace(primitives []*primitive, declared *vrm, m *mapping) error {
	index := indexMorphs(r.source.doc, declared)
	for channel := range ChannelCount {
		var candidates [][]morphUse
		if mapped, ok := m.face[channel]; ok {
			uses, err := m.findMorphs(r.source.doc, mapped)
			if err != nil {
				return err
			}
			candidates = append(candidates, uses)
		} else {
			for _, recipe := range channelSpecs[channel].recipes {
				candidates = append(candidates, index.follow(recipe))
			}
		}
		for _, uses := range candidates {
			if moves, err := r.addChannel(channel, uses, primitives); err != nil {
				return err
			} else if moves {
				break
			}
		}
	}

	const fix = "Give it ARKit morphs, or name its own in a mapping file (--map)"
	if !slices.ContainsFunc(r.source.morphs[:], func(uses []morphUse) bool { return uses != nil }) {
		r.Warnings = append(r.Warnings, r.Name+" has no face morphs, so facial grammar (questions, topics, feelings) will be missing. "+fix)
	} else if !r.HasChannel(BrowRaise) || !r.HasChannel(BrowFurrow) {
		r.Warnings = append(r.Warnings, r.Name+" cannot both raise and lower its brows, so the facial grammar of questions will be missing. "+fix)
	}
	return nil
}

// HasChannel reports whether the rig's face can show a channel.
func (r *Rig) HasChannel(c Channel) bool { return r.source.morphs[c] != nil }

// addChannel makes a channel from these targets, unless they move nothing.
func (r *Rig) addChannel(channel Channel, uses []morphUse, primitives []*primitive) (moves bool, err error) {
	if uses = merged(uses); len(uses) == 0 || len(uses) > maxChannelTargets {
		return false, nil
	}
	morphs := make([]Morph, len(primitives))
	var travel float64
	for i, p := range primitives {
		if morphs[i], err = p.morph(&r.source, uses); err != nil {
			return false, fmt.Errorf("mesh %q: %w", r.Meshes[i].Name, err)
		}
		travel = max(travel, morphs[i].travel())
	}
	if !(travel >= stillMorph && travel < longestBone) {
		return false, nil
	}
	gain := 1.0
	if spec := &channelSpecs[channel]; spec.most > 0 {
		gain = min(geom.Clamp(travel, spec.least, spec.most)/travel, maxGain)
	}
	for i, morph := range morphs {
		if len(morph.Vertices) == 0 {
			continue
		}
		for _, values := range [][][3]float32{morph.Offsets, morph.Normals} {
			for v := range values {
				values[v] = narrow(wide(values[v]).Scale(gain))
			}
		}
		morph.Channel = channel
		r.Meshes[i].Morphs = append(r.Meshes[i].Morphs, morph)
	}
	r.source.morphs[channel] = scaled(uses, gain)
	return true, nil
}

// travel is how far the morph moves its farthest vertex.
func (m *Morph) travel() (farthest float64) {
	for _, offset := range m.Offsets {
		farthest = max(farthest, wide(offset).Len())
	}
	return farthest
}

// morph sums the targets that belong to this primitive, in the rig's space.
func (p *primitive) morph(s *source, uses []morphUse) (morph Morph, err error) {
	var offsets, normals [][3]float32
	for _, use := range uses {
		if use.mesh != p.mesh {
			continue
		}
		if offsets, err = p.addTarget(s.doc, offsets, "POSITION", use.target, use.weight); err != nil {
			return morph, err
		}
		if normals, err = p.addTarget(s.doc, normals, "NORMAL", use.target, use.weight); err != nil {
			return morph, err
		}
	}
	for v, offset := range offsets {
		if offset == [3]float32{} {
			continue
		}
		m := p.matrix(v)
		moved := turnOffset(&m, wide(offset))
		if moved.Len() < stillVertex {
			continue
		}
		morph.Vertices, morph.Offsets = append(morph.Vertices, int32(v)), append(morph.Offsets, narrow(moved))
		if normals != nil {
			change := wide(normals[v])
			morph.Normals = append(morph.Normals, narrow(turnNormal(&m, change).Unit().Scale(min(change.Len(), 2))))
		}
	}
	return morph, nil
}
