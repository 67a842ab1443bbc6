package assets_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"signloop/assets"
	"signloop/assets/avatar"
	"signloop/internal/gltf"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

// variant is the built-in avatar's file, to be changed as other people's tools would.
type variant struct {
	*gltf.Document
	t testing.TB
}

func newVariant(t testing.TB) variant { return variant{testkit.Must(gltf.Parse(avatar.GLB())), t} }

func (v variant) bytes() []byte {
	var file bytes.Buffer
	if err := v.WriteGLB(&file); err != nil {
		v.t.Fatal(err)
	}
	return file.Bytes()
}

func (v variant) parse() (*assets.Rig, error) { return assets.Parse("variant.glb", v.bytes()) }

func (v variant) rig() *assets.Rig {
	v.t.Helper()
	rig, err := v.parse()
	if err != nil {
		v.t.Fatal(err)
	}
	return rig
}

func (v variant) file() string { return tempFile(v.t, "variant.glb", string(v.bytes())) }

func tempFile(t testing.TB, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func (v variant) node(name string) int {
	i := slices.IndexFunc(v.Nodes, func(n gltf.Node) bool { return n.Name == name })
	if i < 0 {
		v.t.Fatalf("the built-in avatar has no node %q", name)
	}
	return i
}

func (v variant) setLocal(node int, m mgl64.Mat4) {
	n := &v.Nodes[node]
	n.Translation, n.Rotation, n.Scale, n.Matrix = nil, nil, nil, (*[16]float64)(&m)
}

// turn rotates a joint, leaving the bind matrices as they are.
func (v variant) turn(name string, degrees float64, axis mgl64.Vec3) {
	node := v.node(name)
	v.setLocal(node, v.Nodes[node].Local().Mul4(mgl64.HomogRotate3D(mgl64.DegToRad(degrees), axis.Normalize())))
}

// wrap puts the whole scene under an Armature node.
func (v variant) wrap(m mgl64.Mat4) {
	v.Nodes = append(v.Nodes, gltf.Node{Name: "Armature", Children: v.Scenes[0].Nodes, Matrix: (*[16]float64)(&m)})
	v.Scenes[0].Nodes = []int{len(v.Nodes) - 1}
}

func (v variant) changeBinds(change func(joint int, inverseBind mgl64.Mat4) mgl64.Mat4) {
	skin := &v.Skins[0]
	binds := testkit.Must(v.Mat4s(*skin.InverseBindMatrices))
	for j := range binds {
		var m mgl64.Mat4
		for i, x := range binds[j] {
			m[i] = float64(x)
		}
		for i, x := range change(skin.Joints[j], m) {
			binds[j][i] = float32(x)
		}
	}
	skin.InverseBindMatrices = new(v.AddMat4s(binds))
}

// reroll gives every joint other local axes, as each exporter does.
func (v variant) reroll() {
	roll := func(node int) mgl64.Mat4 {
		if node < 0 {
			return mgl64.Ident4()
		}
		return mgl64.HomogRotate3D(float64(node+1), mgl64.Vec3{1, float64(node % 5), 2}.Normalize())
	}
	parents := v.Parents()
	for _, node := range v.Skins[0].Joints {
		v.setLocal(node, roll(parents[node]).Inv().Mul4(v.Nodes[node].Local()).Mul4(roll(node)))
	}
	v.changeBinds(func(node int, m mgl64.Mat4) mgl64.Mat4 { return roll(node).Inv().Mul4(m) })
}

// reparent moves a node without moving it in the world.
func (v variant) reparent(node, parent int) {
	worlds, old := v.Worlds(), v.Parents()[node]
	v.Nodes[old].Children = slices.DeleteFunc(v.Nodes[old].Children, func(n int) bool { return n == node })
	v.Nodes[parent].Children = append(v.Nodes[parent].Children, node)
	v.setLocal(node, worlds[parent].Inv().Mul4(worlds[node]))
}

func (v variant) rename(to func(string) string) {
	for _, node := range v.Skins[0].Joints {
		v.Nodes[node].Name = to(v.Nodes[node].Name)
	}
}

func (v variant) scramble() {
	for _, node := range v.Skins[0].Joints {
		v.Nodes[node].Name = fmt.Sprintf("q%x", node*7919%4099)
	}
}

func (v variant) renameMorphs(to func(string) string) {
	for i := range v.Meshes {
		if names := v.Meshes[i].TargetNames(); len(names) > 0 {
			for k := range names {
				names[k] = to(names[k])
			}
			v.Meshes[i].SetTargetNames(names)
		}
	}
}

func (v variant) setExtension(name string, value any) {
	v.ExtensionsUsed = append(v.ExtensionsUsed, name)
	v.Extensions = map[string]json.RawMessage{name: testkit.Must(json.Marshal(value))}
}

var mixamoName = regexp.MustCompile(`^(Left|Right)?(?:Hand(Thumb|Index|Middle|Ring|Little)(\d)|(.*))$`)

// convention names joints as another tool does. In each pattern "@" is the side, "#" the segment.
func convention(left, right string, patterns map[string]string) func(string) string {
	return func(name string) string {
		m := mixamoName.FindStringSubmatch(name)
		pattern, known := patterns[m[2]+m[4]]
		if !known {
			return "extra" + strings.ToLower(name)
		}
		return strings.NewReplacer("@", map[string]string{"Left": left, "Right": right}[m[1]], "#", m[3]).Replace(pattern)
	}
}

var (
	unreal = convention("l", "r", map[string]string{
		"Hips": "pelvis", "Spine": "spine_01", "Spine1": "spine_02", "Spine2": "spine_03", "Neck": "neck_01", "Head": "head", "Eye": "eye_@",
		"Shoulder": "clavicle_@", "Arm": "upperarm_@", "ForeArm": "lowerarm_@", "Hand": "hand_@",
		"ForeArmTwist1": "lowerarm_twist_02_@", "ForeArmTwist2": "lowerarm_twist_01_@",
		"Thumb": "thumb_0#_@", "Index": "index_0#_@", "Middle": "middle_0#_@", "Ring": "ring_0#_@", "Little": "pinky_0#_@",
	})
	rigify = convention("L", "R", map[string]string{
		"Hips": "DEF-spine", "Spine": "DEF-spine.001", "Spine1": "DEF-spine.002", "Spine2": "DEF-spine.003",
		"Neck": "DEF-spine.004", "Head": "DEF-spine.006", "Eye": "DEF-eye.@",
		"Shoulder": "DEF-shoulder.@", "Arm": "DEF-upper_arm.@", "ForeArm": "DEF-forearm.@", "Hand": "DEF-hand.@",
		"ForeArmTwist1": "DEF-forearm.@.001", "ForeArmTwist2": "DEF-forearm.@.002",
		"Thumb": "DEF-thumb.0#.@", "Index": "DEF-f_index.0#.@", "Middle": "DEF-f_middle.0#.@", "Ring": "DEF-f_ring.0#.@", "Little": "DEF-f_pinky.0#.@",
	})
	makeHuman = convention("L", "R", map[string]string{
		"Hips": "root", "Spine": "spine03", "Spine1": "spine02", "Spine2": "spine01", "Neck": "neck01", "Head": "head", "Eye": "eye.@",
		"Shoulder": "clavicle.@", "Arm": "upperarm01.@", "ForeArm": "lowerarm01.@", "Hand": "wrist.@",
		"ForeArmTwist1": "lowerarm02.@", "ForeArmTwist2": "lowerarm03.@",
		"Thumb": "finger1-#.@", "Index": "finger2-#.@", "Middle": "finger3-#.@", "Ring": "finger4-#.@", "Little": "finger5-#.@",
	})
)

func daz(upperArm string) func(string) string {
	return convention("l", "r", map[string]string{
		"Hips": "hip", "Spine": "abdomenLower", "Spine1": "abdomenUpper", "Spine2": "chestLower", "Neck": "neckLower", "Head": "head", "Eye": "@Eye",
		"Shoulder": "@Collar", "Arm": upperArm, "ForeArm": "@ForearmBend", "Hand": "@Hand",
		"Thumb": "@Thumb#", "Index": "@Index#", "Middle": "@Mid#", "Ring": "@Ring#", "Little": "@Pinky#",
	})
}

func biped(name string) string {
	name = convention("L", "R", map[string]string{
		"Hips": "Pelvis", "Spine": "Spine", "Spine1": "Spine1", "Spine2": "Spine2", "Neck": "Neck", "Head": "Head", "Eye": "@ Eye",
		"Shoulder": "@ Clavicle", "Arm": "@ UpperArm", "ForeArm": "@ Forearm", "Hand": "@ Hand",
		"Thumb": "@ Finger0-#", "Index": "@ Finger1-#", "Middle": "@ Finger2-#", "Ring": "@ Finger3-#", "Little": "@ Finger4-#",
	})(name)
	return "Bip01 " + strings.NewReplacer("-1", "", "-2", "1", "-3", "2", "-4", "Nub").Replace(name)
}

// declareVRM scrambles the joints' names, leaving only a VRM extension to say which is which.
func (v variant) declareVRM(version int) {
	var old []map[string]any
	current := map[string]any{}
	thumbs := strings.NewReplacer("ThumbMetacarpal", "ThumbProximal", "ThumbProximal", "ThumbIntermediate")
	for _, found := range testrig.BuiltIn().Report().Bones {
		if !strings.Contains(found.Bone, "Twist") {
			old = append(old, map[string]any{"bone": thumbs.Replace(found.Bone), "node": v.node(found.Joint)})
			current[found.Bone] = map[string]int{"node": v.node(found.Joint)}
		}
	}
	v.scramble()
	if version == 0 {
		v.setExtension("VRM", map[string]any{"humanoid": map[string]any{"humanBones": old}})
		v.wrap(mgl64.HomogRotate3DY(mgl64.DegToRad(180)))
	} else {
		v.setExtension("VRMC_vrm", map[string]any{"humanoid": map[string]any{"humanBones": current}})
	}
}

// disguises are changes to a file that must leave its Rig as it was.
var disguises = map[string]func(v variant){
	"mixamo": func(v variant) {
		v.rename(func(name string) string { return "mixamorig1:" + strings.Replace(name, "Little", "Pinky", 1) })
	},
	"own prefix": func(v variant) { v.rename(func(name string) string { return "Character1_" + name }) },
	"numbered by Sketchfab": func(v variant) {
		v.rename(func(name string) string { return fmt.Sprintf("mixamorig:%s_0%d", name, v.node(name)) })
	},
	"unreal":    func(v variant) { v.rename(unreal) },
	"makehuman": func(v variant) { v.rename(makeHuman) },
	"rigify":    func(v variant) { v.rename(rigify) },
	"rigify, limbs loose": func(v variant) {
		v.wrap(mgl64.Ident4())
		for _, name := range []string{"LeftArm", "RightArm", "LeftShoulder", "RightForeArmTwist1", "RightHandIndex1", "LeftUpLeg", "RightLeg"} {
			v.reparent(v.node(name), v.node("Armature"))
		}
		v.rename(rigify)
	},
	"rigify, with controls": func(v variant) {
		v.rename(rigify)
		skin := &v.Skins[0]
		binds := testkit.Must(v.Mat4s(*skin.InverseBindMatrices))
		for _, name := range []string{"hips", "chest", "neck", "head", "ORG-hand.L", "thumb.01.R", "hand_ik.L"} {
			v.Nodes = append(v.Nodes, gltf.Node{Name: name})
			skin.Joints, binds = append(skin.Joints, len(v.Nodes)-1), append(binds, mgl32.Ident4())
		}
		skin.InverseBindMatrices = new(v.AddMat4s(binds))
	},
	"biped":                             func(v variant) { v.rename(biped) },
	"daz":                               func(v variant) { v.rename(daz("@ShldrBend")) },
	"an upper arm with an unknown name": func(v variant) { v.rename(daz("@Humerus")) },
	"biped, numbered by Sketchfab": func(v variant) {
		v.rename(biped)
		v.rename(func(name string) string { return fmt.Sprintf("%s_0%d", name, v.node(name)) })
	},
	"mikumikudance": func(v variant) {
		v.rename(convention("左", "右", map[string]string{
			"Hips": "下半身", "Spine": "上半身", "Spine1": "上半身1", "Spine2": "上半身2", "Neck": "首", "Head": "頭", "Eye": "@目",
			"Shoulder": "@肩", "Arm": "@腕", "ForeArm": "@ひじ", "Hand": "@手首",
			"Thumb": "@親指#", "Index": "@人指#", "Middle": "@中指#", "Ring": "@薬指#", "Little": "@小指#",
		}))
	},
	"tagged morphs": func(v variant) {
		v.renameMorphs(func(name string) string { return "Genesis8__facs_bs_" + name + "_div2" })
	},
	"numbered morphs": func(v variant) {
		v.renameMorphs(func(name string) string { return fmt.Sprintf("AK_%02d_%s", len(name), name) })
	},
	"vrm 0":       func(v variant) { v.declareVRM(0) },
	"vrm 1":       func(v variant) { v.declareVRM(1) },
	"centimetres": func(v variant) { v.wrap(mgl64.Scale3D(100, 100, 100)) },
	"small, turned and moved": func(v variant) {
		v.wrap(mgl64.Translate3D(0.03, -0.02, 0.01).Mul4(mgl64.HomogRotate3DY(2)).Mul4(mgl64.Scale3D(0.01, 0.01, 0.01)))
	},
	"z up":       func(v variant) { v.wrap(mgl64.HomogRotate3DX(mgl64.DegToRad(90))) },
	"mirrored":   func(v variant) { v.wrap(mgl64.Scale3D(-1, 1, 1)) },
	"other axes": variant.reroll,
	"re-posed": func(v variant) {
		v.turn("Hips", 12, mgl64.Vec3{1, 2, 1})
		v.turn("Head", 30, mgl64.Vec3{0, 1, 0})
		v.turn("LeftArm", 50, mgl64.Vec3{0, 0, 1})
		v.turn("RightForeArm", 80, mgl64.Vec3{0, 1, 0})
		v.turn("RightHandIndex2", 70, mgl64.Vec3{0, 0, 1})
	},
	"other morph spellings": func(v variant) {
		v.renameMorphs(strings.NewReplacer("Left", "_L", "Right", "_R", "brow", "blendShape1.Brow").Replace)
	},
}
