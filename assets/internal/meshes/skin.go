package meshes

import (
	"math"
	"slices"
	"strings"

	"signloop/assets/internal/humanoid"
	"signloop/assets/internal/skel"
	"signloop/geom"
)

// Influence is each bone's pull on a point.
type Influence [skel.BoneCount]float32

// Add takes a share of a vertex's weights.
func (in *Influence) Add(v *Vertex, share float32) {
	for i, w := range v.Weights {
		in[v.Bones[i]] += w * share
	}
}

// Vertex keeps the four heaviest bones. With no weight at all, the hips carry the point.
func (in *Influence) Vertex(pos geom.Vec) Vertex {
	v := Vertex{Pos: pos}
	for b, w := range in {
		if w <= v.Weights[3] {
			continue
		}
		i := 3
		for ; i > 0 && w > v.Weights[i-1]; i-- {
			v.Bones[i], v.Weights[i] = v.Bones[i-1], v.Weights[i-1]
		}
		v.Bones[i], v.Weights[i] = skel.Bone(b), w
	}
	sum := v.Weights[0] + v.Weights[1] + v.Weights[2] + v.Weights[3]
	if sum == 0 {
		v.Weights[0], sum = 1, 1
	}
	for i := range v.Weights {
		v.Weights[i] /= sum
	}
	return v
}

// weldGrid is the distance, in metres, within which vertices are one.
const weldGrid = 2e-5

// BuildSkin welds the meshes that a hand can touch.
func BuildSkin(meshes []Mesh) Skin {
	var skin Skin
	type key struct {
		cell [3]int32
		bone skel.Bone // fingers that touch at rest stay apart
	}
	touchable, count := Touchable(meshes), 0
	for _, mesh := range touchable {
		count += len(mesh.Vertices)
	}
	welded := make(map[key]int32, count)
	weld := func(v *Vertex) int32 {
		var k key
		for axis, x := range v.Pos.Array() {
			k.cell[axis] = int32(math.Round(x / weldGrid))
		}
		if digit, segment, ok := v.Bones[0].Digit(); ok && segment > 0 {
			k.bone = skel.Bone(digit + 1)
		}
		index, ok := welded[k]
		if !ok {
			index = int32(len(skin.Vertices))
			welded[k], skin.Vertices = index, append(skin.Vertices, *v)
		}
		return index
	}
	for _, mesh := range touchable {
		numbers := make([]int32, len(mesh.Vertices)) // one more than the index in skin, once welded
		for _, t := range mesh.Triangles {
			var pull Influence
			for i, v := range t {
				if numbers[v] == 0 {
					numbers[v] = weld(&mesh.Vertices[v]) + 1
				}
				t[i] = numbers[v] - 1
				pull.Add(&skin.Vertices[t[i]], 1)
			}
			a, b, c := skin.Vertices[t[0]].Pos, skin.Vertices[t[1]].Pos, skin.Vertices[t[2]].Pos
			if b.Sub(a).Cross(c.Sub(a)).Len() < weldGrid*weldGrid {
				continue
			}
			owner := pull.Vertex(a).Bones[0]
			if owner == skel.RightEye || owner == skel.LeftEye {
				owner = skel.Head
			}
			skin.Triangles, skin.Owner = append(skin.Triangles, t), append(skin.Owner, owner)
			skin.Kind = append(skin.Kind, mesh.Kind)
		}
	}
	return skin
}

// nearlyAll is the share of a mesh's triangles past which it belongs to one part of the body.
const nearlyAll = 0.9

var (
	// untouchableWords name the parts of a head that are inside it, or too slight to stop a hand.
	untouchableWords = []string{
		"hair", "ponytail", "bang", "beard", "teeth", "tooth", "tongue", "gum", "mouth", "gland", "tear", "tearline",
		"eye", "eyeball", "iris", "cornea", "pupil", "lash", "lashes", "eyelash", "eyelashes", "brow", "eyebrow",
	}
	touchableWords = []string{"skin", "body", "head"}
)

// Touchable lists the meshes that are skin.
func Touchable(meshes []Mesh) []*Mesh {
	var all, touchable []*Mesh
	hasHead := false
	for i := range meshes {
		mesh := &meshes[i]
		all = append(all, mesh)
		onHead, onEyes, onHands := mesh.shares()
		// Whatever else it is called, a mesh with hands is the body.
		accessory := mesh.namedUntouchable() || onEyes > nearlyAll || onHead > nearlyAll && (mesh.Material.Blend || mesh.Material.AlphaCutoff > 0) && !mesh.namedTouchable()
		if !accessory || onHands > 0 {
			touchable = append(touchable, mesh)
			hasHead = hasHead || onHead > 0
		}
	}
	if !hasHead {
		return all
	}
	return touchable
}

func named(name string, list []string) bool {
	return slices.ContainsFunc(humanoid.Words(name), func(w string) bool {
		return slices.Contains(list, w) || slices.Contains(list, strings.TrimSuffix(w, "s"))
	})
}

func (m *Mesh) namedTouchable() bool {
	return named(m.Material.Name, touchableWords) || named(m.Name, touchableWords)
}

func (m *Mesh) namedUntouchable() bool {
	return named(m.Material.Name, untouchableWords) || named(m.Name, untouchableWords)
}

// shares tells how much of the mesh follows the head (eyes included), the eyes and the hands.
func (m *Mesh) shares() (head, eyes, hands float64) {
	each := 1 / float64(len(m.Triangles))
	for _, t := range m.Triangles {
		bone := m.Vertices[t[0]].Bones[0]
		if _, part, onArm := bone.Arm(); onArm && part == skel.Hand {
			hands += each
		} else if bone == skel.RightEye || bone == skel.LeftEye {
			eyes += each
		} else if bone == skel.Head {
			head += each
		}
	}
	return head + eyes, eyes, hands
}
