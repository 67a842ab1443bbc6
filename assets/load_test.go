package assets_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"signloop/assets"
	"signloop/assets/avatar"
	"signloop/geom"
	"signloop/internal/gltf"
	"signloop/internal/testkit"
	"signloop/internal/testrig"
)

func wantSameRig(t *testing.T, got, want *assets.Rig) {
	t.Helper()
	const tolerance = 2e-4 // metres
	same := func(what any, a, b geom.Vec) {
		t.Helper()
		if !(a.Dist(b) < tolerance) {
			t.Fatalf("%v is at %.4f, want %.4f", what, a, b)
		}
	}
	if got.Has != want.Has {
		t.Fatalf("found bones %v, want %v", got.Report().Bones, want.Report().Bones)
	}
	for b := range assets.BoneCount {
		same(b, got.Rest[b], want.Rest[b])
	}
	for m, mesh := range want.Meshes {
		for i, v := range mesh.Vertices {
			other := got.Meshes[m].Vertices[i]
			same(mesh.Name, other.Pos, v.Pos)
			same("a normal", geom.V(float64(got.Meshes[m].Normals[i][2]), 0, 0), geom.V(float64(mesh.Normals[i][2]), 0, 0))
			if other.Bones != v.Bones {
				t.Fatalf("a vertex of %s follows %v, want %v", mesh.Name, other.Bones, v.Bones)
			}
		}
		if len(got.Meshes[m].Morphs) != len(mesh.Morphs) || !slices.Equal(got.Meshes[m].Triangles, mesh.Triangles) {
			t.Fatalf("%s has other morphs or triangles", mesh.Name)
		}
	}
	for _, side := range assets.Sides {
		same("the elbow's axis", got.Hands[side].ElbowAxis, want.Hands[side].ElbowAxis)
		for _, name := range want.SiteNames() {
			same(name, got.Site(name, side).Anchor.Pos, want.Site(name, side).Anchor.Pos)
		}
	}
}

func TestDisguisesGiveTheSameRig(t *testing.T) {
	for name, disguise := range disguises {
		t.Run(name, func(t *testing.T) {
			v := newVariant(t)
			disguise(v)
			wantSameRig(t, v.rig(), testrig.BuiltIn())
		})
	}
}

func TestEveryRigStandsUpAtLifeSize(t *testing.T) {
	testrig.Each(t, testrig.Signers, func(t *testing.T, rig *assets.Rig) {
		if hips := rig.Rest[assets.Hips]; hips.Dist(geom.V(0, 0.95, 0)) > 1e-6 {
			t.Errorf("the hips are at %v", hips)
		}
		if head := rig.Rest[assets.Head]; head.Y < 1.3 || head.Y > 1.7 || math.Abs(head.X) > 0.005 {
			t.Errorf("the head is at %v", head)
		}
		for _, side := range assets.Sides {
			hand, wrist := rig.Hands[side], rig.Rest[side.Bone(assets.Hand)]
			if wrist.X*side.Outward() < 0.2 {
				t.Errorf("the %s wrist is at %v", side, wrist)
			}
			if palm := hand.Frame.Rotate(geom.Forward); palm.Dot(geom.V(-side.Outward(), -1, 0).Unit()) < 0.5 {
				t.Errorf("the %s palm faces %.2f, want down or inward", side, palm)
			}
			upperArm := rig.Rest[side.Bone(assets.Forearm)].Sub(rig.Rest[side.Bone(assets.UpperArm)]).Unit()
			if bent := geom.AxisAngle(hand.ElbowAxis, math.Pi/2).Rotate(upperArm); bent.Z < 0.8 {
				t.Errorf("bending the %s elbow points the forearm along %.2f", side, bent)
			}
			for d, tip := range hand.Tips {
				if length := tip.Dist(rig.Rest[side.DigitBone(assets.Digit(d), 2)]); length < 0.01 || length > 0.05 {
					t.Errorf("the last segment of the %s %s is %.3f m long", side, assets.Digit(d), length)
				}
			}
		}
	})
}

func TestRefusalsNameWhatIsMissing(t *testing.T) {
	for name, want := range map[string]string{
		"four-fingers.vrm":              "missing right ring finger, left ring finger.",
		"khronos/Fox.glb":               "right thumb",
		"khronos/CesiumMan.glb":         "--write-map",
		"khronos/SimpleSkin.gltf":       "no hands or fingers",
		"khronos/AnimatedMorphCube.glb": "no skeleton",
	} {
		_, err := assets.Load(testkit.SharedFile(t, "rigs/"+name), "")
		if _, refused := errors.AsType[*assets.Refusal](err); !refused || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v, want a refusal with %q", name, err, want)
		}
	}
}

func (v variant) changeWeights(mesh int, change func(joints *[4]uint16, weights *[4]float32)) {
	attributes := v.Meshes[mesh].Primitives[0].Attributes
	joints, weights := testkit.Must(v.Joints(attributes["JOINTS_0"])), testkit.Must(v.Vec4s(attributes["WEIGHTS_0"]))
	for i := range joints {
		change(&joints[i], &weights[i])
	}
	attributes["JOINTS_0"], attributes["WEIGHTS_0"] = v.AddJoints(joints), v.AddVec4s(weights)
}

