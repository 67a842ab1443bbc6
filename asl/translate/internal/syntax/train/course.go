package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"signloop/asl/translate/internal/syntax"
	"signloop/asl/translate/internal/syntax/treebank"
)

// irregulars are the forms that WordNet lacks or reads another way. They come before its own.
func irregulars() (forms []syntax.Irregular) {
	for class, pairs := range map[syntax.Class]string{
		syntax.Noun: "men=man women=woman people=people policemen=policeman firemen=fireman gentlemen=gentleman businessmen=businessman " +
			"data=data media=media bacteria=bacteria clothes=clothes thanks=thanks news=news series=series species=species " +
			"bases=base axes=ax leaves=leaf lives=life buses=bus viruses=virus",
		syntax.Verb:      "lay=lie born=born felt=feel found=find singing=sing routed=route bathed=bathe bathing=bathe taxes=tax does=do",
		syntax.Adjective: "further=further farther=far farthest=far furthest=far less=less least=least more=more most=most later=later",
	} {
		for pair := range strings.FieldsSeq(pairs) {
			form, lemma, _ := strings.Cut(pair, "=")
			forms = append(forms, syntax.Irregular{Class: class, Form: form, Lemma: lemma})
		}
	}
	slices.SortStableFunc(forms, func(a, b syntax.Irregular) int { return int(a.Class) - int(b.Class) })
	return forms
}

// openings go before the commands that are made from infinitives.
var openings = []string{
	"", "", "", "", "", "do/AUX/VB/aux not/PART/RB/advmod", "do/AUX/VB/aux not/PART/RB/advmod",
	"please/INTJ/UH/discourse", "never/ADV/RB/advmod", "always/ADV/RB/advmod",
}

// lessons gives each sentence its guises, and adds a share of the commands that can be made from it.
func lessons(sentences []treebank.Sentence) (all []syntax.Lesson) {
	const (
		longestRun   = 3  // sentences run together as speech
		topicLength  = 40 // sentences; the longest documents are cut up, so that the folds are even
		commandsKept = 3  // one in this many
	)
	random := rand.New(rand.NewPCG(1, 1))
	topic, since := 0, 0
	for i, s := range sentences {
		if since++; i > 0 && (s.Document != sentences[i-1].Document || since > topicLength) {
			topic, since = topic+1, 0
		}
		var run []syntax.Example
		for _, next := range sentences[i:min(len(sentences), i+1+random.IntN(longestRun))] {
			run = append(run, next.Example)
		}
		all = append(all, syntax.Lesson{Topic: topic, Guises: guises(s.Example, treebank.Spoken(run...), random)})
		for _, command := range treebank.Commands(s.Example) {
			if random.IntN(commandsKept) == 0 {
				command = treebank.Opened(command, openings[random.IntN(len(openings))])
				all = append(all, syntax.Lesson{Topic: topic, Made: true, Guises: guises(command, treebank.Spoken(command), random)})
			}
		}
	}
	return all
}

func guises(written, spoken syntax.Example, random *rand.Rand) []syntax.Example {
	if random.IntN(4) > 0 {
		spoken = treebank.Caseless(spoken)
	}
	clipped := treebank.Clipped(written)
	if random.IntN(2) > 0 {
		clipped = treebank.Unstopped(clipped)
	}
	caseless := treebank.Caseless(written)
	if random.IntN(2) > 0 {
		caseless = treebank.Unstopped(caseless)
	}
	all := []syntax.Example{written, written, written, written, caseless, clipped, spoken, spoken}
	return slices.DeleteFunc(all, func(e syntax.Example) bool { return len(e.Words) == 0 })
}
