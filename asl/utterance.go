package asl

// Utterance is a text as it will be signed.
type Utterance struct {
	Text     string
	Tokens   []Token
	Markers  []Marker
	Warnings []string // what could not be signed
	Spelled  []Doubt  // the words, names apart, that are spelled because no sign has their sense
	Guesses  []Doubt  // where the text can be read in more than one way
}

// Kind is what a token is.
type Kind string

// The kinds of token.
const (
	KindSign   Kind = "sign"
	KindLetter Kind = "letter"
	KindNumber Kind = "number"
)

// Token is one sign, or one letter of a spelled word.
type Token struct {
	Gloss           string // for a letter, the capital alone
	Kind            Kind
	Sign            *Sign
	Joined          bool   // continues the spelled word or string of digits before it
	Loan            bool   // a letter of a loan sign such as #BACK, which is quicker and smoother than a spelled word
	Repeated        bool   // played again, for a plural or an action that goes on: WAIT++
	Break           Break  // what follows it
	Subject, Object Person // set for a directional verb; a sign that points has only an Object
	Tone            Tone   // of its sentence
	Source          [2]int // the bytes of Text that it translates
}

// Break is the boundary after a token.
type Break int

// The breaks, weakest first.
const (
	NoBreak Break = iota
	WordBreak
	PhraseBreak
	SentenceBreak
)

// Person is whom a sign points at, or a directional verb starts from or ends at: the signer,
// the viewer, or whoever was given one of four places in the space before the signer.
type Person int

// The persons. Places a and c are on the dominant side, and b and d on the other; a and b are the outer two.
const (
	Unspecified Person = iota
	First
	Second
	PlaceA
	PlaceB
	PlaceC
	PlaceD

	Third = PlaceA // gloss may write a as 3
)

const personLetters = " 12abcd"

// String returns a person as gloss writes it: 1, 2, or a to d.
func (p Person) String() string {
	if p <= Unspecified || p > PlaceD {
		return ""
	}
	return personLetters[p : p+1]
}

// MarkerKind is a piece of grammar shown on the face, head and trunk.
type MarkerKind string

// The kinds of marker.
const (
	Wh          MarkerKind = "wh"
	YesNo       MarkerKind = "yesNo"
	Negation    MarkerKind = "negation"
	Topic       MarkerKind = "topic"
	Conditional MarkerKind = "conditional"
	Rhetorical  MarkerKind = "rhq"      // a question that the signer goes on to answer
	Relative    MarkerKind = "relative" // a noun with the clause that picks it out
	RoleA       MarkerKind = "roleA"    // the body and gaze take the part of the person at place a
	RoleB       MarkerKind = "roleB"
	RoleC       MarkerKind = "roleC"
	RoleD       MarkerKind = "roleD"
)

var roles = map[MarkerKind]Person{RoleA: PlaceA, RoleB: PlaceB, RoleC: PlaceC, RoleD: PlaceD}

// Role returns the place of the person whose part a marker takes, or Unspecified.
func (k MarkerKind) Role() Person { return roles[k] }

// Marker spans Tokens[First] to Tokens[Last], both included.
type Marker struct {
	Kind        MarkerKind
	First, Last int
}
