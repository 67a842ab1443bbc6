package translate

import (
	"cmp"
	"regexp"
	"slices"

	"signloop/asl"
	"signloop/asl/translate/internal/prose"
)

// entity is someone or something that the text has spoken of.
type entity struct {
	key     string      // a name, or a noun with its owner; empty for one known only by a pronoun
	label   string      // as it was typed
	signs   []asl.Token // to name it again
	name    bool
	capital bool // as an animal in a story has
	kind    entityKind
	gender  gender
	plural  bool
	seen    int  // the sentence in which it last came up
	subject bool // as the subject there
	place   asl.Person
	shown   bool // the viewer knows whose place that is

	mention *word // its last noun in the line being translated
	in      *sentence
}

type entityKind int

const (
	thing entityKind = iota
	animal
	person
	perhapsPerson
)

type gender int

const (
	anyGender gender = iota
	female
	male
)

// maxEntities is how many are kept in mind.
const maxEntities = 32

// pronoun is what a third person's pronoun says of whom it means, and how it points there.
type pronoun struct {
	gender gender
	plural bool
	sign   string
}

var pronouns = map[string]pronoun{
	"HE": {male, false, "IX"}, "SHE": {female, false, "IX"}, "HIS": {male, false, "POSS"}, "HER": {female, false, "POSS"},
	"HIMSELF": {anyGender, false, "SELF"}, "THEY": {anyGender, true, "THEY"}, "THEIR": {anyGender, true, "THEIR"}, "THEMSELVES": {anyGender, true, "THEMSELVES"},
}

// placePeople points each pronoun at the place of whom it means, and sends each directional verb from one place to another.
func (s *sentence) placePeople() {
	for _, w := range s.words {
		p, isPronoun := pronouns[w.gloss()]
		switch {
		case w.is("whose") && w.clause().Rel == "acl:relcl" && w.clause().head.refers != nil:
			s.pointTo(w, w.clause().head.refers, "POSS")
		case isPronoun && len(w.signs) == 1 && w.Kind == prose.Word && !w.is("itself"):
			s.point(w, p)
		case w.is("it") && w.isSigned():
			s.pointAtThing(w)
		case w.is("who") && w.prev.isComma() && w.clause().Rel == "acl:relcl" && w.clause().head.refers != nil && !s.isAsked(w):
			s.pointTo(w, w.clause().head.refers, "IX")
		case w.is("who") && w.prev.isComma() && w.next.tagIs(finiteTags) && !s.isAsked(w):
			s.give(w, "")
		case w.posIs("NOUN PROPN") && !w.relIs("compound flat appos vocative fixed") && w.carrier == w && w.isSigned():
			s.note(w)
		}
	}
	for _, w := range s.words {
		s.direct(w)
	}
}

func (s *sentence) isAnimate(w *word) bool {
	if w.name {
		return s.kindOf(w) == person
	}
	return w.is("i you he she we they me him her us them who everyone someone nobody anyone") && (!w.is("they them") || !s.lastPluralIsThing(w)) ||
		s.senses.in("people", w) || s.senses.in("animals", w)
}

func (s *sentence) lastPluralIsThing(w *word) bool {
	noun := w.find(backward, (*word).isPlural)
	return noun.exists() && s.kindOf(noun) == thing
}

var personEnding = regexp.MustCompile(`...(er|or|ist|ess|man|ian|ee)$`)

func (s *sentence) kindOf(w *word) entityKind {
	switch {
	case s.senses.in("people", w) || w.name && (s.senses.sets["names"][w.Text] || prose.IsTitle(w.first().Text) || prose.IsTitle(w.prev.Text)) || prose.IsTitle(w.Text):
		return person
	case s.senses.in("animals", w):
		return animal
	case w.name && !w.preposition().is("in at on near into") && !w.child("det").exists():
		return perhapsPerson
	case w.Rel == "nsubj" && (s.senses.in("speech", w.head) || !s.hasSign(w) && personEnding.MatchString(w.Lemma)):
		return perhapsPerson
	}
	return thing
}

func (s *sentence) genderOf(w *word) gender {
	for _, k := range append([]*word{w}, w.kids...) {
		switch {
		case k != w && !k.relIs("compound flat appos nmod:desc"):
		case s.senses.sets["female"][k.Lemma] || s.senses.sets["femalenames"][k.Text] && k.name:
			return female
		case s.senses.sets["male"][k.Lemma] || s.senses.sets["malenames"][k.Text] && k.name:
			return male
		}
	}
	return anyGender
}

