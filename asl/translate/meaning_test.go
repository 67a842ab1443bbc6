package translate

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"signloop/asl"
	"signloop/internal/testkit"
)

func sharedRows(t *testing.T, name string) (rows [][]string) {
	t.Helper()
	for line := range strings.Lines(string(testkit.Must(os.ReadFile(testkit.SharedFile(t, name))))) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\n"), "\t"))
	}
	return rows[1:]
}

func TestTheMeaningIsKept(t *testing.T) {
	for _, row := range sharedRows(t, "english/meaning.tsv") {
		line := testkit.Must(builtIn.Translate(row[1])).FullGloss()
		for term := range strings.FieldsSeq(row[2]) {
			if !termHolds(term, line) {
				t.Errorf("%s gives %s, which breaks %s", row[1], line, term)
			}
		}
	}
}

var (
	glossPiece = regexp.MustCompile(`\w+\(|\)|[^\s(),.?!]+`)
	glossDress = regexp.MustCompile(`^(#|[123a-d]-)|-[123a-d]\+*$|\++$`)
)

// termHolds reads A|B (one is signed), A>B and A+B (after, and directly after), marker:A, /pattern/, and ! before any of them.
func termHolds(term, line string) bool {
	term, forbidden := strings.CutPrefix(term, "!")
	if strings.HasPrefix(term, "/") {
		// Go's patterns cannot look ahead, but can ask for any other character.
		return regexp.MustCompile(strings.ReplaceAll(strings.Trim(term, "/"), "(?!-)", "([^-]|$)")).MatchString(line) != forbidden
	}
	joint := strings.IndexAny(term, ">+")
	if joint < 0 {
		return len(positions(term, line, forbidden)) > 0 != forbidden
	}
	return forbidden != slices.ContainsFunc(positions(term[:joint], line, forbidden), func(i int) bool {
		return slices.ContainsFunc(positions(term[joint+1:], line, forbidden), func(j int) bool { return j == i+1 || j > i && term[joint] == '>' })
	})
}

// positions finds the signs with one of some names. Unless it must be exact, a name also stands for the sign that its word gives.
func positions(names, line string, exact bool) (found []int) {
	if plain, marked, ok := strings.Cut(names, "|topic:"); ok {
		return append(positions(plain, line, exact), positions("topic:"+marked, line, exact)...)
	}
	marker, names, marked := strings.Cut(names, ":")
	if !marked {
		names = marker
	}
	var open []string
	n := 0
	for _, piece := range glossPiece.FindAllString(line, -1) {
		switch {
		case piece == ")":
			open = open[:len(open)-1]
		case strings.HasSuffix(piece, "("):
			open = append(open, strings.TrimSuffix(piece, "("))
		default:
			gloss := glossDress.ReplaceAllString(piece, "")
			if n++; (!marked || slices.Contains(open, marker)) && slices.ContainsFunc(strings.Split(names, "|"), func(name string) bool {
				return gloss == name || gloss == "fs-"+name || !exact && (strings.Contains("-"+gloss+"-", "-"+name+"-") ||
					gloss == testkit.Must(builtIn.Translate(strings.ToLower(strings.ReplaceAll(name, "-", " ")))).Gloss())
			}) {
				found = append(found, n)
			}
		}
	}
	return found
}

// The file describes each answer in words. These are glosses that meet the descriptions, in its order.
func TestTheTextCases(t *testing.T) {
	want := strings.Split(`HELLO, MY NAME fs-MUHAMMAD
		I-LOVE-YOU
		NICE MEET-YOU
		wh(HOW YOU)
		topic(YESTERDAY) I GO SCHOOL
		GOOD MORNING, MY FRIEND
		wh(YOU LIKE COFFEE TEA WHICH)
		I negation(NOT REMEMBER) WHERE I PUT MY KEY++
		topic(LAST-WEEK) WE STAY THREE-DAY
		wh(YOUR NAME WHAT)
		yesNo(YOU HUNGRY)
		I negation(NOT TIRED)
		I negation(DON'T-KNOW)
		I negation(CANNOT GO)
		topic(YESTERDAY) I BUY TWO BOOK
		conditional(IF RAIN), I STAY HOME
		STOP. WAIT
		THANK-YOU
		MY NAME fs-WILL
		MY NAME fs-ZOE fs-ONEIL
		fs-ANNA
		ONE TWO THREE
		I HAVE ONE THOUSAND TWO HUNDRED FIFTY DOLLAR
		CALL fs-555 fs-0142
		MEET I TIME THREE THIRTY
		SECOND DOOR
		fs-DR fs-LEE HERE
		YOU RIGHT-CORRECT. TURN RIGHT-DIRECTION
		topic(TODAY) I NEED PRACTICE fs-ASL
		HELLO
		`+asl.ErrNothingToSign.Error(), "\n\t\t")
	for i, row := range sharedRows(t, "asl/text-cases.tsv") {
		var got string
		if u, err := builtIn.Translate(row[0]); err != nil {
			got = err.Error()
		} else {
			got = u.FullGloss()
		}
		if got != want[i] {
			t.Errorf("%s gives %s, want %s (%s)", row[0], got, want[i], row[1])
		}
	}
}
