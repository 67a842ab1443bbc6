package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"signloop/asl/translate/internal/syntax"
)

// parts are WordNet's files, and the digits by which its sense keys name them.
var parts = []struct {
	file, digits string
	class        syntax.Class
}{{"noun", "1", syntax.Noun}, {"verb", "2", syntax.Verb}, {"adj", "35", syntax.Adjective}, {"adv", "4", syntax.Adverb}}

// frameGroups are WordNet's verb frames, grouped by what follows the verb: nothing, an object, two objects,
// a that-clause, an infinitive, an object and an infinitive, an adjective.
var frameGroups = [][]string{{"01", "02", "03"}, {"08", "09", "10", "11"}, {"14"}, {"26", "34"}, {"28", "32"}, {"24", "25"}, {"05", "06", "07"}}

// wordnet reads the single words of WordNet 3.0, and keeps the first error.
type wordnet struct {
	folder string
	err    error
}

// lines returns the fields of a file's lines, without the licence at its top.
func (w *wordnet) lines(name string) (lines [][]string) {
	text, err := os.ReadFile(filepath.Join(w.folder, name))
	w.err = cmp.Or(w.err, err)
	for line := range strings.Lines(string(text)) {
		if entry, _, _ := strings.Cut(line, "|"); line[0] != ' ' {
			lines = append(lines, strings.Fields(entry))
		}
	}
	return lines
}

func isPlainWord(word string) bool {
	return strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" && !strings.ContainsAny(word, "_-.'")
}

func (w *wordnet) lemmas() (lemmas []syntax.Lemma) {
	senseCounts := w.lines("cntlist.rev")
	for _, part := range parts {
		counts := map[string]int{}
		for _, line := range senseCounts {
			if word, key, _ := strings.Cut(line[0], "%"); strings.Contains(part.digits, key[:1]) {
				n, _ := strconv.Atoi(line[2])
				counts[word] += n
			}
		}
		synsets := map[string][]string{}
		for _, line := range w.lines("data." + part.file) {
			synsets[line[0]] = line
		}
		for _, line := range w.lines("index." + part.file) {
			if n, _ := strconv.Atoi(line[2]); isPlainWord(line[0]) {
				lemmas = append(lemmas, lemmasOf(syntax.Lemma{Class: part.class, Text: line[0], Count: counts[line[0]]}, line[len(line)-n:], synsets)...)
			}
		}
	}
	return lemmas
}

// lemmasOf completes a lemma from its senses, of which the commonest come first. A noun may also be a name, or only that.
func lemmasOf(lemma syntax.Lemma, senses []string, synsets map[string][]string) (lemmas []syntax.Lemma) {
	const mainSenses = 4 // whose frames count
	for rank, offset := range senses {
		synset, l := synsets[offset], lemma
		if l.Class == syntax.Noun && !slices.Contains(synset[4:], l.Text) {
			l.Class = syntax.Name
		}
		at := slices.IndexFunc(lemmas, func(known syntax.Lemma) bool { return known.Class == l.Class })
		if at < 0 {
			field, _ := strconv.Atoi(synset[1])
			if l.Field = uint8(field); rank > 0 {
				l.Count = 0
			}
			at, lemmas = len(lemmas), append(lemmas, l)
		}
		for i := len(synset) - 3; l.Class == syntax.Verb && rank < mainSenses && synset[i] == "+" && len(synset[i+1]) == 2; i -= 3 {
			if group := slices.IndexFunc(frameGroups, func(g []string) bool { return slices.Contains(g, synset[i+1]) }); group >= 0 {
				lemmas[at].Frames |= 1 << group
			}
		}
	}
	return lemmas
}

func (w *wordnet) irregulars() (forms []syntax.Irregular) {
	for _, part := range parts[:3] {
		for _, line := range w.lines(part.file + ".exc") {
			if isPlainWord(line[0]) && isPlainWord(line[1]) && line[0] != line[1] {
				forms = append(forms, syntax.Irregular{Class: part.class, Form: line[0], Lemma: line[1]})
			}
		}
	}
	return forms
}
