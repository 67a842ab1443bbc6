package fingers

import (
	"math"
	"slices"
	"sync"
	"testing"

	"signloop/asl"
	"signloop/assets"
	"signloop/geom"
	"signloop/ik"
	"signloop/internal/skin"
	"signloop/internal/testrig"
)

// artifactDepth is the overlap, in metres, at which a sweep reports fingers.
const artifactDepth = 0.004

// bench measures the left hand's skin, which the shaper never sees posed.
type bench struct {
	*Shaper
	rig   *assets.Rig
	skin  *skin.Posed
	watch *skin.Watch
}

const benchSide = assets.Left

func newBench(rig *assets.Rig) *bench {
	b := &bench{Shaper: NewShapers(rig)[benchSide], rig: rig, skin: skin.NewModel(rig).Pose()}
	var pairs []skin.Pair
	for d := range assets.DigitCount {
		pairs = append(pairs, skin.Pair{Skin: skin.Tip(benchSide, d), Solid: skin.Palm(benchSide)})
		for other := range assets.DigitCount {
			if other != d {
				pairs = append(pairs, skin.Pair{Skin: skin.Digit(benchSide, d), Solid: skin.Digit(benchSide, other)})
			}
		}
	}
	b.watch = b.skin.Watch(skin.Gauge{Least: artifactDepth, Precision: 0.02}, benchSide.Bone(assets.Hand), pairs...)
	return b
}

func (b *bench) hold(f *ik.Fingers) {
	pose := b.rig.RestPose()
	frame := b.rig.HandFrame(&pose, benchSide)
	var bones ik.DigitPose
	b.Hand.Pose(f, &bones)
	for i := range bones {
		pose.Bones[benchSide.DigitBone(assets.Thumb, 0)+assets.Bone(i)] = frame.Mul(bones[i])
	}
	b.skin.Set(&pose)
}

func (b *bench) overlap(f *ik.Fingers) skin.Overlap {
	b.hold(f)
	return b.watch.Deepest()
}

func (b *bench) overlapAlong(r *Route) skin.Overlap {
	const steps = 12
	for i := 1; i < steps; i++ {
		var f ik.Fingers
		r.along(float64(i)/steps, &f)
		if o := b.overlap(&f); o.Depth > 0 {
			return o
		}
	}
	return skin.Overlap{}
}

func (b *bench) tips(f *ik.Fingers) [assets.DigitCount]geom.Vec {
	var bones ik.DigitPose
	b.Hand.Pose(f, &bones)
	return b.Hand.Tips(&bones)
}

