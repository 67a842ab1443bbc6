package translate

import (
	"slices"
	"strings"

	"signloop/asl/translate/internal/prose"
	"signloop/asl/translate/internal/syntax"
)

// repair mends the parser's commonest mistakes, where the order of the words leaves no doubt.
func (s *sentence) repair() {
	for _, w := range s.words {
		s.repairTag(w)
		s.repairReceiver(w)
		s.repairGet(w)
		repairGetPassive(w)
	}
	for _, w := range s.words {
		repairMainVerb(w)
		s.repairRelative(w)
		s.repairList(w)
	}
	s.repairCommand()
}

func (s *sentence) repairTag(w *word) {
	if w.Kind != prose.Word || w.name {
		return
	}
	helper := w.behind(notAdverb)
	opens := helper.isEdge() && !helper.isComma() || w.prev.is("please")
	switch {
	case w.posIs("NOUN ADJ PROPN") && (w.prev.is("not") && helper.lemmaIs("do") || helper.Tag == "MD" && helper.prev.is(subjectPronouns)) && canBeVerb(w, w.Text),
		w.posIs("NOUN ADJ PROPN") && opens && w.next.is("the a an your my our his their me him us them") && canBeVerb(w, w.Text):
		w.POS, w.Tag, w.Lemma = "VERB", "VB", w.Text
	case w.posIs("NOUN ADJ") && w.child("aux").is("do does did") && !w.child("cop").exists() && canBeVerb(w, w.Text):
		w.POS, w.Tag, w.Lemma = "VERB", "VB", w.Text // "when does the store close?"
	case w.Tag == "NN" && w.prev.is("does did") && w.prev.prev.is("that which") && w.next.posIs("AUX PUNCT ADP") && canBeVerb(w, w.Text):
		w.POS, w.Tag, w.prev.POS = "VERB", "VB", "AUX" // "any snow that does fall"
	case w.POS == "NOUN" && w.prev.is("to") && w.prev.prev.lemmaIs("begin start want need try continue expect likely able") && w.prev.prev.POS != "NOUN" && canBeVerb(w, w.Text):
		w.POS, w.Tag, w.prev.POS, w.prev.Tag = "VERB", "VB", "PART", "TO"
	case w.POS == "NOUN" && w.prev.POS == "NOUN" && w.next.is("a an the their your") && canBeVerb(w, w.Lemma) && s.lacksVerb():
		w.POS, w.Tag = "VERB", "VBP" // "drivers who block it face a fine"
	case w.Tag == "NNS" && w.Rel == "root" && w.first().is(articles) && w.prev.POS != "DET" && w.next.POS == "ADP" && !w.next.is("of") && s.end == '.' &&
		(w.first().is("a an") || w.is("remains continues")) && canBeVerb(w, w.Lemma) && s.lacksVerb():
		w.POS, w.Tag = "VERB", "VBZ" // "a frost advisory remains in effect"
	case w.Tag == "VBN" && s.in("speech", w) && w.prev.posIs("NOUN PROPN") && w.prev.first().prev.Text == `"` && w.prev.first().prev.prev.isComma():
		w.Tag = "VBD" // "…," Mother called to Sam
	case w.is("near") && w.POS == "VERB" && w.prev.is("or and") && w.prev.prev.posIs("ADV ADP"):
		w.POS, w.Tag = "ADP", "IN" // "indoors or near windows"
	case w.is("time") && w.POS == "VERB" && w.next.is("to for"):
		w.POS, w.Tag = "NOUN", "NN" // "time to go"
	case w.is("on in") && w.Tag == "RP" && w.prev.lemmaIs("use apply spray") && w.next.opensNoun():
		w.Tag, w.Rel = "IN", "case"
	case w.is("down") && w.tagIs("VBN VBD"):
		w.POS, w.Tag = "ADP", "IN"
	case w.Tag == "JJ" && w.Rel != "amod" && w.prev.is("the a an my your our their") && (w.next.isEdge() || w.next.is("is was")) && canBe(w, w.Text, "NOUN"):
		w.POS, w.Tag = "NOUN", "NN" // "he is a minor"
	case w.is("time") && w.prev.is("hard") && w.head == w.next && strings.HasSuffix(w.next.Text, "ing"): // "a hard time | sleeping"
		w.attach(w.next.head, w.next.Rel)
		w.next.attach(w, "acl")
	case w.is("use") && opens && w.next.Tag == "VBD" && w.head == w.next && w.next.next.POS == "NOUN": // "use bottled water"
		done := w.next
		w.POS, w.Tag, done.Tag = "VERB", "VB", "VBN"
		w.attach(done.head, done.Rel)
		for _, k := range slices.Clone(done.kids) {
			k.attach(w, k.Rel)
		}
		done.attach(done.next, "amod")
	case w.is("course") && w.prev.is("of") && w.prev.head != w && !w.prev.prev.posIs("NOUN PROPN"): // "and of course | dancing"
		w.prev.attach(w, "case")
		w.Rel = "advmod"
	case w.is("up") && w.POS == "NOUN" && w.next.is("to"):
		w.POS, w.Tag = "ADV", "RB"
	case w.is("back") && (w.Tag == "RP" || w.POS == "NOUN" && w.prev.is("me him us them it")):
		w.POS, w.Tag = "ADV", "RB"
	case w.is("like") && w.POS == "ADP" && w.prev.isPlural() && w.prev.Rel == "root" && s.end == '.' && !slices.ContainsFunc(s.words, ofPOS("VERB AUX")):
		w.POS, w.Tag = "VERB", "VBP" // "cats like milk"
	case w.is("her") && w.Tag == "PRP$" && w.next.is("yesterday today tomorrow tonight") && w.behind(ofPOS("VERB")).exists():
		verb, relation := w.behind(ofPOS("VERB")), "obj"
		if w.Tag = "PRP"; w.prev.POS == "ADP" {
			w.prev.attach(w, "case")
			relation = "obl"
		}
		w.attach(verb, relation)
	case w.is("her") && w.Tag == "PRP" && (w.next.POS == "ADJ" && w.next.next.POS == "NOUN" || w.next.POS == "NOUN" && w.next.Rel == "obj") &&
		w.prev.POS == "VERB" && (!w.prev.lemmaIs(takesTwoObjects+" get find wish cost cause read write") || w.prev.lemmaIs("sell") && w.next.Tag == "NN"):
		w.Tag = "PRP$" // "she missed her old friends"
		if !s.opensTime(w.next) {
			w.attach(w.ahead(ofPOS("NOUN")), "nmod:poss")
		}
	case w.is("like") && w.POS == "ADJ" && w.next.opensNoun() && w.prev.posIs("NOUN PRON ADJ VERB"):
		w.POS, w.Tag = "ADP", "IN"
		repairLike(w)
	case w.Tag == "VB" && w.prev.is("am is are was were") && w.prev.prev.is(subjectPronouns) && w.next.POS == "NOUN" && canBe(w, w.Text, "NOUN"):
		w.POS, w.Tag = "NOUN", "NN" // "they are pack animals"
	case w.Tag == "VBD" && helper.lemmaIs("be have") && helper.POS == "AUX" && helper.head == w,
		w.Tag == "VBD" && w.prev.is(subjectPronouns) && w.prev.behind(notAdverb) == w.child("cop aux:pass") && w.child("cop aux:pass").exists() && s.end == '?',
		w.is("come become run put cut set let hit read") && w.child("aux").is("have has had"):
		w.Tag = "VBN"
	case w.POS == "ADJ" && w.child("cop").exists() && !s.hasSign(w) && !s.lists("states", w.Text): // "was bitten", "is raining"
		for _, r := range prose.Readings(w.Text) {
			if r.POS == "VERB" && r.Lemma != w.Text && s.byWord[r.Lemma] != nil {
				if w.POS, w.Tag, w.Lemma = "VERB", "VBN", r.Lemma; strings.HasSuffix(w.Text, "ing") {
					w.Tag = "VBG"
				}
			}
		}
	}
}

