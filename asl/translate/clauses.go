package translate

import (
	"slices"

	"signloop/asl"
	"signloop/asl/translate/internal/english"
)

// clause is a subject with its verb, or whatever stands between two pauses.
type clause struct {
	words    phrase
	start    int  // the first word after the conjunctions that open it
	pause    bool // a pause follows
	question asl.MarkerKind
	frame    asl.MarkerKind // asl.Conditional or asl.Topic, if it sets the scene for the next clause
	units    []unit
}

// link returns the conjunction that ties a clause to its sentence, or "".
func (c *clause) link() string { return c.words.text(c.start - 1) }

var (
	alwaysOpens  = english.NewSet("but because if unless although while whether whenever")
	asksWhether  = english.NewSet("know knows knew ask asks asked wonder wondering wondered see check sure decide tell told say said remember forget forgot care mind matter day time")
	letsKnow     = english.NewSet("let")
	beforeNoOpen = english.NewSet(prepositionList, "and or not than as")
	// The clause after one of these says what is thought or said, and needs no "that".
	reports = english.NewSet(reportList)
	// A clause about one of these cannot come before the one that says who is meant.
	refersBack = english.NewSet("he she they")
	// A verb after one of these is no command.
	leadsVerb = english.NewSet(determinerList, subjectList, prepositionList, "you and or not")
)

// splitClauses cuts a sentence at its pauses, and where a conjunction or a new subject follows a verb.
// Where nothing ends the sentence, its commas may be missing too.
func splitClauses(p phrase, end byte) []*clause {
	var clauses []*clause
	first, hasVerb := 0, false
	cut := func(at int, pause bool) {
		if at > first {
			clauses = append(clauses, newClause(p[first:at:at], pause))
		}
		first, hasVerb = at, false
	}
	for i := range p {
		if p[i].Kind == english.Pause {
			cut(i, true)
			first++
			continue
		}
		onlyLink := i == first+1 && coordinators[p.text(first)]
		switch {
		case i == first || onlyLink:
		case p.opensQuestion(i, hasVerb && end != '.'):
			cut(i, true)
		case p.opensClause(i, hasVerb):
			cut(i, end == 0 && p.runsOn(i))
		}
		hasVerb = hasVerb || p.isVerb(i)
	}
	if at := p.commandAfterCondition(); first == 0 && at > 0 {
		cut(at, true)
	}
	cut(len(p), false)
	return clauses
}

// opensQuestion finds a question with no comma before it: "hi how are you", "i like it do you".
func (p phrase) opensQuestion(i int, afterClause bool) bool {
	text, before, next := p.text(i), p.text(i-1), p.text(i+1)
	greeting := before
	if !interjections[before] && p.isContent(i-1) && !p.can(i-1, verb) { // "hi john"
		greeting = p.text(i - 2)
	}
	greeted := interjections[greeting] && greeting != "please"
	switch {
	case !greeted && (!afterClause || leadsVerb[before] || coordinators[before] || p.around(i-1, 1).has(reports)):
		return false
	case whWords[text]:
		return auxiliaries[next] && (greeted || anySubjects[p.text(i+2)] || possessives[p.text(i+2)])
	}
	return (greeted && auxiliaries[text] || modals[text] || doForms[text] || text == "are") && (subjects[next] || next == "you") &&
		!auxiliaries[p.text(i+2)] && !whWords[before] && (greeted || !p.around(i-2, 2).has(whWords))
}

// runsOn tells "i am sick i stay home" from "i think i stay home" and "the book i like".
func (p phrase) runsOn(i int) bool {
	describes := pronouns[p.text(i)] && (p.around(i-2, 1).has(articles) || anySubjects[p.text(i-1)] && !pronouns[p.text(i-1)])
	return p.isSubject(i) && !describes && !p.around(i-2, 1).has(reports) && !subordinators[p.text(i-1)]
}

// commandAfterCondition returns where "ask me" starts in "if you need help ask me", or 0.
func (p phrase) commandAfterCondition() int {
	if p.text(0) != "if" && (p.text(0) != "when" || !anySubjects[p.text(1)]) {
		return 0
	}
	for i := len(p) - 2; i > 2; i-- {
		before := p.text(i - 1)
		switch {
		case p.text(i) == "please":
			return i
		case leadsVerb[before] && (before != "her" || !objects[p.text(i+1)]) || auxiliaries[before] || midAdverbs[before]:
		case p.text(i) == "do" && p.text(i+1) == "not", p.can(i, verb) && p.isPlainVerb(i) && !p.isFiniteVerb(i):
			return i
		}
	}
	return 0
}

func (p phrase) isVerb(i int) bool {
	text := p.text(i)
	if auxiliaries[text] || text != "" && subjects[p.text(i-1)] && !coordinators[text] {
		return true
	}
	return p.isContent(i) && p.can(i, verb) && p.expected(i)&noun == 0
}

// opensClause reports whether a new clause starts at a word, given whether the one so far has its verb.
func (p phrase) opensClause(i int, hasVerb bool) bool {
	text, before, next := p.text(i), p.text(i-1), p.text(i+1)
	switch {
	case p.kind(i+1) == english.Pause:
		return false
	case alwaysOpens[text]:
		return !articles[before] && before != "what"
	case !hasVerb:
		return false
	case whWords[text]:
		return !coordinators[before]
	case coordinators[text] || subordinators[text]:
		return p.isSubject(i+1) || next == "you" && p.isContent(i+2) || coordinators[text] && whWords[next] ||
			text == "then" && before != "and" || text == "and" && (next == "then" || p.opensPredicate(i+1)) ||
			coordinators[text] && auxiliaries[next] && anySubjects[p.text(i+2)]
	}
	return p.isSubject(i) && !auxiliaries[before] && !beforeNoOpen[before] && !determiners[before] && !whWords[before]
}

