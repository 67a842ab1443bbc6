package english

import "strings"

var (
	// longForms spells out what is typed short, without its apostrophe, or the British way.
	longForms = NewTable(`can't=can not, cant=can not, cannot=can not, won't=will not, wont=will not, shan't=shall not,
		ain't=is not, aint=is not, let's=let us, y'all=you all, yall=you all, ma'am=madam, c'mon=come on, o'clock=o'clock, oclock=o'clock,
		dont=do not, doesnt=does not, didnt=did not, isnt=is not, arent=are not, wasnt=was not, werent=were not,
		havent=have not, hasnt=has not, hadnt=had not, couldnt=could not, wouldnt=would not, shouldnt=should not,
		im=i am, ive=i have, youre=you are, youve=you have, youll=you will, hes=he is, shes=she is, theyre=they are, theyve=they have,
		weve=we have, thats=that is, whats=what is, wheres=where is, whos=who is, hows=how is, theres=there is, heres=here is,
		gonna=going to, wanna=want to, gotta=have to, hafta=have to, kinda=kind of, sorta=sort of, outta=out of, lemme=let me,
		gimme=give me, dunno=do not know, cuz=because, coz=because, til=until, thru=through, tho=though, ya=you, ur=your,
		pls=please, plz=please, thx=thanks, idk=i do not know, ppl=people, bday=birthday, goodnight=good night, tmrw=tomorrow, tonite=tonight,
		sry=sorry, wat=what, wut=what, nite=night, ty=thank you, thnx=thanks, np=no problem, nvm=never mind, brb=i will come back soon, kk=ok,
		bc=because, tmr=tomorrow, abt=about, pic=picture, pics=pictures, info=information, appt=appointment, luv=love, msg=message,
		rn=right now, wyd=what are you doing, hbu=how about you, ttyl=talk to you later, cya=see you, ily=i love you, yea=yes,
		itll=it will, theyll=they will, youd=you would, couldve=could have, shouldve=should have, wouldve=would have,
		mum=mom, mummy=mommy, colour=color, colours=colors, favourite=favorite, neighbour=neighbor, neighbours=neighbors, grey=gray,
		centre=center, theatre=theater, maths=math, practise=practice, realise=realize, apologise=apologize, aeroplane=airplane,
		behaviour=behavior, flavour=flavor, honour=honor, favour=favor, licence=license, programme=program, organise=organize`)
	clitics = [][2]string{{"n't", "not"}, {"'re", "are"}, {"'ve", "have"}, {"'ll", "will"}, {"'m", "am"}, {"'d", "would"}, {"'s", Possessive}}

	neverOwners = NewSet("he she it that this there here what where who why when how")
	afterIs     = NewSet("a an the not very so too really always never still just in at on here there from my your his her our their going gonna coming")
	afterHas    = NewSet("been got had")
	chatLetters = NewTable("u=you, r=are")
)

const (
	plainVerbs = "be have go come see call get do take let tell ask try send give meet pay bring need help wait text make talk check pick never just not"
	predicates = "a an the not so very too really always never still just gonna going here there at in on"
)

// lostApostrophes are words that are contractions where one of some words follows.
var lostApostrophes = map[string]struct {
	long   string
	before Set
}{
	"ill":  {"i will", NewSet(plainVerbs)},
	"id":   {"i would", NewSet("like love rather prefer be have say go")},
	"well": {"we will", NewSet("be see meet need talk")},
	"lets": {"let us", NewSet(plainVerbs, "eat play start watch")},
	"its":  {"it is", NewSet(predicates, "my your his her our me ok okay fine good great nice bad cold hot late time raining snowing hard easy true been")},
	"were": {"we are", NewSet("not so going gonna coming here late done ready home leaving having still almost at in on")},
	"your": {"you are", NewSet("a an the not so too gonna going welcome")},
}

var (
	opensClause = NewSet("and but so because if when then ok okay yes yeah no hi hey sorry thanks think know maybe")
	// These are contractions only where a clause opens: not in "they were late" or "for your welcome".
	onlyOpening = NewSet("well lets were your")
)

// withApostrophe returns the long form of a contraction that is typed like another word, or "".
func withApostrophe(tokens []Token, i int) string {
	text, before := tokens[i].Text, wordAt(tokens, i-1)
	lost := lostApostrophes[text]
	if !lost.before[wordAt(tokens, i+1)] || onlyOpening[text] && i > 0 && tokens[i-1].Kind != Pause && (!opensClause[before] || text == "were" && (before == "and" || before == "but")) {
		return ""
	}
	return lost.long
}

// maxClitics is how many endings one word can carry, as in "shouldn't've".
const maxClitics = 2

func expandContractions(tokens []Token) []Token {
	out := make([]Token, 0, len(tokens)+2)
	for i, t := range tokens {
		if t.Kind != Word {
			out = append(out, t)
			continue
		}
		text := t.Text
		if long := chatLetters[text]; long != "" && t.Case == Lower && isChat(tokens, i) {
			text = long
		} else if long := withApostrophe(tokens, i); long != "" {
			text = long
		}
		for word := range strings.FieldsSeq(longForm(text, maxClitics)) {
			t.Text = word
			out = append(out, t)
			t.Case = Lower
		}
	}
	for i := range out {
		if contracted := i > 0 && out[i].Span == out[i-1].Span; contracted && out[i].Kind == Word {
			out[i].Text = resolveClitic(out, i)
		}
	}
	return out
}

// isChat tells the "u" of "see u" from that of "s t u".
func isChat(tokens []Token, i int) bool {
	before, after := wordAt(tokens, i-1), wordAt(tokens, i+1)
	if tokens[i].Text == "r" {
		return before == "u" || before == "we" || before == "they" || after == "u" || after == "you"
	}
	return before != "letter" && (len(before) > 1 || len(after) > 1 || before == "r")
}

func longForm(word string, depth int) string {
	if long, ok := longForms[word]; ok {
		return long
	}
	for _, clitic := range clitics {
		if stem, ok := strings.CutSuffix(word, clitic[0]); ok && stem != "" && depth > 0 {
			return longForm(stem, depth-1) + " " + clitic[1]
		}
	}
	return word
}

// resolveClitic decides whether 's is "is", "has" or a possessive, and whether 'd is "would" or "had".
func resolveClitic(tokens []Token, i int) string {
	host, next := wordAt(tokens, i-1), wordAt(tokens, i+1)
	switch word := tokens[i].Text; {
	case word == "would" && (next == "better" || next == "already" || afterHas[next] || IsOnlyParticiple(next)):
		return "had"
	case word != Possessive:
		return word
	case afterHas[next] || next == "already" || (host == "he" || host == "she") && IsOnlyParticiple(next):
		return "has"
	case neverOwners[host] || afterIs[next]:
		return "is"
	}
	return Possessive
}
