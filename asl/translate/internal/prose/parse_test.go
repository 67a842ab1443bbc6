package prose

import (
	"os"
	"slices"
	"strings"
	"testing"

	"signloop/asl"
	"signloop/internal/testkit"
)

// holds reports whether a text has an arc that is written as in arcs.txt.
func holds(read Text, arc string) bool {
	parts := strings.Split(arc, "<")
	for _, s := range read.Sentences {
		if i := slices.IndexFunc(s.Tokens, func(t Token) bool { return t.Text == parts[0] }); i >= 0 {
			t := s.Tokens[i]
			return len(parts) == 1 && t.Head == None || len(parts) == 3 && t.Rel == parts[1] && tokens(s.Tokens).at(t.Head).Text == parts[2]
		}
	}
	return false
}

func TestArcsThatMeaningHangsOn(t *testing.T) {
	const leastRight = 85 // per cent of each kind
	right, tried, kind := map[string]int{}, map[string]int{}, ""
	for line := range strings.Lines(string(testkit.Must(os.ReadFile("testdata/arcs.txt")))) {
		text, arcs, isCase := strings.Cut(line, " | ")
		if !isCase {
			kind = strings.TrimSpace(line)
			continue
		}
		read := Read(text, nil)
		tried[kind]++
		if wrong := slices.DeleteFunc(strings.Fields(arcs), func(arc string) bool { return holds(read, arc) }); len(wrong) > 0 {
			t.Logf("%s lacks %s", text, wrong)
		} else {
			right[kind]++
		}
	}
	for kind, n := range tried {
		if t.Logf("%s: %d of %d", kind, right[kind], n); 100*right[kind] < leastRight*n {
			t.Errorf("%s: under %d%% are right", kind, leastRight)
		}
	}
}

func TestSentenceAsATree(t *testing.T) {
	s := Read("The old man gave $5 to my sister.", nil).Sentences[0]
	root := s.Root()
	from, to := s.Extent(s.Child(root, "obl"))
	if s.Tokens[root].Lemma != "give" || !slices.Equal(s.Children(root), []int{2, 4, 7}) || s.Child(root, "iobj") != None || from != 5 || to != 8 {
		t.Errorf("got %+v", s.Tokens)
	}
}

func TestBoundaries(t *testing.T) {
	words := strings.Fields("i don't have twenty five dollars can you pay")
	chances := Boundaries(words)
	for i, chance := range chances {
		if ends := words[i] == "dollars" || words[i] == "pay"; ends != (chance > 0.5) {
			t.Errorf("after %s: %.2f", words[i], chance)
		}
	}
	if got := Boundaries([]string{"♪", ""}); len(Boundaries(nil)) != 0 || !slices.Equal(got, []float64{0, 1}) {
		t.Errorf("with no words: %v", got)
	}
}

func BenchmarkSentence(b *testing.B) {
	for b.Loop() {
		Read("If you have a fever, a cough or a headache, stay home and call your doctor.", nil)
	}
}

// BenchmarkLongest shows that no text of the longest length is much slower than another.
func BenchmarkLongest(b *testing.B) {
	for name, piece := range map[string]string{
		"sentences": "I saw a dog. ", "speech": "i saw a dog and ", "commas": "one, ", "word": "a", "figures": "1-", "digits": "1",
		"dots": "a1.", "brackets": "[", "spaces": " ", "symbols": "$<", "hours": "up by 5 ", "emoji": "😀a",
	} {
		text := strings.Repeat(piece, asl.MaxTextBytes/len(piece))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Read(text, func(string) bool { return true })
			}
		})
	}
}

func TestFixedConstructionsHaveOneTree(t *testing.T) {
	for text, arc := range map[string]string{
		"Instead of driving, we walked.":                "of<fixed<instead",
		"It was such a good movie that I saw it twice.": "that<mark<saw",
		"It takes two hours to get there.":              "get<csubj<takes",
	} {
		if !holds(Read(text, nil), arc) {
			t.Errorf("%s lacks %s", text, arc)
		}
	}
}
