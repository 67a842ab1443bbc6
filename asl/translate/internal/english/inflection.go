package english

import "strings"

// Inflection is how a word differs from its base.
type Inflection int

// The inflections.
const (
	Base        Inflection = iota
	EndsInS                // a plural, or a verb's third person
	Past                   // a past tense, which may also be a participle
	Participle             // a past participle that is not also the past tense
	Progressive            // -ing
	Comparative            // -er
	Superlative            // -est
	OfAdjective            // -ly, -ness
	Opposite               // un-
	Doer                   // one who does it, such as a farmer
	Variant                // the same meaning in another form: "rainy", "sooo"
)

// Reading is one way to take a word.
type Reading struct {
	Base       string
	Inflection Inflection
}

// Readings lists the ways to take a word, the word as it stands first. Only a dictionary can say which bases exist.
func Readings(word string) []Reading {
	readings := []Reading{{word, Base}}
	if known, ok := irregular[word]; ok {
		return append(readings, known...)
	}
	if uninflected[word] {
		return readings
	}
	add := func(inflection Inflection, bases ...string) {
		for _, base := range bases {
			if len(base) > 1 {
				readings = append(readings, Reading{base, inflection})
			}
		}
	}
	add(EndsInS, withoutS(word)...)
	for _, e := range endings {
		if stem, ok := strings.CutSuffix(word, e.letters); ok && len(stem) > 1 && strings.ContainsAny(stem, "aeiouy") {
			add(e.inflection, e.bases(stem)...)
		}
	}
	if stem, ok := strings.CutPrefix(word, "un"); ok && len(stem) > 3 {
		add(Opposite, stem)
	}
	if short := squeeze(word, 2); short != word {
		add(Variant, short, squeeze(word, 1))
	}
	return readings
}

var endings = []struct {
	letters    string
	inflection Inflection
	bases      func(stem string) []string
}{
	{"ed", Past, beforeVowel}, {"ing", Progressive, beforeVowel}, {"er", Comparative, beforeVowel}, {"est", Superlative, beforeVowel},
	{"ly", OfAdjective, beforeLy}, {"ness", OfAdjective, beforeConsonant},
}

func withoutS(word string) []string {
	stem, ok := strings.CutSuffix(word, "s")
	switch {
	case !ok || len(stem) < 2 || strings.HasSuffix(stem, "s") || len(stem) == 2 && stem != "tv":
		return nil
	case strings.HasSuffix(stem, "ie"):
		return []string{stem, stem[:len(stem)-2] + "y"}
	}
	for _, ending := range []string{"se", "xe", "ze", "che", "she", "oe"} {
		if strings.HasSuffix(stem, ending) {
			return []string{stem, stem[:len(stem)-1]}
		}
	}
	return []string{stem}
}

func isVowel(c byte) bool { return strings.IndexByte("aeiou", c) >= 0 }

// beforeVowel undoes the spelling changes of an ending that starts with a vowel.
func beforeVowel(stem string) []string {
	n := len(stem)
	last := stem[n-1]
	switch {
	case last == 'i':
		return []string{stem[:n-1] + "y", stem + "e", stem}
	case last == stem[n-2] && !isVowel(last):
		return []string{stem, stem[:n-1]}
	case !isVowel(last) && strings.IndexByte("wxy", last) < 0 && strings.IndexAny(stem, "aeiou") == n-2:
		return []string{stem + "e"} // "hat" would have doubled its t, so "hated" is from "hate"
	case strings.HasSuffix(stem, "th"):
		return []string{stem + "e", stem}
	}
	return []string{stem, stem + "e"}
}

func beforeConsonant(stem string) []string {
	if root, ok := strings.CutSuffix(stem, "i"); ok {
		return []string{root + "y"}
	}
	return []string{stem}
}

func beforeLy(stem string) []string {
	return append(beforeConsonant(stem), stem+"le", strings.TrimSuffix(stem, "al"))
}

// squeeze shortens each run of three or more of one letter to keep letters.
func squeeze(word string, keep int) string {
	var out []byte
	for i := 0; i < len(word); {
		n := len(word) - i - len(strings.TrimLeft(word[i:], word[i:i+1]))
		if n >= 3 {
			out = append(out, word[i:i+keep]...)
		} else {
			out = append(out, word[i:i+n]...)
		}
		i += n
	}
	return string(out)
}

// IsOnlyParticiple reports whether a word, such as "eaten", is a past participle and never a past tense.
func IsOnlyParticiple(word string) bool {
	known := irregular[word]
	return len(known) > 0 && known[0].Inflection == Participle
}
