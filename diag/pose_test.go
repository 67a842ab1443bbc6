package diag

import (
	"math"
	"slices"
	"testing"

	"signloop/anim"
	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
)

func look(rig *assets.Rig, act func(*anim.State)) []Event {
	state := anim.State{Pose: rig.RestPose()}
	act(&state)
	return New(rig).NewProbe(assets.Right).Look(&state)
}

// lookFor is Look, for the events with any of some verdicts.
func lookFor(p *Probe, state *anim.State, verdicts ...verdict) (events []Event) {
	p.skin.Set(&state.Pose)
	for _, s := range p.look(state) {
		if slices.Contains(verdicts, s.verdict) {
			events = append(events, s.event())
		}
	}
	return events
}

func overlaps(events []Event) []Event {
	return slices.DeleteFunc(events, func(e Event) bool { return e.Kind > ArmCollision })
}

func TestOverlapFiresJustPastItsThreshold(t *testing.T) {
	right, left := assets.Right, assets.Left
	above := func(x, half, depth float64) geom.Vec { return geom.V(x, armHeight+armHalf+half-depth, 0) }
	for _, c := range []struct {
		kind  Kind
		mm    float64
		parts []string
		plant func(p *assets.Pose, depth float64)
	}{
		{BodyPenetration, 3, []string{"rightIndex", "torso"}, func(p *assets.Pose, d float64) { poke(p, 1.2, torsoFront, d) }},
		{BodyPenetration, 3, []string{"leftForearm", "torso"}, func(p *assets.Pose, d float64) {
			p.Bones[left.Bone(assets.Forearm)].Pos = geom.V(-0.1, 1.2, torsoFront+armHalf-d)
		}},
		{HeadPenetration, 3, []string{"rightIndex", "head"}, func(p *assets.Pose, d float64) { poke(p, 1.6, faceFront, d) }},
		{FingerCollision, 4, []string{"rightIndex", "rightMiddle"}, func(p *assets.Pose, d float64) {
			p.Bones[rightTip].Pos.Z -= digitPitch - 2*digitHalf + d
		}},
		{FingertipInPalm, 4, []string{"rightIndex", "rightPalm"}, func(p *assets.Pose, d float64) {
			p.Bones[rightTip].Pos = above(-0.73, digitHalf, d)
		}},
		{HandCollision, 3, []string{"leftIndex", "rightPalm"}, func(p *assets.Pose, d float64) {
			p.Bones[left.DigitBone(assets.Index, 2)].Pos = above(-0.77, digitHalf, d)
		}},
		{HandInForearm, 3, []string{"leftPalm", "rightForearm"}, func(p *assets.Pose, d float64) {
			p.Bones[left.Bone(assets.Hand)].Pos = above(-0.62, armHalf, d)
		}},
		{ArmCollision, 5, []string{"leftForearm", "rightForearm"}, func(p *assets.Pose, d float64) {
			// Crossed at right angles, with no vertex of either near the other.
			p.Bones[left.Bone(assets.Forearm)] = geom.Transform{Rot: geom.AxisAngle(geom.Up, math.Pi/2), Pos: above(-0.57, armHalf, d).Add(geom.V(0, 0, 0.12))}
		}},
		{ArmCollision, 5, []string{"rightElbow", "torso"}, func(p *assets.Pose, d float64) {
			p.Bones[right.Bone(assets.UpperArm)].Pos = geom.V(0.2, 1.2, torsoFront+armHalf-d)
		}},
	} {
		t.Run(c.kind.String()+"/"+c.parts[0], func(t *testing.T) {
			at := func(mm float64) []Event {
				return overlaps(look(boxRig(), func(s *anim.State) { c.plant(&s.Pose, mm*millimetre) }))
			}
			if events := at(c.mm - 0.1); len(events) > 0 {
				t.Errorf("a near miss gave %+v", events)
			}
			events := at(c.mm + 0.1)
			if len(events) != 1 {
				t.Fatalf("the fault gave %+v, want one event", events)
			}
			e := events[0]
			slices.Sort(e.Parts)
			slices.Sort(c.parts)
			if e.Kind != c.kind || math.Abs(e.Size-c.mm-0.1) > 0.09 || e.Unit != "mm" || !slices.Equal(e.Parts, c.parts) {
				t.Errorf("the fault gave %+v", e)
			}
			if e.Pixels < 0.5*e.Size || e.Pixels > 1.5*e.Size {
				t.Errorf("%g mm is %g px, in a frame about a metre high", e.Size, e.Pixels)
			}
		})
	}
}

