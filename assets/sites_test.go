package assets_test

import (
	"math"
	"slices"
	"testing"

	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

func TestSitesAreThoseOfTheNotation(t *testing.T) {
	want := slices.Concat(asl.BodySites, asl.ArmSites, asl.HandSites, []string{"torso", "head", "arm", "hand"})
	if slices.Sort(want); !slices.Equal(testrig.BuiltIn().SiteNames(), want) {
		t.Errorf("sites are %v, want %v", testrig.BuiltIn().SiteNames(), want)
	}
}

func TestSitesLieWhereTheirNamesSay(t *testing.T) {
	testrig.Each(t, testrig.Signers, func(t *testing.T, rig *assets.Rig) {
		at := func(name string) geom.Vec { return rig.Site(name, assets.Left).Anchor.Pos }
		for _, order := range []struct {
			along geom.Vec
			names []string
		}{
			{geom.Up, []string{"hip", "waist", "stomach", "chest", "collar", "throat", "chin", "mouth", "upperLip", "nose", "brow", "forehead", "headTop"}},
			{geom.Left, []string{"nose", "noseSide", "eye", "ear"}},
			{geom.Left, []string{"chest", "chestSide", "shoulder"}},
			{geom.Forward, []string{"ear", "temple", "forehead"}},
			{geom.Forward, []string{"neck", "throat", "underChin", "chin"}},
			{rig.Hands[assets.Left].Frame.Rotate(geom.Up), []string{"forearm", "wristBack", "heel", "palm", "knuckles", "fingerBacks", "fingertips"}},
			{rig.Hands[assets.Left].Frame.Rotate(geom.Forward), []string{"back", "palm"}},
			{rig.Hands[assets.Left].Frame.Rotate(geom.Left), []string{"radialEdge", "palm", "ulnarEdge"}},
		} {
			for i, name := range order.names[1:] {
				if at(name).Sub(at(order.names[i])).Dot(order.along) <= 0 {
					t.Errorf("%s is not past %s along %.1f", name, order.names[i], order.along)
				}
			}
		}

		for _, name := range rig.SiteNames() {
			right, left := rig.Site(name, assets.Right), rig.Site(name, assets.Left)
			if gap := right.Anchor.Pos.Dist(left.Anchor.Pos.Mirror()); gap > at("headTop").Dist(at("chin"))/10 {
				t.Errorf("%s differs by %.3f m between the sides", name, gap)
			}
			offPatch := math.Inf(1)
			for _, i := range right.Patch {
				tri, v := rig.Skin.Triangles[i], rig.Skin.Vertices
				offPatch = min(offPatch, geom.ClosestOnTriangle(v[tri[0]].Pos, v[tri[1]].Pos, v[tri[2]].Pos, right.Anchor.Pos).Dist(right.Anchor.Pos))
			}
			if offPatch > 1e-5 || math.Abs(right.Normal.Len()-1) > 1e-9 {
				t.Errorf("%s is %.4f m off its patch, with normal %v", name, offPatch, right.Normal)
			}
		}
	})
}

func TestSkinLeavesOutWhatAHandCannotTouch(t *testing.T) {
	got := testkit.Must(assets.Load(testkit.SharedFile(t, "rigs/valid-man.glb"), "")).Report().Untouchable
	if want := []string{"h_L_eye", "h_L_gland", "h_R_eye", "h_R_gland", "h_TeethDown", "h_TeethUp"}; !slices.Equal(got, want) {
		t.Errorf("left out %v, want %v", got, want)
	}
}