func TestDamagedRigsAreRefused(t *testing.T) {
	for want, damage := range map[string]func(v variant){
		"rightIndexIntermediate (joint \"RightHandIndex2\") is 0 m from rightIndexProximal": func(v variant) {
			v.setLocal(v.node("RightHandIndex2"), mgl64.Ident4())
		},
		"leftHand":           func(v variant) { v.setLocal(v.node("LeftHand"), mgl64.Ident4()) },
		"do not make a body": func(v variant) { v.wrap(mgl64.Scale3D(0, 0, 0)) },
		"missing head.":      func(v variant) { v.Nodes[v.node("Head")].Name = "Kopf" },
		"no mesh":            func(v variant) { v.Scenes[0].Nodes = []int{v.node("Hips")} },
		"joint 999": func(v variant) {
			v.changeWeights(0, func(joints *[4]uint16, _ *[4]float32) { joints[0] = 999 })
		},
		"no skin is weighted": func(v variant) {
			for mesh := range v.Meshes {
				v.changeWeights(mesh, func(_ *[4]uint16, weights *[4]float32) { *weights = [4]float32{} })
			}
		},
		"damaged glTF": func(v variant) {
			v.changeBinds(func(_ int, m mgl64.Mat4) mgl64.Mat4 { return m.Mul(math.NaN()) })
		},
	} {
		v := newVariant(t)
		damage(v)
		if _, err := v.parse(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestWeightsNeedNotSumToOne(t *testing.T) {
	v := newVariant(t)
	for mesh := range v.Meshes {
		v.changeWeights(mesh, func(_ *[4]uint16, weights *[4]float32) {
			for i := range weights {
				weights[i] *= 4
			}
		})
	}
	wantSameRig(t, v.rig(), testrig.BuiltIn())
}

func TestNodesMaySetTheProportions(t *testing.T) {
	v := newVariant(t)
	head := v.node("Head")
	v.setLocal(head, v.Nodes[head].Local().Mul4(mgl64.Scale3D(1.5, 1.5, 1.5)))
	height := func(rig *assets.Rig) float64 { return rig.Heights().Crown[1] - rig.Rest[assets.Head].Y }
	if got, want := height(v.rig()), 1.5*height(testrig.BuiltIn()); math.Abs(got-want) > 0.002 {
		t.Errorf("the enlarged head is %.3f m tall, want %.3f", got, want)
	}
}

func TestAnUnskinnedMeshRidesItsBone(t *testing.T) {
	v := newVariant(t)
	position := v.AddVec3s([][3]float32{{0, 0, 0}, {0.01, 0, 0}, {0, 0.01, 0}})
	v.Meshes = append(v.Meshes, gltf.Mesh{Primitives: []gltf.Primitive{{Attributes: gltf.Attributes{"POSITION": position}}}})
	v.Nodes = append(v.Nodes, gltf.Node{Name: "watch", Mesh: new(len(v.Meshes) - 1)})
	hand := &v.Nodes[v.node("LeftHand")]
	hand.Children = append(hand.Children, len(v.Nodes)-1)
	v.turn("LeftArm", 40, mgl64.Vec3{0, 0, 1})

	rig := v.rig()
	watch, bone := rig.Meshes[len(rig.Meshes)-1], assets.Left.Bone(assets.Hand)
	if first := watch.Vertices[0]; first.Bones[0] != bone || first.Pos.Dist(rig.Rest[bone]) > 1e-5 {
		t.Errorf("the watch is at %v on %v, want at the wrist", first.Pos, first.Bones[0])
	}
	if watch.Material == nil || watch.Normals[0] == [3]float32{} {
		t.Error("a mesh with no material or normals should be given them")
	}
}

func wantFinite(t *testing.T, rig *assets.Rig) {
	sum := 0.0
	for _, mesh := range rig.Meshes {
		for i, v := range mesh.Vertices {
			sum += v.Pos.Len() + float64(v.Weights[0]+mesh.Normals[i][0])
		}
	}
	for _, side := range assets.Sides {
		hand := rig.Hands[side]
		sum += hand.Frame.W + hand.ElbowAxis.Len() + hand.Tips[0].Len()
		for _, name := range rig.SiteNames() {
			site := rig.Site(name, side)
			sum += site.Anchor.Pos.Len() + float64(site.Anchor.Weights[0]) + 1/site.Normal.Len()
		}
	}
	if math.IsNaN(sum) || math.IsInf(sum, 0) {
		t.Error("the rig holds a number that is not finite")
	}
}

func TestRandomDamageGivesAnErrorOrAFiniteRig(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sizes := []float64{0, 1e-30, 1e-4, -1, 3, 1e4, 1e20}
	for range 200 {
		v := newVariant(t)
		joints := v.Skins[0].Joints
		node, other, size := joints[random.IntN(len(joints))], joints[random.IntN(len(joints))], sizes[random.IntN(len(sizes))]
		switch random.IntN(5) {
		case 0:
			v.setLocal(node, v.Nodes[node].Local().Mul4(mgl64.Scale3D(size, 1, size)))
		case 1:
			v.setLocal(node, mgl64.Translate3D(size, 0, size/10))
		case 2:
			v.Nodes[node].Name, v.Nodes[other].Name = v.Nodes[other].Name, v.Nodes[node].Name
		case 3:
			v.changeBinds(func(joint int, m mgl64.Mat4) mgl64.Mat4 {
				if joint == node {
					return m.Mul4(mgl64.Scale3D(size, size, 1))
				}
				return m
			})
		case 4:
			v.changeWeights(random.IntN(3), func(joints *[4]uint16, weights *[4]float32) {
				joints[0], weights[0] = uint16(node%len(v.Skins[0].Joints)), float32(size)
			})
		}
		if rig, err := v.parse(); err == nil {
			wantFinite(t, rig)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	b.Run(avatar.Name, func(b *testing.B) {
		for b.Loop() {
			testkit.Must(avatar.Load(avatar.Look{}))
		}
	})
	b.Run("VALID", func(b *testing.B) {
		path := testkit.SharedFile(b, "rigs/"+testrig.Signers[0])
		for b.Loop() {
			testkit.Must(assets.Load(path, ""))
		}
	})
}
