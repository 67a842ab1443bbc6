package assets

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"path/filepath"

	"signloop/internal/gltf"
)

// Load reads and measures a .glb, .gltf or .vrm avatar. mapPath names a mapping file, or is empty.
func Load(path, mapPath string) (*Rig, error) {
	var m mapping
	if mapPath != "" {
		var err error
		if m, err = readMapping(mapPath); err != nil {
			return nil, err
		}
	}
	doc, data, err := gltf.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	rig, err := newRig(filepath.Base(path), doc, data, &m)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return rig, nil
}

// Parse measures an avatar held in memory. The Rig keeps data, which must not change.
func Parse(name string, data []byte) (*Rig, error) {
	doc, err := gltf.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	rig, err := newRig(name, doc, data, &mapping{})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return rig, nil
}

func newRig(name string, doc *gltf.Document, data []byte, m *mapping) (*Rig, error) {
	sum := sha256.Sum256(data)
	r := &Rig{Name: name, SHA256: hex.EncodeToString(sum[:]), source: source{doc: doc}}
	declared, err := readVRM(doc)
	if err != nil {
		return nil, err
	}
	primitives, err := r.readSkeleton(&declared, m)
	if err != nil {
		return nil, err
	}
	if primitives, err = r.readMeshes(primitives); err != nil {
		return nil, err
	}
	if err := r.readFace(primitives, &declared, m); err != nil {
		return nil, err
	}

	r.Skin = buildSkin(r.Meshes)
	if err := r.Skin.checkWhole(); err != nil {
		return nil, err
	}
	skin := r.Skin.surface()
	for _, side := range Sides {
		if r.Hands[side], err = r.measureHand(skin, side); err != nil {
			return nil, err
		}
	}
	return r, r.measureSites(skin)
}

// recognise finds the bones that the file declares or that their names give away.
func recognise(h *hierarchy, declared *vrm) boneNodes {
	if nodes, ok := declared.boneNodes(len(h.names)); ok {
		return nodes
	}
	return h.byName()
}

var errNoSkeleton = errors.New("cannot sign: it has no skeleton. Signing needs a humanoid with five fingers on each hand: " +
	"rig the model (Mixamo and Blender's Rigify both can) and export it as GLB with its skin")

// readSkeleton finds the humanoid, stands it up, and ties the file's primitives to it.
func (r *Rig) readSkeleton(declared *vrm, m *mapping) ([]*primitive, error) {
	s, h := &r.source, newHierarchy(r.source.doc)
	s.nodes = recognise(h, declared)
	if err := m.applyBones(h, &s.nodes); err != nil {
		return nil, err
	}
	if err := s.nodes.check(h); err != nil {
		if len(s.doc.Skins) == 0 {
			err = errNoSkeleton
		}
		return nil, &Refusal{r.skeletonReport(), err}
	}
	inverseBinds, err := readInverseBinds(s.doc)
	if err != nil {
		return nil, err
	}
	rest, meshSpace := restPose(s.doc, h, &s.nodes, inverseBinds)
	s.rest = rest
	at := origins(rest)
	if s.toRig, err = normalise(&s.nodes, at, meshSpace); err != nil {
		return nil, err
	}
	primitives, weighted, err := readPrimitives(s, h, inverseBinds)
	if err != nil {
		return nil, err
	}
	s.carrier = h.carriers(&s.nodes, at)
	h.findTwists(&s.nodes, s.carrier, at, weighted)
	return primitives, r.placeBones(h)
}

// readMeshes fills in Meshes, and returns the primitive behind each.
func (r *Rig) readMeshes(primitives []*primitive) (drawn []*primitive, err error) {
	ms := newMaterials(r.source.doc)
	for _, p := range primitives {
		mesh, err := p.build(&r.source, ms)
		if err != nil {
			return nil, fmt.Errorf("mesh %q: %w", mesh.Name, err)
		}
		if len(mesh.Triangles) > 0 {
			r.Meshes, drawn = append(r.Meshes, mesh), append(drawn, p)
		}
	}
	if len(drawn) == 0 {
		return nil, errors.New("cannot sign: it has a skeleton but no mesh; export it with its skin")
	}
	return drawn, nil
}
