package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"signloop"
	"signloop/assets/avatar"
	"signloop/diag"
	"signloop/internal/gltf"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

// `make stress` raises the counts.
var (
	textCount = flag.Int("texts", 40, "how many random texts to sign")
	rigCount  = flag.Int("rigs", 12, "how many damaged rigs to load")
	seed      = flag.Uint64("seed", 1, "chooses the random texts and the damage")
)

// hang is far longer than any one case takes, even under the race detector.
const hang = 5 * time.Minute

func pick[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

// watch ends the test run, naming the case, unless stop is called in time.
func watch(name string) (stop func() bool) {
	return time.AfterFunc(hang, func() {
		debug.SetTraceback("all")
		panic("a hang on " + name)
	}).Stop
}

var oddities = strings.Fields(`? ! , . ... ; : - — ( ) [ ] { } " ' ’ $ % # @ & / \ _ <script> %s -i ../x fs- fs-ß [wh] [fs-A ñandú 你好 👋 ﬁ İ
	0 007 1st 22nd 3.14 1/2 1,000,000 99999999999999999999 -5 $4.05 12:30 25:61 3pm 1999 555-0123 50% a@b.c R2D2
	don't can't I'm it's not never if when who what how the a to is was will old years o'clock`)

func randomText(r *rand.Rand, words []string) string {
	var text strings.Builder
	for range 1 + r.IntN(10) {
		switch r.IntN(10) {
		case 0:
			text.WriteRune(r.Int32N(pick[int32](r, 0x80, 0x3000, 0x110000)))
		case 1:
			for range r.IntN(8) {
				text.WriteByte(pick(r, byte('a'+r.IntN(26)), byte('0'+r.IntN(10)), byte(r.IntN(256))))
			}
		case 2, 3, 4:
			text.WriteString(pick(r, oddities...))
		default:
			word := pick(r, words...)
			text.WriteString(pick(r, word, word, strings.ToUpper(word), word+"s", word+"ing", word+"'s", "["+word+"]"))
		}
		text.WriteString(pick(r, " ", " ", " ", " ", "", "\t", "\n"))
	}
	return text.String()
}

func TestRandomTextsGiveFinitePosesOrAnError(t *testing.T) {
	rig := testrig.BuiltIn()
	signers := []*signloop.Signer{testkit.Must(signloop.New(rig, signloop.Options{}))}
	for _, options := range []signloop.Options{{LeftHanded: true, Speed: 1.5}, {Speed: 0.5}, {Gloss: true}, {Disable: []string{"constraints"}}} {
		signers = append(signers, testkit.Must(signers[0].With(options)))
	}
	var words []string
	for _, sign := range signers[0].Lexicon().Signs() {
		words = append(append(words, sign.Gloss), sign.Words...)
	}

	r, tracer, signed := rand.New(rand.NewPCG(*seed, 0)), diag.NewTracer(io.Discard, rig, 120), 0
	for range *textCount {
		text, signer := randomText(r, words), pick(r, signers...)
		name := fmt.Sprintf("%q with %+v", text, signer.Options())
		stop := watch(name)
		if performance, err := signer.Perform(t.Context(), text); err == nil {
			signed++
			if err := tracer.Write(t.Context(), text, performance); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
		stop()
	}
	if t.Logf("%d of %d texts were signed", signed, *textCount); signed < *textCount/2 {
		t.Error("too few for the test to mean much")
	}
}

// damage changes one thing in a rig. Most of these leave a well-formed file, so that they get past the reader.
func damage(r *rand.Rand, d *gltf.Document) {
	extreme := func() float64 { return pick(r, 0, 0, 1e-30, 1e-6, -1, 0.3, 40, 1e6, 1e30) }
	joints := pick(r, d.Skins...).Joints
	node, accessor := &d.Nodes[pick(r, joints...)], &d.Accessors[r.IntN(len(d.Accessors))]
	p := pick(r, pick(r, d.Meshes...).Primitives...)
	data := d.BufferViews[*d.Accessors[pick(r, p.Attributes["POSITION"], p.Attributes["WEIGHTS_0"], *p.Indices, *d.Skins[0].InverseBindMatrices)].BufferView].Data
	pick(r,
		func() { node.Translation = &[3]float64{} },
		func() { node.Translation = &[3]float64{extreme(), extreme(), extreme()} },
		func() { node.Scale = &[3]float64{extreme(), 1, pick(r, 1, extreme())} },
		func() { node.Rotation = &[4]float64{extreme(), extreme(), extreme(), extreme()} },
		func() { node.Children = pick(r, nil, append(node.Children, r.IntN(len(d.Nodes)+1))) },
		func() { other := &d.Nodes[pick(r, joints...)]; node.Name, other.Name = other.Name, node.Name },
		func() { joints[r.IntN(len(joints))] = r.IntN(len(d.Nodes)) },
		func() { accessor.Count = pick(r, 0, -1, accessor.Count/2, math.MaxInt32) },
		func() { accessor.ComponentType, accessor.Normalized = pick(r, gltf.Int8, gltf.Uint16), r.IntN(2) == 0 },
		func() { d.Accessors[*p.Indices].Count /= pick(r, 2, 100, 100000) },
		func() { d.Meshes[r.IntN(len(d.Meshes))].Weights = slices.Repeat([]float64{extreme()}, r.IntN(40)) },
		func() { clear(data[r.IntN(len(data)):]) },
		func() {
			for range 1 + r.IntN(20) {
				data[r.IntN(len(data))] = byte(r.IntN(256))
			}
		},
	)()
}

func damagedRig(r *rand.Rand) ([]byte, error) {
	doc := testkit.Must(gltf.Parse(avatar.GLB()))
	for range 1 + r.IntN(2) {
		damage(r, doc)
	}
	var glb bytes.Buffer
	err := doc.WriteGLB(&glb)
	if r.IntN(15) == 0 {
		glb.Truncate(r.IntN(glb.Len()))
	}
	return glb.Bytes(), err
}

var notANumber = regexp.MustCompile(`NaN|[+-]Inf|pose at .* is not finite`)

// signs runs the commands on a rig, and reports whether it was accepted.
func signs(t *testing.T, rig string) bool {
	t.Helper()
	defer watch(t.Name())()
	for n, args := range [][]string{{"trace"}, {"export", "-o", rig + ".glb"}, {"sweep", "--fps", "30"}} {
		var printed bytes.Buffer
		status := run(t.Context(), append(args, "Thank you, Ana?", "--rig", rig), &console{stdout: &printed, stderr: &printed})
		if n == 0 && status == exitFailed && strings.Contains(printed.String(), rig) {
			return false // refused by name
		}
		if status != exitDone || notANumber.Match(printed.Bytes()) {
			t.Errorf("%s: exit status %d: … %s", args[0], status, printed.Bytes()[max(0, printed.Len()-200):])
		}
	}
	return true
}

func TestDamagedRigsSignOrAreRefused(t *testing.T) {
	outcomes := map[bool]int{}
	for i := range *rigCount {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "damaged.glb")
			data, err := damagedRig(rand.New(rand.NewPCG(*seed, uint64(i))))
			if err = errors.Join(err, os.WriteFile(path, data, 0o600)); err != nil {
				t.Fatal(err)
			}
			outcomes[signs(t, path)]++
		})
	}
	if t.Logf("%d rigs signed and %d were refused", outcomes[true], outcomes[false]); max(outcomes[true], outcomes[false]) > 10 && len(outcomes) == 1 {
		t.Error("the damage should leave some rigs usable and others not")
	}
}
