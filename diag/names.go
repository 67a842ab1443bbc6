package diag

import (
	"sort"
	"strings"

	"signloop/anim"
	"signloop/asl"
	"signloop/assets"
)

// GlossAt names the sign at a time, or the two on either side of a transition, as "MY>NAME".
func GlossAt(score *anim.Score, t float64) string {
	next := sort.Search(len(score.Signs), func(i int) bool { return score.Signs[i].End+instant >= t })
	if next < len(score.Signs) && score.Signs[next].Start-instant <= t {
		return glossOf(score, next)
	}
	return glossOf(score, next-1) + ">" + glossOf(score, next)
}

func glossOf(score *anim.Score, sign int) string {
	switch {
	case sign < 0 || sign >= len(score.Signs):
		return "rest"
	case score.Signs[sign].Kind == asl.KindLetter:
		return "fs-" + score.Signs[sign].Gloss
	default:
		return score.Signs[sign].Gloss
	}
}

func sided(side assets.Side, part string) string {
	return side.String() + strings.ToUpper(part[:1]) + part[1:]
}

// skinNames names the skin that each bone owns.
var skinNames = func() (names [assets.BoneCount]string) {
	for bone := range assets.BoneCount {
		side, armBone, onArm := bone.Arm()
		digit, _, onDigit := bone.Digit()
		switch {
		case bone == assets.Hips:
			names[bone] = "hips"
		case bone < assets.Neck || onArm && armBone == assets.Clavicle:
			names[bone] = "torso"
		case bone == assets.Neck:
			names[bone] = "neck"
		case !onArm:
			names[bone] = "head"
		case onDigit:
			names[bone] = sided(side, digit.String())
		case armBone == assets.Hand:
			names[bone] = sided(side, "palm")
		case armBone == assets.UpperArm:
			names[bone] = sided(side, "elbow")
		default:
			names[bone] = sided(side, "forearm")
		}
	}
	return names
}()
