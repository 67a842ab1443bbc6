package english

import (
	"slices"
	"strings"
	"testing"
)

// describe writes a text's sentences between slashes, with each token that is not a word tagged by its kind.
func describe(text string) string {
	tags := [...]string{Letters: "L:", Count: "N:", Ordinal: "O:", Year: "Y:", Digits: "D:", Clock: "T:", Pause: ","}
	sentences, _ := Scan(text, nil)
	var out []string
	for _, sentence := range sentences {
		for _, t := range sentence.Tokens {
			key := t.Key()
			if t.Kind == Clock {
				key += t.Text
			}
			out = append(out, tags[t.Kind]+key)
		}
		out = append(out, "/")
	}
	return strings.Join(out, " ")
}

func TestScan(t *testing.T) {
	for text, want := range map[string]string{
		"Mr. Ray left. Bye":              "L:mr ray left / bye /",
		"J. K. Lee got an F. Sorry":      "L:j L:k lee got an f / sorry /",
		"Wait... what?! No":              "wait , what / no /",
		"one line\ngoes on\r\n\r\nnext":  "N:1 line goes on / next /",
		"Main St. is in St. Paul":        "main st is in st paul /",
		"the U.K. e.g. London":           "the L:uk for example london /",
		"Ｎaïve cafe\u0301 Straße":        "naive cafe strasse /",
		"she's gone, he’s ill":           "she has gone , he is ill /",
		"Bo's dog shouldn't've":          "bo 's dog should not have /",
		"I'd seen it, I'd go":            "i had seen it , i would go /",
		"how r u":                        "how are you /",
		"r s t u v":                      "r s t u v /",
		"yes/no w/o you":                 "yes or no without you /",
		"https://a.org/b-c.":             "L:a dot L:org L:b L:c /",
		"a hundred and two":              "N:102 /",
		"one two twenty thirty":          "N:1 N:2 N:20 N:30 /",
		"three hundred and four hundred": "N:300 and N:400 /",
		"$2.5m or €0.99":                 "N:2 decimal D:5 million dollar or N:99 cent /",
		"1½ kg, 5km":                     "N:1 half kg , N:5 km /",
		"5-10, 500-1000, 555-1000":       "N:5 to N:10 , N:500 to N:1000 , D:555 D:1000 /",
		"at 9 a.m. we go at 18:45.":      "at T:9: morning we go at T:6:45 night /",
		"at 5 dollars":                   "at N:5 dollars /",
		"Jan. 5, 2021":                   "january N:5 Y:2021 /",
		"2024-03-09":                     "march N:9 Y:2024 /",
		"room 204 has 204 chairs":        "room D:204 has N:204 chairs /",
		"12345678901234567890":           "D:12345678901234567890 /",
	} {
		if got := describe(text); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestReadings(t *testing.T) {
	for word, want := range map[string]Reading{
		"cities": {"city", EndsInS}, "boxes": {"box", EndsInS}, "movies": {"movie", EndsInS}, "mice": {"mouse", EndsInS},
		"stopped": {"stop", Past}, "tried": {"try", Past}, "died": {"die", Past}, "taught": {"teach", Past}, "eaten": {"eat", Participle},
		"making": {"make", Progressive}, "running": {"run", Progressive}, "falling": {"fall", Progressive}, "lying": {"lie", Progressive},
		"happier": {"happy", Comparative}, "biggest": {"big", Superlative}, "gently": {"gentle", OfAdjective}, "sadness": {"sad", OfAdjective},
		"unsafe": {"safe", Opposite}, "farmers": {"farm", Doer}, "heeello": {"hello", Variant},
	} {
		if got := Readings(word); !slices.Contains(got, want) {
			t.Errorf("%s: got %v, want %v among them", word, got, want)
		}
	}
	for word, wrong := range map[string]string{"hated": "hat", "caring": "car", "news": "new", "hardly": "hard", "his": "hi", "evening": "even"} {
		if slices.ContainsFunc(Readings(word), func(r Reading) bool { return r.Base == wrong }) {
			t.Errorf("%s is read as %s", word, wrong)
		}
	}
}
