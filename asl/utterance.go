package asl

// Utterance is a text as it will be signed.
type Utterance struct {
	Text     string
	Tokens   []Token
	Markers  []Marker
	Warnings []string // what could not be signed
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
	Break           Break  // what follows it
	Subject, Object Person // set for a directional verb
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

// Person is who a directional verb starts from or ends at.
type Person int

// The persons.
const (
	Unspecified Person = iota
	First
	Second
	Third
	lastPerson = Third
)

// MarkerKind is a piece of grammar shown on the face and head.
type MarkerKind string

// The kinds of marker.
const (
	Wh          MarkerKind = "wh"
	YesNo       MarkerKind = "yesNo"
	Negation    MarkerKind = "negation"
	Topic       MarkerKind = "topic"
	Conditional MarkerKind = "conditional"
)

// Marker spans Tokens[First] to Tokens[Last], both included.
type Marker struct {
	Kind        MarkerKind
	First, Last int
}
