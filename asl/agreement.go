package asl

import "signloop/asl/english"

var (
	persons = map[string]Person{
		"I": First, "WE": First, "MYSELF": First, "TWO-OF-US": First, "YOU": Second, "YOU-ALL": Second, "YOURSELF": Second,
		"HE": Third, "SHE": Third, "IT": Third, "THEY": Third,
	}
	// These verbs take the thing as their object, and the person after "to".
	transfers = english.NewSet("give send show lend pay bring offer")
	people    = english.NewSet(`mother father mom dad parent parents sister brother son daughter child children kid baby family friend
		teacher student doctor nurse boss man woman boy girl people person wife husband grandmother grandfather grandma grandpa
		aunt uncle cousin neighbor police class someone somebody everyone everybody anyone anybody nobody interpreter`)
	nounAfter = english.NewSet("need want")
)

// agreementReach is how many units from a verb its subject and object are looked for.
const agreementReach = 8

// directVerbs sets who each directional verb of a clause goes from and to.
func directVerbs(units []unit) {
	for i := range units {
		u := &units[i]
		if u.verbatim || len(u.tokens) != 1 || u.tokens[0].Sign.ToMe == nil || u.asNoun || len(units) == 1 || i > 0 && nounAfter[units[i-1].base] {
			continue
		}
		subject := subjectOf(units[max(0, i-agreementReach):i])
		object := objectOf(u.base, units[i+1:min(len(units), i+1+agreementReach)])
		switch {
		case u.passive:
			subject, object = Third, subject
		case subject == Unspecified && object == Second:
			subject = First
		case subject == Unspecified: // a command
			subject = Second
		case subject == object && subject != Third:
			subject = Third
		}
		u.tokens[0].Subject, u.tokens[0].Object = subject, object
	}
}

func (u *unit) person() Person {
	switch {
	case u.isName || people[u.base] || u.base == "who":
		return Third
	case len(u.tokens) == 1:
		return persons[u.tokens[0].Gloss]
	}
	return Unspecified
}

func subjectOf(before []unit) Person {
	subject := Unspecified
	for _, u := range before {
		if person := u.person(); person != Unspecified {
			subject = person
		} else if subject == Unspecified && u.role == bodyRole && (determiners[u.base] || u.asNoun) {
			subject = Third
		}
	}
	return subject
}

func objectOf(verb string, after []unit) Person {
	for i, u := range after {
		person := u.person()
		switch {
		case u.base == "it" && transfers[verb]:
		case person != Unspecified:
			return person
		case u.base == "for" || u.base == "about" || u.base == "with" || u.base == "and" || i > 2 && !transfers[verb]:
			return Unspecified
		}
	}
	return Unspecified
}
