package translate

import (
	"slices"

	"signloop/asl"
	"signloop/asl/translate/internal/english"
)

// The closed classes of English words, as lists that the tables of senses can join.
const (
	articleList     = " a an the "
	possessiveList  = " my your his her its our their " + english.Possessive + " "
	determinerList  = articleList + possessiveList + " this that these those some any no every each another "
	subjectList     = " i he she we they "
	objectList      = " me you him her it us them "
	beList          = " am is are was were be been being "
	modalList       = " can could will would shall should may might must "
	prepositionList = " about across after against around at before behind between by during for from in inside into near of off on onto out over since than through to toward under until up with without "
	degreeList      = " very so too really quite pretty extremely more most less "
	weekdayList     = " monday tuesday wednesday thursday friday saturday sunday "
	dayPartList     = " morning afternoon evening night "
	timeUnitList    = " second minute hour day week month year seconds minutes hours days weeks months years weekend "
	reportList      = " think thinks thought know knows knew say says said tell tells told ask asked hope hoped wish believe guess feel heard mean promise remember forgot wonder sure glad sorry happy afraid "
	seasonList      = " summer winter spring fall autumn "
)

var (
	articles     = english.NewSet(articleList)
	possessives  = english.NewSet(possessiveList)
	determiners  = english.NewSet(determinerList)
	subjects     = english.NewSet(subjectList)
	objects      = english.NewSet(objectList)
	pronouns     = english.NewSet(subjectList, objectList)
	anySubjects  = english.NewSet(subjectList, "you it there this that these those someone somebody anyone anybody everyone everybody everything something anything")
	beForms      = english.NewSet(beList)
	doForms      = english.NewSet("do does did")
	haveForms    = english.NewSet("have has had")
	modals       = english.NewSet(modalList)
	auxiliaries  = english.NewSet("am is are was were do does did have has had", modalList)
	prepositions = english.NewSet(prepositionList)
	degreeWords  = english.NewSet(degreeList)
	whWords      = english.NewSet("what where who whom whose why when how which")
	midAdverbs   = english.NewSet("not never always often usually sometimes really just already also still ever even only probably actually finally recently both all please")
	linkingVerbs = english.NewSet("feel feels felt look looks looked seem seems seemed become becomes became get gets got getting sound sounds stay")

	coordinators  = english.NewSet("and but or so then")
	subordinators = english.NewSet("because if unless although though while whether when whenever before after since until that once")
	interjections = english.NewSet("hi hello hey oh ok okay well yes yeah no please sorry wow thanks")
	functionWords = english.NewSet(determinerList, subjectList, objectList, beList, modalList, prepositionList,
		"and but or so then because if when while not do does did have has had what where who why how which",
		"again now today tomorrow yesterday tonight here there too very please later soon last next back home well first")
)

// role says where in its clause a word's sign goes. Signs are sorted by it.
type role int

const (
	linkRole role = iota - 3 // a conjunction or an interjection that opens the clause
	tenseRole
	timeRole
	bodyRole
	askedRole // what a wh-word asks about: the "color" of "what color"
	whRole
)

// word is a token with what the rules have found out about it.
type word struct {
	english.Token
	key      string // asl.Token.Key
	class    class  // all that the lexicon allows it
	role     role
	inverted bool // an auxiliary that stood before its subject
}

// phrase is a run of words. Its methods accept any index, and find nothing outside it.
type phrase []word

func (p phrase) kind(i int) english.Kind {
	if i < 0 || i >= len(p) {
		return english.Pause
	}
	return p[i].Kind
}

// text returns the ordinary word at an index, or "".
func (p phrase) text(i int) string {
	if p.kind(i) != english.Word {
		return ""
	}
	return p[i].Text
}

// can reports whether the lexicon allows the word at an index one of some classes.
func (p phrase) can(i int, c class) bool { return p.text(i) != "" && p[i].class&c != 0 }

func (p phrase) isFiniteVerb(i int) bool {
	return p.can(i, verb) && p.inflected(i, english.Past, english.EndsInS)
}

func (p phrase) isNumber(i int) bool {
	return p.kind(i) >= english.Count && p.kind(i) <= english.Clock
}

func (p phrase) isContent(i int) bool {
	return p.kind(i) == english.Letters || p.text(i) != "" && !functionWords[p.text(i)]
}

// has reports whether any word is in a set.
func (p phrase) has(set english.Set) bool {
	return slices.ContainsFunc(p, func(w word) bool { return w.Kind == english.Word && set[w.Text] })
}

// around returns the words within some distance of an index.
func (p phrase) around(i, distance int) phrase {
	return p[max(0, i-distance):min(len(p), i+distance+1)]
}

