//go:build cgo

package filmstrip

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/assets"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
	"signloop/render"
)

var (
	signer = sync.OnceValue(func() *signloop.Signer {
		return testkit.Must(signloop.New(testrig.BuiltIn(), signloop.Options{Gloss: true}))
	})
	renderer = sync.OnceValue(func() *render.Renderer { return testkit.Must(render.New(signer().Rig(), nil)) })
)

func perform(t *testing.T, gloss string) *anim.Performance {
	return testkit.Must(signer().Perform(t.Context(), gloss))
}

func TestDefaultCellsAreTheEndsOfEachStroke(t *testing.T) {
	perf := perform(t, "THANK-YOU fs-AJ")
	moments := testkit.Must((&Options{Views: []render.View{render.Front}}).moments(t.Context(), perf))
	var labels []string
	for _, m := range moments {
		labels = append(labels, strings.TrimSpace(m.gloss+" "+m.phase))
	}
	if want := []string{"THANK-YOU start", "THANK-YOU end", "fs-A", "fs-J start", "fs-J end"}; !slices.Equal(labels, want) {
		t.Fatalf("cells are %q, want %q", labels, want)
	}
	if math.Abs(moments[0].T-perf.Signs[0].Start) > 1e-9 || math.Abs(moments[1].T-perf.Signs[0].End) > 1e-9 {
		t.Errorf("cells at %v and %v for the stroke %+v", moments[0].T, moments[1].T, perf.Signs[0])
	}
}

func TestCompoundsShowBothEnds(t *testing.T) {
	checked := 0
	for _, sign := range signer().Lexicon().Signs() {
		if len(sign.Parts) > 1 && checked < 6 {
			checked++
			if moments := testkit.Must(strokeMoments(t.Context(), perform(t, sign.Gloss), 10)); len(moments) < 2 || moments[len(moments)-1].phase != "end" {
				t.Errorf("%s has %d cells, the last its %q", sign.Gloss, len(moments), moments[len(moments)-1].phase)
			}
		}
	}
	if checked == 0 {
		t.Error("the lexicon has no compound")
	}
}

func TestBetweenShowsConsecutiveSteps(t *testing.T) {
	perf := perform(t, "THANK-YOU")
	o := Options{Views: []render.View{render.Front}, Between: &Stretch{0.5, 0.55}}
	moments := testkit.Must(o.moments(t.Context(), perf))
	if len(moments) != 7 {
		t.Fatalf("%d cells, want 7", len(moments))
	}
	for i, m := range moments {
		if want := 0.5 + float64(i)/perf.StepRate(); math.Abs(m.T-want) > 1e-9 {
			t.Errorf("cell %d is at %v, want %v", i, m.T, want)
		}
	}
	o.Marks = []render.Event{{From: moments[2].T, To: moments[3].T}, {From: 0.9, To: 1}}
	for i, overlay := range o.overlays(perf, moments) {
		if want := map[bool]int{true: 1}[i == 2 || i == 3]; len(overlay.Marks) != want {
			t.Errorf("cell %d has %d marks, want %d", i, len(overlay.Marks), want)
		}
	}
}

func TestHandsViewIsCloseAndHoldsTheSigningHands(t *testing.T) {
	for gloss, sides := range map[string][]assets.Side{"fs-B": {assets.Right}, "NAME": assets.Sides[:]} {
		moments := testkit.Must(strokeMoments(t.Context(), perform(t, gloss), 10))
		shot := renderer().Shot(render.Hands, assets.Right, handsByGroup(renderer(), moments, assets.Right)[0])
		view := shot.Camera(100, 100)
		for _, p := range renderer().HandPoints(&moments[0].Pose, sides...) {
			if x, y := view.Project(p); min(x, y) < 0 || max(x, y) > 100 {
				t.Errorf("%s: a landmark falls at (%v, %v)", gloss, x, y)
			}
		}
		if size := max(shot.Across, shot.Tall); size > 0.3*float64(len(sides)) {
			t.Errorf("%s: the view is %.2f m wide", gloss, size)
		}
	}
}

func TestEveryCellShowsTheSignerAndOverlaysShow(t *testing.T) {
	perf := perform(t, "THANK-YOU")
	o := Options{Views: []render.View{render.Front, render.Side, render.Hands, render.Face}, Cell: 80}
	plain := testkit.Must(Draw(t.Context(), renderer(), perf, o))
	layout := testkit.Must(newSheet("", 2, len(o.Views), o.Cell))
	for i := range 2 * len(o.Views) {
		skin := 0
		corner := image.Pt(gutter+i%2*(o.Cell+gutter), layout.top+i/2*layout.rowHeight())
		for n := range o.Cell * o.Cell {
			if c := plain.RGBAAt(corner.X+n%o.Cell, corner.Y+n/o.Cell); int(c.R) > int(c.B)+40 {
				skin++
			}
		}
		if skin < 100 {
			t.Errorf("cell %d of the %s row has %d pixels of skin", i%2, o.Views[i/2], skin)
		}
	}
	if again := testkit.Must(Draw(t.Context(), renderer(), perf, o)); !slices.Equal(again.Pix, plain.Pix) {
		t.Error("the same sheet came out differently")
	}
	paths, colliders := o, o
	paths.Paths, colliders.Colliders = true, signer().Planner()
	for name, overlaid := range map[string]Options{"paths": paths, "colliders": colliders} {
		if slices.Equal(testkit.Must(Draw(t.Context(), renderer(), perf, overlaid)).Pix, plain.Pix) {
			t.Errorf("%s changed nothing", name)
		}
	}
}

func TestWriteGivesThePictureThatDrawDoes(t *testing.T) {
	transparent := testkit.Must(render.New(signer().Rig(), color.Transparent))
	defer transparent.Close()
	perf := perform(t, "THANK-YOU")
	views := []render.View{render.Front, render.Face}
	for r, o := range map[*render.Renderer]Options{renderer(): {Views: views, Frames: 1, Cell: MinCell}, transparent: {Views: views, Frames: 31, Cell: MinCell}} {
		var file bytes.Buffer
		if err := Write(t.Context(), &file, r, perf, o); err != nil {
			t.Fatal(err)
		}
		got, want := testkit.Must(png.Decode(&file)), testkit.Must(Draw(t.Context(), r, perf, o))
		if got.Bounds() != want.Rect || want.RGBAAt(0, want.Rect.Max.Y-1) != paper {
			t.Fatalf("the file is %v, and the sheet %v", got.Bounds(), want.Rect)
		}
		for i := range want.Rect.Dx() * want.Rect.Dy() {
			x, y := i%want.Rect.Dx(), i/want.Rect.Dx()
			if color.NRGBAModel.Convert(got.At(x, y)) != color.NRGBAModel.Convert(want.At(x, y)) {
				t.Fatalf("%+v: pixel %d,%d is %v, want %v", o, x, y, got.At(x, y), want.At(x, y))
			}
		}
	}
}
