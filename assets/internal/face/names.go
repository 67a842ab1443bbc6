package face

import (
	"regexp"
	"slices"
	"strings"

	"signloop/assets/internal/skel"
)

// recipe is one way to make a channel: morph names, each with an optional "*weight", between spaces.
// A "|" separates the parts that must be there from those that join in if they are.
// "@" stands for Left and Right, "#" for L and R, and "vrm=" names a VRM expression.
type recipe string

// channelSpec says how to make a channel and how far it should move the skin.
type channelSpec struct {
	// A channel whose farthest vertex travels less or more, in metres, is scaled into this range.
	// Without a range it is left as the artist made it.
	least, most float64
	recipes     []recipe // the first that moves anything is used: ARKit, VALID, VRoid, looser matches, then other makers' sets
}

// maxGain stops a slight morph from being stretched until it tears the face.
const maxGain = 2.6

var channelSpecs = [ChannelCount]channelSpec{
	BrowRaise: {0.014, 0.025, []recipe{
		"browOuterUp@ | browInnerUp", "#browUp_h | ##browUp_h", "Fcl_BRW_Surprised", "browRaise", "browsUp", "browUp@",
		"browUp", "browInnerUp", "Brow_Raise_Outer_@ | Brow_Raise_Inner_@", "Brow_Raise_@", "browsUp@",
		"outerBrowRaiser@ | innerBrowRaiser@", "outerBrowRaiser | innerBrowRaiser", "上", "vrm=surprised*0.7",
	}},
	BrowFurrow: {0.011, 0.02, []recipe{
		"browDown@", "#browDown_h | ##browDown_h", "Fcl_BRW_Angry", "browFurrow", "browsDown", "browDown",
		"Brow_Drop_@ | Brow_Compress_@*0.6", "browsDown@ | browsIn@*0.6", "browLowerer@", "browLowerer", "怒り",
		"vrm=angry*0.7",
	}},
	BrowInnerUp: {0.007, 0.02, []recipe{
		"browInnerUp", "browInnerUp@", "#sad_h | #pityful_h*0.5", "Fcl_BRW_Sorrow", "| Brow_Raise_Inner_@",
		"innerBrowRaiser@", "innerBrowRaiser", "困る", "vrm=sad*0.7",
	}},
	Blink: {0, 0, []recipe{
		"eyeBlink@", "#eyeClose_h", "vrm=blink", "vrm=blink@", "Fcl_EYE_Close", "eyesClosed", "blink", "blink@",
		"vrc_blink_@", "eyeBlink", "eyesClosed@", "eyeClosed@", "まばたき",
	}},
	Squint: {0, 0, []recipe{
		"eyeSquint@ | cheekSquint@*0.5", "#squint_h*0.4 | #lowLid_h*0.3", "vrc_lowerlid_@", "squint", "squint@",
		"lidTightener@", "じと目*0.6", "vrm=blink*0.3",
	}},
	EyeWide: {0, 0, []recipe{
		"eyeWide@", "#eyeOpen_h", "Fcl_EYE_Spread", "Fcl_EYE_Surprised", "eyeWide", "eyesWide@", "upperLidRaiser@",
		"びっくり",
	}},
	JawOpen: {0.012, 0.025, []recipe{
		"jawOpen", "MouthOpen_h | t_MouthOpen_h", "vrm=aa", "Fcl_MTH_A", "mouthOpen", "viseme_aa", "vrc_v_aa", "jawDrop",
		"V_Open", "あ",
	}},
	Smile: {0.007, 0.018, []recipe{
		"mouthSmile@", "#smileClose_h*0.6 | #smileOpen_h*0.6", "Fcl_MTH_Fun", "mouthSmile", "smile", "vrm=relaxed",
		"smile@", "lipCornerPuller@", "にやり", "口角上げ", "vrm=happy*0.7",
	}},
	Frown: {0.005, 0.015, []recipe{
		"mouthFrown@", "#mouthSad_h", "Fcl_MTH_Angry", "mouthFrown", "frown", "frown@", "lipCornerDepressor@", "口角下げ",
	}},
	Pucker: {0.007, 0.02, []recipe{
		"mouthPucker", "Kiss_h", "vrm=ou", "Fcl_MTH_U", "viseme_U", "vrc_v_ou",
		"Mouth_Pucker_Up_@ | Mouth_Pucker_Down_@", "mouthNarrow@", "lipPucker@", "V_Tight_O", "う",
	}},
	Funnel: {0.007, 0.02, []recipe{
		"mouthFunnel", "AO_a_h*0.6 | Kiss_h*0.55 t_AO_a_h*0.6", "vrm=oh", "Fcl_MTH_O", "viseme_O", "vrc_v_oh",
		"Mouth_Funnel_Up_@ | Mouth_Funnel_Down_@", "お",
	}},
	LipPress: {0, 0, []recipe{
		"mouthPress@", "MPB_Up_h MPB_Down_h | t_MPB_h", "Fcl_MTH_Close", "viseme_PP", "vrc_v_pp", "lipPressor@",
		"V_Explosive",
	}},
	LipStretch: {0.005, 0.015, []recipe{
		"mouthStretch@", "S_h #lipSide_h*0.6 | t_S_h", "vrm=ih", "Fcl_MTH_I", "viseme_I", "vrc_v_ee", "lipStretcher@",
		"V_Wide", "い",
	}},
	CheekPuff: {0.006, 0.02, []recipe{"cheekPuff", "cheekPuff@", "#blow_h"}},
	NoseWrinkle: {0, 0, []recipe{
		"noseSneer@", "#disgust_h", "noseScrunch@", "noseWrinkler@",
	}},
	LipBite: {0, 0, []recipe{
		"viseme_FF", "mouthRollLower*0.8 | mouthUpperUp@*0.4", "FV_h | t_FV_h", "vrc_v_ff", "V_Dental_Lip", "Dental_Lip",
	}},
	TongueOut: {0, 0, []recipe{
		"tongueOut", "OutMiddle_tg_h", "viseme_TH", "vrc_v_th", "V_Tongue_Out", "ぺろっ",
	}},
	CornerRight: corner(skel.Right),
	CornerLeft:  corner(skel.Left),
}

