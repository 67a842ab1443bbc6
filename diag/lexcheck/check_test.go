package lexcheck

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"signloop"
	"signloop/asl"
)

func ok[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var builtIn = sync.OnceValue(func() *signloop.Signer { return ok(signloop.New(ok(signloop.BuiltInRig()), signloop.Options{})) })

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
	signer := ok(builtIn().With(options))
	job := Job{Signs: []*asl.Sign{signer.Lexicon().Sign("TRIAL")}, Reference: ok(ReadReference(write(t, "asllex.tsv", table)))}
	return &ok(Check(t.Context(), signer, job)).Signs[0]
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
	job.Reference = ok(ReadReference(write(b, "asllex.tsv", table)))
	for i, sign := range job.Signs {
		compared := *sign
		compared.ASLLex, job.Signs[i] = "X_00_001", &compared
	}
	for b.Loop() {
		ok(Check(b.Context(), builtIn(), job))
	}
}
