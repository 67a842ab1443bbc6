package diag

import (
	"cmp"
	"flag"
	"math"
	"slices"
	"testing"

	"signloop"
	"signloop/anim"
	"signloop/assets"
	"signloop/assets/geom"
	"signloop/corpus"
)

var oracleFrames = flag.Int("frames", 6, "frames of each rig to compare with the brute-force test")

// An oracle measures overlap with no tree, cap or ray: it skins every vertex and
// sums the solid angle of every triangle. It shares no code with package skin.
type oracle struct {
	rig         *assets.Rig
	rest, posed []geom.Vec
	buried      map[[2]int]bool // by a piece's size and triangle
}

type piece []int // triangles

func (o *oracle) piece(has func(bone assets.Bone, center geom.Vec) bool) (p piece) {
	for t, owner := range o.rig.Skin.Owner {
		if a, b, c := o.corners(o.rest, t); has(owner, a.Add(b).Add(c).Scale(1.0/3)) {
			p = append(p, t)
		}
	}
	return p
}

func (o *oracle) bones(first, last assets.Bone) piece {
	return o.piece(func(b assets.Bone, _ geom.Vec) bool { return b >= first && b <= last })
}

func (o *oracle) corners(at []geom.Vec, triangle int) (a, b, c geom.Vec) {
	t := o.rig.Skin.Triangles[triangle]
	return at[t[0]], at[t[1]], at[t[2]]
}

func (o *oracle) skin(pose assets.Pose) (at []geom.Vec) {
	for i := range o.rig.Skin.Vertices {
		at = append(at, o.rig.Place(&pose, &o.rig.Skin.Vertices[i]))
	}
	return at
}

// winding is the generalised winding number, by Van Oosterom and Strackee's solid angle.
func (o *oracle) winding(at []geom.Vec, solid piece, p geom.Vec) (sum float64) {
	for _, t := range solid {
		a, b, c := o.corners(at, t)
		a, b, c = a.Sub(p), b.Sub(p), c.Sub(p)
		la, lb, lc := a.Len(), b.Len(), c.Len()
		sum += math.Atan2(a.Dot(b.Cross(c)), la*lb*lc+a.Dot(b)*lc+b.Dot(c)*la+c.Dot(a)*lb)
	}
	return sum / (2 * math.Pi)
}

// distance is to the nearest triangle; with outer, to the nearest that is not under another layer at rest.
func (o *oracle) distance(solid piece, p geom.Vec, outer bool) float64 {
	least := math.Inf(1)
	for _, t := range solid {
		a, b, c := o.corners(o.posed, t)
		if d := geom.ClosestOnTriangle(a, b, c, p).Dist(p); d < least && (!outer || !o.isBuried(solid, t)) {
			least = d
		}
	}
	return least
}

func (o *oracle) isBuried(solid piece, t int) bool {
	key := [2]int{len(solid), t}
	buried, known := o.buried[key]
	if !known {
		a, b, c := o.corners(o.rest, t)
		above := a.Add(b).Add(c).Scale(1.0/3).AddScaled(b.Sub(a).Cross(c.Sub(a)).Unit(), 0.0001)
		buried = o.winding(o.rest, solid, above) > 0.5
		o.buried[key] = buried
	}
	return buried
}

func (o *oracle) grid(triangle int, spacing float64, visit func(geom.Vec)) {
	a, b, c := o.corners(o.posed, triangle)
	n := math.Ceil(max(a.Dist(b), b.Dist(c), c.Dist(a)) / spacing)
	for i := 0.0; i <= n; i++ {
		for j := 0.0; i+j <= n; j++ {
			visit(a.AddScaled(b.Sub(a), i/n).AddScaled(c.Sub(a), j/n))
		}
	}
}

