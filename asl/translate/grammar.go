package translate

import (
	"slices"

	"signloop/asl/translate/internal/prose"
)

// signGrammar settles the words whose signing depends on the shape of their clause. Each is left
// unsigned only where its neighbours show that it carries no meaning, whatever the parser calls it.
func (s *sentence) signGrammar(w *word) bool {
	switch {
	case w.is("there") && s.isExistential(w):
		s.give(w, "")
	case w.is("is are") && w.next.is("or") && w.next.next.posIs("AUX VERB") && w.prev.POS == "PRON": // "who are or may become"
		s.give(w, "NOW")
	case w.lemmaIs("be") && affirms(w):
		s.give(w, "YES")
	case w.lemmaIs("be") && w.POS != "NOUN":
		if s.give(w, ""); s.hasExistential(w) {
			s.give(w, "HAVE")
			if w.next.is("not") {
				w.next.attach(w.clause(), "advmod")
				s.move([]*word{w.next}, w, false)
			}
		}
	case w.is("do does did") && s.isHelpingDo(w), w.lemmaIs("have") && isHelpingHave(w):
		s.give(w, "")
	case isLonePerfect(w):
		s.give(w, "FINISH")
	case w.is("that") && w.POS != "DET" && givesResult(w):
		s.give(w, "SO")
	case w.is("that") && (opensClause(w) || isRelativePronoun(w)):
		s.give(w, "")
	case w.is("it") && s.isEmpty(w):
		s.give(w, "")
	case w.is("by") && (w.next.isEdge() || w.ahead(func(n *word) bool { return !n.is(approximators + " like as much up to") }).Number.Form == prose.Measure):
		s.give(w, "")
	case w.is("by") && w.head.lemmaIs("river lake sea road window door fire pond stream") && !w.prev.tagIs("VBN"):
		s.give(w, "NEAR")
	case w.is("by") && w.behind(func(v *word) bool { return v.Tag == "VBN" || v.Tag == "VBD" && !s.in("movements", v) }).exists():
		if s.give(w, "FROM"); w.head.name || s.isAnimate(w.head) {
			s.give(w, "fs-BY") // FROM would make a source of whoever acts: "was bought by a rival"
		}
	case w.is("by") && w.next.is("the my your his her our their") && !w.prev.posIs("ADJ"):
		s.give(w, "NEAR")
	case w.is("which") && w.next.tagIs(finiteTags) && !s.isAsked(w) && (w.prev.isEdge() || w.prev.posIs("ADJ ADV")):
		s.give(w, "THAT")
	case w.is("to") && w.POS == "ADP" && w.behind(edgeOr("VERB")).lemmaIs("prefer") && w.prev.POS != "VERB":
		s.give(w, "THAN")
	case w.is("to") && (s.endsRange(w) || s.partsGoal(w)):
		s.give(w, "TO")
	case w.is("at") && s.isAimed(w):
		s.give(w, "TO")
	case w.is("of") && (w.prev.Tag == "JJS" && w.head.Tag != "NN" && !w.prev.is("most least") && !w.next.is("all") || s.givesBearing(w)):
		s.give(w, "FROM")
	case w.is("for") && w.prev.isComma() && opensReason(w), w.is("since") && givesReason(w), w.is("cause") && w.Rel == "mark":
		s.give(w, "BECAUSE")
	case w.is("the") && opensProportion(w):
		s.give(w, "IF")
	case w.is("while") && concedes(w):
		s.give(w, "BUT")
	case w.is("ever"):
		s.give(w, s.everSign(w))
	case w.is("a an the of to at 's"):
		s.give(w, "")
	case w.is("but") && excepts(w):
		s.give(w, "EXCEPT")
	case w.is("her"):
		if s.give(w, "SHE"); w.Tag == "PRP$" && !w.next.isEdge() && !s.opensTime(w.next) && !w.next.is("a an the") && !countsTimes(w.next) && !isClosingAdverb(w.next) {
			s.give(w, "HER")
		}
	case w.is("on in") && s.opensTime(w.next):
		s.give(w, "")
	}
	return w.settled
}

