package meshes

import (
	"slices"
	"strings"

	"signloop/assets/internal/humanoid"
	"signloop/assets/internal/skel"
	"signloop/geom"
)

// The words, in the name of a mesh or its material, that say what it is.
var (
	// featureWords name the parts of a head that are inside it, or too slight to stop a hand.
	featureWords = strings.Fields(`teeth tooth tongue gum mouth gland tear tearline eye eyeball iris cornea pupil
		lash lashes eyelash eyelashes eyeline brow eyebrow`)
	hairWords = strings.Fields(`hair haircut hairstyle ponytail pigtail braid bang fringe wig beard moustache mustache
		hat cap beanie headwear`)
	clothWords = strings.Fields(`cloth clothes clothing outfit top shirt tshirt blouse sweater hoodie hood jacket coat cardigan vest
		dress skirt robe cape cloak scarf sleeve cuff bottom trousers pants jeans shorts`)
	bodyWords = strings.Fields(`skin body head face`)
	eyeWords  = strings.Fields(`eye eyeball iris cornea pupil`)
)

func (m *Mesh) named(list []string) bool {
	return slices.ContainsFunc(slices.Concat(humanoid.Words(m.Name), humanoid.Words(m.Material.Name)), func(w string) bool {
		return slices.Contains(list, w) || slices.Contains(list, strings.TrimSuffix(w, "s"))
	})
}

// isSolid reports whether all of a mesh counts, however clear. A body is often erased under its clothes, and is there
// all the same. Clothes are often cut from a larger pattern by their alpha, and are not.
func (m *Mesh) isSolid() bool {
	return m.Kind == Hard || m.Kind == Flesh && !m.named(clothWords) && (m.named(bodyWords) || m.shares().fingers > 0)
}

// IsEyes reports whether the mesh is one or both eyeballs, or parts of them.
func (m *Mesh) IsEyes() bool { return m.Kind == Untouchable && m.named(eyeWords) }

// nearlyAll is the share of a mesh past which it belongs to one part of the body.
const nearlyAll = 0.9

// shares is how much of a mesh, by triangles, follows the head (eyes included), the eyes and the fingers.
type shares struct{ head, eyes, fingers float64 }

func (m *Mesh) shares() (s shares) {
	each := 1 / float64(len(m.Triangles))
	for _, t := range m.Triangles {
		switch bone := m.Vertices[t[0]].Bones[0]; {
		case onFinger(bone):
			s.fingers += each
		case bone == skel.RightEye || bone == skel.LeftEye:
			s.eyes, s.head = s.eyes+each, s.head+each
		case bone == skel.Head:
			s.head += each
		}
	}
	return s
}

// onFinger reports whether a bone is past a digit's first joint, where no sleeve reaches.
func onFinger(b skel.Bone) bool {
	_, segment, ok := b.Digit()
	return ok && segment > 0
}

// headArea is the area, in square metres, of the triangles that follow the head.
func (m *Mesh) headArea() float64 { return m.surface().Of(skel.Head).Area() }

// smallestFace is the least skin, in square metres, that can be a face. An adult's head has about 0.13.
const smallestFace = 0.01

// nameKinds sorts the meshes by their names, materials and bones.
func (m *Model) nameKinds() {
	var bareHead float64
	for i := range m.Meshes {
		mesh := &m.Meshes[i]
		switch on := mesh.shares(); {
		case on.fingers > 0: // whatever else it is called, a mesh with fingers is the body
		case on.eyes > nearlyAll || mesh.named(featureWords):
			mesh.decide(Untouchable, "it is part of the eyes, brows or mouth")
		case mesh.named(hairWords):
			mesh.decide(Hair, "by its name")
		case on.head > nearlyAll && mesh.Material.SeeThrough() && !mesh.named(bodyWords):
			mesh.decide(Hair, "it is on the head, and partly clear")
		case mesh.named(clothWords): // even in a node called Body, where VRoid puts them
			mesh.decide(Cloth, "by its name")
		}
		if mesh.Kind <= Hard && bareHead < smallestFace {
			bareHead += mesh.headArea()
		}
	}
	if bareHead >= smallestFace {
		return
	}
	// The face has a misleading name, such as "head and hair".
	var face *Mesh
	for i, most := 0, bareHead; i < len(m.Meshes); i++ {
		if area := m.Meshes[i].surface().Of(skel.Head).Facing(geom.Forward, 0).Area(); area > most && !m.Meshes[i].Marked {
			face, most = &m.Meshes[i], area
		}
	}
	if face != nil {
		face.decide(Flesh, "")
	}
}