func TestSkinThatIsLeftOut(t *testing.T) {
	for name, plant := range map[string]func(*assets.Pose){
		"first segments":   func(p *assets.Pose) { p.Bones[assets.Right.DigitBone(assets.Index, 0)].Pos.Z -= 0.015 },
		"top of upper arm": func(p *assets.Pose) { p.Bones[assets.Right.Bone(assets.UpperArm)].Pos = geom.V(-0.05, 1.2, 0) },
	} {
		if events := overlaps(look(boxRig(), func(s *anim.State) { plant(&s.Pose) })); len(events) > 0 {
			t.Errorf("%s gave %+v", name, events)
		}
	}
}

func TestDepthOnAwkwardMeshes(t *testing.T) {
	const shirt = 0.006
	dress := func(rig *assets.Rig) {
		addBox(rig, assets.Chest, geom.V(0, 1.175, 0), geom.V(0.15+shirt, 0.275+shirt, torsoFront+shirt))
	}
	for _, c := range []struct {
		name                 string
		build                func(*assets.Rig)
		height, front, depth float64
		want                 float64
	}{
		{"wholly inside", func(*assets.Rig) {}, 1.2, torsoFront, 0.05, 0.05},
		{"through a shirt to the skin", dress, 1.2, torsoFront + shirt, shirt, shirt},
		{"wound inside out", func(rig *assets.Rig) {
			for i, t := range rig.Skin.Triangles {
				rig.Skin.Triangles[i] = [3]int32{t[2], t[1], t[0]}
			}
		}, 1.2, torsoFront, 0.01, 0.01},
		{"open at top and bottom", func(rig *assets.Rig) {
			rig.Skin.Triangles, rig.Skin.Owner = slices.Delete(rig.Skin.Triangles, 4, 8), slices.Delete(rig.Skin.Owner, 4, 8)
		}, 1.2, torsoFront, 0.01, 0.01},
		{"just short of the inside of the mouth", func(rig *assets.Rig) {
			addBox(rig, assets.Head, geom.V(0, 1.6, faceFront-0.026), geom.V(-0.04, -0.02, -0.02))
		}, 1.6, faceFront, 0.005, 0.005},
	} {
		rig := boxRig()
		c.build(rig)
		events := overlaps(look(rig, func(s *anim.State) { poke(&s.Pose, c.height, c.front, c.depth) }))
		if len(events) != 1 || math.Abs(events[0].Size*millimetre/c.want-1) > 0.02 {
			t.Errorf("%s: got %+v, want %g m", c.name, events, c.want)
		}
	}
}

func TestARigWithNothingToMeasureIsNoticed(t *testing.T) {
	rig := boxRig()
	if New(rig).model.Hollow() {
		t.Error("the whole rig is hollow")
	}
	const headTriangles = 12 // after as many of the torso
	rig.Skin.Triangles = slices.Delete(rig.Skin.Triangles, headTriangles, 2*headTriangles)
	rig.Skin.Owner = slices.Delete(rig.Skin.Owner, headTriangles, 2*headTriangles)
	if !New(rig).model.Hollow() {
		t.Error("a rig with no head is not hollow")
	}
	if events := look(rig, func(s *anim.State) { poke(&s.Pose, 1.6, faceFront, 0.01) }); len(overlaps(events)) > 0 {
		t.Errorf("got %+v", events)
	}
}

