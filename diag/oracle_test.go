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
	"signloop/corpus"
	"signloop/geom"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

var oracleFrames = flag.Int("frames", 6, "frames of the raw solve on each rig to compare with the brute-force test")

// An oracle measures overlap with no tree: it skins every vertex and
// sums the solid angle of every triangle. It shares no code with package skin.
type oracle struct {
	rig         *assets.Rig
	rest, posed []geom.Vec
	edges       map[[2]int32]bool // of the whole skin
}

type piece []int // triangles

func (o *oracle) piece(has func(bone assets.Bone, center geom.Vec) bool) (p piece) {
	for t, owner := range o.rig.Skin.Owner {
		if a, b, c := o.corners(o.rest, t); o.rig.Skin.Kind[t] != assets.Hair && has(owner, a.Add(b).Add(c).Scale(1.0/3)) {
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

// cuts returns the loops of edges along which a piece was cut from the rest. The mesh's own holes are not among them.
func (o *oracle) cuts(solid piece) (loops [][][2]int32) {
	edges := func(triangles piece) (list [][2]int32, set map[[2]int32]bool) {
		set = map[[2]int32]bool{}
		for _, t := range triangles {
			for k, from := range o.rig.Skin.Triangles[t] {
				edge := [2]int32{from, o.rig.Skin.Triangles[t][(k+1)%3]}
				list, set[edge] = append(list, edge), true
			}
		}
		return list, set
	}
	if o.edges == nil {
		_, o.edges = edges(o.bones(0, assets.BoneCount))
	}
	list, own := edges(solid)
	for _, edge := range list {
		if back := [2]int32{edge[1], edge[0]}; !own[back] && o.edges[back] {
			loop := [][2]int32{back}
			loops = slices.DeleteFunc(loops, func(other [][2]int32) bool {
				meets := slices.ContainsFunc(other, func(e [2]int32) bool { return e[0] == back[1] || e[1] == back[0] })
				if meets {
					loop = append(loop, other...)
				}
				return meets
			})
			loops = append(loops, loop)
		}
	}
	return loops
}

// shell is a piece's triangles, and a fan over each cut.
func (o *oracle) shell(at []geom.Vec, solid piece, cuts [][][2]int32) (shell [][3]geom.Vec) {
	for _, t := range solid {
		a, b, c := o.corners(at, t)
		shell = append(shell, [3]geom.Vec{a, b, c})
	}
	for _, loop := range cuts {
		var middle geom.Vec
		for _, edge := range loop {
			middle = middle.AddScaled(at[edge[0]], 1/float64(len(loop)))
		}
		for _, edge := range loop {
			shell = append(shell, [3]geom.Vec{at[edge[0]], at[edge[1]], middle})
		}
	}
	return shell
}

// winding is the generalised winding number, by Van Oosterom and Strackee's solid angle.
func winding(shell [][3]geom.Vec, p geom.Vec) (sum float64) {
	for i := range shell {
		a, b, c := shell[i][0].Sub(p), shell[i][1].Sub(p), shell[i][2].Sub(p)
		la, lb, lc := a.Len(), b.Len(), c.Len()
		sum += math.Atan2(a.Dot(b.Cross(c)), la*lb*lc+a.Dot(b)*lc+b.Dot(c)*la+c.Dot(a)*lb)
	}
	return sum / (2 * math.Pi)
}

// distance is to the nearest triangle that counts.
func distance(shell [][3]geom.Vec, p geom.Vec, counts func(int) bool) float64 {
	least := math.Inf(1)
	for i, t := range shell {
		// No point of a triangle is further from a corner than the two edges there are long.
		if t[0].Dist(p)-max(t[0].Dist(t[1]), t[0].Dist(t[2])) > least {
			continue
		}
		if d := geom.ClosestOnTriangle(t[0], t[1], t[2], p).Dist(p); d < least && counts(i) {
			least = d
		}
	}
	return least
}

func every(int) bool { return true }

// A solid is a piece that skin can be inside.
type solid struct {
	piece
	cuts   [][][2]int32
	atRest [][3]geom.Vec
	shows  map[int]bool
}

func (o *oracle) solid(p piece) *solid {
	cuts := o.cuts(p)
	return &solid{p, cuts, o.shell(o.rest, p, cuts), map[int]bool{}}
}

// outer reports whether a triangle of the shell is skin that shows at rest, at its middle or by a corner, from any of 27 directions.
func (s *solid) outer(i int) bool {
	if shows, known := s.shows[i]; known || i >= len(s.piece) {
		return shows
	}
	a, b, c := s.atRest[i][0], s.atRest[i][1], s.atRest[i][2]
	normal := b.Sub(a).Cross(c.Sub(a)).Unit()
	center := a.Add(b).Add(c).Scale(1.0 / 3)
	spots := []geom.Vec{center, center.Lerp(a, 0.9), center.Lerp(b, 0.9), center.Lerp(c, 0.9)}
	for n := 0; n < 27*len(spots) && !s.shows[i]; n++ {
		k, from := n%27, spots[n/27].AddScaled(normal, 0.0001)
		toward := geom.V(float64((k+1)%3-1), float64((k/3+1)%3-1), float64((k/9+1)%3-1)).AddScaled(normal, 0.1)
		s.shows[i] = toward.Dot(normal) > 0 && !slices.ContainsFunc(s.atRest, func(t [3]geom.Vec) bool {
			a, b, c := t[0].Sub(from), t[1].Sub(from), t[2].Sub(from)
			facing := a.Cross(b).Dot(c)
			return a.Cross(b).Dot(toward)*facing > 0 && b.Cross(c).Dot(toward)*facing > 0 && c.Cross(a).Dot(toward)*facing > 0
		})
	}
	return s.shows[i]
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
func (o *oracle) depth(skin piece, in *solid) (deepest float64) {
	shell := o.shell(o.posed, in.piece, in.cuts)
	lo, hi := geom.V(9, 9, 9), geom.V(-9, -9, -9)
	for _, t := range shell {
		lo, hi = lo.Min(t[0]).Min(t[1]).Min(t[2]), hi.Max(t[0]).Max(t[1]).Max(t[2])
	}
	// Depth changes no faster than position, so a measured point rules out those close to it, short of a cap.
	type known struct {
		at           geom.Vec
		depth, toCap float64
	}
	var measured []known
	measure := func(p geom.Vec) {
		if p.Max(lo).Min(hi) != p {
			return
		}
		enough := max(deepest*1.02, 2*millimetre)
		for _, k := range slices.Backward(measured) {
			if apart := k.at.Dist(p); k.depth+apart < enough && apart < k.toCap {
				return
			}
		}
		// Behind the wall of the mouth a point is deep at once, so one in the mouth bounds its neighbours as if it were too.
		number, depth := winding(shell, p), distance(shell, p, in.outer)
		switch toAny := distance(shell, p, every); {
		case number > 0.5:
			deepest = max(deepest, depth)
		case number < 0.1 && toAny == depth: // outside, and well away from a hole
			depth *= -0.9
		}
		measured = append(measured, known{p, depth, distance(shell[len(in.piece):], p, every)})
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
	kind  Kind
	skin  piece
	solid *solid
}

func (o *oracle) questions() (all []question) {
	torso := o.solid(slices.Concat(o.bones(assets.Hips, assets.Chest),
		o.bones(assets.Right.Bone(assets.Clavicle), assets.Right.Bone(assets.Clavicle)),
		o.bones(assets.Left.Bone(assets.Clavicle), assets.Left.Bone(assets.Clavicle))))
	head := o.solid(o.bones(assets.Neck, assets.LeftEye))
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
			question{HandCollision, hand[s], o.solid(hand[s.Other()])}, question{HandInForearm, hand[s], o.solid(arm[s.Other()])},
			question{ArmCollision, arm[s], o.solid(arm[s.Other()])}, question{ArmCollision, elbow[s], torso})
		palm := o.solid(o.bones(s.Bone(assets.Hand), s.DigitBone(assets.Thumb, 0)))
		beyondFirst := func(d assets.Digit) piece { return o.bones(s.DigitBone(d, 1), s.DigitBone(d, 2)) }
		for d := range assets.DigitCount {
			all = append(all, question{FingertipInPalm, o.bones(s.DigitBone(d, 2), s.DigitBone(d, 2)), palm})
			for e := range assets.DigitCount {
				if e != d {
					all = append(all, question{FingerCollision, beyondFirst(d), o.solid(beyondFirst(e))})
				}
			}
		}
	}
	return all
}

// sample picks frames of the raw solve: its events, a kind at a time, at their worst and
// at their edges, and then fists that are closed too far and pushed into the face.
func sample(t *testing.T, in *Instrument, n int) (states []anim.State) {
	signer := testkit.Must(signloop.New(in.rig, signloop.Options{Disable: []string{allOff}}))
	texts := corpus.Sentences()
	if n < 20 {
		texts = []string{"Nice to meet you", "Please help me eat", "I think"}
	}
	run := testkit.Must(in.Sweep(t.Context(), signer, Job{Texts: texts, Rates: []int{15}})).Finest()
	run.Events = overlaps(run.Events)
	moments := run.Worst(n)
	for i := range moments {
		moments[i].Peak = [...]float64{moments[i].Peak, moments[i].Start, moments[i].End + 1.0/30}[i/7%3]
	}
	for _, m := range moments {
		states = append(states, *testkit.Must(signer.Perform(t.Context(), m.Text)).Play().At(m.Peak))
	}
	faceSites := []string{"nose", "mouth", "chin", "eye", "ear", "throat", "forehead"}
	for i := range max(n/7, len(faceSites)) {
		performance := testkit.Must(signer.Perform(t.Context(), []string{"yes", "sorry", "mother"}[i%3]))
		state := *performance.Play().At(performance.Signs[0].Start)
		pose := &state.Pose
		across := in.rig.HandFrame(pose, assets.Right).Rot.Rotate(geom.Left)
		turn(pose, assets.Right.DigitBone(assets.Middle, 0), across, 0.3-0.02*float64(i))
		site := in.rig.Site(faceSites[i%len(faceSites)], assets.Right)
		into := in.rig.Place(pose, &site.Anchor).Sub(pose.Bones[assets.Right.DigitBone(assets.Middle, 1)].Pos)
		carry(pose, assets.Right.Bone(assets.Clavicle), geom.Transform{Rot: geom.Identity, Pos: into.AddScaled(site.Normal, 0.004)})
		states = append(states, state)
	}
	return states
}

func TestOverlapAgreesWithBruteForce(t *testing.T) {
	testrig.Each(t, testrig.Signers[:1], compareOverlap)
}

func compareOverlap(t *testing.T, rig *assets.Rig) {
	limits := [...]float64{maxBodyDepth, maxHeadDepth, maxFingerDepth, maxFingertipDepth, maxHandDepth, maxHandDepth, maxArmDepth}
	t.Parallel()
	in := New(rig)
	probe, o := in.NewProbe(assets.Right), oracle{rig: rig}
	o.rest = o.skin(rig.RestPose())
	questions := o.questions()
	var fired Counts
	var apart float64
	for i, state := range sample(t, in, *oracleFrames) {
		var got, want [len(limits)]float64
		events := overlaps(lookFor(probe, &state, artifact, hidden))
		for _, e := range events {
			if e.Parts[1] != "hair" { // which has no winding number
				got[e.Kind] = max(got[e.Kind], e.Size*millimetre)
			}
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
			// The two sample different points, and each stops within 2% of the deepest. Far
			// in, depth peaks in a ridge between two walls, which a sample can miss by more.
			allowed := 0.6 * millimetre
			if want[kind] > 2*limit {
				allowed = 1.5*millimetre + 0.04*want[kind]
			}
			off := math.Abs(cmp.Or(got[kind], limit) - want[kind])
			if off > allowed {
				t.Errorf("frame %d, %s: %.1f mm, and %.1f mm by brute force: %+v",
					i, Kind(kind), got[kind]/millimetre, want[kind]/millimetre, ofKind(events, Kind(kind)))
			}
			if want[kind] <= 2*limit {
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
	testrig.Each(t, testrig.Signers[:1], func(t *testing.T, rig *assets.Rig) {
		signer := testkit.Must(signloop.New(rig, signloop.Options{}))
		performance := testkit.Must(signer.Perform(t.Context(), "mother"))
		posed, o, contact := New(rig).model.Pose(), oracle{rig: rig}, performance.Contacts[0]
		var target piece
		for _, triangle := range contact.Target.Patch {
			target = append(target, int(triangle))
		}
		for _, early := range []float64{0.2, 0.05, 0} {
			pose := performance.Play().At(contact.Start - early).Pose
			o.posed = o.skin(pose)
			want, shell := math.Inf(1), o.shell(o.posed, target, nil)
			for _, triangle := range contact.Site.Patch {
				o.grid(int(triangle), 0.001, func(p geom.Vec) { want = min(want, distance(shell, p, every)) })
			}
			posed.Set(&pose)
			if got := posed.Gap(contact.Site, contact.Target, 0); got > want+1e-6 || got < want-0.3*millimetre {
				t.Errorf("%g s early: %.2f mm, and %.2f mm by brute force", early, got/millimetre, want/millimetre)
			}
		}
	})
}
