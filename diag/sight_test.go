package diag

import (
	"math"
	"slices"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/assets"
	"signloop/geom"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

// addSheet hangs a square of hair, which is one layer with no inside, before the face.
func addSheet(rig *assets.Rig, z float64) {
	s := &rig.Skin
	first := len(s.Triangles)
	addBox(rig, assets.Head, geom.V(0, 1.62, z), geom.V(0.07, 0.07, 0))
	s.Triangles = append(s.Triangles[:first], s.Triangles[first+10:]...)
	s.Owner, s.Kind = s.Owner[:first+2], append(s.Kind[:first], assets.Hair, assets.Hair)
}

// reach puts the right hand before the figure, palm down, with its fingertips some way behind a plane that faces forward.
func reach(rig *assets.Rig, pose *assets.Pose, height, front, depth float64) {
	turn(pose, rightHand, geom.Up, -math.Pi/2)
	tip := rig.Tip(pose, assets.Right, assets.Middle)
	carry(pose, rightHand, geom.Transform{Rot: geom.Identity, Pos: geom.V(0, height, front-depth).Sub(tip)})
}

func TestAHandMayPressHairButNotVanishInIt(t *testing.T) {
	const fringe = faceFront + 0.03
	rig := boxRig()
	addSheet(rig, fringe)
	pressed := func(depth float64) []Event {
		return overlaps(look(rig, func(s *anim.State) { reach(rig, &s.Pose, 1.62, fringe, depth) }))
	}
	if events := pressed(0.0079); len(events) > 0 {
		t.Errorf("7.9 mm gave %+v", events)
	}
	if events := pressed(0.0081); len(events) != 1 || events[0].Kind != HeadPenetration || events[0].Parts[1] != "hair" || events[0].Size != 8.1 {
		t.Errorf("8.1 mm gave %+v", events)
	}
	if events := overlaps(look(rig, func(s *anim.State) { reach(rig, &s.Pose, 1.53, fringe, 0.029) })); len(events) > 0 {
		t.Errorf("a hand that reaches in below the hair gave %+v", events)
	}
}

func TestAnArmsOverlapCountsOnlyInSightAndAHandsAlways(t *testing.T) {
	// Behind the back, a shallow overlap lies in a hollow between two ribs of a rucksack.
	rig := boxRig()
	for _, x := range []float64{-0.14, 0.14} {
		addBox(rig, assets.Chest, geom.V(x, 1.2, -torsoFront-0.04), geom.V(0.005, 0.2, 0.05))
	}
	forearm := func(z float64) func(*assets.Pose) {
		return func(p *assets.Pose) { p.Bones[assets.Left.Bone(assets.Forearm)].Pos = geom.V(-0.125, 1.2, z) }
	}
	for name, c := range map[string]struct {
		plant   func(*assets.Pose)
		verdict verdict
		visible bool
	}{
		"a forearm in the chest": {forearm(torsoFront + armHalf - 0.01), artifact, true},
		"a forearm in the back":  {forearm(-torsoFront - armHalf + 0.01), hidden, false},
		"a finger in the chest":  {func(p *assets.Pose) { poke(p, 1.2, torsoFront, 0.01) }, artifact, true},
		"a finger in the back":   {func(p *assets.Pose) { poke(p, 1.2, -torsoFront, 0.006) }, artifact, false},
		"a finger nearly so":     {func(p *assets.Pose) { poke(p, 1.2, torsoFront, 0.0025) }, nearMiss, true},
	} {
		state := anim.State{Pose: rig.RestPose()}
		c.plant(&state.Pose)
		probe := New(rig).NewProbe(assets.Right)
		all, events := lookFor(probe, &state, artifact, hidden, nearMiss), ofKind(lookFor(probe, &state, c.verdict), BodyPenetration)
		if len(overlaps(all)) != 1 || len(events) != 1 || *events[0].Visible != c.visible {
			t.Errorf("%s gave %+v, of %+v", name, events, all)
		}
	}
}

func TestTheMouthOfASleeveIsAWayIn(t *testing.T) {
	rig := boxRig()
	mouth := addBox(rig, assets.Left.Bone(assets.Forearm), geom.V(0, 1.2, 0.4), geom.V(0.08, 0.08, 0.15))[10]
	s := &rig.Skin
	s.Triangles, s.Owner, s.Kind = s.Triangles[:mouth], s.Owner[:mouth], s.Kind[:mouth]
	for depth, want := range map[float64]int{0.001: 0, 0.04: 1} {
		if events := ofKind(look(rig, func(s *anim.State) { reach(rig, &s.Pose, 1.2, 0.55, depth) }), HandInForearm); len(events) != want {
			t.Errorf("fingertips %g m into a wide sleeve gave %+v", depth, events)
		}
	}
}

func TestAirUnderABrimIsNotInsideTheHat(t *testing.T) {
	rig := boxRig()
	s := &rig.Skin
	base := int32(len(s.Vertices))
	// A roof whose rim dips at the back, so that a fan over the rim passes under its front.
	for _, p := range []geom.Vec{{Y: 1.8, Z: 0.15}, {X: -0.2, Y: 1.78, Z: 0.3}, {X: 0.2, Y: 1.78, Z: 0.3}, {X: 0.2, Y: 1.5, Z: -0.2}, {X: -0.2, Y: 1.5, Z: -0.2}} {
		s.Vertices = append(s.Vertices, assets.Vertex{Pos: p, Bones: [4]assets.Bone{assets.Head}, Weights: [4]float32{1}})
	}
	for i := range int32(4) {
		s.Triangles = append(s.Triangles, [3]int32{base, base + 1 + i, base + 1 + (i+1)%4})
		s.Owner, s.Kind = append(s.Owner, assets.Head), append(s.Kind, assets.Cloth)
	}
	if events := overlaps(look(rig, func(s *anim.State) { poke(&s.Pose, 1.73, 0.12, 0) })); len(events) > 0 {
		t.Errorf("a finger under the brim gave %+v", events)
	}
}

// plant points the right hand straight at a site, with its middle fingertip some way in.
func plant(rig *assets.Rig, site *assets.Site, depth float64) *anim.State {
	state := &anim.State{Pose: rig.RestPose()}
	last, tip := rig.Rest[assets.Right.DigitBone(assets.Middle, assets.Segments-1)], rig.Hands[assets.Right].Tips[assets.Middle]
	aim := geom.Between(tip.Sub(last).Unit(), site.Normal.Scale(-1))
	carry(&state.Pose, assets.Right.Bone(assets.Forearm), geom.Transform{Rot: aim, Pos: site.Anchor.Pos.AddScaled(site.Normal, -depth).Sub(aim.Rotate(tip))})
	return state
}

func TestAHandPlantedInACoatInHairOrInAFaceFires(t *testing.T) {
	testrig.Each(t, []string{"shapes/jacket.glb", "cap.glb", "hoodie.glb"}, func(t *testing.T, rig *assets.Rig) {
		probe := New(rig).NewProbe(assets.Right)
		for name, kind := range map[string]Kind{
			"chest": BodyPenetration, "chestSide": BodyPenetration, "stomach": BodyPenetration, "waist": BodyPenetration,
			"cheek": HeadPenetration, "chin": HeadPenetration, "mouth": HeadPenetration, "forehead": HeadPenetration, "headTop": HeadPenetration,
		} {
			site := rig.Site(name, assets.Right)
			events := ofKind(probe.Look(plant(rig, site, 0.015)), kind)
			if !slices.ContainsFunc(events, func(e Event) bool { return e.Parts[0] != "rightForearm" }) {
				t.Errorf("15 mm into the %s gave %+v", name, events)
			}
			inHair := slices.ContainsFunc(events, func(e Event) bool { return e.Parts[1] == "hair" })
			if rig == testrig.BuiltIn() && name == "headTop" && !inHair {
				t.Errorf("15 mm into the hair gave %+v", events)
			}
			if events := ofKind(probe.Look(plant(rig, site, -0.15)), kind); len(events) > 0 {
				t.Errorf("150 mm short of the %s gave %+v", name, events)
			}
		}
	})
}

func TestALowArmholeIsListedAndNotCounted(t *testing.T) {
	rig := testrig.Shared(t, "shapes/jacket.glb")
	signer := testkit.Must(signloop.New(rig, signloop.Options{}))
	run := testkit.Must(New(rig).Sweep(t.Context(), signer, Job{Texts: []string{"Sam"}, Rates: []int{15}})).Runs[0]
	if run.Counts[ArmCollision] > 0 || len(ofKind(run.Hidden, ArmCollision)) == 0 || run.HiddenCount != len(run.Hidden) {
		t.Errorf("counted %+v, and listed %+v", run.Events, run.Hidden)
	}
}