// maxAdverbs bounds the adverbs between an auxiliary and its verb, which keeps the rules linear.
const maxAdverbs = 3

// skipAdverbs steps from an index, by 1 or -1, to the first word that is not an adverb.
func (p phrase) skipAdverbs(i, step int) int {
	for range maxAdverbs {
		if midAdverbs[p.text(i)] {
			i += step
		}
	}
	return i
}

// newWords makes words that stand for a span of the text.
func (l *Translator) newWords(text string, span [2]int) phrase {
	var words phrase
	sentences, _ := english.Scan(text, nil)
	for _, token := range sentences[0].Tokens {
		token.Span = span
		words = append(words, l.newWord(token))
	}
	return words
}

func (l *Translator) newWord(t english.Token) word {
	return word{Token: t, key: t.Key(), class: l.classOf(t.Text)}
}

func (p phrase) span() [2]int {
	span := p[0].Span
	for _, w := range p {
		span = [2]int{min(span[0], w.Span[0]), max(span[1], w.Span[1])}
	}
	return span
}

func (p phrase) assign(r role) {
	for i := range p {
		p[i].role = r
	}
}

// inflected reports whether the word at an index can be read with one of the inflections.
func (p phrase) inflected(i int, inflections ...english.Inflection) bool {
	return p.text(i) != "" && slices.ContainsFunc(english.Readings(p.text(i)), func(r english.Reading) bool {
		return slices.Contains(inflections, r.Inflection)
	})
}

// class is a set of word classes, a bit for each of asl.WordClasses.
type class uint8

const (
	noun class = 1 << iota
	verb
	adjective
	adverb
	timeWord
	otherWord
)

func classOfSign(s *asl.Sign) class {
	var c class
	for _, name := range s.Classes {
		c |= 1 << slices.Index(asl.WordClasses, name)
	}
	return c
}

var (
	goesToPlaces = english.NewSet("go goes going went gone come came coming walk walked drive drove back welcome way next close listen")
	takesVerb    = english.NewSet(modalList, subjectList, "do does did let who")
)

// expected guesses a word's class from its neighbours. Zero means that they don't say.
func (p phrase) expected(i int) class {
	j := p.skipAdverbs(i-1, -1)
	before, next := p.text(j), p.text(i+1)
	opensClause := j < 0 || p[j].role == linkRole || p[j].Kind == english.Pause
	switch {
	case p[i].role == askedRole && !p.isFiniteVerb(i), p[i].role == askedRole && p.can(i, noun):
		return noun
	case opensClause && beForms[next] && p.inflected(i, english.EndsInS):
		return noun
	case objects[next] && next != "you" && next != "her" && next != "it" && p.inflected(i, english.Progressive):
		return verb
	case degreeWords[p.text(i-1)] && p.text(i-1) != "really" && p.text(i-1) != "more":
		return adjective | adverb
	case beForms[before] && p.inflected(i, english.Progressive):
		if determiners[next] || objects[next] {
			return verb
		}
		return verb | adjective
	case beForms[before], linkingVerbs[before]:
		return adjective
	case before == "to" && !goesToPlaces[p.text(j-1)], takesVerb[before]:
		return verb
	case before == "you" || before == "it":
		if j == 0 || p[j-1].role < bodyRole || whWords[p.text(j-1)] || determiners[next] || objects[next] {
			return verb
		}
	case before == "that" || before == "this" || before == "her":
		if !p.inflected(i, english.Past) && (before == "her" || !p.inflected(i, english.EndsInS)) && !determiners[next] && !objects[next] {
			return p.nounOrModifier(i)
		}
	case determiners[before] || prepositions[before] || p.kind(j) == english.Count && (p[j].Value != 1 || !p.isFiniteVerb(i)):
		return p.nounOrModifier(i)
	case (articles[p.text(j-1)] || possessives[p.text(j-1)]) && p.can(j, adjective) && !p.can(j, noun) && !p.inflected(i, english.Past):
		return noun
	case determiners[next] || objects[next], opensClause && (next == "out" || next == "up"):
		return verb
	case articles[p.text(j-1)] || possessives[p.text(j-1)]:
		if p.inflected(j, english.EndsInS) && !p.inflected(i, english.EndsInS) {
			return verb
		}
		if !p.inflected(i, english.Past, english.EndsInS) && !prepositions[next] {
			return noun
		}
	}
	return 0
}

func (p phrase) nounOrModifier(i int) class {
	if p.isContent(i+1) && !p.inflected(i+1, english.Past) {
		return noun | adjective | timeWord
	}
	return noun | timeWord
}