// countsTimes finds the "several" of "we called her several times".
func countsTimes(w *word) bool {
	return w.next.is("times") && (w.Kind == prose.Numeric || w.is("several many"))
}

// isClosingAdverb finds the last word of "he looked at her sharply", whatever its tag.
func isClosingAdverb(w *word) bool {
	return w.next.isEdge() && canBe(w, w.Text, "ADV") && !canBe(w, w.Text, "NOUN")
}

func (s *sentence) isHelpingDo(do *word) bool {
	verb := do.ahead(notAdverb)
	answers := verb.isEdge() && do.prev.is(subjectPronouns) && do.prev.prev.isComma() // "yes, I do"
	return do.next.is("not") || do.POS == "AUX" && (isInverted(do, s.isAsked(do)) && !do.prev.is("to") || verb.Tag == "VB" || answers)
}

func isHelpingHave(have *word) bool {
	next, verb := have.ahead(notAdverb), have.head
	switch {
	case next.tagIs("VBN VBD") && next.Rel != "amod", have.prev.is("sooner"), have.next.is("all") && have.next.next.is("but") && have.next.next.next.tagIs("VBN VBD"), have.next.is("no") && have.next.next.is("sooner"):
		return true
	case next.is(subjectPronouns) && next.ahead(notAdverb).is("been"):
		return true
	case have.is("have has had") && have.next.is("not") && (have.next.next.isEdge() || have.next.next.is("yet in since for")):
		return true
	}
	return have.Rel == "aux" && verb.at > have.at && (verb.tagIs("VBN VBD") || verb.child("cop").is("been"))
}

// opensClause finds the "that" of "I know that it rains".
func opensClause(that *word) bool {
	isPronoun := that.prev.lemmaIs("do") || that.prev.lemmaIs("be") && that.prev.prev.isEdge()
	pointsAtOne := that.next.is("one") && (that.prev.POS == "CCONJ" || that.prev.isEdge()) // "but that one is hot"
	return that.Rel == "mark" && !isPronoun && !pointsAtOne && !that.ahead(notAdverb).posIs("VERB AUX") && that.ahead(ofPOS("VERB AUX")).exists()
}

// opensReason finds the "for" of "she stayed, for the night was cold".
func opensReason(w *word) bool {
	clause := w.head
	if clause.relIs(subjectRelations) {
		clause = clause.head
	} else if !w.relIs("mark cc") {
		return false
	}
	return clause.at > w.at && clause.finite().exists() && clause.child(subjectRelations).exists()
}

// givesReason tells "since it is hot" from "since it began": only a past or a perfect can give a starting point.
func givesReason(since *word) bool {
	finite := since.head.finite()
	isPerfect := finite.lemmaIs("have") && finite != since.head
	return since.Rel == "mark" && finite.tagIs("MD VBP VBZ") && !isPerfect
}

// concedes finds the "while" of "while there is no cure, most recover", which gives no time.
func concedes(while *word) bool {
	clause := while.head
	subject := clause.child(subjectRelations)
	if while.prev.exists() || !subject.exists() || subject.is("i you we he she they") || !clause.finite().tagIs("VBP VBZ MD") {
		return false
	}
	return subject.is("there") || subject.first().is("some many most") || clause.isNegated() || clause.finite().Tag == "MD" || clause.lemmaIs("remain seem")
}

// givesBearing finds the "of" of "five miles west of Dayton", which would otherwise be western Dayton.
func (s *sentence) givesBearing(of *word) bool {
	if of.prev.Number.Form == prose.Measure && of.prev.prev.is("within") {
		return true
	}
	return s.lists("compass", of.prev.Text) && of.prev.Case == prose.Lower && (!of.prev.prev.is("the") || of.prev.prev.prev.is("to"))
}

