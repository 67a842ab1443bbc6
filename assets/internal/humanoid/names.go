package humanoid

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"signloop/assets/internal/skel"
)

// Words splits a name at punctuation, digits and changes of case, and drops any namespace.
func Words(name string) []string {
	name = name[strings.LastIndexAny(name, ":|")+1:]
	name = wordStart.ReplaceAllString(name, " $0")
	return word.FindAllString(strings.ToLower(capitalAfterLower.ReplaceAllString(name, "$1 $2")), -1)
}

var (
	word              = regexp.MustCompile(`\pL+|[0-9]+`)
	wordStart         = regexp.MustCompile(`[A-Z][a-z]`)
	capitalAfterLower = regexp.MustCompile(`([a-z])([A-Z])`)
)

// role is what a joint's name says that it is. Several joints may share one, as the spine's do.
type role struct {
	bone   skel.Bone // for a digit, its first segment
	rank   int       // among joints of one role, only those of the highest rank are used
	collar bool      // it is named as a collarbone, where a "shoulder" may be an upper arm
	// number is the first in the name, or −1.
	number int
}

var (
	trunkNames = map[string]skel.Bone{
		"hips": skel.Hips, "hip": skel.Hips, "pelvis": skel.Hips,
		"spine": skel.Spine, "abdomen": skel.Spine, "waist": skel.Spine, "chest": skel.Spine, "upperchest": skel.Spine,
		"abdomenlower": skel.Spine, "abdomenupper": skel.Spine, "chestlower": skel.Spine, "chestupper": skel.Spine,
		"necklower": skel.Neck, "neck": skel.Neck, "necktwist": skel.Neck, "head": skel.Head,
	}
	armNames = map[string]skel.ArmBone{
		"shoulder": skel.Clavicle, "clavicle": skel.Clavicle, "collar": skel.Clavicle,
		"arm": skel.UpperArm, "upperarm": skel.UpperArm, "uparm": skel.UpperArm, "shldr": skel.UpperArm,
		"forearm": skel.Forearm, "lowerarm": skel.Forearm, "elbow": skel.Forearm,
		"hand": skel.Hand, "wrist": skel.Hand,
	}
	digitNames = map[string]skel.Digit{
		"thumb": skel.Thumb, "thumbmetacarpal": skel.Thumb, "index": skel.Index, "middle": skel.Middle, "mid": skel.Middle,
		"ring": skel.Ring, "pinky": skel.Little, "pinkie": skel.Little, "little": skel.Little,
	}
	sideNames = map[string]skel.Side{"r": skel.Right, "right": skel.Right, "l": skel.Left, "left": skel.Left}
	// fillerWords say nothing about which joint is meant.
	fillerWords = []string{
		"mixamorig", "def", "org", "f", "j", "c", "bip", "adj", "joint", "jnt", "bone", "proximal", "intermediate", "distal",
		"bend", "stretch", "x",
	}
)

// readRole interprets the words of a joint's name. Words in shared are the file's own prefix.
func readRole(name []string, shared map[string]bool) (r role, ok bool) {
	var (
		side    skel.Side
		sided   bool
		numbers []int
		stem    string
	)
	for _, w := range name {
		if s, ok := sideNames[w]; ok {
			side, sided = s, true
		} else if n, err := strconv.Atoi(w); err == nil {
			numbers = append(numbers, n)
		} else if !shared[w] && !slices.Contains(fillerWords, w) {
			stem += w
		}
	}
	// Rigify has each joint three times: DEF- moves the skin, ORG- and the controls do not.
	if slices.Contains(name, "def") {
		r.rank = 1
	} else if slices.Contains(name, "org") {
		r.rank = -1
	}
	r.number = append(numbers, -1)[0]

	if !sided {
		r.bone, ok = trunkNames[stem]
		return r, ok
	}
	if stem == "eye" || stem == "faceeye" {
		r.bone = skel.RightEye + skel.Bone(side)
		return r, true
	}
	if bone, ok := armNames[stem]; ok {
		r.bone, r.collar = side.Bone(bone), stem != "shoulder"
		return r, true
	}
	// 3ds Max's Biped runs from Finger0, Finger01 and Finger02 on the thumb to Finger42.
	if last := name[len(name)-1]; stem == "finger" && (slices.Contains(name, "bip") || len(numbers) == 1) && len(last) <= 2 && last[0] >= '0' && skel.Digit(last[0]-'0') < skel.DigitCount {
		r.bone = side.DigitBone(skel.Digit(last[0]-'0'), 0)
		r.number, _ = strconv.Atoi(last[1:]) // the first segment has no second figure
		return r, true
	}
	// MakeHuman numbers the digits, from finger1-1 at the base of the thumb.
	if stem == "finger" && len(numbers) >= 2 && numbers[0] >= 1 && numbers[0] <= int(skel.DigitCount) {
		r.bone, r.number = side.DigitBone(skel.Digit(numbers[0]-1), 0), numbers[1]
		return r, true
	}
	digit, ok := digitNames[strings.NewReplacer("hand", "", "finger", "").Replace(stem)]
	r.bone = side.DigitBone(digit, 0)
	return r, ok
}

// japanese translates the joints' names that MikuMikuDance has made standard. Longer names come first.
var japanese = strings.NewReplacer(
	"左", "left ", "右", "right ", "下半身", "hips ", "上半身", "spine ", "手首", "hand ", "首", "neck ", "頭", "head ", "目", "eye ",
	"肩", "shoulder ", "腕", "arm ", "ひじ", "elbow ", "親指", "thumb ", "人差指", "index ", "人指", "index ", "中指", "middle ", "薬指", "ring ", "小指", "little ",
	"０", "0", "１", "1", "２", "2", "３", "3",
)

var serialNumber = regexp.MustCompile(`_[0-9]+$`)

// withoutSerials takes off the numbers that Sketchfab, and others, put after every name to keep them apart.
func withoutSerials(names []string, isJoint []bool) []string {
	serials, joints := map[string]bool{}, 0
	for node, name := range names {
		if isJoint[node] {
			serials[serialNumber.FindString(name)], joints = true, joints+1
		}
	}
	const nearlyAll = 0.9
	if float64(len(serials)) < nearlyAll*float64(joints) {
		return names
	}
	bare := make([]string, len(names))
	for node, name := range names {
		bare[node] = serialNumber.ReplaceAllString(name, "")
	}
	return bare
}

// sharedWords finds the words that nearly every joint's name carries, such as a character's name.
func sharedWords(names [][]string) map[string]bool {
	count := map[string]int{}
	for _, name := range names {
		for _, w := range slices.Compact(slices.Sorted(slices.Values(name))) {
			count[w]++
		}
	}
	shared := map[string]bool{}
	for w, n := range count {
		// "hand" is in up to 42 of Mixamo's names, but never in those of the trunk.
		if _, onArm := armNames[w]; !onArm && w != "finger" && n > 10 && 3*n > 2*len(names) {
			shared[w] = true
		}
	}
	return shared
}