// note keeps in mind whom or what a noun names.
func (s *sentence) note(w *word) {
	if w.refers != nil || s.senses.in("time", w) || w.isMarked(asl.Negation) && w.child("det").is("no any") {
		return
	}
	if subject := w.child(subjectRelations); w.child("cop").exists() && !w.preposition().exists() && !subject.is("this that it there") {
		if w.refers = subject.refers; w.refers != nil && w.refers.gender == anyGender { // "Sam is my sister"
			w.refers.gender = s.genderOf(w)
		}
		return
	}
	words := s.nounPhrase(w)
	e := entity{key: w.child("nmod:poss").Text + " " + w.Lemma + " " + w.child("amod compound").Text, name: w.name, capital: w.Case != prose.Lower, kind: s.kindOf(w), gender: s.genderOf(w), plural: w.isPlural()}
	if w.name {
		e.key = w.Text
	}
	for _, part := range words {
		e.signs = append(e.signs, part.signs...)
	}
	e.label = s.typed([2]int{words[0].Span[0], max(words[0].Span[1], words[len(words)-1].Span[1])})
	at := slices.IndexFunc(s.entities, func(o *entity) bool { return o.key == e.key && o.plural == e.plural })
	if at < 0 || w.child("det").is("a an another") {
		w.refers = s.introduce(e)
	} else {
		w.refers = s.entities[at]
	}
	s.touch(w.refers, w)
	if w.refers.mention == nil {
		w.refers.mention, w.refers.in = words[len(words)-1], s
	}
	if and := w.child("cc"); w.Rel == "conj" && and.is("and") && w.head.refers != nil { // "Ana and Ben" are also "they"
		group := s.introduce(entity{label: w.head.refers.label + " and " + e.label, kind: e.kind, plural: true, mention: words[len(words)-1], in: s})
		s.touch(group, w.head)
	}
}

// nounPhrase returns a noun with the words that name it: "my big sister", "Dr. Ana Lee".
func (s *sentence) nounPhrase(w *word) []*word {
	first, last := w, w
	for first.prev.head == w && first.prev.relIs("amod compound nmod:desc") || first.prev.is("my your our") {
		first = first.prev
	}
	for last.next.Rel == "flat" {
		last = last.next
	}
	return first.through(last)
}

func (s *sentence) introduce(e entity) *entity {
	if len(s.entities) == maxEntities {
		stalest := slices.MinFunc(s.entities, func(a, b *entity) int { return cmp.Compare(a.seen, b.seen) })
		s.entities = slices.DeleteFunc(s.entities, func(o *entity) bool { return o == stalest })
	}
	e.seen = s.sentences
	s.entities = append(s.entities, &e)
	return &e
}

func (s *sentence) touch(e *entity, w *word) {
	e.subject = w.relIs(subjectRelations) && (e.plural || !w.child("conj").exists()) || e.subject && e.seen == s.sentences
	e.seen = s.sentences
}

// What counts for an entity when a pronoun could mean several.
const (
	genderScore  = 4 // its gender is known, and the pronoun's
	personScore  = 2 // it is known to be a person
	subjectScore = 2
	ownerScore   = 2 // a possessive, and it is the subject of the same clause
	askedScore   = 3 // the pronoun is the subject of a question that was put to it
	placedScore  = 1 // it has been pointed at
	ageScore     = 3 // lost for each sentence since it came up
	maxAge       = 6 // sentences
)