const (
	takesReceiver   = "give send show tell owe lend pay offer bring teach ask buy hand"
	takesTwoObjects = takesReceiver + " charge fine deny refuse assign award grant issue prescribe serve feed promise leave elect name call make vote sell"
)

// repairReceiver parts the name from the noun in "he owes Sara money".
func (s *sentence) repairReceiver(name *word) {
	verb, next := name.prev, name.next
	if !name.name || !s.lists("names", name.Text) || verb.POS != "VERB" || !verb.lemmaIs(takesReceiver) {
		return
	}
	if thing := name.head; name.relIs("compound nsubj") && thing.at > name.at && !thing.name && (thing.POS == "NOUN" || next.is("her") && thing.Tag == "VBG") {
		thing.attach(verb, "obj")
		name.attach(verb, "iobj")
	}
	if next.is("her") && !next.next.isEdge() && next.next.posIs("NOUN ADJ VERB") {
		next.Tag = "PRP$"
	}
}

// lacksVerb is true of a sentence that was parsed as one long noun phrase.
func (s *sentence) lacksVerb() bool {
	return slices.ContainsFunc(s.words, func(w *word) bool { return w.Rel == "root" && w.posIs("NOUN PROPN") && !w.child("cop").exists() })
}

func canBeVerb(w *word, lemma string) bool { return canBe(w, lemma, "VERB") }