// opensPredicate finds a verb after "and" that has its own tense or time: "was born in 1942 and died last year".
// A plain verb shares them with the one before, and its negation too: "cannot read and write".
func (p phrase) opensPredicate(i int) bool {
	if auxiliaries[p.text(i)] || p.isFiniteVerb(i) && !p.can(i, noun|adjective) {
		return true
	}
	for start := i - 2; start >= i-5 && p.can(i, verb); start-- {
		if p.timeEnd(start) == i-1 {
			return true
		}
	}
	return false
}

// isSubject finds a pronoun that can only be a subject, or a short noun phrase before its verb.
func (p phrase) isSubject(i int) bool {
	text := p.text(i)
	before, verbAt := p.text(i-1), i+1
	announced := coordinators[before] || subordinators[before] || reports[before]
	switch {
	case subjects[text]:
		return true
	case (articles[text] || possessives[text]) && text != english.Possessive && p.isContent(i+1):
		verbAt++
	case text != "you" && text != "it" && text != "there" && (p.kind(i) != english.Letters || !announced):
		return false
	}
	return auxiliaries[p.text(verbAt)] && (verbAt == i+1 || p.kind(verbAt+1) != english.Pause) || announced && p.isFiniteVerb(verbAt)
}

func newClause(words phrase, pause bool) *clause {
	c := &clause{words: words, pause: pause}
	for c.start+1 < len(words) && c.opensWith(c.start) {
		words[c.start].role = linkRole
		c.start++
	}
	return c
}

func (c *clause) opensWith(i int) bool {
	p := c.words
	switch text := p.text(i); text {
	case "no", "well":
		return anySubjects[p.text(i+1)]
	case "when":
		return !auxiliaries[p.text(i+1)]
	case "that", "before", "after", "since", "until", "once":
		return p.isSubject(i+1) || p.text(i+1) == "you"
	default:
		return coordinators[text] || subordinators[text] || interjections[text]
	}
}

// frameClauses finds conditions and topics, and puts a condition before the clause that depends on it.
func frameClauses(clauses []*clause) {
	for i := 0; i < len(clauses); i++ {
		c := clauses[i]
		last := i == len(clauses)-1
		opens := i == 0 || clauses[i-1].pause || coordinators[c.words.text(0)]
		switch link := c.link(); {
		case (link == "if" || link == "when") && !opens && clauses[i-1].takesQuestion():
		case link == "if" || link == "unless" || link == "when" && !opens && last && c.question == "" && !refersBack[c.words.text(c.start)]:
			end := markFrame(clauses, i, asl.Conditional, opens)
			if main := mainClauseBefore(clauses, i); end == len(clauses) && main < i && !coordinators[c.words.text(0)] {
				clauses[i-1].pause = false
				rotate(clauses[main:], i-main)
			}
			i = end - 1
		case last || !opens || c.question != "":
		case link == "when" || link == "whenever" || link == "once":
			i = markFrame(clauses, i, asl.Conditional, true) - 1
		case link == "after" || link == "before" || link == "while" || i == 0 && c.pause && isTopic(c, clauses[1]):
			i = markFrame(clauses, i, asl.Topic, true) - 1
		}
	}
}

// takesQuestion finds "I wonder (if ...)" and "Tell me (when ...)", after which no condition follows.
func (c *clause) takesQuestion() bool {
	p := c.words
	return p.around(len(p)-1, 1).has(asksWhether) && !p.has(letsKnow)
}

// maxFrame is how many clauses a condition can run over.
const maxFrame = 4

// markFrame marks the clauses of one condition or topic, and returns the index after them.
func markFrame(clauses []*clause, first int, kind asl.MarkerKind, opens bool) int {
	reach := clauses[first:min(len(clauses), first+maxFrame)]
	n := slices.IndexFunc(reach, func(c *clause) bool { return c.pause }) + 1
	if n == 0 && !opens {
		n = len(reach)
	} else if n == 0 { // with no comma, it ends at the first clause that is not joined on
		for n = 1; n < len(reach)-1 && (reach[n].link() == "and" || reach[n].link() == "or"); {
			n++
		}
	}
	for _, c := range reach[:n] {
		c.frame = kind
	}
	reach[n-1].pause = true
	return first + n
}

// mainClauseBefore returns the start of the unbroken stretch that a trailing condition belongs to.
func mainClauseBefore(clauses []*clause, i int) int {
	if i == 0 || clauses[i-1].frame != "" || len(clauses[i-1].words) < 2 && clauses[i-1].pause {
		return i
	}
	for i--; i > 0 && !clauses[i-1].pause && clauses[i].link() != "but"; {
		i--
	}
	return i
}

// rotate moves the first n items to the end.
func rotate[T any](items []T, n int) {
	slices.Reverse(items[:n])
	slices.Reverse(items[n:])
	slices.Reverse(items)
}

// isTopic finds "As for Ana, ..." and "My car, it is red".
func isTopic(c, next *clause) bool {
	p := c.words
	if p.text(0) == "about" || p.text(0) == "regarding" || p.text(0) == "as" && p.text(1) == "for" {
		return true
	}
	resumed := next.words.text(0) == "it" || next.words.text(0) == "he" || next.words.text(0) == "she" || next.words.text(0) == "they" ||
		next.words.text(len(next.words)-1) == "it"
	return len(p) <= 3 && determiners[p.text(0)] && p.text(0) != "no" && !p.has(auxiliaries) && len(p) > 1 && resumed
}
