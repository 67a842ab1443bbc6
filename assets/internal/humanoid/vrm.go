package humanoid

import (
	"cmp"
	"encoding/json"
	"strings"

	"signloop/assets/internal/face"
	"signloop/internal/gltf"
)

// VRM is what a VRM extension of either version says, in version 1.0's names.
type VRM struct {
	Bones       map[string]int
	Expressions map[string][]face.Use
}

const percent = 100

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

// ReadVRM returns what a file declares, as a VRM or as an export, which is nothing if it is neither.
func ReadVRM(doc *gltf.Document) (VRM, error) {
	v := VRM{Bones: map[string]int{}, Expressions: map[string][]face.Use{}}
	bind := func(expression string, use face.Use) {
		if use.Mesh >= 0 && use.Mesh < len(doc.Meshes) && use.Target >= 0 && use.Target < doc.Meshes[use.Mesh].TargetCount() && use.Weight > 0 {
			use.Weight = min(use.Weight, 1)
			v.Expressions[expression] = append(v.Expressions[expression], use)
		}
	}

	var current vrm1
	if found, err := doc.Extension("VRMC_vrm", &current); found {
		for name, bone := range current.Humanoid.HumanBones {
			v.Bones[name] = bone.Node
		}
		for _, expressions := range []vrm1Expressions{current.Expressions.Preset, current.Expressions.Custom} {
			for name, expression := range expressions {
				for _, b := range expression.MorphTargetBinds {
					if b.Node >= 0 && b.Node < len(doc.Nodes) && doc.Nodes[b.Node].Mesh != nil {
						bind(name, face.Use{Mesh: *doc.Nodes[b.Node].Mesh, Target: b.Index, Weight: b.Weight})
					}
				}
			}
		}
		return v, err
	}

	if _, found := doc.Extensions["VRM"]; !found {
		v.Bones = exportedBones(doc)
		return v, nil
	}
	var old vrm0
	_, err := doc.Extension("VRM", &old)
	for _, bone := range old.Humanoid.HumanBones {
		v.Bones[vrm0Thumbs.Replace(bone.Bone)] = bone.Node
	}
	for _, group := range old.BlendShapeMaster.BlendShapeGroups {
		for _, b := range group.Binds {
			bind(cmp.Or(vrm0Presets[strings.ToLower(group.PresetName)], group.Name), face.Use{Mesh: b.Mesh, Target: b.Index, Weight: b.Weight / percent})
		}
	}
	return v, err
}

// exportedBones reads the table that an export keeps in its scene's extras. An editor that
// keeps the extras may renumber the nodes, so each joint's name must still match.
func exportedBones(doc *gltf.Document) map[string]int {
	var extras struct {
		Signloop struct {
			Bones  map[string]int
			Joints map[string]string
		}
	}
	if len(doc.Scenes) != 1 || json.Unmarshal(doc.Scenes[0].Extras, &extras) != nil {
		return nil
	}
	for bone, node := range extras.Signloop.Bones {
		if name := extras.Signloop.Joints[bone]; node < 0 || node >= len(doc.Nodes) || name != "" && name != doc.Nodes[node].Name {
			return nil
		}
	}
	return extras.Signloop.Bones
}
