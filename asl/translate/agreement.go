package translate

import (
	"cmp"
	"slices"

	"signloop/asl"
	"signloop/asl/translate/internal/english"
)

var (
	persons = map[string]asl.Person{
		"I": asl.First, "WE": asl.First, "MYSELF": asl.First, "TWO-OF-US": asl.First, "YOU": asl.Second, "YOU-ALL": asl.Second, "YOURSELF": asl.Second,
		"HE": asl.Third, "SHE": asl.Third, "IT": asl.Third, "THEY": asl.Third,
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
// A clause with no subject takes the one given. It returns the clause's own.
func directVerbs(units []unit, shared asl.Person) asl.Person {
	for i := range units {
		u := &units[i]
		if u.verbatim || len(u.tokens) != 1 || u.tokens[0].Sign.ToMe == nil || u.asNoun || len(units) == 1 || i > 0 && nounAfter[units[i-1].base] {
			continue
		}
		subject := cmp.Or(subjectOf(units[max(0, i-agreementReach):i]), shared)
		object := objectOf(u.base, units[i+1:min(len(units), i+1+agreementReach)])
		switch {
		case u.passive:
			subject, object = asl.Third, subject
		case subject == asl.Unspecified && object == asl.Second:
			subject = asl.First
		case subject == asl.Unspecified: // a command
			subject = asl.Second
		case subject == object && subject != asl.Third:
			subject = asl.Third
		}
		u.tokens[0].Subject, u.tokens[0].Object = subject, object
	}
	return cmp.Or(subjectOf(units[:min(len(units), 2)]), shared)
}

// activate turns "the cat was chased by the dog" into "the cat, the dog chased", since ASL has no passive.
func activate(units []unit) {
	by := slices.IndexFunc(units, func(u unit) bool { return u.base == "by" && len(u.tokens) > 0 && u.tokens[0].Kind == asl.KindLetter })
	if by < 2 || !units[by-1].passive {
		return
	}
	verb := &units[by-1]
	start := slices.IndexFunc(units, func(u unit) bool { return auxiliaries[u.base] || u.base == "be" || u.passive })
	end := by + 1
	for end < len(units) && units[end].role == bodyRole && (!prepositions[units[end].base] || units[end].base == "of") {
		end++
	}
	if end == by+1 {
		return
	}
	if len(verb.tokens) == 1 && verb.tokens[0].Subject != asl.Unspecified {
		verb.tokens[0].Subject = cmp.Or(subjectOf(units[by+1:end]), asl.Third)
	}
	for i := range units[:start] {
		if units[i].role == bodyRole {
			units[i].marks = append(units[i].marks, asl.Topic)
		}
	}
	units[by].tokens = nil
	rotate(units[start:end], by+1-start)
}

func (u *unit) person() asl.Person {
	switch {
	case u.isName || people[u.base] || u.base == "who":
		return asl.Third
	case len(u.tokens) == 1:
		return persons[u.tokens[0].Gloss]
	}
	return asl.Unspecified
}

func subjectOf(before []unit) asl.Person {
	subject := asl.Unspecified
	for _, u := range before {
		if person := u.person(); person != asl.Unspecified {
			subject = person
		} else if subject == asl.Unspecified && u.role == bodyRole && (determiners[u.base] || u.asNoun) {
			subject = asl.Third
		}
	}
	return subject
}

// objectOf returns the person that a verb goes to.
func objectOf(verb string, after []unit) asl.Person {
	for i, u := range after {
		person := u.person()
		switch {
		case u.base == "it" && transfers[verb]:
		case person != asl.Unspecified:
			return person
		case u.base == "for" || u.base == "about" || u.base == "with" || u.base == "and" || i > 2 && !transfers[verb]:
			return asl.Unspecified
		}
	}
	return asl.Unspecified
}
