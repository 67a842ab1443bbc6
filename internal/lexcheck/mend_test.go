package lexcheck

import (
	"strings"
	"testing"
	"testing/fstest"

	"signloop/asl"
	"signloop/internal/testkit"
)

func draft(fields string) *asl.Sign {
	file := fstest.MapFS{"draft.yaml": {Data: []byte("version: 1\nsigns:\n  DRAFT:\n" + fields)}}
	return testkit.Must(asl.ReadFolder(file, "drafts")).Signs[0]
}

func advice(t *testing.T, sign *asl.Sign) string {
	t.Helper()
	var printed strings.Builder
	if err := NewMender(builtIn()).WriteFits(t.Context(), &printed, []*asl.Sign{sign}); err != nil {
		t.Fatal(err)
	}
	return printed.String()
}

func TestThePrintedLineWorksWhenPasted(t *testing.T) {
	for name, line := range map[string]string{
		"a strained wrist":    "    hand: open_b up-right/forward at center left 10\n",
		"a hand in the chest": "    hand: s left/back at center back 19 > forward 20\n",
	} {
		t.Run(name, func(t *testing.T) {
			_, pasted, found := strings.Cut(advice(t, draft(line)), "The nearest that works:\n")
			if !found {
				t.Fatal(advice(t, draft(line)))
			}
			if !resembles(draft(pasted), draft(line)) {
				t.Errorf("%s strays from %s", pasted, line)
			}
			if got := advice(t, draft(pasted)); !strings.Contains(got, "It works as written.") {
				t.Errorf("%s gives\n%s", pasted, got)
			}
		})
	}
}

func TestAnImpossibleSignIsNotBentIntoAnother(t *testing.T) {
	if got := advice(t, draft("    hand: b back/down at front\n")); strings.Contains(got, "The nearest that works") {
		t.Error(got)
	}
}

func TestChangesAreWrittenWhereTheyBelong(t *testing.T) {
	written := draft("    hand: s up/left at front\n    then:\n      hand: 1 up/left at front\n      other: 1 up/right at front\n")
	mended := changed(written, 3, func(p *asl.Posture) { p.Place.Offset.Up = 0.04 })
	if got, want := writeChanges(written, mended), "    then:\n      other: 1 up/right at front up 4\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
