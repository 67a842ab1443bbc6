//go:build cgo

package rigsheet

import (
	"slices"
	"testing"

	"signloop/anim"
	"signloop/asl"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
	"signloop/render"
)

func TestEverySiteIsMarkedInsideOneCell(t *testing.T) {
	rig := testrig.BuiltIn()
	r := testkit.Must(render.New(rig, nil))
	defer r.Close()

	var shown []string
	for _, c := range sites(r).cells {
		const side = 100
		view := c.shot.Camera(side, side)
		for _, site := range c.sites {
			shown = append(shown, site.Name)
			if x, y := view.Project(site.Anchor.Pos.Array()); min(x, y) < 0 || max(x, y) > side {
				t.Errorf("%s is outside its picture, at %.0f, %.0f", site.Name, x, y)
			}
		}
	}
	want := slices.Sorted(slices.Values(slices.Concat(asl.BodySites, asl.ArmSites, asl.HandSites)))
	if slices.Sort(shown); !slices.Equal(shown, want) {
		t.Errorf("shows %v, want %v", shown, want)
	}

	sheet := testkit.Must(Draw(t.Context(), r, testkit.Must(anim.NewPlanner(rig, anim.Settings{}))))
	marked := 0
	for pixel := range slices.Chunk(sheet.Pix, 4) {
		if pixel[0] == anchorInk.R && pixel[1] == anchorInk.G && pixel[2] == anchorInk.B {
			marked++
		}
	}
	if marked < 5*len(want) {
		t.Errorf("%d pixels mark the %d anchors", marked, len(want))
	}
}
