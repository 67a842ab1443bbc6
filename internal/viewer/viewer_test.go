//go:build cgo

package viewer

import (
	"context"
	"errors"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"signloop"
	"signloop/assets"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
	"signloop/render"
)

var (
	signer   = sync.OnceValue(func() *signloop.Signer { return testkit.Must(signloop.New(testrig.BuiltIn(), signloop.Options{})) })
	renderer = sync.OnceValue(func() *render.Renderer { return testkit.Must(render.New(signer().Rig(), nil)) })
	size     = image.Pt(400, 300)
)

// open returns a viewer that has signed its first text and drawn itself once.
func open(t *testing.T, o Options) *viewer {
	t.Helper()
	o.Text = "Thank you"
	o.Sign = func(ctx context.Context, text string, disable []string) (*Take, error) {
		if text == "broken" {
			return nil, errors.New("a mistake")
		}
		current := testkit.Must(signer().With(signloop.Options{Disable: disable}))
		perf, err := current.Perform(ctx, text)
		return &Take{Performance: perf, Planner: current.Planner()}, err
	}
	v := newViewer(t.Context(), renderer(), o)
	v.receive(<-v.pending)
	testkit.Must(v.picture(size))
	return v
}

func (v *viewer) enter(text string) {
	for _, r := range text {
		v.character(r)
	}
	v.press(keyEnter)
	v.receive(<-v.pending)
}

func TestTypingSignsANewSentenceAndAMistakeKeepsTheOld(t *testing.T) {
	v := open(t, Options{})
	v.enter("my 2 cats")
	if v.take.Text != "my 2 cats" || len(v.Disable) > 0 || v.paused {
		t.Errorf("signing %q with %v off, paused %v: spaces and digits must type", v.take.Text, v.Disable, v.paused)
	}
	v.enter("broken")
	if v.take.Text != "my 2 cats" || v.problem != "a mistake" {
		t.Errorf("signing %q, with the problem %q", v.take.Text, v.problem)
	}
}

func TestPlaybackControls(t *testing.T) {
	v := open(t, Options{})
	at := func(what string, want float64) {
		t.Helper()
		if got := v.state().T; math.Abs(got-want) > 0.5/v.take.StepRate() {
			t.Errorf("after %s the pose is of %v s, want %v", what, got, want)
		}
	}
	v.advance(0.4)
	at("playing", 0.4)
	v.press(keyDown)
	v.advance(0.2)
	at("slow motion", 0.5)
	v.character(' ')
	v.advance(1)
	at("a pause", 0.5)
	for range 3 {
		v.press(keyLeft)
	}
	at("three steps back", 0.5-3/v.take.StepRate())
	v.move(v.layout.timeline.Min)
	v.button(true)
	at("a click on the timeline's start", 0)
	v.move(image.Pt(9999, 0))
	at("a drag past its end", v.take.Duration)
}

func TestSwitchesKeepTheInstant(t *testing.T) {
	v := open(t, Options{Disable: []string{"resolvers"}})
	v.seek(0.5)
	v.character('2')
	v.receive(<-v.pending)
	if !slices.Equal(v.Disable, []string{"body", "handLimb", "swivel"}) || v.t != 0.5 || !v.paused {
		t.Errorf("%v are off at %v s", v.Disable, v.t)
	}
}

func TestEachViewControlChangesTheStage(t *testing.T) {
	v := open(t, Options{})
	v.seek(0.5)
	stage := func() []byte { return testkit.Must(v.picture(size)).Pix[:4*size.X*v.layout.stage.Dy()] }
	for name, act := range map[string]func(){
		"colliders": func() { v.press(keyTab) },
		"zoom":      func() { v.scroll(2) },
		"orbit":     func() { v.move(image.Pt(50, 50)); v.button(true); v.move(image.Pt(90, 60)); v.button(false) },
		"artifact": func() {
			v.take.Artifacts = []render.Event{{Mark: render.Mark{At: signer().Rig().Rest[assets.Head]}, From: 0.5, To: 0.5}}
		},
	} {
		before := stage()
		if act(); slices.Equal(before, stage()) {
			t.Errorf("%s changed nothing", name)
		}
	}
}

func TestSavingAFileSignsAgain(t *testing.T) {
	dir := t.TempDir()
	v := open(t, Options{Watch: []string{dir}})
	first := v.take
	if v.advance(pollInterval); v.pending != nil || v.take != first {
		t.Fatal("it signed again with nothing saved")
	}
	if err := os.WriteFile(filepath.Join(dir, "signs.yaml"), []byte("version: 1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if v.advance(pollInterval); v.pending == nil && v.take == first {
		t.Error("it missed a saved file")
	}
}

func TestPastedLinesBecomeOneSentence(t *testing.T) {
	var v viewer
	v.paste("Nice to\r\nmeet")
	v.paste(" you")
	if got := string(v.typed); !v.typing || got != "Nice to meet you" {
		t.Errorf("typing is %v, with %q", v.typing, got)
	}
}