func TestOverlapAtRestIsDiscounted(t *testing.T) {
	rig := boxRig()
	const atRest = 0.005
	addBox(rig, assets.Right.Bone(assets.Forearm), geom.V(0, 1.2, torsoFront+0.02-atRest), geom.V(0.02, 0.02, 0.02))
	deeper := func(by float64) []Event {
		return overlaps(look(rig, func(s *anim.State) { s.Pose.Bones[assets.Right.Bone(assets.Forearm)].Pos.Z -= by }))
	}
	if events := deeper(0.0029); len(events) > 0 {
		t.Errorf("2.9 mm deeper than at rest gave %+v", events)
	}
	if events := deeper(0.0031); len(events) != 1 || events[0].Size != 3.1 {
		t.Errorf("3.1 mm deeper than at rest gave %+v", events)
	}
	if events := overlaps(look(rig, func(s *anim.State) { poke(&s.Pose, 1.0, torsoFront, 0.0031) })); len(events) != 1 {
		t.Errorf("other skin shared the discount: %+v", events)
	}
}

func TestJointsFireJustPastTheirRange(t *testing.T) {
	bendElbow := func(angle float64, signing bool) func(*anim.State) {
		return func(s *anim.State) {
			turn(&s.Pose, assets.Right.Bone(assets.Forearm), geom.Up, angle)
			s.Arms[assets.Right].Signing = signing
		}
	}
	flexWrist := func(past float64) func(*anim.State) {
		return func(s *anim.State) {
			turn(&s.Pose, rightHand, geom.Forward, ik.Wrist{Flexion: math.Pi}.Limited().Flexion+past)
		}
	}
	for _, c := range []struct {
		kind        Kind
		part        string
		degrees     float64
		fault, miss func(*anim.State)
	}{
		{WristOverBend, "rightWrist", 0.041 / geom.Degree, flexWrist(0.041), flexWrist(0.039)},
		{ElbowLocked, "rightElbow", 4.9, bendElbow(4.9*geom.Degree, true), bendElbow(5.1*geom.Degree, true)},
		{ElbowLocked, "rightElbow", 0, bendElbow(0, true), bendElbow(0, false)},
		{ElbowFolded, "rightElbow", 0.041 / geom.Degree, bendElbow(ik.MaxElbowFlexion+0.041, false), bendElbow(ik.MaxElbowFlexion+0.039, false)},
	} {
		events := ofKind(look(boxRig(), c.fault), c.kind)
		if len(events) != 1 || events[0].Parts[0] != c.part || math.Abs(events[0].Size-c.degrees) > 0.01 || events[0].Pixels == 0 {
			t.Errorf("%s: the fault gave %+v", c.kind, events)
		}
		if events := ofKind(look(boxRig(), c.miss), c.kind); len(events) > 0 {
			t.Errorf("%s: a near miss gave %+v", c.kind, events)
		}
	}
}

// A creeping finger is not searched at every step, and must still be caught at the first one past the limit.
func TestSlowOverlapIsCaughtOnTime(t *testing.T) {
	creep := func(s *anim.State) { poke(&s.Pose, 1.2, torsoFront, 0.00001+0.006*s.T) }
	events := perform(t, boxRig(), anim.Score{}, creep, stepRate).Events[0]
	if len(events) != 1 || events[0].Start != 0.5 || events[0].End != 1 || events[0].Size != 6.01 {
		t.Errorf("got %+v, want one event from 0.5 s to 1 s", events)
	}
}

func TestFramesDependOnTheRate(t *testing.T) {
	during := func(from, to float64) func(*anim.State) {
		return func(s *anim.State) {
			poke(&s.Pose, 1.2, torsoFront, 0)
			if s.T > from && s.T < to {
				poke(&s.Pose, 1.2, torsoFront, 0.005)
			}
		}
	}
	rates := []int{25, 30, 60, 120}
	for _, c := range []struct {
		from, to float64
		want     []int
	}{
		{0.505, 0.51, []int{0, 0, 0, 1}},
		{0.505, 0.518, []int{0, 0, 1, 1}},
		{0.519, 0.521, []int{1, 0, 0, 0}},
		{0.4, 0.7, []int{1, 1, 1, 1}},
	} {
		var got []int
		for _, events := range perform(t, boxRig(), anim.Score{}, during(c.from, c.to), rates...).Events {
			got = append(got, len(ofKind(events, BodyPenetration)))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("overlap from %g to %g s gave %v events at %v fps, want %v", c.from, c.to, got, rates, c.want)
		}
	}
}