// corner is the channel that draws back one side of the mouth.
func corner(side skel.Side) channelSpec {
	spec := channelSpec{least: 0.007, most: 0.015}
	for _, both := range []string{
		"mouthStretch@ | mouth@*0.3 cheekSquint@ noseSneer@*0.7", "#lipSide_h | #disgust_h*0.5", "lipStretcher@",
	} {
		spec.recipes = append(spec.recipes, recipe(recipeSides[side].Replace(both)))
	}
	return spec
}

var (
	shortSide = regexp.MustCompile(`(?i)[._ -]([lr])$`)
	longSides = map[string]string{"l": "left", "r": "right"}
	// tag matches what a maker puts round a name: A01_, AK_03_, head__, facs_bs_, eCTRL and _div2.
	tag         = regexp.MustCompile(`(?i)^(.*__)?([a-z]{1,3}_?[0-9]+_|facs_[a-z]+_|ectrl)?|_div2$`)
	notInKey    = regexp.MustCompile(`[^\pL0-9]`)
	recipeSides = [2]*strings.Replacer{strings.NewReplacer("@", "Right", "#", "R"), strings.NewReplacer("@", "Left", "#", "L")}
)

const (
	vroidPrefix  = "fcl_"
	vrmSelection = "vrm="
)

// morphKey reduces the spellings of a morph's name to one: "blendShape1.browDown_L" is "browdownleft".
func morphKey(name string) string {
	name = strings.ToLower(strings.TrimSpace(name))
	if m := shortSide.FindStringSubmatch(name); m != nil {
		name = strings.TrimSuffix(name, m[0]) + longSides[m[1]]
	}
	name = strings.ReplaceAll(name, "vrc.", "vrc_")
	name = name[max(strings.LastIndexAny(name, ".:")+1, strings.Index(name, vroidPrefix)):]
	return notInKey.ReplaceAllString(name, "")
}

// untagged returns names without their tags, and without a prefix that they all share, such as the character's name.
func untagged(names []string) []string {
	const fewest = 4 // names among which a shared prefix is no accident
	prefix := ""
	if len(names) >= fewest {
		first, last := slices.Min(names), slices.Max(names)
		for i := 0; i < min(len(first), len(last)) && first[i] == last[i]; i++ {
			if strings.IndexByte("_- ", first[i]) >= 0 {
				prefix = first[:i+1]
			}
		}
	}
	bare := make([]string, len(names))
	for i, name := range names {
		if bare[i] = tag.ReplaceAllString(name, ""); bare[i] == name {
			bare[i] = name[len(prefix):]
		}
	}
	return bare
}
