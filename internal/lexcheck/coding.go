package lexcheck

// Feature is one thing that ASL-LEX says about a sign.
type Feature int

// The features.
const (
	Hands           Feature = iota // "one" or "two"
	Symmetry                       // of two hands: "symmetric" if both move alike, else "asymmetric"
	Fingers                        // the selected fingers, such as "im"
	Place                          // the major location
	Start                          // the minor location at the start
	End                            // and at the end
	Contact                        // "yes" or "no", as are the last three
	Path                           // the shape of the hand's path
	HandshapeChange                // of flexion or spread
	Twist
	Repetition
	FeatureCount
)

func (f Feature) String() string {
	return [...]string{
		"hands", "symmetry", "fingers", "place", "start", "end", "contact", "path", "handshapeChange", "twist", "repetition",
	}[f]
}

// MarshalText gives the name.
func (f Feature) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// Coding describes a sign in ASL-LEX's categories. A feature that does not apply is empty.
type Coding [FeatureCount]string

// The values of features that are used in more than one place, spelled as in ASL-LEX where it has them.
const (
	oneHand, twoHands     = "one", "two"
	symmetric, asymmetric = "symmetric", "asymmetric"

	neutral = "Neutral"
	onHead  = "Head"
	onBody  = "Body"
	onHand  = "Hand"
	onArm   = "Arm"
	away    = "Away"
	other   = "Other"
)

func yesNo(b bool) string {
	if b {
		return "yes"
	}
	return "no"
}
