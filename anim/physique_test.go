package anim_test

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"signloop/assets"
	"signloop/assets/avatar"
	"signloop/geom"
	"signloop/internal/gltf"
	"signloop/internal/testkit"
)

// physique is a way to reshape and dress the built-in avatar.
type physique struct {
	Arms, Hands, Head, Chest float64 // multiples of its length, size, size and depth
	Sleeve, Flare            float64 // metres more of radius all along, and more again at the wrist
	Cuff                     float64 // metres further down the arm
	Layer                    float64 // metres outside its top at which it wears another; 0 for none
}

// randomPhysique spans the realistic and lightly stylised avatars that have been measured.
func randomPhysique(r *rand.Rand) physique {
	between := func(least, most float64) float64 { return least + (most-least)*r.Float64() }
	half := func(most float64) float64 { return max(0, between(-most, most)) } // half have none
	return physique{
		Arms: between(0.92, 1.1), Hands: between(0.9, 1.25), Head: between(0.9, 1.3), Chest: between(0.9, 1.5),
		Sleeve: half(0.015), Flare: half(0.025), Cuff: half(0.025), Layer: half(0.015),
	}
}

// tailor holds the built-in avatar's file, whose joints are its first nodes and are not turned.
type tailor struct {
	*gltf.Document
	physique
	joints []geom.Vec // where they were
}

func (p physique) rig() *assets.Rig {
	t := tailor{Document: testkit.Must(gltf.Parse(avatar.GLB())), physique: p}
	for _, world := range t.Worlds()[:len(t.Skins[0].Joints)] {
		t.joints = append(t.joints, geom.V(world[12], world[13], world[14]))
	}
	top := &t.Meshes[slices.IndexFunc(t.Meshes, func(m gltf.Mesh) bool { return m.Name == "top" })].Primitives[0]
	t.reshape(top, t.loosen)
	if p.Layer > 0 {
		t.addLayer(top)
	}
	for i := range t.Meshes {
		t.reshape(&t.Meshes[i].Primitives[0], t.grow)
	}
	t.moveJoints()
	var file bytes.Buffer
	if err := t.WriteGLB(&file); err != nil {
		panic(err)
	}
	return testkit.Must(assets.Parse("physique.glb", file.Bytes()))
}

// reshape moves each vertex by the blend of what each of its joints would do with it.
func (t *tailor) reshape(p *gltf.Primitive, move func(joint string, at geom.Vec) geom.Vec) {
	positions := testkit.Must(t.Vec3s(p.Attributes["POSITION"]))
	joints, weights := testkit.Must(t.Joints(p.Attributes["JOINTS_0"])), testkit.Must(t.Vec4s(p.Attributes["WEIGHTS_0"]))
	for i, at := range positions {
		var moved geom.Vec
		for k, joint := range joints[i] {
			moved = moved.AddScaled(move(t.Nodes[joint].Name, geom.V(float64(at[0]), float64(at[1]), float64(at[2]))), float64(weights[i][k]))
		}
		positions[i] = [3]float32{float32(moved.X), float32(moved.Y), float32(moved.Z)}
	}
	p.Attributes["POSITION"] = t.AddVec3s(positions)
}

func (t *tailor) joint(name string) geom.Vec {
	return t.joints[slices.IndexFunc(t.Nodes, func(n gltf.Node) bool { return n.Name == name })]
}

// arm finds the joints of the arm that a joint belongs to, and which part of it that is: Arm, ForeArm or Hand.
func (t *tailor) arm(joint string) (shoulder, elbow, wrist geom.Vec, part string) {
	for _, side := range []string{"Left", "Right"} {
		for _, part := range []string{"Arm", "ForeArm", "Hand"} {
			if strings.HasPrefix(joint, side+part) {
				return t.joint(side + "Arm"), t.joint(side + "ForeArm"), t.joint(side + "Hand"), part
			}
		}
	}
	return shoulder, elbow, wrist, ""
}

func (t *tailor) loosen(joint string, at geom.Vec) geom.Vec {
	shoulder, elbow, wrist, part := t.arm(joint)
	switch part {
	case "":
		return at
	case "Arm":
		return at.AddScaled(at.Sub(shoulder).Reject(elbow.Sub(shoulder).Unit()).Unit(), t.Sleeve)
	}
	axis, along := wrist.Sub(elbow).Unit(), geom.ClosestOnSegment(elbow, wrist, at)
	return at.AddScaled(at.Sub(elbow).Reject(axis).Unit(), t.Sleeve+t.Flare*along*along).AddScaled(axis, t.Cuff*along)
}

func (t *tailor) addLayer(under *gltf.Primitive) {
	layer := gltf.Primitive{Attributes: maps.Clone(under.Attributes), Indices: under.Indices, Material: under.Material}
	positions := testkit.Must(t.Vec3s(under.Attributes["POSITION"]))
	for i, normal := range testkit.Must(t.Vec3s(under.Attributes["NORMAL"])) {
		for axis, n := range normal {
			positions[i][axis] += n * float32(t.Layer)
		}
	}
	layer.Attributes["POSITION"] = t.AddVec3s(positions)
	t.Meshes, t.Scenes[0].Nodes = append(t.Meshes, gltf.Mesh{Name: "Coat", Primitives: []gltf.Primitive{layer}}), append(t.Scenes[0].Nodes, len(t.Nodes))
	t.Nodes = append(t.Nodes, gltf.Node{Name: "CoatMesh", Mesh: new(len(t.Meshes) - 1), Skin: new(0)})
}

func (t *tailor) grow(joint string, at geom.Vec) geom.Vec {
	shoulder, elbow, wrist, part := t.arm(joint)
	stretch := func(from, to geom.Vec) geom.Vec {
		return to.Sub(from).Scale((t.Arms - 1) * geom.ClosestOnSegment(from, to, at))
	}
	switch {
	case part == "Hand":
		return wrist.Lerp(at, t.Hands).AddScaled(wrist.Sub(shoulder), t.Arms-1)
	case part == "ForeArm":
		return at.AddScaled(elbow.Sub(shoulder), t.Arms-1).Add(stretch(elbow, wrist))
	case part == "Arm":
		return at.Add(stretch(shoulder, elbow))
	case joint == "Head" || strings.HasSuffix(joint, "Eye"):
		return t.joint("Head").Lerp(at, t.Head)
	case joint == "Spine1" || joint == "Spine2":
		at.Z += max(0, at.Z) * (t.Chest - 1)
	}
	return at
}

func (t *tailor) moveJoints() {
	moved := make([]geom.Vec, len(t.joints))
	inverseBinds := make([][16]float32, len(t.joints))
	for i, at := range t.joints {
		moved[i] = t.grow(t.Nodes[i].Name, at)
		inverseBinds[i] = [16]float32{0: 1, 5: 1, 10: 1, 12: float32(-moved[i].X), float32(-moved[i].Y), float32(-moved[i].Z), 1}
	}
	for i, parent := range t.Parents()[:len(moved)] {
		if parent >= 0 {
			t.Nodes[i].Translation = new(moved[i].Sub(moved[parent]).Array())
		}
	}
	t.Skins[0].InverseBindMatrices = new(t.AddMat4s(inverseBinds))
}
