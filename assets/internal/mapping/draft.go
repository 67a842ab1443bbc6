package mapping

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"signloop/assets/internal/face"
	"signloop/assets/internal/humanoid"
	"signloop/assets/internal/skel"
	"signloop/internal/gltf"
)

// Draft writes a mapping file for a rig, whether or not it can sign: the bones that
// are recognised, and guesses from the skeleton's shape for those that are not.
func Draft(path string) (string, error) {
	doc, _, err := gltf.Open(path)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	declared, err := humanoid.ReadVRM(doc)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	if len(doc.Skins) == 0 {
		return "", fmt.Errorf("%s: %w", path, humanoid.ErrNoSkeleton)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "# Check this draft, then pass it as --map. Right and left are the avatar's own.\nversion: %s\n", version)
	h := humanoid.NewHierarchy(doc)
	draftBones(&text, doc, h, h.Recognise(declared.Bones))
	draftFace(&text, doc, &declared)
	draftBody(&text, doc)
	return text.String(), nil
}

func draftBones(text *strings.Builder, doc *gltf.Document, h *humanoid.Hierarchy, known humanoid.BoneNodes) {
	guessed := humanoid.NoBones()
	if known.Missing() != nil {
		guessed = humanoid.GuessBones(h, humanoid.Origins(doc.Worlds()))
	}
	text.WriteString("\nbones:\n")
	for b := range skel.BoneCount {
		switch guess := guessed[b]; {
		case known[b] != humanoid.NoNode:
			fmt.Fprintf(text, "  %s: %s\n", b, reference(h, known[b]))
		case guess != humanoid.NoNode && !slices.Contains(known[:], guess):
			fmt.Fprintf(text, "  %s: %s # guessed from the skeleton's shape\n", b, reference(h, guess))
		case b.Required():
			fmt.Fprintf(text, "  %s: # MISSING: name a joint\n", b)
		default:
			fmt.Fprintf(text, "  # %s: # optional\n", b)
		}
	}
	text.WriteString("\n# The other joints, indented by depth:\n")
	for node, depth := range h.Outline() {
		if !slices.Contains(known[:], node) && !slices.Contains(guessed[:], node) {
			fmt.Fprintf(text, "# %*s%s\n", depth, "", reference(h, node))
		}
	}
}

// reference is how a mapping file names a node: by its name if that is its own, else by its number.
func reference(h *humanoid.Hierarchy, node int) string {
	name := h.Names[node]
	if name == "" || slices.Index(h.Names, name) != node || slices.Contains(h.Names[node+1:], name) {
		name = "#" + strconv.Itoa(node)
	}
	return strconv.QuoteToGraphic(name)
}

func draftFace(text *strings.Builder, doc *gltf.Document, declared *humanoid.VRM) {
	finder := face.NewFinder(doc, declared.Expressions)
	text.WriteString("\n# A channel takes a morph, a list, or morphs with weights, as in {smileL: 1, smileR: 0.8}.\nface:\n")
	for channel := range face.ChannelCount {
		note := "none recognised"
		if candidates := finder.Candidates(channel); candidates != nil {
			note = fmt.Sprintf("recognised: %q", face.MorphNames(doc, candidates[0]))
		}
		fmt.Fprintf(text, "  # %s: # %s\n", channel, note)
	}
	text.WriteString("\n# The rig's morphs:\n")
	listed := map[string]bool{}
	for mesh := range doc.Meshes {
		for target, name := range doc.Meshes[mesh].TargetNames() {
			if name = face.TargetReference(name, target); !listed[name] {
				listed[name] = true
				fmt.Fprintf(text, "#   %s\n", strconv.QuoteToGraphic(name))
			}
		}
	}
}

func draftBody(text *strings.Builder, doc *gltf.Document) {
	text.WriteString("\n# A mesh may be hard, soft, untouchable or hidden. `signloop rig` says what each is taken for.\nmeshes:\n")
	listed := map[string]bool{"": true}
	for _, node := range doc.Nodes {
		if node.Mesh == nil {
			continue
		}
		if name := cmp.Or(node.Name, doc.Meshes[*node.Mesh].Name); !listed[name] {
			listed[name] = true
			fmt.Fprintf(text, "  # %s:\n", strconv.QuoteToGraphic(name))
		}
	}
	text.WriteString("\n# A site may be moved up, down, out, in, forward or back, in metres. `signloop rig -o sheet.png` shows them.\n" +
		"sites:\n  # chin: {down: 0.01}\n")
}
