package english

import "strings"

// irregularVerbs gives each base, its past tense, and its participle where that differs.
const irregularVerbs = `arise arose arisen, awake awoke awoken, beat - beaten, become became, begin began begun, bend bent,
	bite bit bitten, bleed bled, blow blew blown, break broke broken, bring brought, build built, burn burnt, buy bought,
	catch caught, choose chose chosen, come came, creep crept, deal dealt, dig dug, dive dove, do did done, draw drew drawn,
	dream dreamt, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought,
	find found, flee fled, fly flew flown, forbid forbade forbidden, forget forgot forgotten, forgive forgave forgiven,
	freeze froze frozen, get got gotten, give gave given, go went gone, grow grew grown, hang hung, have had, hear heard,
	hide hid hidden, hold held, keep kept, kneel knelt, know knew known, lay laid, lead led, leap leapt, learn learnt, leave left,
	lend lent, light lit, lose lost, make made, mean meant, meet met, misunderstand misunderstood, overcome overcame,
	oversleep overslept, pay paid, prove - proven, ride rode ridden, ring rang rung, rise rose risen, run ran, say said,
	see saw seen, seek sought, sell sold, send sent, sew - sewn, shake shook shaken, shine shone, shoot shot, show - shown,
	shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, sleep slept, slide slid, smell smelt, speak spoke spoken,
	speed sped, spell spelt, spend spent, spill spilt, spin spun, stand stood, steal stole stolen, stick stuck, sting stung,
	stink stank stunk, strike struck, swear swore sworn, sweep swept, swim swam swum, swing swung, take took taken, teach taught,
	tear tore torn, tell told, think thought, throw threw thrown, understand understood, wake woke woken, wear wore worn,
	weep wept, win won, withdraw withdrew withdrawn, write wrote written, be was been, be were, agree agreed, free freed,
	disagree disagreed, babysit babysat`

var irregularForms = map[Inflection]string{
	EndsInS: `men=man, women=woman, children=child, grandchildren=grandchild, people=person, feet=foot, teeth=tooth, mice=mouse,
		geese=goose, wives=wife, knives=knife, wolves=wolf, halves=half, shelves=shelf, loaves=loaf, thieves=thief, scarves=scarf,
		calves=calf, policemen=policeman, firemen=fireman, businessmen=businessman, quizzes=quiz, has=have, does=do,
		is=be, am=be, are=be, lives=live, lives=life, leaves=leave, leaves=leaf`,
	Progressive: "being=be, dying=die, lying=lie, tying=tie, skiing=ski",
	Comparative: "better=good, worse=bad, further=far, farther=far",
	Superlative: "best=good, worst=bad, furthest=far, farthest=far",
	Variant: `rainy=rain, snowy=snow, windy=wind, cloudy=cloud, sunny=sun, foggy=fog, stormy=storm, icy=ice, salty=salt, noisy=noise,
		sleepy=sleep, asleep=sleep, painful=pain, helpful=help, useful=use, peaceful=peace, powerful=power, colorful=color,
		successful=success, thankful=thank, hopeful=hope, hopefully=hope, stressful=stress, truly=true, fully=full, healthy=health,
		payment=pay, agreement=agree, improvement=improve, movement=move, decision=decide, discussion=discuss, explanation=explain,
		invitation=invite, celebration=celebrate, graduation=graduate, communication=communicate, introduction=introduce,
		suggestion=suggest, protection=protect, preparation=prepare, difference=different, importance=important, arrival=arrive,
		failure=fail, growth=grow, death=die, marriage=marry, safety=safe, anger=angry, beauty=beautiful, strength=strong`,
	Doer: `farmer=farm, worker=work, driver=drive, writer=write, reader=read, singer=sing, dancer=dance, player=play, runner=run,
		swimmer=swim, painter=paint, baker=bake, helper=help, leader=lead, signer=sign, learner=learn, beginner=begin, winner=win,
		buyer=buy, seller=sell, shopper=shop, traveler=travel, visitor=visit, owner=own, manager=manage, interpreter=interpret,
		translator=translate, builder=build, cleaner=clean, hunter=hunt, gardener=garden, user=use, voter=vote, listener=listen,
		artist=art, scientist=science, musician=music, librarian=library, actor=act, employee=work, designer=design`,
}

// uninflected words only look as if they had an ending.
var uninflected = NewSet(`news goods shorts glasses sometimes always perhaps besides unless series species politics physics
	economics mars lens canvas evening morning wedding ceiling clothing earring herring pudding stocking willing during nothing
	something anything everything outing fitting bearing seed feed need weed speed wicked sacred naked hundred united rugged
	hardly lately nearly shortly barely early likely lovely only highly largely fairly poorly apply supply reply family
	business witness harness corner number letter flower shower drawer mother brother matter summer dinner offer under
	stranger lighter freshman later latter former upper forest interest earnest honest modest uncle until`)

var irregular = func() map[string][]Reading {
	table := map[string][]Reading{}
	for verb := range strings.SplitSeq(irregularVerbs, ",") {
		forms := strings.Fields(verb)
		for i, form := range forms[1:] {
			table[form] = append(table[form], Reading{forms[0], Past + Inflection(i)})
		}
	}
	delete(table, "-")
	for inflection, pairs := range irregularForms {
		for pair := range strings.SplitSeq(pairs, ",") {
			form, base, _ := strings.Cut(strings.TrimSpace(pair), "=")
			table[form] = append(table[form], Reading{base, inflection})
			if inflection == Doer {
				table[form+"s"] = []Reading{{form, EndsInS}, {base, Doer}}
			}
		}
	}
	return table
}()
