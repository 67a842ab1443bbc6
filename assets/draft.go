package assets

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"signloop/internal/gltf"
)

// DraftMapping writes a mapping file for a rig, whether or not it can sign: the bones that
// are recognised, and guesses from the skeleton's shape for those that are not.
func DraftMapping(path string) (string, error) {
	doc, _, err := gltf.Open(path)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	declared, err := readVRM(doc)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	if len(doc.Skins) == 0 {
		return "", fmt.Errorf("%s: %w", path, errNoSkeleton)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "# Check this draft, then pass it as --map. Right and left are the avatar's own.\nversion: %s\n", mappingVersion)
	h := newHierarchy(doc)
	draftBones(&text, doc, h, recognise(h, &declared))
	draftFace(&text, doc, &declared)
	return text.String(), nil
}

func draftBones(text *strings.Builder, doc *gltf.Document, h *hierarchy, known boneNodes) {
	guessed := noBones()
	if known.missing() != nil {
		guessed = guessBones(h, origins(doc.Worlds()))
	}
	text.WriteString("\nbones:\n")
	for b := range BoneCount {
		switch guess := guessed[b]; {
		case known[b] != noNode:
			fmt.Fprintf(text, "  %s: %s\n", b, h.reference(known[b]))
		case guess != noNode && !slices.Contains(known[:], guess):
			fmt.Fprintf(text, "  %s: %s # guessed from the skeleton's shape\n", b, h.reference(guess))
		case b.Required():
			fmt.Fprintf(text, "  %s: # MISSING: name a joint\n", b)
		default:
			fmt.Fprintf(text, "  # %s: # optional\n", b)
		}
	}
	text.WriteString("\n# The other joints, indented by depth:\n")
	for node, depth := range h.outline() {
		if !slices.Contains(known[:], node) && !slices.Contains(guessed[:], node) {
			fmt.Fprintf(text, "# %*s%s\n", depth, "", h.reference(node))
		}
	}
}

// outline yields the joints depth first, each with its depth.
func (h *hierarchy) outline() iter.Seq2[int, int] {
	children := map[int][]int{}
	for node, parent := range slices.Backward(h.parent) {
		children[parent] = append(children[parent], node)
	}
	return func(yield func(int, int) bool) {
		for stack := slices.Clone(children[noNode]); len(stack) > 0; {
			node := stack[len(stack)-1]
			stack = append(stack[:len(stack)-1], children[node]...)
			if h.isJoint[node] && !yield(node, h.depth[node]) {
				return
			}
		}
	}
}

// reference is how a mapping file names a node: by its name if that is its own, else by its number.
func (h *hierarchy) reference(node int) string {
	name := h.names[node]
	if name == "" || slices.Index(h.names, name) != node || slices.Contains(h.names[node+1:], name) {
		name = "#" + strconv.Itoa(node)
	}
	return strconv.QuoteToGraphic(name)
}

func draftFace(text *strings.Builder, doc *gltf.Document, declared *vrm) {
	index := indexMorphs(doc, declared)
	text.WriteString("\n# A channel takes a morph, a list, or morphs with weights, as in {smileL: 1, smileR: 0.8}.\nface:\n")
	for channel := range ChannelCount {
		note := "none recognised"
		for _, recipe := range channelSpecs[channel].recipes {
			if uses := index.follow(recipe); uses != nil {
				note = fmt.Sprintf("recognised: %q", morphNames(doc, uses))
				break
			}
		}
		fmt.Fprintf(text, "  # %s: # %s\n", channel, note)
	}
	text.WriteString("\n# The rig's morphs:\n")
	listed := map[string]bool{}
	for mesh := range doc.Meshes {
		for target, name := range doc.Meshes[mesh].TargetNames() {
			if name = targetReference(name, target); !listed[name] {
				listed[name] = true
				fmt.Fprintf(text, "#   %s\n", strconv.QuoteToGraphic(name))
			}
		}
	}
}

func targetReference(name string, target int) string {
	if name == "" {
		return "#" + strconv.Itoa(target)
	}
	return name
}

func morphNames(doc *gltf.Document, uses []morphUse) (names []string) {
	byMesh := map[int][]string{}
	for _, use := range uses {
		if byMesh[use.mesh] == nil {
			byMesh[use.mesh] = doc.Meshes[use.mesh].TargetNames()
		}
		if name := targetReference(byMesh[use.mesh][use.target], use.target); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