// point finds whom a pronoun means. One that means nobody so far gets a place of its own.
func (s *sentence) point(w *word, p pronoun) {
	subject := w.clause().subject()
	if w.is("himself") {
		p.gender = male
	} else if w.is("herself") {
		p.gender = female
	}
	owns, reflexive := has("POSS THEIR", p.sign), has("SELF THEMSELVES", p.sign)
	asker := w.clause().head
	score := func(e *entity) int {
		n := -ageScore * (s.sentences - e.seen)
		for _, bonus := range []struct {
			holds bool
			score int
		}{
			{e.gender != anyGender && !p.plural, genderScore}, {e.kind == person, personScore}, {e.subject, subjectScore},
			{(owns || reflexive) && subject.refers == e, ownerScore}, {e.place != asl.Unspecified, placedScore},
			{asker.lemmaIs("ask") && asker.child("iobj obj").refers == e && w.relIs(subjectRelations), askedScore},
		} {
			if bonus.holds {
				n += bonus.score
			}
		}
		return n
	}
	// "They" is often nobody that the text has named, so it reaches back only to a plural that stands out.
	crowded := len(slices.DeleteFunc(slices.Clone(s.entities), func(e *entity) bool { return !e.plural || s.sentences-e.seen > 1 })) > 1
	candidates := slices.DeleteFunc(slices.Clone(s.entities), func(e *entity) bool {
		return e.plural != p.plural || s.sentences-e.seen > maxAge || !p.plural && (e.kind == thing || e.gender != anyGender && e.gender != p.gender) ||
			p.plural && !e.shown && (s.sentences-e.seen > 1 || s.sentences > e.seen && !e.subject && crowded) ||
			e.kind == thing && s.sentences-e.seen > 1 || e.kind == animal && !p.plural && !e.subject && !e.capital ||
			subject != w && subject.refers == e && !owns && !reflexive && !w.preposition().is("with behind around near beside") ||
			w.clause().Rel == "acl:relcl" && w.clause().head.refers == e && w.relIs(subjectRelations) || w.child("conj").refers == e || w.Rel == "conj" && w.head.refers == e
	})
	slices.Reverse(candidates) // of equals, the one that came up last
	slices.SortStableFunc(candidates, func(a, b *entity) int { return score(b) - score(a) })
	if ahead := w.clause().head; len(candidates) == 0 && w.clause().Rel == "advcl" && ahead.child("nsubj").at > w.at { // "Before she left, Ana…"
		if noun := ahead.child("nsubj"); noun.POS != "PRON" && s.kindOf(noun) != thing && noun.isPlural() == p.plural && (s.genderOf(noun) == anyGender || s.genderOf(noun) == p.gender) {
			if s.note(noun); noun.refers != nil {
				candidates = append(candidates, noun.refers)
			}
		}
	}
	if len(candidates) == 0 {
		e := entity{kind: person, gender: p.gender, plural: p.plural, label: "someone not named", shown: true}
		candidates = append(candidates, s.introduce(e))
	}
	e := candidates[0]
	if len(candidates) > 1 && score(e)-score(candidates[1]) <= genderScore && !reflexive {
		s.guess(w, e.label)
	}
	if !p.plural {
		e.gender = p.gender
	}
	s.pointTo(w, e, p.sign)
}

// pointAtThing gives "it" a place only where it can mean one thing alone. Otherwise it stays IT, which is as open as the English.
func (s *sentence) pointAtThing(w *word) {
	subject := w.clause().subject()
	things := slices.DeleteFunc(slices.Clone(s.entities), func(e *entity) bool {
		return e.plural || e.kind == person || e.kind == perhapsPerson || s.sentences-e.seen > 1 || subject.refers == e
	})
	if len(things) == 1 && (things[0].kind == animal || things[0].subject && !s.senses.in("conditions", w.clause())) {
		s.pointTo(w, things[0], "IX")
	}
}

func (s *sentence) pointTo(w *word, e *entity, sign string) {
	w.refers = e
	s.touch(e, w)
	again := !e.shown && e.mention == nil
	if !e.shown && e.mention != nil && e.in == s && e.mention.at < w.at && signCount(e.mention.next.through(w.prev)) == 0 {
		e.mention.pause = true // between the two points
	}
	s.give(w, sign+"-"+s.show(e).String())
	if again { // its noun was in an earlier line, which is signed already
		named := slices.Clone(e.signs)
		for i := range named {
			named[i].Source = w.Span
		}
		w.signs = append(named, w.signs...)
	}
}

// show returns an entity's place, and has the signer point there after its noun, so that the viewer knows whose it is.
func (s *sentence) show(e *entity) asl.Person {
	place := s.placeOf(e)
	if !e.shown && e.mention != nil {
		sign := "IX-"
		if e.plural {
			sign = "THEY-"
		}
		noun := e.mention.carrier
		noun.signs = append(slices.Clip(noun.signs), s.signsOf(sign+place.String(), noun.source())...)
	}
	e.shown = true
	return place
}

// placeOf gives an entity a free place, or that of whoever came up longest ago.
func (s *sentence) placeOf(e *entity) asl.Person {
	if e.place != asl.Unspecified {
		return e.place
	}
	var stalest *entity
	for place := asl.PlaceA; place <= asl.PlaceD; place++ {
		at := slices.IndexFunc(s.entities, func(o *entity) bool { return o.place == place })
		if at < 0 {
			e.place = place
			return place
		}
		if holder := s.entities[at]; stalest == nil || holder.seen < stalest.seen {
			stalest = holder
		}
	}
	e.place, stalest.place = stalest.place, asl.Unspecified
	stalest.shown, stalest.mention = stalest.key == "", nil
	return e.place
}
