package assets_test

import (
	"slices"
	"strings"
	"testing"

	"signloop/assets"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

func TestBuiltInHasEveryChannel(t *testing.T) {
	for channel := range assets.ChannelCount {
		if !testrig.BuiltIn().HasChannel(channel) {
			t.Errorf("no %s", channel)
		}
	}
	if warnings := testrig.BuiltIn().Warnings; warnings != nil {
		t.Error(warnings)
	}
}

func TestSlightBrowsAreAmplifiedAndTeethFollowTheJaw(t *testing.T) {
	face := testkit.Must(assets.Load(testkit.SharedFile(t, "rigs/valid-woman.glb"), "")).Report().Face
	if brows := face[assets.BrowRaise]; brows.TravelMm < 11 || brows.Weight <= 1 {
		t.Errorf("brows rise by %+v", brows)
	}
	if jaw := face[assets.JawOpen]; !slices.Contains(jaw.Morphs, "h_teeth.t_MouthOpen_h") {
		t.Errorf("the jaw opens by %+v", jaw)
	}
}

func TestOtherMakersVisemesMouthWords(t *testing.T) {
	for _, file := range []string{"rigs/valid-woman.glb", "rigs/crimsom.vrm"} {
		rig := testkit.Must(assets.Load(testkit.SharedFile(t, file), ""))
		for _, channel := range []assets.Channel{assets.JawOpen, assets.Pucker, assets.Funnel, assets.LipStretch, assets.LipPress, assets.LipBite, assets.TongueOut} {
			if !rig.HasChannel(channel) {
				t.Errorf("%s has no %s", rig.Name, channel)
			}
		}
	}
}

func TestAMissingFaceWarns(t *testing.T) {
	for want, rename := range map[string]func(string) string{
		"no face morphs": func(string) string { return "x" },
		"its brows":      strings.NewReplacer("browDown", "x").Replace,
	} {
		v := newVariant(t)
		v.renameMorphs(rename)
		if got := v.rig().Warnings; len(got) != 1 || !strings.Contains(got[0], want) || !strings.Contains(got[0], "grammar") {
			t.Errorf("warned %q, want %q", got, want)
		}
	}
}

func TestAMorphThatMovesNothingIsPassedOver(t *testing.T) {
	v := newVariant(t)
	v.renameMorphs(strings.NewReplacer("jawOpen", "viseme_aa", "cheekPuff", "jawOpen").Replace)
	for _, mesh := range v.Meshes {
		if i := slices.Index(mesh.TargetNames(), "jawOpen"); i >= 0 {
			p := &mesh.Primitives[0]
			p.Targets[i]["POSITION"] = v.AddSparseVec3s(make([][3]float32, v.VertexCount(p)))
		}
	}
	if jaw := v.rig().Report().Face[assets.JawOpen]; !slices.Equal(jaw.Morphs, []string{"viseme_aa"}) {
		t.Errorf("the jaw opens by %+v", jaw)
	}
}

func TestVRMExpressionsDriveChannels(t *testing.T) {
	type object = map[string]any
	for _, version := range []string{"VRM", "VRMC_vrm"} {
		v := newVariant(t)
		node := v.node("headMesh")
		mesh := *v.Nodes[node].Mesh
		target := slices.Index(v.Meshes[mesh].TargetNames(), "eyeBlinkLeft")
		v.renameMorphs(func(string) string { return "" })
		v.setExtension(version, object{
			"blendShapeMaster": object{"blendShapeGroups": []object{
				{"presetName": "blink", "binds": []object{{"mesh": mesh, "index": target, "weight": 50}, {"mesh": 99, "index": -1, "weight": 50}}},
			}},
			"expressions": object{"preset": object{
				"blink": object{"morphTargetBinds": []object{{"node": node, "index": target, "weight": 0.5}, {"node": -1, "weight": 1}}},
			}},
		})
		if blink := v.rig().Report().Face[assets.Blink]; blink.Weight != 0.5 || blink.TravelMm == 0 {
			t.Errorf("%s blinks by %+v", version, blink)
		}
	}
}

func TestEveryMakersNamesGiveArmsAndBrows(t *testing.T) {
	for _, path := range testkit.SharedFiles(t, "rigs/names/*") {
		rig, err := assets.Load(path, "")
		if err != nil {
			t.Error(err)
			continue
		}
		if shoulder := rig.Rest[assets.Left.Bone(assets.UpperArm)]; shoulder.X < 0.12 || !rig.Has[assets.Left.Bone(assets.Clavicle)] {
			t.Errorf("%s: the upper arm starts at %.3f", rig.Name, shoulder)
		}
		for _, channel := range []assets.Channel{assets.BrowRaise, assets.BrowFurrow, assets.Blink, assets.JawOpen} {
			if strings.HasPrefix(rig.Name, "face-") && !rig.HasChannel(channel) {
				t.Errorf("%s has no %s", rig.Name, channel)
			}
		}
	}
}

func TestOneOfTwoMakersSetsIsUsed(t *testing.T) {
	v := newVariant(t)
	v.renameMorphs(strings.NewReplacer("jawOpen", "AK_25_JawOpen", "cheekPuff", "SR_21_Jaw_Open").Replace)
	if jaw := v.rig().Report().Face[assets.JawOpen]; !slices.Equal(jaw.Morphs, []string{"AK_25_JawOpen"}) {
		t.Errorf("the jaw opens by %+v", jaw)
	}
}
