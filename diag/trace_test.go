package diag

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"math"
	"strconv"
	"testing"

	"signloop/internal/testkit"
	"signloop/internal/testrig"

	"pgregory.net/rapid"

	"signloop"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func TestNumbersReadBackToTheirPrecision(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64Range(-1e4, 1e4).Draw(t, "x")
		var b jsonBuffer
		b.number(x, perMetre)
		if got, err := strconv.ParseFloat(string(b.bytes), 64); err != nil || !json.Valid(b.bytes) || math.Abs(got-x) > 0.501/perMetre {
			t.Fatalf("%v was printed as %s", x, b.bytes)
		}
	})
	for _, x := range []float64{math.NaN(), math.Inf(-1)} {
		var b jsonBuffer
		if b.number(x, perMetre); !b.notFinite {
			t.Errorf("%v was printed as %s", x, b.bytes)
		}
	}
}

type tracedFrame struct {
	T           float64
	Right, Left [][3]float64
	Body        map[string][3]float64
	Face        map[string]float64
	Correction  map[string]float64
	Pixels      map[string][2]float64
}

func traceOf(t *testing.T, text string, fps int) (trace struct {
	traceHeader
	Frames []tracedFrame
},
) {
	t.Helper()
	signer := testkit.Must(signloop.New(testrig.BuiltIn(), signloop.Options{}))
	var out bytes.Buffer
	if err := NewTracer(&out, signer.Rig(), fps).Write(t.Context(), text, testkit.Must(signer.Perform(t.Context(), text))); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(out.Bytes(), &trace); err != nil {
		t.Fatal(err)
	}
	return trace
}

func TestTraceDescribesEveryFrame(t *testing.T) {
	trace := traceOf(t, "Who?", 30)
	if len(trace.Signs) != 1 || trace.Signs[0].Gloss != "WHO" || len(trace.Markers) != 1 || trace.Markers[0].Kind != "wh" {
		t.Errorf("the header is %+v", trace.traceHeader)
	}
	if left := trace.Duration - trace.Frames[len(trace.Frames)-1].T; left < -1e-6 || left >= 1.0/30 {
		t.Errorf("the last frame is %v s before the end", left)
	}
	for i, f := range trace.Frames {
		if math.Abs(f.T-float64(i)/30) > 1e-6 || len(f.Right) != 21 || len(f.Left) != 21 || len(f.Body) != 7 || len(f.Correction) != 2 {
			t.Fatalf("frame %d is %+v", i, f)
		}
		if f.Body["rightShoulder"][0] >= 0 || f.Body["chin"][1] >= f.Body["forehead"][1] || f.Pixels["right"][0] >= f.Pixels["left"][0] {
			t.Fatalf("frame %d has the wrong axes: %+v", i, f)
		}
	}
	if face := trace.Frames[int(trace.Signs[0].End*30)].Face; face["browFurrow"] < 0.5 {
		t.Errorf("the face at the end of WHO is %v", face)
	}
}

func BenchmarkTrace(b *testing.B) {
	rig := testrig.BuiltIn()
	performance := testkit.Must(testkit.Must(signloop.New(rig, signloop.Options{})).Perform(b.Context(), "Hi, my name is Muhammad"))
	tracer := NewTracer(io.Discard, rig, 60)
	b.ReportAllocs()
	for b.Loop() {
		if err := tracer.Write(b.Context(), performance.Text, performance); err != nil {
			b.Fatal(err)
		}
	}
}
