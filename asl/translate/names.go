package translate

import "signloop/asl/translate/internal/english"

var (
	// wordNames are names that are also words. They are names wherever a capital is not simply the sentence's first.
	wordNames = english.NewSet(`will bill rose mark pat sue rob jack bob frank grace hope joy faith art dawn drew chase hunter
		summer autumn sky star rich sunny sandy rocky stone wood woods forest rain river lily daisy violet ivy ruby amber penny holly
		brown white green black gray young king cook baker long short little small strong wise wolf fox bird fish lamb price
		hill hall park bell day west north love church street banks rice miles bush carter nick ray guy don chuck pepper apple`)
	// openingNames are more often names than words, even as a sentence's first word.
	openingNames = english.NewSet("will bill rose mark pat sue rob jack bob frank grace drew chase hunter lily daisy violet ivy ruby amber penny holly nick ray don chuck")
	placeWords   = english.NewSet(`street road avenue school university college hospital church library hotel restaurant store bank city
		river mountain island day language high`, weekdayList)
	notNames = english.NewSet("spelled written hard easy difficult long short beautiful nice pretty important wrong common different same later now back")
	acronyms = english.NewSet("it who aids sat act led ram pin id")
	honours  = english.NewSet("miss doctor professor aunt uncle president")
)

// markNames turns names and titles into Letters, so that they are spelled even when they are also words.
func (l *Translator) markNames(p phrase) {
	for i := 0; i < len(p); i++ {
		w := &p[i]
		if w.Kind != english.Word {
			continue
		}
		if n := l.phraseAt(p, i); n > 0 && !l.isIntroduced(p, i) && w.Text != "will" {
			i += n - 1
			continue
		}
		switch {
		case w.Text == "us" && w.Case == english.Capitals && i > 0 && p.text(i-1) == "the":
			w.Text, w.key = "america", "america"
		case l.isName(p, i):
			w.Kind = english.Letters
		}
	}
}

func (l *Translator) isName(p phrase, i int) bool {
	w := p[i]
	switch {
	case w.Text == "i" || w.Text == english.Possessive || l.isAdded(w.Text):
		return false
	case english.Titles[w.Text], w.Text == "miss" && w.Case != english.Lower && p.isCapitalised(i+1), l.isIntroduced(p, i):
		return true
	case w.Text == "a":
		return p.kind(i+1) == english.Pause || len(p.text(i+1)) == 1 && p.kind(i+2) != english.Word || p.text(i+1) == "b" ||
			i > 0 && w.Case != english.Lower && p.kind(i-1) != english.Pause
	case w.Case == english.Capitals:
		return acronyms[w.Text]
	case w.Case == english.Lower:
		return false
	case i == 0:
		return l.opensWithName(p)
	case english.Months[w.Text] || placeWords[w.Text]:
		return false
	case w.Text == "will" && p.kind(i-1) == english.Pause && anySubjects[p.text(i+1)]:
		return false
	}
	inName := !functionWords[w.Text] && !honours[w.Text] && (p.kind(i-1) == english.Letters && p.isCapitalised(i-1) && i > 1 || l.isUnknownCapital(p, i+1))
	return wordNames[w.Text] || inName && !l.isProper(w.Text) || l.isUnknownCapital(p, i)
}

// isProper reports whether a word's sign is a place, a language or the like, which takes a capital anyway.
func (l *Translator) isProper(text string) bool { return properWords[text] && l.byWord[text] != nil }

var properWords = english.NewSet(`america american canada canadian europe european africa african asia asian france french germany german
	japan japanese england english california christmas halloween thanksgiving god deaf mom dad`)

func (p phrase) isCapitalised(i int) bool {
	return p.kind(i) <= english.Letters && p[i].Case == english.Capitalised && p[i].Text != "i"
}

// isUnknownCapital finds "Williams" and "James", which must not be read as plurals.
func (l *Translator) isUnknownCapital(p phrase, i int) bool {
	text := p.text(i)
	if text == "" || !p.isCapitalised(i) || functionWords[text] || english.Months[text] || l.byWord[text] != nil || p.kind(i-1) == english.Pause && i > 0 {
		return false
	}
	singular := text[:len(text)-1]
	return !weekdays[singular] && !properWords[singular] && senses[text] == nil
}

// isIntroduced finds the word after "name is", "named" or a title.
func (l *Translator) isIntroduced(p phrase, i int) bool {
	text, before := p.text(i), p.text(i-1)
	capital := p[i].Case == english.Capitalised
	switch {
	case p.kind(i-1) == english.Letters && english.Titles[p[i-1].Text], honours[before] && p.isCapitalised(i-1) && i > 1 && capital:
		return capital && text != "i" || !functionWords[text] && p[i-1].Case == p[i].Case
	case before == "named", p.text(i-2) == "name" && (before == "is" || before == "was" || before == english.Possessive):
		return capital && text != "i" || wordNames[text] && !notNames[text] || text == "may" ||
			!functionWords[text] && !notNames[text] && p.kind(i+1) == english.Pause
	case before == "am" && p.text(i-2) == "i", before == "me" && p.text(i-2) == "call", before == "is" && p.text(i-2) == "this":
		return capital && (text == "may" || text == "june" || text == "april") || openingNames[text] && p.kind(i+1) == english.Pause && (before != "is" || capital)
	}
	return false
}

// opensWithName decides about a sentence's first word, whose capital says nothing.
func (l *Translator) opensWithName(p phrase) bool {
	text, next := p.text(0), p.text(1)
	switch {
	case len(p) == 1:
		return false
	case text == "will":
		return next != "" && (auxiliaries[next] || next == "and" || next == english.Possessive || p.isFiniteVerb(1)) || p.kind(1) == english.Pause ||
			p.isCapitalised(1) && (auxiliaries[p.text(2)] || p.isFiniteVerb(2))
	case openingNames[text]:
		return !determiners[next] && !objects[next] || next == english.Possessive
	}
	return wordNames[text] && (l.isUnknownCapital(p, 1) || next == "and" && p.text(2) == "i" || next == english.Possessive)
}