// isAimed finds the "at" of "throw a stone at the dog", which would otherwise be thrown itself.
func (s *sentence) isAimed(at *word) bool {
	verb := at.behind(edgeOr("VERB"))
	return s.in("aiming", verb) && (s.isAnimate(at.head) || at.head.name && !s.lists("namedplaces", at.head.Text)) && len(verb.carrier.phrase) < 2 && !at.head.last().is("'s")
}

// opensProportion finds the first "the" of "the more you eat, the bigger you get".
func opensProportion(the *word) bool {
	second := the.ahead(opensComparative)
	return opensComparative(the) && (the.prev.isEdge() || the.prev.is("and but so then that because")) && second.exists() &&
		(second.prev.isComma() || second.prev.posIs("VERB AUX ADJ ADV PRON") && second.next.next.posIs("PRON PUNCT") || !second.next.next.exists() && second.at == the.at+2)
}

func opensComparative(w *word) bool {
	return w.is("the") && (w.next.tagIs("JJR RBR") || w.next.is("more less sooner"))
}

// excepts finds the "but" of "every day but Sunday".
func excepts(but *word) bool {
	determiner, next := but.prev.prev, but.next
	if next.is("me him her us them") && next.next.isEdge() { // "everyone has one but me"
		return but.behind(oneOf("everyone everybody all nobody none")).exists()
	}
	if but.prev.is("one") && determiner.is("no") {
		return next.name || next.is("me you him her us them the")
	}
	sweeps := determiner.is("every all any no") || determiner.is("the") && determiner.prev.is("all") ||
		but.behind(func(w *word) bool { return w.isEdge() || w.is("nothing nobody anything everything") }).POS == "PRON" && !next.is(subjectPronouns)
	return sweeps && next.opensNoun() && !next.is("no only") && next.POS != "ADJ" && but.ahead(edgeOr("VERB AUX")).isEdge()
}

// givesResult finds the "that" of "so tired that he slept" and "such a storm that we left".
func givesResult(that *word) bool {
	if that.prev.is("enough") && that.prev.prev.posIs("ADJ ADV") {
		return that.next.opensNoun()
	}
	so := that.behind(func(w *word) bool {
		return !w.posIs("ADJ ADV NOUN DET ADP") && w.Tag != "PRP$" && !w.prev.is("so of") || w.is("so such")
	})
	givesCause := that.prev.is("glad happy sorry sure proud grateful thankful excited sad")
	return so.is("so such") && !so.next.is("as") && so != that.prev && so.prev.exists() && !givesCause && (that.next.opensNoun() || that.next.is("even neither"))
}

func (s *sentence) isExistential(there *word) bool {
	if there.Tag == "EX" || there.Rel == "expl" {
		return true
	}
	if there.prev.lemmaIs("be") && there.behind(func(w *word) bool { return w.is("many much") && w.prev.is("how") }).exists() {
		return true
	}
	return there.next.is("to") && there.next.next.is("be") || there.prev.isEdge() && there.next.lemmaIs("be") && there.next.next.is("a an no some many")
}

// hasExistential finds the "there" of "there is", "is there" and "there will not be".
func (s *sentence) hasExistential(be *word) bool {
	if be.next.lemmaIs("be") || be.next.is("going") {
		return false
	}
	before := be.behind(func(w *word) bool {
		return w.is("there") || !w.isAdverb() && w.POS != "AUX" && !w.lemmaIs("to going seem appear have need use")
	})
	after := be.ahead(func(w *word) bool { return !w.is("not") })
	return before.is("there") && s.isExistential(before) || after.is("there") && s.isExistential(after) && !after.next.lemmaIs("be")
}

func isRelativePronoun(w *word) bool {
	return w.is("who whom which that") && w.prev.posIs("NOUN PROPN PRON NUM") && !w.prev.is(objectPronouns) &&
		(w.clause().Rel == "acl:relcl" && w.clause().at > w.at && w.Rel != "det")
}

