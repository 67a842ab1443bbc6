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
		mum=mom, mummy=mommy, colour=color, colours=colors, favourite=favorite, neighbour=neighbor, neighbours=neighbors, grey=gray,
		centre=center, theatre=theater, maths=math, practise=practice, realise=realize, apologise=apologize, aeroplane=airplane,
		behaviour=behavior, flavour=flavor, honour=honor, favour=favor, licence=license, programme=program, organise=organize`)
	clitics = [][2]string{{"n't", "not"}, {"'re", "are"}, {"'ve", "have"}, {"'ll", "will"}, {"'m", "am"}, {"'d", "would"}, {"'s", Possessive}}

	neverOwners = NewSet("he she it that this there here what where who why when how")
	afterIs     = NewSet("a an the not very so too really always never still just in at on here there from my your his her our their going gonna coming")
	afterHas    = NewSet("been got had")
	chatLetters = NewTable("u=you, r=are")
)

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
