package face

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"signloop/assets/internal/skel"
	"signloop/geom"
	"signloop/internal/gltf"
)

// Use says that a channel at full strength adds weight to a morph target of one of the file's meshes.
type Use struct {
	Mesh, Target int
	Weight       float64 // gain included, so it may pass 1
}

// Uses holds the targets of every channel. Those of a channel that the rig cannot show are nil.
type Uses [ChannelCount][]Use

// Finder finds a file's morph targets by name.
type Finder struct {
	targets     map[string][]Use // by morphKey; one name may recur across meshes
	expressions map[string][]Use
}

// NewFinder indexes a file's morph targets, and the VRM expressions that it declares.
func NewFinder(doc *gltf.Document, expressions map[string][]Use) *Finder {
	index := &Finder{map[string][]Use{}, map[string][]Use{}}
	for _, name := range slices.Sorted(maps.Keys(expressions)) {
		index.expressions[morphKey(name)] = append(index.expressions[morphKey(name)], expressions[name]...)
	}
	for mesh := range doc.Meshes {
		// A mesh may hold several makers' sets, so each name takes one target: the first, with its tag if that matches.
		names, taken := doc.Meshes[mesh].TargetNames(), map[string]bool{"": true}
		for i, name := range slices.Concat(names, untagged(names)) {
			if key := morphKey(name); !taken[key] {
				taken[key], index.targets[key] = true, append(index.targets[key], Use{mesh, i % len(names), 1})
			}
		}
	}
	return index
}

// Scaled multiplies the weights.
func Scaled(uses []Use, by float64) []Use {
	uses = slices.Clone(uses)
	for i := range uses {
		uses[i].Weight *= by
	}
	return uses
}

// MaxTargets is far more than any face needs for one channel, over all its meshes.
const MaxTargets = 256

// Merged adds up the uses of each target, so that none is read twice.
func Merged(uses []Use) (once []Use) {
	places := map[[2]int]int{}
	for _, use := range uses {
		if i, seen := places[[2]int{use.Mesh, use.Target}]; seen {
			once[i].Weight += use.Weight
		} else {
			places[[2]int{use.Mesh, use.Target}], once = len(once), append(once, use)
		}
	}
	return once
}

// follow returns the targets that a recipe names, or nil if the file lacks one that it needs.
func (index *Finder) follow(r recipe) (uses []Use) {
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
		for _, name := range slices.Compact([]string{recipeSides[skel.Right].Replace(term), recipeSides[skel.Left].Replace(term)}) {
			found := among[morphKey(name)]
			if found == nil {
				found = index.expressions[morphKey(name)] // a VRM may hold ARKit's set as expressions of its own
			}
			if needed && len(found) == 0 {
				return nil
			}
			uses = append(uses, Scaled(found, weight)...)
		}
	}
	return uses
}

// Candidates lists the ways in which the file might make a channel, best first.
func (index *Finder) Candidates(c Channel) (candidates [][]Use) {
	for _, recipe := range append([]recipe{recipe(c.BakedName())}, channelSpecs[c].recipes...) {
		if uses := index.follow(recipe); uses != nil {
			candidates = append(candidates, uses)
		}
	}
	return candidates
}

// Gain is the factor that brings a channel into its range, given how far its farthest vertex travels in metres.
func (c Channel) Gain(travel float64) float64 {
	if spec := &channelSpecs[c]; spec.most > 0 {
		return min(geom.Clamp(travel, spec.least, spec.most)/travel, maxGain)
	}
	return 1
}

// TargetReference is how a mapping file names a morph target: by its name, or else by its number.
func TargetReference(name string, target int) string {
	if name == "" {
		return "#" + strconv.Itoa(target)
	}
	return name
}

// MorphNames lists the targets' names, each once.
func MorphNames(doc *gltf.Document, uses []Use) (names []string) {
	byMesh := map[int][]string{}
	for _, use := range uses {
		if byMesh[use.Mesh] == nil {
			byMesh[use.Mesh] = doc.Meshes[use.Mesh].TargetNames()
		}
		if name := TargetReference(byMesh[use.Mesh][use.Target], use.Target); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
