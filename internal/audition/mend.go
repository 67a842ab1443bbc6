package audition

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"signloop/assets"
	"signloop/geom"
)

// mend is a line of a mapping file, and what it costs.
type mend struct {
	subject      string // the mesh or the site
	line, advice string
}

// maxTrials bounds how often the rig is measured again, each of which takes some tenths of a second.
const maxTrials = 8

// findMends tries likely lines, and gives each fault the first under which its piece has no fault of that sort, nor a new one.
func findMends(ctx context.Context, rig *assets.Rig, faults []fault) ([]mend, error) {
	mends, tried := make([]mend, len(faults)), map[string]bool{}
	likely := make([][]mend, len(faults))
	for i := range faults {
		likely[i] = slices.Concat(meshMends(rig, &faults[i]), siteMends(rig, &faults[i]))
	}
	// Every fault's likeliest line comes before any fault's second.
	for rank := range maxTrials {
		for i := range faults {
			if mends[i].line != "" || rank >= len(likely[i]) || tried[likely[i][rank].line] || len(tried) == maxTrials {
				continue
			}
			m := likely[i][rank]
			tried[m.line] = true
			if err := try(ctx, rig, m, faults, mends); err != nil {
				return nil, err
			}
		}
	}
	return mends, nil
}

// try gives a line to each fault that it mends, and that has none yet.
func try(ctx context.Context, rig *assets.Rig, m mend, faults []fault, mends []mend) error {
	if slices.ContainsFunc(mends, func(taken mend) bool { return taken.line != "" && taken.subject == m.subject }) {
		return nil // a mapping file has one line for each mesh and site
	}
	s := stageWith(rig, m.line)
	if s == nil {
		return nil
	}
	after := map[string][]fault{}
	for i, f := range faults {
		if mends[i].line != "" {
			continue
		}
		left, known := after[f.piece]
		if !known {
			var err error
			if left, err = s.perform(ctx, f.piece); err != nil {
				return err
			}
			after[f.piece] = left
		}
		if !slices.ContainsFunc(left, func(l fault) bool {
			return l.sort == f.sort || !slices.ContainsFunc(faults, func(was fault) bool { return was.piece == l.piece && was.sort == l.sort })
		}) {
			mends[i] = m
		}
	}
	return nil
}

// farthestShift, in metres, is how far a site may go when a layer is taken away. Any farther, that layer was the body.
const farthestShift = 0.15

// stageWith returns a stage for the rig as a line changes it, or nil if the line spoils it.
func stageWith(rig *assets.Rig, line string) *stage {
	changed, err := rig.Remap("version: 1\n" + line)
	if err != nil || slices.ContainsFunc(rig.SiteNames(), func(name string) bool {
		return changed.Site(name, assets.Right).Anchor.Pos.Dist(rig.Site(name, assets.Right).Anchor.Pos) > farthestShift
	}) {
		return nil
	}
	s, _ := newStage(changed) // nil if it cannot sign
	return s
}

// inTheWay is how near, in metres, a mesh must come to a hand's joints or a forearm's axis to be suspected.
const inTheWay = 0.07

// meshMends proposes to soften, or else to pass through, the meshes that are worn near a fault, the nearest first.
func meshMends(rig *assets.Rig, f *fault) (mends []mend) {
	var palette assets.Palette
	palette.Set(rig, &f.pose)
	found := slices.DeleteFunc(slices.Clone(rig.Report().Meshes), func(m assets.FoundMesh) bool { return m.Kind == assets.Hidden.String() })
	distances := map[int]float64{}
	for i := range rig.Meshes {
		mesh := &rig.Meshes[i]
		if mesh.Kind == assets.Untouchable || !isWorn(rig, mesh) {
			continue
		}
		least := math.Inf(1)
		for v := range mesh.Vertices {
			p := palette.Place(&mesh.Vertices[v])
			for _, place := range f.places {
				least = min(least, p.Dist(place))
			}
		}
		if least < inTheWay {
			distances[i] = least
		}
	}
	for _, i := range slices.SortedFunc(maps.Keys(distances), func(a, b int) int { return cmp.Or(cmp.Compare(distances[a], distances[b]), a-b) }) {
		if !rig.Meshes[i].Kind.Soft() {
			mends = append(mends, mend{subject: found[i].Reference, line: fmt.Sprintf("meshes: {%q: soft}", found[i].Reference)})
		}
		mends = append(mends, mend{found[i].Reference, fmt.Sprintf("meshes: {%q: untouchable}", found[i].Reference), "Hands then pass through it. To take it off instead, write hidden."})
	}
	return mends
}

// isWorn reports whether a mesh is neither the fingers nor the face.
func isWorn(rig *assets.Rig, mesh *assets.Mesh) bool {
	const onNose = 0.02 // metres
	nose := rig.Site("nose", assets.Right).Anchor.Pos
	return mesh.Kind.Soft() || !slices.ContainsFunc(mesh.Vertices, func(v assets.Vertex) bool {
		_, segment, onDigit := v.Bones[0].Digit()
		return onDigit && segment > 0 || v.Pos.Dist(nose) < onNose
	})
}

// farthestMove, in metres, keeps a moved site from becoming another place, which would change the sign.
const farthestMove = 0.06

// siteMends proposes to move a site of the head or trunk toward where the hand could get to, and then a little down.
func siteMends(rig *assets.Rig, f *fault) (mends []mend) {
	if f.target == nil {
		return nil
	}
	bone := f.target.Anchor.Bones[0]
	if _, part, onArm := bone.Arm(); onArm && part != assets.Clavicle {
		return nil
	}
	reached := f.pose.Bones[bone].Rot.Inverse().Rotate(rig.Place(&f.pose, &f.site.Anchor).Sub(rig.Place(&f.pose, &f.target.Anchor)))
	reached = reached.Reject(f.target.Normal)
	for _, move := range []geom.Vec{reached.Unit().Scale(min(reached.Len(), farthestMove)), geom.V(0, -farthestMove/3, 0).Reject(f.target.Normal)} {
		var parts []string
		for axis, metres := range []float64{move.X * assets.Right.Outward(), move.Y, move.Z} {
			words := [][2]string{{"out", "in"}, {"up", "down"}, {"forward", "back"}}[axis]
			if size := fmt.Sprintf("%.2f", math.Abs(metres)); size == "0.00" {
				continue
			} else if metres < 0 {
				parts = append(parts, words[1]+": "+size)
			} else {
				parts = append(parts, words[0]+": "+size)
			}
		}
		if parts != nil {
			mends = append(mends, mend{subject: f.target.Name, line: fmt.Sprintf("sites: {%s: {%s}}", f.target.Name, strings.Join(parts, ", "))})
		}
	}
	return mends
}