// isEmpty finds the "it" that stands for nothing, and the one after a verb, which ASL leaves out.
func (s *sentence) isEmpty(it *word) bool {
	predicate := it.clause()
	switch {
	case it.relIs(subjectRelations) && (predicate.child("csubj").exists() || it.Rel == "expl" && predicate.child("advcl ccomp xcomp acl:relcl advcl:relcl").exists()),
		it.Rel == "nsubj:pass" && predicate.next.is("that whether if how why") && predicate.child("ccomp").exists():
		return true
	case it.prev.lemmaIs("be") && it.prev.prev.is("time day year month date"):
		return true
	case !it.relIs(subjectRelations):
		if it.prev.lemmaIs("make find") && it.next.POS == "ADJ" && it.next.next.is("to for") { // "makes it hard to see"
			return true
		}
		return it.prev.POS == "VERB" && !it.next.posIs("VERB AUX ADJ") && !it.prev.lemmaIs("be") && it.prev.Rel != "case"
	case predicate.name && predicate.next.is("who that"): // "it was Tom who…"
		return true
	case predicate.POS == "ADJ" && predicate.next.is("to that for"):
		return !predicate.prev.is("too")
	}
	return s.in("impersonal", predicate) || s.in("time", predicate) && predicate.POS != "VERB" || predicate.isClockOrDate() ||
		predicate.lemmaIs("go") && s.in("impersonal", predicate.child("xcomp"))
}

const approximators = "between around about approximately roughly nearly almost near just over under below above less more than at least the a upper lower mid low high"

// endsRange finds the "to" of "from here to there" and "rise to 40", without which the amounts would run together.
func (s *sentence) endsRange(to *word) bool {
	if to.prev.Kind == prose.Numeric && to.head.Kind == prose.Numeric {
		return true
	}
	// "Fall to around 20" must not read as a fall by 20.
	next := to.ahead(func(w *word) bool { return !w.is(approximators) })
	if (next.Kind == prose.Numeric || next.is("half zero normal")) && !to.prev.lemmaIs("go come") || to.next.Tag == "VBG" && to.prev.prev.is("from") {
		return true
	}
	if to.Tag == "TO" && to.next.Kind != prose.Numeric {
		return false
	}
	from := to.behind(func(w *word) bool { return w.is("from") || w.isEdge() || w.POS == "VERB" })
	degrees := to.prev.POS == "ADJ" && to.next.POS == "ADJ" && to.next.next.POS != "NOUN" // "mild to severe"
	return from.is("from") || degrees || s.in("time", to.prev) && s.in("time", to.next) || s.in("compass", to.prev) && s.in("compass", to.next)
}

// partsGoal finds the "to" without which its noun would read as an object, or as part of the noun before: "read to me", "sell the car to Tom".
// A verb of going needs none, nor does a directional one that travels to a person.
func (s *sentence) partsGoal(to *word) bool {
	verb, before := to.behind(ofPOS("VERB")), to.behind(func(w *word) bool { return !w.is("back down up over out directly only") })
	travels := slices.ContainsFunc(verb.carrier.signs, isDirectional) && s.isAnimate(to.head) && (before != verb || !verb.isPassive()) && !before.is("me him her us")
	switch {
	case to.POS == "ADP" && s.isAnimate(to.head) && len(before.carrier.phrase) < 2 && (before.lemmaIs("run walk ride drive fly swim") || before.POS == "ADJ" && !s.in("going", before)):
		return true // "walk to the dog" is no walking of it
	case to.POS != "ADP" || !to.next.opensNoun() || travels || s.in("going", before) || verb.lemmaIs("go come"):
		return false
	case before.POS == "VERB":
		return len(before.phrase) < 2 || before.phrase[len(before.phrase)-1].POS != "NOUN"
	}
	return before.posIs(nominals) && !before.is(whWords) || before.isComma() && verb.exists() && to.head.Rel == "obl"
}
