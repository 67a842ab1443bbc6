package lexcheck

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"signloop"
	"signloop/asl"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

var builtIn = sync.OnceValue(func() *signloop.Signer { return testkit.Must(signloop.New(testrig.BuiltIn(), signloop.Options{})) })

func write(t testing.TB, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// table describes three signs in ASL-LEX's columns, with spaces for tabs.
var table = strings.ReplaceAll(strings.Join(columns, " ")+`
X_00_001 mother 1 OneHanded imrp Head Chin NA 1 Straight 0 0 0 1
X_00_002 thank_you 1 OneHanded imrp Head Mouth HeadAway 1 Curved 0 0 0 0
X_00_003 please 1 OneHanded imrp Body TorsoTop TorsoTop 1 Circular 0 0 0 1
`, " ", "\t")

// checkSign checks one sign, given as the fields of its entry.
func checkSign(t *testing.T, options signloop.Options, fields string) *Result {
	t.Helper()
	options.LexiconDir = filepath.Dir(write(t, "signs.yaml", "version: 1\nsigns:\n  TRIAL:\n    "+strings.ReplaceAll(fields, "; ", "\n    ")+"\n"))
	signer := testkit.Must(builtIn().With(options))
	job := Job{Signs: []*asl.Sign{signer.Lexicon().Sign("TRIAL")}, Reference: testkit.Must(ReadReference(write(t, "asllex.tsv", table)))}
	return &testkit.Must(Check(t.Context(), signer, job)).Signs[0]
}

func TestWrongSignsDisagreeAndRightOnesDoNot(t *testing.T) {
	const (
		mother   = "asllex: X_00_001; repeat: 2; hand: 5 up/left thumbTip "
		thankYou = "asllex: X_00_002; tolerance: 45; hand: open_b "
		please   = "asllex: X_00_003; repeat: 2; hand: open_b left/back palm on chest"
	)
	for _, c := range []struct {
		name, fields string
		want         []Feature
	}{
		{"MOTHER", mother + "near chin > on chin", nil},
		{"MOTHER at the forehead", mother + "near forehead > on forehead", []Feature{Start, End}},
		{"THANK-YOU", thankYou + "up/back fingerPads on mouth > forward-up/up-back forward 20 down 12 arc up 4", nil},
		{"THANK-YOU reversed", thankYou + "forward-up/up-back fingerPads on mouth forward 20 down 12 > up/back on mouth arc up 4", []Feature{Start, End}},
		{"PLEASE", please + " circle up,left 4", nil},
		{"PLEASE frozen", please, []Feature{Path, Repetition}},
	} {
		var got []Feature
		result := checkSign(t, signloop.Options{}, c.fields)
		for _, d := range result.Disagreements {
			got = append(got, d.Feature)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s disagrees on %v, want %v", c.name, result.Disagreements, c.want)
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	var job Job
	for signs := range slices.Chunk(builtIn().Lexicon().Signs(), 12) {
		job.Signs = append(job.Signs, signs[0])
	}
	job.Reference = testkit.Must(ReadReference(write(b, "asllex.tsv", table)))
	for i, sign := range job.Signs {
		compared := *sign
		compared.ASLLex, job.Signs[i] = "X_00_001", &compared
	}
	for b.Loop() {
		testkit.Must(Check(b.Context(), builtIn(), job))
	}
}

func TestMeasuresFollowThePose(t *testing.T) {
	for fields, want := range map[string]Coding{
		"hand: v up/forward at spelling": {
			Hands: "one", Fingers: "im", Place: "Neutral", Contact: "no", Path: "None", HandshapeChange: "no", Twist: "no", Repetition: "no",
		},
		"hand: 1 up/forward at spelling > up/back":                                           {Fingers: "i", Twist: "yes", Path: "None"},
		"hand: s up/forward at spelling > 5; repeat: 2":                                      {Fingers: "imrp", HandshapeChange: "yes", Repetition: "yes"},
		"hand: a up/forward at spelling > right 15":                                          {Fingers: "t", Path: "Straight", Repetition: "no"},
		"hand: i up/forward at spelling > right 15 arc up 5":                                 {Fingers: "p", Path: "Curved"},
		"hand: k up/forward at spelling > right 15 > left 15":                                {Fingers: "im", Path: "BackAndForth", Repetition: "no"},
		"hand: f up/forward at spelling circle up,left 5":                                    {Fingers: "i", Path: "Circular", Repetition: "no"},
		"hand: 1 up/forward at high > right 10 > left 10 down 10 > right 10":                 {Path: "Z-shaped", Repetition: "no"},
		"hand: s forward/down at front > down 10; other: mirror; repeat: 2":                  {Hands: "two", Symmetry: "symmetric", Place: "Neutral", Path: "Straight", Repetition: "yes"},
		"hand: flat_b up/back fingertips on shoulder":                                        {Place: "Body", Start: "Shoulder", Contact: "yes"},
		"hand: flat_1 up/back indexTip near nose":                                            {Place: "Head", Start: "CheekNose", Contact: "no"},
		"hand: x left-forward/down indexTip on other.forearm; other: s right/down at center": {Hands: "one", Place: "Arm", Start: "ForearmBack"},
		"hand: x left-forward/down indexTip on other.palm > up 12; other: open_b forward-right/up at center": {
			Hands: "two", Symmetry: "asymmetric", Place: "Hand", Start: "Palm", End: "HandAway", Contact: "yes",
		},
	} {
		for _, leftHanded := range []bool{false, true} {
			got := checkSign(t, signloop.Options{LeftHanded: leftHanded}, "asllex: X_00_001; "+fields).Measured
			for f, value := range want {
				if value != "" && got[Feature(f)] != value {
					t.Errorf("%s, left-handed %t: %s is %s, want %s", fields, leftHanded, Feature(f), got[Feature(f)], value)
				}
			}
		}
	}
}

func TestArtifactsAndMissedContactsAreReported(t *testing.T) {
	sunk := checkSign(t, signloop.Options{Disable: []string{"constraints"}}, "hand: s left/back at center > back 27")
	if len(sunk.Artifacts) == 0 || !sunk.Faulty() {
		t.Error("a fist in the chest went unreported")
	}
	short := checkSign(t, signloop.Options{}, "hand: s forward/down elbow on far.ear; repeat: 2")
	if len(short.MissedContacts) != 1 || !short.Faulty() {
		t.Errorf("an elbow cannot reach the far ear, but missed contacts are %v", short.MissedContacts)
	}
}

func TestReferenceAsPeopleSaveIt(t *testing.T) {
	want := testkit.Must(ReadReference(write(t, "a.tsv", table)))
	saved := "\uFEFF" + strings.ReplaceAll(strings.Replace(table, "Contact", "Contact.2.0", 1), "\n", " \r\n\r\n")
	if got := testkit.Must(ReadReference(write(t, "a.tsv", saved))); len(want) != 3 || !maps.Equal(got, want) {
		t.Errorf("read %v, want %v", got, want)
	}
	for text, want := range map[string]string{
		"":                                   "holds no signs",
		strings.ReplaceAll(table, "\t", ","): "a.tsv:1: no Code column",
		table + "X_00_004\tshort":            "a.tsv:5: the row ends",
	} {
		if _, err := ReadReference(write(t, "a.tsv", text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryFormIsChecked(t *testing.T) {
	if verb := checkSign(t, signloop.Options{}, "hand: 1 up/forward at center > forward 12; toMe: {hand: 1 up/forward at center forward 12 > back 12}"); verb.Forms != 30 {
		t.Errorf("a verb between six persons has %d forms", verb.Forms)
	}
	lexicon := builtIn().Lexicon()
	if forms := otherForms(lexicon.Sign("IX")); len(forms) != 4 {
		t.Errorf("a point has the forms %v", forms)
	}
	days, all := WithDerived(lexicon, []*asl.Sign{lexicon.Sign("DAY")}), WithDerived(lexicon, lexicon.Signs())
	if !slices.Contains(days, lexicon.Sign("THREE-DAY")) || slices.Contains(days, lexicon.Sign("FORTY-TWO")) || !slices.Contains(all, lexicon.Sign("FORTY-TWO")) {
		t.Errorf("DAY brings %d signs, and the lexicon %d", len(days), len(all))
	}
}

func TestAHandOutOfFrameIsAFault(t *testing.T) {
	high := checkSign(t, signloop.Options{}, "hand: 5 up/forward at high up 45; tolerance: 45")
	if !high.Faulty() || !slices.ContainsFunc(high.Problems(), func(line string) bool { return strings.HasPrefix(line, "out of frame") }) {
		t.Errorf("a hand far overhead gave %q", high.Problems())
	}
}