func canBe(w *word, lemma, pos string) bool {
	return slices.Contains(prose.Readings(w.Text), syntax.Reading{Lemma: lemma, POS: pos})
}

// repairLike parts "to each other | like glue", which was parsed as one noun phrase.
func repairLike(like *word) {
	before, noun := like.prev, like.head
	if noun.at < like.at || before.head != noun {
		return
	}
	before.attach(noun.head, noun.Rel)
	for _, k := range slices.Clone(noun.kids) {
		if k.at < before.at {
			k.attach(before, k.Rel)
		}
	}
	like.attach(noun, "case")
}

// repairGetPassive makes a helper of the "got" in "I got bitten by a dog", whose subject would otherwise do the biting.
func repairGetPassive(get *word) {
	done := get.next
	if !get.lemmaIs("get") || !done.next.is("by") || done.isPassive() || strings.HasSuffix(done.Text, "ing") || strings.HasSuffix(done.Text, "s") {
		return
	}
	readings := prose.Readings(done.Text)
	i := slices.IndexFunc(readings, func(r syntax.Reading) bool { return r.POS == "VERB" && (r.Lemma != done.Text || done.Tag == "VBN") })
	if i < 0 {
		return
	}
	if get.head != done {
		done.attach(get.head, get.Rel)
	}
	for _, k := range slices.Clone(get.kids) {
		k.attach(done, k.Rel)
	}
	get.attach(done, "aux:pass")
	get.POS, done.POS, done.Tag, done.Lemma = "AUX", "VERB", "VBN", readings[i].Lemma
}

// repairGet finds the object of "get bottled water". Only a verb of two objects keeps one in the passive: "get paid money".
func (s *sentence) repairGet(get *word) {
	done := get.next
	thing := done.child("obj")
	if !get.lemmaIs("get") || get.head != done || done.Tag != "VBN" || done.lemmaIs(takesTwoObjects) ||
		thing.POS != "NOUN" || thing.first() != done.next || !done.next.posIs("NOUN ADJ") || s.in("time", thing) || thing.is("home way") {
		return
	}
	get.attach(done.head, done.Rel)
	for _, k := range slices.Clone(done.kids) {
		k.attach(get, strings.TrimSuffix(k.Rel, ":pass"))
	}
	done.attach(thing, "amod")
	get.POS = "VERB"
}