func everyShape(s *Shaper) (shapes []*Shape) {
	for _, name := range asl.HandshapeNames() {
		if shape := s.Shape(name); shape.Name == name {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func TestEveryRig(t *testing.T) {
	testrig.Each(t, testrig.Signers, func(t *testing.T, rig *assets.Rig) {
		b := newBench(rig)
		t.Run("shapes are clear and in range", b.testShapes)
		t.Run("pinches touch", b.testPinches)
		t.Run("R is crossed", b.testCrossed)
		t.Run("wiggles are clear", b.testWiggles)
		t.Run("routes are clear", b.testRoutes)
	})
}

func (b *bench) testShapes(t *testing.T) {
	for _, shape := range everyShape(b.Shaper) {
		if o := b.overlap(&shape.Angles); o.Depth > 0 {
			t.Errorf("%s: %s is %.1f mm into %s", shape.Name, o.Bone, 1000*o.Depth, o.Into)
		}
		for _, free := range freedoms {
			if over := ranges(free.digit)[free.angle].excess(*free.in(&shape.Angles)); !(math.Abs(over) < 1e-9) {
				t.Errorf("%s: %v is %g rad out of range", shape.Name, free, over)
			}
		}
	}
}

func (b *bench) testPinches(t *testing.T) {
	lastSegment := func(d assets.Digit) *assets.Site {
		site := &assets.Site{}
		for i, owner := range b.rig.Skin.Owner {
			if owner == benchSide.DigitBone(d, last) {
				site.Patch = append(site.Patch, int32(i))
			}
		}
		return site
	}
	thumb := lastSegment(assets.Thumb)
	for _, name := range []string{"o", "d", "f", "6", "7", "8", "flat_o", "baby_o", "flat_n"} {
		shape := b.Shape(name)
		b.hold(&shape.Angles)
		if gap := b.skin.Gap(thumb, lastSegment(assets.Digit(shape.written.Finger)), 0); gap > 0.002 {
			t.Errorf("%s: the thumb is %.1f mm from its finger", name, 1000*gap)
		}
	}
}

func (b *bench) testCrossed(t *testing.T) {
	tips := b.tips(&b.Shape("r").Angles)
	apart := tips[assets.Middle].Sub(tips[assets.Index])
	if towardThumb := -benchSide.Outward() * apart.X; towardThumb < 0.003 || apart.Z > 0 {
		t.Errorf("the middle tip is %v from the index's", apart)
	}
}

func (b *bench) testWiggles(t *testing.T) {
	for _, shape := range everyShape(b.Shaper) {
		for i := range 8 {
			f := shape.Angles
			b.Wiggle(&f, shape, float64(i+1)/16, 0.6)
			if o := b.overlap(&f); o.Depth > 0 {
				t.Errorf("%s: %s is %.1f mm into %s", shape.Name, o.Bone, 1000*o.Depth, o.Into)
				break
			}
		}
	}
	five := b.Shape("5")
	f := five.Angles
	for _, u := range []float64{0, 1} {
		if b.Wiggle(&f, five, u, 0.6); b.tips(&f)[assets.Index].Dist(b.tips(&five.Angles)[assets.Index]) > 1e-9 {
			t.Errorf("a wiggle is not at rest at %g", u)
		}
	}
	b.Wiggle(&f, five, 0.4, 0.6)
	if moved := b.tips(&f)[assets.Index].Dist(b.tips(&five.Angles)[assets.Index]); moved < 0.01 {
		t.Errorf("the index of a wiggling 5 moved %.1f mm", 1000*moved)
	}
}

// testRoutes tries every pair among the shapes that tangle most.
func (b *bench) testRoutes(t *testing.T) {
	names := []string{"a", "b", "e", "k", "m", "n", "o", "r", "s", "t", "u", "w", "y", "flat_o", "closed_x"}
	for i, from := range names {
		for _, to := range names[:i] {
			if o := b.overlapAlong(b.Route(b.Shape(from), b.Shape(to))); o.Depth > 0 {
				t.Errorf("%s to %s: %s is %.1f mm into %s", from, to, o.Bone, 1000*o.Depth, o.Into)
			}
		}
	}
}

func TestPlainBlendFromSToTCollides(t *testing.T) {
	b := newBench(testrig.BuiltIn())
	if b.overlapAlong(Direct(b.Shape("s"), b.Shape("t"))).Depth == 0 {
		t.Error("the bench misses a thumb passing through the index")
	}
}

func TestEveryRouteIsClearBriefAndFreeOfFlicker(t *testing.T) {
	const rate, plainSeconds, flickerSeconds = 120, 0.15, 0.1
	b := &bench{Shaper: NewShaper(testrig.BuiltIn(), assets.Right)}
	shapes := everyShape(b.Shaper)
	var total, count float64
	for _, from := range shapes {
		for _, to := range shapes {
			route := b.Route(from, to)
			seconds := max(route.Seconds, plainSeconds)
			total, count = total+seconds, count+1
			// Setting off and stopping may each be a reversal, depending on the neighbouring signs.
			var headings, turnedAt [assets.DigitCount]geom.Vec
			var turnedWhen [assets.DigitCount]float64
			before := b.tips(&from.Angles)
			turnedAt = before
			steps := int(math.Ceil(seconds * rate))
			var h posedHand
			for i := 1; i <= steps+1; i++ {
				var f ik.Fingers
				route.At(float64(i)/rate/seconds, &f)
				if b.pose(&f, &h); b.deepest(&h) > artifactDepth*0.7 {
					t.Fatalf("%s to %s: capsules overlap by %.1f mm", from.Name, to.Name, 1000*b.deepest(&h))
				}
				now, tips := min(float64(i-1)/rate, seconds), b.Hand.Tips(&h.bones)
				for d, tip := range tips {
					heading := tip.Sub(before[d])
					if i > steps || heading.Dot(headings[d]) < 0 {
						if now-turnedWhen[d] < flickerSeconds && before[d].Dist(turnedAt[d]) > 0.001 {
							t.Errorf("%s to %s: the %s turns at %.3f and %.3f s", from.Name, to.Name, assets.Digit(d), turnedWhen[d], now)
						}
						turnedAt[d], turnedWhen[d] = before[d], now
					}
					headings[d] = heading
				}
				before = tips
			}
		}
	}
	if mean := total / count; mean > 0.17 {
		t.Errorf("a route takes %.3f s on average", mean)
	}
}

func TestRoutesEndOnTheirShapesAndPlainOnesAreSmoothstep(t *testing.T) {
	s := NewShaper(testrig.BuiltIn(), assets.Right)
	var got, want ik.Fingers
	fist, tucked := s.Shape("s"), s.Shape("t")
	for u, shape := range []*Shape{tucked, fist} {
		s.Route(tucked, fist).At(float64(u), &got)
		for _, free := range freedoms {
			if math.Abs(*free.in(&got)-*free.in(&shape.Angles)) > 1e-12 {
				t.Fatalf("at %d the route is not at %s", u, shape.Name)
			}
		}
	}
	plain := s.Route(s.Shape("5"), s.Shape("claw"))
	plain.At(0.25, &got)
	want.Blend(&s.Shape("5").Angles, &s.Shape("claw").Angles, geom.Smoothstep(0, 1, 0.25))
	if got != want || plain.Seconds != 0 {
		t.Errorf("5 to claw is not a plain blend; it needs %g s", plain.Seconds)
	}
	if n := testing.AllocsPerRun(10, func() { plain.At(0.3, &got); s.Wiggle(&got, fist, 0.5, 1) }); n > 0 {
		t.Errorf("a step allocates %g times", n)
	}
	if s.Shape("u") != s.Shape("h") || s.Shape("fist") != nil {
		t.Error("an alias or an unknown name is looked up wrongly")
	}
}

func TestAnswersDoNotDependOnOrderOrGoroutine(t *testing.T) {
	names := []string{"s", "t", "m", "r", "u", "e"}
	midpoints := func(s *Shaper, names []string) map[string]ik.Fingers {
		found := map[string]ik.Fingers{}
		for _, from := range names {
			for _, to := range names {
				var f ik.Fingers
				s.Route(s.Shape(from), s.Shape(to)).At(0.4, &f)
				found[from+to] = f
			}
		}
		return found
	}
	want := midpoints(NewShaper(testrig.BuiltIn(), assets.Right), names)
	slices.Reverse(names)
	var workers sync.WaitGroup
	for _, s := range NewShapers(testrig.BuiltIn()) {
		workers.Go(func() {
			for pair, got := range midpoints(s, names) {
				if got != want[pair] {
					t.Errorf("%s differs", pair)
				}
			}
		})
	}
	workers.Wait()
}

func BenchmarkNewShapers(b *testing.B) {
	rig := testrig.BuiltIn()
	for b.Loop() {
		NewShapers(rig)
	}
}

func BenchmarkFitShape(b *testing.B) {
	s := NewShaper(testrig.BuiltIn(), assets.Right)
	shape, _ := asl.LookUpHandshape("m")
	for b.Loop() {
		s.fit(&shape)
	}
}

func BenchmarkPlanDetour(b *testing.B) {
	s := NewShaper(testrig.BuiltIn(), assets.Right)
	for b.Loop() {
		s.plan(s.Shape("s"), s.Shape("t"))
	}
}

func BenchmarkRouteAt(b *testing.B) {
	s := NewShaper(testrig.BuiltIn(), assets.Right)
	route := s.Route(s.Shape("s"), s.Shape("t"))
	var f ik.Fingers
	for b.Loop() {
		route.At(0.4, &f)
	}
}