// depth is that of the deepest point of a grid over the skin.
func (o *oracle) depth(skin, solid piece) (deepest float64) {
	lo, hi := geom.V(9, 9, 9), geom.V(-9, -9, -9)
	for _, t := range solid {
		a, b, c := o.corners(o.posed, t)
		lo, hi = lo.Min(a).Min(b).Min(c), hi.Max(a).Max(b).Max(c)
	}
	// Depth changes no faster than position, so a measured point rules out those close to it.
	type known struct {
		at    geom.Vec
		depth float64
	}
	var measured []known
	measure := func(p geom.Vec) {
		if p.Max(lo).Min(hi) != p {
			return
		}
		enough := max(deepest*1.02, 2*millimetre)
		for _, k := range slices.Backward(measured) {
			if k.depth+k.at.Dist(p) < enough {
				return
			}
		}
		var depth float64
		switch winding := o.winding(o.posed, solid, p); {
		case winding > 0.5:
			depth = o.distance(solid, p, true)
		case winding < 0.1: // well away from an open end
			depth = -0.9 * o.distance(solid, p, false)
		}
		deepest, measured = max(deepest, depth), append(measured, known{p, depth})
	}
	for _, t := range skin {
		a, _, _ := o.corners(o.posed, t)
		measure(a)
	}
	for _, t := range skin {
		o.grid(t, 0.002, measure)
	}
	return deepest
}

type question struct {
	kind        Kind
	skin, solid piece
}

func (o *oracle) questions() (all []question) {
	torso := slices.Concat(o.bones(assets.Hips, assets.Chest),
		o.bones(assets.Right.Bone(assets.Clavicle), assets.Right.Bone(assets.Clavicle)),
		o.bones(assets.Left.Bone(assets.Clavicle), assets.Left.Bone(assets.Clavicle)))
	head := o.bones(assets.Neck, assets.LeftEye)
	var hand, forearm, elbow, arm [2]piece
	for _, s := range assets.Sides {
		hand[s] = o.bones(s.Bone(assets.Hand), s.DigitBone(assets.Little, 2))
		forearm[s] = o.bones(s.Bone(assets.Forearm), s.Bone(assets.ForearmTwist2))
		elbow[s] = o.piece(func(b assets.Bone, center geom.Vec) bool {
			return b == s.Bone(assets.UpperArm) && center.Dist(o.rig.Rest[b]) >= center.Dist(o.rig.Rest[s.Bone(assets.Forearm)])
		})
		arm[s] = slices.Concat(elbow[s], forearm[s])
	}
	for _, s := range assets.Sides {
		limb := slices.Concat(hand[s], forearm[s])
		all = append(all, question{BodyPenetration, limb, torso}, question{HeadPenetration, limb, head},
			question{HandCollision, hand[s], hand[s.Other()]}, question{HandInForearm, hand[s], arm[s.Other()]},
			question{ArmCollision, arm[s], arm[s.Other()]}, question{ArmCollision, elbow[s], torso})
		palm := o.bones(s.Bone(assets.Hand), s.DigitBone(assets.Thumb, 0))
		for d := range assets.DigitCount {
			all = append(all, question{FingertipInPalm, o.bones(s.DigitBone(d, 2), s.DigitBone(d, 2)), palm})
			for e := range assets.DigitCount {
				if e != d {
					all = append(all, question{FingerCollision, o.bones(s.DigitBone(d, 1), s.DigitBone(d, 2)), o.bones(s.DigitBone(e, 1), s.DigitBone(e, 2))})
				}
			}
		}
	}
	return all
}

