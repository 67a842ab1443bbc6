package diag

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"signloop"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

var builtInSigner = sync.OnceValues(func() (*signloop.Signer, error) {
	rig := testrig.BuiltIn()
	return signloop.New(rig, signloop.Options{})
})

func builtIn(t *testing.T, disable ...string) (*Instrument, *signloop.Signer) {
	t.Helper()
	signer := testkit.Must(testkit.Must(builtInSigner()).With(signloop.Options{Disable: disable}))
	return New(signer.Rig()), signer
}

func asJSON(t *testing.T, report *Report) []byte {
	var out bytes.Buffer
	if err := WriteJSON(&out, report); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

var someTexts = []string{"Meet you", "...", "Sam", "school"}

func TestSweepIsTheSameHoweverItIsShared(t *testing.T) {
	in, signer := builtIn(t, allOff)
	sweep := func(workers int, rates ...int) *Report {
		return testkit.Must(in.Sweep(t.Context(), signer, Job{Texts: someTexts, Rates: rates, Workers: workers}))
	}
	alone := sweep(1, 30, 120)
	if alone.Runs[0].Total == 0 {
		t.Fatal("the raw solve has no artifacts to compare")
	}
	if !bytes.Equal(asJSON(t, sweep(4, 30, 120)), asJSON(t, alone)) {
		t.Error("four workers gave another report than one")
	}
	if got := sweep(2, 30).Runs[0]; !reflect.DeepEqual(got, alone.Runs[0]) {
		t.Errorf("30 fps alone gave\n%s\nand with 120 fps\n%s", asJSON(t, &Report{Runs: []Run{got}}), asJSON(t, &Report{Runs: alone.Runs[:1]}))
	}
}

// Skipping a pair that has not moved enough must never change an answer.
func TestWatchingAgreesWithAFreshLook(t *testing.T) {
	in, signer := builtIn(t, "keyClear", "fingerOrder", "resolvers")
	watching, fresh := in.NewProbe(0), New(in.rig).NewProbe(0)
	found := 0
	for _, state := range record(testkit.Must(signer.Perform(t.Context(), "Please, Stu"))) {
		fresh.forget()
		got, want := watching.Look(&state), fresh.Look(&state)
		if !slices.EqualFunc(got, want, func(a, b Event) bool { return a.Kind == b.Kind && a.Size == b.Size }) {
			t.Fatalf("at %g s: %+v, and afresh %+v", state.T, got, want)
		}
		found += len(want)
	}
	if found == 0 {
		t.Error("there was nothing to find")
	}
}

func TestJSONHasTheDocumentedFields(t *testing.T) {
	in, signer := builtIn(t, "Constraints")
	var report map[string]any
	if err := json.Unmarshal(asJSON(t, testkit.Must(in.Sweep(t.Context(), signer, Job{Texts: someTexts[:3], Rates: []int{60}}))), &report); err != nil {
		t.Fatal(err)
	}
	first := func(object map[string]any, field string) map[string]any {
		return object[field].([]any)[0].(map[string]any)
	}
	const guards = " seconds counts authoredReversals released refused maxStrokeCorrectionMm maxContactGapMm maxOrientationErrorDeg"
	run := first(report, "runs")
	for fields, object := range map[string]map[string]any{
		"version rig rigSha256 sentences disabled runs":                 report,
		"fps total events bySentence" + guards:                          run,
		"text" + guards:                                                 first(run, "bySentence"),
		"kind text start end gloss parts size unit pixels correctionMm": first(run, "events"),
		"bodyPenetration headPenetration fingerCollision fingertipInPalm handCollision handInForearm armCollision " +
			"wristOverBend elbowLocked elbowFolded jitter teleport handFlip flicker morphFlicker": run["counts"].(map[string]any),
	} {
		for field := range strings.FieldsSeq(fields) {
			if object[field] == nil {
				t.Errorf("no %s among %s", field, fields)
			}
		}
	}
	if report["sentences"] != 3.0 || !reflect.DeepEqual(report["disabled"], []any{allOff}) || int(run["total"].(float64)) != len(run["events"].([]any)) {
		t.Errorf("%v sentences, disabled %v, total %v", report["sentences"], report["disabled"], run["total"])
	}
}

func TestVaryWarnsOnlyWhenNothingChanges(t *testing.T) {
	in, signer := builtIn(t, "resolvers")
	for name, warns := range map[string]bool{"settleHalfLife": true, "strokeTime": false} {
		reports := testkit.Must(in.Vary(t.Context(), signer, Job{Texts: []string{"you"}, Rates: []int{30}}, name, []float64{0.3, 0.6}))
		if got := strings.Contains(strings.Join(reports[0].Warnings, " "), "same result"); got != warns {
			t.Errorf("%s: warnings %q", name, reports[0].Warnings)
		}
	}
}

func TestASuspectReleaseIsReported(t *testing.T) {
	idle := Report{Runs: []Run{{}}}
	if idle.checkRelease(); idle.Warnings != nil {
		t.Errorf("with no correction to undo: %q", idle.Warnings)
	}
	for want, guards := range map[string]Guards{
		"":                 {Released: 9, Refused: 3, corrected: true},
		"stayed displaced": {Refused: 3, corrected: true},
		"never refused":    {Released: 9, corrected: true},
	} {
		r := Report{Runs: []Run{{Guards: guards}}}
		r.checkRelease()
		if got := strings.Join(r.Warnings, " "); (got == "") != (want == "") || !strings.Contains(got, want) {
			t.Errorf("%+v: %q, want %q", guards, got, want)
		}
	}
}

func TestSizes(t *testing.T) {
	run := Run{Events: []Event{{Pixels: 3}, {Pixels: 0.5}, {Kind: Jitter, Pixels: 9}, {Pixels: 2}, {Pixels: 1}}}
	if got, want := run.Sizes(BodyPenetration), (Sizes{Count: 4, Median: 1.5, Worst: 3, Over1: 2, Over2: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSweepStopsWhenCancelled(t *testing.T) {
	in, signer := builtIn(t)
	ctx, cancel := context.WithCancel(t.Context())
	job := Job{Texts: someTexts, Rates: []int{60}, Workers: 1, Progress: func(int, int) { cancel() }}
	if _, err := in.Sweep(ctx, signer, job); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
