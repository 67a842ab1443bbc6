package assets

import (
	"cmp"
	"strings"

	"signloop/internal/gltf"
)

// vrm is what a VRM extension of either version says, in version 1.0's names.
type vrm struct {
	bones       map[string]int
	expressions map[string][]morphUse
}

type vrm0 struct {
	Humanoid struct {
		HumanBones []struct {
			Bone string
			Node int
		}
	}
	BlendShapeMaster struct {
		BlendShapeGroups []struct {
			Name, PresetName string
			Binds            []struct {
				Mesh, Index int
				Weight      float64 // in percent
			}
		}
	}
}

type vrm1Expressions map[string]struct {
	MorphTargetBinds []struct {
		Node, Index int
		Weight      float64
	}
}

type vrm1 struct {
	Humanoid    struct{ HumanBones map[string]struct{ Node int } }
	Expressions struct{ Preset, Custom vrm1Expressions }
}

var (
	vrm0Thumbs  = strings.NewReplacer("ThumbProximal", "ThumbMetacarpal", "ThumbIntermediate", "ThumbProximal")
	vrm0Presets = map[string]string{
		"a": "aa", "i": "ih", "u": "ou", "e": "ee", "o": "oh", "blink": "blink", "blink_l": "blinkLeft", "blink_r": "blinkRight",
		"joy": "happy", "fun": "relaxed", "sorrow": "sad", "angry": "angry",
	}
)

func readVRM(doc *gltf.Document) (vrm, error) {
	v := vrm{bones: map[string]int{}, expressions: map[string][]morphUse{}}
	bind := func(expression string, use morphUse) {
		if use.mesh >= 0 && use.mesh < len(doc.Meshes) && use.target >= 0 && use.target < doc.Meshes[use.mesh].TargetCount() && use.weight > 0 {
			use.weight = min(use.weight, 1)
			v.expressions[morphKey(expression)] = append(v.expressions[morphKey(expression)], use)
		}
	}

	var current vrm1
	if found, err := doc.Extension("VRMC_vrm", &current); found {
		for name, bone := range current.Humanoid.HumanBones {
			v.bones[name] = bone.Node
		}
		for _, expressions := range []vrm1Expressions{current.Expressions.Preset, current.Expressions.Custom} {
			for name, expression := range expressions {
				for _, b := range expression.MorphTargetBinds {
					if b.Node >= 0 && b.Node < len(doc.Nodes) && doc.Nodes[b.Node].Mesh != nil {
						bind(name, morphUse{*doc.Nodes[b.Node].Mesh, b.Index, b.Weight})
					}
				}
			}
		}
		return v, err
	}

	var old vrm0
	_, err := doc.Extension("VRM", &old)
	for _, bone := range old.Humanoid.HumanBones {
		v.bones[vrm0Thumbs.Replace(bone.Bone)] = bone.Node
	}
	for _, group := range old.BlendShapeMaster.BlendShapeGroups {
		for _, b := range group.Binds {
			bind(cmp.Or(vrm0Presets[strings.ToLower(group.PresetName)], group.Name), morphUse{b.Mesh, b.Index, b.Weight / 100})
		}
	}
	return v, err
}

// boneNodes returns the humanoid that the file declares, and whether it declares one.
func (v *vrm) boneNodes(nodeCount int) (boneNodes, bool) {
	nodes := noBones()
	use := func(b Bone, name string) {
		if node, ok := v.bones[name]; ok && node >= 0 && node < nodeCount {
			nodes[b] = node
		}
	}
	for b := range BoneCount {
		use(b, b.String())
	}
	use(Chest, "upperChest")
	return nodes, len(v.bones) > 0
}