// sample picks frames of the raw solve: its events, a kind at a time, at their worst and
// at their edges, and then fists that are closed too far and pushed into the face.
func sample(t *testing.T, in *Instrument, n int) (states []anim.State) {
	signer := must(signloop.New(in.rig, signloop.Options{Disable: []string{allOff}}))(t)
	texts := corpus.Sentences()
	if n < len(texts) {
		texts = []string{"Nice to meet you", "Please help me, table"}
	}
	run := must(in.Sweep(t.Context(), signer, Job{Texts: texts, Rates: []int{15}}))(t).Finest()
	run.Events = overlaps(run.Events)
	moments := run.Worst(n * 4 / 5)
	for i := range moments {
		moments[i].Peak = [...]float64{moments[i].Peak, moments[i].Start, moments[i].End + 1.0/30}[i/7%3]
	}
	for _, m := range moments {
		states = append(states, *must(signer.Perform(t.Context(), m.Text))(t).Play().At(m.Peak))
	}
	for i := 0; len(states) < n; i++ {
		performance := must(signer.Perform(t.Context(), []string{"yes", "sorry", "mother"}[i%3]))(t)
		state := *performance.Play().At(performance.Signs[0].Start)
		pose := &state.Pose
		across := in.rig.HandFrame(pose, assets.Right).Rot.Rotate(geom.Left)
		turn(pose, assets.Right.DigitBone(assets.Middle, 0), across, 0.3-0.02*float64(i))
		site := in.rig.Site([]string{"nose", "mouth", "chin", "eye", "ear", "throat", "forehead"}[i%7], assets.Right)
		into := in.rig.Place(pose, &site.Anchor).Sub(pose.Bones[assets.Right.DigitBone(assets.Middle, 1)].Pos)
		carry(pose, assets.Right.Bone(assets.Clavicle), geom.Transform{Rot: geom.Identity, Pos: into.AddScaled(site.Normal, 0.004)})
		states = append(states, state)
	}
	return states
}

func TestOverlapAgreesWithBruteForce(t *testing.T) { eachRig(t, compareOverlap) }

func compareOverlap(t *testing.T, rig *assets.Rig) {
	limits := [...]float64{maxBodyDepth, maxHeadDepth, maxFingerDepth, maxFingertipDepth, maxHandDepth, maxHandDepth, maxArmDepth}
	t.Parallel()
	in := New(rig)
	probe, o := in.NewProbe(assets.Right), oracle{rig: rig, buried: map[[2]int]bool{}}
	o.rest = o.skin(rig.RestPose())
	questions := o.questions()
	var fired Counts
	var apart float64
	for i, state := range sample(t, in, *oracleFrames) {
		var got, want [len(limits)]float64
		for _, e := range overlaps(probe.Look(&state)) {
			got[e.Kind] = max(got[e.Kind], e.Size*millimetre)
		}
		o.posed = o.skin(state.Pose)
		for _, q := range questions {
			want[q.kind] = max(want[q.kind], o.depth(q.skin, q.solid))
		}
		for kind, limit := range limits {
			if got[kind] == 0 && want[kind] <= limit {
				continue
			}
			fired[kind]++
			// The two sample different points, and each stops within 2% of the deepest.
			off := math.Abs(cmp.Or(got[kind], limit) - want[kind])
			if off > 0.6*millimetre+0.04*want[kind] {
				t.Errorf("frame %d, %s: %.1f mm, and %.1f mm by brute force", i, Kind(kind), got[kind]/millimetre, want[kind]/millimetre)
			}
			if want[kind] < 2*limit {
				apart = max(apart, off)
			}
		}
	}
	if fired.Total() < *oracleFrames/2 {
		t.Errorf("only %d overlaps were compared", fired.Total())
	}
	t.Logf("overlaps by kind %v; near a threshold the two are at most %.2f mm apart", fired[:len(limits)], apart/millimetre)
}

func TestGapAgreesWithBruteForce(t *testing.T) {
	eachRig(t, func(t *testing.T, rig *assets.Rig) {
		signer := must(signloop.New(rig, signloop.Options{}))(t)
		performance := must(signer.Perform(t.Context(), "mother"))(t)
		posed, o, contact := New(rig).model.Pose(), oracle{rig: rig}, performance.Contacts[0]
		var target piece
		for _, triangle := range contact.Target.Patch {
			target = append(target, int(triangle))
		}
		for _, early := range []float64{0.2, 0.05, 0} {
			pose := performance.Play().At(contact.Start - early).Pose
			o.posed = o.skin(pose)
			want := math.Inf(1)
			for _, triangle := range contact.Site.Patch {
				o.grid(int(triangle), 0.001, func(p geom.Vec) { want = min(want, o.distance(target, p, false)) })
			}
			posed.Set(&pose)
			if got := posed.Gap(contact.Site, contact.Target, 0); got > want+1e-6 || got < want-0.3*millimetre {
				t.Errorf("%g s early: %.2f mm, and %.2f mm by brute force", early, got/millimetre, want/millimetre)
			}
		}
	})
}
