package asl

// The words of the notation. docs/signs.md describes each.
var (
	SpacePlaces = []string{"center", "front", "side", "high", "low", "spelling", "partner"}
	BodySites   = []string{
		"headTop", "forehead", "brow", "temple", "eye", "nose", "noseSide", "upperLip", "mouth", "mouthCorner",
		"chin", "underChin", "jaw", "cheek", "ear", "throat", "neck",
		"shoulder", "collar", "chest", "chestSide", "stomach", "waist", "hip",
	}
	ArmSites = []string{
		"upperArm", "elbow", "elbowCrook", "forearm", "forearmInner", "forearmEdge", "wristBack", "wristInner",
	}
	HandSites = []string{
		"palm", "heel", "back", "knuckles", "fingerBacks", "fingerPads", "fingertips", "ulnarEdge", "radialEdge", "web",
		"thumbTip", "thumbPad", "thumbBack", "indexTip", "indexPad", "indexBack", "indexSide", "indexKnuckle",
		"middleTip", "middlePad", "middleSide", "ringTip", "littleTip", "twoTips", "twoPads", "twoBacks",
	}
	Feelings    = []string{"happy", "sad", "angry", "afraid", "surprised", "disgusted", "tired", "pained", "puzzled", "sorry", "intense"}
	MouthShapes = []string{"oo", "ee", "ah", "mm", "oh", "pah", "cha", "puff", "fish", "th", "cs", "sta", "pow", "sh", "ff"}
	BrowMoves   = []string{"up", "down", "worried"}
	WordClasses = []string{"noun", "verb", "adjective", "adverb", "time", "other"}
	HeadMoves   = []string{"nod", "shake", "tilt"}
	Gazes       = []string{"hand", "up", "down", "away"}
	BodyMoves   = []string{"forward", "back", "side"}
)
